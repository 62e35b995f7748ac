"""Where each value of a YAML or JSON text starts and ends. The text has been read once, so it is well formed."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from ...core.bullets import without_bullet
from ...core.cleaning import clean

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_JSON_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[-+.\w]+|[][{}]')


@dataclass(eq=False)
class Span:
    """A value's stretch of text. A mapping's `parts` are its keys and values in turn; an alias's, what it points to."""

    kind: Literal["text", "list", "mapping", "alias"]
    start: int
    end: int
    text: str = ""
    parts: list["Span"] = field(default_factory=list)
    flow: bool = True
    """Whether it is written without indents: in brackets, or as one value."""
    first_dash: int = 0

    @property
    def pairs(self) -> list[tuple["Span", "Span"]]:
        """A mapping's keys and values."""
        return list(zip(self.parts[::2], self.parts[1::2], strict=True))

    @property
    def empty(self) -> bool:
        """Whether a reader passes it over."""
        values = self.parts[1::2] if self.kind == "mapping" else self.parts
        return not without_bullet(clean(self.text)) and all(value.empty for value in values)

    def plain(self) -> Any:
        """The value as typed, with every alias written out."""
        if self.kind == "mapping":
            return {key.plain(): value.plain() for key, value in self.pairs}
        if self.kind == "list":
            return [item.plain() for item in self.parts]
        return self.parts[0].plain() if self.kind == "alias" else self.text

    def walk(self) -> Iterator["Span"]:
        """This span and all that are written inside it."""
        yield self
        for part in self.parts if self.kind != "alias" else ():
            yield from part.walk()


def yaml_spans(text: str) -> list[Span]:
    """The documents of a YAML text."""
    opened = [Span("list", 0, 0)]
    anchors: dict[str, Span] = {}
    event: Any
    for event in yaml.parse(text, Loader=_LOADER):
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.CollectionEndEvent):
            span = opened.pop()
            span.end = end if span.flow else span.parts[-1].end
        elif isinstance(event, yaml.AliasEvent):
            opened[-1].parts.append(Span("alias", start, end, parts=[anchors[str(event.anchor)]]))
        elif isinstance(event, yaml.NodeEvent):
            span = _opened_by(event, text, start, end)
            opened[-1].parts.append(span)
            if event.anchor:
                anchors[event.anchor] = span
            if span.kind != "text":
                opened.append(span)
    return opened[0].parts


def _opened_by(event: Any, text: str, start: int, end: int) -> Span:
    if isinstance(event, yaml.ScalarEvent):
        value = "" if not event.style and event.value in ("null", "~") else event.value
        # A block of text runs on over the empty lines after it.
        return Span("text", start, start + len(text[start:end].rstrip(" \t\r\n")), value)
    if isinstance(event, yaml.MappingStartEvent):
        return Span("mapping", start, end, flow=bool(event.flow_style))
    # The event ends before the first dash of an indented list, and after that of one that is not.
    first_dash = end if text.startswith("-", end) else end - 1
    return Span("list", start, end, flow=bool(event.flow_style), first_dash=first_dash)


def json_spans(text: str) -> list[Span]:
    """The values at the top of a JSON text."""
    opened = [Span("list", 0, 0)]
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        if token in ("]", "}"):
            opened.pop().end = found.end()
        elif token in ("[", "{"):
            opened[-1].parts.append(Span("list" if token == "[" else "mapping", *found.span()))
            opened.append(opened[-1].parts[-1])
        else:
            value = json.loads(token, strict=False) if token[0] == '"' else "" if token == "null" else token
            opened[-1].parts.append(Span("text", *found.span(), value))
    return opened[0].parts
