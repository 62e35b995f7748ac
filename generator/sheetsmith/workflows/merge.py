"""Two edited versions of one character, joined against the version that both began from."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from ..core.changes import passages, shared_start
from ..core.character import Character, Step
from ..core.kinds import Kind, Tick
from ..core.moves import Advancement
from ..core.shape import ListOf, Record, keys_of
from ..core.words import KeyPath, fold, label, listed, quote

C = TypeVar("C", bound=Character)
_BOTH = "both are kept"
_PASSAGES_SHOWN = 10


class Clash(NamedTuple):
    """A value that both sides changed, as a message shows each. `path` leads to it in ours."""

    path: KeyPath
    ours: str
    theirs: str
    outcome: str = "the first is used"

    @property
    def what(self) -> str:
        return label(self.path)


def merge(base: C, ours: C, theirs: C, advancement: Advancement[C] | None = None) -> tuple[C, list[Clash]]:
    """A character with the changes of both. Where they clash ours holds, but notes and histories keep both."""
    merger = _Merger()
    merged = merger.value(Record(type(ours)), (), base, ours, theirs)
    settled = advancement.merged_values(base, ours, theirs, merged) if advancement else {}
    return replace(merged, **settled), [it for it in merger.clashes if it.path[0] not in settled]


class _Merger:
    def __init__(self) -> None:
        self.clashes: list[Clash] = []

    def value(self, kind: Kind, path: KeyPath, base: Any, ours: Any, theirs: Any) -> Any:
        if theirs in (base, ours):
            return ours
        if path and ours == base:
            return theirs
        if path == ("history",):
            return self._history(base, ours, theirs)
        if path == ("notes",):
            return self._notes(base, ours, theirs)
        if isinstance(kind, ListOf):
            return self._items(kind.item, path, base or (), ours or (), theirs or ())
        if isinstance(kind, Record) and ours is not None and theirs is not None:
            versions = (base or kind.model(), ours, theirs)
            merged = {
                name: self.value(spec.kind, (*path, name), *(getattr(version, name) for version in versions))
                for name, spec in keys_of(kind.model).items()
            }
            return replace(ours, **merged)
        self.clashes.append(Clash(path, _shown(kind, ours), _shown(kind, theirs)))
        return ours

    def _items(
        self, kind: Kind, path: KeyPath, base: Sequence[Any], ours: Sequence[Any], theirs: Sequence[Any]
    ) -> tuple[Any, ...]:
        """Our items in their order, then those that only they have. An item that one changed outlasts its removal."""
        in_ours, in_theirs = _successors(base, ours), _successors(base, theirs)
        merged = dict(enumerate(ours))
        added = [item for at, item in enumerate(theirs) if at not in in_theirs.values()]
        own = [at for at in merged if at not in in_ours.values()]
        for at, item in enumerate(base):
            mine, other = in_ours.get(at), in_theirs.get(at)
            if mine is not None and other is not None:
                merged[mine] = self._item(kind, (*path, mine), item, ours[mine], theirs[other])
            elif mine is not None and ours[mine] == item:
                del merged[mine]
            elif mine is not None and _name(ours[mine]) == _name(item):
                self.clashes.append(Clash((*path, mine), _shown(kind, ours[mine]), f"no {_shown(kind, item)}"))
            elif other is not None and theirs[other] != item:
                added.append(theirs[other])
                if _name(theirs[other]) == _name(item):
                    self.clashes.append(
                        Clash(path, f"no {_shown(kind, item)}", _shown(kind, item) + " with new details", "it is kept")
                    )
        only_theirs = []
        for item in added:
            if (same := next((at for at in own if _name(ours[at]) == _name(item)), None)) is None:
                only_theirs.append(item)
            else:
                own.remove(same)
                merged[same] = self.value(kind, (*path, same), None, ours[same], item)
        return (*merged.values(), *only_theirs)

    def _item(self, kind: Kind, path: KeyPath, base: Any, ours: Any, theirs: Any) -> Any:
        """An item that one side renamed and the other changed is a clash, as the new name may mean a new thing."""
        if base not in (ours, theirs) and (_name(ours) == _name(base)) != (_name(theirs) == _name(base)):
            shown = (
                _shown(kind, it) + (" with new details" if _name(it) == _name(base) else "") for it in (ours, theirs)
            )
            self.clashes.append(Clash(path, next(shown), next(shown), "the new name is given those details"))
        return self.value(kind, path, base, ours, theirs)

    def _notes(self, base: str, ours: str, theirs: str) -> str:
        """Our lines, less the old ones that they removed, then what they added."""
        old = base.split("\n") if base else []
        mine, other = (passages(old, text.split("\n") if text else []) for text in (ours, theirs))
        my_new, their_new = ([text for at, text in side if at is None] for side in (mine, other))
        if my_new != their_new:
            self.clashes.append(Clash(("notes",), _lines(my_new), _lines(their_new), _BOTH))
        my_sorted = sorted(my_new)
        # A passage that is the start of the other side's says nothing more.
        added = [text for text in their_new if not _starts_any(text, my_sorted)]
        still_there, added_sorted = {at for at, _ in other}, sorted(added)
        kept = (text for at, text in mine if (not _starts_any(text, added_sorted) if at is None else at in still_there))
        return "\n".join([*kept, *added]).strip()

    def _history(self, base: tuple[Step, ...], ours: tuple[Step, ...], theirs: tuple[Step, ...]) -> tuple[Step, ...]:
        shared, known = shared_start(ours, theirs), shared_start(base, theirs)
        if known > shared:
            # A page that is played for weeks repeats moves that were merged before, and now lie among ours.
            return ours + theirs[known:]
        if ours[shared:] and theirs[shared:]:
            self.clashes.append(Clash(("history",), moves_in(ours[shared:]), moves_in(theirs[shared:]), _BOTH))
        return ours + theirs[shared:]


def _successors(base: Sequence[Any], later: Sequence[Any]) -> dict[int, int]:
    """The index in `later` of each item of `base` that is still there: as it was, by name, or renamed in its place."""
    found: dict[int, int] = {}
    keys: list[Callable[[Any], str]] = [repr, _name]
    for key in keys:
        free: dict[str, list[int]] = {}
        for at in sorted(set(range(len(later))) - set(found.values())):
            free.setdefault(key(later[at]), []).append(at)
        for at, item in enumerate(base):
            if at not in found and free.get(key(item)):
                found[at] = free[key(item)].pop(0)
    return found | {at: at for at in set(range(min(len(base), len(later)))) - found.keys() - set(found.values())}


def _starts_any(text: str, in_order: Sequence[str]) -> bool:
    at = bisect_left(in_order, text)
    return at < len(in_order) and in_order[at].startswith(text)


def _name(item: Any) -> str:
    return fold(str(getattr(item, "name", item)))


def _shown(kind: Kind, value: Any) -> str:
    if isinstance(kind, Tick):
        return "a tick" if value else "no tick"
    if value in ("", None):
        return "nothing"
    named = getattr(value, "name", value)
    return quote(named) if isinstance(named, str) else str(kind.dump(value))


def _lines(lines: Sequence[str]) -> str:
    return listed(quote(line) for line in lines[:_PASSAGES_SHOWN] if line) or "no new line"


def moves_in(steps: Sequence[Step]) -> str:
    """Such as `award 2` ("Found the key") and `heal`."""
    return listed(
        f"`{' '.join([step.move, *step.args])}`" + (f" ({quote(step.story)})" if step.story else "") for step in steps
    )
