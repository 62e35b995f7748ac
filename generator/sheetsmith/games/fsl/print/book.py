"""The figures, tables and worked examples of FSL's booklet, zine and handout."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from ....core.blocks import as_art
from ....core.book import Book, Figure, dice_row, house_mark
from ....core.dice_art import shaped_die
from ....core.odds import percent
from ....core.ruleset import Ruleset
from .. import legality, odds, rolls
from ..character import DICE, Artifact, FslCharacter, Trait
from ..rolls import SIGNS, Attempt
from ..rules import Dice, FslRules
from . import book_art, book_cover, book_sheet, fudge_table
from .art import flasks, fudge_die

Rows = list[list[str]]


class Example(NamedTuple):
    """A roll as the rules read it. `skill` is what the die shows, before `modifier`."""

    using: Sequence[str]
    pair: Dice
    target: int
    face: str
    skill: int
    luck: int
    modifier: int
    sign: str
    total: int
    success: bool
    described: str

    def dice(self, size: float = 27) -> Figure:
        """The dice as they fell."""
        shown = ((self.pair.skill, self.skill), (self.pair.luck, self.luck))
        drawn = [fudge_die(self.face, size * 0.74), *(shaped_die(sides, size, str(face)) for sides, face in shown)]
        return dice_row(drawn, self.described)


class FslBook(Book):
    def __init__(self, game: Ruleset[FslCharacter, FslRules]) -> None:
        super().__init__(game)
        self._rules, words = game.rules, game.words
        hero = FslCharacter(
            name=words("example.name"),
            concept=words("example.concept"),
            tag="skilled",
            positive_traits=tuple(Trait(words(f"example.trait {at}")) for at in (1, 2, 3)),
            negative_traits=(Trait(words("example.negative trait")),),
        )
        self._letters = words("table.S"), words("table.L")
        self.hero = game.settle(hero)
        self.artifact = Artifact(words("example.artifact"), skill=12)
        self.odd_dice = self.named((2, 7, 20))
        self.best = Dice(game.rules.skill_dice[-1], game.rules.luck_dice[-1])
        self.luckier = replace(game.rules.skilled, luck=game.rules.lucky.luck)
        """The pair that is one step from either start."""

    def cover(self) -> Figure:
        return Figure(partial(book_cover.scene, letters=self._letters), 110, grows=True)

    def banner(self) -> Figure:
        return Figure(partial(book_art.banner, letters=self._letters), 56, width=250)

    def vignette(self) -> Figure:
        """A few flasks."""
        return Figure(flasks, 46, width=150)

    @cached_property
    def examples(self) -> dict[str, Example]:
        """The hero's rolls, by what each one shows."""
        potions, talk, books = (trait.name for trait in self.hero.positive_traits)
        return {
            "plus": self._example([talk], 2, ("plus", 4, 3)),
            "blank": self._example([potions], 4, ("blank", 4, 3)),
            "minus": self._example([self.hero.negative_traits[0].name], 1, ("minus", 2, 4)),
            "two_traits": self._example([potions, books], 3, ("plus", 5, 2)),
            "advantage": self._example([], 2, ("minus", 5, 3), ["advantage"]),
            "artifact": self._example([self.artifact.name], 7, ("blank", 11, 2)),
            "won": self._example([talk], 2, ("blank", 3, 2)),
            "lost": self._example([talk], 2, ("minus", 3, 2)),
        }

    def _example(
        self, using: Sequence[str], steps: int, throw: tuple[str, int, int], effects: Sequence[str] = ()
    ) -> Example:
        attempt = rolls.attempt(replace(self.hero, artifacts=(self.artifact,)), self._rules, using, effects)
        target, sign = steps * self._rules.target_step, self.sign(throw[0], *effects)
        outcome = attempt.total(*throw), attempt.succeeds(target, *throw)
        described = self._words("book.rolls", face=self._words(f"face.{throw[0]}"), skill=throw[1], luck=throw[2])
        return Example(using, attempt.dice, target, *throw, attempt.modifier, sign, *outcome, described)

    def named(self, sizes: Iterable[int]) -> list[str]:
        """Dice by their names, such as d6."""
        return [f"d{sides}" for sides in sizes]

    def sign(self, face: str, *effects: str) -> str:
        """The sum that a face of the Fudge die calls for."""
        return SIGNS[rolls.operation(face, effects, self._rules)]

    def chance(self, dice: Dice, target: int, digits: int = 0) -> str:
        """The chance in 100 of a plain roll."""
        return percent(rolls.chance(dice, target, self._rules), digits)

    def spent(self, tag: str, dice: Dice, traits: int = 0) -> int:
        """The least XP that buys these dice and, if given, so many positive traits in all."""
        held = (Trait(""),) * traits or self.hero.positive_traits
        character = replace(self.hero, tag=tag, skill=dice.skill, luck=dice.luck, positive_traits=held)
        return legality.least_xp(character, self._rules)

    def face(self, face: str, size: float = 18) -> Figure:
        """A face of the Fudge die."""
        return dice_row([fudge_die(face, size)], self._face_name(face))

    def _face_name(self, face: str) -> str:
        return self._words(f"face.{face}").capitalize()

    def three_dice(self, height: float = 58) -> Figure:
        """The three dice, with their names."""
        art = partial(book_art.named_dice, dice=self._rules.skilled, words=self._words)
        return Figure(art, height, self._words("book.three dice"))

    def sums(self, row_height: float = 18) -> Figure:
        """The sum for each face under each effect, with those that change boxed."""
        cells = fudge_table.sums(self._rules, self._words)
        table = [
            [self._words("table.fudge die"), *map(self._face_name, fudge_table.COLUMNS)],
            *([name, *row] for name, row in cells.items()),
        ]
        text = "; ".join(f"{name}: {', '.join(row)}" for name, row in cells.items())
        art = as_art(fudge_table.fudge_table(self._rules, self._words, row_height))
        return Figure(
            art, fudge_table.height_of(row_height), self._words("book.sums", rows=text), table=table, has_tags=True
        )

    def scale(self) -> Figure:
        """The targets on a graduated rule."""
        marks = self._rules.benchmarks
        names = {getattr(marks, it): self._words(f"book.{it}") for it in ("easy", "peak", "superhuman")}
        text = self._words("book.scale", **vars(marks))
        return Figure(partial(book_art.scale, targets=self._rules.targets, names=names), 35, text)

    def die_steps(self) -> Figure:
        """The sizes that each die grows through."""
        steps = {self._words(f"field.{die}"): self._rules.steps(die) for die in DICE}
        text = " ".join(f"{name}: {', '.join(self.named(row))}." for name, row in steps.items())
        return Figure(partial(book_art.die_steps, steps=steps), 58, text, 250)

    def odds(self, tag: str, effects: bool = True) -> Rows:
        """The chances in 100 of a tag's first dice, with each trait and each effect, under a row of targets."""
        dice = self._rules.start(tag)
        return self._rows(
            odds.by_trait(dice, self._rules, self._words) + odds.by_effect(dice, self._rules, self._words) * effects
        )

    def odds_by_dice(self) -> Rows:
        """The chances in 100 of a plain roll with every pair of dice that a character can have."""
        starts = (self._rules.skilled, self._rules.lucky)
        pairs = [Dice(*pair) for pair in product(self._rules.skill_dice, self._rules.luck_dice)]
        legal = [dice for dice in pairs if any(dice.skill >= at.skill and dice.luck >= at.luck for at in starts)]
        return self._plain_rows(legal)

    def odds_by_target(self) -> Rows:
        """The same for both first pairs and the best, with a row for each target."""
        rows = self._plain_rows([self._rules.lucky, self._rules.skilled, self.best])
        return [list(row) for row in zip(*rows, strict=True)]

    def _plain_rows(self, pairs: Iterable[Dice]) -> Rows:
        return self._rows((str(dice), Attempt(self._rules, dice)) for dice in pairs)

    def _rows(self, attempts: Iterable[tuple[str, Attempt]]) -> Rows:
        targets = self._rules.targets
        rows = ([name, *(percent(attempt.chance(target)) for target in targets)] for name, attempt in attempts)
        return [[self._words("odds.target"), *map(str, targets)], *rows]

    def odds_chart(self, height: float = 140) -> Figure:
        """How the chance falls as the target rises, for the first dice, the best, and a pair between."""
        rules = self._rules
        pairs = (self.best, Dice(rules.skill_dice[2], rules.luck_dice[2]), rules.skilled)
        curves = {str(dice): [float(rolls.chance(dice, at, rules)) for at in rules.targets] for dice in pairs}
        art = partial(book_art.curves, targets=rules.targets, curves=curves, corner=self._words("odds.target"))
        return Figure(art, height, self._words("book.chart"), table=self._plain_rows(pairs))

    def card(self) -> Figure:
        """The hero's sheet."""
        hero, comma = self.hero, self._words("list.comma")
        positive, negative = (comma.join(it.name for it in own) for own in (hero.positive_traits, hero.negative_traits))
        text = self._words("book.card", skill=hero.skill, luck=hero.luck, positive=positive, negative=negative)
        return Figure(as_art(book_sheet.card(hero, self._rules, self._words)), 55, text)

    def small_sheet(self) -> Figure:
        """An empty character sheet that fills a page."""
        mark = house_mark(self._game, "max_positive_traits")
        return Figure(
            as_art(book_sheet.small_sheet(self._rules, self._words, mark)),
            400,
            self._words("book.empty sheet"),
            grows=True,
        )

    def pocket_sheet(self) -> Figure:
        """An empty character sheet that fills a zine's panel."""
        return Figure(as_art(book_sheet.pocket_sheet(self._rules, self._words)), 230, grows=True)
