"""Random characters of a described game: each field is drawn, and those that fail a check are drawn again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from ...core import limits
from ...core.chance import Chance
from ...core.character import Fault
from ...core.decks import Card
from ...core.kinds import Implied
from ...core.moves import IllegalMove
from ...core.pregens import Names, Pregens, Tables
from ...core.problems import Place, refusal
from ...core.shape import keys_of
from ...core.words import fold, listed, quote
from . import legality
from .description import ANY_NUMBER, COUNTED, Check, Description, Draw, Field, Row, names_in
from .formulas import Deadline, FormulaError
from .moves import DescribedAdvancement
from .values import Item, Values, bounds, inside, item_of, worked_out

if TYPE_CHECKING:
    from .base import DescribedRules

NAMES = "names"
_TRIES = 20_000
_CHOOSY_TRIES = 20
"""After so many, what the rest of the party has is no longer avoided."""
_SEATS = 64


class DescribedPregens(Pregens[Any]):
    tables_type = Tables

    def __init__(self, game: DescribedRules) -> None:
        self._game = game

    def own_tables(self) -> Tables:
        table = self._game.described.tables.get(NAMES)
        return Tables(Names(tuple(name for name, _, _ in table.rows)) if table else None)

    def faults(self, tables: Any) -> Iterator[Fault]:
        return iter(())

    def concepts(self, tables: Any, chance: Chance) -> Mapping[Card, Any]:
        """The game's own tables say what a character is, so any seat is like any other."""
        return {(f"seat{number}",): None for number in range(_SEATS)}

    def create(self, recipe: Any, chance: Chance, taken: Set[str]) -> Any:
        return self.complete(self._game.character_type(), recipe, chance, taken)

    def complete(self, character: Any, recipe: Any, chance: Chance, taken: Set[str]) -> Any:
        return Drawing(self._game, character, chance, taken).character()

    def advance(self, character: Any, amount: int, recipe: Any, chance: Chance, taken: Set[str]) -> Any:
        """Each round gives what a game earns, and makes one move that has a condition or only raises a pick."""
        advancement, before, rules = DescribedAdvancement(self._game), character, self._game.described.moves
        awards = [name for name, it in rules.items() if it.is_award and not it.asks] or [advancement.closing_move]
        raises = (name for name, it in rules.items() if all(each.verb == "add" and each.asked for each in it.effects))
        earned = dict.fromkeys([*(name for name, it in rules.items() if it.condition), *raises])
        for _ in range(amount):
            with suppress(IllegalMove):
                character = advancement.apply(character, awards[0], record=False) if awards[0] else character
            found = (advancement.option(character, name) for name in earned if name not in awards)
            if options := [it for it in found if it and len(it.move.args) == bool(it.picks)]:
                move, picks = chance.pick(options)
                picked = [chance.pick(picks)] if picks else []
                character = advancement.apply(character, move.name, *picked, record=False)
        if character == before:
            hint = "Give game.yaml a move with `award: yes` that earns something, or leave out --advance."
            raise refusal("", f"Nothing in {self._game.title} makes a pregen grow by itself.", hint=hint)
        return character

    def words(self, character: Any) -> Iterable[str]:
        for name, field in self._game.described.fields.items():
            if field.kind in ("text", "choice", "list") and (held := getattr(character, name)):
                yield from [it.name for it in held] if field.kind == "list" else [held]


