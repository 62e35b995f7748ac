"""A game's sheet pages, built once and filled many times."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ...core.game import AnyGame
from ...layout.blocks import Variable
from ...pdf.page import Content
from ..styles import Styles

if TYPE_CHECKING:
    from .continuation import Section
    from .form_builder import FormBuilder


class Slot(NamedTuple):
    """A block's place, by its bottom left corner on the paper.

    `entries` are what never changes in its widget, and `group` those of the field that a radio button belongs to.
    """

    block: Variable
    x: float
    y: float
    width: float
    height: float
    entries: bytes = b""
    group: bytes = b""


class Form(NamedTuple):
    """A page without its values. `keys` are those of a character that have a field on it."""

    paper: tuple[float, float]
    artwork: Content
    slots: tuple[Slot, ...]
    keys: frozenset[str | int]


class GameForms:
    """A game's front page, which is cached, and any further page that a character needs."""

    def __init__(self, game: AnyGame, styles: Styles) -> None:
        self._game, self._styles, self._design = game, styles, game.sheet()
        self.on_front = {listing.key: listing.on_front for listing in self._design.listings}

    def form(self, sections: "Sequence[Section]" = ()) -> Form:
        """The front page, or a further page of these sections."""
        if sections:
            return self.builder.form(self.builder.continuation.page(sections))
        return self._styles.cached(self._game, "sheet", lambda: self.builder.form(self._design.front))

    @cached_property
    def builder(self) -> "FormBuilder":
        """It needs Jinja2, reportlab and pypdf, which take longer to load than a cached sheet takes to write."""
        from .form_builder import FormBuilder

        return FormBuilder(self._game, self._design.listings, self._styles)
