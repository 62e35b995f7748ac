title: Tidepool
tagline: Small creatures, six hours, one tide
author: the Sheetsmith project
accent: "#0b4a63"
logo: crab.png
cover: cover.png
terms:
  Strength: [Instinct, Instincts]
  Struggle: [Fear, Fears]
  Trick: [Oddity, Oddities]
  Treasure: [Find, Finds]
  Stress: Strain
  Stresses: Strains
  Stressed: Strained
  unstressed: unstrained
  Stressed Out: Washed Up
