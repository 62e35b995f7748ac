# This file is the whole game, but for its words. Change anything, and then:
#   sheetsmith check .     finds the mistakes
#   sheetsmith blank .     draws the sheet
#   sheetsmith kit .       makes all that a game night needs
format: 1
id: lamplight                        # what character files call the game
title: Lamplight
credit: By its author, under CC BY 4.0.
host: Warden                         # what the game master is called

# Numbers that the checks, the rolls and the texts share. House rules can change them.
rules:
  points: {is: 9, about: The points that a new keeper shares among the arts}
  most_oil: {is: 3, about: The measures of oil in a lamp}

# In the sheet's order. Every game also has name, player, portrait and notes.
# The kinds are text, number, choice, die, track, tick, list and derived.
fields:
  calling: {kind: text, hint: what they do by day, draw: callings}   # pregens draw it from that table
  nerve: {kind: number, min: 1, max: 5, group: Arts}                 # a group shares a panel
  wits: {kind: number, min: 1, max: 5, group: Arts}
  heart: {kind: number, min: 1, max: 5, group: Arts}
  age: {kind: number, draw: 2d20+10}
  lamp: {kind: choice, of: [Brass, Glass, Paper]}
  aim: {kind: die, of: [d6, d8, d10], default: d6}
  oil: {kind: track, max: rules.most_oil, hint: tick a measure when you burn it}
  shaken: {kind: tick}
  xp: {kind: number, min: 0, default: 0, label: XP}
  keepsakes:
    kind: list                       # each item has a name, and may be given as just that
    max: 4
    item:
      weight: {kind: number, default: 1}
      spent: {kind: tick}
    draw: {table: keepsakes, count: 2}
  load: {kind: derived, is: "keepsakes | sum(attribute='weight')"}

# What a character must keep to, and what to say if it does not.
checks:
  - that: load <= 5
    at: keepsakes
    else: They weigh {{ load }}, and a keeper carries 5. Drop one.
  - that: nerve + wits + heart == rules.points
    when: new                        # only for pregens, --fill and check --new
    at: nerve
    else: The arts add up to {{ nerve + wits + heart }}, but a keeper has {{ rules.points }} points.

# The odds are counted from these, and the phone page rolls them.
rolls:
  test:
    with: [nerve, wits, heart]       # each in turn is `value`
    dice: 2d6                        # or "{{ value }}d6" for a pool, or d8+d6, or 4dF
    outcomes:                        # the first that holds. They see dice, total, high, low and value
      Success: total + value >= 10
      Mixed: total + value >= 7
      Miss: true

# How a character changes between games, as in  sheetsmith advance hero.yaml train wits
moves:
  dawn:
    about: End the night
    ends_game: yes                   # everyone makes this move after a game
    add: {xp: 1}
    set: {oil: 0, shaken: no}
  train:
    about: Train an art
    ask: {art: [nerve, wits, heart]}
    if: xp >= 3
    else: Training takes 3 XP, and this keeper has {{ xp }}.
    add: {xp: -3, $art: 1}           # there are also set, append and remove
  find:
    about: Find a keepsake
    ask: {thing: text}
    append: {keepsakes: $thing}

# Pregens draw from these, and rules.md.j2 can print them to roll on.
tables:
  callings: [Baker, Bell-ringer, Ferryman, Midwife, Chimney sweep, Clockmender, Rat-catcher, Seamstress]
  keepsakes:
    - A tin whistle
    - {name: A stone from home, weight: 2}
    - {name: A letter, times: 3}     # three times as likely
    - A pressed violet
    - A key with no door
    - {name: Your father's coat, weight: 2}
    - Half of a coin
    - A child's drawing
    - {name: A ship in a bottle, weight: 3}
    - A lock of grey hair
  names: [Odile, Anselm, Bruna, Caspar, Delphine, Emeric, Fenna, Gaspard, Hedy, Isidor, Jorun, Lucan]
