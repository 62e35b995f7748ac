"""A frame and a party in; an adventure out, with a moment for each character's weak point and for one talent."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass, replace
from fractions import Fraction
from typing import Any

from .chance import Chance
from .document import Node
from .kinds import Kind, Reading, Text, Whole, Word
from .pregens import words_in
from .shape import ListOf, Record, key
from .wording import VALUE
from .words import KeyPath, fold, label

DIFFICULTIES = ("easy", "fair", "hard")
Odds = Mapping[str, Fraction]
"""The chance of success at each difficulty, in a game that has one."""

_PROSE = Text(600)
_PHRASES = {"who", "wants", "moments", "helps", "deeds"}
"""The keys whose texts stand inside a sentence of the page's."""
_ENDS_A_SENTENCE = re.compile(r'(^|[.!?]"? )"?$')
_OPENING_QUOTE = re.compile(r'(?<![^\s(])"')
_ARTICLES = {"a", "an", "the", ""}
_DOUBLES_ITS_END = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")


@dataclass(frozen=True)
class Texts(Kind):
    """Texts under names of the writer's choosing."""

    item: Text = _PROSE

    def read(self, node: Node, path: KeyPath, reading: Reading) -> dict[str, str] | None:
        if not isinstance(node.value, dict):
            reading.reject(path, node.place, f"{label(path)} takes keys and values.")
            return None
        return {name: self.item.read(it, (*path, name), reading) or "" for name, it in node.value.items()}

    def schema(self) -> dict[str, Any]:
        return {"type": "object", "additionalProperties": self.item.schema()}


def _needed(kind: Kind, about: str, default: Any = "") -> Any:
    return key(kind, about, default, needed="{} lacks this: " + about)


@dataclass(frozen=True)
class Person:
    name: str = _needed(_PROSE, "What they are called.")
    who: str = _needed(_PROSE, "What they are.")
    wants: str = _needed(_PROSE, "What they want.")
    manner: str = _needed(_PROSE, "How to act them.")


@dataclass(frozen=True)
class Scene:
    title: str = _needed(_PROSE, "Its title.")
    text: str = _needed(_PROSE, "What is here, what to do, and what leads on.")
    difficulty: str = _needed(Word(DIFFICULTIES), "How hard it is.")
    setback: str = _needed(_PROSE, "What a bad roll costs.")
    moments: Mapping[str, str] = _needed(Texts(), "By kind, what one character may do here.", None)


@dataclass(frozen=True)
class Endings:
    won: str = _needed(_PROSE, "To read aloud if the goal is reached.")
    lost: str = _needed(_PROSE, "To read aloud if it is not.")


@dataclass(frozen=True)
class Prize:
    name: str = _needed(_PROSE, "A small, handy thing.")
    helps: str = _needed(_PROSE, "The kind of action that it helps.")
    scene: int = _needed(Whole(1), "The number of the scene in which it is found.", 1)


@dataclass(frozen=True)
class Frame:
    """A story that names no rule. Until it is `dealt`, its texts have {names} for the values under `varies`."""

    title: str = _needed(_PROSE, "Its title, by which a kit remembers it.")
    varies: tuple[tuple[Mapping[str, str], ...], ...] = key(ListOf(ListOf(Texts())), "Groups of rows of values.", ())
    opening: str = _needed(_PROSE, "What to read aloud first.")
    goal: str = _needed(_PROSE, "What to do, and by when.")
    truth: str = _needed(_PROSE, "What is really going on.")
    people: tuple[Person, ...] = _needed(ListOf(Record(Person)), "Those whom the party meets.", ())
    scenes: tuple[Scene, ...] = _needed(ListOf(Record(Scene)), "The scenes, in order.", ())
    dawdle: tuple[str, ...] = _needed(ListOf(_PROSE), "What happens each time that the players stall.", ())
    endings: Endings = _needed(Record(Endings), "The two endings.", Endings())
    prizes: tuple[Prize, ...] = _needed(ListOf(Record(Prize)), "Things to find.", ())
    deeds: tuple[str, ...] = _needed(ListOf(_PROSE), 'What is worth a reward, to follow "Did you".', ())

    def dealt(self, chance: Chance) -> "Frame":
        """The story with one row of each group."""
        return self.told_with([chance.pick(group) for group in self.varies])

    def told_with(self, rows: Sequence[Mapping[str, str]]) -> "Frame":
        """The story with these rows' values."""
        values = {name: value for row in rows for name, value in row.items()}
        story: Frame = _filled(replace(self, varies=()), values, False)
        return story


@dataclass(frozen=True)
class Frames:
    """One theme's file."""

    adventures: tuple[Frame, ...] = _needed(ListOf(Record(Frame)), "The frames.", ())


