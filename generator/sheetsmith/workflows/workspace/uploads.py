"""Spreadsheets and returned sheets, brought into a game night. A form's export is never kept, as it is private."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.problems import Place, Problem, SheetsmithError, refusal
from ...core.sheet import leaves
from ...core.words import counted, fold, label, listed, quote
from ...formats.character_file.yaml_writer import yaml_text
from ...formats.roster.column_map import IDENTITY, IGNORE, ColumnMap, headers_of, read_map
from ...formats.roster.columns import find_column, nearest_column
from ...formats.roster.guesses import FormColumn, GuessedColumn, guess_columns
from ...formats.roster.questions import is_from_a_form
from ...formats.roster.reader import form_columns, under_headers
from ...formats.workbook.worksheet import WorksheetRow
from ...system.reading import FileData
from ..blank_roster import new_characters_columns
from ..identity import Id
from ..kit.contents import Contents
from ..kit.manifest import NAME, RETURNED, Manifest
from ..kit.records import data_of, fingerprint
from ..kit.returns import party_of
from ..load import Report
from ..second_thoughts import check_second_thoughts, signed_as
from ..unfinished import is_broken
from .characters import row_of
from .editing import values_of
from .folder import CSV_SUFFIXES, Folder
from .night import Night, NightChange, as_warnings, changing_night, kit_folder
from .players import with_its_picture

_KEPT_GUESSES = (["Player"], [IDENTITY])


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
    folder: Folder, file: str, upload: FileData, game: AnyGame | None = None, headless: bool = False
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
    last = Night(folder, file).settings().columns if file else {}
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


def bring_in_rows(
    folder: Folder, file: str, upload: FileData, columns: Mapping[str, object] | None, latest: bool, headless: bool
) -> tuple[str, list[Problem]]:
    """Add a spreadsheet's rows, mistakes and all, through a map if there is one. Gives the night's file.

    A row that an earlier export brought is passed over, so the night keeps what was done to it.
    """
    of_reading: list[Problem] = []
    upload = _with_headers(upload, of_reading) if headless else upload
    report = folder.check([upload], _plan(folder, columns) if columns else None, any_game=True)
    if not report.entries:
        raise SheetsmithError(report.problems)
    every = list(report.entries)
    pairs = check_second_thoughts(report, latest=True, one_name=True) if latest else []
    with changing_night(folder, file, f"Bring in {upload.name}", name=upload.stem) as edit:
        known = Counter(edit.settings.brought_in)
        answered = {id(later): earlier for earlier, later in pairs if known[_fingerprint(earlier)]}
        said = _add_new(edit, report.entries, known, answered)
        brought_in = [*(known | Counter(map(_fingerprint, report.entries))).elements()]
        edit.set(brought_in=brought_in, columns=dict(columns or edit.settings.columns))
    shown = {problem.message for problem in edit.night.report().problems}
    of_values = {it for entry in every for it in entry.problems if it.missing or it.message in shown}
    others = [problem for problem in report.problems if problem not in of_values and problem.message not in shown]
    return edit.night.path.name, [*said, *as_warnings([*of_reading, *others])]


def _plan(folder: Folder, columns: Mapping[str, object]) -> ColumnMap:
    """The map is in no file, so its problems have no place."""
    try:
        return read_map(FileData("map.yaml", yaml_text(dict(columns)).encode()), folder.rules().catalog, None, [], "")
    except SheetsmithError as error:
        raise SheetsmithError([replace(problem, place=Place()) for problem in error.problems]) from None


def _fingerprint(entry: Entry) -> str:
    return fingerprint(entry.game.id, entry.typed)


def _add_new(
    edit: NightChange, entries: Sequence[Entry], known: Counter[str], answered: Mapping[int, Entry]
) -> list[Problem]:
    """`answered` has, by the id of someone's new answer, their last one that came in before."""
    seen, added, passed_over, said = known.copy(), 0, 0, list[Problem]()
    for entry in entries:
        mark = _fingerprint(entry)
        seen[mark] -= 1
        if seen[mark] >= 0:
            passed_over += 1
        elif (earlier := answered.get(id(entry))) and (row := _row_from(earlier, edit.entries)):
            said += _take_new_answers(edit, row, earlier, entry)
        else:
            edit.add(entry.game, entry.typed or {})
            added += 1
            if earlier:
                message = f"{signed_as(entry)} answered again, and gets a new row. If they have another, remove one."
                said.append(Problem(Place(), message, "warning"))
    more = f" Passed over {passed_over:,} that came in before." if passed_over else ""
    return [_note(f"Added {counted(added, 'player')}.{more}"), *said]


