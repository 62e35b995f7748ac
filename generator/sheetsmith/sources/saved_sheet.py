"""Our own sheets, as a player saved them, back into documents. What is in a visible field always wins."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pypdf import PdfReader

from ..core import limits
from ..core.document import Document, Node, Picture, to_node
from ..core.game import AnyGame
from ..core.header import pop_game
from ..core.paper import PAPERS, PrintOptions
from ..core.problems import NoCharactersError, Place, Problem, SheetsmithError, refusal
from ..core.shape import is_empty, keys_of
from ..core.sheet import PORTRAIT_IMAGE, STATE_FIELD, field_name, field_path
from ..core.words import KeyPath, label
from .saved_pdf import inherited, names, open_pdf, resolved, text_of, widgets


@dataclass
class _Saved:
    """What was found of one character: each field's text and page, by name."""

    fields: dict[str, tuple[str, int]] = field(default_factory=dict)
    jpeg: bytes | None = None


def read_saved_sheets(path: Path, games: Mapping[str, AnyGame], problems: list[Problem]) -> Iterator[Document]:
    """A document for each sheet in a PDF. Sheets that are still blank are passed over."""
    with open_pdf(path) as reader:
        sheets = _gather(reader)
        if not any(STATE_FIELD in sheet.fields for sheet in sheets):
            raise _not_a_sheet(reader, path, games, any(sheet.fields for sheet in sheets))
    filled = [sheet for sheet in sheets if any(text for name, (text, _) in sheet.fields.items() if name != STATE_FIELD)]
    if not filled:
        raise refusal(path, "This sheet is blank. Fill it in, and save it with its changes.", NoCharactersError)
    for sheet in filled:
        try:
            yield _document(sheet, str(path), games)
        except SheetsmithError as error:
            problems += error.problems


def saved_printing(path: Path) -> PrintOptions:
    """The paper and ink that a saved sheet was made for."""
    with open_pdf(path) as reader:
        for page in reader.pages:
            for family in widgets(page):
                if names(family)[-1:] == [STATE_FIELD]:
                    state = _state(text_of(inherited(family, "/V")), Place(str(path)))
                    paper = str(state.get("paper"))
                    return PrintOptions(paper if paper in PAPERS else "letter", bool(state.get("mono")))
    return PrintOptions()


def _gather(reader: PdfReader) -> list[_Saved]:
    """Fields by their parent. Sheets that another program joined have none, so each hidden field starts one."""
    sheets: list[_Saved] = []
    latest: dict[tuple[str, ...], _Saved] = {}
    for number, page in enumerate(reader.pages, start=1):
        found: dict[tuple[str, ...], dict[str, tuple[str, int]]] = {}
        for family in widgets(page):
            *parents, name = ".".join(names(family)).split(".")
            fields = found.setdefault(tuple(parents), {})
            fields[name] = (_value(family) or fields.get(name, ("",))[0], number)
        for parent, fields in found.items():
            if parent not in latest or (STATE_FIELD in fields and STATE_FIELD in latest[parent].fields):
                latest[parent] = _Saved()
                sheets.append(latest[parent])
            latest[parent].fields.update(fields)
            if STATE_FIELD in fields:
                latest[parent].jpeg = _portrait(page)
        # pypdf would otherwise keep every object of a pack in memory.
        reader.resolved_objects.clear()
    return sheets


def _value(family: list[Any]) -> str:
    if inherited(family, "/FT") != "/Btn":
        text = text_of(inherited(family, "/V"))
        return text if text.strip() else ""
    # The state that shows is the one that the player saw.
    state = resolved(family[0].get("/AS")) or inherited(family, "/V") or "/Off"
    return "" if state in ("/Off", "Off") else str(state).lstrip("/")


def _portrait(page: Any) -> bytes | None:
    with suppress(KeyError, TypeError):
        jpeg: bytes = page["/Resources"]["/XObject"][PORTRAIT_IMAGE].get_data()
        return jpeg
    return None


def _state(text: str, place: Place) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        state = json.loads(text)
        if isinstance(state, dict):
            pop_game(to_node({"format": state.get("format")}, place), [])
            if isinstance(state.get("unseen"), dict) and isinstance(state.get("joins"), dict):
                return state
    raise refusal(place, "What this sheet keeps hidden has been damaged. Copy its values onto a fresh blank sheet.")


