"""Routes for a game's rules: its books, and the folder's house rules."""

from flask import Blueprint

from ..core.problems import has_errors
from ..workflows.catalog import by_the_book
from ..workflows.workspace import house, printing
from .documents import edition, offered_book
from .forms import house_form
from .requests import Json, given, given_game, given_printing, given_seen, studio, uploads
from .wording import shown

routes = Blueprint("rules", __name__, url_prefix="/rules")


@routes.post("/open")
def open_one() -> Json:
    values = house.house_values(studio().folder, game := given_game())
    return {"form": house_form(by_the_book(game)), "values": values or {}, "canBeEdited": values is not None}


@routes.post("/save")
def save() -> Json:
    values = house.save_house(
        studio().folder, given_game(), seen := given_seen(), given("values", dict), given("joins", str)
    )
    return {"values": values, "taken": seen.taken}


@routes.post("/add-pictures")
def add_pictures() -> Json:
    """`added` is what the text gained at its `cursor`."""
    seen, values, cursor = given_seen(), given("values", dict), given("cursor", int)
    values, added = house.add_pictures(studio().folder, given_game(), seen, values, uploads(), cursor)
    return {"values": values, "taken": seen.taken, "added": added}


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
    folder, game = studio().folder, given_game()
    if has_errors(problems := house.house_problems(folder, game)):
        return {"document": None, "advice": "", "warnings": [], "problems": shown(problems)}
    options = given_printing(game)
    made = offered_book(edition(game, options), game, options, house.who_breaks(folder, game))
    return {**made, "problems": shown(problems)}
