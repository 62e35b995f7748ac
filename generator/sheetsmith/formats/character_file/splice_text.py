"""Small edits to a YAML or JSON text, each in the style of what is around it. No comment is ever removed."""

import json
import re
from collections.abc import Collection, Sequence
from typing import Any

from .splice_spans import Span
from .yaml_writer import inline_yaml as inline

_LINE_END = re.compile(r"\r\n?|\n")
_ONLY_A_COMMENT = re.compile(r"[ \t]*(,?)[ \t]*(#.*)?")
_COMMENT = re.compile(r"#[^\r\n]*")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_FIRST_INDENT = re.compile(r"[\r\n]([ \t]+)[^\s#]")


class Editor:
    """Gathers edits by their place in the original text. Those at one place come out in the order of asking."""

    def __init__(self, text: str, as_json: bool, escaping: bool = False) -> None:
        """With `escaping`, new text is ASCII, for a file whose encoding lacks its letters."""
        self.as_json, self._escaping = as_json, escaping
        self._text = text
        self._edits: list[tuple[int, int, str]] = []
        self._newline = found[0] if (found := _LINE_END.search(text)) else "\n"
        self._step = found[1] if as_json and (found := _FIRST_INDENT.search(text)) else "  "

    def result(self) -> str:
        """The text with every edit made."""
        pieces, at = [], 0
        for start, end, text in sorted(self._edits, key=lambda edit: edit[:2]):
            pieces += [self._text[at:start], text]
            at = max(at, end)
        return "".join([*pieces, self._text[at:]])

    def replace(self, span: Span, value: Any) -> None:
        """Write another value in a span's place."""
        space = " " if span.start == span.end else ""
        self._edit(span.start, span.end, space + self._kept(span, span) + self._inline(value))

    def fill(self, mapping: Span, key: Span, span: Span, value: Any) -> None:
        """Give a value to a key that has none."""
        if self.as_json and self.starts_line(key):
            self._edit(span.start, span.end, self._laid_out(value, self._indent(key.start), isinstance(value, list)))
        elif mapping.flow or not span.flow or not isinstance(value, list):
            self.replace(span, value)
        else:
            self._edit(len(self._text[: span.start].rstrip(" \t")), span.end, "")
            self._add_lines(
                span.end, self._indent(key.start) + self._step, [f"- {self._inline(item)}" for item in value]
            )

    def add_keys(self, mapping: Span, after: tuple[Span, Span], values: dict[str, Any]) -> None:
        """Add keys to a mapping, after one of its pairs."""
        key, held = after
        indent = self._indent(key.start)
        if mapping.flow:
            tall = self.starts_line(key)
            entries = [
                f"{self._inline(name)}: {self._laid_out(value, indent, tall and isinstance(value, list))}"
                for name, value in values.items()
            ]
            self._add_in_brackets(key, held.end, entries)
            return
        for name, value in values.items():
            listed = isinstance(value, list) and value
            lines = [f"{name}:", *(f"{self._step}- {self._inline(item)}" for item in value)] if listed else []
            self._add_lines(held.end, indent, lines or [f"{name}: {self._inline(value)}"])

    def add_items(self, span: Span, values: Sequence[Any]) -> None:
        """Add items to the end of a list that has some."""
        last = span.parts[-1]
        if span.flow:
            tall = bool(_LINE_END.search(self._text, last.start, last.end))
            entries = [self._laid_out(value, self._indent(last.start), tall) for value in values]
            self._add_in_brackets(last, last.end, entries)
            return
        for value in values:
            tall = isinstance(value, dict) and not last.flow
            first, *rest = (
                [f"{name}: {self._inline(held)}" for name, held in value.items()] if tall else [self._inline(value)]
            )
            self._add_lines(last.end, self._indent(span.first_dash), [f"- {first}", *(f"  {line}" for line in rest)])

    def make_list(self, span: Span, values: Sequence[Any]) -> None:
        """Turn an indented mapping that stands for a list of one into a list, and add items to it."""
        start = span.parts[0].start
        self._edit(start, start, "- ")
        for found in _LINE_END.finditer(self._text, start, span.end):
            self._edit(found.end(), found.end(), "  ")
        self._add_lines(span.end, self._indent(start), [f"- {self._inline(value)}" for value in values])

    def remove(self, span: Span, indexes: Collection[int]) -> None:
        """Remove some items of a list, or some pairs of a mapping, but not all."""
        entries = span.pairs if span.kind == "mapping" else [(item, item) for item in span.parts]
        last_kept = max(set(range(len(entries))) - set(indexes), default=-1)
        for index in indexes:
            first, last = entries[index]
            if not span.flow:
                self._remove_lines(self._dash(span, index) if span.kind == "list" else first.start, first, last)
                continue
            self._edit(first.start, last.end, self._kept(first, last))
            if index < last_kept:
                self._remove_comma(last.end, entries[index + 1][0].start)
            elif index:
                self._remove_comma(entries[index - 1][1].end, first.start)

    def cut(self, span: Span) -> None:
        """Remove a whole document, but for its comments."""
        self._edit(span.start, span.end, self._kept(span, span))

    def starts_line(self, span: Span) -> bool:
        """Whether only spaces come before a span on its line."""
        return not self._text[self._line_start(span.start) : span.start].strip()

    def _edit(self, start: int, end: int, text: str) -> None:
        self._edits.append((start, end, text.replace("\n", self._newline)))

    def _inline(self, value: Any) -> str:
        if self.as_json:
            return json.dumps(value, ensure_ascii=self._escaping)
        if self._escaping and not inline(value).isascii():
            # YAML has a long escape where JSON has a pair of short ones.
            return _NOT_ASCII.sub(_escape, json.dumps(value, ensure_ascii=False))
        return inline(value)

    def _laid_out(self, value: Any, indent: str, tall: bool) -> str:
        if not (tall and self.as_json):
            return self._inline(value)
        return json.dumps(value, ensure_ascii=self._escaping, indent=self._step).replace("\n", "\n" + indent)

    def _add_lines(self, after: int, indent: str, lines: Sequence[str]) -> None:
        end = self._line_end(after)
        self._edit(end, end, "".join(f"\n{indent}{line}" for line in lines))

    def _add_in_brackets(self, neighbour: Span, end: int, entries: Sequence[str]) -> None:
        indent, own_line = self._indent(neighbour.start), self.starts_line(neighbour)
        rest = _ONLY_A_COMMENT.fullmatch(self._text, end, self._line_end(end))
        if own_line and rest and rest[2]:
            # The comment stays beside the entry that it is about.
            self._edit(end, end, "" if rest[1] else ",")
            self._add_lines(end, indent, [f"{entry}," for entry in entries[:-1]] + [entries[-1] + rest[1]])
        else:
            self._edit(end, end, "".join(f",\n{indent}{entry}" if own_line else f", {entry}" for entry in entries))

    def _remove_comma(self, start: int, end: int) -> None:
        gap = self._text[start:end]
        kept = re.sub(r"(#[^\r\n]*)|,", r"\1", gap) if "#" in gap else ""
        self._edits.append((start, end, kept))

    def _remove_lines(self, start: int, first: Span, last: Span) -> None:
        """Remove the lines from `start` to `last`, but for their comments."""
        end = self._line_end(last.end)
        comments = self._comments(start, end, first, last)
        line_start = self._line_start(start)
        line_start -= 2 if self._text[:line_start].endswith("\r\n") else min(1, line_start)
        self._edit(line_start, end, "".join(f"\n{self._indent(start)}{comment}" for comment in comments))

    def _kept(self, first: Span, last: Span) -> str:
        """The comments inside a value that is going, each ending a line, to stand where it stood."""
        comments = self._comments(first.start, last.end, first, last)
        space = " " if comments and not self.starts_line(first) else ""
        return space + "".join(f"{comment}\n{self._indent(first.start)}" for comment in comments)

    def _comments(self, start: int, end: int, first: Span, last: Span) -> list[str]:
        """The comments in a stretch of text that holds only these two spans, which may be one."""
        texts = [span for part in dict.fromkeys((first, last)) for span in part.walk() if span.kind == "text"]
        gaps = zip([start, *(span.end for span in texts)], [*(span.start for span in texts), end], strict=True)
        return [comment for gap in gaps for comment in _COMMENT.findall(self._text, *gap)]

    def _dash(self, span: Span, index: int) -> int:
        if index == 0:
            return span.first_dash
        gap = re.compile(r"(?:#[^\r\n]*|[^#-])*").match(self._text, span.parts[index - 1].end)
        return gap.end() if gap else span.parts[index].start

    def _line_start(self, at: int) -> int:
        return max(self._text.rfind("\n", 0, at), self._text.rfind("\r", 0, at)) + 1

    def _line_end(self, at: int) -> int:
        found = _LINE_END.search(self._text, at)
        return found.start() if found else len(self._text)

    def _indent(self, at: int) -> str:
        """The blanks that bring a new line to the column of `at`."""
        return re.sub(r"\S", " ", self._text[self._line_start(at) : at])


def _escape(found: re.Match[str]) -> str:
    code = ord(found[0])
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
