"""An FSL character, as its file gives it."""

from dataclasses import dataclass

from ...core.character import Character, name_key
from ...core.kinds import Die, Text, Tick, Whole, Word
from ...core.shape import ListOf, Record, key
from .rules import Dice

TAGS = ("skilled", "lucky")
DICE = ("skill", "luck")
EFFECTS = ("advantage", "disadvantage", "fickle")


@dataclass(frozen=True)
class Trait:
    name: str = name_key("Something that helps or hinders.")
    fickle: bool = key(Tick(), "Whether it trusts to fickle Fate, which turns add into multiply.", False)


@dataclass(frozen=True)
class Artifact:
    name: str = name_key("A magic item.")
    effect: str = key(Word(EFFECTS, {"fickle Fate": "fickle", "Fate": "fickle"}), "What it does to the Fudge die.", "")
    skill: int | None = key(Die(), "A die that replaces the skill die.", None)
    luck: int | None = key(Die(), "A die that replaces the luck die.", None)


@dataclass(frozen=True, kw_only=True)
class FslCharacter(Character):
    concept: str = key(
        Text(),
        "Who the character is, in a few words.",
        "",
    )
    tag: str = key(
        Word(TAGS),
        "Skilled or lucky, which gives the starting dice.",
        "",
        needed="The tag is missing: every character is skilled or lucky. Choose one.",
    )
    skill: int = key(Die(), "The skill die. If empty, the tag decides.", 0)
    luck: int = key(Die(), "The luck die. If empty, the tag decides.", 0)
    positive_traits: tuple[Trait, ...] = key(
        ListOf(Record(Trait)),
        "What helps.",
        (),
        hint="Each is a name, or {name, fickle: true} for one that trusts to Fate.",
    )
    negative_traits: tuple[Trait, ...] = key(
        ListOf(Record(Trait)),
        "What hinders.",
        (),
    )
    xp: int = key(Whole(), "Unspent XP.", 0, also_called=("Unspent XP",))
    artifacts: tuple[Artifact, ...] = key(ListOf(Record(Artifact)), "Magic items.", ())

    @property
    def dice(self) -> Dice:
        return Dice(self.skill, self.luck)