class Drawing:
    """The making of one character, which keeps whatever it was given. Raises FormulaError if that cannot be done."""

    def __init__(self, game: DescribedRules, given: Any, chance: Chance, taken: Set[str]) -> None:
        self._game, self._described, self._given, self._chance, self._taken = game, game.described, given, chance, taken
        keys, self._fields = keys_of(type(given)), game.described.fields
        typed = {name: getattr(given, name) for name, it in self._fields.items() if it.is_stored}
        self._kept = {
            name: it for name, it in typed.items() if it != keys[name].default and not isinstance(it, Implied)
        }
        self._held: dict[str, Any] = {}
        self._set: dict[str, Any] = {}
        """What rows of tables and deals have given to other fields."""
        self._values = self._new_values()
        self._tries = 0

    def character(self) -> Any:
        looked_at = {check: legality.looked_at(self._described, check) for check in self._described.checks}
        # A check on what a player gave is theirs to meet.
        checks = [check for check, names in looked_at.items() if not self._kept or self._open(names)]
        failures, deadline = Counter[Check](), None
        while True:
            if failed := next((it for it in checks if any(legality.of_check(it, self._values))), None):
                failures[failed] += 1
                place, message, again = *_unmet(failures.most_common(1)[0][0]), looked_at[failed]
            else:
                drawn = {name: self._stored(name) for name, it in self._fields.items() if it.is_stored}
                character = self._game.settle(legality.with_values(self._given, drawn))
                faults = ((self._fields[str(it.path[0])], it) for it in self._game.faults(character) if it.path)
                if not (found := next((it for it in faults if self._open(self._behind(it[0]))), None)):
                    return character
                place, again = found[0].place, self._behind(found[0])
                message = f"No pregen that we drew is legal. {found[1].message} Change the `draw` to suit."
            self._tries += 1 if failed else _TRIES // 500
            if self._tries > _TRIES or not again:
                raise FormulaError(place, message)
            (deadline := deadline or Deadline(place, message)).check()
            self._forget(again)

    def _behind(self, field: Field) -> set[str]:
        """The stored fields that decide whether one is in its range."""
        return self._described.sources({field.name, *names_in(field.low), *names_in(field.high)})

    def _open(self, names: Set[str]) -> bool:
        """Whether any of these fields is ours to draw."""
        return any(name not in self._kept or self._fields[name].kind == "list" for name in names)

    def _new_values(self) -> Values:
        return Values(self._fields, self._stored, self._game.values(self._given))

    def _forget(self, names: set[str]) -> None:
        for name in _drawn_with(self._described, frozenset(names)):
            self._held.pop(name, None)
            self._set.pop(name, None)
        self._values = self._new_values()

    def _stored(self, name: str) -> Any:
        if name not in self._held:
            for giver in _givers_in(self._described)[name]:
                self._stored(giver)
            field = self._fields[name]
            self._held[name] = self._items(field) if field.kind == "list" else self._single(field)
        return self._held[name]

    def _single(self, field: Field) -> Any:
        name, draw = field.name, field.draw
        if draw and (draw.deal or draw.share):
            group = self._described.group_of(field)
            kept = [self._kept.get(it.name, self._set.get(it.name)) for it in group]
            dealt = self._dealt(draw, group, kept, [self._values] * len(group))
            self._set |= {it.name: value for it, value in zip(group, dealt, strict=True) if value is not None}
        held = self._kept.get(name, self._set.get(name))
        if draw and draw.rows and (row := field.row_named(held) if held is not None else self._rows(draw.rows, 1)[0]):
            self._take_sets(row)
            return worked_out(field, row.name, self._values, self._chance) if held is None else held
        return self._drawn(field, self._values) if held is None else held

    def _drawn(self, field: Field, values: Values) -> Any:
        draw = field.draw
        if given := draw and (self._rows(draw.rows, 1)[0].name if draw.rows else draw.one):
            return worked_out(field, given, values, self._chance)
        if field.default is not None:
            return worked_out(field, field.default, values)
        if not (field.must_be_given or (field.kind == "track" and bounds(field, values)[0])):
            return {"text": "", "tick": False}.get(field.kind, 0)
        options: Sequence[Any] = list(map(str, values[field.of_list])) if field.of_list else field.of
        if field.kind in COUNTED:
            low, high = bounds(field, values)
            options = range(low, high + 1) if low is not None and high is not None else ()
        if not options:
            advice = (
                "Give it a `min` and a `max`, a `default` or a `draw`."
                if field.kind in COUNTED
                else "Give it a `draw`."
            )
            raise FormulaError(field.place, f"A pregen has nothing to draw {field.label} from. {advice}")
        return self._chance.pick(options)

    def _items(self, field: Field) -> tuple[dict[str, Any], ...]:
        values, draw = self._values, field.draw
        typed = [
            {key: it for key, it in vars(item).items() if it is not None} for item in self._kept.get(field.name, ())
        ]
        granted = self._set.get(field.name, ())
        if field.default is not None and not (typed or granted):
            granted = worked_out(field, field.default, values)
        count = worked_out(ANY_NUMBER, draw.count_, values, self._chance) if draw and draw.count_ else bool(draw)
        items = typed or list(map(dict, granted))
        wanted = max(count + len(granted), bounds(field, values)[0] or 0)
        had = {fold(item["name"]) for item in items}
        rows = [it for it in draw.rows if fold(it.text) not in had] if draw else []
        for row in self._rows(rows, min(wanted, limits.LIST_LENGTH) - len(items)):
            items.append(item_of(field, row, values, self._chance))
            self._take_sets(row)
        for item in items:
            if listed_as := field.row_named(item["name"]):
                item |= {
                    key: it
                    for key, it in item_of(field, listed_as, values, self._chance).items()
                    if item.get(key, "") == ""
                }
        for own in (it for it in field.item.values() if it.is_stored):
            seen = [inside(Item(field, item, values)) for item in items]
            if own.draw and (own.draw.deal or own.draw.share):
                dealt = self._dealt(own.draw, [own] * len(items), [item.get(own.name) for item in items], seen)
                for item, value in zip(items, dealt, strict=True):
                    item[own.name] = value
            for item, its in zip(items, seen, strict=True):
                if item.get(own.name) is None:
                    item[own.name] = self._drawn(own, its)
        return tuple(items)

    def _rows(self, rows: Sequence[Row], count: int) -> list[Row]:
        """So many different ones, or all. Unless some are likelier, those that the party has come last."""
        left, picked = list(rows), list[Row]()
        is_choosy = self._taken and self._tries < _CHOOSY_TRIES and all(row.times == 1 for row in rows)
        while left and len(picked) < count:
            fresh = [row for row in left if fold(row.text) not in self._taken] if is_choosy else ()
            picked.append(row := self._chance.weighted(fresh or left, [it.times for it in fresh or left]))
            left = [it for it in left if it is not row]
        return picked

    def _take_sets(self, row: Row) -> None:
        for name, given in row.sets.items():
            field = self._fields[name]
            value = worked_out(field, given, self._values, self._chance)
            self._set[name] = (*self._set.get(name, ()), *value) if field.kind == "list" else value

    def _dealt(self, draw: Draw, fields: Sequence[Field], kept: Sequence[Any], seen: Sequence[Values]) -> list[Any]:
        """A value for each, with those that it has kept. Any that gets none has None."""
        free = self._chance.shuffled(at for at, it in enumerate(kept) if it is None)
        dealt = list(kept)
        if draw.share:
            spans = [bounds(field, values) for field, values in zip(fields, seen, strict=True)]
            dealt = [(low or 0) if it is None else it for it, (low, _) in zip(kept, spans, strict=True)]
            for _ in range(min(draw.share.number(self._values) - sum(dealt), limits.NAME_LENGTH)):
                if free := [at for at in free if (high := spans[at][1]) is None or dealt[at] < high]:
                    dealt[self._chance.pick(free)] += 1
            return dealt
        cards = [worked_out(fields[0], it, self._values, self._chance) for it in draw.deal] if fields else []
        for value in kept:
            with suppress(ValueError):
                cards.remove(value)
        for at, card in zip(free, self._chance.shuffled(cards), strict=False):
            dealt[at] = card
        return dealt


