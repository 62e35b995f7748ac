# Fudge dice, and skills in a pyramid.
id: loose-ends
title: Loose Ends
credit: An example game.
rules: {refresh: 3}
fields:
  calling: {kind: text, label: Who you are, draw: [Disgraced duellist, Clerk who knows too much, Heir to a debt, Honest smuggler]}
  trouble: {kind: text, draw: [Cannot leave a lock alone, Owes everyone, A famous face, Keeps every promise]}
  skills:
    kind: list
    item: {rank: {kind: number, min: 1, max: 5, draw: {deal: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]}}}
    draw: {table: skills, count: 10}
  stunts: {kind: list, max: 3}
  points: {kind: number, min: 0, default: rules.refresh, label: Story points}
  stress: {kind: track, max: 3, group: Harm}
  mild: {kind: text, label: Mild wound, group: Harm}
  severe: {kind: text, label: Severe wound, group: Harm}
checks:
  - for: skills
    that: >-
      rank == 1 or skills | selectattr('rank', '==', rank) | list | length
      <= skills | selectattr('rank', '==', rank - 1) | list | length
    at: rank
    else: "{{ item }} is {{ rank | signed }}, but too few skills stand at {{ (rank - 1) | signed }} to hold it up."
rolls:
  overcome:
    with: [skills.rank, {Anything else: 0}]
    ask: {difficulty: {of: [0, 2, 4], default: 2}}
    dice: 4dF
    outcomes:
      With style: total + value >= difficulty + 3
      Success: total + value > difficulty
      Tie: total + value == difficulty
      Failure: true
moves:
  learn: {ask: {skill: text}, append: {skills: {name: $skill, rank: 1}}}
  raise: {ask: {skill: skills}, add: {$skill.rank: 1}}
tables:
  skills: [Athletics, Burglary, Contacts, Crafts, Deceit, Driving, Empathy, Fencing, Lore, Notice, Rapport, Riches, Shooting, Stealth]
