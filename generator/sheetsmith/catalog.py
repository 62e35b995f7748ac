"""The installed games, each under the book's rules or a house's."""

from .workflows.catalog import Catalog, by_the_book

__all__ = ["Catalog", "by_the_book"]
