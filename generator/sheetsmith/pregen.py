"""Random legal characters."""

from .workflows.pregens import pregen

__all__ = ["pregen"]
