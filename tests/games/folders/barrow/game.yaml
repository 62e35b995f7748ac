# Roll under a score, and carry what fits in ten slots.
id: barrow
title: Barrow Light
credit: An example game.
host: Sexton
rules: {slots: 10}
fields:
  past: {kind: choice, of: pasts, hint: what you were before}
  STR: {kind: number, min: 0, max: 18, draw: 3d6, group: Scores}
  DEX: {kind: number, min: 0, max: 18, draw: 3d6, group: Scores}
  WIL: {kind: number, min: 0, max: 18, draw: 4d6kh3, group: Scores}
  max_hp: {kind: number, min: 1, draw: d6, label: Max HP, group: Body}
  hp: {kind: number, min: 0, max: max_hp, default: max_hp, label: HP, group: Body}
  armour: {kind: derived, is: "min(3, pack | sum(attribute='armour'))", group: Body}
  deprived: {kind: tick, group: Body}
  coins: {kind: number, min: 0, draw: 3d6*10}
  pack:
    kind: list
    max: rules.slots
    item: {slots: {kind: number, min: 0, max: 2, default: 1}, armour: {kind: number, default: 0}, uses: {kind: track, max: 3}}
    draw: {table: gear, count: 3}
  free: {kind: derived, is: "rules.slots - pack | sum(attribute='slots')", label: Free slots}
checks:
  - {that: free >= 0, at: pack, else: "That is {{ -free }} too many slots. Drop something."}
rolls:
  save:
    with: Scores
    dice: d20
    outcomes:
      Safe: total == 1 or (total <= value and total != 20)
      Caught: otherwise
moves:
  rest: {if: not deprived, else: The deprived do not recover., set: {hp: max_hp}}
  scar: {about: Earn a scar, award: yes, add: {max_hp: d4}}
  take: {ask: {thing: text, size: [1, 2]}, append: {pack: {name: $thing, slots: $size}}}
  drop: {ask: {thing: pack}, remove: $thing}
tables:
  pasts:
    - {name: Gravedigger, set: {pack: [{name: Spade, slots: 2}]}}
    - {name: Poacher, set: {pack: [Snare, Sling], coins: 2d6}}
    - {name: Deserter, set: {pack: [{name: Mail shirt, slots: 2, armour: 2}]}}
    - {name: Candlemaker, set: {pack: [Tallow]}}
  gear: [Rope, Lantern, Chalk, Crowbar, Hard cheese, Mirror, {name: Ladder, slots: 2}, {name: Helmet, armour: 1}]
