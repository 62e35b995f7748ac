"""How each character's sheet is to be drawn: as the caller chose, or else as its kit or its saved sheet has it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Problem, refusal
from ..core.words import quote
from ..pages.sheet.builder import SheetBuilder
from ..pages.sheet.writer import Sheet
from ..pages.styles import Styles
from .kit.places import kit_around
from .options import PrintChoices


class Redrawer(SheetBuilder):
    """Draws each of some characters in its own look. Its `styles` are those of the first."""

    def __init__(self, given: PrintChoices, entries: Sequence[Entry]) -> None:
        """Raises if a sheet was drawn in a style that is not to be had."""
        self._given, self._resolve = given, cache(given.resolve)
        self._kits = dict[Path | None, PrintOptions | None]({None: None})
        self._kit_of: dict[Path | None, Path | None] = {None: None}
        super().__init__(first := self._look(entries[0]) if entries else given.resolve())
        self._builders: dict[PrintOptions, SheetBuilder] = {first: self}
        for entry in entries:
            style = entry.past.style if entry.past and not self._kit_printing(entry) else ""
            if style and not _has_a_style(self._builder(entry).styles, entry.game, style):
                hint = f"Give the folder that holds {entry.game.id}/style.yaml with --templates."
                hint += " To draw it without, make a character file of it with `sheetsmith convert`."
                raise refusal(entry.place().file, f"This sheet is in the style of {quote(style)}.", hint=hint)

    def _kit_printing(self, entry: Entry) -> PrintOptions | None:
        if entry.source and entry.source not in self._kit_of:
            self._kit_of[entry.source] = kit = kit_around(entry.source)
            if kit and kit not in self._kits:
                from .kit.folder import KitFolder

                folder = KitFolder(kit)
                folder.forgo(
                    name for name, it in (("font", self._given.fonts), ("templates", self._given.templates)) if it
                )
                self._kits[kit] = folder.printing()
        return self._kits[self._kit_of[entry.source]]

    def _look(self, entry: Entry) -> PrintOptions:
        return self._resolve(self._kit_printing(entry) or (entry.past and entry.past.look))

    def _builder(self, entry: Entry) -> SheetBuilder:
        if (look := self._look(entry)) not in self._builders:
            self._builders[look] = SheetBuilder(look)
        return self._builders[look]

    def styles_of(self, entry: Entry) -> Styles:
        return self._builder(entry).styles

    def sheet(self, game: AnyGame, entry: Entry | None = None) -> Sheet:
        return SheetBuilder.sheet(self._builder(entry) if entry else self, game, entry)

    def warnings(self, entry: Entry) -> list[Problem]:
        return SheetBuilder.warnings(self._builder(entry), entry)


def _has_a_style(styles: Styles, game: AnyGame, title: str) -> bool:
    """That of this title, or one that was chosen in its place. A plain copy of the game's own templates is neither."""
    drawn_as = styles.game(game).title
    return styles.is_styled(game) and (drawn_as == title or drawn_as != game.title)
