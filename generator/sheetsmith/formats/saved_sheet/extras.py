"""What a saved PDF holds besides its characters, and would lose if it were drawn afresh."""

from collections.abc import Iterator, Mapping

from ...core.game import AnyGame
from ...core.problems import Place
from ...system.reading import Input
from .fields import find_sheets, own_fields
from .pdf import Reader, open_pdf, resolved


def first_extra(file: Input, games: Mapping[int | None, AnyGame]) -> tuple[Place, str] | None:
    """The place of something that would be lost, and what it is. `games` are the characters', by their first page."""
    with open_pdf(file) as reader:
        return next(((Place(str(file), page=page), what) for page, what in _extras(reader, games)), None)


def _extras(reader: Reader, games: Mapping[int | None, AnyGame]) -> Iterator[tuple[int | None, str]]:
    sheets = find_sheets(reader)
    for sheet in sheets:
        yield from ((mark.page, "what else is on this page") for mark in sheet.marks)
        if game := games.get(sheet.front):
            yield from ((it.page, "the field that was added to this page") for _, it in own_fields(sheet, game)[1])
    redrawn = {page for sheet in sheets if not sheet.is_blank for page in sheet.pages}
    for number, page in enumerate(reader.pages, start=1):
        if number not in redrawn and (page.get("/Contents") or resolved(page.get("/Annots"))):
            yield number, "this page"
    if next(iter(reader.attachment_list), None):
        yield None, "the file that is attached to this PDF"
