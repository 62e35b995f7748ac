"""The one Markdown reader: CommonMark with tables and ~~, less the rules by which it would drop what someone typed.

<br> breaks a line, and other HTML stays text. Nothing is ever fetched: the caller finds the pictures.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine, table
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from ..core.art import Align
from ..core.book import Figure, Insert
from .content import (
    CHAPTER,
    LABEL,
    Bullets,
    Cell,
    Cells,
    Content,
    Divider,
    Marker,
    OwnText,
    Passage,
    Quote,
    Span,
    Title,
    Verbatim,
    plain,
)
from .pictures import is_icon
from .templates.loader import INSERT

_ADDRESS = re.compile(r"(https?://[^\s<>()\"]*[^\s<>()\".,;:!?'’”])")
_LIVE = ("http://", "https://", "mailto:")
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_TIMES = re.compile(r"(?<=[A-Za-z0-9)])\*(?=[A-Za-z0-9(])")
_TAG = re.compile(r"</?([A-Za-z][A-Za-z0-9]*)(?:\s[^<>]{0,500})?/?>[ \t]*\n?")
_ALIGNS: dict[object, Align] = {"text-align:center": "centre", "text-align:right": "right"}


FindPicture = Callable[[str, str, str], Figure | None]
"""Takes an image's address, description and caption. With no figure, the image is printed as those words."""


class Pictures(NamedTuple):
    """What finds the pictures of a text, and those of any `OwnText` in it."""

    find: FindPicture
    find_own: FindPicture


def read(
    markdown: str,
    inserts: Sequence[Insert] = (),
    below: int = 0,
    on_paper: bool = True,
    tags: list[str] | None = None,
    pictures: Pictures | None = None,
) -> list[Content]:
    """The blocks of a text, whose highest headings go just beneath the level `below`, if that is given.

    Each HTML tag that stays text is added to `tags`.
    """
    tags = [] if tags is None else tags
    tokens = parser().parse(_CONTROLS.sub(" ", unicodedata.normalize("NFC", markdown)), {"tags": tags})
    highest = min((int(token.tag[1]) for token in tokens if token.type == "heading_open"), default=1)
    return _Reader(iter(tokens), inserts, below + 1 - highest if below else 0, on_paper, tags, pictures).blocks()


