"""Bigfoot in a kit: Strengths with their odds and Stress boxes, and Treasure cards."""

from collections.abc import Sequence
from functools import lru_cache

from ....core.art import Part
from ....core.odds import percent
from ....core.table_aids import Card, Column, Grid, Row, Run, TableAids, Words, tick_box, writing_line
from ....core.words import spelled
from .. import rolls
from ..character import BigfootCharacter, Strength, Treasure
from ..rolls import Outcome
from ..rules import BigfootRules
from . import art

_TREASURE = "Treasure"
_BLANK = writing_line(110, 13)
_BOOSTS = "Trick, Treasure or Push (Stress that unstressed Strength)."


class BigfootTableAids(TableAids[BigfootCharacter]):
    host = "Game Master"
    has_rulings = True

    @property
    def _rules(self) -> BigfootRules:
        rules: BigfootRules = self.game.rules
        return rules

    def players(self) -> range:
        return range(self._rules.fewest_players, self._rules.most_players + 1)

    def scenery(self, width: float, height: float) -> Sequence[Part]:
        return art.woods(width, height)

    def columns(self) -> Sequence[Column]:
        numbers = [Column("Value", 21, "centre"), Column("Great", 21, "centre"), Column("Fair+", 19, "centre")]
        trick = [Column("Used", 20, "centre"), Column("Trick", 104)]
        return [Column("Stressed", 34, "centre"), Column("Strength"), *numbers, *trick]

    def rows(self, character: BigfootCharacter) -> Sequence[Row]:
        struggle = [
            Run("Struggle", size=8, ink="accent"),
            character.struggle.name or _BLANK,
            *_numbers(self._rules.struggle_value, self._rules),
        ]
        rows = [self._strength(character, strength) for strength in character.strengths]
        # A draft has lines for what it lacks.
        rows += [[tick_box(), _BLANK]] * (self._rules.starting_strengths - len(rows))
        rows += (["", "", "", "", "", tick_box(it.used), it.name] for it in character.tricks if not it.tricks_up)
        rows += [["", "", "", "", "", tick_box(), writing_line(95, 13)]] * (not character.tricks)
        return [*rows, struggle, *map(_treasure, character.treasures)]

    def _strength(self, character: BigfootCharacter, strength: Strength) -> Row:
        trick = character.trick_on(strength)
        helped: Row = [tick_box(trick.used), trick.name] if trick else []
        return [tick_box(strength.stressed), Run(strength.name), *_numbers(strength.value, self._rules), *helped]

    def under_name(self, character: BigfootCharacter) -> Sequence[Words]:
        asked = character.questions
        ticks = ((asked.stressed, "Stress"), (asked.trick, "Trick"), (asked.struggle, "Struggle"))
        boxes: Words = [it for ticked, word in ticks for it in (tick_box(ticked), Run(f"\xa0{word}  ", "regular", 8))]
        return [Run("To level up, all in one game:", "regular", 8), boxes]

    def reference(self) -> Sequence[Grid]:
        return [self._ladder(), Grid("At the table", [Column(width=37), Column()], self._rulings())]

    def _ladder(self) -> Grid:
        rules, best_first = self._rules, rolls.ROLLED[::-1]
        marks = dict.fromkeys(rules.ladder, "")
        for key in ("starting_value", "maximum_value", "undefined_value"):
            marks[getattr(rules, key)] = marks.get(getattr(rules, key)) or self.mark(key)
        rows: list[Row] = [
            [Run(str(value)), Run(name + marks[value], "regular", 8), *(percent(odds[it]) for it in best_first)]
            for value, name in rules.ladder.items()
            for odds in [rolls.odds(value, rules)]
        ]
        outcomes = (Column(it.title, 34 if it is Outcome.TROUBLED else 21, "centre") for it in best_first)
        return Grid("Chance in 100", [Column("", 11, "right"), Column("Value"), *outcomes], rows, 206)

    def _rulings(self) -> list[Row]:
        rules = self._rules
        undefined = self._undefined()
        stress = f"On Troubled, you may have them tick a Strength. It counts as {rules.stressed_value}"
        return [
            [Run("Roll"), self._roll()],
            [Run("Value"), ["No Strength fits: ", Run(undefined), f". Very easy or hard: shift by {rules.shift}."]],
            [Run("Step up"), f"{_BOOSTS} {self._steps()}"],
            [Run("Stress"), f"{stress} until a healing scene. All ticked: Stressed Out."],
            [Run("Fair+"), "The chance in 100 of Fair or better."],
        ]

    def _roll(self) -> Words:
        sixes = f". Exactly one {spelled(self._rules.die_sides)} is "
        product = ". Else multiply: at or under the value is "
        return [
            "A double is ",
            Run("Good"),
            sixes,
            Run("Fair"),
            product,
            Run("Great"),
            ", over is ",
            Run("Troubled"),
            ".",
        ]

    def _undefined(self) -> str:
        return f"{self._rules.undefined_value}{self.mark('undefined_value')}"

    def _steps(self) -> str:
        return f"Steps add up.{self.mark('boosts_stack')}" if self._rules.boosts_stack else "One step a roll.*"

    def reminder(self) -> Sequence[Words]:
        return [
            [
                Run("Roll two dice"),
                f" against the Strength or Struggle that fits, or against {self._undefined()} if none does.",
            ],
            self._roll(),
            [Run("Then step up:"), f" {_BOOSTS} {self._steps()}"],
        ]

    def cards(self, character: BigfootCharacter) -> Sequence[Card]:
        return [self._card(treasure) for treasure in character.treasures]

    def _card(self, treasure: Treasure) -> Card:
        details: list[Words] = [[Run("Helps with: "), treasure.action or writing_line(80)]]
        if treasure.permanent:
            details.append([tick_box(treasure.used), Run("  Permanent: "), "once a scene"])
        else:
            details.append([tick_box(treasure.used), Run("  Use once,"), " then discard"])
        return Card(_TREASURE, treasure.name, details, self._treasure_rule())

    def blank_card(self) -> Card:
        details: list[Words] = [
            ["Helps with ", writing_line(88)],
            [tick_box(), " Once only   ", tick_box(), " Permanent"],
        ]
        return Card(_TREASURE, "", details, self._treasure_rule())

    def _treasure_rule(self) -> Words:
        return f"After a roll for this action, go one step up. {self._steps()}"


@lru_cache(maxsize=64)
def _numbers(value: int, rules: BigfootRules) -> Row:
    great, fair = rolls.odds(value, rules)[Outcome.GREAT], rolls.fair_or_better(value, rules)
    return Run(str(value), size=11), percent(great), percent(fair)


def _treasure(treasure: Treasure) -> Row:
    name: Words = [treasure.name, Run(" (permanent)" * treasure.permanent, "italic")]
    return [
        Run("Treasure", size=8, ink="accent"),
        name,
        "",
        "",
        "",
        tick_box(treasure.used),
        Run(treasure.action, "italic"),
    ]
