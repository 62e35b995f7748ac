"""Files that were made for the page: pictures of their pages, and downloads."""

import io
from collections.abc import Iterable, Sequence

from flask import Blueprint, Response, abort, request, send_file

from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Problem
from ..pages.book.folding import DUPLEXES
from ..pages.styles import Styles
from ..pdf.pictures import page_picture, page_sizes
from ..system.naming import slug
from ..system.reading import FileData
from ..workflows.workspace.printing import book
from .requests import Json, given, progress, studio
from .wording import shown

routes = Blueprint("documents", __name__)

_NARROWEST, _WIDEST = 100, 2400
_KINDS = {".pdf": "application/pdf", ".zip": "application/zip", ".html": "text/html", ".md": "text/markdown"}
_PIECES = {"pages": "booklet", "web": "booklet", "saddle": "booklet to fold", "blank": "blank sheet"}


def offered(parts: Iterable[str], data: bytes, suffix: str = ".pdf") -> Json:
    """A file that the page may download, and show if it is a PDF. No part of its name is lost to a longer one."""
    file = FileData(("-".join(filter(None, (slug(it, "") for it in parts))) or "sheetsmith") + suffix, data)
    return {"number": studio().keep(file), "name": file.name, "pages": page_sizes(data) if suffix == ".pdf" else []}


def offered_book(called: Sequence[str], game: AnyGame, printing: PrintOptions, more: Sequence[Problem] = ()) -> Json:
    """The `piece` that the request names, with advice on folding it, its warnings and any `more`."""
    piece, duplex = given("piece", str), given("duplex", str) or DUPLEXES[0]
    with progress() as on_progress:
        data, advice, warnings = book(game, piece, printing, duplex, on_progress)
    name = [*called, _PIECES.get(piece, piece), duplex * (piece == "saddle" and duplex != DUPLEXES[0])]
    document = offered(name, data, ".html") if piece == "web" else offered([*name, *on_paper(printing)], data)
    return {"document": document, "advice": advice, "warnings": shown([*warnings, *more])}


def edition(game: AnyGame, printing: PrintOptions) -> list[str]:
    """For a file's name: the game as its style calls it, and whether it is by the book."""
    return [Styles(printing).game(game).title, "house rules" if game.house else ""]


def on_paper(printing: PrintOptions) -> list[str]:
    """For a file's name: the choices that make one print differ from another."""
    return [printing.paper, "large print" * printing.large_print, "black and white" * printing.mono]


@routes.get("/documents/<int:number>")
def download(number: int) -> Response:
    document = studio().document(number)
    return send_file(
        io.BytesIO(document.data), _KINDS[document.suffix], as_attachment=True, download_name=document.name
    )


@routes.get("/documents/<int:number>/<int:page>")
def picture(number: int, page: int) -> Response:
    document, width = studio().document(number), request.args.get("width", 800, int)
    jpeg = page_picture(document.data, page, min(max(width, _NARROWEST), _WIDEST)) if document.suffix == ".pdf" else b""
    return Response(jpeg, mimetype="image/jpeg") if jpeg else abort(404, "There is no such page.")
