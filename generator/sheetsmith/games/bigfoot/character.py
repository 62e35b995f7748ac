"""A Bigfoot character, as its file gives it."""

from dataclasses import dataclass

from ...core.character import Character, name_key
from ...core.kinds import Text, Tick, Whole
from ...core.shape import ListOf, Record, key
from ...core.words import fold

UNSET = -1
"""The value of a Strength whose file gives none, until the rules supply their starting value."""
_USED = Tick("has been used", "is ready again")


@dataclass(frozen=True)
class Strength:
    name: str = name_key("A helpful quality that gets things done.")
    value: int = key(Whole(), "An odd number. Left out, it is the starting value.", UNSET)
    stressed: bool = key(Tick(), "Whether it is Stressed now.", False)
    note: str = key(Text(), "A few words, printed under the name.", "")


@dataclass(frozen=True)
class Struggle:
    name: str = name_key("Something that the character finds harder than most.")
    note: str = key(Text(), "A few words, printed under the name.", "")


@dataclass(frozen=True)
class Trick:
    name: str = name_key("Gear, a resource, a contact, a supernatural gift or a super power.")
    kind: str = key(Text(), "What sort of Trick it is, printed under the name.", "")
    tricks_up: str = key(
        Text(),
        "The Strength that it is tied to.",
        "",
    )
    used: bool = key(_USED, "Whether it has been used in this scene.", False)


@dataclass(frozen=True)
class Treasure:
    name: str = name_key("A Trick given by the GM.")
    action: str = key(Text(), "The kind of action that it helps.", "")
    permanent: bool = key(Tick(), "Whether it works once a scene, instead of once only.", False)
    used: bool = key(_USED, "Whether it has been used.", False)


@dataclass(frozen=True)
class Questions:
    """The three level-up questions, as ticked during a game (B25)."""

    stressed: bool = key(Tick(), "A Strength became Stressed.", False)
    trick: bool = key(Tick(), "A Trick or a Treasure was used.", False)
    struggle: bool = key(Tick(), "The Struggle was rolled.", False)

    @property
    def all_ticked(self) -> bool:
        return self.stressed and self.trick and self.struggle


@dataclass(frozen=True, kw_only=True)
class BigfootCharacter(Character):
    descriptor: str = key(
        Text(),
        "The first part of the concept.",
        "",
        needed="The descriptor is missing: a concept is a descriptor and a noun. Add one, such as Nervous.",
    )
    noun: str = key(
        Text(),
        "The second part of the concept.",
        "",
        needed="The noun is missing: a concept is a descriptor and a noun. Add one, such as Park Ranger.",
    )
    strengths: tuple[Strength, ...] = key(
        ListOf(Record(Strength)),
        "Two for the descriptor, two for the noun, then those gained in play.",
        (),
        hint="Each is a name, or {name, value, stressed, note}.",
    )
    struggle: Struggle = key(
        Record(Struggle),
        "The one thing that the character finds harder than most.",
        Struggle(),
        needed="The Struggle is missing: every character has exactly one. Name something that they find hard.",
    )
    tricks: tuple[Trick, ...] = key(
        ListOf(Record(Trick)),
        "Gear, contacts or powers. Each `tricks_up` a Strength of its own.",
        (),
    )
    treasures: tuple[Treasure, ...] = key(ListOf(Record(Treasure)), "Tricks given by the GM.", ())
    level_ups: int | None = key(Whole(), "The level-ups taken so far.", None)
    level_ups_earned: int | None = key(
        Whole(), "The level-ups earned so far, taken or not. It is needed only while one is owed.", None
    )
    questions: Questions = key(Record(Questions), "The level-up questions ticked in this game.", Questions())

    def strength(self, name: str) -> Strength | None:
        """The Strength of this name, whatever its case, spacing and punctuation."""
        wanted = fold(name)
        return next((strength for strength in self.strengths if fold(strength.name) == wanted), None)

    def trick_on(self, strength: Strength) -> Trick | None:
        """The Trick that is tied to a Strength."""
        return next((trick for trick in self.tricks if fold(trick.tricks_up) == fold(strength.name)), None)
