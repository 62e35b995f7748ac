"""Routes for a game night: its players, tables and printing."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from flask import Blueprint, Response, abort, request

from ..core import limits
from ..core.character import KEPT_BY_SHEETSMITH, Step
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.kinds import Text, Tick, Word
from ..core.problems import Problem, refusal
from ..formats.roster.column_map import UNPRINTED
from ..formats.roster.grid import Grid, row_of
from ..formats.workbook.worksheet import letters
from ..pages.kit.setup import BOOKLETS, CHANGES_FILE, PARTS, PRINT_FILE, ROSTER, Job
from ..pages.kit.table import GameTable
from ..system.reading import FileData
from ..workflows.blank_roster import lists_named
from ..workflows.kit.party import Party
from ..workflows.unfinished import is_broken
from ..workflows.workspace import players, printing, uploads
from ..workflows.workspace.addresses import Address, keys_in
from ..workflows.workspace.editing import unnumbered
from ..workflows.workspace.night import delete_night, open_night, put_aside, shown_night
from ..workflows.workspace.old_nights import as_a_night
from ..workflows.workspace.players import Row
from .characters import given_uploads, own_words, summary
from .documents import edition, offered, on_paper
from .forms import settings_form
from .requests import Json, given, given_game, given_list, one_upload, progress, studio
from .wording import shown

routes = Blueprint("nights", __name__, url_prefix="/nights")


def _file() -> str:
    """The night's folder, or "" to begin one."""
    name = given("file", str)
    return name and as_a_night(studio().folder, name)


def _row() -> Row:
    return Row(given("row", int), given_list("cells", str))


def _state(name: str, said: Sequence[Problem] = (), saved: Party | None = None) -> Json:
    """All that the page shows of a night. Every change answers with it."""
    kit, grid, report, tables, seating, waiting = shown_night(studio().folder, name, saved)
    own, played = list(own_words(report.entries)), list(dict.fromkeys(it.game for it in report.entries))
    keyed = zip(keys_in(f"{name}/{ROSTER}", report.entries), report.entries, strict=True)
    return {
        "file": name,
        "roster": f"{name}/{ROSTER}",
        "settings": vars(kit.settings),
        "parts": PARTS,
        "header": grid.header,
        "rows": [grid.texts(row) for row in range(len(grid.rows))],
        "columns": _columns(grid, played or studio().folder.games()),
        "characters": {row_of(it.place()): {**summary(it), "key": key} for key, it in keyed},
        "problems": [{**it, **_cell(it["at"])} for it in shown(report.problems, own)],
        "tables": list(map(_table, tables)),
        "seating": shown(it for it in seating if it not in report.problems),
        "waiting": list(map(kit.name, waiting)),
        "said": shown(said, own),
    }


def _table(table: GameTable) -> Json:
    name = table.entries[0].character.table
    return {
        "title": table.title,
        "name": name,
        "game": table.game.id,
        "rows": [row_of(it.place()) for it in table.entries],
    }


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
    text, header, prefer = (given(name, str) for name in ("text", "header", "prefer"))
    saved = players.type_cell(studio().folder, _file(), _row(), given("column", int), text, header, prefer)
    return _state(_file(), saved=saved)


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
    addresses = [
        Address(*pair) for pair in zip_longest(given_list("files", str), given_list("keys", str), fillvalue="")
    ]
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


@routes.post("/away")
def set_away() -> Json:
    players.set_away(studio().folder, _file(), _row(), given("wanted", bool))
    return _state(_file())


@routes.post("/campaign")
def campaign() -> Json:
    """By its row, how each character stands."""
    entries = shown_night(studio().folder, _file()).report.entries
    return {"characters": {row_of(entry.place()): _standing(entry) for entry in entries}}


