"""What the fields of a saved sheet stand for, and which of them someone else added."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ..core import blocks, limits
from ..core.game import AnyGame
from ..core.sheet import field_name, field_path
from ..core.words import KeyPath, label
from .saved_fields import Saved, Typed

_ROW = re.compile(r"(?<= )[1-9][0-9]{0,3}\b")


@lru_cache(maxsize=4096)
def path_of(name: str) -> tuple[KeyPath, int]:
    """A field's path and part. A second "+" is from a program that joined sheets."""
    return field_path("+".join(name[: limits.NAME_LENGTH].split("+")[:2]))


def own_fields(sheet: Saved, game: AnyGame) -> tuple[dict[str, Typed], list[tuple[str, int]]]:
    """The fields that a game's sheet has, and the name and page of each other one that holds something."""
    known = _shapes(game)
    ours = {name: typed for name, typed in sheet.fields.items() if _shape(path_of(name)[0]) in known}
    added = [(name, page) for name, (text, page) in sheet.fields.items() if text and name not in ours]
    for title, typed in sheet.unnamed.items():
        if not (name := _name_of(title[: limits.NAME_LENGTH], game)):
            if typed.text:
                added.append((title, typed.page))
        elif name not in ours or not ours[name].text:
            ours[name] = typed
    return ours, added


@lru_cache(maxsize=4096)
def _name_of(title: str, game: AnyGame) -> str | None:
    """The name of the field that has this label, on whichever row. It need not be a radio group on today's sheet."""
    for shape in sorted(_shapes(game), key=field_name):
        rows = (int(number) - 1 for number in _ROW.findall(title))
        path = tuple(next(rows, 0) if isinstance(step, int) else step for step in shape)
        if label(path) == title:
            return field_name(path)
    return None


@lru_cache(maxsize=16)
def _shapes(game: AnyGame) -> set[KeyPath]:
    design = game.sheet()
    parts = [design.front, *(listing.row(listing.on_front) for listing in design.listings)]
    return {_shape(path) for part in parts for path in _paths(part)}


@lru_cache(maxsize=4096)
def _shape(path: KeyPath) -> KeyPath:
    """A path as it would be on the first row."""
    return tuple(0 if isinstance(step, int) else step for step in path)


def _paths(block: blocks.Block) -> Iterator[KeyPath]:
    if isinstance(block, blocks.Field):
        yield block.path
    for child in [block.child] if isinstance(block, blocks.Panel) else getattr(block, "children", ()):
        yield from _paths(child)
