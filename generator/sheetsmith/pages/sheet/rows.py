"""A sheet's design with more rows in its lists, or fewer, or without some fields."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from ...core import blocks as b
from ...core.sheet import Listing
from ...core.words import KeyPath


def with_rows(page: b.Block, listings: Sequence[Listing], counts: Mapping[str, int]) -> tuple[b.Block, dict[str, int]]:
    """A page with room for so many items of each list, and how many it does hold.

    A list stays as it is unless its rows stand together in a Stack.
    """
    held = {}
    for listing in listings:
        rows = listing.rows(0, counts[listing.key])
        changed = _replaced(page, listing.rows(), rows) if counts[listing.key] != listing.on_front else page
        held[listing.key], page = listing.on_front if changed == page else len(rows) * listing.across, changed
    return page, held


def without(block: b.Block, paths: Container[KeyPath]) -> b.Block:
    """A block with empty space in the place of some fields."""
    if isinstance(block, b.Panel):
        return replace(block, child=without(block.child, paths))
    if isinstance(block, b.Stack | b.Row):
        return replace(block, children=[without(child, paths) for child in block.children])
    return b.Space() if isinstance(block, b.Field) and block.path in paths else block


def _replaced(block: b.Block, old: Sequence[b.Block], new: Sequence[b.Block]) -> b.Block:
    if isinstance(block, b.Panel):
        return replace(block, child=_replaced(block.child, old, new))
    if not isinstance(block, b.Stack | b.Row):
        return block
    children = list(block.children)
    for at in range(len(children) if isinstance(block, b.Stack) and old else 0):
        if children[at : at + len(old)] == list(old):
            return replace(block, children=[*children[:at], *new, *children[at + len(old) :]])
    changed = [_replaced(child, old, new) for child in children]
    return block if changed == children else replace(block, children=changed)
