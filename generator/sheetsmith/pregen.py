"""Random legal characters."""

from .workflows.pregen_batch import pregen

__all__ = ["pregen"]
