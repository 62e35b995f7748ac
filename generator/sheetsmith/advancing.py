"""Advancing a character by one move, and comparing two versions of it."""

from .workflows.advancing import advance
from .workflows.compare import diff

__all__ = ["advance", "diff"]
