"""The tables from which phone.js plays any described game. What would need too many of them cannot be changed there."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from ....core import limits
from ....core.art import Drawing, Lettering
from ....core.dice_art import cube, shaped_die
from ....core.odds import OddsTable, percent
from ....core.phone import Phone
from ....core.shape import keys_of
from ....core.words import KeyPath
from .. import legality, odds, rolls
from ..base import DescribedRules
from ..description import COUNTED, Ask, Check, Field, Roll, Using
from ..formulas import shown
from ..values import Values, bounds
from .states import States, TooMany, Varied, seen_at

_SIZE = 40
_FUDGE = "dF"
_MOST_FALLS = 6000
"""Of all the dice on a character's page. Each takes some ten bytes."""
_MOST_OUTCOMES = 60_000
"""Of all the throws on it. Each takes one."""
_FIRST_LETTER = ord("0")

Json = dict[str, Any]


class DescribedPhone(Phone[Any]):
    script = Path(__file__).with_name("phone.js")
    game: DescribedRules

    def __init__(self, game: DescribedRules) -> None:
        super().__init__(game)
        self._tables_of = cache(partial(_tables_of, game))

    def tables(self) -> Mapping[str, Any]:
        return {"largest": limits.NUMBER, "longestNotes": _longest(self.game.character_type, "notes")}

    def tables_of(self, character: Any) -> Mapping[str, Any]:
        return self._tables_of(character)

    def edition(self, character: Any) -> Sequence[object]:
        """The game's author may have changed what play can do."""
        return [self.tables_of(character)]

    def dice(self, character: Any) -> Mapping[str, Drawing]:
        """The script writes what was thrown over each one's lettering."""
        names = sorted({name for it in self.tables_of(character)["dice"] for name, _ in it["each"]})
        sign = Lettering("+", _SIZE / 2, _SIZE * 0.76, _SIZE * 0.8, "bold", "black", "centre")
        fudge = Drawing(_SIZE, _SIZE, [cube(_SIZE, "black"), sign])
        return {name: fudge if name == _FUDGE else shaped_die(int(name[1:]), _SIZE, name[1:]) for name in names}

    def odds(self, character: Any) -> Sequence[OddsTable]:
        """For a page with no script. The script shows the odds as they are now."""
        described, values = self.game.described, self.game.values(character)
        lines = ((roll, odds.lines_of(described, roll, values)) for roll in described.rolls.values())
        return [odds.table_of(roll, its, "") for roll, its in lines if its]


def _tables_of(game: DescribedRules, character: Any) -> Json:
    fixed = set[Varied]()
    while True:
        try:
            return _Page(game, character, States(game, character, fixed)).tables()
        except TooMany as many:
            fixed.add(many.varied)


