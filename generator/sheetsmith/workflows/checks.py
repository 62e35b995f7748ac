"""What `check` does: characters are read, and each game's folder is tried by making its pages in memory."""

import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Problem, SheetsmithError
from .catalog import Catalog
from .game_folders import GAME_FILE, is_game_folder, is_part_of_a_game
from .inputs import files_in
from .load import Report
from .run import Run, Source


def check_all(inputs: Iterable[Source], run: Run, new: bool = False) -> Report:
    """The characters in a game's folder are checked with it."""
    sources, folders = list[Source](), dict[Path, None]()
    for source in inputs:
        if isinstance(source, Path) and (is_game_folder(source) or (is_part_of_a_game(source) and source.exists())):
            folders[source if source.is_dir() else source.parent] = None
        else:
            sources.append(source)
    games, problems = list[AnyGame](), list[Problem]()
    for folder in folders:
        game, found = _check_game(folder)
        games += [game] if game and not run.has_errors(found) else []
        problems += found
    report = run.read(sources, new=new) if sources or not folders else Report()
    for folder in (it for game in games if (it := game.folder) and any(files_in(it, {}, []))):
        # That it holds other things, or no characters, is no news of a game's folder.
        own = run.read([folder], new=new)
        report.entries += own.entries
        report.problems += (it for it in own.problems if it.place.file != str(folder))
    report.files += (folder / GAME_FILE for folder in folders)
    return replace(report, problems=list(dict.fromkeys([*problems, *report.problems])), games=games)


def _check_game(folder: Path) -> tuple[AnyGame | None, list[Problem]]:
    problems: list[Problem] = []
    game = None
    try:
        game = Catalog().add_folder(folder)
    except SheetsmithError as error:
        problems += error.problems
    for trial in _trials(game) if game else [lambda: _style_alone(folder)]:
        try:
            problems += trial()
        except SheetsmithError as error:
            problems += error.problems
    return game, list(dict.fromkeys(problems))


def _style_alone(folder: Path) -> list[Problem]:
    from ..formats.style_file import STYLE_FILE, read_style

    problems: list[Problem] = []
    if (folder / STYLE_FILE).is_file():
        read_style(folder / STYLE_FILE, {}, problems)
    return problems


def _trials(game: AnyGame) -> Iterator[Callable[[], list[Problem]]]:
    """Each makes one kind of page, and gives its warnings."""
    from ..pages.book.books import Books
    from ..pages.sheet.builder import SheetBuilder
    from ..pages.styles import Styles
    from .sheets import page_bytes
    from .starters import starter_of

    def sheet() -> list[Problem]:
        (builder := SheetBuilder(PrintOptions())).write_blank(game, io.BytesIO())
        return list(builder.template_warnings([game]))

    def book(kind: str) -> list[Problem]:
        books = Books(game, Styles(PrintOptions()))
        books.handout(".pdf") if kind == "handout" else books.booklet("pages", "short-edge", 0, ".pdf")
        return list(books.warnings)

    yield sheet
    yield lambda: page_bytes([Entry(game, starter_of(game))], ".html", PrintOptions())[1]
    yield from (partial(book, kind) for kind in ("handout", "booklet"))