@lru_cache(maxsize=8)
def _unmet(check: Check) -> tuple[Place, str]:
    fields = listed(sorted(check.that.names - {"rules"}))
    advice = f"Change the check, or give {fields or 'its fields'} a `draw` that suits it, such as `share` or `deal`."
    return check.that.place, f"No pregen that we drew meets the check {quote(check.that.text)}. {advice}"


@lru_cache(maxsize=8)
def _givers_in(described: Description) -> dict[str, list[str]]:
    """For each field, those whose draw may give it a value, and so is made first."""
    givers: dict[str, list[str]] = {name: [] for name in described.fields}
    for field in described.fields.values():
        if draw := field.draw:
            group = [it.name for it in described.group_of(field)] if draw.deal or draw.share else []
            for name in dict.fromkeys([*group, *(name for row in draw.rows for name in row.sets)]):
                givers[name] += [field.name] if name != field.name else []
    for field in (it for it in described.fields.values() if it.draw and (it.draw.deal or it.draw.share)):
        # What a table gives to one of a group is not dealt.
        group = [it.name for it in described.group_of(field)]
        givers[field.name] = list(dict.fromkeys(it for name in group for it in givers[name] if it not in group))
    return givers


@lru_cache(maxsize=256)
def _drawn_with(described: Description, names: frozenset[str]) -> set[str]:
    """Some fields, with all that was drawn together with them or worked out from them."""
    needs, givers, found = needs_in(described), _givers_in(described), set[str]()
    waiting = [*names]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += [*givers[name], *(other for other, its in needs.items() if name in its)]
    return found


def needs_in(described: Description) -> dict[str, set[str]]:
    """For each field, those that must be known before it can be drawn or worked out."""
    givers, needs = _givers_in(described), {}
    for name, field in described.fields.items():
        found = {*givers[name]}
        for each in (field, *field.item.values()):
            parts = [each.formula, each.default, each.low, *([each.high] if each.kind != "list" else [])]
            if draw := each.draw:
                parts += [draw.one, draw.count_, draw.share, *draw.deal, tuple(draw.rows)]
                parts += (it for row in draw.rows for it in row.sets.values())
            own = {each.of_list, *(it for part in parts for it in names_in(part))}
            found |= own - ({*field.item} if each is not field else set())
        needs[name] = found & {*described.fields}
    return needs
