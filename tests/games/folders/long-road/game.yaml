# Step dice: a better trait is a bigger die.
id: long-road
title: The Long Road
credit: An example game.
host: Guide
fields:
  class: {kind: choice, of: [Pedlar, Pilgrim, Scout, Minstrel]}
  might: {kind: die, of: [d4, d6, d8, d10, d12], group: Traits, draw: {deal: [d10, d8, d6, d4]}}
  grace: {kind: die, of: [d4, d6, d8, d10, d12], group: Traits}
  learning: {kind: die, of: [d4, d6, d8, d10, d12], group: Traits}
  spirit: {kind: die, of: [d4, d6, d8, d10, d12], group: Traits}
  stamina: {kind: derived, is: might + spirit / 2}
  weary: {kind: track, max: 4}
  miles: {kind: number, min: 0, default: 0}
  talents:
    kind: list
    item: {die: {kind: die, of: [d4, d6, d8], default: d6}}
    draw: {table: [Haggling, Cooking, Old songs, Knots, Weather lore, Mules], count: 2}
rolls:
  trial:
    with: [Traits, talents.die]
    ask: {target: {of: [4, 6, 8], default: 4}}
    dice: "{{ value }}+d6"
    outcomes: {Raise: high >= target + 4, Success: high >= target, Stumble: "dice == [1, 1]", Failure: true}
moves:
  journey: {ends_game: yes, add: {miles: 10}, set: {weary: 0}}
  step-up: {ask: {trait: Traits}, if: miles >= 20, add: {miles: -20, $trait: 1}}
  practise: {ask: {talent: talents}, if: miles >= 10, add: {miles: -10, $talent.die: 1}}
