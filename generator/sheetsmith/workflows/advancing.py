"""Advancing a character in the file that holds it, and comparing two versions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..core import limits
from ..core.checking import check_character
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.moves import Advancement, IllegalMove
from ..core.problems import Problem, SheetsmithError, has_errors, refusal
from ..core.words import counted, fold, listed, quote, way_out
from ..system.files import Outputs, Stamp, identity
from ..system.reading import read_bytes
from .compare import Difference, difference
from .identity import Candidates, Id, as_handed_out
from .load import Report, seen_from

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
    stamp: Stamp
    encoding: str = ""

    @classmethod
    def holding(cls, entry: Entry, report: Report, encoding: str = "") -> "CharacterFile":
        """The file that one of a report's characters came from."""
        if entry.source is None:
            raise ValueError("This character was not read from a file.")
        entries = tuple(other for other in report.entries if other.source == entry.source)
        return cls(
            entry.source, entries, read_bytes(entry.source, limits.PDF_BYTES), report.stamps[entry.source], encoding
        )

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
            from ..formats.character_file.splice import spliced

            pairs = zip(self.entries, (_seen_from(target, entry) for entry in entries), strict=True)
            changed = {at: (a, b) for at, (a, b) in enumerate(pairs) if a is not b}
            data = spliced(self.data, self.path, changed, self.encoding)
        if has_errors(warnings, strict):
            raise SheetsmithError(replace(w, severity="error") if w.severity == "warning" else w for w in warnings)
        if data is None:
            from .convert import write_characters

            return write_characters(entries, target, force=force, inputs=[self.path])
        real = target.resolve() if in_place and target.is_symlink() else target
        with Outputs(force) as outputs:
            if in_place:
                outputs.allow(real, self.stamp)
            outputs.write(real, data)
        return [target]

    def _refuse_to_lose_extras(self) -> None:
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


def diff(old: Entry, new: Entry) -> Difference:
    """What changed between two versions of a character, what it cost, and what no legal advancement explains."""
    if old.game.id != new.game.id:
        message = f"{old.name} plays {old.game.title} and {new.name} plays {new.game.title}."
        raise refusal(new.source or "", f"{message} Give two versions of one character.")
    return difference(old, new)


def diff_all(old: Sequence[Entry], new: Sequence[Entry], all_of_them: bool = False) -> list[Difference]:
    """Compare two parties. Unless `all_of_them`, one character against several is compared with its own version alone.

    Each copy of one sheet among `new` is compared with the same old version.
    """
    if len(old) == len(new) == 1 and not all_of_them:
        return [diff(old[0], new[0])]
    earlier = _earlier_versions(old, new)
    found = [
        diff(old[earlier[at]], entry) if at in earlier else Difference(None, entry) for at, entry in enumerate(new)
    ]
    paired = set(earlier.values())
    found += [Difference(entry, None) for at, entry in enumerate(old) if at not in paired]
    is_one = earlier and 1 in (len(old), len(new)) and not all_of_them
    return [one for one in found if one.old and one.new] if is_one else found


def copies_in(old: Sequence[Entry], found: Sequence[Difference]) -> Iterator[Problem]:
    """A warning for each character that one side of a comparison has on several sheets."""
    of_old: dict[str, list[Entry]] = {}
    for entry in (entry for entry in old if entry.past and Id.of(entry).character):
        of_old.setdefault(Id.of(entry).character, []).append(entry)
    of_new: dict[int, list[Entry]] = {}
    for one in found:
        if one.old and one.new:
            of_new.setdefault(id(one.old), []).append(one.new)
    for copies, what in ((of_old.values(), "The one with most advancement is"), (of_new.values(), "Each is")):
        for first, *others in (group for group in copies if len(group) > 1):
            where = listed(str(other.place()) for other in others)
            message = f"There is more than one copy of {quote(first.name)}: here, and at {where}. {what} compared."
            yield Problem(first.place(), message, "warning")


def _surely_earlier(old: Sequence[Entry], new: Sequence[Entry]) -> dict[int, int]:
    """The index in `old` of each of `new` that has its ID, and of each sheet that is like it and like no other."""
    ranked = sorted(
        range(len(old)), key=lambda at: (old[at].game.earned(old[at].character), len(old[at].character.history))
    )
    by_id = {(old[at].game.id, Id.of(old[at]).character): at for at in ranked if Id.of(old[at]).character}
    candidates = Candidates(old if any(entry.past for entry in new) else ())
    earlier: dict[int, int] = {}
    for at, entry in enumerate(new):
        key = (entry.game.id, Id.of(entry).character)
        if key in by_id:
            # A row that was copied to make another character has its ID, but is not a copy of it.
            earlier[at] = by_id[key] if entry.past else by_id.pop(key)
        elif entry.past and (match := candidates.match(as_handed_out(entry) or entry)).sure:
            earlier[at] = match.likely[0]
    return earlier


def _earlier_versions(old: Sequence[Entry], new: Sequence[Entry]) -> dict[int, int]:
    """The index in `old` of each of `new` that is surely it, or else has its name, or else concept, or else player."""
    marks: list[Callable[[Entry], str]] = [
        lambda entry: entry.character.name and f"{entry.character.name} {entry.character.player}",
        lambda entry: entry.character.name,
        lambda entry: entry.game.concept(entry.character),
        lambda entry: entry.character.player,
    ]
    earlier = _surely_earlier(old, new)
    for mark in marks:
        waiting: dict[tuple[str, str], list[int]] = {}
        for at in sorted(set(range(len(old))) - set(earlier.values())):
            waiting.setdefault((old[at].game.id, fold(mark(old[at]))), []).append(at)
        for at, entry in enumerate(new):
            if at not in earlier and mark(entry) and (same := waiting.get((entry.game.id, fold(mark(entry))))):
                earlier[at] = same.pop(0)
    return earlier
