"""An input's bytes, from the disk or from memory."""

import stat
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from ..core import limits
from ..core.problems import refusal
from ..core.words import closest, quote


@dataclass(frozen=True)
class FileData:
    """A file that is held in memory, such as an upload. Its name gives its kind and labels its problems.

    The name is never looked up on the disk.
    """

    name: str
    data: bytes = field(repr=False)

    def __str__(self) -> str:
        return self.name

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix


Input = Path | FileData


def on_disk(files: Iterable[Input]) -> list[Path]:
    """Those that are not held in memory."""
    return [file for file in files if isinstance(file, Path)]


def read_bytes(file: Input, limit: int = limits.FILE_BYTES) -> bytes:
    """A whole file, or an error that says why not."""
    if isinstance(file, FileData):
        _check_size(file, len(file.data), limit)
        return file.data
    try:
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            raise refusal(file, "This is not a file. Give the name of one.")
        _check_size(file, status.st_size, limit)
        return file.read_bytes()
    except FileNotFoundError:
        raise refusal(file, f"There is no such file. {_suggest_neighbour(file)}") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise refusal(file, f"This file cannot be read ({reason}). Close it elsewhere, and check its name.") from None


def _check_size(file: Input, size: int, limit: int) -> None:
    if size > limit:
        raise refusal(
            file,
            f"This file is {size / limits.MEGABYTE:,.1f} MB, and the limit is {limit // limits.MEGABYTE} MB. "
            "Split it, or save a smaller one.",
        )


def _suggest_neighbour(path: Path) -> str:
    try:
        near = closest(path.name, sorted(other.name for other in path.parent.iterdir()), cutoff=0.75)
    except OSError:
        near = None
    return f"Did you mean {quote(near)}?" if near else "Check its name and folder."
