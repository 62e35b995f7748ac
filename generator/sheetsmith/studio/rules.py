"""Routes for a game's rules: its books, and the folder's house rules."""

from flask import Blueprint

from ..pages.book.folding import DUPLEXES
from ..workflows.catalog import by_the_book
from ..workflows.workspace import house, printing
from .documents import offered
from .forms import house_form
from .requests import Json, given, given_game, given_printing, studio
from .wording import shown

routes = Blueprint("rules", __name__, url_prefix="/rules")


@routes.post("/open")
def open_one() -> Json:
    folder, game = studio().folder, given_game()
    values, path = house.house_values(folder, game), folder.rules().files.get(game.id)
    of_the_file = [it for it in folder.rules().problems if it.place.file == str(path)]
    return {
        "form": house_form(by_the_book(game.id)),
        "values": values,
        "problems": [] if house.house_problems(game, values) else shown(of_the_file),
    }


@routes.post("/save")
def save() -> Json:
    game = given_game()
    return {
        "values": house.save_house(
            studio().folder, game, given("seen", list), given("values", dict), given("joins", str)
        )
    }


@routes.post("/preview")
def preview() -> Json:
    """The `piece` is a booklet's layout, "handout" or "blank". It is under the house rules that are saved."""
    folder, game, piece = studio().folder, given_game(), given("piece", str)
    pdf, advice, warnings = printing.book(game, piece, given_printing(game), given("duplex", str) or DUPLEXES[0])
    name = {"pages": "booklet", "saddle": "booklet to fold", "blank": "blank sheet"}.get(piece, piece)
    return {
        "document": offered(f"{game.title} {name}", pdf),
        "advice": advice,
        "warnings": shown([*warnings, *folder.templates().warnings([game]), *house.who_breaks(folder, game)]),
        "problems": shown(house.house_problems(game, given("values", dict))),
    }
