"""Data as YAML that looks typed: bare names, one line for each small thing, and notes as blocks."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from ...core.character import Character
from ...core.game import AnyGame
from ...core.kinds import Kind
from ...core.shape import ListOf, Record, keys_of

_WIDTH = 110
# These start with a letter and hold no sign that YAML acts on, so every parser takes them for text.
_PLAIN = re.compile(r"[^\W\d_][^#:\t\n]*")
_PLAIN_IN_BRACKETS = re.compile(r"[^\W\d_][^#:\t\n,\[\]{}?]*")
_NOT_TEXT = {"y", "n", "yes", "no", "on", "off", "true", "false", "null", "none", "n/a"}
_ESCAPED = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def yaml_text(data: Any) -> str:
    """A mapping, or a list of them with an empty line between."""
    if isinstance(data, list):
        return "\n".join("".join(f"{line}\n" for line in _entry(list(_mapping(item)))) for item in data)
    return "".join(f"{line}\n" for line in _mapping(data))


def _mapping(data: dict[str, Any]) -> Iterator[str]:
    for name, value in data.items():
        key = _scalar(name, _PLAIN)
        if isinstance(value, list) and value:
            yield f"{key}:"
            yield from _indented(line for item in value for line in _entry(_item(item)))
        elif isinstance(value, dict) and not _fits_a_line(value):
            yield f"{key}:"
            yield from _indented(_mapping(value))
        elif isinstance(value, str) and _suits_a_block(value):
            yield f"{key}: |-"
            yield from _indented(value.split("\n"))
        else:
            yield f"{key}: {inline_yaml(value, _PLAIN)}"


def _item(value: Any) -> list[str]:
    return (
        list(_mapping(value)) if isinstance(value, dict) and not _fits_a_line(value) else [inline_yaml(value, _PLAIN)]
    )


def _entry(lines: list[str]) -> list[str]:
    return [f"- {lines[0]}", *_indented(lines[1:])]


def _indented(lines: Iterable[str]) -> list[str]:
    return [line and f"  {line}" for line in lines]


def _fits_a_line(value: dict[str, Any]) -> bool:
    line = inline_yaml(value)
    return len(line) <= _WIDTH and "\\n" not in line


def _suits_a_block(text: str) -> bool:
    return "\n" in text and text == text.strip() and text.replace("\n", "").isprintable()


def inline_yaml(value: Any, plain: re.Pattern[str] = _PLAIN_IN_BRACKETS) -> str:
    """A value on one line, safe inside [ ] or { }."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline_yaml(name)}: {inline_yaml(held)}" for name, held in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline_yaml, value)) + "]"
    return _scalar(value, plain) if isinstance(value, str) else json.dumps(value)


def yaml_key(text: str) -> str:
    """Text as it can stand before a colon."""
    return _scalar(text, _PLAIN)


def _scalar(text: str, plain: re.Pattern[str]) -> str:
    if plain.fullmatch(text) and text.isprintable() and text == text.strip() and text.lower() not in _NOT_TEXT:
        return text
    if text.isprintable() and ('"' in text or "\\" in text):
        return "'" + text.replace("'", "''") + "'"
    return _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def with_bare_names(game: AnyGame, character: Character) -> dict[str, Any]:
    """A character's shortest data. Under house rules every value stays, since the file may be read without them."""
    data = game.dump(character if game.house else without_implied_details(game, character))
    kinds = keys_of(game.character_type)
    return {name: _bare(kinds[name].kind, value) if name in kinds else value for name, value in data.items()}


def without_implied(game: AnyGame, character: Character) -> Character:
    """The character without the keys that follow from others, so that editing one in a starter changes the rest."""
    shorter = character
    for name, spec in keys_of(game.character_type).items():
        if game.is_implied((name,)) and game.settle(trial := replace(shorter, **{name: spec.default})) == character:
            shorter = trial
    return shorter


def without_implied_details(game: AnyGame, character: Character) -> Character:
    """The character without the values that the rules would fill in again, such as an item's starting number."""
    shorter = character
    for name, spec in keys_of(game.character_type).items():
        if isinstance(spec.kind, ListOf) and isinstance(spec.kind.item, Record) and _is_named(spec.kind.item):
            for detail, declared in keys_of(spec.kind.item.model).items():
                is_held = any(getattr(it, detail) != declared.default for it in getattr(shorter, name))
                if detail != "name" and is_held and game.is_implied((name, detail)):
                    shorter = _without(game, shorter, character, name, {detail: declared.default})
    settled = game.settle(shorter)
    # A game may warn of a bare name such as "Area 7", and then the number has to stay.
    return shorter if settled == character and set(game.faults(settled)) <= set(game.faults(character)) else character


def _without(game: AnyGame, shorter: Character, whole: Character, name: str, detail: dict[str, Any]) -> Character:
    """One detail, taken from each item of a list that the rules would give it back to."""
    lists: dict[str, Any] = {name: tuple(replace(item, **detail) for item in getattr(shorter, name))}
    filled = getattr(game.settle(replace(shorter, **lists)), name)
    items = zip(lists[name], getattr(shorter, name), filled, getattr(whole, name), strict=False)
    lists[name] = tuple(bare if again == real else held for bare, held, again, real in items)
    return replace(shorter, **lists)


def _bare(kind: Kind, value: Any) -> Any:
    if isinstance(kind, ListOf):
        return [_bare(kind.item, item) for item in value]
    return value["name"] if isinstance(kind, Record) and list(value) == ["name"] else value


def _is_named(kind: Record) -> bool:
    return "name" in keys_of(kind.model)
