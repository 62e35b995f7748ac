"""Characters in; their sheets out. Each game's pages are laid out and built once."""

import json
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, BinaryIO

from ...core import blocks as b
from ...core.character import FORMAT, Character
from ...core.document import SheetPast
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.origin import data_of, fingerprint, origin_of
from ...core.paper import PrintOptions
from ...core.problems import Problem, refusal
from ...core.sheet import field_name, leaves
from ...core.words import KeyPath, counted, label
from ...layout.direction import runs_from_the_right
from ...layout.style import Size
from ..styles import AREA, Styles
from .continuation import Rest
from .filling import Filled, LaterPart, ValueKey
from .game_forms import FrontSlots, GameForms
from .writer import Sheet, SheetWriter, title_and_subject

_ALWAYS_FITS = 30
"""A text of so many letters is taken to fit its field, which spares a batch from fitting every text twice."""


class SheetBuilder:
    """Makes sheets of any game, on one paper and in one set of fonts and words."""

    def __init__(self, printing: PrintOptions, area: Size = AREA) -> None:
        self.styles = Styles(printing, area)
        self._games: dict[tuple[AnyGame, bool], GameForms] = {}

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
        games = [self.styles.game(game) for game in dict.fromkeys(entry.game for entry in entries)]
        writer = SheetWriter(out, games[0].words, flatten=flatten, pack=len(entries) > 1, salt=salt)
        for entry in entries:
            writer.add(self.sheet(entry.game, entry))
            if two_sided:
                writer.document.start_leaf()
            on_sheet()
        if self.styles.printing.templates and len(entries) == 1:
            writer.document.plain_title = title_and_subject(entries, [entries[0].game])
        writer.document.close(*title_and_subject(entries, games))

    def write_blank(self, game: AnyGame, out: BinaryIO, *, flatten: bool = False) -> None:
        """Stream an empty sheet."""
        game = self.styles.game(game)
        writer = SheetWriter(out, game.words, flatten=flatten)
        writer.add(self.sheet(game))
        writer.document.close(game.words("sheet.blank title", game=game.title))

    def warnings(self, entry: Entry) -> list[Problem]:
        """A warning for each of a character's texts that will not be drawn as typed, and a note if one costs a page."""
        data = entry.game.dump(entry.character)
        firsts: dict[str, KeyPath] = {}
        has_long_text = False
        for path, value in leaves({key: value for key, value in data.items() if key not in ("history", "portrait")}):
            has_long_text = has_long_text or _is_long(value)
            if isinstance(value, str) and not value.isascii():
                firsts.setdefault(value, path)
        stored = "The sheet still stores the whole text."
        warnings = [
            Problem(
                entry.place(path),
                f"{entry.place(path).field or label(path)} {trouble} {stored}",
                "warning",
                hint=trouble.hint,
            )
            for text, path in firsts.items()
            if (trouble := self.styles.of(entry.game).shaper.trouble(text))
        ]
        return [*warnings, *self._second_page(entry, entry.game.to_sheet(data))] if has_long_text else warnings

    def _second_page(self, entry: Entry, data: Mapping[str, Any]) -> Iterator[Problem]:
        """A note for each text that does not fit a sheet which would otherwise be one page."""
        forms, texts = self._forms(entry.game, entry.character), {path: it for path, it in leaves(data) if _is_long(it)}
        if forms.is_large:
            return
        front = forms.front(not entry.is_draft, data, texts)
        if len(front.pages) > 1 or _extra(front, data):
            return
        for path, text in texts.items():
            if any(fill(text).rest for _, fill in front.pages[0].by_key.get(path, ())):
                _, fill = forms.roomiest(not entry.is_draft, data).pages[0].by_key[path][0]
                message = (
                    f"The text of {entry.place(path).field or label(path)} costs {entry.name}'s sheet a second page."
                )
                advice = f"To keep to one, cut about {counted(_letters_over(text, fill), 'letter')}"
                advice += ", or join some lines." if "\n" in text else "."
                yield Problem(entry.place(path), f"{message} {advice}", "note")

    def template_warnings(self, games: Iterable[AnyGame]) -> list[Problem]:
        """What is amiss with the event's title, and with the user's templates for these games' sheets."""
        if not self.styles.printing.templates:
            return self.styles.warnings()
        found: list[Problem] = []
        for game in dict.fromkeys(games):
            found += self._forms(game).builder.problems()
            if self.styles.pictures.files:
                # A picture's size is known only once it is drawn.
                self.sheet(game)
                found += self.styles.painter(game).warnings
        return [*self.styles.warnings(), *dict.fromkeys(found)]

    def sheet(self, game: AnyGame, entry: Entry | None = None) -> Sheet:
        """A character's sheet, or a blank one."""
        character, picture = (entry.character, entry.picture) if entry else (None, None)
        game = self.styles.game(game)
        forms, printing, words = self._forms(game, character), self.styles.printing, game.words
        data = game.to_sheet(game.dump(character)) if character else {}
        paths = dict(leaves(data))
        values: dict[ValueKey, Any] = {**paths, **game.captions(character), "portrait": bool(picture)}  # type: ignore[dict-item]
        name = game.name_of(character) if character else ""
        front = forms.front(bool(entry and not entry.is_draft), data, paths)
        pages = list(front.pages)
        filled = [page.fill(values) for page in pages]
        cut = (it for slots in filled for it in slots if it.rest)
        rests = [Rest(it.slot.block.path, it.join, it.rest) for it in cut if isinstance(it.slot.block, b.Field)]
        if (extra := _extra(front, data)) or rests:
            further, rests = forms.builder.continuation.plan(extra, values, rests, forms.filler.fit_field)
            for path, _, text, part in rests:
                whole = str(paths[path])
                values[path, part] = LaterPart(text, runs_from_the_right(whole, len(whole) - len(text)))
            pages += (forms.further(tuple(sections)) for sections in further)
        if len(pages) > 1:
            folios = [words("page of pages", number=at + 1, count=len(pages)) for at in range(len(pages))]
            folios[0] = folios[0] if forms.is_large else words("sheet.continues", number=2)
            filled = [page.fill(values | {"who": name, "page": it}) for page, it in zip(pages, folios, strict=True)]
        placeless: Iterable[KeyPath] = paths
        for page in pages:
            placeless = [path for path in placeless if path not in page.by_key]
        _refuse_to_drop(game, name, (path for path in placeless if path[0] in front.keys))
        state = {
            "format": FORMAT,
            "game": game.id,
            "pages": len(pages),
            "paper": printing.paper,
            "mono": printing.mono,
            "joins": {field_name(rest.path, rest.part): rest.join for rest in rests},
            "unseen": {key: value for key, value in data.items() if key not in front.keys},
            "house": game.house and game.house.data,
        }
        if printing.title:
            state["title"] = printing.title
        if self.styles.is_styled(game):
            state["style"] = game.title
        if printing.large_print:
            state["large_print"] = True
            # Whoever fills in a large blank will want their next sheet large too.
            state["unseen"] = state["unseen"] if entry else {"large_print": True}
        if entry:
            state |= _remembered(entry)
        forms_filled = [(page.form, slots) for page, slots in zip(pages, filled, strict=True)]
        return Sheet(name, forms_filled, json.dumps(state, separators=(",", ":")), picture, printing.mono, words)

    def _forms(self, game: AnyGame, character: Character | None = None) -> GameForms:
        game = self.styles.game(game)
        key = game, self.styles.printing.large_print or bool(character and character.large_print)
        if key not in self._games:
            self._games[key] = GameForms(game, self.styles.large if key[1] else self.styles)
        return self._games[key]


