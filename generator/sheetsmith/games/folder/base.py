"""A described game's rules, on which its moves, pregens and pages are built."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from ...core.art import Look
from ...core.character import Fault
from ...core.plain_look import PLAIN_LOOK
from ...core.ruleset import Asking, Ruleset
from ...core.words import KeyPath
from . import legality
from .description import COUNTED, Description, Field, names_in
from .formulas import FormulaError, Lacking
from .values import Values, bounds, values_of, worked_out

_LONGEST_CONCEPT = 60


@dataclass(frozen=True, eq=False)
class DescribedRules(Ruleset[Any, Any]):
    described: ClassVar[Description]

    def values(self, character: Any = None) -> Values:
        """What formulas see of a character. With none, any that names a field raises Lacking."""
        return values_of(self.described, self.rules, character)

    def look(self) -> Look:
        return PLAIN_LOOK

    def asking(self) -> Mapping[KeyPath, Asking]:
        fields = self.described.fields
        paths: dict[KeyPath, Field] = {(name,): it for name, it in fields.items()}
        paths |= {(name, own.name): own for name, it in fields.items() for own in it.item.values()}
        return {path: _asking(it, self.values()) for path, it in paths.items() if it.is_stored}

    def settle(self, character: Any) -> Any:
        return legality.settle(self.described, self.rules, character)

    def is_implied(self, path: KeyPath) -> bool:
        """A plain default, or a table's row, is only where a value starts. Editing either must change no character."""
        outer = self.described.fields.get(str(path[0]))
        field = outer.item.get(str(path[1])) if outer and path[1:] else outer
        if outer and path[1:] and outer.draw and any(path[1] in row.values for row in outer.draw.rows):
            return False
        return bool(field and names_in(field.default))

    def faults(self, character: Any) -> Iterator[Fault]:
        return legality.faults(self.described, self.values(character), character)

    def faults_as_new(self, character: Any) -> Iterator[Fault]:
        return legality.faults(self.described, self.values(character), character, new=True)

    def concept(self, character: Any) -> str:
        """As the game words it, or else the first text or choice of its fields."""
        if formula := self.described.concept:
            with suppress(Lacking, FormulaError):
                return " ".join(formula(self.values(character)).split())
            return ""
        held = getattr(character, self._concept_field, None) or ""
        return held if len(held) <= _LONGEST_CONCEPT else ""

    @cached_property
    def _concept_field(self) -> str:
        fields = self.described.fields.values()
        return next((it.name for it in fields if it.kind in ("text", "choice") and it.lines == 1), "")


def _asking(field: Field, values: Values) -> Asking:
    """Bounds and defaults that depend on the character are left to its checks."""
    low, high, is_ticked = None, None, False
    with suppress(Lacking, FormulaError, KeyError):
        low, high = bounds(field, values) if field.kind in COUNTED else (None, None)
        is_ticked = field.kind == "tick" and field.default is not None and worked_out(field, field.default, values)
    span = f"{low} to {high}" if field.kind == "number" and None not in (low, high) else ""
    hint = " ".join(f"{it[0].upper()}{it[1:].removesuffix('.')}." for it in (field.hint, span) if it)
    dice = tuple(f"d{it}" for it in field.of) if field.kind == "die" else ()
    boxes = (high or 0) if field.kind == "track" else 0
    return Asking(field.label, hint, field.group, dice, field.of_list, boxes, is_ticked)
