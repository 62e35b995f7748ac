"""A sheet's design with more rows in its lists, or fewer, or with fields of other heights."""

from collections.abc import Mapping, Sequence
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


def with_heights(block: b.Block, heights: Mapping[KeyPath, float]) -> b.Block:
    """A block in which some fields have other heights. One of 0 leaves empty space in its field's place."""
    if isinstance(block, b.Panel):
        return replace(block, child=with_heights(block.child, heights))
    if isinstance(block, b.Stack | b.Row | b.Layers):
        return replace(block, children=[with_heights(child, heights) for child in block.children])
    if not (isinstance(block, b.Field) and block.path in heights):
        return block
    height = heights[block.path]
    return replace(block, height=height) if height and isinstance(block, b.TextField) else b.Space()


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
