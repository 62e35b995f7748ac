"""words.yaml: the words that pages print, apart from those in templates. A user's file replaces some of ours."""

from collections.abc import Iterator
from pathlib import Path

from ..core.document import Node
from ..core.problems import Problem, SheetsmithError
from ..core.wording import VALUE, Texts
from ..core.words import closest, listed, quote
from ..system.bundled import bundled
from ..system.cache import cached, stamp
from .character_file.reader import read_nodes

WORDS_FILE = "words.yaml"
RETIRED = {
    "play.new game sure",
    "play.new game unsaved",
    "first.one-sided in studio",
    "first.print less in studio",
    "first.large print in studio",
    "first.whole kit",
    "first.templates",
    "first.edit roster",
    "first.phone saves",
    "kit.fair+",
    "kit.fair+ means",
}
"""Keys that no page prints any more. A user's copy of an older file still has them, and is not at fault."""
_LONGEST = 2000


def bundled_words(folder: Path) -> Texts:
    """The words of the game whose templates are in a folder, over those that all games share."""
    files = [it for it in (bundled("templates") / "common" / WORDS_FILE, folder / WORDS_FILE) if it.is_file()]

    def read() -> Texts:
        entries = (entry for file in files for entry in _entries(file, []))
        return {key: _text(node) for key, node in entries}

    return cached(f"words-{folder.parent.name}-{folder.name}", stamp(files), read)


def own_words(file: Path, ours: Texts, problems: list[Problem]) -> Texts:
    """A user's words, in place of some of `ours`. Each mistake joins `problems`."""
    texts = {}
    for key, node in _entries(file, problems):
        if key in RETIRED and key not in ours:
            continue
        if key not in ours:
            near = closest(key, ours)
            advice = f"Did you mean {quote(near)}?" if near else "Remove it."
            message = f"No page has words called {quote(key)}. {advice}"
            problems.append(Problem(node.key_place or node.place, message, "warning"))
        elif mistake := _mistake(node, ours[key], key):
            problems.append(Problem(node.place, mistake))
        else:
            texts[key] = _text(node)
    return texts


def _entries(file: Path, problems: list[Problem]) -> Iterator[tuple[str, Node]]:
    for node in read_nodes(file, problems):
        if not isinstance(node.value, dict):
            raise SheetsmithError([Problem(node.place, 'Write each text after its key, as in notes: "Notes".')])
        yield from node.value.items()


def _text(node: Node) -> str | tuple[str, ...]:
    return node.value if isinstance(node.value, str) else tuple(str(it.value) for it in _forms(node))


def _forms(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [node]


def _mistake(node: Node, ours: str | tuple[str, ...], key: str) -> str:
    forms = [it.value for it in _forms(node)]
    if not (forms and all(isinstance(it, str) for it in forms)):
        return "This is not one text. Put it in double quotes, as it has braces or a colon."
    known = dict.fromkeys(VALUE.findall(" ".join([ours] if isinstance(ours, str) else ours)))
    if key == "numbers" and not isinstance(node.value, list):
        return "This takes the numbers from zero up, in brackets, as in [zero, one, two]."
    if isinstance(node.value, list) and key != "numbers" and "count" not in known:
        return "This takes one text, as it counts nothing. Remove the brackets, and put it in double quotes."
    for text in map(str, forms):
        if len(text) > _LONGEST:
            return f"This is {len(text):,} letters long, and the limit is {_LONGEST:,}. Shorten it."
        for name in VALUE.findall(text):
            if name not in known:
                advice = f"Use {listed([f'{{{it}}}' for it in known], 'or')}." if known else "Remove the braces."
                return f"This text has no value called {{{name}}}. {advice}"
    return ""
