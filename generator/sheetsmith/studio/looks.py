"""Each game's face for the page, from the Look that its sheets have: colour, title font and drawings."""

from contextlib import suppress

from flask import Blueprint, Response, abort, send_file

from ..core.art import Ornament
from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import SheetsmithError
from ..core.table_aids import TableAids
from ..layout.fonts import text_face
from ..pages.book.svg import svg_file
from ..pages.styles import Styles
from .requests import studio

routes = Blueprint("looks", __name__)

_FONTS = ("sans", "sans-bold", "sans-italic", "slab", "classical")
_SIZES = {"emblem": (48, 48), "badge": (16, 16), "frame": (96, 96), "divider": (360, 14), "scenery": (130, 46)}


@routes.get("/games.css")
def style_sheet() -> Response:
    return Response("".join(map(_rule, studio().folder.games())), mimetype="text/css")


def _rule(game: AnyGame) -> str:
    look, stamp = game.look(), studio().folder.stamp(game)
    # A mistake in its author's style is told with its pages.
    with suppress(SheetsmithError):
        look = Styles(PrintOptions()).of(game).look if game.folder else look
    values = {
        "accent": look.screen_accent,
        "title-font": look.title_font.capitalize(),
        "title-weight": 600 if look.title_font == "sans" else 400,
        "tracking": f"{look.tracking / 16:.3f}em",
        # An address in a variable is taken from the style sheet that uses it, which is in static/.
        **{name: f'url("../art/{game.id}/{name}.svg?{stamp}")' for name in _SIZES},
    }
    return f'[data-game="{game.id}"] {{ {" ".join(f"--{name}: {value};" for name, value in values.items())} }}\n'


@routes.get("/fonts/<name>.ttf")
def font(name: str) -> Response:
    return send_file(text_face(name).path, "font/ttf") if name in _FONTS else abort(404)


@routes.get("/art/<game_id>/<name>.svg")
def art(game_id: str, name: str) -> Response:
    game = studio().folder.game(game_id)
    if name not in _SIZES:
        abort(404)
    drawn: Ornament = (
        (game.table_aids() or TableAids(game)).scenery if name == "scenery" else getattr(game.look(), name)
    )
    return Response(svg_file(drawn, *_SIZES[name], Styles(PrintOptions()).of(game)), mimetype="image/svg+xml")
