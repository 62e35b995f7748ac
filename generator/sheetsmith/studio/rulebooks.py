"""Routes for the rulebooks that were dropped as Markdown."""

from collections.abc import Sequence

from flask import Blueprint

from ..core.paper import PrintOptions
from ..system.files import stamp_of
from ..system.reading import FileData
from ..workflows.workspace import rulebooks
from .documents import offered_book
from .requests import Json, given, on_given_paper, studio
from .wording import shown

routes = Blueprint("rulebooks", __name__, url_prefix="/rulebooks")


def bring_in(files: Sequence[FileData]) -> Json:
    """A drop goes to the `rulebook` that it names, or else to a new one. If one is `known`, the page asks first."""
    folder, name = studio().folder, given("rulebook", str)
    if not (name or given("isAnother", bool)) and (known := rulebooks.book_of(folder, files)):
        return {"known": known}
    book = rulebooks.bring_in_book(folder, files, name)
    return {"rulebook": book.name, "isChanged": book.is_changed, "problems": shown(book.notes)}


def _listed(name: str) -> Json:
    """The `stamp` changes whenever a file does."""
    book = rulebooks.book_path(studio().folder, name)
    files, texts = rulebooks.files_in(book), rulebooks.texts_in(book)
    return {
        "name": name,
        "texts": texts,
        "others": [it for it in files if it not in texts],
        "stamp": str(hash(tuple(stamp_of(book / it) for it in files))),
    }


@routes.post("/list")
def listing() -> Json:
    return {"books": list(map(_listed, rulebooks.book_names(studio().folder)))}


@routes.post("/open")
def open_one() -> Json:
    return _listed(given("name", str))


@routes.post("/preview")
def preview() -> Json:
    folder, name = studio().folder, given("name", str)
    return offered_book([name], rulebooks.open_book(folder, name), on_given_paper(PrintOptions(folder.paper())))


@routes.post("/remove")
def remove() -> Json:
    """One `file`, or with none the whole book."""
    rulebooks.remove(studio().folder, given("name", str), given("file", str))
    return {}
