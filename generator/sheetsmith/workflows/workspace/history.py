"""Changes to a folder's files, each made whole or not at all, and kept as a step so that it can be undone and redone.

A step is a zip file with what the files held on the other side of it. One that has been undone has another suffix.
Each names its subjects, such as "rules fsl" or "night friday", and each subject has its own line of steps.
"""

import io
import json
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ...core.problems import Place, Problem, SheetsmithError
from ...core.typed import Values
from ...pages.kit.setup import SETTINGS
from ...system.changes import Change
from ...system.files import Outputs, stamp_of
from ...system.locks import locked
from ..kit.record import digest
from .addresses import Address
from .folder import OWN_FOLDERS, RULEBOOKS, Folder
from .templates import TEMPLATES

STEPS_KEPT = 500
UNSEEN = "Prepare the kit"
"""As both label and `joins`, this is a change that nobody would notice, and so is undone with the one before it."""
CHARACTERS, NIGHTS = "characters", "nights"
"""The two lists, as the subjects of what is made or deleted in them."""
UNDO_FOLDER, DONE, UNDONE = ".sheetsmith-undo", ".undo", ".redo"

_DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, zipfile.BadZipFile)
_FOLLOWED_KEYS = re.compile(rb"(?m)^(rules|templates):.*$")


class Conflict(SheetsmithError):
    """What a change began from is no longer what the file holds, so nothing was written."""

    def __init__(self, file: object, message: str) -> None:
        super().__init__([Problem(Place(str(file)), message)])


def subject_of(kind: str, name: str = "", key: str = "") -> str:
    """Of a game's "rules" or "style", a "night" or "rulebook", a "character" with its file and key, or a list."""
    return " ".join(filter(None, [kind, name, key]))


class Turn(NamedTuple):
    """A character's values `before` and `after` a step. None is no character."""

    file: str
    key: str
    game: str
    before: Values | None
    after: Values | None

    @property
    def address(self) -> Address:
        return Address(self.file, self.key)

    @property
    def subject(self) -> str:
        """A character's making and deleting belong to the list, so that Undo never takes it from its own screen."""
        return CHARACTERS if None in (self.before, self.after) else subject_of("character", self.file, self.key)


@dataclass(frozen=True)
class Step:
    """`now` has the digests that the files must still have, where None is no file.

    `follows` is what the nights were told of the change, as `night.follow` takes it. Their files are not in the step.
    """

    label: str
    joins: str
    now: Mapping[str, str | None]
    subjects: Sequence[str]
    turns: Sequence[Turn] = ()
    follows: Sequence[str] = ()
    path: Path = field(default=Path(), compare=False)

    @property
    def number(self) -> int:
        return int(self.path.stem)

    @property
    def nights(self) -> list[str]:
        return [it for it in self.subjects if it.startswith("night ")]

    def other(self) -> dict[str, bytes | None] | None:
        """The bytes to go back to, or None if the step is damaged."""
        with suppress(*_DAMAGE), zipfile.ZipFile(self.path) as archive:
            held = set(archive.namelist())
            return {it: archive.read(f"files/{it}") if f"files/{it}" in held else None for it in self.now}
        return None

    def to_bytes(self, other: Mapping[str, bytes | None]) -> bytes:
        with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("step.json", json.dumps({key: it for key, it in vars(self).items() if key != "path"}))
            for name, data in other.items():
                if data is not None:
                    archive.writestr(f"files/{name}", data)
        return out.getvalue()

    def makes(self, subject: str) -> bool:
        """Whether a character begins here. Earlier steps of its address were another's."""
        return any(it.before is None and subject_of("character", *it.address) == subject for it in self.turns)


