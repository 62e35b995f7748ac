"""Jinja2 templates into Markdown. They run sandboxed, and every value that they print stays text."""

import re
import traceback
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from ..core.game import AnyGame
from ..core.odds import percent
from ..core.problems import Place, refusal
from ..core.words import listed, spelled

HOUSE_MARK = "†"
_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>|&~#]")


def escape(value: object) -> Markup:
    """A value as Markdown that reads as the value."""
    return value if isinstance(value, Markup) else Markup(_MARKDOWN_SIGNS.sub(r"\\\g<0>", str(value)))


class Templates:
    """A game's templates, named "GAME/FILE", under any of the same name in the user's `folder`."""

    def __init__(self, game: AnyGame, folder: Path | None = None) -> None:
        if folder and not folder.is_dir():
            raise refusal(folder, "There is no such folder of templates. `sheetsmith templates` makes one.")
        self._game = game
        ours = jinja2.PrefixLoader({game.id: jinja2.FileSystemLoader(game.template_folder)})
        self._environment = ImmutableSandboxedEnvironment(
            loader=jinja2.ChoiceLoader([jinja2.FileSystemLoader(folder), ours] if folder else [ours]),
            undefined=jinja2.StrictUndefined,
            autoescape=True,
            finalize=escape,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._environment.filters.update(spelled=spelled, listed=listed, percent=percent)

    def render(self, file: str, **values: Any) -> str:
        """The Markdown of one of the game's templates."""
        game = self._game
        shared = {
            "title": game.title,
            "rules": game.rules,
            "credit": game.credit,
            "house": game.house,
            "mark": self._mark,
        }
        try:
            template = self._environment.get_template(f"{game.id}/{file}")
            return template.render({**shared, **game.template_values(), **values})
        except jinja2.TemplateSyntaxError as error:
            raise refusal(
                Place(error.filename or file, error.lineno), f"This template has a mistake: {error.message}"
            ) from None
        except Exception as error:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")]
            place = Place(frames[-1].filename, frames[-1].lineno) if frames else Place(file)
            raise refusal(place, f"This template has a mistake: {error}") from None

    def _mark(self, *keys: str) -> str:
        """A dagger if the house changed any of these rules."""
        return HOUSE_MARK if self._game.house and self._game.house.changes.keys() & set(keys) else ""
