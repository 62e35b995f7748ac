"""What a route is given: the state of the running studio, and the parts of its request."""

import json
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import PureWindowsPath
from threading import Lock
from typing import Any, TypeVar

from flask import abort, current_app, g, request

from ..core import limits
from ..core.game import AnyGame
from ..core.paper import PAPERS, PrintOptions
from ..core.problems import Place
from ..system.reading import FileData
from ..workflows.kit.folder import KitFolder
from ..workflows.workspace.folder import Folder
from ..workflows.workspace.merging import Seen
from ..workflows.workspace.night import Progress
from ..workflows.workspace.printing import SheetPrinter

T = TypeVar("T")
Json = dict[str, Any]

_BYTES_KEPT, _FEWEST_KEPT = 64 * limits.MEGABYTE, 12
_NOT_UNDERSTOOD = "The page sent something that the studio does not understand. Reload it."


class Studio:
    """It holds nothing that the folder's files could not give again."""

    def __init__(self, folder: Folder) -> None:
        self.folder, self.printer = folder, SheetPrinter(folder)
        self.progress: dict[str, float] = {}
        self._documents = OrderedDict[int, FileData]()
        self._numbers, self._lock = count(1), Lock()

    def keep(self, document: FileData) -> int:
        """Keep a file to show or download, and give its number. Those that were used longest ago make room."""
        with self._lock:
            self._documents[number := next(self._numbers)] = document
            size = sum(len(it.data) for it in self._documents.values())
            while size > _BYTES_KEPT and len(self._documents) > _FEWEST_KEPT:
                size -= len(self._documents.popitem(last=False)[1].data)
            return number

    def document(self, number: int) -> FileData:
        with self._lock:
            if number not in self._documents:
                abort(404, "This is no longer kept. Reload the page to make it again.")
            self._documents.move_to_end(number)
            return self._documents[number]


def studio() -> Studio:
    state: Studio = current_app.extensions["studio"]
    return state


def given(name: str, kind: type[T]) -> T:
    """A value of the request. One that is left out is empty."""
    if "body" not in g:
        try:
            g.body = json.loads(request.get_data() if request.is_json else request.form.get("json", ""))
        except (ValueError, RecursionError):
            g.body = None
    value = g.body.get(name, kind()) if isinstance(g.body, dict) else None
    if not isinstance(value, kind):
        abort(400, _NOT_UNDERSTOOD)
    return value


def given_list(name: str, kind: type[T]) -> list[T]:
    items = given(name, list)
    return items if all(isinstance(item, kind) for item in items) else abort(400, _NOT_UNDERSTOOD)


def given_seen() -> Seen:
    return Seen(given_list("seen", dict), given("prefer", str))


def given_game() -> AnyGame:
    """For a character in a night, it is under that night's house rules."""
    kit = _kit_of_the_file()
    return kit.catalog().find(given("game", str), Place()) if kit else studio().folder.game(given("game", str))


def _kit_of_the_file() -> KitFolder | None:
    folder, file = studio().folder, given("file", str)
    return folder.kit_of(folder.path(file)) if file else None


def given_printing(game: AnyGame) -> PrintOptions:
    kit = _kit_of_the_file()
    return on_given_paper(kit.printing() if kit else studio().folder.printing(game))


def on_given_paper(look: PrintOptions) -> PrintOptions:
    paper = given("paper", str) if given("paper", str) in PAPERS else look.paper
    return replace(look, paper=paper, mono=given("mono", bool), large_print=given("large_print", bool))


def uploads() -> list[FileData]:
    """Only the last part of each name is kept, and that only as a label."""
    if "uploads" not in g:
        files = request.files.getlist("files")
        g.uploads = [FileData(PureWindowsPath(it.filename or "").name, it.read()) for it in files]
    return list(g.uploads)


def uploads_by_path() -> list[FileData]:
    """Each under its place in the folder that it came in, as `paths` gives them. None of those is checked yet."""
    files, paths = uploads(), given_list("paths", str)
    return (
        [replace(it, name=path) for it, path in zip(files, paths, strict=True)] if len(paths) == len(files) else files
    )


def one_upload() -> FileData | None:
    return next(iter(uploads()), None)


@contextmanager
def progress() -> Iterator[Progress]:
    """For long work, which the page asks after by the `task` that it named."""
    shares, task = studio().progress, given("task", str)
    try:
        yield partial(_advance, shares, task)
    finally:
        shares.pop(task, None)


def _advance(shares: dict[str, float], task: str, done: int, total: int) -> None:
    shares[task] = done / max(total, 1)
