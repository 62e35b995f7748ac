"""Undo and redo, for one subject at a time. What was done to other subjects since stays as it is.

Files that are as a step left them get their old bytes back. In any other, only the step's characters are changed, by
a merge.
"""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from ...core.problems import SheetsmithError, refusal
from ...core.words import quote
from ...pages.kit.setup import SETTINGS
from ...system.locks import locked
from ...system.naming import Namer
from . import characters
from .folder import Folder
from .history import DONE, NIGHTS, UNDONE, Conflict, Edit, Step, digest_of, new_path, steps
from .night import follow


def next_step(folder: Folder, subjects: list[str], redo: bool = False) -> Step | None:
    """The one that `undo` would take for a screen's `subjects`. With none, it is the last change to anything."""
    worked_on = set[str]()
    for step in steps(folder, UNDONE if redo else DONE):
        # To take back the making of a night would take all the work on it too, and no list restores a night.
        is_built_on = subjects == [NIGHTS] and not redo and worked_on & set(step.nights)
        if not subjects or (set(subjects) & set(step.subjects) and not is_built_on):
            return step
        if not redo and any(map(step.makes, subjects)):
            break
        worked_on.update(step.nights)
    return None


def undo(folder: Folder, subjects: list[str], redo: bool = False) -> str:
    """Take back the last change to some subjects, or make again the last that was taken back. Gives its label."""
    with locked(folder.root), ExitStack() as locks:
        step = next_step(folder, subjects, redo)
        if not step or (other := step.other()) is None:
            if step:
                step.path.unlink()
            raise refusal("", f"There is nothing to {'redo' if redo else 'undo'}.")
        change, is_a_nights = Edit(folder, step.label, locks), bool(set(subjects) & set(step.nights))
        # A night's other steps count on this one's bytes, so it stays among them.
        for_nights = replace(step, subjects=step.nights, turns=()).to_bytes(other) if step.nights else None
        try:
            merged = _take_back(change, step, other, may_merge=not is_a_nights)
        except Conflict as conflict:
            raise _pass_over(change, step, conflict, None if is_a_nights or not step.turns else for_nights) from None
        back, held = change.as_step()
        path, files = new_path(folder, DONE if redo else UNDONE), dict[Path, bytes | None]({step.path: None})
        nights = [it for it in back.nights if it.partition(" ")[2] in merged]
        if nights:
            # To the night, this is one more change.
            label = f"{'Redo' if redo else 'Undo'} {quote(step.label)}"
            files[path.with_stem(f"{int(path.stem) + 1:09}").with_suffix(DONE)] = Step(
                label, "", back.now, nights
            ).to_bytes(held)
        if any(it.partition(" ")[2] in merged for it in step.nights) and not redo:
            files[step.path] = for_nights
        own = [name for name in back.now if "/" not in name or _home(name) not in merged]
        kept = [it for it in step.subjects if not (it in step.nights and it.partition(" ")[2] in merged)]
        back = replace(back, now={name: back.now[name] for name in own}, subjects=kept)
        change.commit(files | {path: back.to_bytes({name: held[name] for name in own})})
        return step.label


def _take_back(change: Edit, step: Step, other: Mapping[str, bytes | None], may_merge: bool) -> set[str]:
    """Gives the files and nights in which it took a merge. Raises Conflict."""
    folder = change.folder
    stale = [name for name in other if digest_of(name, change.read(folder.path(name))) != step.now[name]]
    homes = {_home(it.file) for it in step.turns if may_merge}
    merged = homes - (set(map(_home, other)) - set(map(_home, stale)))
    for name in (name for name in other if _home(name) not in merged):
        if name not in stale:
            change.write(folder.path(name), other[name])
        elif not name.startswith("."):
            raise Conflict(folder.path(name), "")
    for turn in reversed(step.turns):
        if _home(turn.file) in merged:
            characters.take_back(change, turn)
        else:
            change.turns.append(turn._replace(before=turn.after, after=turn.before))
    if step.follows:
        follow(change, folder, step.follows[0], folder.path(step.follows[1]), step.follows[2])
    for night in (folder.path(it).parent for it, data in other.items() if data and it.endswith(f"/{SETTINGS}")):
        for key, name, game in _followed_since(folder, step):
            follow(change, folder, key, folder.path(name), game, only=night)
    return merged


def _followed_since(folder: Folder, step: Step) -> Iterator[tuple[str, ...]]:
    later = takewhile(lambda it: it.number > step.number, steps(folder))
    return reversed([tuple(it.follows) for it in later if it.follows])


def _home(name: str) -> str:
    """A file at the top, or the night that a file is in."""
    return name.partition("/")[0]


def _pass_over(change: Edit, step: Step, conflict: Conflict, for_nights: bytes | None) -> SheetsmithError:
    """A step that cannot be taken would stand in the way of every step before it."""
    kept = Namer(step.path.parent, Path.exists).path(f"passed over {step.path.stem}", ".zip")
    change.after.clear()
    change.commit({kept: step.path.read_bytes(), step.path: for_nights})
    message = f"This has been changed by something else since {quote(step.label)}, so it is left as it is."
    return refusal(conflict.problems[0].place, f"{message} The other version is in {change.folder.name(kept)}.")
