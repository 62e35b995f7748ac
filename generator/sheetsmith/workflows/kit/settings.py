"""A kit's choices. One declaration gives each its key in kit.yaml, its flag, its keyword and its control."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...core import limits, shape
from ...core.document import Node, to_node
from ...core.kinds import Encoding, Reading, Text, Tick, Whole, Word
from ...core.paper import LONGEST_TITLE, PAPERS
from ...core.problems import Place, Problem, SheetsmithError, has_errors, refusal
from ...core.shape import ListOf, key, keys_of
from ...core.words import KeyPath, fold, listed, quote, way_out
from ...formats.character_file.reader import read_nodes
from ...formats.character_file.yaml_writer import inline_yaml
from ...pages.book.folding import DUPLEXES
from ...pages.kit.setup import PARTS, USUAL_PARTS
from ...system.encoding import decode
from ...system.reading import FileData
from ..options import MOST_ADVANCE, OptionError

_HEAD = "# This kit's choices. Edit any, and run `sheetsmith kit` on this folder. Files are named from this folder.\n"
_GONE = "\0"


class FileName(Text):
    """A file or a folder that the kit follows."""


class GameName(Text):
    """A game's id."""


class Parts(ListOf):
    """Some of a kit's parts, in its own order. One item may name several, or be "all"."""

    def read(self, node: Node, path: KeyPath, reading: Reading) -> tuple[str, ...] | None:
        texts = [node.value] if isinstance(node.value, str) else super().read(node, path, reading) or ()
        names = " ".join(texts).replace(",", " ").lower().split()
        for name in (name for name in names if name not in (*PARTS, "all")):
            reading.reject(path, node.place, f"{quote(name)} is not a part of a kit. {way_out(name, PARTS)}")
        if any(texts) and not names:
            reading.reject(path, node.place, f"Give one or more of {listed(PARTS)}.")
        return tuple(part for part in PARTS if part in names or "all" in names) or None


_COUNT, _FILES = Whole(1, limits.CHARACTERS), ListOf(FileName())


@dataclass(frozen=True)
class Settings:
    title: str = key(Text(LONGEST_TITLE), "The event's name, to print on every page.", "")
    logo: str = key(FileName(), "The event's picture, to print beside its name.", "")
    paper: str = key(Word(tuple(PAPERS)), "The paper: letter or a4.", "letter")
    mono: bool = key(Tick(), "Print in black ink only, or in colour.", False)
    two_sided: bool = key(Tick(), "Print on both sides of the paper, as is usual, or on one.", True)
    duplex: str = key(Word(DUPLEXES), f"The edge on which booklets flip: {listed(DUPLEXES, 'or')}.", DUPLEXES[0])
    parts: tuple[str, ...] = key(Parts(Text()), f"What the kit holds: any of {', '.join(PARTS)}, or all.", USUAL_PARTS)
    seats: int | None = key(_COUNT, "Players at each table. Another number seats everyone afresh.", None)
    tables: int | None = key(_COUNT, "How many tables. Another number seats everyone afresh.", None)
    spare: int | None = key(Whole(0, limits.CHARACTERS), "Extra ready-made characters, for people who drop in.", None)
    games: tuple[str, ...] = key(_FILES, "The folders of your own games. The kit adds each that it plays.", ())
    rules: tuple[str, ...] = key(_FILES, "House rules: one file for each game.", ())
    templates: str = key(FileName(), "A folder of your own styles and templates.", "")
    font: tuple[str, ...] = key(_FILES, "Font files for letters that ours lack.", ())
    columns: str = key(FileName(), "The map through which a sign-up form's exports are read.", "")
    latest: bool = key(Tick(), "Of one person's rows in an export, only the last is read.", False)
    game: str = key(GameName(), "The game of files that do not say.", "")
    encoding: str = key(Encoding(), "The encoding of text files that are not Unicode, such as mac-roman.", "")
    fill: bool = key(Tick(), "Unfinished characters are completed from the pregen tables.", False)
    draft: bool = key(Tick(), "Unfinished characters are printed with blanks.", False)
    seed: str = key(Text(), "For pregens and adventures: a number or word that repeats them.", "")
    theme: tuple[str, ...] = key(ListOf(Text()), "For pregens and adventures: cryptids, fantasy, mystery or space.", ())
    words: tuple[str, ...] = key(_FILES, "For pregens: your own tables, one file for each game.", ())
    advance: int | None = key(Whole(0, MOST_ADVANCE), "For pregens: so many level-ups or XP.", None)
    adventure: int | None = key(_COUNT, "1 gives each table an adventure. 2, 3 and so on give different ones.", None)

    def but(self, given: Mapping[str, Any]) -> "Settings":
        """These with other values, each checked as kit.yaml's would be. An empty one gives the usual value again."""
        values = {}
        for name, value in given.items():
            if name not in KEYS:
                raise OptionError(f"{quote(name)} is not a choice of a kit. {way_out(name, KEYS)}")
            read = KEYS[name].kind.read(to_node(value, Place()), (name,), reading := Reading())
            if reading.problems:
                raise OptionError(reading.problems[0].message, name, reading.problems[0].hint)
            values[name] = KEYS[name].default if read is None else read
        if values.get("fill") and values.get("draft"):
            raise OptionError("", hint="Give --fill or --draft, not both.")
        chosen: dict[str, Any] = {"fill": False, "draft": False} if values.get("fill") or values.get("draft") else {}
        return replace(self, **(chosen | values))

    def files(self, name: str) -> tuple[str, ...]:
        """Those that one of `FILE_KEYS` names."""
        value = getattr(self, name)
        return value if isinstance(value, tuple) else tuple(filter(None, [value]))


