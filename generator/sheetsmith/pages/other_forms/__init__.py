"""Filling a form that someone else made: read it once, answer its fields from a map, and copy it for each character."""
