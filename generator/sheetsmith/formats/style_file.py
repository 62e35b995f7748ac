"""style.yaml: a game's title, colour, pictures, fonts and terms, as someone's own game has them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..core import shape
from ..core.cleaning import clean
from ..core.document import Node
from ..core.kinds import Reading, Scalar, Text, Word
from ..core.plain_look import FRAMES
from ..core.problems import HintedError, Place, Problem, Severity
from ..core.shape import Record, key
from ..core.words import KeyPath, fold, listed, quote, way_out
from ..system.bundled import bundled
from .character_file.reader import read_nodes
from .plurals import language_tag

STYLE_FILE, TERMS_FILE = "style.yaml", "terms.yaml"
_KEYS_OF_A_GAME = ("rules", "fields", "stats", "checks", "rolls", "moves", "tables")
_LONGEST_TERM = 40
_STEM = 5
"""Words that agree in so many letters are taken for forms of one."""


class _Colour(Scalar):
    """Held as #rrggbb."""

    def parse(self, text: str) -> str:
        from PIL import ImageColor

        try:
            return (
                "#" + bytes(ImageColor.getrgb("#" + text if re.fullmatch("[0-9a-fA-F]{6}", text) else text)[:3]).hex()
            )
        except ValueError:
            message = f'is {quote(text)}, which is not a colour. Write it like "#6a2c91".'
            raise HintedError(message, hint="In YAML, keep the quotes.") from None

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}


class _Language(Scalar):
    """Held as a tag such as pt-BR."""

    def parse(self, text: str) -> str:
        return language_tag(text)

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}


@dataclass(frozen=True)
class Fonts:
    text: str = key(Text(), "For all text.", "")
    bold: str = key(Text(), "For bold text.", "")
    italic: str = key(Text(), "For slanted text.", "")
    title: str = key(Text(), "For titles and headings.", "")


@dataclass(frozen=True)
class StyleFile:
    """Its files are named as they were typed."""

    title: str = key(Text(60), "The game's name.", "")
    tagline: str = key(Text(90), "A few words after the name.", "", was=("subtitle",))
    author: str = key(Text(120), "Who made it.", "")
    language: str = key(_Language(), "That of its words, such as en.", "en")
    accent: str = key(_Colour(), "The colour of its headings and frames.", "")
    face: str = key(Word(("slab", "classical", "sans")), "Which of our fonts its titles are in.", "")
    frame: str = key(Word(tuple(FRAMES)), "The edge of its panels and covers.", "")
    logo: str = key(Text(), "A picture in place of the game's drawings.", "")
    cover: str = key(Text(), "A picture to fill the front of the booklet.", "")
    fonts: Fonts = key(Record(Fonts), "Font files.", Fonts())
    terms: Node | None = key(shape.AsTyped(), "What to print for each of the game's terms.", None)


class Style(NamedTuple):
    """`names` has the new name of each form of a renamed term, and `places` says where each value was typed."""

    file: StyleFile
    names: Mapping[str, str]
    places: Mapping[KeyPath, Place]


def in_vain(place: Place, message: str, game_id: str, severity: Severity = "warning") -> Problem:
    """The problem of someone who wants more than a style of a game can do."""
    like_hint = f" --like {game_id}" if game_id and (bundled("data") / "new-game" / game_id).is_dir() else ""
    hint = (
        "To change what a character has or rolls, describe the game in a game.yaml: "
        f"`sheetsmith new-game FOLDER{like_hint}` starts one. See docs/adding-a-game.md."
    )
    return Problem(place, message, severity, hint=hint)


def declared_terms(templates: Path) -> dict[str, list[str]]:
    """Each term of a game, with its forms for one and for several, from the folder of its own templates."""
    if not (file := templates / TERMS_FILE).is_file():
        return {}
    terms = next((it.value["terms"].value for it in read_nodes(file, []) if isinstance(it.value, dict)), "")
    return {term: forms_of(node) for term, node in terms.items()} if isinstance(terms, dict) else {}


def read_style(path: Path, declared: Mapping[str, list[str]], problems: list[Problem], game_id: str = "") -> Style:
    """A style for a game that has these terms. Each mistake joins `problems`."""
    reading, file = Reading(problems), StyleFile()
    for node in read_nodes(path, problems)[:1]:
        file = shape.read(StyleFile, _without_rules(node, problems, game_id), reading) or file
        if isinstance(node.value, dict) and (accent := node.value.get("accent")) and accent.value == "":
            problems.append(
                Problem(
                    accent.key_place or node.place,
                    'Accent is empty, as # begins a comment. Put it in quotes: "#6a2c91".',
                )
            )
    return Style(file, dict(_renamed(file.terms, declared, problems, game_id)) if file.terms else {}, reading.places)


def _without_rules(node: Node, problems: list[Problem], game_id: str) -> Node:
    if not isinstance(node.value, dict):
        return node
    for name in (name for name in node.value if fold(name) in _KEYS_OF_A_GAME):
        message = f"{quote(name)} has no effect in a style, which changes only looks and words."
        problems.append(in_vain(node.value[name].key_place or node.place, message, game_id, "error"))
    return node._replace(value={name: it for name, it in node.value.items() if fold(name) not in _KEYS_OF_A_GAME})


