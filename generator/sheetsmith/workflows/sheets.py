"""Characters in; their sheets out, in one PDF, web page or Markdown file, or in a folder with a PDF each."""

from __future__ import annotations

import io
import json
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Protocol

from ..core.document import SheetPast
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Place, Problem, SheetsmithError
from ..pages.sheet.builder import SheetBuilder
from ..pages.sheet.writer import holds_another
from ..pages.styles import Styles
from ..system.files import Outputs, Written, stamp_of, write_file
from ..system.naming import Namer
from ..system.workers import for_each
from .catalog import folders_of
from .identity import Candidates, names_of, pick_each
from .looks import Redrawer
from .options import RunOptions, SheetOptions, is_for_screens, is_pdf
from .run import Result, Run, Source

if TYPE_CHECKING:
    from .load import Report


class Builder(Protocol):
    """What streams characters as one PDF: on our own sheets, or on someone else's form."""

    def write(
        self,
        entries: Sequence[Entry],
        out: BinaryIO,
        *,
        salt: int = ...,
        flatten: bool = ...,
        two_sided: bool = ...,
        on_sheet: Callable[[], None] = ...,
    ) -> None: ...


def make_sheets(
    inputs: Iterable[Source],
    output: Path,
    sheets: SheetOptions,
    options: RunOptions,
    written: Written | None = None,
    names: Sequence[str] = (),
) -> Result:
    """Check characters, and write their sheets: all of them, or those that `names` pick."""
    sheets.check_output(output)
    with Run(options) as run:
        report = run.read(inputs)
        chosen = only_named(report, names, run) if names else _without_the_away(report)
        return write_checked(chosen, output, sheets, run, written, report.entries)


def _without_the_away(report: Report) -> Report:
    """Those who are away get no sheet, unless they are asked for by name or alone."""
    away = [entry for entry in report.entries if entry.character.away]
    if len(away) in (0, len(report.entries)):
        return report
    message = f"No sheet is made for those who are away: {names_of(away)}."
    note = Problem(Place(), message, "note", hint="Use --name for one.")
    return replace(
        report, entries=[it for it in report.entries if not it.character.away], problems=[*report.problems, note]
    )


def write_sheets(
    entries: Sequence[Entry], output: Path, sheets: SheetOptions, options: RunOptions, names: Sequence[str] = ()
) -> Result:
    """Write the sheets of characters that were checked before. The result has only the problems of printing them."""
    if is_for_screens(output):
        sheets.check_output(output)
    chosen = pick_each(entries, names) if names and entries else entries
    require_legal(chosen)
    with Run(options) as run:
        report = run.read(replace(entry, problems=()) for entry in chosen)
        return write_checked(report, output, sheets, run, among=entries)


def only_named(report: Report, names: Sequence[str], run: Run) -> Report:
    """A report without the characters that `names` do not pick, and their problems. With no names, it is all kept."""
    if not (names and report.entries):
        return report
    of_characters = {problem for entry in report.entries for problem in entry.problems}
    try:
        chosen = pick_each(report.entries, names)
    except SheetsmithError:
        # The one that is wanted may be in a row or a file that could not be read.
        run.add(problem for problem in report.problems if problem not in of_characters)
        raise
    own = {problem for entry in chosen for problem in entry.problems}
    problems = [
        replace(problem, severity="note") if problem.unread and problem not in own else problem
        for problem in report.problems
        if problem in own or problem not in of_characters
    ]
    return replace(report, entries=chosen, problems=problems)


def make_blank(game: AnyGame | str, output: Path, sheets: SheetOptions, options: RunOptions) -> Result:
    """Write an empty sheet."""
    with Run(options) as run:
        played, builder = run.game(game), SheetBuilder(sheets.printing.resolve())
        run.stop_on_errors(builder.template_warnings([played]))
        builder.write_blank(played, out := io.BytesIO(), flatten=sheets.flatten)
        return run.result([write_file(output, out.getvalue(), options.force, builder.styles.files)])


