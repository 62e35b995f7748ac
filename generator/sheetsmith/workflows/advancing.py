"""Advancing characters by one move: in memory, and in the files that hold them, for all or for none."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from ..core.checking import beyond_a_draft, check_character
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.moves import Advancement, IllegalMove, UnknownMove
from ..core.problems import Place, Problem, SheetsmithError, refusal
from ..core.words import fold, listed, quote
from ..system.files import Outputs, Stamp, identity
from ..system.locks import locked
from ..system.reading import read_bytes
from .identity import names_of, pick, pick_each
from .killed_runs import home_of, not_taken_back
from .load import seen_from
from .options import OptionError, PrintChoices, RunOptions, is_pdf, require_suffix
from .run import Result, Run

_YAML = (".yaml", ".yml")
_IN_PLACE_SUFFIXES = (*_YAML, ".json", ".pdf")
_OUTPUT_SUFFIXES = (*_IN_PLACE_SUFFIXES, ".csv", ".tsv")


def advancement_of(game: AnyGame) -> Advancement[Any]:
    """A game's moves, or an error if it has none."""
    if advancement := game.advancement():
        return advancement
    raise refusal(
        "", f"{game.title} has no rules for advancement.", hint="Edit the character, then run `sheetsmith check`."
    )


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
    found = beyond_a_draft(entry, checked.problems)
    for problem in found:
        if problem.severity == "error":
            raise IllegalMove(problem.message)
    problems = tuple(replace(problem, place=entry.place()) for problem in found)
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
    """Whom to advance: those that `names` pick, or `everyone`, or the one that there is.

    With no `output`, their files are changed in place.
    """

    names: tuple[str, ...] = ()
    output: Path | None = None
    printing: PrintChoices = PrintChoices()
    everyone: bool = False
    only: str | None = None
    """The game to which `everyone` is limited."""

    def __post_init__(self) -> None:
        if self.everyone and self.names:
            raise OptionError("Give --all or --name, not both.")
        if self.only and not self.everyone:
            raise OptionError("--only limits --all to one game. Add --all.")
        if self.output:
            require_suffix(self.output, *_OUTPUT_SUFFIXES)

    @property
    def for_several(self) -> bool:
        """Whether the call may mean more than one character."""
        return self.everyone or len(self.names) > 1


class CharacterFile(NamedTuple):
    """A file as it was read. Only one that can be spliced keeps its `data`."""

    path: Path
    entries: tuple[Entry, ...]
    data: bytes
    stamp: Stamp
    joined: Mapping[int, Entry]
    """The rest of what it holds, as in `Report.joined`."""

    def whole(self, entries: Iterable[Entry]) -> list[Entry]:
        """Its `entries`, or later versions of them, with the rest in their places."""
        whole = list(entries)
        for at in sorted(self.joined):
            whole.insert(at, self.joined[at])
        return whole


Targets = Mapping[Path, Sequence[CharacterFile]]
"""Each file to write, with those whose characters go into it."""


@contextmanager
def open_characters(
    source: Path, advancing: AdvanceOptions, options: RunOptions, lock: bool = True
) -> Iterator["OpenCharacters"]:
    """Read characters to change them. With `lock`, other runs in their folder wait until the block ends.

    A caller that waits for a person should not lock. Its save is refused instead, if a file has changed meanwhile.
    """
    with locked(home_of(source)) if lock else nullcontext(list[Path]()) as left:
        # One draft at a table must not hold up the others.
        with Run(replace(options, draft=True) if advancing.everyone else options) as run:
            run.stop_on_errors(not_taken_back(left))
            report = run.read([source])
            chosen = choose(run.usable(report), advancing, source, run)
            held: dict[Path, list[Entry]] = {}
            for entry in report.entries:
                held.setdefault(entry.source or source, []).append(entry)
            files = [
                CharacterFile(
                    path,
                    tuple(held[path]),
                    b"" if is_pdf(path) else read_bytes(path),
                    report.stamps[path],
                    report.joined.get(path, {}),
                )
                for path in dict.fromkeys(entry.source or source for entry in chosen)
            ]
        yield OpenCharacters(source, chosen, files, run.problems, advancing, options)


