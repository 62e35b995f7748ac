"""A PDF's fields, sorted into the sheets that they belong to."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from sys import intern
from typing import Any, NamedTuple

from pypdf.errors import LimitReachedError
from pypdf.generic import StreamObject

from ...core import blocks, limits
from ...core.cleaning import clean
from ...core.document import Picture
from ...core.game import AnyGame
from ...core.shape import todays_path
from ...core.sheet import PORTRAIT_IMAGE, STATE_FIELD, field_name, field_path
from ...core.words import KeyPath, label
from .annotations import Annotation, annotations_by_page
from .content import is_painted_on
from .pdf import Reader, resolved
from .state import Hidden, split_hidden

_NOT_MARKS = ("/Widget", "/Link", "/Popup", "None")
"""Any other annotation is from a viewer's tools: text, a comment, a drawing, a highlight or an attached file."""
_MUPDF_NUMBER = re.compile(r" \[\d+\]\Z")
_ON_EVERY_FRONT = {"name", "player", "table"}


class FieldText(NamedTuple):
    text: str
    page: int


@dataclass
class SavedSheet:
    """What was found of one character. `state` is the hidden field, and `marks` were made on top of the pages."""

    fields: dict[str, FieldText] = field(default_factory=dict)
    unnamed: dict[str, FieldText] = field(default_factory=dict)
    """Radio groups whose names were lost, by the label that starts their tooltips. Poppler's tools drop the names."""
    pages: list[int] = field(default_factory=list)
    front: int | None = None
    state: Hidden | None = None
    picture: Picture | None = None
    marks: list[FieldText] = field(default_factory=list)

    @property
    def is_blank(self) -> bool:
        return not any(clean(typed.text) for typed in (*self.fields.values(), *self.unnamed.values()))


def find_sheets(reader: Reader) -> list[SavedSheet]:
    """Fields by their parent. Sheets that another program joined have none, so each front page starts one."""
    pictures: dict[bytes, Picture | None] = {}
    houses: dict[str, str] = {}
    sheets: list[SavedSheet] = []
    latest: dict[str, SavedSheet] = {}
    for number, (page, found) in enumerate(annotations_by_page(reader), start=1):
        marks = [FieldText(mark.text, number) for mark in found if mark.kind not in _NOT_MARKS]
        groups = _by_parent(found)
        if groups and is_painted_on(_streams(page, reader)):
            marks.append(FieldText("", number))
        unnamed = _unnamed(found)
        for parent, texts in groups.items():
            is_front = _is_front(texts)
            if parent not in latest or (is_front and latest[parent].front):
                latest[parent] = SavedSheet()
                sheets.append(latest[parent])
            sheet = latest[parent]
            if is_front:
                # Nothing is continued on a front page, so no ending there is ours.
                texts = {_without_qpdf_number(name): text for name, text in texts.items()}
                sheet.front = number
                if STATE_FIELD in texts:
                    sheet.state = split_hidden(texts.pop(STATE_FIELD), houses)
                if jpeg := _portrait(page):
                    if jpeg not in pictures:
                        reader.spend(len(jpeg))
                        pictures[jpeg] = _picture(jpeg)
                    sheet.picture = pictures[jpeg]
            sheet.pages.append(number)
            sheet.fields.update((intern(name), FieldText(text, number)) for name, text in texts.items())
            sheet.unnamed.update((label, FieldText(text, number)) for label, text in unnamed.items())
            sheet.marks += marks
            marks, unnamed = [], {}
        if len(sheets) > limits.CHARACTERS:
            raise LimitReachedError
    return sheets


def _is_front(names: Collection[str]) -> bool:
    """A further page may continue the same three texts. In large print, the notes are not on the front."""
    bare = set(map(_without_qpdf_number, names))
    return STATE_FIELD in bare or bare >= {*_ON_EVERY_FRONT, "notes"} or set(names) >= _ON_EVERY_FRONT


def _by_parent(annotations: list[Annotation]) -> dict[str, dict[str, str]]:
    groups: dict[str, dict[str, list[Annotation]]] = {}
    for widget in annotations:
        if widget.kind == "/Widget" and not widget.tip:
            parent, _, name = widget.name.rpartition(".")
            groups.setdefault(_without_qpdf_number(_MUPDF_NUMBER.sub("", parent)), {}).setdefault(name, []).append(
                widget
            )
    if len(groups) == 2 and "" in groups and not _is_front(groups[""]):
        _give_parentless_fields(groups)
    return {
        parent: _without_mupdf_numbers({name: _value(widgets) for name, widgets in fields.items()})
        for parent, fields in groups.items()
        if fields
    }


def _give_parentless_fields(groups: dict[str, dict[str, list[Annotation]]]) -> None:
    """Give the fields that have no parent to the one sheet on their page. A text never replaces one of the sheet's."""
    loose, fields = groups[""], groups[max(groups)]
    for name in list(loose):
        if name not in fields or all(widget.is_button for widget in fields[name] + loose[name]):
            fields.setdefault(name, []).extend(loose.pop(name))


