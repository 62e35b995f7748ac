"""Bigfoot: two dice, a few Strengths and a Trick. Rule numbers such as B7 refer to docs/rules.md."""

from .character import BigfootCharacter, Questions, Strength, Struggle, Treasure, Trick
from .game import Bigfoot
from .rolls import Outcome
from .rules import BigfootRules

__all__ = [
    "Bigfoot",
    "BigfootCharacter",
    "BigfootRules",
    "Outcome",
    "Questions",
    "Strength",
    "Struggle",
    "Treasure",
    "Trick",
]
