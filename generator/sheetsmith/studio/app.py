"""The studio's routes put together, with those that every area shares."""

import os
import zlib
from pathlib import Path

from flask import Flask, Response, request, send_from_directory
from werkzeug.exceptions import HTTPException

from ..core import limits
from ..core.problems import Place, Problem, SheetsmithError, hint_of
from ..formats.documents import SUFFIXES
from ..pages.texts import has_template
from ..system.reading import FileData
from ..workflows.game_folders import GAME_FILE
from ..workflows.options import OptionError
from ..workflows.themes import theme_names
from ..workflows.workspace import history, undoing
from ..workflows.workspace.dropping import drop
from ..workflows.workspace.folder import Folder
from ..workflows.workspace.games import bring_in_games, games_among
from ..workflows.workspace.merging import Clashing
from ..workflows.workspace.old_nights import move_old_nights
from ..workflows.workspace.rulebooks import ENDINGS, is_for_a_book
from . import characters, documents, looks, nights, rulebooks, rules, style
from .requests import Json, Studio, given, studio, uploads, uploads_by_path
from .wording import shown

LARGEST_REQUEST = limits.PDF_BYTES + limits.MEGABYTE

_STATIC = Path(__file__).with_name("static")
# Windows takes these from its registry, where .js is often plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def create_app(folder: Folder) -> Flask:
    """Every request that reads or changes the folder is a POST of JSON, or of files with JSON in the field "json"."""
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_FORM_MEMORY_SIZE=limits.FILE_BYTES, MAX_FORM_PARTS=limits.CHARACTERS)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    move_old_nights(folder)
    app.extensions["studio"] = Studio(folder)
    for area in (characters, documents, looks, nights, rulebooks, rules, style):
        app.register_blueprint(area.routes)
    app.get("/", defaults={"name": "index.html"}, endpoint="page")(_static)
    app.get("/static/<path:name>")(_static)
    app.post("/start")(_start)
    app.post("/history")(_history)
    app.post("/undo")(_undo)
    app.post("/progress")(_progress)
    app.post("/drop")(_drop)
    for error in (SheetsmithError, OptionError, OSError, HTTPException):
        app.register_error_handler(error, _refuse)
    app.after_request(_with_caching)
    return app


def _static(name: str) -> Response:
    return send_from_directory(_STATIC, name, mimetype=_TYPES.get(Path(name).suffix))


def _start() -> Json:
    folder = studio().folder
    games = [
        {
            "id": game.id,
            "stamp": folder.stamp(game),
            "title": game.title,
            "hasPregens": bool(game.pregens()),
            "themes": theme_names(game),
            "books": [kind for kind in ("booklet", "zine", "handout") if has_template(game, kind)],
        }
        for game in folder.games()
    ]
    return {
        "folder": str(folder.root),
        "folderId": zlib.crc32(os.fsencode(folder.root)),
        "games": games,
        "paper": folder.paper(),
        "suffixes": SUFFIXES,
        "bookEndings": ENDINGS,
        "gameFile": GAME_FILE,
        "largestUpload": limits.PDF_BYTES,
    }


def _subjects() -> list[str]:
    """Those of the screen that is shown. A message's Undo names no screen, and means the last change."""
    screen, name = given("screen", str), given("name", str)
    # A step that an earlier release stored knows only a character's file.
    whole_file = [history.subject_of("file", name)] if screen == "character" else []
    return [history.subject_of(screen, name, given("key", str)), *whole_file] if screen else []


def _history() -> Json:
    undo, redo = (undoing.next_step(studio().folder, _subjects(), it) for it in (False, True))
    return {"undo": undo.label if undo else "", "redo": redo.label if redo else ""}


def _undo() -> Json:
    return {"label": undoing.undo(studio().folder, _subjects(), given("redo", bool))}


def _drop() -> Json:
    """On the list of game nights or on one of them, `inNights` is set, and `night` is the one shown."""
    if games_among(files := uploads_by_path()):
        return _drop_games(files)
    if is_for_a_book(studio().folder, files, given("rulebook", str)):
        return rulebooks.bring_in(files)
    dropped = drop(studio().folder, uploads(), given("night", str) if given("inNights", bool) else None)
    addresses = [address._asdict() for address in dropped.characters]
    return {"nights": dropped.nights, "characters": addresses, "problems": shown(dropped.problems)}


def _drop_games(files: list[FileData]) -> Json:
    """`games` are those that can be played."""
    folders, is_changed, problems = bring_in_games(studio().folder, files)
    games = [it.id for it in studio().folder.games() if it.folder in folders]
    return {"games": games, "isChanged": is_changed, "problems": shown(problems)}


def _progress() -> Json:
    return {"share": studio().progress.get(given("task", str), 0)}


def _refuse(error: Exception) -> tuple[Json, int]:
    if isinstance(error, SheetsmithError):
        answer = {"problems": shown(error.problems), "isAClash": isinstance(error, Clashing)}
        return answer, 409 if isinstance(error, history.Conflict) else 422
    status, message = 422, str(error)
    if isinstance(error, OSError):
        message = f"A file cannot be used ({error.strerror}). Check that the folder is there, and can be written to."
    elif isinstance(error, HTTPException):
        status, message = error.code or 500, error.description or ""
        if status == 500:
            message = "Sheetsmith has a fault, and you did nothing wrong. Its window has the details, for a report."
    return {"problems": shown([Problem(Place(), message, hint=hint_of(error))])}, status


def _with_caching(response: Response) -> Response:
    """The address is new at each start, and a document's number is never used twice."""
    never_changes = request.blueprint in ("documents", "looks") and response.status_code == 200
    never_changes &= request.endpoint != "looks.style_sheet"
    response.headers["Cache-Control"] = "private, max-age=86400" if never_changes else "no-store"
    return response
