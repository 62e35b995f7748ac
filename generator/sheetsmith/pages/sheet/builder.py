"""Characters in; their sheets out. Each game's pages are laid out and built once."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, BinaryIO

from ...core import blocks as b
from ...core.character import FORMAT, Character
from ...core.document import Picture, SheetPast
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.paper import PrintOptions
from ...core.problems import Problem, refusal
from ...core.sheet import field_name, leaves
from ...core.words import KeyPath, label
from ...layout.direction import runs_from_the_right
from ...layout.style import Size, Wording
from ..styles import AREA, Styles
from ..words import ENGLISH
from .continuation import Continued, Rest
from .filling import Filler, FormSlots, LaterPart, ValueKey
from .form import Form
from .writer import Sheet, SheetWriter, title_and_subject

if TYPE_CHECKING:
    from .form_builder import FormBuilder


class GameForms:
    """A game's front page, which is cached, and any further page that a character needs."""

    def __init__(self, game: AnyGame, styles: Styles) -> None:
        self._game, self._styles, self._design = game, styles, game.sheet()
        self.on_front = {listing.key: listing.on_front for listing in self._design.listings}

    def form(self, sections: Sequence[Continued] = ()) -> Form:
        """The front page, or a further page of these sections."""
        if sections:
            return self.builder.form(self.builder.continuation.page(sections))
        return self._styles.cached(self._game, "sheet", lambda: self.builder.form(self._design.front))

    @cached_property
    def builder(self) -> "FormBuilder":
        """It needs Jinja2, reportlab and pypdf, which take longer to load than a cached sheet takes to write."""
        from .form_builder import FormBuilder

        return FormBuilder(self._game, self._design, self._styles)


