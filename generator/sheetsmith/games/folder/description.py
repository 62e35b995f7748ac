"""What a game.yaml says, once it has been read. Every part keeps its place, for what goes wrong with it later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from ...core.problems import Place
from ...core.words import fold
from .dice import Dice
from .formulas import Formula

FieldKind = Literal["text", "number", "choice", "die", "track", "tick", "list", "derived"]
COUNTED = ("number", "track")


class Row(NamedTuple):
    """An entry of a table or a list. `values` are for an item's own fields, and `sets` for the character's."""

    name: "Given"
    times: int = 1
    values: "Mapping[str, Given]" = MappingProxyType({})
    sets: "Mapping[str, Given]" = MappingProxyType({})

    @property
    def text(self) -> str:
        """Its name as it was typed."""
        return self.name.text if isinstance(self.name, Formula) else ""


Given = Formula | Dice | tuple[Row, ...]
"""A value for a field: worked out, rolled, or the items of a list."""


class Table(NamedTuple):
    """For printing. Each row has its name, the times that it counts, and its other values as they were typed."""

    name: str
    rows: Sequence[tuple[str, int, Mapping[str, str]]]


class Draw(NamedTuple):
    """How pregens get a field. Those that `deal` or `share` do so among a group, or among the items of a list."""

    place: Place
    one: Given | None = None
    rows: Sequence[Row] = ()
    count_: Given | None = None
    deal: Sequence[Given] = ()
    share: Formula | None = None


@dataclass(eq=False)
class Field:
    """One of a character's, or of a list's items. The reader fills it in, and nothing changes it after that."""

    name: str
    kind: FieldKind
    label: str
    place: Place
    hint: str = ""
    group: str = ""
    lines: int = 1
    """The lines that a text has on the sheet."""
    needed: bool = False
    """Whether a text must be given."""
    was: tuple[str, ...] = ()
    low: Formula | None = None
    high: Formula | None = None
    """Its least and most value, or number of items."""
    of: tuple[Any, ...] = ()
    """The words of a choice, or the sides of a die, in the order in which moves go along them."""
    of_list: str = ""
    """The list whose items a choice is among, in place of `of`."""
    default: Given | None = None
    formula: Formula | None = None
    item: "dict[str, Field]" = field(default_factory=dict)
    """Those of each item, beside its name."""
    draw: Draw | None = None

    @property
    def is_stored(self) -> bool:
        return self.kind != "derived"

    def row_named(self, name: object) -> Row | None:
        """One of those that it is drawn from."""
        return self._rows.get(fold(str(name)))

    @cached_property
    def _rows(self) -> dict[str, Row]:
        return {fold(row.text): row for row in reversed(self.draw.rows if self.draw else ())}

    @property
    def must_be_given(self) -> bool:
        return (self.needed or self.kind in ("number", "choice", "die")) and self.default is None


ANY_NUMBER, ITEM_NAME = Field("", "number", "This", Place()), Field("name", "text", "Name", Place())
"""What stands for a field where a count or an item's name is read."""


class Check(NamedTuple):
    """One that is `for_each` item of a list sees that item."""

    that: Formula
    message: Formula | None
    at: tuple[str, ...]
    only_new: bool
    for_each: str


class Using(NamedTuple):
    """What a roll may be made with: a field, a number of each item of a list, or else a constant."""

    label: str
    field: str = ""
    part: str = ""
    constant: Formula | None = None


class Ask(NamedTuple):
    """What a player chooses. Its `options` are `fields` by name, `items` of one list, or plain `values`.

    A roll's has a `default` among them. A move may also ask for any `text` or `number`.
    """

    name: str
    label: str
    kind: Literal["fields", "items", "values", "text", "number"]
    options: tuple[Any, ...] = ()
    default: Any = None


@dataclass(frozen=True, eq=False)
class Roll:
    name: str
    label: str
    place: Place
    dice: Formula
    outcomes: Mapping[str, Formula]
    using: Sequence[Using] = ()
    value: Formula | None = None
    hit: Formula | None = None
    """The least face that counts among the `hits`."""
    asks: Sequence[Ask] = ()


class Effect(NamedTuple):
    """One change by a move. Its target is a field, or else what was `asked`, and perhaps a `part` of an item."""

    verb: Literal["add", "set", "append", "remove"]
    target: str
    asked: bool
    part: str
    given: Given | None


@dataclass(frozen=True, eq=False)
class MoveRule:
    name: str
    about: str
    place: Place
    asks: Sequence[Ask]
    condition: Formula | None
    message: Formula | None
    effects: Sequence[Effect]
    ends_game: bool
    is_award: bool
    """Whether it gives what one game earns, so that a pregen can grow by it."""


@dataclass(eq=False)
class Description:
    """`rules` is an instance of `rules_type`, with the values by the book."""

    id: str
    title: str
    credit: str
    host: str
    rules_type: type
    rules: Any
    fields: dict[str, Field]
    concept: Formula | None = None
    tables: dict[str, Table] = field(default_factory=dict)
    checks: list[Check] = field(default_factory=list)
    rolls: dict[str, Roll] = field(default_factory=dict)
    moves: dict[str, MoveRule] = field(default_factory=dict)

    def group_of(self, first: Field) -> list[Field]:
        """The fields of its kind in a field's group, among which it may deal."""
        return [
            it
            for it in self.fields.values()
            if it is first or (first.group and (it.group, it.kind) == (first.group, first.kind))
        ]

    def sources(self, names: "frozenset[str] | set[str]") -> set[str]:
        """The stored fields among some names, and those that the derived ones are worked out from."""
        found, waiting = set[str](), [*names]
        while waiting:
            if (name := waiting.pop()) in self.fields and name not in found:
                found.add(name)
                own = self.fields[name]
                waiting += (it for each in (own, *own.item.values()) if each.formula for it in each.formula.names)
        return {name for name in found if self.fields[name].is_stored}


def names_in(given: Given | None) -> set[str]:
    """Those that a value is worked out from."""
    if isinstance(given, Formula):
        return {*given.names}
    if given is None or isinstance(given, Dice):
        return set()
    return {name for row in given for part in (row.name, *row.values.values()) for name in names_in(part)}
