"""Files in, documents out, and back. Nothing here names a game."""
