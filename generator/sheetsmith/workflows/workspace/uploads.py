"""Spreadsheets, brought into a game night. A form's export is never kept, as it is private."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ...core.document import to_plain
from ...core.game import AnyGame
from ...core.problems import Place, Problem, SheetsmithError
from ...formats.character_file.reader import read_mapping
from ...formats.character_file.yaml_writer import yaml_text
from ...formats.roster.column_map import COMING, IDENTITY, IGNORE, headers_of
from ...formats.roster.columns import find_column, nearest_column
from ...formats.roster.guesses import FormColumn, GuessedColumn, guess_columns
from ...formats.roster.questions import is_from_a_form
from ...formats.roster.reader import form_columns, under_headers
from ...formats.workbook.worksheet import WorksheetRow
from ...pages.kit.setup import ROSTER
from ...system.reading import FileData
from ..blank_roster import new_characters_columns
from ..kit.intake import people_in_common, take_in
from ..options import RunOptions
from ..run import Run
from .folder import Folder
from .night import as_warnings, changing_night, changing_party, night_path, open_night, run_in

_MAP = "columns.yaml"
_KEPT_GUESSES = (["Player"], [IDENTITY], [COMING])


class Matching(NamedTuple):
    """A guess for each column of a spreadsheet, and the `headers` that one may have instead."""

    game: AnyGame
    columns: list[GuessedColumn]
    headers: list[str]
    lacks_headers: bool


def _with_headers(upload: FileData, problems: list[Problem]) -> FileData:
    """A spreadsheet whose first row is a player's, under headers to match."""
    return FileData(f"{upload.stem}.csv", under_headers(upload, problems))


def match_columns(
    folder: Folder, night: str, upload: FileData, game: AnyGame | None = None, headless: bool = False
) -> Matching | None:
    """The guesses to look over, or None for a roster whose headers are all plain.

    A list that was `headless` is taken to begin with the players.
    """
    upload = _with_headers(upload, []) if headless else upload
    report, games = folder.check([upload], any_game=True), folder.games()
    columns = [FormColumn(*it) for it in form_columns(upload, [], "")]
    is_a_form = is_from_a_form(WorksheetRow(0, {at: it.question.text for at, it in enumerate(columns)}, {}))
    is_a_roster = bool(report.entries) and not is_a_form and not headless
    are_headers = {any(find_column(it.character_type, column.question.text) for it in games) for column in columns}
    # With no header among them, the roster is on another worksheet than these columns.
    if is_a_roster and len(are_headers) == 1:
        return None
    last = _last_map(folder, night)
    usual = report.entries[0].game if is_a_roster else folder.rules().catalog.get(str(last.get("game")))
    game, guessed = guess_columns(columns, games, game or usual)
    played = games if any("Game" in it.meanings for it in guessed) else [game]
    if is_a_roster:
        guessed = [
            _by_its_header(it, list(dict.fromkeys([game, *(it.game for it in report.entries)]))) for it in guessed
        ]
    usual_map = {guessed[0].question: "Player"} if headless else {}
    chosen = usual_map | (last.get("columns", {}) if last.get("game") == game.id else {})
    meanings = {question: [it] if isinstance(it, str) else it for question, it in chosen.items()}
    guessed = [it._replace(meanings=meanings.get(it.question, it.meanings)) for it in guessed]
    headers = [*headers_of(played), *(column.header for it in played for column in new_characters_columns(it))]
    return Matching(game, guessed, list(dict.fromkeys([*headers, "Game"])), _lacks_headers(columns, guessed))


def _lacks_headers(columns: Sequence[FormColumn], guessed: Sequence[GuessedColumn]) -> bool:
    """A first row that means nothing is likely a player's, who would be lost.

    A form in another language means nothing either, but it asks questions, or begins with times or addresses.
    """
    asks = any("?" in column.question.text for column in columns)
    has_names = not any(re.search(r"[\d@]", text) for text in columns[0].cells.values())
    return has_names and not asks and all(column.meanings == [IGNORE] for column in guessed)


def _by_its_header(column: GuessedColumn, games: Sequence[AnyGame]) -> GuessedColumn:
    """In a roster, a header means what it says or what it is a typing error for. "Name" may be the player's."""
    models = [game.character_type for game in games]
    exact = next(filter(None, (find_column(model, column.question) for model in models)), None)
    near = max(filter(None, (nearest_column(it, column.question) for it in models)), key=lambda it: it[0], default=None)
    found = exact or (near[1] if near else None)
    return column._replace(meanings=[found.header]) if found and column.meanings not in _KEPT_GUESSES else column


def _last_map(folder: Folder, night: str) -> dict[str, Any]:
    with suppress(SheetsmithError):
        for file in open_night(folder, night_path(folder, night)).files("columns") if night else ():
            return dict(to_plain(read_mapping(file, [])))
    return {}


def night_of(folder: Folder, upload: FileData) -> str:
    """The night that has most of a spreadsheet's people already, or "" if none has any."""
    counts = {}
    for path in folder.nights():
        kit = open_night(folder, path)
        counts[path.name] = people_in_common(kit, [upload], Run(RunOptions(within=folder.root)))
    return max((name for name in counts if counts[name]), key=counts.__getitem__, default="")


def bring_in_rows(
    folder: Folder, night: str, upload: FileData, columns: Mapping[str, object] | None, latest: bool, headless: bool
) -> tuple[str, list[Problem]]:
    """Take in a spreadsheet, mistakes and all, through a map if there is one. Gives the night's name."""
    said: list[Problem] = []
    upload = _with_headers(upload, said) if headless else upload
    with (
        changing_night(folder, night, f"Bring in {upload.name}", called=upload.stem.split(".csv")[0]) as kit,
        changing_party(kit) as party,
    ):
        if columns and columns != _last_map(folder, night):
            kit.change.write(kit.path / _MAP, yaml_text(dict(columns)).encode())
            kit.settings = kit.settings.but({"columns": _MAP})
        kit.give({"latest": latest} if columns else {})
        taken = take_in(party, run_in(folder, kit), [upload])
    # A mistake in a value is shown in its cell.
    shown = {problem.message for problem in folder.report(kit.path / ROSTER).problems}
    said += (problem for problem in kit.problems if problem.message not in shown)
    summary = Problem(Place(), taken.summary() or "There is nothing new in that.", "note")
    return kit.path.name, as_warnings([summary, *said])
