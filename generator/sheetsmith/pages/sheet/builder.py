"""Characters in, sheets ready to stamp out. Each game's pages are laid out and built once."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import Any, BinaryIO

from ...core import blocks as b
from ...core.character import FORMAT
from ...core.document import Picture, SheetPast
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.paper import PrintOptions
from ...core.problems import Problem, refusal
from ...core.sheet import WIDTH, field_name, leaves
from ...core.words import KeyPath, label
from ...layout.fitting import PADDING, wrap
from ...layout.fonts import Face, FontBook, bundled_face
from ...pdf.appearance import BOLD, REGULAR, resource_name
from ...pdf.fonts import western_font
from ...pdf.syntax import Bundle, Shared
from ...system.cache import stored
from .continuation import TEXT_SIZE, Pages, Section
from .filling import Filled, Filler
from .form import Form, Slot, ValueKey
from .game_forms import TEMPLATE, GameForms
from .writer import Binder, Page, Sheet, title_and_player

_NOTES = ("notes",)
_MOST_LINES = 60


class SheetBuilder:
    """Makes sheets of any game, on one paper and in one set of fonts."""

    def __init__(self, printing: PrintOptions) -> None:
        self.fonts = FontBook(printing.fonts)
        self._printing = printing
        self._filler = Filler(self.fonts)
        self._games: dict[AnyGame, GameForms] = {}
        self._stamps: dict[tuple[AnyGame, tuple[Section, ...]], _Stamp] = {}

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
        binder = self.binder(out, flatten, len(entries) > 1, salt)
        for entry in entries:
            binder.add(self.sheet(entry.game, entry.character, entry.picture, entry.past))
            if two_sided:
                binder.start_leaf()
            on_sheet()
        binder.close(*title_and_player(entries))

    def write_blank(self, game: AnyGame, out: BinaryIO, *, flatten: bool = False) -> None:
        """Stream an empty sheet."""
        binder = self.binder(out, flatten)
        binder.add(self.sheet(game))
        binder.close(f"{game.title} character sheet")

    def warnings(self, entry: Entry) -> list[Problem]:
        """A warning for each of a character's texts that will not be drawn as it was typed."""
        if "\\" not in ascii(entry.character):
            return []
        data = entry.game.dump(entry.character)
        firsts: dict[str, KeyPath] = {}
        for path, value in leaves({key: value for key, value in data.items() if key not in ("history", "portrait")}):
            if isinstance(value, str):
                firsts.setdefault(value, path)
        stored = "The sheet still stores the whole text."
        return [
            Problem(entry.place(path), f"{entry.place(path).field or label(path)} {trouble} {stored}", "warning")
            for text, path in firsts.items()
            if (trouble := self.fonts.trouble(text))
        ]

    def template_warnings(self, games: Iterable[AnyGame]) -> list[Problem]:
        """A warning for each of the user's templates that seems meant for a sheet, but has the wrong name or folder."""
        if not self._printing.templates:
            return []
        from ...layout.templates.loader import Templates

        found: list[Problem] = []
        for game in dict.fromkeys(games):
            templates = Templates(game, self._printing.templates)
            templates.render(TEMPLATE)
            found += templates.problems()
        return list(dict.fromkeys(found))

    def binder(self, out: BinaryIO, flatten: bool = False, pack: bool = False, salt: int = 0) -> Binder:
        """A PDF to add sheets to."""
        return Binder(out, _western_fonts, flatten, pack, salt)

    def sheet(
        self, game: AnyGame, character: Any = None, picture: Picture | None = None, past: SheetPast | None = None
    ) -> Sheet:
        """A character's sheet, or a blank one. `past` is that of the saved sheet that it is redrawn from."""
        if game not in self._games:
            self._games[game] = GameForms(game, self._printing, self.fonts)
        forms = self._games[game]
        data = game.to_sheet(game.dump(character)) if character else {}
        paths = dict(leaves(data))
        values: dict[ValueKey, Any] = dict(paths.items())
        values.update(game.captions(character).items(), portrait=bool(picture))
        front = self._stamp(game, ())
        page = front.fill(values)
        cut = [(slot.slot.block, slot) for slot in page.slots if slot.rest]
        joins: dict[str, str] = {}
        name = game.name_of(character) if character else ""
        pages, placeless = [page], [path for path in paths if path not in front.places]
        if cut or any(len(data.get(key, ())) > count for key, count in forms.on_front.items()):
            further = self._continue(forms, data, values, cut, joins)
            pages = [front.fill(values | {"page": "Continues on page 2"})]
            for number, sections in enumerate(further, start=2):
                captions = {"who": name, "page": f"Page {number} of {len(further) + 1}"}
                stamp = self._stamp(game, tuple(sections))
                pages.append(stamp.fill(values | captions))
                placeless = [path for path in placeless if path not in stamp.places]
        _refuse_to_drop(game, name, (path for path in placeless if path[0] in front.form.keys))
        state = {
            "format": FORMAT,
            "game": game.id,
            "pages": len(pages),
            "paper": self._printing.paper,
            "mono": self._printing.mono,
            "joins": joins,
            "unseen": {key: value for key, value in data.items() if key not in front.form.keys},
            "house": game.house and game.house.data,
        }
        if character:
            state |= _remembered(game, character, past or SheetPast())
        return Sheet(name, pages, json.dumps(state, separators=(",", ":")), picture, self._printing.mono)

    def _stamp(self, game: AnyGame, sections: tuple[Section, ...]) -> "_Stamp":
        if (game, sections) not in self._stamps:
            self._stamps[game, sections] = _Stamp(self._games[game].form(sections), self._filler)
        return self._stamps[game, sections]

    def _continue(
        self,
        forms: GameForms,
        data: Mapping[str, Any],
        values: dict[ValueKey, Any],
        cut: list[tuple[Any, Filled]],
        joins: dict[str, str],
    ) -> list[list[Section]]:
        """Plan the further pages. The later parts of texts go into `values`, and what parted them into `joins`."""
        pages = Pages(forms.continuation)
        rests = [(block.path, filled.join, filled.rest) for block, filled in cut]
        for key, listing in forms.continuation.listings.items():
            for rows in pages.add_rows(listing, len(data.get(key, ()))):
                for block, width, height in forms.text_fields(rows):
                    fit = self._filler.fit_field(block, width, height, str(values.get(block.path, "")))
                    rests += [(block.path, fit.join, fit.rest)] * bool(fit.rest)
        for path, join, rest in sorted(rests, key=lambda item: item[0] == _NOTES):
            part = 1
            while rest:
                part += 1
                more = pages.add_text(path, part, None if path == _NOTES else self._lines(rest))
                values[path, part], joins[field_name(path, part)] = rest, join
                *_, join, rest = self._filler.fit_field(more.field, WIDTH, more.height, rest)
        if (_NOTES, 2) not in values and pages.has_room_for_notes:
            pages.add_text(_NOTES, 2, None)
        return pages.sections

    def _lines(self, text: str) -> int:
        lines = wrap(text, (WIDTH - 2 * PADDING) / TEXT_SIZE, lambda part: self.fonts.width(part, REGULAR))
        return len(list(islice(lines, _MOST_LINES)))


