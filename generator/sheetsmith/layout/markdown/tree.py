"""Markdown in; one tree out, of its own elements and those of any HTML in it, however that is nested."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from html import unescape
from textwrap import dedent, indent
from typing import Any, NamedTuple

from markdown_it.token import Token

from ...core import limits
from ...core.comments import Shown
from .dialects import split_size
from .html import BLOCKS, EMPTY, TAG, Element, element_of
from .liquid import Include, filled_in, with_variables
from .syntax import parser

_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_FRONT_MATTER = re.compile(r"""\n*---[ \t]*\n(?:(?:[\w"'][\w"' -]*:(?: .*)?|[ \t#\]].*|- .*|)\n)*?---[ \t]*(?:\n|\Z)""")
_SIBLINGS = {
    "li": ("li",),
    "dt": ("dt", "dd"),
    "dd": ("dt", "dd"),
    "tr": ("tr",),
    "td": ("td", "th"),
    "th": ("td", "th"),
}
_HOLDERS = ("ul", "ol", "dl", "table")
# What a website draws around its pages, which a book has its own of.
_FURNITURE = {"toc", "markdown-toc", "pagenumber", "footnote", "watermark", "sr-only", "d-none", "no-print"}
_UNSEEN = ("head", "template", "svg", "noscript")


class TooMuchError(Exception):
    """A text is past one of the limits, and this says which."""


class Tree(NamedTuple):
    """`notes` are its footnotes, by their labels, and `shown` is the text that it was made from."""

    root: Element
    notes: Mapping[str, Element]
    shown: Shown


def front_matter_of(markdown: str) -> str:
    """The YAML that begins a text, between lines of dashes or in Homebrewery's fence, on the lines that it was on."""
    if markdown.startswith("```metadata\n"):
        return markdown.removeprefix("```metadata").partition("\n```")[0]
    found = _FRONT_MATTER.match(markdown)
    return found[0].replace("---", "", 1).rstrip()[:-3] if found and re.search(r"(?m)^[\w\"']|-\n-", found[0]) else ""


def tree_of(
    markdown: str, values: Mapping[str, str] | None = None, include: Include = lambda name: None, breaks: bool = False
) -> Tree:
    """`values` are those that Liquid may name. With `breaks`, each line of a paragraph stays a line, as in Obsidian."""
    text = _CONTROLS.sub(" ", unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", markdown)))
    shown = filled_in(text, values or {}, include)
    shown = shown._replace(text=with_variables(shown.text))
    closed = {name.lower() for name in re.findall(r"</([A-Za-z][\w-]*)\s*>", shown.text)}
    builder = _Builder({"closed": closed}, breaks)
    # Other text between two dividers is not front matter, which only the very first line can begin.
    builder.add(parser().parse(text.lstrip("\n") if front_matter_of(text := shown.text) else f"\n{text}", builder.env))
    _prune(builder.root)
    return Tree(builder.root, builder.notes, shown)


class _Builder:
    def __init__(self, env: dict[str, Any], breaks: bool) -> None:
        self.env, self._breaks = env, breaks
        self.root, self.notes = Element("body"), dict[str, Element]()
        self._open, self._is_a_cover = [self.root], False
        self._in_html: set[Element] = set()
        self._for_next: dict[str, str] = {}

    def add(self, tokens: Iterable[Token]) -> None:
        own: list[Element] = []
        for token in tokens:
            if token.type == "text":
                self._open[-1].children += [token.content] if token.content else []
            elif token.nesting > 0:
                own.append(self._start(self._element(token)))
            elif token.nesting < 0:
                self._end(own.pop())
            elif token.type == "inline":
                self.add(token.children or ())
            else:
                self._single(token)

    def _element(self, token: Token) -> Element:
        element = Element(token.tag, {key: str(value) for key, value in token.attrs.items()})
        if token.type == "list_item_open" and token.info:
            element.attributes["value"] = token.info
        elif token.type == "footnote_reference_open":
            element.tag, element.attributes["label"] = "x-note", token.meta["label"]
            self.notes.setdefault(token.meta["label"], element)
        return element

    def _single(self, token: Token) -> None:
        match token.type:
            case "softbreak" if self._follows_a_break():
                pass
            case "softbreak" if not self._breaks:
                self._whole(Element("x-line", {}, [" "]))
            case "html_inline":
                self._html(token.content)
            case "front_matter":
                pass
            case "fence" if token.info.strip() in ("metadata", "css") and not self.root.children:
                # Homebrewery begins what it exports with these.
                pass
            case "fence" if token.info.startswith("ad-"):
                title, body = re.fullmatch(
                    r"(?s)(?:title:([^\n]*)\n)?(?:(?:collapse|icon|color):[^\n]*\n)*(.*)", token.content
                ).groups()  # type: ignore[union-attr]
                self.add(parser().parse(f"> [!{token.info[3:]}] {title or ''}\n" + indent(body, "> ", bool), self.env))
            case "code_block" if self._in_html.intersection(self._open):
                self.add(parser().parse(dedent(token.content), self.env))
            case "fence" | "code_block" | "code_inline":
                self._whole(Element("code" if token.type == "code_inline" else "pre", {}, [token.content]))
            case "pre":
                self._whole(Element("pre", {}, [unescape(TAG.sub("", token.content)).strip("\n")]))
            case "image":
                words = "".join(it.content or " " * it.type.endswith("break") for it in token.children or ())
                description, size = split_size(words)
                self._whole(Element("img", self._element(token).attributes | {"alt": description} | size))
            case "footnote_ref":
                self._whole(Element("x-cite", {"label": self._label_of(token)}))
            case "attributes":
                self._set(self._element(token).attributes, token.meta["follows"])
            case "braces" if token.markup == "}}":
                self._end_last("x-block")
            case "braces":
                self._start(self._unless_blurb(self._element(token)))
            case "mark":
                self._is_a_cover = False
                self._whole(self._element(token))
            case _:
                self._whole(self._element(token))

    def _label_of(self, token: Token) -> str:
        """A note that is written in its place, ^[like this], has no label of its own."""
        if label := token.meta.get("label"):
            return str(label)
        inner = _Builder(self.env, self._breaks)
        inner.add(self.env["footnotes"]["list"][token.meta["id"]]["tokens"])
        self.notes[label := f" {token.meta['id']}"] = inner.root
        self.notes |= inner.notes
        return label

    def _follows_a_break(self) -> bool:
        last = self._open[-1].children[-1:]
        return bool(last) and isinstance(last[0], Element) and last[0].tag == "br"

    def _html(self, typed: str) -> None:
        tag = TAG.match(typed)
        assert tag
        element = element_of(tag)
        if element.tag == "x-set":
            last = self._open[-1].children[-1] if self._open[-1].children else ""
            is_own = isinstance(last, Element) and last.tag in ("img", "a", "x-span")
            _merge(last if is_own else self._open[-1], element.attributes)  # type: ignore[arg-type]
        elif element.tag in EMPTY or typed.endswith("/>"):
            self._whole(element)
        elif tag["end"]:
            self._end_last(element.tag)
        else:
            self._in_html.add(self._start(self._unless_blurb(element)))

    def _unless_blurb(self, element: Element) -> Element:
        """A brew's {{footnote is its running foot, but on its cover it is the blurb."""
        self._is_a_cover |= "frontcover" in element.classes
        return Element(element.tag) if self._is_a_cover and "footnote" in element.classes else element

    def _set(self, attributes: dict[str, str], follows: bool) -> None:
        """Attributes on a line of their own belong to the block just above, or else to the next."""
        last = self._open[-1].children[-1:]
        if follows and last and isinstance(last[0], Element):
            only = last[0].children[0] if len(last[0].children) == 1 else ""
            _merge(only if isinstance(only, Element) and only.tag == "img" else last[0], attributes)
        else:
            self._for_next = attributes

    def _start(self, element: Element) -> Element:
        if element.tag in BLOCKS:
            while self._open[-1].tag not in BLOCKS or self._open[-1].tag == "p":
                self._open.pop()
            self._end_sibling(element.tag)
            _merge(element, self._for_next)
            self._for_next = {}
        self._open[-1].children.append(element)
        self._open.append(element)
        if len(self._open) > limits.MARKDOWN_NESTING:
            message = f"Lists, boxes or tags are nested over {limits.MARKDOWN_NESTING} deep here."
            raise TooMuchError(f"{message} Indent less, and close each tag.")
        return element

    def _whole(self, element: Element) -> None:
        self._end(self._start(element))

    def _end(self, element: Element) -> None:
        """HTML may have ended a Markdown element already."""
        if element in self._open:
            del self._open[self._open.index(element) :]

    def _end_last(self, tag: str) -> None:
        if last := next((it for it in reversed(self._open[1:]) if it.tag == tag), None):
            self._end(last)

    def _end_sibling(self, tag: str) -> None:
        """HTML need not close an item, a row or a cell."""
        for element in reversed(self._open) if tag in _SIBLINGS else ():
            if element.tag in _HOLDERS:
                return
            if element.tag in _SIBLINGS[tag]:
                self._end(element)
                return


def _merge(element: Element, attributes: Mapping[str, str]) -> None:
    if attributes:
        classes = f"{element.attributes.get('class', '')} {attributes.get('class', '')}".strip()
        element.attributes |= {**attributes, "class": classes}


def _prune(element: Element) -> None:
    """Take out what a reader of the website would not see, or would see only as its furniture."""
    element.children[:] = [it for it in element.children if isinstance(it, str) or not _is_unseen(it)]
    for child in element.children:
        if not isinstance(child, str):
            _prune(child)


def _is_unseen(element: Element) -> bool:
    if element.tag in _UNSEEN or (
        element.tag == "details" and any("toc" in it.classes for it in element.descendants())
    ):
        return True
    if not (attributes := element.attributes):
        return False
    if "hidden" in attributes or attributes.get("display") == "none" or attributes.get("visibility") == "hidden":
        return True
    return bool(element.classes & (_FURNITURE if element.tag[:2] == "x-" else _FURNITURE - {"footnote"}))