KEYS = keys_of(Settings)
FILE_KEYS = [name for name, it in KEYS.items() if isinstance(getattr(it.kind, "item", it.kind), FileName)]


def _keys_in(data: bytes, path: Path, problems: list[Problem]) -> Node:
    nodes = read_nodes(FileData(str(path), data), problems) if data.strip() else []
    return nodes[0] if nodes else Node({}, Place(str(path)))


def read_settings(data: bytes, path: Path) -> Settings:
    """Raises every mistake together."""
    reading = Reading()
    settings = shape.read(Settings, _keys_in(data, path, reading.problems), reading)
    if settings is None or has_errors(reading.problems):
        raise SheetsmithError(reading.problems)
    if settings.fill and settings.draft:
        raise refusal(
            reading.places["draft",], "A kit either fills unfinished characters or drafts them. Say no to one."
        )
    return settings


def settings_bytes(settings: Settings, data: bytes | None, path: Path) -> bytes:
    """kit.yaml with some settings. Of one that there is already, as `data`, only the keys that differ are rewritten."""
    if data is not None and (old := read_settings(data, path)) == settings:
        return data
    lines = re.split("\r\n?|\n", decode(data, str(path), []).text if data else _HEAD)
    keys = _keys_in(data or b"", path, []).value
    starts = (
        {fold(name): (it.key_place or it.place).line or 1 for name, it in keys.items()}
        if isinstance(keys, dict)
        else {}
    )
    for name, value in vars(settings).items():
        line = f"{name}: {_shown(value)}".rstrip()
        if fold(name) not in starts:
            lines += [_comment(KEYS[name].about), line, ""]
        elif value != getattr(old, name):
            start = starts[fold(name)]
            end = min((it - 1 for it in starts.values() if it > start), default=len(lines))
            rest = (_GONE if it.strip() and not it.lstrip().startswith("#") else it for it in lines[start:end])
            lines[start - 1 : end] = [line, *rest]
    result = "\n".join(line for line in lines if line != _GONE).encode()
    # Keys that share a line, inside braces, cannot be rewritten one by one.
    is_spoiled = len(set(starts.values())) < len(starts) or b"\n{" in b"\n" + (data or b"")
    return settings_bytes(settings, None, path) if is_spoiled else result


def _comment(text: str) -> str:
    return textwrap.fill(text, 110, initial_indent="# ", subsequent_indent="# ")


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value in (None, "", ()) else inline_yaml(list(value) if isinstance(value, tuple) else value)