def _document(sheet: _Saved, file: str, games: Mapping[str, AnyGame]) -> Document:
    pages = sorted({page for _, page in sheet.fields.values()})
    if STATE_FIELD not in sheet.fields:
        message = "This page has fields but is not part of a whole sheet. Remove it, or put its first page back."
        raise refusal(Place(file, page=pages[0]), message)
    text, first_page = sheet.fields.pop(STATE_FIELD)
    place = Place(file, page=first_page)
    state = _state(text, place)
    problems = []
    if isinstance(state.get("pages"), int) and len(pages) < state["pages"]:
        message = f"This sheet had {state['pages']} pages and now has {len(pages)}, so some of it is missing."
        problems.append(Problem(place, f"{message} Ask for the file with all its pages."))
    values = {key: to_node(value, place) for key, value in state["unseen"].items()}
    values |= _visible(sheet.fields, state["joins"], file)
    game = games.get(str(state.get("game")))
    if game:
        values = game.from_sheet(values)
        for key in values.keys() - {"game", "format", *keys_of(game.character_type)}:
            if is_empty(values[key]):
                del values[key]
    values["game"] = to_node(state.get("game"), place)
    picture = _picture(sheet.jpeg)
    if not picture and values.pop("portrait", None):
        problems.append(
            Problem(place, "The portrait did not survive saving. Add it again in a character file.", "warning")
        )
    house = to_node(state["house"], place) if state.get("house") else None
    return Document(Node(values, place), picture, house, tuple(problems))


def _visible(fields: Mapping[str, tuple[str, int]], joins: Mapping[str, Any], file: str) -> dict[str, Node]:
    """Fields as a tree, with each continued text joined up again."""
    texts: dict[KeyPath, Node] = {}
    for (path, part), (text, page) in sorted(
        ((field_path(name), found) for name, found in fields.items()), key=lambda f: f[0][1]
    ):
        if path not in texts:
            texts[path] = Node(text, Place(file, page=page, field=label(path)))
        elif text:
            join = joins.get(field_name(path, part), "\n")
            texts[path] = Node(f"{texts[path].value}{join}{text}", texts[path].place)
    tree = _tree({path: node for path, node in texts.items() if isinstance(path[0], str)}, ())
    return tree.value if isinstance(tree.value, dict) else {}


def _tree(leaves: Mapping[KeyPath, Node], above: KeyPath) -> Node:
    first = next(iter(leaves.values()), Node("", Place()))
    if above in leaves or len(above) > limits.NESTING:
        return leaves.get(above, first)
    groups: dict[str | int, dict[KeyPath, Node]] = {}
    for path, node in leaves.items():
        groups.setdefault(path[len(above)], {})[path] = node
    children = {step: _tree(group, (*above, step)) for step, group in groups.items()}
    place = first.place._replace(field=label(above))
    rows = [step for step in children if isinstance(step, int)]
    if rows:
        return Node([children.get(index, Node("", place)) for index in range(max(rows) + 1)], place)
    return Node({str(step): child for step, child in children.items()}, place)


def _picture(jpeg: bytes | None) -> Picture | None:
    if jpeg:
        from .pictures import read_picture

        with suppress(ValueError):
            return read_picture(jpeg)
    return None


def _not_a_sheet(reader: PdfReader, path: Path, games: Mapping[str, AnyGame], has_fields: bool) -> SheetsmithError:
    """Which other kind of PDF this is."""
    info = {key: text_of(value) for key, value in (reader.metadata or {}).items()}
    ours, keywords = info.get("/Creator") == "Sheetsmith", info.get("/Keywords", "")
    if ours and "flattened" in keywords:
        message = "This is a flattened copy for printing, which has no fields. Give the fillable sheet or its source."
        return refusal(path, message, NoCharactersError)
    if ours and "character sheet" not in keywords:
        return refusal(path, "This is a booklet, a handout or other print, not a character sheet.", NoCharactersError)
    words = "".join(reader.pages[0].extract_text().split()) if reader.pages else ""
    credited = any("".join(game.credit.short.split())[:40] in words for game in games.values())
    if ours or (credited and "Player" in words):
        return refusal(
            path,
            "This sheet was printed to PDF or flattened, which destroys its fields. Ask the player to open the "
            "fillable sheet and use Save, or Download with changes, instead of Print.",
        )
    if has_fields:
        message = "This form is not a Sheetsmith sheet, so it cannot be read. To fill it in, see `sheetsmith fields`."
    else:
        message = (
            "This PDF is not a Sheetsmith sheet. If it is a scan or a printout of one, it has lost its fields: "
            "give the fillable sheet, saved with its changes."
        )
    return refusal(path, message, NoCharactersError)
