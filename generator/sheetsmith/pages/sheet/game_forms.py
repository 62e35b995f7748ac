"""The pages of one game's sheets, ready to fill. Each is laid out and built once."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from ...core import blocks as b
from ...core.game import AnyGame
from ...core.sheet import SheetDesign
from ...core.words import KeyPath
from ...layout.fitting import SMALLEST
from ...layout.large_print import LEAST_SIZE
from ..styles import Styles
from .continuation import NOTES, Continued
from .filling import Filler, FormSlots
from .form import Form, Front
from .rows import with_rows

if TYPE_CHECKING:
    from .form_builder import FormBuilder

_ASIDE = 8
"""The usual size of a remark beside a name."""
_MOST_ADDED_LINES = 17
"""How far a field in large print grows. With more, it and its heading would not fit a page."""


class FrontSlots(NamedTuple):
    """A sheet's first pages, how many items of each list they hold, and a character's keys that have a field there."""

    pages: Sequence[FormSlots]
    counts: Mapping[str, int]
    keys: frozenset[str | int]


class GameForms:
    """In the usual type, a front page is cached, and serves every character. In large print it is made to measure."""

    def __init__(self, game: AnyGame, styles: Styles) -> None:
        self._game, self._styles, design = game, styles, game.sheet()
        self._design = design.large() if styles.printing.large_print and design.large else design
        self._has_two_fronts = bool(self._design.finished or self._design.to_fit)
        self.is_large = styles.printing.large_print
        self.filler = Filler(styles.of(game).shaper, LEAST_SIZE if self.is_large else SMALLEST)
        self.further = lru_cache(maxsize=None)(self._further)
        self._usual = lru_cache(maxsize=None)(self._usual_front)
        self._shorter = lru_cache(maxsize=32)(self._shorter_front)
        self._with_rows = lru_cache(maxsize=64)(self._page_with_rows)
        self._large = lru_cache(maxsize=32)(self._large_front)

    @cached_property
    def builder(self) -> "FormBuilder":
        """It needs Jinja2, reportlab and pypdf, which take longer to load than a cached sheet takes to write."""
        from .form_builder import FormBuilder

        return FormBuilder(self._game, self._design, self._styles)

    def front(self, is_finished: bool, data: Mapping[str, Any], values: Mapping[KeyPath, Any]) -> FrontSlots:
        """The first pages for a character's `data`, whose single `values` are given too."""
        is_finished = is_finished and self._has_two_fronts
        if not self.is_large:
            if is_finished and self._design.spares_give_way:
                return self.roomiest(is_finished, data)
            usual, notes = self._usual(is_finished), values.get(NOTES)
            if notes and not _holds(usual, notes) and _holds(roomy := self.roomiest(is_finished, data), notes):
                return roomy
            return usual
        counts = self._needed(is_finished, data)
        fields = b.fields_in(self._with_rows(is_finished, counts)[0])
        texts = [it for it in fields if isinstance(it, b.TextField) and not it.boxed]
        heights = {
            it.path: tall for it in texts if it.path in values and (tall := self._height(it, str(values[it.path])))
        }
        # Empty lines for asides would spread what play needs over twice the pages.
        heights |= {it.path: 0 for it in texts if is_finished and it.size <= _ASIDE and it.path not in values}
        if is_finished:
            held = {path[:-1] for path in values}
            heights |= {it.path: 0 for it in fields if it.optional and it.path[:-1] not in held}
        return self._large(is_finished, counts, frozenset(heights.items()))

    def roomiest(self, is_finished: bool, data: Mapping[str, Any]) -> FrontSlots:
        """The usual front, less the spare rows that the notes may have."""
        is_finished = is_finished and self._has_two_fronts
        usual = self._usual(is_finished)
        counts = tuple(map(min, self._needed(is_finished, data), usual.counts.values()))
        is_shorter = len(usual.pages) == 1 and counts != tuple(usual.counts.values())
        return self._shorter(is_finished, counts) if is_shorter else usual

    def _needed(self, is_finished: bool, data: Mapping[str, Any]) -> tuple[int, ...]:
        """Each list keeps a spare item, and all its usual ones while the character is still to be made."""
        return tuple(
            max((len(data.get(it.key, ())) // it.across + 1) * it.across, 0 if is_finished else it.on_front)
            for it in self._design_of(is_finished).listings
        )

    def _shorter_front(self, is_finished: bool, counts: tuple[int, ...]) -> FrontSlots:
        page, held = self._with_rows(is_finished, counts)
        name = "-".join(["sheet" if is_finished else "blank", *map(str, counts)])
        return self._slots(self._styles.cached(self._game, name, lambda: Front([self.builder.form(page)], held)))

    def _design_of(self, is_finished: bool) -> SheetDesign:
        return self.builder.design(is_finished) if self._design.to_fit else self._design.for_one(is_finished)

    def _usual_front(self, is_finished: bool) -> FrontSlots:
        name = "sheet" if is_finished else "blank"
        return self._slots(
            self._styles.cached(self._game, name, lambda: self.builder.front(self._design_of(is_finished)))
        )

    def _page_with_rows(self, is_finished: bool, counts: tuple[int, ...]) -> tuple[b.Block, dict[str, int]]:
        listings = self._design_of(is_finished).listings
        return with_rows(
            self._design_of(is_finished).front, listings, {it.key: n for it, n in zip(listings, counts, strict=True)}
        )

    def _large_front(
        self, is_finished: bool, counts: tuple[int, ...], heights: frozenset[tuple[KeyPath, float]]
    ) -> FrontSlots:
        page, held = self._with_rows(is_finished, counts)
        return self._slots(Front(self.builder.large_forms(page, dict(heights)), held))

    def _height(self, field: b.TextField, text: str) -> float:
        """The height that a text needs in large print, or 0 if the usual one will do."""
        width, least = self.builder.column.room_of(field)
        # Notes keep a line to write on.
        field, text = replace(field, size=max(field.size, LEAST_SIZE)), text + "\n." * field.paragraphs

        def fits(lines: int) -> bool:
            return not self.filler.fit_field(field, width, least + lines * b.WRITING_LINE, text).rest

        return 0 if fits(0) else least + b.WRITING_LINE * bisect_left(range(_MOST_ADDED_LINES), True, key=fits)

    def _further(self, sections: tuple[Continued, ...]) -> FormSlots:
        """A further page, of these sections."""
        return self._of(self.builder.form(self.builder.continuation.page(sections)))

    def _slots(self, front: Front) -> FrontSlots:
        keys = frozenset[str | int]().union(*(form.keys for form in front.forms))
        return FrontSlots(list(map(self._of, front.forms)), front.counts, keys)

    def _of(self, form: Form) -> FormSlots:
        return FormSlots(form, self.filler)


def _holds(front: FrontSlots, notes: str) -> bool:
    return not any(fill(notes).rest for page in front.pages for _, fill in page.by_key.get(NOTES, ()))
