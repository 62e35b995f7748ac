"""FSL: a Fudge die, a skill die and a luck die. Rule numbers such as F3 refer to docs/rules.md."""

from .character import Artifact, FslCharacter, Trait
from .game import Fsl
from .rules import FslRules

__all__ = ["Artifact", "Fsl", "FslCharacter", "FslRules", "Trait"]
