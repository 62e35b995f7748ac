# Bigfoot's numbers. The validator, the odds, the sheets and the books all read this one copy.

# House rules may change these.
starting_value: 5
maximum_value: 15
undefined_value: 3
boosts_stack: false

# These are the game itself.
struggle_value: 1
stressed_value: 1
lowest_value: 1
step: 2
shift: 2
concept_parts: 2
strengths_per_part: 2
starting_tricks: 1
most_at_maximum: 1
die_sides: 6
fewest_players: 2
most_players: 6
ranks: [Improved, Greatly Improved, Master, Grand Master]
