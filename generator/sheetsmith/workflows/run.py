"""What every workflow does around its own job: read the inputs, collect the problems, and give a `Result`.

A workflow that cannot go on writes nothing, and raises SheetsmithError with every problem so far.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.problems import Place, Problem, SheetsmithError, has_errors, refusal
from ..core.words import listed
from ..system.reading import FileData, Input, on_disk
from .catalog import Catalog, folders_of
from .game_folders import with_other_ids
from .options import RunOptions

if TYPE_CHECKING:
    from ..formats.documents import RosterOptions
    from .load import Report

Source = Path | FileData | Entry
"""A file or a folder of characters, a file's bytes, or one character that has been read."""


@dataclass(frozen=True)
class Result:
    """The `files` that were written, the `entries` that are in them, and every one of the `problems`."""

    files: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list, repr=False)
    left_out: list[Entry] = field(default_factory=list, repr=False)
    """The characters with errors, in a run that kept going."""
    unread: list[Place] = field(default_factory=list)
    """The files and rows that could not be read, in a run that kept going."""
    inputs: list[Path] = field(default_factory=list, repr=False)
    """Every file that was read."""
    seed: str | None = None
    """What repeats the characters, if they are pregens."""

    @property
    def ok(self) -> bool:
        """Whether there are no errors."""
        return not has_errors(self.problems)


@dataclass(frozen=True)
class StarterMap(Result):
    """A result with the `text` of the map, whether or not that was written."""

    text: str = ""


