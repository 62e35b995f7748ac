# FSL's numbers. The validator, the odds, the sheets and the books all read this one copy.

# House rules may change these.
max_positive_traits: 9
traits_stack: true
ties_succeed: true
advantage_cancels: false
max_award: 3
xp_cost:
  trait: 2
  luck: 3
  skill: 4
  remove_negative: 1
  exchange: 0

# These are the game itself.
skilled: {skill: d6, luck: d4}
lucky: {skill: d4, luck: d6}
skill_dice: [d4, d6, d8, d10, d12]
luck_dice: [d4, d6, d8, d10]
starting_positive_traits: 3
starting_negative_traits: 1
trait_value: 1
target_step: 3
benchmarks: {easy: 0, peak: 12, peak_percent: 5, superhuman: 24}
