points: 9
most_oil: 3
lowest: 1
highest: 5
die_sides: 6