def _row_from(answer: Entry, rows: Sequence[Entry]) -> Entry | None:
    """The row that an answer became, by its player or else by its character's name."""
    for key in ("player", "name"):
        text = fold(getattr(answer.character, key))
        if text and len(found := [it for it in rows if fold(getattr(it.character, key)) == text]) == 1:
            return found[0]
    return None


def _take_new_answers(edit: NightChange, row: Entry, earlier: Entry, later: Entry) -> Iterator[Problem]:
    """Only an answer that has changed is taken, and none that would undo a level-up. A blank changes nothing."""
    own, old, new = (it.typed or {} for it in (row, earlier, later))
    if row.game is not later.game or "game" in new:
        edit.add(later.game, new)
        yield Problem(
            Place(), f"{signed_as(later)} now asks for another game, and has two rows. Remove one.", "warning"
        )
        return
    changed = [key for key, value in new.items() if value not in (old.get(key), own.get(key))]
    kept = [key for key in changed if row.character.history and own.get(key) != old.get(key)]
    taken = {key: new[key] for key in changed if key not in kept}
    edit.retype(row, {**own, **taken})
    what = f"their new {listed(label((key,)) for key in taken)}" if taken else "what it had"
    yield _note(f"{signed_as(later)} answered again, and their row has {what}.")
    for key in kept:
        answer = listed(quote(str(text)) for _, text in leaves({key: new[key]}))
        message = (
            f"{quote(row.name)} has levelled up, so the row keeps its {label((key,))}. The new answer is {answer}."
        )
        yield Problem(Place(), message, "warning")


def night_of(folder: Folder, uploads: Sequence[FileData]) -> str:
    """The file of the night whose kit handed out these sheets, or "" if there is none."""
    ids = {Id.of(entry).character for entry in folder.check(uploads).entries if entry.past} - {""}
    kits = {path.name: kit for path in folder.files(CSV_SUFFIXES) if folder.holds(kit := kit_folder(path))}
    found = [name for name, kit in kits.items() if ids & Manifest.read(kit).characters.keys()]
    if len(found) > 1:
        nights = listed(map(quote, found))
        raise refusal("", f"That belongs to the game nights {nights}. Open one, and drop its sheets there.")
    return "".join(found)


def bring_in_sheets(folder: Folder, file: str, uploads: Sequence[FileData]) -> tuple[str, list[Problem]]:
    """Merge returned sheets into their rows, as making a kit again does. Other characters get new rows."""
    report = folder.check(uploads)
    # A sheet that breaks a rule would spoil a row that does not.
    sheets = [it for it in report.entries if not file or not it.past or not is_broken(it)]
    said = [it for it in report.problems if not it.missing]
    said += (_not_merged(it) for it in report.entries if it not in sheets)
    if not sheets:
        raise SheetsmithError(said)
    with changing_night(folder, file, f"Bring in {counted(len(uploads), 'file')}") as edit:
        edit.change.read(edit.night.kit / NAME)
        kit, entries, count = Contents(edit.night.checked_kit()), [*edit.entries, *sheets], len(said)
        party = party_of(Report(entries), entries, [kit], (), said)
        rows, added = {row_of(entry): entry for entry in edit.entries}, 0
        for entry in party.entries:
            if entry.source != edit.night.path:
                values = entry.typed if is_broken(entry) else values_of(entry.game, entry.character)
                edit.add(entry.game, with_its_picture(edit, entry, values or {}))
                added += 1
            elif (
                data_of(entry) != data_of(old := rows[row_of(entry)])
                or Id.of(entry).last_return != Id.of(old).last_return
            ):
                edit.retype(old, values_of(entry.game, entry.character, old))
        kit.manifest.characters |= {key: record for key, record in party.records.items() if record.returns}
        if any(record.returns for record in party.records.values()):
            edit.change.write(edit.night.kit / NAME, kit.manifest.to_bytes())
        returned = {it.place().file for it in report.entries if it.past}
        for upload in (it for it in uploads if it.name in returned or it.suffix.lower() == ".pdf"):
            edit.change.add(edit.night.kit / RETURNED, upload.stem, upload.suffix.lower(), upload.data, may_exist=True)
    if added or len(said) == count:
        said.insert(0, _note(f"Added {counted(added, 'player')}." if added else "There is nothing new in that."))
    return edit.night.path.name, as_warnings(said)


def _not_merged(sheet: Entry) -> Problem:
    rules = " under this folder's house rules" if sheet.game.house else ""
    way_out = "Mend it in a PDF reader and bring it in again, or type its changes into the row."
    return _note(f"The sheet of {quote(sheet.name)} has a mistake{rules}, so none of it is taken. {way_out}")


def _note(message: str) -> Problem:
    return Problem(Place(), message, "note")
