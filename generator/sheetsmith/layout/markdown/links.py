"""The texts of one book, and the places in them that links lead to."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

from ...core.book import Figure
from .html import Element
from .tree import Tree

_PAGE_SUFFIX = re.compile(r"(?:(?:^|/)(?:index|readme))?(?:\.(?:md\.j2|md|markdown|html?))?/?$", re.IGNORECASE)


class Image(NamedTuple):
    """A picture as a text asks for it. `width` and `height` are as they were typed, such as 200 or 30%."""

    address: str
    description: str = ""
    caption: str = ""
    width: str = ""
    height: str = ""
    is_anywhere: bool = False
    """Whether its name alone may find it in any folder below, as in Obsidian."""


FindPicture = Callable[[Image], Figure | None]
"""With no figure, the image is printed as its words."""


@dataclass(eq=False)
class Text:
    """One file, or one house's text. Links know it by its `names`, of which the first is its path in its folder."""

    tree: Tree
    find_picture: FindPicture = lambda image: None
    names: tuple[str, ...] = ("",)
    embedded: "dict[Element, Text]" = field(default_factory=dict)
    """The texts that stand in for its elements, such as Obsidian's ![[Note]]."""
    tells_addresses: bool = True
    """Whether a picture that is not found is printed with its address, as well as its description."""
    missing: list[str] = field(default_factory=list)
    """What it was found to embed that is not in the book."""
    uncited: list[str] = field(default_factory=list)
    """The labels of footnotes that nothing leads to, which a website does not show."""
    dead_links: list[str] = field(default_factory=list)
    """Those that were found to lead to nothing in the book."""

    def with_embedded(self) -> "Iterator[Text]":
        yield self
        for text in self.embedded.values():
            yield from text.with_embedded()


class Links:
    """Gives each heading, and each element with an id, an anchor that is formed as Markdown viewers form it."""

    def __init__(self) -> None:
        self._taken = Counter[str]()
        self._places: dict[Text, dict[str, str]] = {}
        self._anywhere: dict[str, str] = {}
        self._by_path: dict[str, Text] = {}
        self._by_end: dict[str, Text] = {}

    def add(self, text: Text) -> None:
        places = self._places[text] = {}
        for path in map(_page, text.names):
            self._by_path.setdefault(path, text)
            for end in _ends(path):
                self._by_end.setdefault(end, text)
        repeats = Counter[str]()
        for element in text.tree.root.descendants():
            if element in text.embedded:
                self.add(text.embedded[element])
            name = element.attributes.get("id") or (element.attributes.get("name") if element.tag == "a" else "")
            if not (name or element.level):
                continue
            element.anchor = self._anchor(element.words if element.level else name or "")
            if name:
                places[key(name)] = element.anchor
            if element.level:
                # The second heading of a name is #name-1. kramdown leaves out a heading's number.
                words = key(element.words)
                for each in (f"{words}{repeats[words] or ''}", words.lstrip("0123456789") or words, ""):
                    places.setdefault(each, element.anchor)
                repeats[words] += 1
        for name, anchor in places.items():
            self._anywhere.setdefault(name, anchor)

    def anchor_for(self, address: str, source: Text) -> str:
        """Where an address in a text leads, or "". One file's headings are at hand in the others, as in one book."""
        path, *places = map(unquote, address.split("#"))
        place, path = key(places[-1]) if places else "", path.partition("?")[0]
        if not path:
            return (self._places[source].get(place) or self._anywhere.get(place, "")) if place else ""
        beside = _page(posixpath.join(posixpath.dirname(source.names[0]), path))
        found = (self._by_end.get(end) for end in _ends(_page(path)))
        target = self._by_path.get(beside) or next(filter(None, found), None)
        return self._places[target].get(place, "") if target else ""

    def _anchor(self, words: str) -> str:
        anchor = re.sub(r"[^\w -]", "", words.strip().lower()).replace(" ", "-") or "chapter"
        while self._taken[unique := f"{anchor}-{self._taken[anchor]}" if self._taken[anchor] else anchor]:
            self._taken[anchor] += 1
        self._taken[unique] += 1
        return unique


def key(name: str) -> str:
    """What a heading and each program's anchor for it have in common."""
    return re.sub(r"[\W_]", "", name.casefold())


def _page(path: str) -> str:
    """A path as a website would have it: combat.md, combat.html and combat/index.md are one page."""
    steps = _PAGE_SUFFIX.sub("", posixpath.normpath(path), count=1).split("/")
    return "/".join(filter(None, map(key, steps)))


def _ends(path: str) -> list[str]:
    steps = path.split("/")
    return ["/".join(steps[at:]) for at in range(len(steps))]
