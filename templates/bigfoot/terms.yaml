
# Each term, and what to print for it: [one, several]. If "a" or "an" comes out wrong, put it first: [an Hour, Hours].
terms:
  Strength: [Strength, Strengths]
  Struggle: [Struggle, Struggles]
  Trick: [Trick, Tricks]
  Treasure: [Treasure, Treasures]
  Stress: Stress
  Stresses: Stresses
  Stressed: Stressed
  unstressed: unstressed
  Stressed Out: Stressed Out
  Push: [Push, Pushes]
  Pushed: Pushed
  Undefined: Undefined
  Game Master: Game Master
  GM: GM
  healing scene: [healing scene, healing scenes]
  level-up: [level-up, level-ups]
  Super: Super
  Great: Great
  Good: Good
  Fair: Fair
  Troubled: Troubled
