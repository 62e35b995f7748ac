"""Our own sheets, as a player saved them, back into documents. What is in a visible field always wins."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pypdf import PdfReader

from ...core import limits
from ...core.document import Document, Node, SheetPast, to_node
from ...core.game import AnyGame, game_of_keys
from ...core.origin import read_origin
from ...core.paper import LONGEST_TITLE, PAPERS, PrintOptions
from ...core.problems import NoCharactersError, Place, Problem, SheetsmithError, refusal
from ...core.shape import field_is_gone, keys_of
from ...core.sheet import ARTWORK, LOGO_IMAGE, field_name
from ...core.words import KeyPath, counted, label, quote
from ...system.checksum import is_unchanged
from ...system.reading import FileData, Input, read_bytes
from .fields import FieldText, SavedSheet, find_sheets, own_fields, path_of
from .pdf import open_pdf, text_of
from .saves import after, saves_of
from .state import State, read_state

_label = lru_cache(maxsize=4096)(label)
_MAKER = "Sheetsmith"
_LONGEST_PAGE = 1_000_000


def read_saved_sheets(file: Input, games: Mapping[str, AnyGame], problems: list[Problem]) -> Iterator[Document]:
    """A document for each sheet in a PDF. Sheets that are still blank are passed over."""
    pdf = read_bytes(file, limits.PDF_BYTES)
    with open_pdf(FileData(str(file), pdf)) as reader:
        sheets = find_sheets(reader)
        if not any(_is_ours(sheet, games) for sheet in sheets):
            raise _not_a_sheet(reader, file, games, bool(sheets))
        past = SheetPast(not is_unchanged(pdf), saves=saves_of(pdf, reader, len(sheets) == 1))
        logos: dict[bytes, FileData | None] = {}
        looks = [_look(reader, sheet.front or 1, logos) for sheet in sheets]
    if all(sheet.is_blank and not sheet.marks for sheet in sheets):
        raise refusal(file, "This sheet is blank. Fill it in, and save it with its changes.", NoCharactersError)
    houses: dict[str, Node] = {}
    for sheet, look in zip(sheets, looks, strict=True):
        try:
            if not sheet.is_blank:
                yield _document(sheet, str(file), games, past._replace(look=look), houses, pdf)
            elif sheet.marks:
                message = "This sheet was written on top of, and its fields are empty. Click each line, and type there."
                raise refusal(Place(str(file), page=sheet.marks[0].page), message)
        except SheetsmithError as error:
            problems += error.problems


def _look(reader: PdfReader, front: int, logos: dict[bytes, FileData | None]) -> PrintOptions:
    """What a sheet's first page itself shows of how it was printed. `logos` are those of the sheets before it."""
    width = float(reader.pages[front - 1].mediabox.width)
    return PrintOptions(min(PAPERS, key=lambda paper: abs(PAPERS[paper][0] - width)), logo=_logo(reader, front, logos))


def _logo(reader: PdfReader, page: int, logos: dict[bytes, FileData | None]) -> FileData | None:
    """The logo in a page's artwork, unless a viewer has dropped or damaged it."""
    with suppress(KeyError, TypeError, AttributeError, ValueError):
        found: Any = reader.pages[page - 1]
        for name in (ARTWORK, LOGO_IMAGE) if ARTWORK in found["/Resources"]["/XObject"] else (LOGO_IMAGE,):
            found = found["/Resources"]["/XObject"][name]
        if (data := found.get_data()) not in logos:
            from ..pictures import read_picture

            logos[data] = None
            logos[data] = FileData("logo.jpg", read_picture(data).jpeg)
        return logos[data]
    return None


def is_two_sided(file: Input) -> bool:
    """Whether a pack has empty pages, which start each character on a fresh leaf."""
    with open_pdf(file) as reader:
        return any(not page.get("/Contents") for page in reader.pages)


def _is_ours(sheet: SavedSheet, games: Mapping[str, AnyGame]) -> bool:
    """Whether there is a hidden field, or else fields that are named as only ours are."""
    rows = {path[0] for path, _ in map(path_of, sheet.fields) if len(path) > 2 and isinstance(path[1], int)}
    return sheet.state is not None or any(rows & keys_of(game.character_type).keys() for game in games.values())


def _document(
    sheet: SavedSheet, file: str, games: Mapping[str, AnyGame], past: SheetPast, houses: dict[str, Node], pdf: bytes
) -> Document:
    place = Place(file, page=sheet.front or sheet.pages[0])
    if not sheet.front or not _is_ours(sheet, games):
        message = "This page has fields but is not part of a whole sheet. Remove it, or put its first page back."
        raise refusal(place, message)
    problems = list(_marks(sheet, file))
    state = read_state(sheet.state, place, houses) or _guessed_state(sheet, place, games, problems)
    if len(sheet.pages) < state.pages:
        message = f"This sheet had {counted(state.pages, 'page')} and now has {len(sheet.pages)}, so some is missing."
        problems.append(Problem(place, f"{message} Ask for the file with all its pages."))
    values = {key: to_node(value, place) for key, value in state.unseen.items()}
    if game := games.get(state.game):
        ours, added = own_fields(sheet, game)
        values = game.from_sheet(values | _visible(ours, state.joins, file))
        problems += (
            Problem(Place(file, page=typed.page, field=name), _not_read(typed.text, game), "warning")
            for name, typed in added
        )
    values["game"] = Node(state.game, place)
    if not sheet.picture and "portrait" in values:
        del values["portrait"]
        message = "The portrait did not survive saving. Add it again in a character file."
        problems.append(Problem(place, message, "warning"))
    title, saves = (
        " ".join((state.title or "").split())[:LONGEST_TITLE],
        after(state.saves or [], state.drawing or "", past.saves, pdf),
    )
    look = past.look and replace(past.look, mono=state.mono, title=title or None, large_print=bool(state.large_print))
    past = SheetPast(
        past.edited, read_origin(state.origin), state.earned, saves, state.handed_out, look, state.style or ""
    )
    return Document(Node(values, place), sheet.picture, state.house, tuple(problems), past)