def _is_long(value: object) -> bool:
    return isinstance(value, str) and (len(value) > _ALWAYS_FITS or "\n" in value)


def _extra(front: FrontSlots, data: Mapping[str, Any]) -> dict[str, range]:
    """The items of each list that the front has no row for."""
    return {key: range(held, len(data[key])) for key, held in front.counts.items() if len(data.get(key, ())) > held}


def _letters_over(text: str, fill: Callable[[str], Filled]) -> int:
    """How many letters at the end of a text keep it from fitting its field."""
    return len(text) + 1 - bisect_left(range(len(text)), True, key=lambda end: bool(fill(text[:end]).rest))


def _remembered(entry: Entry) -> dict[str, Any]:
    """What lets a later reader tell a player's edits from what the sheet was given."""
    past = entry.past or SheetPast()
    state: dict[str, Any] = {"earned": entry.game.earned(entry.character) if past.earned is None else past.earned}
    state["origin"] = origin_of(entry)
    if past.saves.chain and past.edited:
        state["saves"], state["drawing"] = past.saves.chain, fingerprint(data_of(entry), past.saves.chain)
    return state


def _refuse_to_drop(game: AnyGame, name: str, paths: Iterable[KeyPath]) -> None:
    """A key with no field travels hidden. One with fields for only some of its values would lose the rest."""
    for path in paths:
        message = f"The {game.title} sheet has no place for {name}'s {label(path)}."
        raise refusal("", f"{message} Remove it, or ask the game's maker to give it a field or a Listing.")