class Edit(Change):
    """A change to the folder's files. It is made under the locks of the folder, and of each kit that it `hold`s."""

    def __init__(self, folder: Folder, label: str, locks: ExitStack, subject: str = "") -> None:
        super().__init__(lambda path: folder.path(folder.name(path)))
        self.folder, self.label, self.home, self._locks = folder, label, folder.root, locks
        self.subjects, self.turns = [subject] if subject else [], list[Turn]()
        self.follows: Sequence[str] = ()
        self.lasting = set[Path]()
        """Files that Undo leaves as they are, since other subjects may come to depend on them."""
        self.renamed: tuple[Path, Path] | None = None
        """A new character's file, and its name from now on. Undo never moves it back, so that its address holds."""

    def hold(self, kit: Path) -> None:
        """The journal goes in the kit, where the command line will find it too."""
        self._locks.enter_context(locked(kit))
        self.home = kit

    def as_step(self, joins: str = "") -> tuple[Step, dict[str, bytes | None]]:
        """With the bytes to go back to."""
        before, after = dict(self.before), {path: it for path, it in self.after.items() if path not in self.lasting}
        if self.renamed:
            old, new = self.renamed
            before[new] = before[old]
            del after[old]
        names = {self.folder.name(path): path for path in after if after[path] != before[path]}
        other = {name: before[path] for name, path in names.items()}
        now = {name: digest_of(name, after[path]) for name, path in names.items()}
        subjects = [*self.subjects, *(it.subject for it in self.turns), *_nights_among(now, other)]
        return Step(self.label, joins, now, list(dict.fromkeys(subjects)), self.turns, self.follows), other

    def commit(self, step_files: Mapping[Path, bytes | None]) -> None:
        try:
            with Outputs(journal=self.home) as outputs:
                for path, data in step_files.items():
                    outputs.allow(path, stamp_of(path))
                    outputs.remove(path) if data is None else outputs.write(path, data)
                self.stage(outputs)
        finally:
            self.folder.forget(self.after)
        for path in (path for path, data in self.after.items() if data is None):
            # Even an empty folder changes a rulebook, if it is .obsidian.
            with suppress(OSError):
                for place in (it for it in path.parents if it.is_relative_to(self.folder.root / RULEBOOKS)):
                    place.rmdir()


@contextmanager
def changing(folder: Folder, label: str, joins: str = "", subject: str = "") -> Iterator[Edit]:
    """Make a change when the block ends. Changes in a row with the same `joins`, as in typing, are undone as one.

    Besides a `subject`, it is about the characters of its `turns`, and the nights whose files it changes.
    """
    with locked(folder.root), ExitStack() as locks:
        yield (change := Edit(folder, label, locks, subject))
        if not change.after:
            return
        step, other = change.as_step(joins)
        files: dict[Path, bytes | None] = dict.fromkeys(_paths(folder)[STEPS_KEPT:])
        moved = _under_the_new_name(change, *map(folder.name, change.renamed)) if change.renamed else []
        files |= {it.path: it.to_bytes(held) for it, held in moved}
        if step.now and step.subjects:
            undone = [it for it in steps(folder, UNDONE) if _overlap(it, step)]
            earlier = moved or ((it, it.other()) for it in steps(folder, DONE) if _overlap(it, step))
            last, held = next(iter(earlier), (None, None)) if joins and not undone else (None, None)
            if last and held and _may_join(last, step, other):
                step, other = _joined(last, step), other | held
            else:
                step = replace(step, path=new_path(folder, DONE))
            files |= {it.path: _still_to_redo(it, step) for it in undone} | {step.path: step.to_bytes(other)}
        change.commit(files)


def _still_to_redo(undone: Step, new: Step) -> bytes | None:
    """A character's step outlasts other work on its night. With no files, it is redone by a merge."""
    own = replace(undone, now={}, subjects=[it for it in undone.subjects if it not in undone.nights])
    return own.to_bytes({}) if own.turns and own.subjects and not _overlap(own, new) else None


def _overlap(one: Step, other: Step) -> bool:
    return any(it in one.subjects or one.makes(it) for it in other.subjects) or any(map(other.makes, one.subjects))


def _may_join(last: Step, step: Step, other: Mapping[str, bytes | None]) -> bool:
    is_alike = step.label == step.joins == UNSEEN or last.joins == step.joins != UNSEEN
    before = {name: digest_of(name, data) for name, data in other.items()}
    return is_alike and not step.follows and all(last.now.get(name, it) == it for name, it in before.items())


