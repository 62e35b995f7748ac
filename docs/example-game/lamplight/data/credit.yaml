short: Lamplight was invented as Sheetsmith's example of a new game.
full: Lamplight was invented as Sheetsmith's example of a new game, and shares its MIT licence.
