"""Advancing a character in the file that holds it, and comparing two versions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from .core import limits
from .core.checking import check_character
from .core.difference import Difference, difference
from .core.entry import Entry
from .core.game import AnyGame
from .core.moves import Advancement, IllegalMove
from .core.problems import Problem, SheetsmithError, has_errors, refusal
from .core.words import counted, fold, listed, quote, way_out
from .files import identity, write_file
from .loading import seen_from
from .sources.text import read_bytes

_YAML = (".yaml", ".yml")
IN_PLACE_SUFFIXES = (*_YAML, ".json", ".pdf")
OUTPUT_SUFFIXES = (*IN_PLACE_SUFFIXES, ".csv", ".tsv")
_NAMES_SHOWN = 12


def advancement_of(game: AnyGame) -> Advancement[Any]:
    """A game's moves, or an error if it has none."""
    if advancement := game.advancement():
        return advancement
    raise refusal("", f"{game.title} has no rules for advancement. Edit the character, then run `sheetsmith check`.")


def advance(entry: Entry, move: str, *args: str, story: str = "", note: str = "") -> Entry:
    """A legal character after one move, which joins its history. Nothing is written. Raises IllegalMove."""
    if not entry.legal:
        raise SheetsmithError(entry.problems)
    return becomes(entry, advancement_of(entry.game).apply(entry.character, move, *args, story=story, note=note))


def becomes(entry: Entry, character: Any) -> Entry:
    """An entry with a later version of its character, checked as a file's would be. Raises IllegalMove."""
    checked = check_character(entry.game, character)
    for problem in checked.problems:
        if problem.severity == "error":
            raise IllegalMove(problem.message)
    problems = tuple(replace(problem, place=entry.place()) for problem in checked.problems)
    return replace(entry, character=checked.character, problems=problems)


def pick(entries: Sequence[Entry], name: str | None, where: object = "") -> Entry:
    """The character that has this name, player or number from 1. No name is needed where there is only one."""
    names = [entry.name for entry in entries]
    if name is None and len(entries) == 1:
        return entries[0]
    if name is None:
        more = [f"{len(names) - _NAMES_SHOWN:,} more"] * (len(names) > _NAMES_SHOWN)
        shown = listed([*map(quote, names[:_NAMES_SHOWN]), *more])
        raise refusal(where, f"There are {counted(len(names), 'character')} here: {shown}. Pick one with --name.")
    for known_as in (names, [entry.character.player for entry in entries]):
        numbers = [number for number, known in enumerate(known_as, 1) if known and fold(known) == fold(name)]
        if len(numbers) == 1:
            return entries[numbers[0] - 1]
        if numbers:
            choices = listed((f"--name {number}" for number in numbers[:_NAMES_SHOWN]), "or")
            raise refusal(where, f"{len(numbers)} characters go by {quote(name)}. Pick by their order: {choices}.")
    if name in map(str, range(1, len(entries) + 1)):
        return entries[int(name) - 1]
    advice = way_out(name, names) if len(names) <= _NAMES_SHOWN else way_out(name, names).partition("Use ")[0]
    raise refusal(where, f"No character here is called {quote(name)}. {advice or 'Check the name.'}")


