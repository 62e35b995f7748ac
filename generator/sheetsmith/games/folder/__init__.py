"""A game that is described by a folder's game.yaml, and has no code of its own.

`reading` makes a `Description` of the file. `game` gives it the hooks of any other `Game`.
"""