def _filled(part: Any, values: Mapping[str, str], is_a_phrase: bool) -> Any:
    def value(name: re.Match[str]) -> str:
        text = values[name[1]]
        begins = not is_a_phrase and _ENDS_A_SENTENCE.search(name.string, 0, name.start())
        return text[:1].upper() + text[1:] if begins else text

    if isinstance(part, str):
        return _OPENING_QUOTE.sub("“", VALUE.sub(value, part)).replace('"', "”").replace("'", "’")
    if isinstance(part, tuple):
        return tuple(_filled(it, values, is_a_phrase) for it in part)
    if isinstance(part, dict):
        return {name: _filled(it, values, is_a_phrase) for name, it in part.items()}
    if is_dataclass(part) and not isinstance(part, type):
        names = (it.name for it in fields(part))
        return replace(part, **{name: _filled(getattr(part, name), values, name in _PHRASES) for name in names})
    return part


class Kinds:
    """Tells which kind of moment suits a talent or a weak point, from each kind's words and phrases."""

    def __init__(self, phrases: Mapping[str, Sequence[str]]) -> None:
        self._by_start: dict[str, list[tuple[str, list[set[str]]]]] = {}
        for kind, own in phrases.items():
            for first, *others in ([_forms(word) for word in _words(phrase)] for phrase in own):
                for form in first:
                    self._by_start.setdefault(form, []).append((kind, others))

    def of(self, name: str) -> str:
        """The kind with the longest phrase in a name, then with the most, then with the first. It may be ""."""
        words, found = _words(name), list[tuple[str, int]]()
        for at, word in enumerate(words, 1):
            for kind, others in self._by_start.get(word, ()):
                if sum(it in forms for it, forms in zip(words[at:], others, strict=False)) == len(others):
                    found.append((kind, len(others)))
        counts = Counter(kind for kind, _ in found)
        return max(found, key=lambda it: (it[1], counts[it[0]]), default=("", 0))[0]


def _words(text: str) -> list[str]:
    return [word for word in map(fold, re.split(r"[\s/(,-]", text)) if word not in _ARTICLES]


def _forms(word: str) -> set[str]:
    """Its regular endings. Cutting words down to a stem would take "caring" for "car"."""
    stem = word + word[-1] if _DOUBLES_ITS_END.fullmatch(word) else re.sub("(?<![eo])e$", "", word)
    plural = f"{word}es" if word.endswith(("s", "x", "ch", "sh", "o")) else re.sub("(?<![aeiou])y$", "ie", word) + "s"
    return {word, plural, f"{stem}ing", f"{stem.removesuffix('e')}ed"}


@dataclass(frozen=True)
class Quality:
    """A talent or a weak point, in its player's words."""

    name: str
    odds: Odds = field(default_factory=dict)


@dataclass(frozen=True)
class Role:
    """A character as an adventure sees it. `odds` are those with no quality, and a draft may have neither sort."""

    weak_point: Quality | None
    talents: tuple[Quality, ...]
    odds: Odds = field(default_factory=dict)
    name: str = ""
    player: str = ""


@dataclass(frozen=True)
class Cue:
    """One character's turn to shine or to stumble, in the scene numbered from 1. With no `moment`, none suits it."""

    role: Role
    quality: Quality
    is_weak: bool
    scene: int
    moment: str = ""


@dataclass(frozen=True)
class Adventure:
    """`difficulties` has the game's number for each, if it has any."""

    story: Frame
    party: tuple[Role, ...]
    cues: tuple[Cue, ...]
    difficulties: Mapping[str, int]


def cast(story: Frame, party: Sequence[Role], kinds: Kinds) -> tuple[Cue, ...]:
    """Two cues for each character, in the story's order. Those with the least choice are placed first."""
    numbers = range(1, len(story.scenes) + 1)
    moments = {kind: (at, it) for at in numbers for kind, it in story.scenes[at - 1].moments.items()}
    cues: list[Cue] = []

    def choices(role: Role, qualities: Sequence[Quality], is_weak: bool) -> list[Cue]:
        suited = [Cue(role, it, is_weak, *moments[kind]) for it in qualities if (kind := kinds.of(it.name)) in moments]
        return suited or [Cue(role, it, is_weak, at) for it in qualities[:1] for at in numbers]

    def wanted() -> Iterator[list[Cue]]:
        for role in party:
            yield choices(role, [role.weak_point] if role.weak_point else [], True)
            yield choices(role, role.talents, False)

    def crowding(cue: Cue) -> tuple[bool, bool, bool, int]:
        here = [it for it in cues if it.scene == cue.scene]
        is_taken = any(cue.moment and it.moment == cue.moment for it in here)
        is_named = words_in(cue.quality.name) & words_in(cue.moment)
        return is_taken, any(it.role is cue.role for it in here), not is_named, len(here)

    for among in sorted(filter(None, wanted()), key=lambda it: (not it[0].moment, not it[0].is_weak, len(it))):
        cues.append(min(among, key=crowding))
    order = [*(moment for _, moment in moments.values()), ""]
    return tuple(sorted(cues, key=lambda cue: (cue.scene, order.index(cue.moment))))
