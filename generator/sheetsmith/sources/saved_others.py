"""Telling what a PDF is, when it is not a sheet that can be read."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pypdf import PdfReader

from ..core.game import AnyGame
from ..core.problems import NoCharactersError, SheetsmithError, refusal
from .saved_pdf import text_of

_MAKER = "Sheetsmith"
_LONGEST_PAGE = 1_000_000


def not_a_sheet(reader: PdfReader, path: Path, games: Mapping[str, AnyGame], has_fields: bool) -> SheetsmithError:
    """The error for a PDF without our fields. One that was a player's sheet is never just skipped in a folder."""
    metadata: Mapping[str, object] = reader.metadata or dict[str, object]()
    info = {key: text_of(metadata.get(f"/{key}")) for key in ("Creator", "Producer", "Keywords")}
    ours = info["Creator"] == _MAKER
    if ours and "flattened" in info["Keywords"]:
        message = "This is a flattened copy for printing, which has no fields. Give the fillable sheet or its source."
        return refusal(path, message, NoCharactersError)
    if ours and "character sheet" not in info["Keywords"]:
        return refusal(path, "This is a booklet, a handout or other print, not a character sheet.", NoCharactersError)
    if ours and info["Producer"] == _MAKER:
        message = "This sheet was flattened by another program, which turns its fields into plain print."
        return refusal(path, f"{message} Ask the player for a copy that can still be typed in.")
    if ours or _reads_like_a_sheet(reader, games):
        return refusal(
            path,
            "This sheet was printed to PDF, which destroys its fields. Ask the player to open the fillable sheet and "
            "use Save, or Download with changes, instead of Print.",
        )
    if has_fields:
        message = "This form is not a Sheetsmith sheet, so it cannot be read. To fill it in, see `sheetsmith fields`."
    else:
        message = (
            "This PDF is not a Sheetsmith sheet. If it is a scan or a printout of one, it has lost its fields: "
            "give the fillable sheet, saved with its changes."
        )
    return refusal(path, message, NoCharactersError)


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