def term_spellings(declared: Mapping[str, list[str]]) -> dict[str, str]:
    """The term that each key stands for, by the folded key."""
    spellings = {fold(form): term for term, forms in declared.items() for form in reversed(forms)}
    return spellings | {fold(term): term for term in declared}


def forms_of(node: Node) -> list[str]:
    """The names that are given for one term."""
    forms = node.value if isinstance(node.value, list) else [node]
    return [" ".join(clean(it.value).split()) if isinstance(it.value, str) else "" for it in forms]


def _renamed(
    node: Node, declared: Mapping[str, list[str]], problems: list[Problem], game_id: str
) -> Iterator[tuple[str, str]]:
    if not isinstance(node.value, dict):
        if not shape.is_empty(node):
            problems.append(Problem(node.place, "Terms takes a line for each, such as  Spell: [Charm, Charms]."))
        return
    spellings = term_spellings(declared)
    changed: dict[str, tuple[Node, list[str], list[str]]] = {}
    for typed, child in node.value.items():
        # A game that declares no terms has any word renamed.
        term, new = spellings.get(fold(typed)) if declared else typed, forms_of(child)
        if term is None:
            message = f"{quote(typed)} is not one of this game's terms. {way_out(typed, declared)}"
            problems.append(Problem(child.key_place or child.place, message))
        elif shape.is_empty(child):
            message = f"{term} has no new name, so this changes nothing. A style cannot drop a term."
            problems.append(in_vain(child.key_place or child.place, message, game_id))
        else:
            old = declared.get(term) or [term, f"{term}s"][: len(new)]
            if mistake := _mistake(term, old, new):
                problems.append(Problem(child.place, str(mistake), hint=mistake.hint))
            elif old != new[-len(old) :]:
                changed[term] = child, old, new
    gone = {form for _, old, new in changed.values() for form in old if form not in new}
    printed = {**declared, **{term: new for term, (_, _, new) in changed.items()}}
    for term, (child, old, new) in changed.items():
        if clash := next((form for form in new if form in gone), None):
            problems.append(
                Problem(
                    child.place,
                    f"{quote(clash)} is itself renamed, so it cannot stand for {term}. Choose another word.",
                )
            )
        kin = [quote(it) for it in declared if it not in changed and term[1:] and _is_kin(term, it)]
        if kin:
            message = (
                f"{term} is renamed, but pages also print {listed(kin)}. Rename {'those' if kin[1:] else 'that'} too."
            )
            problems.append(Problem(child.key_place or child.place, message, "note"))
        if len(new) > len(old):
            message = f"{term} is printed alike for one and for several, so {quote(new[-1])} stands for both."
            problems.append(Problem(child.place, message, "note"))
        for other, form in _namesakes(term, printed)[:1]:
            message = f"{quote(form)} is already the name of {other}, so it cannot stand for {term} too."
            problems.append(Problem(child.place, f"{message} Choose another word."))
        yield from zip(old, new[-len(old) :], strict=True)


def _namesakes(term: str, printed: Mapping[str, list[str]]) -> list[tuple[str, str]]:
    """The other terms that are printed under one of this term's names, each with that name."""
    own = {_bare(form): form for form in printed[term]}
    others = (other for other in printed if not _is_one_word(term, other))
    return [(other, own[_bare(form)]) for other in others for form in printed[other] if _bare(form) in own]


def _bare(name: str) -> str:
    return fold(re.sub(r"(?i)^an? ", "", name))


def _is_one_word(term: str, other: str) -> bool:
    """Whether two terms are forms of one, as Charms and Charmed are, or Game Master and GM. Those may print alike."""
    words, others = (re.findall(r"\w+", it.casefold()) for it in (term, other))
    initials = ["".join(word[0] for word in it) for it in (words, others)]
    pairs = (sorted((one, two), key=len) for one in words for two in others)
    has_a_stem = any(len(short) > 2 and long.startswith(short[:_STEM]) for short, long in pairs)
    return term == other or has_a_stem or words == initials[1:] or others == initials[:1]


def _is_kin(term: str, other: str) -> bool:
    """Whether another term holds this one, or is its initials."""
    return fold(term) in fold(other) or (" " in term and other == "".join(word[0] for word in term.split()))


def _mistake(term: str, old: list[str], new: list[str]) -> HintedError | None:
    if not all(new) or len(new) > 2:
        return HintedError(f"{term} takes a name and perhaps its plural, such as [Charm, Charms].")
    if len(new) < len(old):
        one = new[0].partition(",")[0]
        hint = f"In YAML, write both in brackets, such as [{one}, {one}s]."
        return HintedError(f"{term} needs a name for several too.", hint=hint)
    if any(len(form) > _LONGEST_TERM or re.search(r"[][{}*_`|<>\\#&~]", form) for form in new):
        signs = "* _ # & | ~ \\, a backtick or any bracket but ( )"
        return HintedError(f"A term has up to {_LONGEST_TERM} letters, and none of {signs}. Change it.")
    return None
