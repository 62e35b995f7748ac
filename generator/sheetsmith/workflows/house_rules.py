"""House rules: a game's numbers and rulings, changed by a table."""

from collections.abc import Iterator
from dataclasses import dataclass, is_dataclass, replace
from pathlib import Path
from typing import Any

from ..core import limits, shape
from ..core.bullets import as_markdown_list
from ..core.character import FORMAT
from ..core.comments import without_comments
from ..core.document import Node, to_plain
from ..core.entry import nearest_place
from ..core.game import AnyGame, House
from ..core.kinds import Reading, Text
from ..core.problems import Problem, SheetsmithError, has_errors
from ..core.shape import key
from ..core.words import KeyPath, fold, listed, quote, way_out

LONGEST_TITLE = 80


@dataclass(frozen=True)
class _HouseFile:
    title: str = key(Text(LONGEST_TITLE), "What the table calls its rules.", "")
    rules: Node | None = key(shape.AsTyped(), "The numbers and rulings that change.", None)
    text: str = key(Text(limits.FILE_BYTES), "Markdown, printed in the booklet and kit.", "")


def under_house(game: AnyGame, node: Node, problems: list[Problem], source: Path | None = None) -> AnyGame:
    """A game under the house rules in `node`, which has no header. Raises every problem, with those given.

    `source` is the house's own file. Without one, its text can name no picture.
    """
    reading = Reading(problems)
    file = shape.read(_HouseFile, node, reading) or _HouseFile()
    rules = _changed(game.rules, file.rules, (), game.house_keys, reading) if file.rules else game.rules
    # Sheets carry the house rules to the players, so the comments go before anything holds them.
    shown = without_comments(file.text)
    problems += (Problem(reading.places[("text",)], message, "warning") for _, message in shown.doubts)
    data = {"game": game.id, "format": FORMAT, "title": file.title, "text": shown.text.strip()}
    data["rules"] = to_plain(file.rules) if file.rules else {}
    housed = replace(
        game,
        rules=rules,
        house=House(
            file.title, as_markdown_list(shown.text.strip()), dict(_differences(game.rules, rules)), data, source
        ),
    )
    problems += (Problem(nearest_place(reading.places, fault.path), fault.message) for fault in housed.rule_faults())
    if has_errors(problems):
        raise SheetsmithError(problems)
    return housed


def _changed(book: Any, node: Node, path: KeyPath, allowed: tuple[str, ...], reading: Reading) -> Any:
    """The book's rules, or a group of them, with the values in `node`."""
    if not isinstance(node.value, dict):
        if not shape.is_empty(node):
            reading.reject(path, node.place, f"This takes keys and values. Use any of {listed(allowed, 'or')}.")
        return book
    keys = shape.keys_of(type(book))
    spellings = {fold(name): name for name in keys}
    values, seen = {}, dict[str, Node]()
    for typed, child in node.value.items():
        name, at = spellings.get(fold(typed)), child.key_place or child.place
        if name is None:
            reading.reject(path, at, f"{quote(typed)} is not a rule that a house can change. {way_out(typed, allowed)}")
        elif name not in allowed:
            reading.reject(path, at, f"{name} is part of the game itself. A house can change {listed(allowed)}.")
        elif seen.setdefault(name, child) is not child:
            reading.problems.append(shape.repeated_key(name, seen[name], child))
        elif is_dataclass(group := getattr(book, name)):
            values[name] = _changed(group, child, (*path, name), tuple(shape.keys_of(type(group))), reading)
        else:
            reading.places[(*path, name)] = child.place
            if (value := keys[name].kind.read(child, (*path, name), reading)) is not None:
                values[name] = value
    return replace(book, **values)


def _differences(book: Any, house: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name in shape.keys_of(type(book)):
        old, new = getattr(book, name), getattr(house, name)
        if is_dataclass(old):
            yield from _differences(old, new, f"{prefix}{name}.")
        elif old != new:
            yield prefix + name, old
