# Two dice and a stat.
id: signal
title: Faint Signal
credit: An example game.
host: Dispatcher
concept: "{{ role }}"
fields:
  role: {kind: choice, of: roles}
  look: {kind: text, draw: [Oil-stained, Pressed uniform, Borrowed boots, Never without a mug, All pockets, Sunburnt]}
  steel: {kind: number, min: -1, max: 3, group: Stats, draw: {deal: [2, 1, 1, 0, -1]}}
  charm: {kind: number, min: -1, max: 3, group: Stats}
  tech: {kind: number, min: -1, max: 3, group: Stats}
  wits: {kind: number, min: -1, max: 3, group: Stats}
  odd: {kind: number, min: -1, max: 3, group: Stats}
  harm: {kind: track, max: 6, group: Wear}
  xp: {kind: track, max: 5, label: XP, group: Wear}
  rattled: {kind: tick, hint: take 1 from every roll, group: Wear}
  knacks: {kind: list, max: 5, item: {effect: {kind: text}}}
  bonds: {kind: text, lines: 3, hint: who you owe and who owes you}
checks:
  - that: "[steel, charm, tech, wits, odd] | sort == [-1, 0, 1, 1, 2]"
    when: new
    else: Give the stats +2, +1, +1, 0 and -1, in any order.
rolls:
  move:
    with: Stats
    ask: {forward: {min: -1, max: 2}}
    value: value + forward - (1 if rattled else 0)
    dice: 2d6
    outcomes: {Strong hit: total + value >= 10, Weak hit: total + value >= 7, Miss: true}
moves:
  debrief: {ends_game: yes, add: {xp: "min(2, 5 - xp)"}}
  improve: {ask: {stat: Stats}, if: xp == 5, else: Fill the XP track first., set: {xp: 0}, add: {$stat: 1}}
tables:
  roles:
    - {name: Pilot, set: {knacks: [{name: Dead reckoning, effect: You always know the way back}]}}
    - {name: Engineer, set: {knacks: [{name: Good enough, effect: Any repair holds for one scene}]}}
    - {name: Medic, set: {knacks: [{name: Steady, effect: Clear 1 harm when you have quiet}]}}
    - {name: Listener, set: {knacks: [{name: Static, effect: Ask the radio one question a game}]}}