class _Stamp:
    """A form, with each slot's recent fillings at hand."""

    def __init__(self, form: Form, filler: Filler) -> None:
        self.form = form
        self._empty = [filler.fill(slot, None) for slot in form.slots]
        self.places: dict[ValueKey, list[tuple[int, Callable[[Any], Filled]]]] = {}
        for index, slot in enumerate(form.slots):
            self.places.setdefault(_value_key(slot), []).append((index, _remembering(filler, slot)))

    def fill(self, values: Mapping[ValueKey, Any]) -> Page:
        slots = self._empty.copy()
        for key, value in values.items():
            for index, fill in self.places.get(key, ()):
                slots[index] = fill(value)
        return Page(self.form, slots)


def _remembered(game: AnyGame, character: Any, past: SheetPast) -> dict[str, Any]:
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


def _remembering(filler: Filler, slot: Slot) -> Callable[[Any], Filled]:
    return lru_cache(maxsize=512, typed=True)(lambda value: filler.fill(slot, value))


def _value_key(slot: Slot) -> ValueKey:
    block = slot.block
    if isinstance(block, b.TextField) and block.part > 1:
        return block.path, block.part
    return block.path if isinstance(block, b.Field) else block.name if isinstance(block, b.Caption) else "portrait"


@cache
def _western_fonts() -> dict[bytes, Bundle]:
    return {resource_name(name): _western_font(bundled_face(name)) for name in (REGULAR, BOLD)}


def _western_font(face: Face) -> Bundle:
    objects: list[Any] = stored(
        f"western-{face.name}", [face.path], lambda: [tuple(shared) for shared in western_font(face)]
    )
    return [Shared(*shared) for shared in objects]
