"""The moves that a game.yaml describes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...core import limits
from ...core.chance import Chance
from ...core.character import Missing, Step
from ...core.moves import Advancement, Arg, IllegalMove, Move
from ...core.sheet import game_values
from ...core.words import fold, listed, quote, way_out
from .description import ANY_NUMBER, COUNTED, ITEM_NAME, Ask, Effect, Field, MoveRule
from .dice import Dice
from .formulas import Formula, FormulaError, Lacking, shown
from .legality import with_values
from .models import NUMBER
from .values import Values, bounds, worked_out

if TYPE_CHECKING:
    from .base import DescribedRules


class DescribedMove(Move[Any, Any]):
    """Its first ask that has options is the one that a menu picks from."""

    def __init__(self, game: DescribedRules, rule: MoveRule) -> None:
        super().__init__(game.rules)
        self._game, self._rule, self._fields = game, rule, game.described.fields
        self._picked = next((ask for ask in rule.asks if ask.options), None)
        args = tuple(Arg(ask.name.upper(), self._question(ask), ask is self._picked) for ask in rule.asks)
        vars(self).update(name=rule.name, about=rule.about, args=args, ends_game=rule.ends_game)

    def _question(self, ask: Ask) -> str:
        if ask.kind == "number":
            return f"{ask.label}: how many?"
        return f"Which {ask.label.lower()}?" if ask.options else f"{ask.label}: what is it?"

    def candidates(self, character: Any) -> Sequence[str]:
        return self._options(self._picked, character) if self._picked else ()

    def unknown(self, character: Any, typed: str) -> str:
        advice = way_out(typed, self.candidates(character))
        return f"{quote(typed)} is not something that {self.name} takes. {advice}".strip()

    def objection(self, character: Any, pick: str) -> str:
        """A move that asks for nothing more is tried out. Of any other, only the condition can be known yet."""
        picks = {self._picked.name: pick} if self._picked else {}
        try:
            if len(picks) == len(self._rule.asks):
                after = self._game.settle(self.make(character, [*picks.values()], ""))
                errors = (it for it in self._game.faults(after) if not isinstance(it, Missing))
                return next((f"After that: {it.message}" for it in errors), "")
            if (condition := self._rule.condition) and not condition.names & (
                {it.name for it in self._rule.asks} - {*picks}
            ):
                self._require(self._values(character, picks))
        except IllegalMove as error:
            return str(error)
        return ""

    def effect(self, character: Any, pick: str) -> str:
        if len(self._rule.asks) > bool(self._picked) or self.objection(character, pick) or self._rolls_dice:
            return ""
        before, after = (
            dict(game_values(it)) for it in (character, self.make(character, [pick] * len(self._rule.asks), ""))
        )
        told = (
            f"{self._game.words.label(path)} {shown(before.get(path, 0))} → {shown(value)}"
            for path, value in after.items()
            if value != before.get(path) and len(path) == 1 and not isinstance(value, bool)
        )
        return ", ".join(told)

    def idle(self, character: Any) -> bool:
        return not self._rule.asks and not self.ends_game and self.make(character, (), "") == character

    def make(self, character: Any, args: Sequence[str], note: str) -> Any:
        """Every effect is worked out from the character as it was before the move."""
        answers = {ask.name: self._answer(ask, character, it) for ask, it in zip(self._rule.asks, args, strict=True)}
        # The same move on the same history rolls the same, so that a history can be replayed.
        chance = Chance(character.name, self.name, len(character.history))
        try:
            self._require(values := self._values(character, answers))
            for effect in self._rule.effects:
                character = self._changed(character, effect, answers, values, chance)
        except Lacking:
            raise IllegalMove("The character lacks a value that this move needs. Finish the character first.") from None
        except FormulaError as error:
            raise IllegalMove(str(error)) from None
        return character

    @property
    def _rolls_dice(self) -> bool:
        return any(isinstance(effect.given, Dice) for effect in self._rule.effects)

    def _options(self, ask: Ask, character: Any) -> list[str]:
        if ask.kind == "items":
            return [item.name for item in getattr(character, ask.options[0]) or ()]
        return list(map(shown, ask.options))

    def _answer(self, ask: Ask, character: Any, typed: str) -> str:
        if not ask.options:
            return typed
        options = self._options(ask, character)
        if (
            typed in options
            or (
                typed := next((it for it in options if fold(it) == fold(typed) and not it.lstrip("-").isdigit()), typed)
            )
            in options
        ):
            return typed
        raise IllegalMove(f"{ask.label} cannot be {quote(typed)}. {way_out(typed, options)}".strip())

    def _values(self, character: Any, answers: dict[str, str]) -> Values:
        values, seen = self._game.values(character), dict[str, Any]()
        for ask in (ask for ask in self._rule.asks if ask.name in answers):
            typed = seen[ask.name] = answers[ask.name]
            if ask.kind == "fields":
                seen[ask.name] = _lazily(values, typed)
            elif ask.kind == "items":
                seen[ask.name] = next(it for it in values[ask.options[0]] if it.name == typed)
            elif ask.kind == "values":
                seen[ask.name] = next(it for it in ask.options if shown(it) == typed)
            elif ask.kind == "number":
                try:
                    seen[ask.name] = NUMBER.parse(typed)
                except ValueError as error:
                    raise IllegalMove(f"{ask.label} {error}") from None
        return values.beside(**seen)

    def _require(self, values: Values) -> None:
        condition, message = self._rule.condition, self._rule.message
        try:
            if condition and not condition(values):
                now = [f"{it} is {shown(values[it])}" for it in sorted(condition.names - {"rules"})]
                usual = f"{self.name} needs {condition.text}{', but ' * bool(now)}{listed(now)}."
                raise IllegalMove(message(values) if message else usual)
        except Lacking:
            raise IllegalMove("The character lacks a value that this move needs. Finish the character first.") from None
        except FormulaError as error:
            raise IllegalMove(str(error)) from None

    def _changed(self, character: Any, effect: Effect, answers: dict[str, str], values: Values, chance: Chance) -> Any:
        ask = next((it for it in self._rule.asks if it.name == effect.target), None) if effect.asked else None
        name = effect.target if not ask else ask.options[0] if ask.kind == "items" else answers[ask.name]
        field, held = self._fields[name], getattr(character, name)
        if effect.verb == "append":
            assert effect.given
            if len(held) >= limits.LIST_LENGTH:
                raise IllegalMove(f"{field.label} has {len(held)} entries, which is the most that a file holds.")
            return with_values(character, {name: (*held, *worked_out(field, effect.given, values, chance))})
        wanted = answers[ask.name] if ask else ""
        if effect.verb == "remove":
            wanted = shown(effect.given(values)) if isinstance(effect.given, Formula) else wanted
            if (at := _index_of(held, wanted)) is None:
                raise IllegalMove(f"{quote(wanted)} is not among the {field.label}.")
            return replace(character, **{name: held[:at] + held[at + 1 :]})
        if not effect.part:
            return with_values(character, {name: _new_value(field, held, effect, values, chance)})
        own, only = field.item.get(effect.part, ITEM_NAME), _index_of(held, wanted) if ask else None
        items = [
            replace(it, **{own.name: _new_value(own, getattr(it, own.name), effect, values, chance)})
            if only in (None, at)
            else it
            for at, it in enumerate(held)
        ]
        character = replace(character, **{name: tuple(items)})
        if own is ITEM_NAME and only is not None:
            character = with_values(character, dict(self._relinked(character, name, wanted, items[only].name)))
        return character

    def _relinked(self, character: Any, list_name: str, old: str, new: str) -> Iterator[tuple[str, Any]]:
        """What chose an item follows it when it is renamed."""
        for name, field in self._fields.items():
            if field.of_list == list_name and getattr(character, name) == old:
                yield name, new
            if links := [it.name for it in field.item.values() if it.of_list == list_name]:
                items = getattr(character, name)
                yield name, tuple(replace(it, **{key: new for key in links if getattr(it, key) == old}) for it in items)


def _lazily(values: Values, name: str) -> Any:
    try:
        return values[name]
    except Lacking:
        raise IllegalMove(f"The character has no {name} yet. Finish the character first.") from None


def _index_of(items: Sequence[Any], name: str) -> int | None:
    exact = (at for at, it in enumerate(items) if it.name == name)
    return next(exact, next((at for at, it in enumerate(items) if fold(it.name) == fold(name)), None))


def _new_value(field: Field, held: Any, effect: Effect, values: Values, chance: Chance) -> Any:
    assert effect.given is not None
    if effect.verb == "set":
        return worked_out(field, effect.given, values, chance)
    if held is None:
        raise Lacking
    steps = worked_out(ANY_NUMBER, effect.given, values, chance)
    if field.kind in COUNTED and isinstance(effect.given, Dice):
        # Nobody chose this amount, so it stops at the end of the range.
        low, high = bounds(field, values)
        steps = min(steps, limits.NUMBER if high is None else high - held)
        steps = max(steps, -limits.NUMBER if low is None else low - held)
    if field.kind in COUNTED:
        if abs(held + steps) > limits.NUMBER:
            raise IllegalMove(f"{field.label} would pass {limits.NUMBER:,}, which is the most that a file holds.")
        return held + steps
    if held not in field.of or not 0 <= (at := field.of.index(held) + steps) < len(field.of):
        raise IllegalMove(
            f"{field.label} is {'d' * (field.kind == 'die')}{held}, and can go no {'higher' if steps > 0 else 'lower'}."
        )
    return field.of[at]


class DescribedAdvancement(Advancement[Any]):
    def __init__(self, game: DescribedRules) -> None:
        self.game = game
        self.moves = {name: DescribedMove(game, rule) for name, rule in game.described.moves.items()}
        closing = (name for name, rule in game.described.moves.items() if rule.ends_game and not rule.asks)
        vars(self)["closing_move"] = next(closing, "")

    def replay(self, character: Any, step: Step, later: Any) -> Any:
        """It joins the history again, since the dice of the next move depend on that."""
        return self.apply(character, step.move, *step.args)

    def price(self, cost: int) -> str:
        """A move's effects say what it costs."""
        return ""