class Run:
    """One run of a workflow. A SheetsmithError that leaves its `with` block gains the problems that came before."""

    def __init__(self, options: RunOptions) -> None:
        self.options = options
        self.problems: list[Problem] = []
        self.inputs: list[Path] = []
        """The files that were read, which an output must not replace."""
        self.seed: str | None = None
        """What repeats the words that were added to unfinished characters, if any were."""

    def __enter__(self) -> Run:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if isinstance(error, SheetsmithError) and self.problems:
            raise SheetsmithError([*self.problems, *error.problems]) from None

    def catalog(self, *wanted: AnyGame | str) -> Catalog:
        """The games, under the run's house rules."""
        return _catalog(self.options, wanted)

    def game(self, wanted: AnyGame | str) -> AnyGame:
        """One game under the run's house rules. They may cover other games too, as long as they cover this one."""
        catalog, rules = self.catalog(wanted), self.options.rules
        self.add(catalog.notes)
        self.inputs += on_disk(rules)
        game = catalog.find_or_keep(wanted)
        if rules and game.id not in catalog.houses:
            message = f"These house rules are for {listed(catalog.houses)}, not {game.id}. Check the game."
            raise refusal(rules[0], message)
        return game

    def read(
        self,
        inputs: Iterable[Source],
        *,
        new: bool = False,
        others: Sequence[Path] = (),
        beside: Iterable[Source] = (),
        catalog: Catalog | None = None,
    ) -> Report:
        """Check some inputs, as `check_inputs` does. Their problems become the run's when they go to `usable`.

        If one of them, or else of those `beside` them, is a kit or is in one, they are read by that kit's settings.
        """
        # The commands that read no characters start sooner without the readers.
        from .killed_runs import recover_around
        from .kit.places import kit_around
        from .load import check_inputs

        inputs, options = list(inputs), self.options
        files = [it for it in inputs if not isinstance(it, Entry)]
        notes = recover_around(on_disk(files))
        if kit := next(filter(None, (kit_around(it) for it in (*files, *beside) if isinstance(it, Path))), None):
            from .kit.folder import KitFolder

            folder = KitFolder(kit)
            options = replace(options, folders=(*options.folders, *folder.game_folders(options.folders)))
        given = _catalog(options)
        if kit:
            files, options = folder.as_inputs(files, options, given.houses)
            notes += dict.fromkeys(folder.problems)
        others = [*on_disk(_own_files(options)), *others]
        catalog = (_catalog(options) if kit else given) if catalog is None else catalog
        default = catalog.find(options.game) if options.game else None
        rosters = _rosters(options, catalog, default, notes)
        report = check_inputs(files, catalog, default, new, others, options.encoding, rosters, within=options.within)
        report.problems[:0] = notes
        if report.twins:
            from .twins import join_twins

            join_twins(report)
        report.problems += _unplayed(given, report.entries)
        for entry in inputs:
            if isinstance(entry, Entry):
                report.entries.append(entry)
                report.problems += entry.problems
        self.inputs += [*report.files, *others]
        self._finish(report, options)
        return report

    def _finish(self, report: Report, options: RunOptions) -> None:
        """Deal with who is who, and then with what is unfinished."""
        from .sign_ups import settle_sign_ups

        settle_sign_ups(report, options.latest)
        if not (options.fill or any(problem.missing for problem in report.problems)):
            return
        from . import unfinished

        if options.fill:
            self.seed = unfinished.fill(report, options.fill, options.encoding)
        elif options.draft:
            unfinished.as_drafts(report)
        else:
            unfinished.with_ways_out(report)
        if self.seed and options.fill and options.fill.seed is None:
            report.problems.append(Problem(Place(), "", "note", hint=f"To add the same again, use --seed {self.seed}."))

    def add(self, problems: Iterable[Problem]) -> None:
        """Take in some problems, and go on."""
        strict = self.options.strict
        self.problems += (
            replace(it, severity="error") if strict and it.severity == "warning" else it for it in problems
        )

    def stop_on_errors(self, problems: Sequence[Problem]) -> None:
        """Take in some problems, and raise if there is an error among them."""
        self.add(problems)
        if self.has_errors(problems):
            so_far, self.problems = self.problems, []
            raise SheetsmithError(so_far)

    def has_errors(self, problems: Iterable[Problem]) -> bool:
        """Whether any of these is an error in this run."""
        return has_errors(problems, self.options.strict)

    def usable(self, report: Report) -> list[Entry]:
        """Take in a report's problems, and give the characters to go on with."""
        good = [entry for entry in report.entries if not self.has_errors(entry.problems)]
        if self.options.keep_going and good:
            self.add(report.problems)
        else:
            self.stop_on_errors(report.problems)
        return good

    def progress(self, total: int) -> Callable[[], None]:
        """Start work of `total` steps, and give the function to call after each."""
        on_progress, done = self.options.on_progress, count(1)
        if on_progress is None:
            return lambda: None
        on_progress(0, total)
        return lambda: on_progress(next(done), total)

    def result(self, files: Iterable[Path], entries: Iterable[Entry] = (), report: Report | None = None) -> Result:
        """End the run. `report` is that of its inputs, and tells what was left out."""
        left_out = [entry for entry in report.entries if self.has_errors(entry.problems)] if report else []
        unread = self._unread(report) if report and self.has_errors(report.problems) else []
        return Result(list(files), self.problems, list(entries), left_out, unread, self.inputs, self.seed)

    def _unread(self, report: Report) -> list[Place]:
        of_characters = {problem for entry in report.entries for problem in entry.problems}
        opened = {Place(), *(Place(str(path)) for path in self.inputs)}

        def is_unopened_file(problem: Problem) -> bool:
            is_whole_file = problem.place == Place(problem.place.file)
            return problem.severity == "error" and is_whole_file and problem.place not in opened

        others = (problem for problem in report.problems if problem not in of_characters)
        return list(dict.fromkeys(it.place for it in others if it.unread or is_unopened_file(it)))


def _catalog(options: RunOptions, wanted: Iterable[AnyGame | str] = ()) -> Catalog:
    typed = folders_of([*wanted, options.game], options.within)
    folders = [*typed, *with_other_ids(options.folders, typed)]
    return Catalog(options.rules, options.encoding, folders, options.within)


def _own_files(options: RunOptions) -> list[Input]:
    return [*options.rules, *filter(None, [options.columns]), *(options.fill.words if options.fill else ())]


def _rosters(options: RunOptions, catalog: Catalog, default: AnyGame | None, notes: list[Problem]) -> RosterOptions:
    from ..formats.documents import RosterOptions

    if not options.columns:
        return RosterOptions(None, bool(options.fill or options.draft), latest=options.latest)
    from ..formats.roster.column_map import read_map

    return RosterOptions(
        read_map(options.columns, catalog.near(options.columns), default, notes, options.encoding),
        True,
        latest=options.latest,
    )


def _unplayed(catalog: Catalog, entries: Sequence[Entry]) -> list[Problem]:
    played = {entry.game.id for entry in entries}
    message = "These house rules are for {}, which no character here plays. Check the file's game."
    unplayed = ((game, path) for game, path in catalog.houses.items() if played and game not in played)
    return [Problem(Place(str(path)), message.format(game), "warning") for game, path in unplayed]
