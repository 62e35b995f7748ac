"""Which files a folder stands for."""

from collections.abc import Iterator
from pathlib import Path

from .core.problems import Place, Problem, refusal
from .sources.documents import SUFFIXES


def files_in(folder: Path, problems: list[Problem], skipped: list[str]) -> Iterator[Path]:
    """The files in a folder that may hold characters, by name. The names of the others go into `skipped`."""
    try:
        files = sorted(
            (path for path in folder.iterdir() if not path.is_dir()), key=lambda p: (p.name.casefold(), p.name)
        )
    except OSError as error:
        raise refusal(folder, f"This folder cannot be read ({error.strerror}). Check its permissions.") from None
    readable = {
        path for path in files if path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~$", "#"))
    }
    data_files = {path.stem.casefold(): path for path in files if path in readable and path.suffix.lower() != ".pdf"}
    for path in files:
        if path not in readable:
            skipped.append(path.name)
        elif path.suffix.lower() == ".pdf" and (twin := data_files.get(path.stem.casefold())):
            message = (
                f"Skipped, as {twin.name} is beside it. To read this sheet instead, give its own path as the input."
            )
            problems.append(Problem(Place(str(path)), message, "warning"))
        else:
            yield path