def _standing(entry: Entry) -> Json:
    """`picks` are those of the move that ends a game, or None if there is no such move."""
    advancement, character = None if is_broken(entry) else entry.game.advancement(), entry.character
    closing = advancement.moves.get(advancement.closing_move) if advancement else None
    return {
        "standing": advancement.standing(character) if advancement else "",
        "owed": advancement.owed(character) if advancement else 0,
        "picks": list(closing.candidates(character)) if closing else None,
        "question": next((arg.question for arg in closing.args), "") if closing else "",
        "history": [{"move": _told(entry, step), "story": step.story} for step in character.history],
    }


def _told(entry: Entry, step: Step) -> str:
    advancement = entry.game.advancement()
    move = advancement.moves.get(step.move) if advancement else None
    what = move.told.rstrip(".") if move and move.told and not step.args else move.about if move else step.move
    return f"{what}: {', '.join(step.args)}" if step.args else what


@routes.post("/end-game")
def end_game() -> Json:
    picks = dict(zip(given_list("rows", int), given_list("picks", str), strict=False))
    return _state(_file(), players.end_game(studio().folder, _file(), picks))


@routes.post("/set-aside")
def set_aside() -> Json:
    put_aside(studio().folder, _file(), given("name", str))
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
    delete_night(studio().folder, _file())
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
    return {**matching._asdict(), "game": matching.game.id, "columns": columns, "unread": UNPRINTED}


@routes.post("/bring-in-rows")
def bring_in_rows() -> Json:
    columns, latest, headless = given("map", dict) or None, given("latest", bool), given("headless", bool)
    return _state(*uploads.bring_in_rows(studio().folder, _file(), _spreadsheet(), columns, latest, headless))


@routes.post("/of-rows")
def night_of_rows() -> Json:
    return {"file": uploads.night_of(studio().folder, _spreadsheet())}


@routes.post("/form")
def form() -> Json:
    return {"form": settings_form()}


@routes.post("/settings")
def set_settings() -> Json:
    printing.set_settings(studio().folder, _file(), given("settings", dict), one_upload())
    return _state(_file())


@routes.get("/logo")
def logo() -> Response:
    picture = printing.logo_of(studio().folder, request.args.get("file", ""))
    return Response(picture.jpeg, mimetype="image/jpeg") if picture else abort(404)


@routes.post("/preview")
def preview() -> Json:
    with progress() as on_progress:
        files, printed, problems = printing.preview_kit(studio().folder, night := _file(), on_progress)
    return {
        "document": offered([night, "print"], files[PRINT_FILE]),
        "jobs": list(map(_job, printed.jobs)),
        "adventures": list(dict.fromkeys(printed.adventures)),
        "changes": printed.changes and _job(printed.changes),
        "problems": shown(problems),
    }


def _job(job: Job) -> Json:
    return {**job._asdict(), "paper": job.copies * job.leaves}


@routes.post("/make")
def make() -> Json:
    """Write the kit, and offer the file that is `wanted`, if it has that. The whole of it is ""."""
    night, wanted = _file(), given("wanted", str)
    with progress() as on_progress:
        kit = printing.make_kit(studio().folder, night, on_progress, wanted in ("", PRINT_FILE, CHANGES_FILE))
    path, document = kit.print_file.parent / wanted, None
    own = open_night(studio().folder, kit.print_file.parent)
    chosen = on_paper(options := own.printing())
    if not wanted:
        document = offered([night, *chosen], printing.zipped(kit), ".zip")
    elif path in kit.files and path.suffix == ".pdf":
        # A booklet's file is called after its game's id, which a style does not change.
        game_id = max((it for it in own.catalog() if f"{path.stem}-".startswith(f"{it}-")), key=len, default="")
        game = own.catalog()[game_id] if game_id and path.parent.name == BOOKLETS else None
        what = [*edition(game, options), path.stem[len(game_id) + 1 :]] if game else [path.stem]
        document = offered([night, *what, *chosen], path.read_bytes())
    said = [it for it in kit.problems if it.place.file != str(kit.roster) and it.severity != "note"]
    return {**_state(night, said), "document": document}
