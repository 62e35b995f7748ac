"""Files that were made for the page: pictures of their pages, and downloads."""

import io

from flask import Blueprint, Response, abort, request, send_file

from ..pdf.pictures import page_picture, page_sizes
from ..system.naming import slug
from ..system.reading import FileData
from .requests import Json, studio

routes = Blueprint("documents", __name__)

_NARROWEST, _WIDEST = 100, 2400
_KINDS = {".pdf": "application/pdf", ".zip": "application/zip", ".html": "text/html", ".md": "text/markdown"}


def offered(name: str, data: bytes, suffix: str = ".pdf") -> Json:
    """A file that the page may download, and show if it is a PDF."""
    file = FileData((slug(name) or "sheetsmith") + suffix, data)
    return {"number": studio().keep(file), "name": file.name, "pages": page_sizes(data) if suffix == ".pdf" else []}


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
