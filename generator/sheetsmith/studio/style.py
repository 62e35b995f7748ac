"""Routes for a game's style: its form, and a preview of what it changes."""

from flask import Blueprint

from ..core.problems import Problem, SheetsmithError, has_errors
from ..pages.book.folding import DUPLEXES
from ..workflows.workspace import printing, style
from .documents import offered
from .forms import style_form
from .requests import Json, given, given_game, given_printing, given_seen, one_upload, studio
from .wording import shown

routes = Blueprint("style", __name__, url_prefix="/style")


@routes.post("/open")
def open_one() -> Json:
    game = given_game()
    values = style.style_values(studio().folder, game)
    return {"form": style_form(game), "values": values or {}, "canBeEdited": values is not None}


@routes.post("/save")
def save() -> Json:
    """An upload is for the `field` that is named."""
    upload = (given("field", str), file) if (file := one_upload()) else None
    seen, values = given_seen(), given("values", dict)
    values = style.save_style(studio().folder, given_game(), seen, values, given("joins", str), upload)
    return {"values": values, "taken": seen.taken}


@routes.post("/set-aside")
def set_aside() -> Json:
    return {"file": style.set_style_aside(studio().folder, given_game())}


@routes.post("/preview")
def preview() -> Json:
    """A `piece` of the rules in the style that is saved. With a mistake there is no `document`."""
    folder, game = studio().folder, given_game()
    problems, document, warnings = style.style_problems(folder, game), None, list[Problem]()
    if not has_errors(problems):
        try:
            pdf, _, warnings = printing.book(game, given("piece", str), given_printing(game), DUPLEXES[0])
            document = offered([game.title], pdf)
        except SheetsmithError as error:
            warnings = list(error.problems)
    told = folder.templates().problems(game)
    return {
        "document": document,
        "problems": shown(problems),
        "warnings": shown(it for it in warnings if it not in told),
    }
