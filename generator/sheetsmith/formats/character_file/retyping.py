"""Typed values, written into the YAML or JSON file that holds them, even if they are unfinished or break a rule."""

from pathlib import Path

from ...core.document import Node, to_plain
from ...core.header import pop_game
from ...core.problems import Place, refusal
from ...core.typed import Values, typed_values, unchecked
from .splice import Splicer, rewritten

_SPOILED = (
    "This file is laid out so that the change would spoil it, so nothing was changed. Make a copy, and edit that."
)


def retyped(data: bytes, path: Path, index: int, model: type, old: Values, new: Values) -> bytes:
    """The bytes of `path`, which are `data`, with other values for the record at `index`."""

    def edit(splicer: Splicer) -> None:
        splicer.update_record(index, unchecked(model, old), unchecked(model, new))

    def agrees(before: list[Node], after: list[Node]) -> bool:
        return (
            index < len(before) == len(after)
            and _others(before, index) == _others(after, index)
            and [_values(model, it[index]) for it in (before, after)] == [old, new]
        )

    if (result := rewritten(data, path, edit, agrees)) is None:
        raise refusal(path, _SPOILED)
    return result


def without(data: bytes, path: Path, index: int, model: type, old: Values) -> bytes:
    """The bytes of a file of several records, without one. Its comments stay."""

    def agrees(before: list[Node], after: list[Node]) -> bool:
        is_the_one = index < len(before) and _values(model, before[index]) == old
        return is_the_one and _others(before, index) == list(map(to_plain, after))

    if (result := rewritten(data, path, lambda splicer: splicer.remove_record(index), agrees)) is None:
        raise refusal(Place(str(path)), _SPOILED)
    return result


def _values(model: type, node: Node) -> Values:
    return typed_values(model, pop_game(node, [])[0])


def _others(nodes: list[Node], index: int) -> list[object]:
    return [to_plain(node) for at, node in enumerate(nodes) if at != index]
