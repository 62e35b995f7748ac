"""Advancing a character by one move: in memory, and in the file that holds it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..core import limits
from ..core.checking import check_character
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.moves import Advancement, IllegalMove
from ..core.problems import Problem, SheetsmithError, refusal
from ..system.files import Outputs, Stamp, identity
from ..system.locks import locked
from ..system.reading import read_bytes
from .identity import pick
from .load import seen_from
from .options import PrintChoices, RunOptions, is_pdf, require_suffix
from .run import Result, Run

_YAML = (".yaml", ".yml")
_IN_PLACE_SUFFIXES = (*_YAML, ".json", ".pdf")
_OUTPUT_SUFFIXES = (*_IN_PLACE_SUFFIXES, ".csv", ".tsv")


def advancement_of(game: AnyGame) -> Advancement[Any]:
    """A game's moves, or an error if it has none."""
    if advancement := game.advancement():
        return advancement
    raise refusal("", f"{game.title} has no rules for advancement. Edit the character, then run `sheetsmith check`.")


def advance(entry: Entry, move: str, *args: str, story: str = "", note: str = "") -> Entry:
    """A legal character after one move, which joins its history. Nothing is written. Raises IllegalMove."""
    if not entry.legal:
        raise SheetsmithError(entry.problems)
    advancement = advancement_of(entry.game)
    after = advancement.apply(entry.character, move, *args, story=story, note=note)
    return becomes(entry, after, advancement.moves[after.history[-1].move].ends_game)


def becomes(entry: Entry, character: Any, ends_game: bool = True) -> Entry:
    """An entry with a later version of its character, checked as a file's would be. Raises IllegalMove."""
    checked = check_character(entry.game, character)
    for problem in checked.problems:
        if problem.severity == "error":
            raise IllegalMove(problem.message)
    problems = tuple(replace(problem, place=entry.place()) for problem in checked.problems)
    past = entry.past
    if past and (ends_game or entry.game.earned(character) != entry.game.earned(entry.character)):
        past = past._replace(earned=None)
    return replace(entry, character=checked.character, problems=problems, past=past)


def taken_by_hand(entry: Entry) -> list[Problem]:
    """A caution against giving one game's advancement twice, if a sheet has had some typed in."""
    before = entry.past.earned if entry.past else None
    if before is None or (gained := entry.game.earned(entry.character) - before) <= 0:
        return []
    message = (
        f"{entry.name} has already gained {advancement_of(entry.game).price(gained)} by hand since this sheet was "
        "drawn. If that was for this game, advancing as well counts it twice. Keep only one of the two."
    )
    return [Problem(entry.place(), message, "warning")]


@dataclass(frozen=True)
class AdvanceOptions:
    """`name` picks the character, in a file of several. With no `output`, the file is changed in place."""

    name: str | None = None
    output: Path | None = None
    printing: PrintChoices = PrintChoices()


@contextmanager
def open_character(
    file: Path, advancing: AdvanceOptions, options: RunOptions, lock: bool = True
) -> Iterator["CharacterFile"]:
    """Read a character to change it. With `lock`, other runs in its folder wait until the block ends.

    A caller that waits for a person should not lock. Its save is refused instead, if the file has changed meanwhile.
    """
    if advancing.output:
        require_suffix(advancing.output, *_OUTPUT_SUFFIXES)
    with locked(file if file.is_dir() else file.resolve().parent) if lock else nullcontext():
        with Run(options) as run:
            report = run.read([file])
            entry = pick(run.usable(report), advancing.name, file)
            path = entry.source or file
            entries = tuple(other for other in report.entries if other.source == path)
            data = read_bytes(path, limits.PDF_BYTES)
        yield CharacterFile(path, entry, entries, run.problems, data, report.stamps[path], advancing, options)


@dataclass(frozen=True)
class CharacterFile:
    """A file as it was read: the `entry` to change, all of its `entries`, and the `problems` of reading it."""

    path: Path
    entry: Entry
    entries: tuple[Entry, ...]
    problems: list[Problem]
    data: bytes
    stamp: Stamp
    advancing: AdvanceOptions
    options: RunOptions

    def target(self) -> Path:
        """Where `save` writes, or an error if it may not, or if writing in place would lose something."""
        target = self.advancing.output
        if target is None or identity(target) == identity(self.path):
            target = self.path
            self._refuse_to_lose_anything()
        Outputs(self.options.force or target == self.path).claim([target])
        return target

    def make_move(self, move: str, *args: str, story: str = "", note: str = "") -> Result:
        """Make one move, and save. Raises IllegalMove."""
        old, target = self.entry, self.target()
        new = advance(old, move, *args, story=story, note=note)
        has_gained = new.game.earned(new.character) > old.game.earned(old.character)
        return self.save(new, target, taken_by_hand(old) if has_gained else ())

    def save(self, new: Entry, target: Path, cautions: Sequence[Problem] = ()) -> Result:
        """Write every character to what `target()` gave, with `new` in the place of `entry`.

        The result has `new` alone, and only the problems that the change brought.
        """
        known = {problem.message for problem in self.entry.problems}
        warnings = [*(problem for problem in new.problems if problem.message not in known), *cautions]
        entries = [new if entry is self.entry else entry for entry in self.entries]
        in_place, data = target == self.path, None
        if is_pdf(target):
            data = self._redrawn(entries, warnings)
        elif in_place or (target.suffix.lower() in _YAML and self.path.suffix.lower() in _YAML):
            data = self._spliced(entries, target)
        with Run(self.options) as run:
            run.stop_on_errors(warnings)
        if data is None:
            from .convert import write_characters

            return run.result(write_characters(entries, target, force=self.options.force, inputs=[self.path]), [new])
        real = target.resolve() if in_place and target.is_symlink() else target
        with Outputs(self.options.force) as outputs:
            if in_place:
                outputs.allow(real, self.stamp)
            outputs.write(real, data)
        return run.result([target], [new])

    def _redrawn(self, entries: Sequence[Entry], warnings: list[Problem]) -> bytes:
        """A PDF that counts as a person's work. One that is drawn from a sheet keeps its paper, ink and sides."""
        from ..formats.saved_sheet.reader import is_two_sided, saved_printing
        from ..pages.sheet.builder import SheetBuilder
        from .sheets import as_edited, sheet_bytes

        was_pdf = is_pdf(self.path)
        printing = self.advancing.printing.resolve(saved_printing(self.path) if was_pdf else None)
        builder = SheetBuilder(printing)
        warnings += (warning for entry in entries for warning in builder.warnings(entry))
        warnings += builder.template_warnings(entry.game for entry in entries)
        return sheet_bytes(list(map(as_edited, entries)), printing, two_sided=was_pdf and is_two_sided(self.path))

    def _spliced(self, entries: Sequence[Entry], target: Path) -> bytes:
        """The file's own text, comments and all, with only the changed values replaced."""
        from ..formats.character_file.splice import spliced

        pairs = zip(self.entries, (_seen_from(target, entry) for entry in entries), strict=True)
        changed = {at: (old, new) for at, (old, new) in enumerate(pairs) if old is not new}
        return spliced(self.data, self.path, changed, self.options.encoding)

    def _refuse_to_lose_anything(self) -> None:
        if self.path.suffix.lower() not in _IN_PLACE_SUFFIXES:
            raise refusal(
                self.path,
                "A roster is not changed in place, as its other columns and its formatting would be lost. Add "
                f"-o {self.path.stem}.yaml to write every character to a file that can be, or -o with a new .csv.",
            )
        if not is_pdf(self.path) or self.options.force:
            return
        from ..formats.saved_sheet.extras import first_extra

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
