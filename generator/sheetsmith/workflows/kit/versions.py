"""Which of two versions of a character is the later, judged by what they hold, and how they differ."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ...core.entry import Entry
from ...core.kinds import Text
from ...core.shape import keys_of
from ...core.words import fold
from ..compare import difference
from ..identity import values_of
from .merge import moves_in

_LONGEST_CHANGE = 300


def changes(old: Entry, new: Entry) -> str:
    """What differs, on one line, as `diff` words it."""
    found = difference(*(Entry(new.game, replace(entry.character, history=())) for entry in (old, new)))
    texts = [" ".join(change.text.split()) for change in found.changes]
    shown = [text if len(text) <= _LONGEST_CHANGE else text[:_LONGEST_CHANGE] + "..." for text in texts]
    for verb, one, other in (("gains", new, old), ("lacks", old, new)):
        steps = Counter(one.character.history) - Counter(other.character.history)
        shown += [f"The history {verb} {moves_in(list(steps.elements()))}"] if steps else []
    return " ".join(text if text.endswith(".") else f"{text}." for text in shown)


def lacks_moves(entry: Entry, other: Entry) -> bool:
    """Whether a version's history stops short of another's."""
    own, history = entry.character.history, other.character.history
    return bool(len(own) < len(history) and own == history[: len(own)])


def is_behind(entry: Entry, other: Entry) -> bool:
    """Whether a version lacks some of another's advancement."""
    return lacks_moves(entry, other) or entry.game.earned(entry.character) < other.game.earned(other.character)


def includes(base: Entry, earlier: Entry, later: Entry) -> bool:
    """Whether `later` could follow `earlier`, and has every word that it added to `base` and none that it cut."""
    at_first, then, now = _words(base), _words(earlier), _words(later)
    return _may_follow(earlier, later) and then - at_first <= now and not (at_first - then) & now


def builds_on(base: Entry, earlier: Entry, later: Entry) -> bool:
    """Whether `later` could follow `earlier`, and began from it, as it has a whole text or move that it added."""
    added = _texts(earlier) - _texts(base)
    has_its_moves = len(earlier.character.history) > len(base.character.history)
    return _may_follow(earlier, later) and (has_its_moves or bool(added & _texts(later)))


def only_takes_away(known: Entry, sheet: Entry) -> set[str]:
    """The keys in which a sheet has fewer words and no new one or, if it is behind, less advancement."""
    renewed = {key for key, _ in _words(sheet) - _words(known)}
    keys = {key for key, _ in _words(known) - _words(sheet)} - renewed
    for key in keys_of(type(known.character)) if is_behind(sheet, known) else ():
        if is_behind(with_values(known, sheet, [key]), known):
            keys.add(key)
    return keys


def with_values(entry: Entry, other: Entry, keys: Iterable[str]) -> Entry:
    """A version with another's values for some keys."""
    return replace(entry, character=replace(entry.character, **{key: getattr(other.character, key) for key in keys}))


def _may_follow(earlier: Entry, later: Entry) -> bool:
    history = earlier.character.history
    found = difference(*(Entry(earlier.game, entry.character, problems=entry.problems) for entry in (earlier, later)))
    return later.character.history[: len(history)] == history and not found.unexplained


def _texts(entry: Entry) -> set[tuple[str, str]]:
    """Each text of a character, with the key that it is under."""
    return {(key, value) for key, kind, value in values_of(entry.character) if isinstance(kind, Text)}


def _words(entry: Entry) -> set[tuple[str, str]]:
    return {(key, fold(word)) for key, text in _texts(entry) for word in text.split()}