def write_checked(
    report: Report,
    output: Path,
    sheets: SheetOptions,
    run: Run,
    written: Written | None = None,
    among: Sequence[Entry] = (),
) -> Result:
    """End a run by writing the sheets of a report's usable characters. For `among`, see `write_pdfs`."""
    builder = Redrawer(sheets.printing, report.entries)
    if is_for_screens(output):
        entries = run.usable(report)
        return run.result([_write_page(entries, output, builder, run)], entries, report)
    add_print_warnings(report, builder)
    run.inputs += builder.styles.files
    entries = run.usable(report)
    return run.result(write_pdfs(builder, entries, output, sheets, run, written, among), entries, report)


def _write_page(entries: Sequence[Entry], output: Path, builder: Redrawer, run: Run) -> Path:
    used = dict.fromkeys(map(builder.styles_of, entries))
    for styles in used:
        styles.pictures.output_folder = output.parent
    data, warnings = _page_in(builder.styles_of, entries, output.suffix)
    run.inputs += (file for styles in used for file in styles.files)
    run.stop_on_errors(warnings)
    return write_file(output, data, run.options.force, run.inputs)


def page_bytes(entries: Sequence[Entry], suffix: str, printing: PrintOptions) -> tuple[bytes, list[Problem]]:
    """Legal characters as the web page or Markdown that `suffix` names, and what is amiss with its templates."""
    return _page_in(Styles(printing), entries, suffix)


def _page_in(
    styles: Styles | Callable[[Entry], Styles], entries: Sequence[Entry], suffix: str
) -> tuple[bytes, list[Problem]]:
    # A cached sheet needs neither Jinja2 nor the Markdown reader.
    from ..pages.phone.builder import PhonePages

    require_legal(entries)
    pages = PhonePages(styles)
    return pages.file(entries, suffix), pages.warnings


def add_print_warnings(report: Report, builder: SheetBuilder) -> None:
    """Warn of each text that cannot be drawn as typed, and of each template that seems misplaced."""
    for index, entry in enumerate(report.entries):
        if warnings := builder.warnings(entry):
            report.entries[index] = replace(entry, problems=(*entry.problems, *warnings))
            report.problems += warnings
    report.problems += builder.template_warnings(entry.game for entry in report.entries)


def write_pdfs(
    builder: Builder,
    entries: Sequence[Entry],
    output: Path,
    sheets: SheetOptions,
    run: Run,
    written: Written | None = None,
    among: Sequence[Entry] = (),
) -> list[Path]:
    """Write all of the characters or none. An `output` that ends in .pdf holds them all, and any other is a folder.

    Characters that were picked from `among` others get the files that they would if all were written, so that the
    second of two namesakes does not replace the first.
    """
    require_legal(entries)
    with Outputs(run.options.force, {*run.inputs, *(entry.source for entry in entries if entry.source)}) as outputs:
        if is_pdf(output):
            salts = {output: _salt(entries)}
        else:
            own = _own_files(entries, among, Namer(output, outputs.is_input), run.options)
            salts = {path: _salt([entry]) for path, entry in zip(own, entries, strict=True)}
        paths = list(salts)
        for path, last in (written or {}).items():
            if stamp_of(path) == last:
                outputs.allow(path, last)
        outputs.claim(paths, salts)
        step = run.progress(len(entries))
        if is_pdf(output):
            with outputs.open(output) as file:
                flatten, two_sided = sheets.flatten, sheets.two_sided
                builder.write(entries, file, salt=salts[output], flatten=flatten, two_sided=two_sided, on_sheet=step)
        else:
            # Before any worker starts, so that this process knows every file's temporary name.
            for path in paths:
                outputs.stage(path)
            files = dict(zip(paths, entries, strict=True))
            write_each(builder, files, outputs.open, step, flatten=sheets.flatten, parallel=run.options.parallel)
    if written is not None:
        written.update((path, stamp_of(path)) for path in paths)
    return paths


