"""Writing sheets: to one PDF, or to a folder with a file each."""

import io
import json
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from ..core.document import SheetPast
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Problem, SheetsmithError
from ..pages.sheet.builder import SheetBuilder
from ..pages.sheet.writer import holds_another
from ..system.files import Outputs, Stamp, stamp_of, write_file
from ..system.naming import Namer
from ..system.workers import spread

if TYPE_CHECKING:
    from ..pages.other_forms.filler import FormFiller

_DEFAULT = PrintOptions()


Draw = Callable[[Sequence[Entry], BinaryIO, Callable[[], None]], None]
"""Streams some characters as one PDF, and calls a function after each."""


def write_sheets(
    entries: Sequence[Entry],
    output: Path | str,
    printing: "PrintOptions | FormFiller" = _DEFAULT,
    *,
    flatten: bool = False,
    two_sided: bool = False,
    force: bool = False,
    inputs: Iterable[Path] = (),
    written: dict[Path, Stamp] | None = None,
    on_sheet: Callable[[], None] = lambda: None,
) -> list[Path]:
    """Write legal characters' sheets, as `write_pdfs` does."""
    builder = SheetBuilder(printing) if isinstance(printing, PrintOptions) else printing
    inputs = inputs if isinstance(builder, SheetBuilder) else [*inputs, *builder.files]
    two_sided = two_sided and Path(output).suffix.lower() == ".pdf"
    require_legal(entries)

    def draw(held: Sequence[Entry], out: BinaryIO, on_each: Callable[[], None]) -> None:
        builder.write(held, out, salt=salt_of(held), flatten=flatten, two_sided=two_sided, on_sheet=on_each)

    return write_pdfs(entries, Path(output), draw, force=force, inputs=inputs, written=written, on_sheet=on_sheet)


def write_pdfs(
    entries: Sequence[Entry],
    output: Path,
    draw: Draw,
    *,
    force: bool,
    inputs: Iterable[Path],
    written: dict[Path, Stamp] | None,
    on_sheet: Callable[[], None],
) -> list[Path]:
    """Write all of the characters or none, and give the paths. `on_sheet` is called after each character.

    An `output` that ends in .pdf holds them all; any other is a folder with a file each. A caller that builds again and
    again passes the same `written` each time, which lets it replace its own last files.
    """
    with Outputs(force, {*inputs, *(entry.source for entry in entries if entry.source)}) as outputs:
        if in_one := output.suffix.lower() == ".pdf":
            files = {output: entries}
        else:
            namer = Namer(output, outputs.is_input)
            files = {namer.path(_file_name(it), ".pdf", partial(holds_another, it)): [it] for it in entries}
        paths = list(files)
        for path, last in (written or {}).items():
            if stamp_of(path) == last:
                outputs.allow(path, last)
        outputs.claim(paths, {path: salt_of(held) for path, held in files.items()})
        for path in paths:
            outputs.stage(path)

        def write(index: int, on_each: Callable[[], None] = lambda: None) -> None:
            with outputs.open(paths[index]) as file:
                draw(files[paths[index]], file, on_each)

        if in_one:
            write(0, on_sheet)
        else:
            spread(len(paths), write, on_sheet)
    if written is not None:
        written.update((path, stamp_of(path)) for path in paths)
    return paths


def salt_of(entries: Sequence[Entry]) -> int:
    """The salt for the seal of these characters' PDF: 0, unless one of them came from an edited sheet."""
    if not any(entry.past and entry.past.edited for entry in entries):
        return 0
    return zlib.crc32(json.dumps([entry.game.dump(entry.character) for entry in entries]).encode()) or 1


def as_edited(entry: Entry) -> Entry:
    """A character whose sheet will count as a person's work."""
    return replace(entry, past=(entry.past or SheetPast())._replace(edited=True))


def sheet_bytes(
    entries: Sequence[Entry], printing: PrintOptions = _DEFAULT, *, flatten: bool = False, two_sided: bool = False
) -> bytes:
    """Legal characters' sheets as one PDF."""
    require_legal(entries)
    out = io.BytesIO()
    SheetBuilder(printing).write(entries, out, salt=salt_of(entries), flatten=flatten, two_sided=two_sided)
    return out.getvalue()


def write_blank(
    game: AnyGame, path: Path | str, printing: PrintOptions = _DEFAULT, *, flatten: bool = False, force: bool = False
) -> Path:
    """Write an empty sheet."""
    SheetBuilder(printing).write_blank(game, out := io.BytesIO(), flatten=flatten)
    return write_file(Path(path), out.getvalue(), force)


def _file_name(entry: Entry) -> str:
    """A character with no name and no concept is told from others by the file that it came from."""
    nameless = not (entry.character.name or entry.game.concept(entry.character))
    return entry.source.stem if nameless and entry.source else entry.name


def redrawn(
    entries: Sequence[Entry],
    source: Path | None,
    paper: str | None = None,
    fonts: Iterable[Path] = (),
    templates: Path | None = None,
    warnings: list[Problem] | None = None,
) -> bytes:
    """A PDF to take a saved sheet's place, on its paper and in its ink. It counts as a person's work."""
    from ..formats.saved_sheet.reader import is_two_sided, saved_printing
    from ..system.paper import local_paper

    pdf = source if source and source.suffix.lower() == ".pdf" else None
    saved = saved_printing(pdf) if pdf else PrintOptions(local_paper())
    printing = PrintOptions(paper or saved.paper, saved.mono, tuple(fonts), templates)
    if warnings is not None:
        builder = SheetBuilder(printing)
        warnings += (warning for entry in entries for warning in builder.warnings(entry))
    return sheet_bytes(list(map(as_edited, entries)), printing, two_sided=bool(pdf and is_two_sided(pdf)))


def require_legal(entries: Sequence[Entry]) -> None:
    """Raise the errors of any of these characters."""
    if not entries:
        raise ValueError("There are no characters to write.")
    if errors := [problem for entry in entries for problem in entry.problems if problem.severity == "error"]:
        raise SheetsmithError(errors)
