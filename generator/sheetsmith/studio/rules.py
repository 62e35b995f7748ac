"""Routes for a game's rules: its books, and the folder's house rules."""

from flask import Blueprint

from ..core.problems import has_errors
from ..pages.book.folding import DUPLEXES
from ..workflows.catalog import by_the_book
from ..workflows.workspace import house, printing
from .documents import edition, offered, on_paper
from .forms import house_form
from .requests import Json, given, given_game, given_printing, given_seen, studio
from .wording import shown

routes = Blueprint("rules", __name__, url_prefix="/rules")


@routes.post("/open")
def open_one() -> Json:
    values = house.house_values(studio().folder, game := given_game())
    return {"form": house_form(by_the_book(game.id)), "values": values or {}, "canBeEdited": values is not None}


@routes.post("/save")
def save() -> Json:
    values = house.save_house(
        studio().folder, given_game(), seen := given_seen(), given("values", dict), given("joins", str)
    )
    return {"values": values, "taken": seen.taken}


@routes.post("/remove")
def remove() -> Json:
    return {"removed": house.remove_house(studio().folder, given_game())}


@routes.post("/paper")
def remember_paper() -> Json:
    printing.remember_paper(studio().folder, given("paper", str))
    return {}


@routes.post("/preview")
def preview() -> Json:
    """The `piece` is a booklet's layout, "handout" or "blank". Faulty house rules give no `document`."""
    folder, game, piece = studio().folder, given_game(), given("piece", str)
    if has_errors(problems := house.house_problems(folder, game)):
        return {"document": None, "advice": "", "warnings": [], "problems": shown(problems)}
    options, duplex = given_printing(game), given("duplex", str) or DUPLEXES[0]
    pdf, advice, warnings = printing.book(game, piece, options, duplex)
    name = {"pages": "booklet", "saddle": "booklet to fold", "blank": "blank sheet"}.get(piece, piece)
    flip = duplex if piece == "saddle" and duplex != DUPLEXES[0] else ""
    return {
        "document": offered([*edition(game, options), name, flip, *on_paper(options)], pdf),
        "advice": advice,
        "warnings": shown([*warnings, *house.who_breaks(folder, game)]),
        "problems": shown(problems),
    }
