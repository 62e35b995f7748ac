"""Writing sheets: to one PDF, or to a folder with a file each."""

import io
import json
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

from .core.document import SheetPast
from .core.entry import Entry
from .core.game import AnyGame
from .core.paper import PrintOptions
from .core.problems import Problem, SheetsmithError
from .core.sheet import leaves
from .core.words import KeyPath, counted, label, listed
from .files import Outputs, Stamp, stamp_of, write_file
from .naming import Namer
from .render.fonts import FontBook
from .render.game_forms import TEMPLATE
from .render.press import Press
from .render.stamp import is_someone_elses
from .workers import spread

_DEFAULT = PrintOptions()
_INFO_WITHIN = 16_384
_STILL_STORED = "The sheet still stores the whole text."


Draw = Callable[[Sequence[Entry], BinaryIO, Callable[[], None]], None]
"""Streams some characters as one PDF, and calls a function after each."""


def write_sheets(
    entries: Sequence[Entry],
    output: Path | str,
    printing: PrintOptions = _DEFAULT,
    *,
    flatten: bool = False,
    two_sided: bool = False,
    force: bool = False,
    inputs: Iterable[Path] = (),
    written: dict[Path, Stamp] | None = None,
    on_sheet: Callable[[], None] = lambda: None,
) -> list[Path]:
    """Write legal characters' sheets, as `write_pdfs` does."""
    press, two_sided = Press(printing), two_sided and Path(output).suffix.lower() == ".pdf"
    require_legal(entries)

    def draw(held: Sequence[Entry], out: BinaryIO, on_each: Callable[[], None]) -> None:
        stamp(press, held, out, flatten=flatten, two_sided=two_sided, on_sheet=on_each)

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
            files = {namer.path(_file_name(it), ".pdf", partial(_holds_another, it)): [it] for it in entries}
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
    stamp(Press(printing), entries, out, flatten=flatten, two_sided=two_sided)
    return out.getvalue()


def write_blank(
    game: AnyGame, path: Path | str, printing: PrintOptions = _DEFAULT, *, flatten: bool = False, force: bool = False
) -> Path:
    """Write an empty sheet."""
    out, press = io.BytesIO(), Press(printing)
    binder = press.binder(out, flatten)
    binder.add(press.sheet(game))
    binder.close(f"{game.title} character sheet")
    return write_file(Path(path), out.getvalue(), force)


def stamp(
    press: Press,
    entries: Sequence[Entry],
    out: BinaryIO,
    *,
    flatten: bool = False,
    two_sided: bool = False,
    on_sheet: Callable[[], None] = lambda: None,
) -> None:
    """Stream one PDF of sheets. A press that is kept between calls builds each page only once."""
    binder = press.binder(out, flatten, len(entries) > 1, salt_of(entries))
    for entry in entries:
        binder.add(press.sheet(entry.game, entry.character, entry.picture, entry.past))
        if two_sided:
            binder.start_leaf()
        on_sheet()
    binder.close(*title_and_player(entries))


def title_and_player(entries: Sequence[Entry]) -> tuple[str, str]:
    """What the properties of these characters' PDF say of it."""
    if len(entries) == 1:
        return f"{entries[0].name}: {entries[0].game.title} character sheet", entries[0].character.player
    games = listed(dict.fromkeys(entry.game.title for entry in entries))
    return f"{games}: {counted(len(entries), 'character')}", ""


def _file_name(entry: Entry) -> str:
    """A character with no name and no concept is told from others by the file that it came from."""
    nameless = not (entry.character.name or entry.game.concept(entry.character))
    return entry.source.stem if nameless and entry.source else entry.name


def _holds_another(entry: Entry, path: Path) -> bool:
    """Whether an earlier run wrote a different character's sheet here."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                file.seek(max(0, path.stat().st_size - _INFO_WITHIN))
                return is_someone_elses(file.read(), *title_and_player([entry]))
    return False


def redrawn(
    entries: Sequence[Entry],
    source: Path | None,
    paper: str | None = None,
    fonts: Iterable[Path] = (),
    templates: Path | None = None,
    warnings: list[Problem] | None = None,
) -> bytes:
    """A PDF to take a saved sheet's place, on its paper and in its ink. It counts as a person's work."""
    from .local_paper import local_paper
    from .sources.saved_sheet import is_two_sided, saved_printing

    pdf = source if source and source.suffix.lower() == ".pdf" else None
    saved = saved_printing(pdf) if pdf else PrintOptions(local_paper())
    printing = PrintOptions(paper or saved.paper, saved.mono, tuple(fonts), templates)
    if warnings is not None:
        book = FontBook(printing.fonts)
        warnings += (warning for entry in entries for warning in print_warnings(entry, book))
    return sheet_bytes(list(map(as_edited, entries)), printing, two_sided=bool(pdf and is_two_sided(pdf)))


def print_warnings(entry: Entry, fonts: FontBook) -> list[Problem]:
    """A warning for each of a character's texts that will not be drawn as it was typed."""
    if "\\" not in ascii(entry.character):  # It is all ASCII, as most are.
        return []
    data = entry.game.dump(entry.character)
    # A text that the file repeats, such as the Strength that a Trick names, is warned of once.
    firsts: dict[str, KeyPath] = {}
    for path, value in leaves({key: value for key, value in data.items() if key not in ("history", "portrait")}):
        if isinstance(value, str):
            firsts.setdefault(value, path)
    return [
        Problem(entry.place(path), f"{entry.place(path).field or label(path)} {trouble} {_STILL_STORED}", "warning")
        for text, path in firsts.items()
        if (trouble := fonts.trouble(text))
    ]


def template_warnings(games: Iterable[AnyGame], printing: PrintOptions) -> list[Problem]:
    """A warning for each of the user's templates that seems meant for a sheet, but has the wrong name or folder."""
    if not printing.templates:
        return []
    from .render.templates import Templates

    found: list[Problem] = []
    for game in dict.fromkeys(games):
        templates = Templates(game, printing.templates)
        templates.render(TEMPLATE)
        found += templates.problems()
    return list(dict.fromkeys(found))


def require_legal(entries: Sequence[Entry]) -> None:
    """Raise the errors of any of these characters."""
    if not entries:
        raise ValueError("There are no characters to write.")
    if errors := [problem for entry in entries for problem in entry.problems if problem.severity == "error"]:
        raise SheetsmithError(errors)
