"""The character file that a phone page saves. Under one more key, it carries what a saved sheet keeps hidden."""

import zlib
from base64 import b64decode
from dataclasses import replace
from typing import Any

from ..core.document import Document, Node, Saves, SheetPast, to_plain
from ..core.entry import Entry
from ..core.origin import origin_of, read_origin
from ..core.problems import Problem
from ..core.shape import is_empty
from ..system.reading import Input, read_bytes

KEY = "sheetsmith_page"


def character_data(entry: Entry) -> dict[str, Any]:
    """A character as its page has it. The picture travels in the file, so its path is left out."""
    return {key: value for key, value in entry.game.dump(entry.character).items() if key != "portrait"}


def carried(entry: Entry) -> dict[str, Any]:
    """What goes under the key. The page adds its `picture`, and to `saves` the CRC-32 of each file that it saves."""
    past, house = entry.past or SheetPast(), entry.game.house
    data: dict[str, Any] = {"saves": list(past.saves.chain) if past.edited else [], "origin": origin_of(entry)}
    return data | ({"house": house.data} if house else {})


def is_from_a_page(node: Node) -> bool:
    return isinstance(node.value, dict) and KEY in node.value


def without_key(node: Node) -> Node:
    """The character alone."""
    return node._replace(value={k: v for k, v in _mapping(node).items() if k != KEY}) if is_from_a_page(node) else node


def unpacked(document: Document, file: Input) -> Document:
    """A document with its picture, house rules and past taken out from under the key."""
    values = _mapping(document.node)
    hidden, problems, picture = _mapping(values[KEY]), list(document.problems), None
    # A portrait that someone has named in the file since then is the one that they want.
    if (packed := hidden.get("picture")) and ("portrait" not in values or is_empty(values["portrait"])):
        from .pictures import read_picture

        try:
            picture = read_picture(b64decode(str(packed.value)))
        except ValueError:
            message = "The picture in this file is damaged. Add it again, as `portrait`."
            problems.append(Problem(packed.place, message, "warning"))
    earlier = to_plain(hidden["saves"]) if "saves" in hidden else []
    saves = (*map(str, earlier if isinstance(earlier, list) else ()), f"{zlib.crc32(read_bytes(file)):08x}")
    handed_out = to_plain(hidden["handed_out"]) if _mapping(hidden.get("handed_out")) else None
    origin = read_origin(to_plain(hidden["origin"])) if "origin" in hidden else None
    house = hidden["house"] if _mapping(hidden.get("house")) else None
    return replace(
        document,
        node=without_key(document.node),
        picture=picture,
        house=house,
        problems=tuple(problems),
        past=SheetPast(True, origin, saves=Saves(saves), handed_out=handed_out),
    )


def _mapping(node: Node | None) -> dict[str, Node]:
    return dict(node.value) if node and isinstance(node.value, dict) else {}
