"""The figures, tables and worked examples of Bigfoot's booklet, zine and handout."""

from functools import cached_property, partial
from itertools import groupby, zip_longest
from typing import NamedTuple

from ....core.blocks import as_art
from ....core.book import HOUSE_MARK, Book, Figure, dice_row, house_mark
from ....core.dice_art import pip_die
from ....core.odds import percent
from ....core.ruleset import Ruleset
from .. import rolls
from ..character import BigfootCharacter, Strength, Struggle, Trick
from ..rolls import ROLLED, Outcome
from ..rules import BigfootRules
from . import book_art, book_cover, book_sheet
from .art import woods
from .table_aids import ranks


class Example(NamedTuple):
    """A roll as the rules read it. `product` is None where the dice need no multiplying."""

    using: str
    value: int
    one: int
    two: int
    product: int | None
    outcome: str
    stepped: str
    """The outcome after a Trick or a Push, if the example takes one."""
    described: str

    def dice(self, size: float = 22) -> Figure:
        """The dice as they fell."""
        return dice_row([pip_die(self.one, size), pip_die(self.two, size)], self.described)


class BigfootBook(Book):
    def __init__(self, game: Ruleset[BigfootCharacter, BigfootRules]) -> None:
        super().__init__(game)
        self._rules, words = game.rules, game.words
        strengths = tuple(Strength(words(f"example.strength {at}"), game.rules.starting_value) for at in (1, 2, 3, 4))
        self.hero = BigfootCharacter(
            name=words("example.name"),
            descriptor=words("example.descriptor"),
            noun=words("example.noun"),
            strengths=strengths,
            struggle=Struggle(words("example.struggle")),
            tricks=(Trick(words("example.trick"), tricks_up=strengths[2].name),),
        )

    def _name(self, outcome: Outcome) -> str:
        return self._words.terms.renamed(outcome.title)

    def cover(self) -> Figure:
        return Figure(book_cover.scene, 110, grows=True)

    def banner(self) -> Figure:
        return Figure(book_art.banner, 56, width=250)

    def vignette(self) -> Figure:
        """A strip of woods."""
        return Figure(woods, 46, width=150)

    @cached_property
    def examples(self) -> dict[str, Example]:
        """The hero's rolls, by what each one shows."""
        rules, hero = self._rules, self.hero
        asks, notices, shortcuts, dogs = (strength.name for strength in hero.strengths)
        pushed = rolls.roll(hero, asks, (2, 5), rules, -rules.shift).push()
        return {
            "doubles": self._example(None, (3, 3)),
            "six": self._example(dogs, (6, 2)),
            "low": self._example(notices, (2, 1)),
            "high": self._example(hero.struggle.name, (3, 4)),
            "trick": self._example(shortcuts, (1, 4), rolls.roll(hero, shortcuts, (1, 4), rules).use_trick()),
            "push": self._example(asks, (2, 5), pushed, -rules.shift),
            "stressed": self._example(asks, (1, 3), character=pushed.character),
        }

    def _example(
        self,
        using: str | None,
        dice: tuple[int, int],
        boosted: rolls.Roll | None = None,
        shift: int = 0,
        character: BigfootCharacter | None = None,
    ) -> Example:
        roll = rolls.roll(character or self.hero, using, dice, self._rules, shift)
        product = dice[0] * dice[1] if rolls.fixed_outcome(*dice, self._rules) is None else None
        outcomes, described = (
            (roll.outcome.title, (boosted or roll).outcome.title),
            self._words("book.rolls", one=dice[0], two=dice[1]),
        )
        return Example(using or "", roll.value, *dice, product, *outcomes, described)

    def shifted(self, value: int, shift: int) -> int:
        """A value after the GM's shift."""
        return rolls.shifted(value, shift, self._rules)

    def chance(self, value: int, outcome: str = "") -> str:
        """The chance in 100 of an outcome, or else of Fair or better."""
        odds = rolls.odds(value, self._rules)
        return percent(odds[Outcome[outcome.upper()]] if outcome else rolls.fair_or_better(value, self._rules))

    def grid(self, height: float = 140) -> Figure:
        """Every throw of the two dice."""
        faces = range(1, self._rules.die_sides + 1)
        table = [
            [self._words("book.dice"), *map(str, faces)],
            *([str(one), *(self._cell(one, two) for two in faces)] for one in faces),
        ]
        art = partial(book_art.grid, rules=self._rules, words=self._words)
        return Figure(art, height, self._words("book.grid"), table=table, has_tags=True)

    def _cell(self, one: int, two: int) -> str:
        fixed = rolls.fixed_outcome(one, two, self._rules)
        return str(one * two) if fixed is None else self._name(fixed)

    def steps(self, height: float = 58) -> Figure:
        """The outcomes as a staircase."""
        names = list(map(self._name, Outcome))
        art = partial(book_art.stairs, names=names, with_tracks=not self._has_logo)
        return Figure(art, height, self._words("book.steps", steps=self._words("list.comma").join(names)))

    def ladder(self) -> list[list[tuple[str, str]]]:
        """The values that have names, in rows of two that read down each column. The house's values are marked."""
        changes = self._game.house.changes if self._game.house else ()
        changed = {getattr(self._rules, key) for key in changes if key.endswith("_value")}
        rungs = [
            (f"{at}{HOUSE_MARK * (at in changed)}", name)
            for at, name in ranks(self._rules, self._words).items()
            if name
        ]
        half = (len(rungs) + 1) // 2
        return [list(pair) for pair in zip_longest(rungs[:half], rungs[half:], fillvalue=("", ""))]

    @cached_property
    def _bands(self) -> dict[str, int]:
        """A label for each run of values that have the same odds, and one of those values."""
        runs = [list(run) for _, run in groupby(self._rules.roll_values, lambda value: rolls.ways(value, self._rules))]
        return {f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]): run[0] for run in runs}

    def odds(self) -> list[list[str]]:
        """The chance in 100 of each outcome at each value, under a row of heads."""
        names = [outcome.title for outcome in ROLLED]
        rows = ([label, *(self.chance(value, name) for name in [*names, ""])] for label, value in self._bands.items())
        return [[self._words("sheet.value"), *map(self._name, ROLLED), self._words("book.fair or better")], *rows]

    def odds_chart(self, row_height: float = 15) -> Figure:
        """The throws that give each outcome, as a bar for each value."""
        ways = {label: rolls.ways(value, self._rules) for label, value in self._bands.items()}
        table = [[self._words("sheet.value"), *map(self._name, ROLLED)]]
        table += [[label, *map(str, counts.values())] for label, counts in ways.items()]
        # House rules can add rows, which share the same room for as long as they can be read.
        height = 15 + max(row_height * min(len(ways), 8), 11.5 * len(ways))
        art = partial(book_art.bars, ways=ways, words=self._words)
        return Figure(art, height, self._words("book.chart"), table=table, has_tags=True)

    def card(self, stressed: int = 0) -> Figure:
        """The hero's sheet, with so many Strengths Stressed."""
        hero, words = self.hero, self._words
        for strength in hero.strengths[:stressed]:
            hero = rolls.stress(hero, strength.name)
        tricks = {strength: hero.trick_on(strength) for strength in hero.strengths}
        table = [list(map(words, ("book.strength", "sheet.value", "sheet.stressed", "sheet.trick")))]
        table += [
            [s.name, str(s.value), words("yes") * s.stressed, trick.name if trick else ""]
            for s, trick in tricks.items()
        ]
        table += [[words("book.struggle", name=hero.struggle.name), str(self._rules.struggle_value), "", ""]]
        art = as_art(book_sheet.card(hero, self._rules, words))
        return Figure(art, 12 + book_sheet.CARD_ROW * (len(table) - 1), words("book.card", name=hero.name), table=table)

    def small_sheet(self) -> Figure:
        """An empty character sheet that fills a page."""
        mark = house_mark(self._game, "undefined_value")
        return Figure(
            as_art(book_sheet.small_sheet(self._rules, self._words, mark)),
            400,
            self._words("book.empty sheet"),
            grows=True,
        )

    def pocket_sheet(self) -> Figure:
        """An empty character sheet that fills a zine's panel."""
        return Figure(as_art(book_sheet.pocket_sheet(self._rules, self._words)), 230, grows=True)
