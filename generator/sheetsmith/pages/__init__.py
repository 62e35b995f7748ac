"""What is on each kind of page. Nothing here names a game."""
