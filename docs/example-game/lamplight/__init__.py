"""Lamplight: keepers of the last lamps walk a town by night. Roll a die under an art, and burn oil to try again."""

from .game import Lamplight

__all__ = ["Lamplight"]
