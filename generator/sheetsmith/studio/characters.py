"""Routes for the folder's characters, and for one in its form."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from flask import Blueprint, Response, abort, request

from ..core.dialogue import Ask, Choose, Confirm, Prompt
from ..core.entry import Entry
from ..core.odds import percent
from ..core.problems import Place, Problem, SheetsmithError
from ..core.sheet import leaves
from ..formats.documents import ROSTER_SUFFIXES
from ..pages.kit.setup import ROSTER
from ..system.reading import FileData, read_bytes
from ..workflows.load import Report
from ..workflows.sheets import page_bytes
from ..workflows.typing_in import following_the_rules, from_typed
from ..workflows.unfinished import as_draft, is_broken, is_unfinished
from ..workflows.workspace import characters, deleted, editing
from ..workflows.workspace.addresses import Address, addresses_in, entry_at, locate
from ..workflows.workspace.old_nights import is_a_roster
from .documents import edition, offered, on_paper
from .forms import character_form
from .requests import Json, Studio, given, given_game, given_printing, given_seen, one_upload, studio, uploads
from .wording import shown

routes = Blueprint("characters", __name__, url_prefix="/characters")


def warm_up(state: Studio) -> None:
    """Lay out each game's form and sheet while the browser opens. A mistake is told when they are asked for."""
    with suppress(SheetsmithError, OSError):
        for game in state.folder.games():
            character_form(game)
            state.printer.sheet(editing.checked(state.folder, game, {}), state.folder.printing(game))


def given_address() -> Address:
    return Address(given("file", str), given("key", str))


def given_uploads() -> list[FileData]:
    """The uploads, or else the file of the folder that is named as `source`."""
    source = given("source", str)
    return [FileData(source, read_bytes(studio().folder.path(source)))] if source else uploads()


def summary(entry: Entry) -> Json:
    return {
        "game": entry.game.id,
        "name": entry.character.name,
        "concept": entry.game.concept(entry.character),
        "player": entry.character.player,
        "largePrint": entry.character.large_print,
        "away": entry.character.away,
        "state": "broken" if is_broken(entry) else "unfinished" if is_unfinished(entry) else "ready",
    }


def own_words(entries: Sequence[Entry]) -> Iterator[str]:
    """What people typed for those characters that have problems."""
    return (text for it in entries if it.problems for _, text in leaves(it.typed or {}) if isinstance(text, str))


@routes.post("/list")
def listing() -> Json:
    folder = studio().folder
    files = [_file(path) for path in folder.files() if not folder.is_house_rules(path)]
    return {
        "files": [*files, *map(_night, folder.nights())],
        "deleted": list(_deleted()),
        "problems": shown(folder.rules().problems),
    }


def _deleted() -> Iterator[Json]:
    for name, it in deleted.everyone(studio().folder).items():
        words = {key: it.values.get(key, "") for key in ("name", "player")}
        with suppress(SheetsmithError):
            words["concept"] = (game := studio().folder.game(it.game)).concept(from_typed(game, it.values).character)
            yield {**words, "game": it.game, "keptAs": name, "file": it.address.file, "when": it.when}


def _file(path: Path) -> Json:
    folder = studio().folder
    report, night = folder.report(path), is_a_roster(folder, path)
    # A file that holds no character, such as a booklet that was downloaded here, is just passed over.
    is_spreadsheet = path.suffix.lower() in ROSTER_SUFFIXES
    unread = [] if is_spreadsheet or path.suffix.lower() == ".pdf" else [it for it in report.problems if it.unread]
    kind = "night" if night else "spreadsheet" if is_spreadsheet else "characters"
    return {**_listed(path.name, kind, report, unread), "night": path.name if night else ""}


def _night(path: Path) -> Json:
    """`name` is its roster's, as for any file of characters."""
    folder, roster, title, report = studio().folder, path / ROSTER, "", Report()
    try:
        if kit := folder.kit_of(roster):
            roster, title = kit.roster, kit.settings.title
        report = Report(folder.report(roster).entries)
    except SheetsmithError as error:
        report = Report(problems=list(error.problems))
    return {**_listed(folder.name(roster), "night", report, report.problems), "night": path.name, "title": title}


def _listed(name: str, kind: str, report: Report, problems: Sequence[Problem]) -> Json:
    placed = zip(addresses_in(name, report.entries), report.entries, strict=True)
    people = [{**summary(it), **address._asdict(), "hasPicture": bool(it.picture)} for address, it in placed]
    return {"name": name, "kind": kind, "characters": people, "problems": shown(problems)}


@routes.get("/portrait")
def portrait() -> Response:
    address = Address(request.args.get("file", ""), request.args.get("key", ""))
    picture = entry_at(studio().folder, address).picture
    return Response(picture.jpeg, mimetype="image/jpeg") if picture else abort(404)