@dataclass(frozen=True)
class CharacterFile:
    """All the characters of one file, and its bytes when they were read."""

    path: Path
    entries: tuple[Entry, ...]
    data: bytes

    @classmethod
    def holding(cls, entry: Entry, among: Iterable[Entry]) -> "CharacterFile":
        """The file that `entry` came from. `among` has every character that was read from it, in order."""
        if entry.source is None:
            raise ValueError("This character was not read from a file.")
        entries = tuple(other for other in among if other.source == entry.source)
        return cls(entry.source, entries, read_bytes(entry.source, limits.PDF_BYTES))

    def target(self, output: Path | None = None, force: bool = False) -> Path:
        """Where `save` writes, or an error if writing in place would lose something."""
        if output is not None and identity(output) != identity(self.path):
            return output
        if self.path.suffix.lower() not in IN_PLACE_SUFFIXES:
            raise refusal(
                self.path,
                "A roster is not changed in place, as its other columns and its formatting would be lost. Add "
                f"-o {self.path.stem}.yaml to write every character to a file that can be, or -o with a new .csv.",
            )
        if self.path.suffix.lower() == ".pdf" and not force:
            self._refuse_to_lose_extras()
        return self.path

    def save(
        self,
        old: Entry,
        new: Entry,
        output: Path | None = None,
        *,
        force: bool = False,
        paper: str | None = None,
        fonts: Sequence[Path] = (),
        templates: Path | None = None,
        warnings: list[Problem] | None = None,
        strict: bool = False,
    ) -> list[Path]:
        """Write every character, with `new` in the place of `old`, and give the paths written.

        Drawing a sheet adds to `warnings`. Under `strict`, any that is there stops the write.
        """
        warnings = [] if warnings is None else warnings
        target = self.target(output, force)
        in_place, kind, from_kind = target == self.path, target.suffix.lower(), self.path.suffix.lower()
        entries = [new if entry is old else entry for entry in self.entries]
        data = None
        if kind == ".pdf":
            from .sheets import redrawn

            data = redrawn(entries, self.path if from_kind == ".pdf" else None, paper, fonts, templates, warnings)
        elif in_place or (kind in _YAML and from_kind in _YAML):
            from .sources.splice import spliced

            pairs = zip(self.entries, (_seen_from(target, entry) for entry in entries), strict=True)
            data = spliced(self.data, self.path, {at: (a, b) for at, (a, b) in enumerate(pairs) if a is not b})
        if has_errors(warnings, strict):
            raise SheetsmithError(replace(w, severity="error") if w.severity == "warning" else w for w in warnings)
        if data is None:
            from .exporting import write_characters

            return write_characters(entries, target, force=force, inputs=[self.path])
        if in_place and read_bytes(self.path, limits.PDF_BYTES) != self.data:
            raise refusal(
                self.path, "This file was saved by something else meanwhile, so it was left alone. Try again."
            )
        write_file(target.resolve() if in_place and target.is_symlink() else target, data, force or in_place)
        return [target]

    def _refuse_to_lose_extras(self) -> None:
        from .sources.saved_extras import first_extra

        if extra := first_extra(self.path, {entry.place().page: entry.game for entry in self.entries}):
            place, what = extra
            raise refusal(
                place,
                f"Only the characters' fields are carried over, so {what} would be lost. "
                "Add -o NEW.pdf to keep this file as it is, or --force to replace it.",
            )


def _seen_from(output: Path, entry: Entry) -> Entry:
    """An entry whose portrait can be found from `output`. One that needs no change is the same object."""
    if not entry.source or entry.source.parent == output.parent:
        return entry
    character = seen_from(output, entry)
    return entry if character is entry.character else replace(entry, character=character)


def diff(old: Entry, new: Entry) -> Difference:
    """What changed between two versions of a character, what it cost, and what no legal advancement explains."""
    if old.game.id != new.game.id:
        message = f"{old.name} plays {old.game.title} and {new.name} plays {new.game.title}."
        raise refusal(new.source or "", f"{message} Give two versions of one character.")
    return difference(old, new)


def diff_all(old: Sequence[Entry], new: Sequence[Entry]) -> list[Difference]:
    """Compare two parties. One character against several is compared with its own version alone."""
    if len(old) == len(new) == 1:
        return [diff(old[0], new[0])]
    earlier = _earlier_versions(old, new)
    found = [
        diff(old[earlier[at]], entry) if at in earlier else Difference(None, entry) for at, entry in enumerate(new)
    ]
    paired = set(earlier.values())
    found += [Difference(entry, None) for at, entry in enumerate(old) if at not in paired]
    return [one for one in found if one.old and one.new] if earlier and 1 in (len(old), len(new)) else found


def _earlier_versions(old: Sequence[Entry], new: Sequence[Entry]) -> dict[int, int]:
    """The index in `old` of each of `new` that has the same name, or else the same concept, or else player."""
    marks: list[Callable[[Entry], str]] = [
        lambda entry: entry.character.name and f"{entry.character.name} {entry.character.player}",
        lambda entry: entry.character.name,
        lambda entry: entry.game.concept(entry.character),
        lambda entry: entry.character.player,
    ]
    earlier: dict[int, int] = {}
    for mark in marks:
        waiting: dict[tuple[str, str], list[int]] = {}
        for at in sorted(set(range(len(old))) - set(earlier.values())):
            waiting.setdefault((old[at].game.id, fold(mark(old[at]))), []).append(at)
        for at, entry in enumerate(new):
            if at not in earlier and mark(entry) and (same := waiting.get((entry.game.id, fold(mark(entry))))):
                earlier[at] = same.pop(0)
    return earlier
