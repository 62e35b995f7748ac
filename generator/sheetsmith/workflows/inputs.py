"""Which files an input stands for."""

from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from ..core import limits
from ..core.problems import SheetsmithError, refusal
from ..formats.character_file.reader import has_txt_added
from ..formats.documents import SUFFIXES
from ..system.checksum import is_unchanged
from ..system.reading import FileData, Input, read_bytes


def refuse_mistaken_input(path: Input, games: Container[str], may_be_output: bool) -> None:
    """An input that does not exist may be a game's name, or the output without its -o."""
    if isinstance(path, FileData) or path.exists():
        return
    if str(path) in games:
        raise refusal(
            path,
            f"This is a game, not a file. `sheetsmith blank {path}` makes an empty sheet, and `sheetsmith new {path}` "
            "a character to edit.",
        )
    if may_be_output:
        try:
            read_bytes(path)
        except SheetsmithError as error:
            raise refusal(path, f"{error.problems[0].message} If it is where to write, put -o before it.") from None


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
            (path for path in folder.iterdir() if not path.is_dir()), key=lambda p: (p.name.casefold(), p.name)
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
