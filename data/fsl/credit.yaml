short: Unofficial. FSL (Fudge, Skill, Luck) was published on the blog sycarion.com. The wording here is our own.
full: >-
  FSL (Fudge, Skill, Luck) was published on the blog sycarion.com (https://www.sycarion.com/tag/fslrpg/).
  Every sentence here is our own, as are the odds and the marked rulings. This edition is unofficial.
