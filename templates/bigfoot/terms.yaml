
# Each term, and what to print for it: [one, several]. If "a" or "an" comes out wrong, put it first: [an Hour, Hours].
terms:
  Strength: [Strength, Strengths]
  Struggle: [Struggle, Struggles]
  Trick: [Trick, Tricks]
  Treasure: [Treasure, Treasures]
  Stress: Stress  # also a verb: "Stress the Strength"
  Stresses: Stresses  # "she Stresses it"
  Stressed: Stressed
  unstressed: unstressed
  Stressed Out: Stressed Out
  Push: [Push, Pushes]  # also a verb: "you Push", "she Pushes"
  Pushed: Pushed
  Undefined: Undefined
  Game Master: Game Master
  GM: GM
  healing scene: [healing scene, healing scenes]
  level-up: [level-up, level-ups]
  to level up: level up  # the verb, and the heading
  Super: Super
  Great: Great
  Good: Good
  Fair: Fair
  Troubled: Troubled