def _not_read(text: str, game: AnyGame) -> str:
    if game.folder:
        return field_is_gone(game.title, text)
    return "This field was added with a PDF editor, so it is not read. Move its text into Notes."


def _guessed_state(sheet: SavedSheet, place: Place, games: Mapping[str, AnyGame], problems: list[Problem]) -> State:
    """The state of a sheet that has lost its own, as it does when a viewer clears the form."""
    game = game_of_keys(dict.fromkeys(str(path_of(name)[0][0]) for name in sheet.fields), games.values())
    if not game:
        raise refusal(place, "This sheet no longer says which game it is for. Copy its values onto a blank sheet.")
    message = (
        "What this sheet kept hidden has been cleared or damaged, so any history and house rules are gone. "
        "Its fields were read."
    )
    problems.append(Problem(place, message, "warning", hint="Give house rules again with --rules."))
    return State(game.id, 1, "", False, {}, {}, None)


def _marks(sheet: SavedSheet, file: str) -> Iterator[Problem]:
    for text, page in dict.fromkeys(sheet.marks):
        what = quote(text) if text.strip() else "Writing, a drawing or a picture"
        advice = "Type it into a field, such as Notes." if text.strip() else "Keep this file to keep it."
        message = f"{what} was added on top of the page, so it is not read and will not be on a new sheet. {advice}"
        yield Problem(Place(file, page=page), message, "warning")


def _visible(fields: Mapping[str, FieldText], joins: Mapping[str, str], file: str) -> dict[str, Node]:
    """Fields as a tree, with each continued text joined up again."""
    parts: dict[KeyPath, tuple[int, list[str]]] = {}
    for name in sorted(fields, key=lambda name: path_of(name)[1]):
        (path, part), (text, page) = path_of(name), fields[name]
        if path not in parts:
            parts[path] = page, [text]
        elif text:
            parts[path][1].extend((joins.get(field_name(path, part), "\n"), text))
    texts = {
        path: Node("".join(texts), Place(file, page=page, field=_label(path))) for path, (page, texts) in parts.items()
    }
    return {str(key): node for key, node in _branches(texts, ()).items()}


def _branches(leaves: Mapping[KeyPath, Node], above: KeyPath) -> dict[str | int, Node]:
    groups: dict[str | int, dict[KeyPath, Node]] = {}
    for path, node in leaves.items():
        groups.setdefault(path[len(above)], {})[path] = node
    return {step: _tree(group, (*above, step)) for step, group in groups.items()}


def _tree(leaves: Mapping[KeyPath, Node], above: KeyPath) -> Node:
    if above in leaves:
        return leaves[above]
    children = _branches(leaves, above)
    first = next(iter(leaves.values())).place
    place = Place(first.file, page=first.page, field=_label(above))
    if rows := sorted(step for step in children if isinstance(step, int)):
        return Node([children[row] for row in rows], place)
    return Node({str(step): child for step, child in children.items()}, place)


def _not_a_sheet(reader: PdfReader, file: Input, games: Mapping[str, AnyGame], has_fields: bool) -> SheetsmithError:
    """The error for a PDF without our fields. One that was a player's sheet is never just skipped in a folder."""
    metadata: Mapping[str, object] = reader.metadata or dict[str, object]()
    info = {key: text_of(metadata.get(f"/{key}")) for key in ("Creator", "Producer", "Keywords")}
    ours = info["Creator"] == _MAKER
    if ours and "flattened" in info["Keywords"]:
        message = "This is a flattened copy for printing, which has no fields. Give the fillable sheet or its source."
        return refusal(file, message, NoCharactersError)
    if ours and "character sheet" not in info["Keywords"]:
        return refusal(file, "This is a booklet, a handout or other print, not a character sheet.", NoCharactersError)
    if ours and info["Producer"] == _MAKER:
        message = "This sheet was flattened by another program, which turns its fields into plain print."
        return refusal(file, f"{message} Ask the player for a copy that can still be typed in.")
    if ours or _reads_like_a_sheet(reader, games):
        return refusal(
            file,
            "This sheet was printed to PDF, which destroys its fields. Ask the player to open the fillable sheet and "
            "use Save, or Download with changes, instead of Print.",
        )
    if has_fields:
        message = "This form is not a Sheetsmith sheet, so it cannot be read."
        return refusal(file, message, NoCharactersError, hint="To fill it in, see `sheetsmith fields`.")
    message = (
        "This PDF is not a Sheetsmith sheet. If it is a scan or a printout of one, it has lost its fields: "
        "give the fillable sheet, saved with its changes."
    )
    return refusal(file, message, NoCharactersError)


def _reads_like_a_sheet(reader: PdfReader, games: Mapping[str, AnyGame]) -> bool:
    """Whether the first page has a sheet's credit and labels. A page that cannot be read is someone else's."""
    with suppress(Exception):
        page = reader.pages[0]
        content = page.get_contents()
        if content is not None and len(content.get_data()) <= _LONGEST_PAGE:
            words = "".join(page.extract_text().split())
            credited = any("".join(game.credit.short.split())[:40] in words for game in games.values())
            return credited and all(label in words for label in ("Name", "Player", "Table"))
    return False
