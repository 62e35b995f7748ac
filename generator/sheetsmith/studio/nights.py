"""Routes for a game night: its players, tables and printing."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

from flask import Blueprint, Response, abort, request

from ..core import limits
from ..core.character import KEPT_BY_SHEETSMITH
from ..core.game import AnyGame
from ..core.kinds import Text, Tick, Word
from ..core.problems import Problem, refusal
from ..formats.roster.column_map import IDENTITY, IGNORE
from ..formats.roster.grid import Grid
from ..formats.workbook.worksheet import letters
from ..pages.kit.setup import PARTS, PRINT_FILE, Job
from ..pages.kit.table import GameTable
from ..system.reading import FileData
from ..workflows.blank_roster import lists_named
from ..workflows.kit.seating import seat
from ..workflows.workspace import players, printing, uploads
from ..workflows.workspace.characters import Address, row_of
from ..workflows.workspace.editing import unnumbered
from ..workflows.workspace.night import Night
from ..workflows.workspace.players import Row
from .characters import given_uploads, own_words, summary
from .documents import offered
from .requests import Json, given, given_game, given_list, one_upload, progress, studio
from .wording import shown

routes = Blueprint("nights", __name__, url_prefix="/nights")

_PRINTING = ("title", "logo", "paper", "mono", "one_sided", "duplex", "parts")


def _file() -> str:
    return given("file", str)


def _row() -> Row:
    return Row(given("row", int), given_list("cells", str))


def _state(file: str, said: Sequence[Problem] = ()) -> Json:
    """All that the page shows of a night. Every change answers with it."""
    night = Night(studio().folder, file)
    grid, report, settings = night.grid(), night.report(), night.settings()
    seating: list[Problem] = []
    tables = seat(night.seated(report.entries), seating)
    numbers = {row_of(entry): number for number, entry in enumerate(report.entries)}
    own = list(own_words(report.entries))
    return {
        "file": file,
        "kit": night.kit.name,
        "settings": {name: getattr(settings, name) for name in (*_PRINTING, "seats", "theme")},
        "parts": PARTS,
        "header": grid.header,
        "rows": [grid.texts(row) for row in range(len(grid.rows))],
        "columns": _columns(grid, list(dict.fromkeys(it.game for it in report.entries)) or night.folder.games()),
        "characters": {row_of(it): {**summary(it), "number": numbers[row_of(it)]} for it in report.entries},
        "problems": [{**it, **_cell(it["at"])} for it in shown(report.problems, own)],
        "tables": list(map(_table, tables)),
        "seating": shown(it for it in seating if it not in report.problems),
        "said": shown(said, own),
    }


def _table(table: GameTable) -> Json:
    name = table.entries[0].character.table
    return {"title": table.title, "name": name, "game": table.game.id, "rows": list(map(row_of, table.entries))}


def _columns(grid: Grid, games: Sequence[AnyGame]) -> list[Json]:
    """A column may offer `choices`, or the texts in the columns `choicesIn` of the same row."""
    columns: list[Json] = [{"letter": letters(at)} for at in range(max(map(len, grid.rows), default=0))]
    for game in games if grid.rows else ():
        meanings = grid.columns(game, grid.header)
        named = {unnumbered(path): key for path, key in lists_named(game).items()}
        for at, column in meanings.items():
            if column.path[0] in (*KEPT_BY_SHEETSMITH, "format"):
                columns[at]["hidden"] = True
            elif column.path == ("game",):
                columns[at] |= {"isGame": True, "choices": [it.id for it in studio().folder.games()]}
            elif isinstance(column.kind, Word | Tick):
                columns[at]["choices"] = column.kind.choices if isinstance(column.kind, Word) else ("yes", "no")
            elif isinstance(column.kind, Text) and column.kind.longest > limits.NAME_LENGTH:
                columns[at]["isLong"] = True
            elif key := named.get(unnumbered(column.path)):
                columns[at]["choicesIn"] = [i for i, it in meanings.items() if unnumbered(it.path) == (key, "name")]
    return columns


def _cell(name: str | None) -> Json:
    found = re.fullmatch(r"([A-Z]*)(\d+)", name or "")
    return {"letter": found[1], "row": int(found[2]) - 1} if found else {}


@routes.post("/open")
def open_one() -> Json:
    return _state(_file())


@routes.post("/cell")
def type_cell() -> Json:
    players.type_cell(studio().folder, _file(), _row(), given("column", int), given("text", str))
    return _state(_file())


@routes.post("/paste")
def paste() -> Json:
    players.paste(studio().folder, _file(), _row(), given_list("columns", int), given("text", str), given_game())
    return _state(_file())


@routes.post("/add-row")
def add_row() -> Json:
    return _state(players.add_row(studio().folder, _file(), given_game()))


@routes.post("/remove-row")
def remove_row() -> Json:
    players.remove_row(studio().folder, _file(), _row())
    return _state(_file())


@routes.post("/add-characters")
def add_characters() -> Json:
    addresses = [Address(*pair) for pair in zip(given_list("files", str), given_list("numbers", int), strict=False)]
    return _state(players.add_characters(studio().folder, _file(), addresses))


@routes.post("/pregens")
def deal_pregens() -> Json:
    return _state(
        players.deal_pregens(studio().folder, _file(), given_game(), given("count", int), given("theme", str))
    )


@routes.post("/reroll")
def reroll() -> Json:
    players.reroll(studio().folder, _file(), _row())
    return _state(_file())


@routes.post("/large-print")
def set_large_print() -> Json:
    players.set_large_print(studio().folder, _file(), _row(), given("wanted", bool))
    return _state(_file())


@routes.post("/fill")
def fill_in() -> Json:
    return _state(_file(), players.fill_in(studio().folder, _file()))


@routes.post("/move")
def move() -> Json:
    players.move(studio().folder, _file(), _row(), given("table", str))
    return _state(_file())


@routes.post("/deal-tables")
def deal_tables() -> Json:
    players.deal_tables(studio().folder, _file(), given("seats", int))
    return _state(_file())


@routes.post("/delete")
def delete() -> Json:
    players.delete_night(studio().folder, _file())
    return {}


def _spreadsheet() -> FileData:
    if not (files := given_uploads()):
        raise refusal("", "No file came. Choose one.")
    return files[0]


@routes.post("/match")
def match_columns() -> Json:
    game = given_game() if given("game", str) else None
    if not (matching := uploads.match_columns(studio().folder, _file(), _spreadsheet(), game, given("headless", bool))):
        return {}
    columns = [column._asdict() for column in matching.columns]
    return {**matching._asdict(), "game": matching.game.id, "columns": columns, "unread": [IGNORE, IDENTITY]}


@routes.post("/bring-in-rows")
def bring_in_rows() -> Json:
    columns, latest, headless = given("map", dict) or None, given("latest", bool), given("headless", bool)
    return _state(*uploads.bring_in_rows(studio().folder, _file(), _spreadsheet(), columns, latest, headless))


@routes.post("/of-sheets")
def night_of_sheets() -> Json:
    return {"file": uploads.night_of(studio().folder, given_uploads())}


@routes.post("/bring-in-sheets")
def bring_in_sheets() -> Json:
    return _state(*uploads.bring_in_sheets(studio().folder, _file(), given_uploads()))


@routes.post("/settings")
def set_printing() -> Json:
    settings: dict[str, Any] = {name: it for name, it in given("settings", dict).items() if name in _PRINTING}
    printing.set_printing(studio().folder, _file(), settings, one_upload())
    return _state(_file())


@routes.get("/logo")
def logo() -> Response:
    picture = printing.logo_of(Night(studio().folder, request.args.get("file", "")))
    return Response(picture.jpeg, mimetype="image/jpeg") if picture else abort(404)


@routes.post("/preview")
def preview() -> Json:
    night = Night(studio().folder, _file())
    with progress() as on_progress:
        files, printed, problems = printing.preview_kit(night, on_progress)
    changes = printed.changes
    return {
        "document": _offered(night, PRINT_FILE, files[PRINT_FILE]),
        "jobs": list(map(_job, printed.jobs)),
        "changes": changes and {**_job(changes), "document": _offered(night, changes.file, files[changes.file])},
        "digests": printed.digests,
        "problems": shown(problems),
    }


def _job(job: Job) -> Json:
    return {**job._asdict(), "paper": job.copies * job.leaves}


def _offered(night: Night, file: str, pdf: bytes) -> Json:
    return offered(f"{night.path.stem} {PurePath(file).stem}", pdf)


@routes.post("/printed")
def mark_printed() -> Json:
    printing.mark_printed(Night(studio().folder, _file()), given_list("digests", str))
    return {}


@routes.post("/make")
def make() -> Json:
    """Write the kit, and offer its files by their names in it. The whole of it is under ""."""
    night = Night(studio().folder, _file())
    with progress() as on_progress:
        kit = printing.write_kit(night, on_progress)
    files = {"": offered(night.kit.name, printing.zipped(kit), ".zip")}
    files |= {job.file: _offered(night, job.file, (night.kit / job.file).read_bytes()) for job in kit.jobs}
    of_the_kit = (it for it in kit.problems if it.place.file != str(night.path) and it.severity != "note")
    return {**_state(_file(), list(of_the_kit)), "files": files}
