"""Blocks, text and art in, PDF out. Nothing here names a game."""