def _joined(last: Step, step: Step) -> Step:
    turns = [old._replace(after=new.after) for old, new in zip(last.turns, step.turns, strict=False)] or last.turns
    label = last.label if step.label == UNSEEN else step.label
    return replace(last, label=label, joins=step.joins, now={**last.now, **step.now}, turns=turns)


def _under_the_new_name(change: Edit, old: str, new: str) -> list[tuple[Step, dict[str, bytes | None]]]:
    """A character's steps back to its making, as if its file had always had the name that it is given now."""
    found, was, subject = [], subject_of("character", old), subject_of("character", new)
    for step in (it for it in steps(change.folder, DONE) if old in it.now):
        moved = replace(
            step,
            label=change.label.replace("Edit", "Make", 1) if step.makes(was) else step.label,
            now={new if name == old else name: it for name, it in step.now.items()},
            subjects=[subject if it == was else it for it in step.subjects],
            turns=[it._replace(file=new) if it.file == old else it for it in step.turns],
        )
        found.append((moved, {new if name == old else name: it for name, it in (step.other() or {}).items()}))
        if step.makes(was):
            break
    return found


def steps(folder: Folder, suffix: str = "") -> Iterator[Step]:
    """Those that are DONE, or UNDONE, or both. The one that was last done or undone is first."""
    unnamed = []
    for path in (it for it in _paths(folder) if suffix in ("", it.suffix)):
        with suppress(*_DAMAGE), zipfile.ZipFile(path) as archive:
            about, held = json.loads(archive.read("step.json")), archive.namelist()
            step = Step(**{"subjects": (), **about}, path=path)
            step = replace(step, turns=[Turn(*it) for it in step.turns])
            step = step if "subjects" in about else _by_its_files(folder, step, held)
            if "subjects" in about or path.suffix == DONE:
                yield step
            else:
                unnamed.append(step)
    # A release whose steps had no subjects left an undone step the number that it was made with.
    yield from reversed(unnamed)


def new_path(folder: Folder, suffix: str) -> Path:
    return folder.path(f"{UNDO_FOLDER}/{max((int(it.stem) for it in _paths(folder)), default=0) + 1:09}{suffix}")


def _paths(folder: Folder) -> list[Path]:
    place = folder.root / UNDO_FOLDER
    found = place.glob("*") if folder.holds(place) else ()
    return sorted((it for it in found if it.suffix in (DONE, UNDONE) and it.stem.isdecimal()), reverse=True)


def digest_of(name: str, data: bytes | None) -> str | None:
    """A night follows the folder's house rules and style whatever is undone, so those lines of it do not count."""
    if data is None:
        return None
    return digest(_FOLLOWED_KEYS.sub(b"", data) if name.endswith(f"/{SETTINGS}") else data)


def _nights_among(now: Mapping[str, str | None], other: Mapping[str, object]) -> Iterator[str]:
    for name in now:
        place, _, rest = name.partition("/")
        if rest and place not in OWN_FOLDERS and not place.startswith("."):
            yield subject_of("night", place)
            if rest == SETTINGS and None in (now[name], other[name]):
                yield NIGHTS


def _by_its_files(folder: Folder, step: Step, held: Sequence[str]) -> Step:
    """A step of a release that stored no subjects, with those that its files tell of."""
    other = {name: f"files/{name}" in held or None for name in step.now}
    subjects, follows = list(_nights_among(step.now, other)), list[str]()
    for name, now in step.now.items():
        comes_or_goes = None in (now, other[name])
        if style := re.match(rf"{TEMPLATES}/([^/]+)/", name):
            subjects.append(subject_of("style", style[1]))
        elif "/" in name or name.startswith("."):
            continue
        elif game := folder.house_game(folder.root / name) or "".join(re.findall(r"(.*)-house-rules\.yaml", name)):
            subjects.append(subject_of("rules", game))
            follows = ["rules", name, game] if comes_or_goes else []
        else:
            subjects.append(CHARACTERS if comes_or_goes else subject_of("file", name))
    return replace(step, subjects=subjects, follows=follows)
