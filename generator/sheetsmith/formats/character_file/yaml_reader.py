"""YAML into nodes. It reads the parser's events, so every value stays text and the limits hold while it reads."""

import re
from typing import Any

import yaml

from ...core import limits
from ...core.cleaning import invisible_in, without_invisible
from ...core.document import Node
from ...core.problems import Place, Problem, Severity, SheetsmithError, refusal
from ...core.words import quote
from ...core.yaml_mistakes import lost_ending, needs_a_space, unspaced_key
from .tree import TreeBuilder
from .yaml_errors import explain

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ESCAPED_LETTER = re.compile(r"\\[uU][0-9A-Fa-f]{4}")


def read_yaml(text: str, file: str, problems: list[Problem]) -> list[Node]:
    """The documents in a file. What can be read past goes into `problems`; what cannot is raised."""
    text = as_seen(text)
    reader = _Reader(text, file, problems)
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            reader.take(event)
    except yaml.YAMLError as error:
        cause = explain(error, text, file, reader.long_quote)
        problems[:] = [it for it in problems if it.place != cause.place]
        raise SheetsmithError([cause]) from None
    return reader.tree.roots


def as_seen(text: str) -> str:
    """YAML without the stray invisible letters that would hide an indent, a dash or a quote from the parser."""
    if not invisible_in(text):
        return text
    # Some programs escape the parts of an emoji and not its joiners. Such text is cleaned once it has been parsed.
    return "\n".join(line if _ESCAPED_LETTER.search(line) else without_invisible(line) for line in text.split("\n"))


class _Reader:
    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.tree = TreeBuilder(problems)
        self.long_quote: tuple[Place, int] | None = None
        self._text, self._file, self._problems = text, file, problems
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._open: list[tuple[str | None, int]] = []
        self._depths = [0]
        self._aliases = self._read_to = 0
        self._all_in_brackets = False
        self._unused: dict[str, Place] = {}

    def take(self, event: Any) -> None:
        kind = type(event)
        place = Place(self._file, event.start_mark.line + 1, event.start_mark.column + 1)
        if kind is yaml.ScalarEvent:
            self._scalar(event, place)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            self._all_in_brackets = self._all_in_brackets if self._open else bool(event.flow_style)
            self._open.append((event.anchor, self.tree.size))
            self._depths.append(0)
            self.tree.start(Node({} if kind is yaml.MappingStartEvent else [], place))
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            self._end()
        elif kind is yaml.AliasEvent:
            self._alias(event.anchor, place)
        elif kind is yaml.StreamEndEvent:
            for anchor, at in self._unused.items():
                self._report(at, f"YAML takes {quote('&' + anchor)} for an anchor and drops it.", "warning")
        self._read_to = event.end_mark.index

    def _scalar(self, event: Any, place: Place) -> None:
        value, unquoted = event.value, ""
        if not event.style:
            start, end = event.start_mark, event.end_mark
            if not value and ":" not in self._text[self._read_to : end.index] and (key := self.tree.take_key()):
                self._lone_key(key)
                return
            value = "" if value in ("null", "~") else value
            # A file that is all in brackets was written by a program, which breaks lines wherever it likes.
            one_line = start.line == end.line or self._all_in_brackets or event.anchor or event.tag
            unquoted = value if one_line else self._text[start.index : end.index]
            if value.startswith("“") and "”" not in value:
                message = f'YAML takes only straight quotes ("), so this is read as {quote(value)}. Use those.'
                self._note(Problem(place, message, "warning"))
            elif cut := lost_ending(value, self._text, end.index):
                self._report(place, f"YAML takes {quote(cut)} for a comment and drops it.", "warning")
        elif event.style in "'\"" and event.end_mark.line > event.start_mark.line:
            self.long_quote = (place, event.end_mark.line + 1)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            self._report(place, f"YAML takes {quote(event.tag)} for a tag and drops it.", "error")
        node = Node(value, place, None, unquoted)
        if event.anchor:
            self._anchors[event.anchor] = (node, 1, 0)
            self._unused[event.anchor] = place
        self.tree.add(node)

    def _lone_key(self, key: Node) -> None:
        """Inside { }, YAML takes whatever has no colon and space for a key with no value."""
        if pair := unspaced_key(key.unquoted):
            self._note(Problem(key.place, needs_a_space(pair[0])))
            self.tree.add(Node(pair[0], key.place))
            self.tree.add(Node(pair[1], key.place))
        else:
            self.tree.add(key)
            self.tree.add(Node("", key.place, lone=True))

    def _report(self, place: Place, what: str, severity: Severity) -> None:
        self._note(Problem(place, f"{what} If it is part of the text, put the text in quotes.", severity))

    def _note(self, problem: Problem) -> None:
        if len(self._problems) < limits.PROBLEMS:
            self._problems.append(problem)

    def _end(self) -> None:
        node = self.tree.end()
        anchor, size_before = self._open.pop()
        depth = self._depths.pop() + 1
        self._depths[-1] = max(self._depths[-1], depth)
        if isinstance(node.value, dict) and "<<" in node.value:
            _merge(node.value)
        if anchor:
            self._anchors[anchor] = (node, self.tree.size - size_before, depth)

    def _alias(self, anchor: str, place: Place) -> None:
        self._aliases += 1
        if self._aliases > limits.ALIASES:
            raise refusal(place, f"This file has over {limits.ALIASES:,} aliases. Write the values out, or split it.")
        if anchor not in self._anchors:
            raise refusal(
                place, f"{quote('*' + anchor)} points to no anchor above it. If it is text, put it in quotes."
            )
        node, size, depth = self._anchors[anchor]
        self._unused.pop(anchor, None)
        if len(self._open) + depth > limits.NESTING:
            raise refusal(place, f"This alias nests over {limits.NESTING} levels deep. Write the values out.")
        self._depths[-1] = max(self._depths[-1], depth)
        self.tree.add(Node(node.value, place), size)


def _merge(mapping: dict[str, Node]) -> None:
    """Apply `<<: *defaults`. Anything else under that key stays, to be reported as an unknown key."""
    merged = mapping["<<"]
    sources = [node.value for node in (merged.value if isinstance(merged.value, list) else [merged])]
    defaults = [source for source in sources if isinstance(source, dict)]
    if len(defaults) == len(sources):
        del mapping["<<"]
        for source in defaults:
            for key, value in source.items():
                mapping.setdefault(key, value)
