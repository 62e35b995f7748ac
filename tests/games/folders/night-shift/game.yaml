# A pool of dice, of which the high ones are counted.
id: night-shift
title: Night Shift
credit: An example game.
host: Narrator
rules: {dots: 9, hit: 8}
fields:
  job: {kind: text, draw: [Porter, Nurse, Taxi driver, Baker, Guard, Radio host]}
  body: {kind: track, min: 1, max: 5, group: Attributes, draw: {share: rules.dots}}
  mind: {kind: track, min: 1, max: 5, group: Attributes}
  soul: {kind: track, min: 1, max: 5, group: Attributes}
  fight: {kind: number, min: 0, max: 5, group: Skills, draw: {share: 10}}
  sneak: {kind: number, min: 0, max: 5, group: Skills}
  drive: {kind: number, min: 0, max: 5, group: Skills}
  notice: {kind: number, min: 0, max: 5, group: Skills}
  persuade: {kind: number, min: 0, max: 5, group: Skills}
  lore: {kind: number, min: 0, max: 5, group: Skills}
  health: {kind: derived, is: body + 5}
  wounds: {kind: track, max: health}
checks:
  - {that: body + mind + soul == rules.dots, when: new, else: "Share {{ rules.dots }} dots among the attributes."}
rolls:
  action:
    with: Skills
    ask: {attribute: Attributes}
    dice: "{{ value + attribute }}d10"
    hits: rules.hit
    outcomes: {Triumph: hits >= 4, Success: hits >= 1, Botch: low == 1, Failure: true}
moves:
  learn: {ask: {skill: Skills}, add: {$skill: 1}}
