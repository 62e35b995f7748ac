
# Each term, and what to print for it: [one, several]. If "a" or "an" comes out wrong, put it first: [an Hour, Hours].
terms:
  trait: [trait, traits]
  artifact: [artifact, artifacts]
  Skill: Skill
  Luck: Luck
  S: S
  L: L
  skilled: skilled
  lucky: lucky
  Fudge: Fudge
  advantage: advantage
  disadvantage: disadvantage
  fickle Fate: fickle Fate
  fickle: fickle
  Fate: Fate
  target: [target, targets]
  referee: referee
  XP: XP