def _own_files(entries: Sequence[Entry], among: Sequence[Entry], namer: Namer, options: RunOptions) -> list[Path]:
    # An entry is copied when it gains a warning, but its character stays the same object.
    paths: dict[int, list[Path]] = {id(entry.character): [] for entry in entries}
    is_picked = len(among) > len(entries)

    def is_anothers(entry: Entry, path: Path) -> bool:
        if holds_another(entry, path):
            return True
        return is_picked and id(entry.character) in paths and _holds_a_namesake(entry, among, path, options)

    for entry in among or entries:
        path = namer.path(_file_name(entry), ".pdf", partial(is_anothers, entry))
        paths.get(id(entry.character), []).append(path)
    return [paths[id(entry.character)].pop(0) for entry in entries]


def _holds_a_namesake(entry: Entry, among: Sequence[Entry], path: Path, options: RunOptions) -> bool:
    """Only its fields tell whose a sheet is, if two share a name and a player and their order has changed."""
    namesakes = [other for other in among if other.name == entry.name]
    if len(namesakes) < 2 or not path.is_file():
        return False
    folders = tuple(folders_of([entry.game]))
    held = Run(RunOptions(rules=options.rules, encoding=options.encoding, folders=folders)).read([path]).entries
    likely = Candidates(namesakes).match(held[0]).likely if held else []
    return bool(likely) and all(namesakes[at].character is not entry.character for at in likely)


def write_each(
    builder: Builder,
    files: Mapping[Path, Entry],
    open_file: Callable[[Path], AbstractContextManager[BinaryIO]],
    on_sheet: Callable[[], None],
    *,
    flatten: bool = False,
    parallel: bool = False,
) -> None:
    """Write a PDF for each character. With `parallel`, `open_file` may be called in another process."""
    pairs = list(files.items())

    def write(index: int) -> None:
        path, entry = pairs[index]
        with open_file(path) as file:
            builder.write([entry], file, salt=_salt([entry]), flatten=flatten)

    for_each(len(pairs), write, on_sheet, parallel)


def sheet_bytes(
    entries: Sequence[Entry],
    printing: PrintOptions | SheetBuilder | None = None,
    *,
    flatten: bool = False,
    two_sided: bool = False,
) -> bytes:
    """Legal characters' sheets as one PDF."""
    require_legal(entries)
    builder = printing if isinstance(printing, SheetBuilder) else SheetBuilder(printing or PrintOptions())
    builder.write(entries, out := io.BytesIO(), salt=_salt(entries), flatten=flatten, two_sided=two_sided)
    return out.getvalue()


def as_edited(entry: Entry) -> Entry:
    """A character whose sheet will count as a person's work."""
    return replace(entry, past=(entry.past or SheetPast())._replace(edited=True))


def require_legal(entries: Sequence[Entry]) -> None:
    """Raise the errors of any of these characters."""
    if not entries:
        raise ValueError("There are no characters to write.")
    if errors := [problem for entry in entries for problem in entry.problems if problem.severity == "error"]:
        raise SheetsmithError(errors)


def _salt(entries: Sequence[Entry]) -> int:
    """What the checksum of these characters' PDF starts from: 0, unless one of them came from an edited sheet."""
    if not any(entry.past and entry.past.edited for entry in entries):
        return 0
    return zlib.crc32(json.dumps([entry.game.dump(entry.character) for entry in entries]).encode()) or 1


def _file_name(entry: Entry) -> str:
    """A character with no name and no concept is told from others by its player in a roster, or else by its file."""
    if not entry.is_unnamed:
        return entry.name
    in_a_roster = entry.character.player if entry.place().cell else ""
    return in_a_roster or (entry.source.stem if entry.source else entry.name)
