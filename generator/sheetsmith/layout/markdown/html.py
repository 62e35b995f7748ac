"""The HTML that a reader must know, and the tree that both it and Markdown become."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape

from .dialects import attributes_in

TAG = re.compile(r"""<(?P<end>/?)(?P<name>[A-Za-z][A-Za-z0-9-]*)(?P<rest>\s(?:"[^"]*"|'[^']*'|[^<>"']){0,2000}?)?/?>""")
_ATTRIBUTE = re.compile(r"""([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?""")

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = {
    *HEADINGS,
    *("p", "div", "center", "section", "article", "main", "header", "footer", "nav", "aside", "blockquote", "hr"),
    *("details", "summary", "figure", "figcaption", "fieldset", "legend", "pre", "ul", "ol", "li", "dl", "dt", "dd"),
    *("table", "caption", "colgroup", "thead", "tbody", "tfoot", "tr", "th", "td", "html", "head", "body"),
    *("x-block", "x-break", "x-embed", "x-note"),
}
EMPTY = {"br", "hr", "img", "input", "wbr", "col", "link", "meta", "source"}
NEEDS_NO_END = {*EMPTY, "p", "div", "li", "dt", "dd", "tr", "th", "td", "thead", "tbody"} - {"link", "source", "col"}


@dataclass(eq=False, repr=False, slots=True)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: "list[Element | str]" = field(default_factory=list)
    anchor: str = ""
    """The name by which links lead to it, which no other element of its book has."""

    @property
    def classes(self) -> set[str]:
        return set(self.attributes.get("class", "").lower().split())

    @property
    def level(self) -> int:
        """That of a heading, or 0."""
        return int(self.tag[1]) if self.tag in HEADINGS else 0

    @property
    def words(self) -> str:
        return "".join(it if isinstance(it, str) else " " if it.tag == "br" else it.words for it in self.children)

    def descendants(self) -> "Iterator[Element]":
        """All within it, in the order in which they were written."""
        waiting = [self]
        while waiting:
            element = waiting.pop()
            waiting += [it for it in reversed(element.children) if not isinstance(it, str)]
            if element is not self:
                yield element


def number_in(attribute: str | None, otherwise: int) -> int:
    is_a_number = attribute and attribute.isascii() and attribute.isdigit() and len(attribute) < 10
    return int(attribute or 0) if is_a_number else otherwise


def element_of(tag: re.Match[str]) -> Element:
    """The element that a match of `TAG` opens. What its style sets counts as an attribute."""
    typed = {name.lower(): unescape("".join(values)) for name, *values in _ATTRIBUTE.findall(tag["rest"] or "")}
    style = attributes_in(typed["style"]) if "style" in typed else {}
    return Element(tag["name"].lower(), typed | {key: it for key, it in style.items() if key != "class"})