class _Reader:
    def __init__(
        self,
        tokens: Iterator[Token],
        inserts: Sequence[Insert],
        demotion: int,
        on_paper: bool,
        tags: list[str],
        pictures: Pictures | None,
    ) -> None:
        self._pictures = pictures
        self._tokens, self._demotion, self._on_paper, self._tags = tokens, demotion, on_paper, tags
        self._inserts = {f"{INSERT}{number}": insert for number, insert in enumerate(inserts)}

    def blocks(self) -> list[Content]:
        """The blocks up to the end of whatever holds them."""
        return [block for token in self._inside() for block in self._block(token)]

    def _inside(self) -> Iterator[Token]:
        for token in self._tokens:
            if token.nesting < 0:
                return
            yield token

    def _inline(self) -> list[Token]:
        return [child for token in self._inside() for child in token.children or ()]

    def _block(self, token: Token) -> Iterator[Content]:
        if token.type == "heading_open":
            yield Title(min(int(token.tag[1]) + self._demotion, LABEL), self._spans(self._inline()))
        elif token.type == "paragraph_open":
            yield from self._paragraph(self._inline())
        elif token.type == "blockquote_open":
            yield Quote(self.blocks())
        elif token.type == "bullet_list_open":
            yield Bullets([self.blocks() for _ in self._inside()])
        elif token.type == "ordered_list_open":
            yield _numbered([(int(item.info), self.blocks()) for item in self._inside()])
        elif token.type == "table_open":
            yield self._cells()
        elif token.type == "hr":
            yield Divider()
        else:
            yield Verbatim(token.content.rstrip("\n"))

    def _paragraph(self, tokens: Sequence[Token]) -> Iterator[Content]:
        """An insert ends the text before it, as though it had blank lines around it."""
        start = 0
        for at, token in enumerate([*tokens, None]):
            insert = self._insert(token) if token else None
            if token and insert is None:
                continue
            yield from self._passages(self._spans(tokens[start:at]))
            start = at + 1
            if isinstance(insert, OwnText):
                own = self._pictures and self._pictures._replace(find=self._pictures.find_own)
                yield from read(insert.markdown, below=CHAPTER, on_paper=self._on_paper, tags=self._tags, pictures=own)
            elif isinstance(insert, Figure | Marker):
                yield insert

    def _passages(self, spans: Sequence[Span]) -> Iterator[Content]:
        """A picture also ends the text before it, unless it is an icon among others or words, or a link to click."""

        def stands_apart(span: Span) -> bool:
            if not span.picture or (span.link and not self._on_paper):
                return False
            return len(spans) == 1 or not is_icon(span.picture)

        for apart, run in groupby(spans, stands_apart):
            pieces = list(run)
            if apart:
                yield from (span.picture for span in pieces if span.picture)
            elif plain(pieces).strip() or any(span.picture for span in pieces):
                yield Passage(_trimmed(pieces) if len(pieces) < len(spans) else pieces)

    def _cells(self) -> Cells:
        rows: list[list[Cell]] = []
        aligns: list[Align] = []
        for _section in self._inside():
            for _row in self._inside():
                cells = [(token, self._cell(self._inline())) for token in self._inside()]
                aligns = [_ALIGNS.get(token.attrs.get("style"), "left") for token, _ in cells]
                rows.append([cell for _, cell in cells])
        return Cells(rows, aligns)

    def _cell(self, tokens: Sequence[Token]) -> Cell:
        insert = self._insert(tokens[0]) if len(tokens) == 1 else None
        if isinstance(insert, Figure):
            return insert
        spans = self._spans(tokens)
        return (spans[0].picture if len(tokens) == len(spans) == 1 else None) or spans

    def _picture(self, token: Token) -> Figure | None:
        if token.type != "image" or not self._pictures or self._insert(token) is not None:
            return None
        description = " ".join("".join(map(self._words, token.children or ())).split())
        return self._pictures.find(unquote(str(token.attrs["src"])), description, str(token.attrs.get("title", "")))

    def _insert(self, token: Token) -> Insert | None:
        return self._inserts.get(str(token.attrs["src"])) if token.type == "image" else None

    def _spans(self, tokens: Sequence[Token]) -> list[Span]:
        spans: list[Span] = []
        depth, link, title, opened = {"strong": 0, "em": 0, "s": 0}, "", "", 0
        for token in tokens:
            if token.tag in depth:
                depth[token.tag] += token.nesting
            elif token.type == "link_open":
                link, title, opened = str(token.attrs["href"]), str(token.attrs.get("title", "")), len(spans)
            elif token.type == "link_close":
                # Paper cannot be clicked, so the address is printed too.
                address = parser().normalizeLinkText(link).removeprefix("mailto:")
                needless = address == plain(spans[opened:]) or (link.startswith(_LIVE) and not self._on_paper)
                spans += _linked(Span(remark)) if (remark := _in_brackets(title, "" if needless else address)) else []
                link = ""
            elif picture := self._picture(token):
                spans.append(Span("", link=link if link.startswith(_LIVE) else "", picture=picture))
            elif text := self._words(token):
                live = link if link.startswith(_LIVE) else ""
                spans += _linked(
                    Span(text, depth["strong"] > 0, depth["em"] > 0, token.type == "code_inline", live, depth["s"] > 0)
                )
        return spans

    def _words(self, token: Token) -> str:
        if token.type != "image":
            return {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
        if (insert := self._insert(token)) is not None:
            return insert.text if isinstance(insert, Figure) else ""
        address = parser().normalizeLinkText(str(token.attrs["src"]))
        return (token.content + _in_brackets(str(token.attrs.get("title", "")), address)).lstrip()


def _trimmed(spans: Sequence[Span]) -> Sequence[Span]:
    """Words without the spaces and line breaks that parted them from a picture."""
    shown = [at for at, span in enumerate(spans) if span.picture or span.text.strip()]
    first, *rest = spans[shown[0] : shown[-1] + 1]
    return [first._replace(text=first.text.lstrip()), *rest]


def _in_brackets(*remarks: str) -> str:
    return f" ({', '.join(filter(None, remarks))})" if any(remarks) else ""


def _numbered(items: Sequence[tuple[int, Sequence[Content]]]) -> Bullets:
    """Numbers stay as typed, since they may be a die's. Only a list with one number throughout is counted up."""
    numbers, blocks = zip(*items, strict=True)
    return Bullets(blocks, numbers if len(set(numbers)) > 1 else range(numbers[0], numbers[0] + len(items)))


def _linked(span: Span) -> list[Span]:
    """A span, with each web address in it made a link."""
    if span.link or span.code or "://" not in span.text:
        return [span]
    pieces = enumerate(_ADDRESS.split(span.text))
    return [span._replace(text=text, link=text if at % 2 else "") for at, text in pieces if text]


@cache
def parser() -> MarkdownIt:
    """The parser, which is built once."""
    # A link's definition is never printed, and a line such as "[Note]: snacks" would pass for one.
    markdown = (
        MarkdownIt("commonmark", {"html": False, "maxNesting": 100})
        .enable(["table", "strikethrough"])
        .disable("reference")
    )
    markdown.block.ruler.at("table", _whole_table, {"alt": ["paragraph"]})
    markdown.inline.ruler.before("emphasis", "times", _times)
    markdown.inline.ruler.after("autolink", "tag", _tag)
    return markdown


def _times(state: StateInline, silent: bool) -> bool:
    """The star in 2d6*10 multiplies. CommonMark would pair it with the next, and print 2d610."""
    if not _TIMES.match(state.src, state.pos):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _tag(state: StateInline, silent: bool) -> bool:
    """A <br> is a line break. Any other tag is noted, and left to be read as text."""
    if not (found := _TAG.match(state.src, state.pos, state.posMax)):
        return False
    if found[1].lower() != "br":
        state.env["tags"].append(f"<{found[1]}>")
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A row with more cells than the head keeps the rest in its last one."""
    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    rows: dict[int, list[int]] = {}
    for at, token in enumerate(state.tokens[first:], first):
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0], []).append(at)
    for line, cells in rows.items():
        typed = escapedSplit(getLine(state, line).strip().removeprefix("|"))[len(cells) - 1 :]
        while typed and not typed[-1].strip():
            typed.pop()
        state.tokens[cells[-1]].content = "|".join(typed).strip()
    return True
