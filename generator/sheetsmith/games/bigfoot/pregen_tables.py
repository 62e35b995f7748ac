"""The tables that Bigfoot pregens are drawn from, and which of their entries can stand on one sheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ...core.character import Fault, name_key
from ...core.kinds import Text
from ...core.pregens import Tables, listed_twice
from ...core.shape import ListOf, Record, key
from ...core.words import fold, quote, spelled
from .rules import BigfootRules


def opposite(tag: str) -> str:
    """ "not fast" for "fast", and the other way round."""
    return tag.removeprefix("not ") if tag.startswith("not ") else f"not {tag}"


@dataclass(frozen=True)
class Tagged:
    name: str = name_key("As it goes on the sheet.")
    tags: tuple[str, ...] = key(ListOf(Text()), "What it claims (`fast`) and rules out (`not fast`).", (), last=True)

    @cached_property
    def claims(self) -> frozenset[str]:
        return frozenset(" ".join(tag.casefold().split()) for tag in self.tags)

    @cached_property
    def denials(self) -> frozenset[str]:
        return frozenset(map(opposite, self.claims))

    def clashes(self, other: "Tagged") -> bool:
        """Whether one character cannot be both."""
        return not self.denials.isdisjoint(other.claims)


@dataclass(frozen=True)
class StrengthEntry(Tagged):
    trick: str = key(Text(), "A Trick that suits this Strength.", "")
    kind: str = key(Text(), "What sort of Trick it is, such as Gear or Contact.", "")


@dataclass(frozen=True)
class StruggleEntry(Tagged):
    note: str = key(Text(), "A few words, printed beside the name.", "")


@dataclass(frozen=True)
class TrickEntry:
    name: str = name_key("As it goes on the sheet.")
    kind: str = key(Text(), "What sort of Trick it is, such as Gear or Contact.", "")


@dataclass(frozen=True)
class Part(Tagged):
    """A descriptor or a noun."""

    strengths: tuple[StrengthEntry, ...] = key(ListOf(Record(StrengthEntry)), "Its Strengths.", ())
    struggles: tuple[StruggleEntry, ...] = key(ListOf(Record(StruggleEntry)), "Its Struggles.", ())


@dataclass(frozen=True)
class BigfootTables(Tables):
    descriptors: tuple[Part, ...] = key(ListOf(Record(Part)), "The first parts of concepts.", ())
    nouns: tuple[Part, ...] = key(ListOf(Record(Part)), "The second parts of concepts.", ())
    struggles: tuple[StruggleEntry, ...] = key(ListOf(Record(StruggleEntry)), "Spare Struggles, for anyone.", ())
    tricks: tuple[TrickEntry, ...] = key(ListOf(Record(TrickEntry)), "Spare Tricks, for a player's own Strengths.", ())


def faults(tables: BigfootTables, rules: BigfootRules) -> Iterator[Fault]:
    """What would leave a descriptor or a noun unable to make its half of a character."""
    yield from listed_twice(tables.struggles, "struggles")
    for table, parts in (("descriptors", tables.descriptors), ("nouns", tables.nouns)):
        yield from listed_twice(parts, table)
        for index, part in enumerate(parts):
            for fault in _part_faults(part, rules.strengths_per_part, needs_trick=table == "nouns"):
                yield fault._replace(path=(table, index, *fault.path))


def _part_faults(part: Part, fewest: int, needs_trick: bool) -> Iterator[Fault]:
    name, count = quote(part.name), len(part.strengths)
    if count < fewest:
        message = f"A character takes {spelled(fewest)} Strengths from {name}, but it has {count}."
        yield Fault(("strengths",), f"{message} Add {fewest - count} or more under `strengths`.")
    elif needs_trick and not any(strength.trick for strength in part.strengths):
        hint = f"Write a Strength as {{name: {part.strengths[0].name}, trick: Lucky Hat, kind: Gear}}."
        yield Fault(("strengths",), f"{name} has no Trick, but every noun needs one.", hint=hint)
    strengths = {fold(strength.name) for strength in part.strengths}
    for index, struggle in enumerate(part.struggles):
        if fold(struggle.name) in strengths:
            message = f"{quote(struggle.name)} cannot be both a Strength and a Struggle of {name}. Rename one."
            yield Fault(("struggles", index), message)
    for table, entries in (("strengths", part.strengths), ("struggles", part.struggles)):
        yield from listed_twice(entries, table)
        for index, entry in enumerate(entries):
            for tag in sorted(entry.claims & part.denials):
                message = (
                    f"{quote(entry.name)} is tagged `{tag}`, but {name} is `{opposite(tag)}`, so it is never drawn."
                )
                yield Fault((table, index, "tags"), f"{message} Remove one of the tags.")
