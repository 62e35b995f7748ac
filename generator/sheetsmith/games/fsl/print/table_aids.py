"""FSL in a kit: dice and traits beside their odds, and artifact cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ....core.art import Drawing, Group, Part
from ....core.blocks import as_art
from ....core.dice_art import shaped_die
from ....core.odds import percent
from ....core.table_aids import Card, Column, Grid, Row, Run, TableAids, Words, tick_box, writing_line
from .. import odds, rolls
from ..character import EFFECTS, Artifact, FslCharacter, Trait
from ..rolls import Attempt
from ..rules import FslRules
from . import art, fudge_table
from .art import fudge_die

_ARTIFACT = "Artifact"
_MOST_XP_BOXES = 5
_SUMS_WIDTH, _SUMS_ROW = 170, 13.5


class FslTableAids(TableAids[FslCharacter]):
    host = "Referee"
    has_rulings = True

    @property
    def _rules(self) -> FslRules:
        rules: FslRules = self.game.rules
        return rules

    def scenery(self, width: float, height: float) -> Sequence[Part]:
        own = min(width, 2 * height)
        return [Group(art.flasks(own, height - 1.5), width - own)]

    def columns(self) -> Sequence[Column]:
        targets = (Column(Run(str(target), size=10, ink="accent"), 17, "centre") for target in self._rules.targets)
        return [Column("", 13, "centre"), Column(f"Chance in 100 at each target{self.mark('ties_succeed')}"), *targets]

    def rows(self, character: FslCharacter) -> Sequence[Row]:
        by, rules = self._rules.trait_value, self._rules
        # A draft has lines for what it lacks.
        lacking = (
            (by, len(character.positive_traits) < rules.starting_positive_traits),
            (-by, not character.negative_traits),
        )
        more, less = (list[Row]([[_sign(value), writing_line(180, 13)]] if lacks else []) for value, lacks in lacking)
        return [
            *self._traits(character, character.positive_traits, by),
            *more,
            ["", Run("No trait", "italic"), *_chances(Attempt(self._rules, character.dice))],
            *self._traits(character, character.negative_traits, -by),
            *less,
            *(self._artifact(character, artifact) for artifact in character.artifacts),
            self._experience(character),
        ]

    def _traits(self, character: FslCharacter, traits: Sequence[Trait], by: int) -> Iterator[Row]:
        """Traits that roll alike share a row."""
        for fickle in (False, True):
            if names := [trait.name for trait in traits if trait.fickle == fickle]:
                attempt = Attempt(self._rules, character.dice, by, frozenset(["fickle"] if fickle else []))
                # As a run of its own, a name that is written right to left keeps its place in the list.
                named = [run for name in names for run in (Run(", "), Run(name))][1:]
                yield [_sign(by), [*named, Run(" (Fickle Fate)" if fickle else "", "italic")], *_chances(attempt)]

    def _artifact(self, character: FslCharacter, artifact: Artifact) -> Row:
        dice = (f"{die} d{sides}" for die, sides in _dice(artifact))
        does = ", ".join(filter(None, [odds.EFFECT_NAMES.get(artifact.effect), *dice]))
        # A trait may share the artifact's name, and must not count here.
        alone = replace(character, positive_traits=(), negative_traits=(), artifacts=(artifact,))
        chances = _chances(rolls.attempt(alone, self._rules, [artifact.name]))
        return [
            Drawing(9, 9, [art.star(4.5, 4.5, 4.5)]),
            [artifact.name, Run(does and f" ({does})", "italic")],
            *chances,
        ]

    def _experience(self, character: FslCharacter) -> Row:
        most, earned = self._rules.max_award, Run(f"{character.xp} unspent. Earned today: ", "regular", 8)
        boxes = [it for _ in range(most) for it in (tick_box(), " ")] if most <= _MOST_XP_BOXES else [writing_line(30)]
        return [Run("XP", size=8, ink="accent"), [earned, *boxes]]

    def under_name(self, character: FslCharacter) -> Sequence[Words]:
        return [[*_die("Skill", character.skill, 18), "  ", *_die("Luck", character.luck, 18)]]

    def reference(self) -> Sequence[Grid]:
        return [self._faces(), Grid("At the table", [Column(width=36), Column()], self._rulings())]

    def _faces(self) -> Grid:
        height = fudge_table.height_of(_SUMS_ROW)
        drawn = as_art(fudge_table.fudge_table(self._rules, _SUMS_ROW))(_SUMS_WIDTH, height)
        return Grid("Skill and Luck", [Column()], [[Drawing(_SUMS_WIDTH, height, drawn)]], _SUMS_WIDTH)

    def _rulings(self) -> list[Row]:
        rules, marks = self._rules, self._rules.benchmarks
        flavour = f"{marks.easy} is easy, {marks.peak} is a rare feat and {marks.superhuman} is superhuman."
        if rules.advantage_cancels:
            effects = f"Advantage and disadvantage cancel.{self.mark('advantage_cancels')}"
        else:
            effects = "They never cancel: each makes its change, shown boxed.*"
        return [
            [Run("Target"), flavour],
            [Run("Success"), f"Beat the target. {self._ties()} A blank multiplies.*"],
            [Run("Traits"), self._stacking()],
            [Run("Effects"), effects],
            [Run("XP"), f"Award up to {rules.max_award}{self.mark('max_award')} each after the game."],
        ]

    def _ties(self) -> str:
        return "A tie succeeds.*" if self._rules.ties_succeed else f"A tie fails.{self.mark('ties_succeed')}"

    def _stacking(self) -> str:
        if self._rules.traits_stack:
            return "Add every trait that fits to Skill.*"
        return f"Traits that fit change Skill by {self._rules.trait_value} at most.{self.mark('traits_stack')}"

    def reminder(self) -> Sequence[Words]:
        sums: Words = [
            piece
            for face, how in rolls.FACES.items()
            for piece in (fudge_die(face, 14), f" Skill {rolls.SIGNS[how]} Luck{'*' if face == 'blank' else ''}     ")
        ]
        return [
            [Run("Roll a Fudge die, Skill and Luck."), f" {self._stacking()}"],
            sums,
            [Run("Beat the target."), f" {self._ties()}"],
        ]

    def cards(self, character: FslCharacter) -> Sequence[Card]:
        return [_card(artifact) for artifact in character.artifacts]

    def blank_card(self) -> Card:
        effects: list[Words] = [
            [
                tick_box(),
                Run(f"  {odds.EFFECT_NAMES[effect]}"),
                f"  {' to '.join(rolls.SIGNS[how] for how in rolls.TURNS[effect])}",
            ]
            for effect in EFFECTS
        ]
        dice: list[Words] = [[Run(f"{die} die "), "d", writing_line(90)] for die in ("Skill", "Luck")]
        return Card(_ARTIFACT, "", [*effects, *dice])


def _sign(value: int) -> Run:
    return Run(f"{value:+}".replace("-", "−"), ink="accent")


def _card(artifact: Artifact) -> Card:
    details: list[Words] = [[*_die(die, sides, 30)] for die, sides in _dice(artifact)]
    rule = "Roll this in place of your own." if details else ""
    if artifact.effect:
        details.insert(0, Run(odds.EFFECT_NAMES[artifact.effect]))
        details.insert(1, " becomes ".join(rolls.TURNS[artifact.effect]).capitalize())
    return Card(_ARTIFACT, artifact.name, details, rule)


def _dice(artifact: Artifact) -> list[tuple[str, int]]:
    return [(die, sides) for die, sides in (("Skill", artifact.skill), ("Luck", artifact.luck)) if sides]


def _die(name: str, sides: int, size: float) -> list[str | Run | Drawing]:
    if not sides:
        return [f"{name} d", writing_line(24, size)]
    return [shaped_die(sides, size, ink="accent"), f" {name} ", Run(f"d{sides}", size=11)]


@lru_cache(maxsize=256)
def _chances(attempt: Attempt) -> tuple[str, ...]:
    """There are none until a draft has its dice."""
    if not (attempt.dice.skill and attempt.dice.luck):
        return ()
    return tuple(percent(attempt.chance(target)) for target in attempt.rules.targets)