@routes.post("/open")
def open_one() -> Json:
    """With no file, the empty form of a game."""
    if not given("file", str):
        return {"game": (game := given_game()).id, "form": character_form(game), "values": {}, "canBeEdited": True}
    address, entry = locate(folder := studio().folder, given_address())
    path = folder.path(address.file)
    in_form = {it.message for it in editing.checked(folder, entry.game, entry.typed or {}, address.file).problems}
    of_the_file = [it for it in entry.problems if it.message not in in_form and not it.missing]
    return {
        "game": entry.game.id,
        "form": character_form(entry.game),
        "key": address.key,
        "values": entry.typed,
        "canBeEdited": characters.can_be_edited(path) and not entry.past,
        "night": path.parent.name if folder.kit_of(path) else "",
        "problems": shown(of_the_file, own_words([entry])),
    }


def _in_form() -> Entry:
    """The character that the request's values make. A sheet's own house rules and portrait go with it."""
    folder = studio().folder
    if given("asSaved", bool):
        return editing.as_in_a_form(entry_at(folder, given_address()))
    return editing.checked(folder, given_game(), given("values", dict), given("file", str))


@routes.post("/check")
def check() -> Json:
    entry = _in_form()
    problems: list[Problem] = list(entry.problems)
    answer = {**summary(entry), "implied": editing.implied(entry), "odds": _odds(entry), "moves": editing.moves(entry)}
    try:
        pdf, warnings = studio().printer.sheet(entry, printing := given_printing(entry.game))
        answer["sheet"] = offered([*_whose(entry), *edition(entry.game, printing), *on_paper(printing)], pdf)
        problems += warnings
    except SheetsmithError as error:
        problems += error.problems
    return {**answer, "problems": shown(problems, own_words([entry]))}


@routes.post("/page")
def page() -> Json:
    """The character as a web page for a phone, or as Markdown."""
    entry, suffix = _in_form(), ".md" if given("markdown", bool) else ".html"
    printing = given_printing(entry.game)
    data, _ = page_bytes([as_draft(entry) if is_unfinished(entry) else entry], suffix, printing)
    return {"document": offered([*_whose(entry), *edition(entry.game, printing)], data, suffix)}


def _whose(entry: Entry) -> list[str]:
    return [entry.name, entry.character.player if entry.character.player != entry.name else ""]


def _odds(entry: Entry) -> list[Json]:
    return [
        {
            "title": table.title,
            "head": [table.corner, *table.columns],
            "rows": [[name, *map(percent, chances)] for name, chances in table.rows],
        }
        for table in entry.game.odds(entry.character if entry.legal else None)
    ]


@routes.post("/save")
def save() -> Json:
    """With no file, make one."""
    folder, game, values = studio().folder, given_game(), given("values", dict)
    address, seen = given_address(), given_seen()
    if not address.file:
        address, seen.versions = characters.create(folder, game, {}), [{}]
    address, saved = characters.save(
        folder,
        address,
        game,
        seen,
        values,
        joins=given("joins", str),
        portrait=one_upload(),
        named=given("named", bool),
    )
    return {**address._asdict(), "values": saved, "taken": seen.taken}


@routes.post("/copy")
def copy() -> Json:
    entry = _in_form()
    # A copy is another character, unless it stands in for one whose file cannot be edited.
    values = following_the_rules(entry) | ({} if given("asSaved", bool) else {"sheetsmith_id": ""})
    return characters.create(studio().folder, entry.game, values, entry.picture)._asdict()


@routes.post("/delete")
def delete() -> Json:
    characters.delete(studio().folder, given_address(), given_game(), given("values", dict))
    return {}


@routes.post("/restore")
def restore() -> Json:
    return characters.restore(studio().folder, given("keptAs", str))._asdict()


@routes.post("/fill")
def fill() -> Json:
    return {"values": editing.completed(given_game(), given("values", dict))}


@routes.post("/suggest")
def suggest() -> Json:
    return {"text": editing.suggest(given_game(), given("values", dict), tuple(given("path", list)))}


@routes.post("/move")
def move() -> Json:
    folder, entry = studio().folder, _in_form()
    if not entry.game.house and (mistakes := folder.rules().mistakes.get(entry.game.id)):
        raise SheetsmithError([Problem(Place(), "No move is made while the house rules have a mistake."), *mistakes])
    said, prompt, values = editing.make_move(entry, given("move", int), given("answers", list))
    return {"said": said, "prompt": _prompt(prompt), "values": values}


def _prompt(prompt: Prompt | None) -> Json | None:
    if isinstance(prompt, Ask):
        return {"question": prompt.question, "ifEmpty": prompt.if_empty}
    if isinstance(prompt, Choose):
        return {"question": prompt.question, "choices": [[at, *it] for at, it in enumerate(prompt.choices)]}
    if isinstance(prompt, Confirm):
        return {"question": prompt.question, "choices": [[True, "Yes", ""], [False, "No", ""]]}
    return None
