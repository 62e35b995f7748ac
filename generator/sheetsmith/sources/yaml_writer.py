"""Data as YAML that looks typed: bare names, one line for each small thing, and notes as blocks."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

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


def _scalar(text: str, plain: re.Pattern[str]) -> str:
    if plain.fullmatch(text) and text.isprintable() and text == text.strip() and text.lower() not in _NOT_TEXT:
        return text
    if text.isprintable() and ('"' in text or "\\" in text):
        return "'" + text.replace("'", "''") + "'"
    return _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))
