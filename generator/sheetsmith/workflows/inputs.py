"""Which files an input stands for."""

import re
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from ..core import limits
from ..core.problems import SheetsmithError, refusal
from ..formats.character_file.reader import has_txt_added
from ..formats.documents import SUFFIXES
from ..system.checksum import is_unchanged
from ..system.reading import FileData, Input, read_bytes
from .game_folders import is_part_of_a_game


def refuse_mistaken_input(path: Input, games: Container[str], may_be_output: bool) -> None:
    """An input that does not exist may be a game's name, or the output without its -o."""
    if isinstance(path, Path) and is_part_of_a_game(path) and path.exists():
        raise not_characters(path.parent, path)
    if isinstance(path, FileData) or path.exists():
        return
    if str(path) in games:
        raise not_characters(path)
    if may_be_output:
        try:
            read_bytes(path)
        except SheetsmithError as error:
            raise refusal(path, error.problems[0].message, hint="If it is where to write, put -o before it.") from None


def not_characters(game: Path, file: Path | None = None) -> SheetsmithError:
    """The error for a game, or a `file` of one, that was given in the place of characters."""
    what = "a part of a game, not a character" if file else f"a game, not a {'character' if game.exists() else 'file'}"
    name = as_argument(str(game))
    hint = f"`sheetsmith blank {name}` makes an empty sheet, and `sheetsmith new {name}` a character to edit."
    return refusal(file or game, f"This is {what}.", hint=hint)


def as_argument(file: str) -> str:
    """Double quotes work in every shell, those of Windows too."""
    return file if re.fullmatch(r"[\w./\\:+-]+", file) else f'"{" ".join(file.splitlines())}"'


def may_hold_characters(path: Path) -> bool:
    """Whether a file is of a kind that is read, and is not hidden or an editor's own."""
    return (path.suffix.lower() in SUFFIXES or has_txt_added(path)) and not path.name.startswith((".", "~$", "#"))


def _is_as_drawn(pdf: Path) -> bool:
    with suppress(SheetsmithError):
        return is_unchanged(read_bytes(pdf, limits.PDF_BYTES))
    return False


def files_in(folder: Path, twins: dict[Path, Path], skipped: list[Input]) -> Iterator[Path]:
    """The files in a folder that may hold characters, by name. The others go into `skipped`.

    A PDF beside a data file of its name is a sheet of that, and is read only if it was edited. It goes into `twins`.
    """
    try:
        files = sorted(
            (path for path in folder.iterdir() if not (path.is_dir() or is_part_of_a_game(path))),
            key=lambda p: (p.name.casefold(), p.name),
        )
    except OSError as error:
        raise refusal(folder, f"This folder cannot be read ({error.strerror}). Check its permissions.") from None
    readable = set(filter(may_hold_characters, files))
    data_files = {path.stem.casefold(): path for path in files if path in readable and path.suffix.lower() != ".pdf"}
    for path in files:
        if path not in readable:
            skipped.append(path)
        elif path.suffix.lower() == ".pdf" and (twin := data_files.get(path.stem.casefold())):
            if not _is_as_drawn(path):
                twins[path] = twin
                yield path
        else:
            yield path