class _Page:
    """Whatever play can change is given as a table of `States`. Raises TooMany."""

    def __init__(self, game: DescribedRules, character: Any, states: States) -> None:
        self._game, self._character, self._states = game, character, states
        self._described, self._values = game.described, game.values(character)
        self._dice: dict[object, tuple[int, Json]] = {}
        self._throws: dict[object, tuple[int, Json]] = {}
        self._known: dict[rolls.Throw, int] = {}
        self._falls = self._outcomes = 0

    def tables(self) -> Json:
        # The page's head has the concept, and the script leaves that alone.
        self._states.keep_true(self._game.concept)
        return {
            "faults": list(self._faults()),
            "sections": self._sections(),
            "rolls": [self._roll(it) for it in self._described.rolls.values()],
            "dice": [it for _, it in self._dice.values()],
            "throws": [it for _, it in self._throws.values()],
            "nodes": self._states.nodes,
        }

    def _faults(self) -> Iterator[int]:
        def fault(check: Check, path: KeyPath, values: Values) -> str:
            return "".join(it.message for it in legality.of_check(check._replace(for_each=""), seen_at(values, path)))

        for check in (it for it in self._described.checks if not it.only_new):
            paths = [(name, at) for at in range(len(self._values[name]))] if (name := check.for_each) else [()]
            yield from (self._states.table(partial(fault, check, path)) for path in paths)

    def _sections(self) -> list[Json]:
        """One for each list and each group, and one for the other fields."""
        sections: dict[object, Json] = {}
        for name, field in self._described.fields.items():
            if field.kind != "list":
                title = field.group or self._game.words("play.character")
                sections.setdefault(field.group, {"title": title, "fields": []})["fields"].append(
                    self._field(field, (name,), self._character)
                )
            elif held := getattr(self._character, name):
                items = [
                    {
                        "name": item.name,
                        "fields": [self._field(it, (name, at, it.name), item) for it in field.item.values()],
                    }
                    for at, item in enumerate(held)
                ]
                whole = self._field(field, (name,), self._character)
                sections[field] = {"title": whole["label"], "list": whole, "items": items}
        return list(sections.values())

    def _field(self, field: Field, path: KeyPath, holder: Any) -> Json:
        """A file leaves out a value that is `empty`. One that is never stored as it is shown has a table, `shows`."""
        states, words = self._states, self._game.words
        label = field.label if path[1:] else words.get(f"field.{field.name}", field.label)
        data: Json = {"path": path, "kind": field.kind, "label": label, "hint": field.hint}
        if field.kind in (*COUNTED, "list"):
            data["bounds"] = states.table(lambda values: bounds(field, seen_at(values, path)))
        if field.kind in ("derived", "die", "choice"):
            data["shows"] = states.table(lambda values: shown(seen_at(values, path)[field.name]))
        if states.can_change(field, path):
            data |= {"canChange": True, "empty": keys_of(type(holder))[field.name].default}
        if field.kind == "text":
            data |= {"rows": field.lines, "maxlength": _longest(type(holder), field.name)}
        return data

    def _roll(self, roll: Roll) -> Json:
        options = []
        for using, at in rolls.ways_to_roll(roll, self._values):
            path = (using.field, at, using.part) if using.part else (using.field,) if using.field else None
            label = str(self._values[using.field][at]) if using.part else using.label
            options.append(
                {"label": label, "path": path, "throw": self._states.table(partial(self._way, roll, using, at))}
            )
        asks = [self._ask(roll, it) for it in roll.asks]
        return {"label": roll.label, "outcomes": list(roll.outcomes), "asks": asks, "options": options}

    def _ask(self, roll: Roll, ask: Ask) -> Json:
        name, fields = f"{roll.name}:{ask.name}", self._described.fields
        options = [ask.default] if self._states.is_fixed(name) else ask.options
        texts = [fields[it].label if ask.kind == "fields" else shown(it) for it in options]
        return {"id": name, "label": ask.label, "options": texts, "usual": options.index(ask.default)}

    def _way(self, roll: Roll, using: Using, at: int, values: Values) -> tuple[int, str] | None:
        """The place of a throw among the page's, and the value that it is made with."""
        answers = {
            it.name: it.options[
                self._states.chosen(f"{roll.name}:{it.name}", len(it.options), it.options.index(it.default))
            ]
            for it in roll.asks
        }
        option = rolls.option_of(self._described, roll, values, using, at)
        if (throw := rolls.throw(roll, option, answers)) not in self._known:
            falls = throw.dice.most_falls(throw.seen)
            new_falls = 0 if _dice_key(throw) in self._dice else falls
            if self._falls + new_falls > _MOST_FALLS or self._outcomes + falls > _MOST_OUTCOMES:
                self._states.make_room()
                return None
            self._known[throw] = self._throw(throw)
        return self._known[throw], shown(rolls.value_of(roll, option, answers)[rolls.VALUE]) if roll.using else ""

    def _throw(self, throw: rolls.Throw) -> int:
        """`outcomes` has a letter for each of its dice's `falls`, which counts from "0" along the roll's outcomes."""
        seen, names, outcomes = sorted(throw.seen), list(throw.roll.outcomes), throw.outcomes
        if (key := _dice_key(throw)) not in self._dice:
            each = [(_FUDGE if 0 in faces else f"d{len(faces)}", faces[0]) for faces in throw.dice.each]
            falls = [" ".join(shown(getattr(fall, it)).replace(" ", "") for it in seen) for fall in outcomes]
            dice = {"text": throw.text, "each": each, "plus": throw.dice.plus, "hit": throw.hit, "seen": seen}
            self._dice[key] = len(self._dice), dice | {"falls": falls}
            self._falls += len(falls)
        letters = "".join(chr(_FIRST_LETTER + names.index(it)) for it in outcomes.values())
        data = {
            "dice": self._dice[key][0],
            "outcomes": letters,
            "odds": [percent(it) if it else "" for it in throw.chances],
        }
        self._outcomes += len(letters)
        return self._throws.setdefault((key, letters, len(names)), (len(self._throws), data))[0]


def _dice_key(throw: rolls.Throw) -> object:
    return throw.dice, throw.seen, throw.hit


def _longest(model: type, name: str) -> int:
    return int(getattr(keys_of(model)[name].kind, "longest"))  # noqa: B009
