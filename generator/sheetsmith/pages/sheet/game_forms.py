"""One game's pages, from its design and its sheet template to forms."""

import inspect
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from ...core import blocks as b
from ...core.game import AnyGame
from ...core.paper import PrintOptions
from ...core.problems import refusal
from ...core.sheet import HEIGHT, WIDTH
from ...layout.blocks import Box, Layout
from ...layout.fonts import FontBook, bundled_font_files
from ...layout.prose import Paragraph, read_passages
from ...system.cache import stored
from .continuation import Continuation, Rows, Section
from .form import Form

TEMPLATE = "sheet.md.j2"


class GameForms:
    """Builds a game's front page, and any further page that a character needs."""

    def __init__(self, game: AnyGame, printing: PrintOptions, fonts: FontBook) -> None:
        self._game, self._printing, self._fonts = game, printing, fonts
        self._design = game.sheet()
        self.on_front = {listing.key: listing.on_front for listing in self._design.listings}

    @cached_property
    def continuation(self) -> Continuation:
        return Continuation(self._game.title, self._game.look(), self._design.listings, self._layout)

    def form(self, sections: Sequence[Section] = ()) -> Form:
        """The front page, or a further page of these sections."""
        game, printing = self._game, self._printing
        if sections or game.house or printing.templates or printing.fonts:
            return self._build(sections)
        sources = [Path(inspect.getfile(type(game))).parent, game.template_folder, *bundled_font_files()]
        name = f"sheet-{game.id}-{printing.paper}{'-mono' * printing.mono}"
        return Form.from_plain(stored(name, sources, lambda: self._build(()).plain(), f"{game.rules}{game.credit}"))

    def _build(self, sections: Sequence[Section]) -> Form:
        from .form_builder import build_form

        page = self.continuation.page(sections) if sections else self._design.front
        if (over := self._layout.height(page, WIDTH) - HEIGHT) > 0.01:
            raise refusal(self._template_name, f"The rules text is {over:.0f} pt too tall for the sheet. Shorten it.")
        return build_form(
            self._layout.place(page, Box(0, 0, WIDTH, HEIGHT)), self._game.look(), self._fonts, self._printing
        )

    def text_fields(self, rows: Rows) -> Iterator[tuple[b.TextField, float, float]]:
        """The text fields in some rows of a list, each with the width and height that it will have."""
        for row in self.continuation.listings[rows.key].rows(rows.start, rows.stop):
            for block, box in self._layout.place(row, Box(0, 0, WIDTH, self._layout.height(row, WIDTH))).slots:
                if isinstance(block, b.TextField):
                    yield block, round(box.width, 2), round(box.height, 2)

    @cached_property
    def _layout(self) -> Layout:
        from ...layout.templates.loader import Templates

        markdown = Templates(self._game, self._printing.templates).render(TEMPLATE)
        return Layout(self._game.look(), _Passages(read_passages(markdown), self._template_name), self._fonts)

    @property
    def _template_name(self) -> str:
        folder = self._printing.templates
        theirs = folder and folder / self._game.id / TEMPLATE
        return str(theirs if theirs and theirs.exists() else self._game.template_folder / TEMPLATE)


class _Passages(dict[str, list[Paragraph]]):
    def __init__(self, passages: dict[str, list[Paragraph]], file: str) -> None:
        super().__init__(passages)
        self._file = file

    def __missing__(self, name: str) -> list[Paragraph]:
        raise refusal(self._file, f'The sheet needs a passage called "{name}". Add the heading "## {name}".')
