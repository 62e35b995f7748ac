"""A form's values, saved over a file that something else has changed since the form was filled from it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, make_dataclass
from functools import cache
from typing import Any

from ...core.game import AnyGame
from ...core.kinds import Kind, Text
from ...core.shape import ListOf, Record, key, keys_of
from ...core.typed import Values
from ...core.words import listed
from ..merge import Clash, merge
from ..typing_in import as_typed, from_typed, tidied
from ..unfinished import is_broken
from ..versions import catch_up
from .history import Conflict

MINE, THEIRS = "mine", "theirs"

Merge = Callable[[Values, Values, Values], tuple[Values, list[Clash]]]
"""From a base, ours and theirs, the values with the changes of both, and the fields in which ours won."""


class Clashing(Conflict):
    """Both sides changed the same `fields`, so the user has to choose. Each is a name, my value and the other."""

    def __init__(self, file: object, fields: Sequence[tuple[str, str, str]]) -> None:
        told = listed(f"{what} is {theirs} there, and {mine} here" for what, mine, theirs in fields)
        super().__init__(file, f"It was changed by something else, such as another tab or program: {told}.")


@dataclass
class Seen:
    """The `versions` that a form knows of: the last that was saved, and any that it has sent since.

    `prefer` is the user's answer to a clash, MINE or THEIRS. `taken` becomes the keys that the form has to show anew.
    """

    versions: Sequence[Values]
    prefer: str = ""
    taken: list[str] = field(default_factory=list)

    def over(self, file: object, now: Values, values: Values, tidy: Callable[[Values], Values], join: Merge) -> Values:
        """What to save for a form's `values`, where the file has those of `now`. Raises Clashing."""
        versions = [tidy(it) for it in self.versions] or [{}]
        if now == values or now in versions:
            return values
        merged, clashes = join(versions[0], *((now, values) if self.prefer == THEIRS else (values, now)))
        if clashes and not self.prefer:
            raise Clashing(file, [(it.what, it.ours, it.theirs) for it in clashes])
        merged = tidy(merged)
        self.taken = [name for name in merged | values if merged.get(name) != values.get(name)]
        return merged


def merged_form(base: Values, ours: Values, theirs: Values, model: type | None = None) -> tuple[Values, list[Clash]]:
    """The kit's merge of values as they were typed, so that what is half typed or breaks a rule comes through."""
    kind = Record(model) if model else _kind_of([base, ours, theirs])
    merged, clashes = merge(*(_as_declared(kind, it) for it in (base, ours, theirs)))
    return json.loads(json.dumps(asdict(merged))), [it for it in clashes if it.outcome == Clash((), "", "").outcome]


def merged_character(game: AnyGame, base: Values, ours: Values, theirs: Values) -> tuple[Values, list[Clash]]:
    """Where both sides made a move, the game settles what they earned and spent."""
    values, clashes = merged_form(base, ours, theirs, game.character_type)
    if all(len(it.get("history", ())) > len(base.get("history", ())) for it in (ours, theirs)):
        old, own, other = entries = [from_typed(game, it) for it in (base, ours, theirs)]
        if not any(map(is_broken, entries)):
            character = catch_up(own, old, other)[0].character
            _, left = merge(old.character, own.character, other.character, game.advancement())
            portrait = {"portrait": values["portrait"]}
            values = as_typed(game, character, own) | portrait
            clashes = [it for it in clashes if it.path in [("portrait",), *(clash.path for clash in left)]]
    return tidied(game, values), clashes


def _as_declared(kind: Kind, value: Any) -> Any:
    if isinstance(kind, Record):
        given = value or {}
        return kind.model(**{name: _as_declared(it.kind, given.get(name)) for name, it in keys_of(kind.model).items()})
    if isinstance(kind, ListOf):
        return tuple(_as_declared(kind.item, item) for item in value or ())
    return "" if value is None else value


def _kind_of(versions: Sequence[Any]) -> Kind:
    """For a form that no model declares, and that has no lists."""
    if not (groups := [it for it in versions if isinstance(it, dict)]):
        return Text()
    names = sorted({name for group in groups for name in group})
    return Record(_model(tuple((name, _kind_of([group.get(name) for group in groups])) for name in names)))


@cache
def _model(kinds: tuple[tuple[str, Kind], ...]) -> type:
    return make_dataclass("Form", [(name, Any, key(kind, "", "")) for name, kind in kinds], frozen=True)