def _unnamed(annotations: list[Annotation]) -> dict[str, str]:
    groups: dict[str, list[Annotation]] = {}
    for button in annotations:
        if button.tip:
            groups.setdefault(button.tip.partition(": ")[0], []).append(button)
    return {label: _value(buttons) for label, buttons in groups.items()}


def _value(widgets: list[Annotation]) -> str:
    """What the widgets of one name hold. Buttons that are equally chosen are all given, for the check to refuse."""
    filled = [widget for widget in widgets if widget.text]
    if not filled or not filled[-1].is_button:
        return filled[-1].text if filled else ""
    # Preview makes the chosen button a field of its own, and may leave the earlier choice on in the group.
    chosen = [button for button in filled if button.is_field] or filled
    return " and ".join(dict.fromkeys(button.text for button in chosen))


def _without_mupdf_numbers(texts: dict[str, str]) -> dict[str, str]:
    """Fields without the " [12]" that MuPDF adds to a name that is taken. A copy beside its original keeps it."""
    return {name if (bare := _MUPDF_NUMBER.sub("", name)) in texts else bare: text for name, text in texts.items()}


def _without_qpdf_number(name: str) -> str:
    """A name without the "+1" that qpdf adds, as it joins pages, to one that is taken."""
    return name.partition("+")[0]


def _streams(page: Any, reader: Reader) -> Iterator[bytes]:
    content = resolved(page.get("/Contents"))
    for stream in map(resolved, content if isinstance(content, list) else [content]):
        data = stream.get_data() if isinstance(stream, StreamObject) else b""
        reader.spend(len(data))
        yield data


def _portrait(page: Any) -> bytes | None:
    with suppress(KeyError, TypeError, AttributeError):
        images = page["/Resources"]["/XObject"]
        # A viewer that rewrites a mono page drops the colour picture, which is not drawn, and keeps the grey one.
        name = min((name for name in images if name.startswith(PORTRAIT_IMAGE)), default=PORTRAIT_IMAGE)
        jpeg: bytes = images[name].get_data()
        if len(jpeg) > limits.PICTURE_BYTES:
            raise LimitReachedError
        return jpeg
    return None


def _picture(jpeg: bytes) -> Picture | None:
    from ..pictures import read_picture

    with suppress(ValueError):
        return read_picture(jpeg)
    return None


_ROW = re.compile(r"(?<= )[1-9][0-9]{0,3}\b")


@lru_cache(maxsize=4096)
def path_of(name: str) -> tuple[KeyPath, int]:
    """A field's path and part. A second "+" is from a program that joined sheets."""
    return field_path("+".join(name[: limits.NAME_LENGTH].split("+")[:2]))


def own_fields(sheet: SavedSheet, game: AnyGame) -> tuple[dict[str, FieldText], list[tuple[str, FieldText]]]:
    """The fields that a game's sheet has, under their present names, and each other one that holds something."""
    ours = {name: typed for name, typed in sheet.fields.items() if _is_known(path_of(name)[0], game)}
    added = []
    for other in [name for name in sheet.fields if name not in ours]:
        (path, part), typed = path_of(other), sheet.fields[other]
        path = todays_path(game.character_type, path)
        if _is_known(path, game) and field_name(path, part) not in ours:
            ours[field_name(path, part)] = typed
        elif typed.text:
            added.append((other, typed))
    for title, typed in sheet.unnamed.items():
        if not (name := _name_of(title[: limits.NAME_LENGTH], game)):
            if typed.text:
                added.append((title, typed))
        elif name not in ours or not ours[name].text:
            ours[name] = typed
    return ours, added


@lru_cache(maxsize=4096)
def _name_of(title: str, game: AnyGame) -> str | None:
    """The name of the field that has this label, on whichever row. It need not be a radio group on today's sheet."""
    for shape in sorted(_field_paths(game), key=field_name):
        rows = (int(number) - 1 for number in _ROW.findall(title))
        path = tuple(next(rows, 0) if isinstance(step, int) else step for step in shape)
        if label(path) == title:
            return field_name(path)
    return None


@lru_cache(maxsize=16)
def _field_paths(game: AnyGame) -> set[KeyPath]:
    design = game.sheet()
    parts = [design.front, *(listing.row(listing.on_front) for listing in design.listings)]
    return {_on_first_row(it.path) for part in parts for it in blocks.fields_in(part)}


def _is_known(path: KeyPath, game: AnyGame) -> bool:
    """An author may have turned a number into a row of boxes since the sheet was drawn, or the other way."""
    known, path = _field_paths(game), _on_first_row(path)
    return path in known or bool(game.folder and ((*path, 0) in known or (path[-1] == 0 and path[:-1] in known)))


@lru_cache(maxsize=4096)
def _on_first_row(path: KeyPath) -> KeyPath:
    """A path as it would be on the first row."""
    return tuple(0 if isinstance(step, int) else step for step in path)