def choose(entries: list[Entry], advancing: AdvanceOptions, source: Path, run: Run) -> list[Entry]:
    if not advancing.everyone:
        return pick_each(entries, advancing.names, source) if advancing.names else [pick(entries, None, source)]
    # Someone who was not at the game has earned nothing.
    if not (entries := [entry for entry in entries if not entry.character.away]):
        raise refusal(source, "Everyone here is away. Pick some with --name.")
    if advancing.only is None:
        return entries
    game = run.catalog().find(advancing.only)
    if chosen := [entry for entry in entries if entry.game.id == game.id]:
        return chosen
    played = listed(dict.fromkeys(entry.game.id for entry in entries), "or")
    raise refusal(source, f"No character here plays {game.title}. Give --only {played}, or leave it out.")


@dataclass(frozen=True)
class OpenCharacters:
    """The characters `chosen` from a `source`, the `files` that hold them, and the `problems` of reading it."""

    source: Path
    chosen: list[Entry]
    files: list[CharacterFile]
    problems: list[Problem]
    advancing: AdvanceOptions
    options: RunOptions

    def targets(self) -> Targets:
        """Where `save` writes, or an error for each file that may not be written, or that would lose something."""
        output = self.advancing.output
        if output and identity(output) not in [identity(file.path) for file in self.files]:
            Outputs(self.options.force).claim([output])
            return {output: self.files}
        if output and len(self.files) > 1:
            raise refusal(output, "This is one of several files being advanced. Choose another name, or leave out -o.")
        problems = [problem for file in self.files for problem in self._losses(file)]
        try:
            Outputs(force=True).claim(file.path for file in self.files)
        except SheetsmithError as error:
            problems += error.problems
        if problems:
            raise SheetsmithError(problems)
        return {file.path: [file] for file in self.files}

    def make_move(self, move: str, *args: str, story: str = "", note: str = "") -> Result:
        """Make one move for each of the chosen, and save.

        For one character, it raises IllegalMove. For several, SheetsmithError has every refusal, and UnknownMove is
        raised only if the words suit no character's game.
        """
        moved: list[Entry] = []
        refused: list[tuple[Entry, IllegalMove]] = []
        for entry in self.chosen:
            try:
                moved.append(advance(entry, move, *args, story=story, note=note))
            except IllegalMove as error:
                refused.append((entry, error))
            except SheetsmithError as error:
                if not self.advancing.for_several:
                    raise
                refused.append((entry, UnknownMove(error.problems[0].message)))
        with Run(self.options) as run:
            if self.advancing.for_several:
                run.add(self._refusals(refused, move))
            targets = self.targets()
            if refused and not self.advancing.for_several:
                raise refused[0][1]
            pairs = () if refused else zip(self.chosen, moved, strict=True)
            gained = (old for old, new in pairs if new.game.earned(new.character) > old.game.earned(old.character))
            cautions = [caution for old in gained for caution in taken_by_hand(old)]
        if refused:
            raise SheetsmithError(run.problems)
        return self.save(moved, targets, cautions)

    def save(self, moved: Sequence[Entry], targets: Targets, cautions: Sequence[Problem] = ()) -> Result:
        """Write every character of the files to what `targets()` gave, with `moved` in the place of the chosen.

        The result has `moved` alone, and only the problems that the change brought.
        """
        later = {id(old): new for old, new in zip(self.chosen, moved, strict=True)}
        warnings: list[Problem] = []
        for old, new in zip(self.chosen, moved, strict=True):
            known = {problem.message for problem in old.problems}
            warnings += (problem for problem in new.problems if problem.message not in known)
        warnings += cautions
        written, inputs = list(targets), [file.path for file in self.files]
        home = home_of(self.source)
        with locked(home), Run(self.options) as run, Outputs(self.options.force, journal=home) as outputs:
            for target, files in targets.items():
                entries = [later.get(id(entry), entry) for file in files for entry in file.entries]
                first, in_place = files[0], target == files[0].path
                if is_pdf(target):
                    data = self._redrawn(first.path, first.whole(entries) if in_place else entries, warnings)
                elif in_place or (len(files) == 1 and {target.suffix.lower(), first.path.suffix.lower()} <= {*_YAML}):
                    try:
                        data = self._spliced(first, entries, target)
                    except SheetsmithError as error:
                        warnings += error.problems
                        continue
                else:
                    from .convert import write_characters

                    # Only an output is converted, and then it is the one target.
                    run.stop_on_errors(warnings)
                    return run.result(write_characters(entries, target, force=self.options.force, inputs=inputs), moved)
                real = target.resolve() if in_place and target.is_symlink() else target
                if in_place:
                    outputs.allow(real, first.stamp)
                outputs.write(real, data)
            run.stop_on_errors(list(dict.fromkeys(warnings)))
        return run.result(written, moved)

    def _refusals(self, refused: Sequence[tuple[Entry, IllegalMove]], move: str) -> list[Problem]:
        """One error for each reason, with the characters that it holds for. Raises UnknownMove for a wrong call."""
        games = [game for game in dict.fromkeys(entry.game for entry in self.chosen) if _has_move(game, move)]
        if len(refused) == len(self.chosen) and all(isinstance(error, UnknownMove) for _, error in refused):
            telling = [error for entry, error in refused if entry.game in games] or [error for _, error in refused]
            raise UnknownMove(" ".join(dict.fromkeys(map(str, telling))))
        reasons: dict[str, list[Entry]] = {}
        for entry, error in refused:
            reason = str(error)
            if games and entry.game not in games:
                way = f"Add --only {games[0].id}" if self.advancing.everyone else "Leave these out"
                reason = f"{quote(move)} is not a move in {entry.game.title}. {way} to give it to the others."
            reasons.setdefault(reason, []).append(entry)
        problems = [
            Problem(entries[0].place() if len(entries) == 1 else Place(str(self.source)), f"{names_of(entries)}: {why}")
            for why, entries in reasons.items()
        ]
        all_or_none = Problem(Place(), "The move is made for all or for none, so nothing was changed.", "note")
        return [*problems, all_or_none] if problems else []

    def _redrawn(self, path: Path, entries: Sequence[Entry], warnings: list[Problem]) -> bytes:
        """A PDF that counts as a person's work. If `path` is a sheet, it keeps that one's look and sides."""
        from ..formats.saved_sheet.reader import is_two_sided
        from .looks import Redrawer
        from .sheets import as_edited, sheet_bytes

        builder = Redrawer(self.advancing.printing, entries)
        warnings += (warning for entry in entries for warning in builder.warnings(entry))
        warnings += builder.template_warnings(entry.game for entry in entries)
        return sheet_bytes(list(map(as_edited, entries)), builder, two_sided=is_pdf(path) and is_two_sided(path))

    def _spliced(self, file: CharacterFile, entries: Sequence[Entry], target: Path) -> bytes:
        """The file's own text, comments and all, with only the changed values replaced."""
        from ..formats.character_file.splice import spliced

        pairs = zip(file.whole(file.entries), (_seen_from(target, it) for it in file.whole(entries)), strict=True)
        changed = {at: (old, new) for at, (old, new) in enumerate(pairs) if old is not new}
        return spliced(file.data, file.path, changed, self.options.encoding)

    def _losses(self, file: CharacterFile) -> Iterator[Problem]:
        """An error if writing a file in place would lose something."""
        if file.path.suffix.lower() not in _IN_PLACE_SUFFIXES:
            yield Problem(
                Place(str(file.path)),
                "A roster is not changed in place, as its other columns and its formatting would be lost. Add "
                f"-o {file.path.stem}.yaml to write every character to a file that can be, or -o with a new .csv.",
            )
        elif is_pdf(file.path) and not self.options.force:
            from ..formats.saved_sheet.extras import first_extra

            if extra := first_extra(file.path, {entry.place().page: entry.game for entry in file.whole(file.entries)}):
                place, what = extra
                yield Problem(
                    place,
                    f"Only the characters' fields are carried over, so {what} would be lost. "
                    "Add -o NEW.pdf to keep this file as it is, or --force to replace it.",
                )


def _has_move(game: AnyGame, move: str) -> bool:
    advancement = game.advancement()
    return advancement is not None and fold(move) in map(fold, advancement.moves)


def _seen_from(output: Path, entry: Entry) -> Entry:
    """An entry whose portrait can be found from `output`. One that needs no change is the same object."""
    if not entry.source or entry.source.parent == output.parent:
        return entry
    character = seen_from(output, entry)
    return entry if character is entry.character else replace(entry, character=character)