class SheetBuilder:
    """Makes sheets of any game, on one paper and in one set of fonts and words."""

    def __init__(self, printing: PrintOptions, words: Wording = ENGLISH, area: Size = AREA) -> None:
        self.styles = Styles(printing, words, area)
        self._filler = Filler(self.styles.shaper)
        self._games: dict[AnyGame, GameForms] = {}
        self._slots: dict[tuple[AnyGame, tuple[Continued, ...]], FormSlots] = {}

    def write(
        self,
        entries: Sequence[Entry],
        out: BinaryIO,
        *,
        salt: int = 0,
        flatten: bool = False,
        two_sided: bool = False,
        on_sheet: Callable[[], None] = lambda: None,
    ) -> None:
        """Stream one PDF of sheets. `salt` is that of its checksum."""
        words = self.styles.words
        writer = SheetWriter(out, words.language, flatten=flatten, pack=len(entries) > 1, salt=salt)
        for entry in entries:
            writer.add(self.sheet(entry.game, entry.character, entry.picture, entry.past))
            if two_sided:
                writer.document.start_leaf()
            on_sheet()
        writer.document.close(*title_and_subject(entries, words))

    def write_blank(self, game: AnyGame, out: BinaryIO, *, flatten: bool = False) -> None:
        """Stream an empty sheet."""
        writer = SheetWriter(out, self.styles.words.language, flatten=flatten)
        writer.add(self.sheet(game))
        writer.document.close(self.styles.words("sheet.blank title", game=game.title))

    def warnings(self, entry: Entry) -> list[Problem]:
        """A warning for each of a character's texts that will not be drawn as it was typed."""
        data = entry.game.dump(entry.character)
        firsts: dict[str, KeyPath] = {}
        for path, value in leaves({key: value for key, value in data.items() if key not in ("history", "portrait")}):
            if isinstance(value, str) and not value.isascii():
                firsts.setdefault(value, path)
        stored = "The sheet still stores the whole text."
        return [
            Problem(entry.place(path), f"{entry.place(path).field or label(path)} {trouble} {stored}", "warning")
            for text, path in firsts.items()
            if (trouble := self.styles.shaper.trouble(text))
        ]

    def template_warnings(self, games: Iterable[AnyGame]) -> list[Problem]:
        """What is amiss with the event's title, and with the user's templates for these games' sheets."""
        if not self.styles.printing.templates:
            return self.styles.warnings()
        found = (problem for game in dict.fromkeys(games) for problem in self._forms(game).builder.problems)
        return [*self.styles.warnings(), *dict.fromkeys(found)]

    def sheet(
        self,
        game: AnyGame,
        character: Character | None = None,
        picture: Picture | None = None,
        past: SheetPast | None = None,
    ) -> Sheet:
        """A character's sheet, or a blank one. `past` is that of the saved sheet that it is redrawn from."""
        forms, front, printing = self._forms(game), self._slots_of(game, ()), self.styles.printing
        data = game.to_sheet(game.dump(character)) if character else {}
        paths = dict(leaves(data))
        values: dict[ValueKey, Any] = {**paths, **game.captions(character), "portrait": bool(picture)}  # type: ignore[dict-item]
        name = game.name_of(character) if character else ""
        slots = front.fill(values)
        rests = [
            Rest(it.slot.block.path, it.join, it.rest) for it in slots if it.rest and isinstance(it.slot.block, b.Field)
        ]
        pages, placeless = [(front.form, slots)], [path for path in paths if path not in front.by_key]
        if rests or any(len(data.get(key, ())) > count for key, count in forms.on_front.items()):
            words = self.styles.words
            further, rests = forms.builder.continuation.plan(data, values, rests, self._filler.fit_field)
            for path, _, text, part in rests:
                whole = str(paths[path])
                values[path, part] = LaterPart(text, runs_from_the_right(whole, len(whole) - len(text)))
            pages = [(front.form, front.fill(values | {"page": words("sheet.continues", number=2)}))]
            for number, sections in enumerate(further, start=2):
                page = self._slots_of(game, tuple(sections))
                captions = {"who": name, "page": words("page of pages", number=number, count=len(further) + 1)}
                pages.append((page.form, page.fill(values | captions)))
                placeless = [path for path in placeless if path not in page.by_key]
        _refuse_to_drop(game, name, (path for path in placeless if path[0] in front.form.keys))
        state = {
            "format": FORMAT,
            "game": game.id,
            "pages": len(pages),
            "paper": printing.paper,
            "mono": printing.mono,
            "joins": {field_name(rest.path, rest.part): rest.join for rest in rests},
            "unseen": {key: value for key, value in data.items() if key not in front.form.keys},
            "house": game.house and game.house.data,
        }
        if printing.title:
            state["title"] = printing.title
        if character:
            state |= _remembered(game, character, past or SheetPast())
        return Sheet(name, pages, json.dumps(state, separators=(",", ":")), picture, printing.mono)

    def _forms(self, game: AnyGame) -> GameForms:
        if game not in self._games:
            self._games[game] = GameForms(game, self.styles)
        return self._games[game]

    def _slots_of(self, game: AnyGame, sections: tuple[Continued, ...]) -> FormSlots:
        if (game, sections) not in self._slots:
            self._slots[game, sections] = FormSlots(self._forms(game).form(sections), self._filler)
        return self._slots[game, sections]


def _remembered(game: AnyGame, character: Character, past: SheetPast) -> dict[str, Any]:
    """What lets a later reader tell a player's edits from what the sheet was given."""
    state: dict[str, Any] = {"earned": game.earned(character) if past.earned is None else past.earned}
    if character.sheetsmith_id:
        state["handed_out"] = past.handed_out or game.dump(character)
    if past.saves and past.edited:
        state["saves"] = past.saves
    return state


def _refuse_to_drop(game: AnyGame, name: str, paths: Iterable[KeyPath]) -> None:
    """A key with no field travels hidden. One with fields for only some of its values would lose the rest."""
    for path in paths:
        message = f"The {game.title} sheet has no place for {name}'s {label(path)}."
        raise refusal("", f"{message} Remove it, or ask the game's maker to give it a field or a Listing.")
