"""What differs between two versions of a character, in words that suit any game."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from typing import Any, NamedTuple, TypeVar

from .character import Named
from .kinds import Kind, Tick
from .ruleset import C
from .shape import ListOf, Record, keys_of
from .words import fold, label, listed, singular

N = TypeVar("N", bound=Named)


class Change(NamedTuple):
    """One difference. `against` is the rule by which no legal advancement explains it."""

    text: str
    cost: int = 0
    against: str = ""


def match(old: Sequence[N], new: Sequence[N]) -> tuple[list[tuple[N, N]], list[N], list[N]]:
    """The things that both lists have by name, those that only the old has, and those that only the new has."""
    became: dict[int, N] = {}
    gained = list(new)
    # Things may share a name, as two potions do, so those that have not changed are matched first.
    for exactly in (True, False):
        for at, thing in enumerate(old):
            alike = (it for it in gained if (it == thing if exactly else fold(it.name) == fold(thing.name)))
            if at not in became and (same := next(alike, None)):
                became[at] = same
                gained.remove(same)
    lost = [thing for at, thing in enumerate(old) if at not in became]
    return [(old[at], became[at]) for at in sorted(became)], lost, gained


def named_only(character: C) -> C:
    """A character without the things that have no name, such as a row on which only a box was ticked."""
    lists = (name for name, spec in keys_of(type(character)).items() if _is_of_named(spec.kind))
    kept: dict[str, Any] = {name: tuple(it for it in getattr(character, name) if it.name) for name in lists}
    return replace(character, **kept)


def _is_of_named(kind: Kind) -> bool:
    return isinstance(kind, ListOf) and isinstance(kind.item, Record) and "name" in keys_of(kind.item.model)


def plain_changes(old: Any, new: Any, skip: Collection[str] = (), owner: str = "") -> Iterator[Change]:
    """The free changes in two values of one model, key by key."""
    for name, spec in keys_of(type(old)).items():
        before, after = getattr(old, name), getattr(new, name)
        if name not in skip and before != after:
            yield from _changes(name, spec.kind, before, after, owner)


def _changes(name: str, kind: Kind, old: Any, new: Any, owner: str) -> Iterator[Change]:
    title = f"{owner}: {label((name,))}" if owner else label((name,))
    if isinstance(kind, Record) and old is not None and new is not None:
        yield from plain_changes(old, new, owner=title)
    elif _is_of_named(kind):
        yield from _named_things(label((singular(name),)), old, new)
    elif isinstance(kind, Tick) and owner and (told := kind.when_ticked if new else kind.when_cleared):
        yield Change(f"The {owner} {told}.")
    elif isinstance(kind, Tick):
        yield Change(f"{title} is {'now' if new else 'no longer'} ticked.")
    elif isinstance(old, str) and (name == "notes" or "\n" in old + new):
        yield Change("\n".join([f"{title} changed:", *_changed_lines(old.splitlines(), new.splitlines())]))
    elif old in ("", None):
        yield Change(f"{title} is now {_shown(kind, new)}.")
    elif new in ("", None):
        yield Change(f"{title} was {_shown(kind, old)}, and is now empty.")
    else:
        yield Change(f"{title} went from {_shown(kind, old)} to {_shown(kind, new)}.")


def _changed_lines(old: list[str], new: list[str]) -> Iterator[str]:
    found = passages(old, new)
    kept = {at for at, _ in found}
    yield from (f"- {line}" for at, line in enumerate(old) if at not in kept)
    yield from (f"+ {line}" for at, text in found if at is None for line in text.split("\n"))


def passages(old: list[str], new: list[str]) -> list[tuple[int | None, str]]:
    """Each line that is left, with its old index, and each run of new lines, with None.

    A line that only moved is left. difflib would tell that too, but its time is quadratic in lines that repeat.
    """
    start = shared_start(old, new)
    end = shared_start(old[start:][::-1], new[start:][::-1])
    free: dict[str, deque[int]] = {}
    for at in range(start, len(old) - end):
        free.setdefault(old[at], deque()).append(at)
    between = [free[line].popleft() if free.get(line) else None for line in new[start : len(new) - end]]
    lines = zip([*range(start), *between, *range(len(old) - end, len(old))], new, strict=True)
    return [(at, "\n".join(line for _, line in run)) for at, run in groupby(lines, lambda pair: pair[0])]


def shared_start(one: Sequence[Any], other: Sequence[Any]) -> int:
    """How many items two lists begin with alike."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _named_things(noun: str, old: Sequence[Any], new: Sequence[Any]) -> Iterator[Change]:
    pairs, lost, gained = match(old, new)
    for before, after in pairs:
        yield from plain_changes(before, after, owner=f"{noun} {after.name}")
    yield from (Change(f"The {noun} {thing.name} is gone.") for thing in lost)
    yield from (Change(f"Gained the {noun} {thing.name}{_details(thing)}.") for thing in gained)


def _details(thing: Any) -> str:
    """Such as " (Cost 2)": whatever a thing has beyond its name."""
    bare, details = type(thing)(name=thing.name), []
    for name, spec in keys_of(type(thing)).items():
        if (value := getattr(thing, name)) != getattr(bare, name):
            details.append(label((name,)) if value is True else f"{label((name,))} {_shown(spec.kind, value)}")
    return f" ({', '.join(details)})" if details else ""


def _shown(kind: Kind, value: Any) -> str:
    if isinstance(kind, ListOf):
        return listed(_shown(kind.item, item) for item in value) or "nothing"
    return f'"{value}"' if isinstance(value, str) else str(kind.dump(value))
