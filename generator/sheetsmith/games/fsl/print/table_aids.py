"""FSL in a kit: dice and traits beside their odds, and artifact cards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from ....core.adventure import DIFFICULTIES, Odds, Quality, Role
from ....core.art import Drawing, Group, Part
from ....core.blocks import as_art
from ....core.dice_art import shaped_die
from ....core.odds import percent
from ....core.table_aids import Card, Column, Grid, Row, Run, TableAids, Words, tick_box, writing_line
from ....core.words import signed
from .. import rolls
from ..character import DICE, EFFECTS, Artifact, FslCharacter, Trait
from ..rolls import Attempt
from ..rules import FslRules
from . import art, fudge_table
from .art import fudge_die

_MOST_XP_BOXES = 5
_CLIMAX_CHANCE = 0.4
_SUMS_WIDTH, _SUMS_ROW = 170, 13.5


class FslTableAids(TableAids[FslCharacter]):
    host = "Referee"
    has_rulings = True
    has_adventures = True

    @property
    def _rules(self) -> FslRules:
        rules: FslRules = self.game.rules
        return rules

    def dice(self, characters: Sequence[FslCharacter]) -> Sequence[str | Run | Drawing]:
        """A draft may lack its dice, and both tags start with the same two."""
        needed, start, words = Counter[int](), self._rules.skilled, self.words
        for it in characters:
            own = Counter([it.skill, it.luck] if it.skill and it.luck else [start.skill, start.luck])
            for artifact in it.artifacts:
                lent = dict(_dice(artifact))
                own |= Counter(filter(None, [lent.get("skill", it.skill), lent.get("luck", it.luck)]))
            needed += own
        dice = [words("kit.so many dice", count=needed[sides], sides=sides) for sides in sorted(needed)]
        return words.styled("kit.dice", dice=words.listed([words("kit.fudge dice", count=len(characters)), *dice]))

    def scenery(self, width: float, height: float) -> Sequence[Part]:
        own = min(width, 2 * height)
        return [Group(art.flasks(own, height - 1.5), width - own)]

    def columns(self) -> Sequence[Column]:
        targets = (Column(Run(str(target), size=10, ink="accent"), 17, "centre") for target in self._rules.targets)
        return [Column("", 13, "centre"), Column(self.words("kit.chances", mark=self.mark("ties_succeed"))), *targets]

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
            ["", Run(self.words("odds.no trait"), "italic"), *_chances(Attempt(self._rules, character.dice))],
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
                yield [
                    _sign(by),
                    [*named, Run(f" ({self.words('row.fickle')})" if fickle else "", "italic")],
                    *_chances(attempt),
                ]

    def _artifact(self, character: FslCharacter, artifact: Artifact) -> Row:
        dice = (self.words(f"kit.{die}", die=f"d{sides}") for die, sides in _dice(artifact))
        does = ", ".join(filter(None, [artifact.effect and self.words(f"row.{artifact.effect}"), *dice]))
        # A trait may share the artifact's name, and must not count here.
        alone = replace(character, positive_traits=(), negative_traits=(), artifacts=(artifact,))
        chances = _chances(rolls.attempt(alone, self._rules, [artifact.name]))
        return [
            Drawing(9, 9, [art.star(4.5, 4.5, 4.5)]),
            [artifact.name, Run(does and f" ({does})", "italic")],
            *chances,
        ]

    def _experience(self, character: FslCharacter) -> Row:
        most, earned = self._rules.max_award, Run(f"{self.words('kit.xp', count=character.xp)} ", "regular", 8)
        boxes = [it for _ in range(most) for it in (tick_box(), " ")] if most <= _MOST_XP_BOXES else [writing_line(30)]
        return [Run(self.words("field.xp"), size=8, ink="accent"), [earned, *boxes]]

    def under_name(self, character: FslCharacter) -> Sequence[Words]:
        return [[*self._die("skill", character.skill, 18), "  ", *self._die("luck", character.luck, 18)]]

    def reference(self) -> Sequence[Grid]:
        return [self._faces(), Grid(self.words("kit.at the table"), [Column(width=36), Column()], self._rulings())]

    def _faces(self) -> Grid:
        height = fudge_table.height_of(_SUMS_ROW)
        drawn = as_art(fudge_table.fudge_table(self._rules, self.words, _SUMS_ROW))(_SUMS_WIDTH, height)
        return Grid(self.words("kit.sums"), [Column()], [[Drawing(_SUMS_WIDTH, height, drawn)]], _SUMS_WIDTH)

    def _rulings(self) -> list[Row]:
        rules, words = self._rules, self.words
        effects = "kit.effects cancel" if rules.advantage_cancels else "kit.effects apply"
        rulings = {
            "odds.target": words("kit.targets", **vars(rules.benchmarks)),
            "kit.success": f"{words('kit.beat')} {self._ties()} {words('kit.blank')}",
            "kit.traits": self._stacking(),
            "kit.effects": words(effects, mark=self.mark("advantage_cancels")),
            "field.xp": words("kit.award", most=f"{rules.max_award}{self.mark('max_award')}"),
        }
        return [[Run(words(key)), text] for key, text in rulings.items()]

    def _ties(self) -> str:
        return self.words(
            "kit.tie succeeds" if self._rules.ties_succeed else "kit.tie fails", mark=self.mark("ties_succeed")
        )

    def _stacking(self) -> str:
        key = "kit.traits stack" if self._rules.traits_stack else "kit.traits net"
        return self.words(key, by=self._rules.trait_value, mark=self.mark("traits_stack"))

    def reminder(self) -> Sequence[Words]:
        words, sums = self.words, list[str | Run | Drawing]()
        for face in fudge_table.COLUMNS:
            how = words("kit.remind sum", sign=rolls.SIGNS[rolls.FACES[face]])
            sums += [fudge_die(face, 14), f" {how}{'*' if face == 'blank' else ''}     "]
        return [
            [Run(words("kit.remind roll")), f" {self._stacking()}"],
            sums,
            [Run(words("kit.beat")), f" {self._ties()}"],
        ]

    def difficulties(self, party: Sequence[FslCharacter]) -> Mapping[str, int]:
        """Three targets in a row. The hardest is the one that the party reaches nearest to two times in five."""
        targets, below = self._rules.targets, len(DIFFICULTIES) - 1
        attempts = [Attempt(self._rules, it.dice) for it in party if it.skill and it.luck]
        hard = min(
            range(below, len(targets)),
            key=lambda at: abs(sum(it.chance(targets[at]) - _CLIMAX_CHANCE for it in attempts)),
        )
        return dict(zip(DIFFICULTIES, targets[hard - below :], strict=False))

    def role(self, character: FslCharacter, difficulties: Mapping[str, int]) -> Role:
        def odds(trait: Trait | None = None, by: int = 0) -> Odds:
            attempt = Attempt(self._rules, character.dice, by, frozenset(["fickle"] if trait and trait.fickle else []))
            has_dice = character.skill and character.luck
            return {name: attempt.chance(target) for name, target in difficulties.items() if has_dice}

        by = self._rules.trait_value
        weak_point = next((Quality(it.name, odds=odds(it, -by)) for it in character.negative_traits), None)
        return Role(weak_point, tuple(Quality(it.name, odds=odds(it, by)) for it in character.positive_traits), odds())

    def cards(self, character: FslCharacter) -> Sequence[Card]:
        return [self._card(artifact) for artifact in character.artifacts]

    def _card(self, artifact: Artifact) -> Card:
        details: list[Words] = [[*self._die(die, sides, 30)] for die, sides in _dice(artifact)]
        rule = self.words("kit.card dice") if details else ""
        if artifact.effect:
            details[:0] = [Run(self.words(f"row.{artifact.effect}")), self.words(f"kit.card {artifact.effect}")]
        return Card(self.words("kit.artifact"), artifact.name, details, rule)

    def blank_card(self) -> Card:
        words, lines = self.words, list[Words]()
        for effect in EFFECTS:
            before, after = (rolls.SIGNS[how] for how in rolls.TURNS[effect])
            turn = words("kit.blank turn", before=before, after=after)
            lines.append([tick_box(), Run(f"  {words(f'row.{effect}')}"), f"  {turn}"])
        lines += ([Run(f"{words(f'sheet.{die} die')} "), "d", writing_line(90)] for die in DICE)
        return Card(words("kit.artifact"), "", lines)

    def _die(self, name: str, sides: int, size: float) -> list[str | Run | Drawing]:
        if not sides:
            return [self.words(f"kit.{name}", die="d"), writing_line(24, size)]
        return [
            shaped_die(sides, size, ink="accent"),
            " ",
            *self.words.styled(f"kit.{name}", die=Run(f"d{sides}", size=11)),
        ]


def _sign(value: int) -> Run:
    return Run(signed(value), ink="accent")


def _dice(artifact: Artifact) -> list[tuple[str, int]]:
    return [(die, sides) for die, sides in (("skill", artifact.skill), ("luck", artifact.luck)) if sides]


@lru_cache(maxsize=256)
def _chances(attempt: Attempt) -> tuple[str, ...]:
    """There are none until a draft has its dice."""
    if not (attempt.dice.skill and attempt.dice.luck):
        return ()
    return tuple(percent(attempt.chance(target)) for target in attempt.rules.targets)
