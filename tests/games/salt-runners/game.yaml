# Pools that may be empty, playbooks and clocks.
id: salt-runners
title: Salt Runners
credit: An example game.
host: Tide
rules:
  dots: {is: 7, about: Action dots at the start}
  max_stress: 9
  xp_cost: 6
concept: "{{ heritage }} {{ playbook }}"
fields:
  playbook: {kind: choice, of: playbooks}
  alias: {kind: text, draw: aliases}
  heritage: {kind: choice, of: [Marsh, Harbour, Far Isles]}
  look: {kind: text, lines: 2}
  hunt: {kind: number, min: 0, max: 4, group: Insight, draw: {deal: [2,1,0]}}
  study: {kind: number, min: 0, max: 4, group: Insight}
  tinker: {kind: number, min: 0, max: 4, group: Insight}
  prowl: {kind: number, min: 0, max: 4, group: Prowess}
  skirmish: {kind: number, min: 0, max: 4, group: Prowess}
  sail: {kind: number, min: 0, max: 4, group: Prowess}
  command: {kind: number, min: 0, max: 4, group: Resolve}
  sway: {kind: number, min: 0, max: 4, group: Resolve}
  attune: {kind: number, min: 0, max: 4, group: Resolve}
  insight: {kind: derived, is: (hunt > 0) + (study > 0) + (tinker > 0), group: Resistance}
  prowess: {kind: derived, is: (prowl > 0) + (skirmish > 0) + (sail > 0), group: Resistance}
  resolve: {kind: derived, is: (command > 0) + (sway > 0) + (attune > 0), group: Resistance}
  stress: {kind: track, max: rules.max_stress}
  xp: {kind: track, max: 8, label: XP}
  coin: {kind: number, min: 0, default: 2}
  armour: {kind: checkbox}
  trauma: {kind: list, max: 4}
  abilities: {kind: list, min: 1, item: {text: {kind: text}}, draw: {table: abilities, count: 1}}
  gear: {kind: list, item: {load: {kind: number, min: 0, max: 2, default: 1}, used: {kind: tick}}, draw: {table: gear, count: 2}}
  load: {kind: derived, is: gear | sum(attribute='load')}
  clocks:
    kind: list
    item:
      size: {kind: choice, of: [4, 6, 8]}
      filled: {kind: clock, max: size}
checks:
  - that: (Insight + Prowess + Resolve) | sum == rules.dots
    when: new
    else: Share {{ rules.dots }} dots among your actions.
  - that: max(hunt, study, tinker, prowl, skirmish, sail, command, sway, attune) <= 2
    when: new
    else: No action starts above 2.
  - that: load <= 6
    else: "Too heavy: you carry {{ load }}."
rolls:
  action:
    with: [Insight, Prowess, Resolve]
    ask: {bonus: {min: 0, max: 2, default: 0}}
    dice: "{{ value + bonus if value + bonus > 0 else 2 }}d6"
    outcomes:
      Critical: value + bonus > 0 and dice.count(6) >= 2
      Success: (high if value + bonus > 0 else low) == 6
      Partial: (high if value + bonus > 0 else low) >= 4
      Bad: true
  resist:
    with: Resistance
    dice: "{{ value }}d6"
    outcomes:
      No stress: high == 6
      1-2 stress: high >= 4
      3-5 stress: otherwise
moves:
  push: {add: {stress: 2}}
  train: {ask: {action: [Insight, Prowess, Resolve]}, if: xp >= rules.xp_cost, else: You need more XP., add: {xp: -rules.xp_cost, $action: 1}}
  indulge: {add: {stress: -d6}}
  break: {ask: {scar: [Cold, Haunted, Reckless, Soft]}, if: stress == rules.max_stress, else: Not yet., set: {stress: 0}, append: {trauma: $scar}}
  start_clock: {ask: {what: text, size: [4,6,8]}, append: {clocks: {name: $what, size: $size}}}
  tick: {ask: {clock: clocks}, add: {$clock.filled: 1}}
  end: {ends_game: yes, add: {xp: 3}, set: {gear.used: no, armour: no}}
tables:
  playbooks:
    - {name: Cutter, set: {skirmish: 2, gear: [Cutlass]}}
    - {name: Pilot, set: {sail: 2, gear: [Sextant]}}
    - {name: Whisper, set: {attune: 2, gear: [{name: Spirit mask, load: 0}]}}
  aliases: [Gull, Brine, No, Eel, Knot]
  names: [Ada Voss, Brann Kell, Cyra Moon, Dov Arran, Esme Tull, Finn Roe]
  abilities:
    - {name: Brawler, text: "You fight a small gang on equal footing, and take +1d when you resist harm at sea."}
    - {name: Dead reckoning, text: "You always know where the shore is, even in fog."}
    - {name: Ghost voice, text: The drowned answer you.}
  gear: [{name: Cutlass, load: 1}, {name: Sextant, load: 1}, {name: Spirit mask, load: 0}, {name: Boarding axe, load: 2}, Rope, Lantern]
