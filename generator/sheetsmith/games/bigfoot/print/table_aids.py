"""Bigfoot in a kit: Strengths with their values and Stress boxes, and Treasure cards."""

from collections.abc import Mapping, Sequence

from ....core.adventure import Quality, Role
from ....core.art import Drawing, Part
from ....core.odds import percent
from ....core.table_aids import Card, Column, Grid, Row, Run, TableAids, Words, tick_box, writing_line
from ....core.wording import Wording
from .. import legality, rolls
from ..character import BigfootCharacter, Strength, Treasure
from ..rolls import Outcome
from ..rules import BigfootRules
from . import art

_BLANK = writing_line(110, 13)


def ranks(rules: BigfootRules, words: Wording) -> dict[int, str]:
    """The printed name of each value."""
    named = {value: [words.get(f"rank.{it}", it) for it in names.split(", ")] for value, names in rules.ladder.items()}
    return {value: words("list.comma").join(names) for value, names in named.items()}


class BigfootTableAids(TableAids[BigfootCharacter]):
    host = "Game Master"
    has_rulings = True
    has_adventures = True

    @property
    def _rules(self) -> BigfootRules:
        rules: BigfootRules = self.game.rules
        return rules

    def players(self) -> range:
        return range(self._rules.fewest_players, self._rules.most_players + 1)

    def dice(self, characters: Sequence[BigfootCharacter]) -> Sequence[str | Run | Drawing]:
        return self.words.styled("kit.dice", count=2 * len(characters), six=self.words.spelled(self._rules.die_sides))

    def scenery(self, width: float, height: float) -> Sequence[Part]:
        return art.woods(width, height)

    def columns(self) -> Sequence[Column]:
        words, value = self.words, Column(self.words("sheet.value"), 30, "centre")
        trick = [Column(words("sheet.used"), 20, "centre"), Column(words("sheet.trick"), 125)]
        return [Column(words("sheet.stressed"), 34, "centre"), Column(words("book.strength")), value, *trick]

    def rows(self, character: BigfootCharacter) -> Sequence[Row]:
        struggle = [
            Run(self.words("sheet.struggle"), size=8, ink="accent"),
            character.struggle.name or _BLANK,
            _value(self._rules.struggle_value),
        ]
        rows = [self._strength(character, strength) for strength in character.strengths]
        # A draft has lines for what it lacks.
        rows += [[tick_box(), _BLANK]] * (self._rules.starting_strengths - len(rows))
        rows += (["", "", "", tick_box(it.used), it.name] for it in character.tricks if not it.tricks_up)
        rows += [["", "", "", tick_box(), writing_line(95, 13)]] * (not character.tricks)
        return [*rows, struggle, *map(self._treasure, character.treasures)]

    def _strength(self, character: BigfootCharacter, strength: Strength) -> Row:
        trick = character.trick_on(strength)
        helped: Row = [tick_box(trick.used), trick.name] if trick else []
        return [tick_box(strength.stressed), Run(strength.name), _value(strength.value), *helped]

    def _treasure(self, treasure: Treasure) -> Row:
        name: Words = [treasure.name, Run(f" {self.words('kit.permanent')}" * treasure.permanent, "italic")]
        kind = Run(self.words("kit.treasure"), size=8, ink="accent")
        return [kind, name, "", tick_box(treasure.used), Run(treasure.action, "italic")]

    def under_name(self, character: BigfootCharacter) -> Sequence[Words]:
        asked, words = character.questions, self.words
        ticks = {"sheet.stress": asked.stressed, "sheet.trick": asked.trick, "sheet.struggle": asked.struggle}
        boxes: Words = [
            it for key, on in ticks.items() for it in (tick_box(on), Run(f"\xa0{words(key)}  ", "regular", 8))
        ]
        lines: list[Words] = [Run(words("kit.level up"), "regular", 8), boxes]
        if owed := legality.owed(character, self._rules):
            lines.append(Run(words("sheet.owed", count=owed), size=9, ink="accent"))
        return lines

    def reference(self) -> Sequence[Grid]:
        return [self._ladder(), Grid(self.words("kit.at the table"), [Column(width=37), Column()], self._rulings())]

    def _ladder(self) -> Grid:
        rules, words, best_first = self._rules, self.words, rolls.ROLLED[::-1]
        marks = dict.fromkeys(rules.ladder, "")
        for key in ("starting_value", "maximum_value", "undefined_value"):
            marks[getattr(rules, key)] = marks.get(getattr(rules, key)) or self.mark(key)
        rows: list[Row] = [
            [Run(str(value)), Run(name + marks[value], "regular", 8), *(percent(odds[it]) for it in best_first)]
            for value, name in ranks(rules, words).items()
            for odds in [rolls.odds(value, rules)]
        ]
        outcomes = (
            Column(words.terms.renamed(it.title), 34 if it is Outcome.TROUBLED else 21, "centre") for it in best_first
        )
        return Grid(words("kit.chances"), [Column("", 11, "right"), Column(words("sheet.value")), *outcomes], rows, 206)

    def _rulings(self) -> list[Row]:
        rules, words = self._rules, self.words
        rulings: dict[str, Words] = {
            "kit.roll": self._roll(),
            "sheet.value": words.styled("kit.values", undefined=self._undefined(), shift=rules.shift),
            "kit.step up": f"{words('kit.boosts')} {self._steps()}",
            "sheet.stress": words("kit.stress", value=rules.stressed_value),
        }
        return [[Run(words(key)), text] for key, text in rulings.items()]

    def _roll(self) -> Words:
        return self.words.styled("kit.reading", six=self.words.spelled(self._rules.die_sides))

    def _undefined(self) -> str:
        return f"{self._rules.undefined_value}{self.mark('undefined_value')}"

    def _steps(self) -> str:
        return self.words(
            "kit.steps add up" if self._rules.boosts_stack else "kit.one step", mark=self.mark("boosts_stack")
        )

    def reminder(self) -> Sequence[Words]:
        roll = self.words.styled("kit.remind roll", undefined=self._undefined())
        return [roll, self._roll(), [*self.words.styled("kit.remind step"), f" {self._steps()}"]]

    def role(self, character: BigfootCharacter, difficulties: Mapping[str, int]) -> Role:
        struggle = Quality(character.struggle.name) if character.struggle.name else None
        return Role(struggle, tuple(Quality(strength.name) for strength in character.strengths))

    def cards(self, character: BigfootCharacter) -> Sequence[Card]:
        return [self._card(treasure) for treasure in character.treasures]

    def _card(self, treasure: Treasure) -> Card:
        helps = self.words.styled("kit.card helps", action=treasure.action or writing_line(80))
        uses = self.words.styled(
            "kit.card permanent" if treasure.permanent else "kit.card once", box=tick_box(treasure.used)
        )
        return Card(self.words("kit.treasure"), treasure.name, [helps, uses], self._treasure_rule())

    def blank_card(self) -> Card:
        helps = self.words.styled("kit.blank helps", line=writing_line(88))
        kinds = self.words.styled("kit.blank kinds", box=tick_box())
        return Card(self.words("kit.treasure"), "", [helps, kinds], self._treasure_rule())

    def _treasure_rule(self) -> Words:
        return f"{self.words('kit.card rule')} {self._steps()}"


def _value(value: int) -> Run:
    return Run(str(value), size=11)
