# Bigfoot's character, dice and level-ups, for you to change. Then:
#   sheetsmith check .     finds the mistakes
#   sheetsmith blank .     draws the sheet
#   sheetsmith kit .       makes all that a game night needs
format: 1
id: bigfoot-hack                     # what character files call the game
title: Bigfoot Hack
# The licence lets you change and sell the game, as long as you keep this credit. Add your own name to it.
credit: >-
  Unofficial. Adapted and reworded from the Bigfoot Players Reference SRD by Jeff Moore (dreamsdragons.com),
  under CC BY 4.0 (creativecommons.org/licenses/by/4.0).
host: GM
concept: "{{ descriptor }} {{ noun }}"

rules:
  starting_value: {is: 5, about: What a new Strength is worth}
  maximum_value: {is: 15, about: The most that a Strength can be worth}
  undefined_value: {is: 3, about: The value when nothing on the sheet fits}
  struggle_value: {is: 1, about: What the Struggle is worth}
  stressed_value: {is: 1, about: What a Stressed Strength counts as}

fields:
  descriptor: {kind: text, needed: yes, hint: the first part of the concept, draw: descriptors}
  noun: {kind: text, needed: yes, hint: the second part of the concept, draw: nouns}
  # To add a stat or a track, remove the # from one of these. To roll the stat, add it to `with` below.
  # grit: {kind: number, min: 1, max: 9, default: 5}
  # supplies: {kind: track, max: 6}
  strengths:
    kind: list
    min: 4
    item:
      value: {kind: number, min: rules.starting_value, max: rules.maximum_value, default: rules.starting_value}
      stressed: {kind: tick}
    draw: {table: strengths, count: 4}
  struggle: {kind: text, needed: yes, hint: something that they find harder than most, draw: struggles}
  # To play without Tricks, delete each part that is marked "Tricks", here and in summary.md.j2.
  tricks:                            # Tricks
    kind: list
    min: 1
    item:
      tricks_up: {kind: choice, of: strengths}
      used: {kind: tick}
    draw: tricks
  treasures:
    kind: list
    item:
      action: {kind: text}
      permanent: {kind: tick}
      used: {kind: tick}
  was_stressed: {kind: tick, label: Was Stressed, group: This game}
  used_trick: {kind: tick, label: Used a Trick, group: This game}   # Tricks
  rolled_struggle: {kind: tick, label: Rolled the Struggle, group: This game}
  level_ups: {kind: number, min: 0, default: 0, label: Level-ups to take, group: This game}

checks:
  - for: strengths
    that: value is odd
    at: value
    else: "{{ item }} is {{ value }}, but Strengths are odd numbers. Use {{ value - 1 }} or {{ value + 1 }}."
  - that: strengths | selectattr('value', '==', rules.maximum_value) | list | length <= 1
    else: Only one Strength may be {{ rules.maximum_value }}. Lower the others.
  - that: strengths | unique | list | length == strengths | length
    else: Two Strengths have the same name. Rename one.
  - that: struggle not in strengths
    at: struggle
    else: "{{ struggle }} cannot be both a Strength and the Struggle. Rename one."
  - that: tricks | unique(attribute='tricks_up') | list | length == tricks | length   # Tricks
    else: A Strength has one Trick at most. Tie one of them to another Strength.
  - that: tricks | length == 1       # Tricks
    when: new
    else: A new character has one Trick. Remove the others.
  - that: strengths | length == 4 and not treasures and not level_ups
    when: new
    else: A new character has four Strengths, and no Treasures or level-ups.
  - for: strengths
    that: value == rules.starting_value and not stressed
    when: new
    else: "{{ item }} starts at {{ rules.starting_value }}, and is not Stressed."

rolls:
  roll:
    with: [strengths.value, {Struggle: rules.struggle_value}, {Anything else: rules.undefined_value}]
    value: rules.stressed_value if item.stressed else value
    dice: 2d6
    outcomes:
      Great: low != high and high != 6 and low * high <= value
      Good: low == high
      Fair: high == 6
      Troubled: true

moves:
  end-game:
    about: End the game
    ends_game: yes
    add:
      level_ups: 1 if was_stressed and used_trick and rolled_struggle else 0   # Tricks: take out "and used_trick"
    set:
      was_stressed: no
      used_trick: no                 # Tricks
      rolled_struggle: no
  award:
    about: Give a level-up
    award: yes                       # pregen --advance grows by this
    add: {level_ups: 1}
  raise:
    about: Raise a Strength by 2
    ask: {strength: strengths}
    if: level_ups > 0
    else: &none No level-up has been earned. Tick every box of This game, and end the game.
    add: {level_ups: -1, $strength.value: 2}
  add-strength:
    about: Gain a Strength
    ask: {called: text}
    if: level_ups > 0
    else: *none
    add: {level_ups: -1}
    append: {strengths: $called}
  add-trick:                         # Tricks
    about: Gain a Trick
    ask: {called: text, strength: strengths}
    if: level_ups > 0
    else: *none
    add: {level_ups: -1}
    append: {tricks: {name: $called, tricks_up: $strength}}
  trade-struggle:
    about: Take a new Struggle
    ask: {called: text}
    if: level_ups > 0
    else: *none
    add: {level_ups: -1}
    set: {struggle: $called}
  treasure:
    about: Gain a Treasure
    ask: {called: text}
    append: {treasures: $called}
  heal:
    about: Heal all Stress
    set: {strengths.stressed: no}

tables:
  descriptors: [Nervous, Retired, Cheerful, Secretive, Very Old, Sleepless, Runaway, Dashing]
  nouns: [Park Ranger, Librarian, Sasquatch, Robot, Pilot, Cook, Detective, Ghost]
  strengths: [
    Climbs Anything, Sharp Ears, Good With Animals, Never Lost, Quick Hands, Talks To Anyone,
    Reads Everything, Stubborn, Light Step, Mends Things, Strong Back, Keeps Calm,
    Spots A Lie, Fast Runner, Long Memory, Swims Well, Tells A Story, Throws True,
    Knows The Weather, Brave, Bargains Hard, Patches Wounds, Hides Well, Lucky Guess,
  ]
  struggles: [Keeping Secrets, Heights, Sitting Still, Asking For Help, Small Talk, The Dark, Saying No, Being On Time]
  tricks: [A Friend In Town, A Pocket Of String, Grandmother's Whistle, A Borrowed Badge, Second Sight, An Old Map]   # Tricks
