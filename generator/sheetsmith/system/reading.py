"""A file's bytes."""

import stat
from pathlib import Path

from ..core import limits
from ..core.problems import refusal
from ..core.words import closest, quote


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """A whole file, or an error that says why not."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise refusal(path, "This is not a file. Give the name of one.")
        if status.st_size > limit:
            raise refusal(
                path,
                f"This file is {status.st_size / limits.MEGABYTE:,.1f} MB, and the limit is "
                f"{limit // limits.MEGABYTE} MB. Split it, or save a smaller one.",
            )
        return path.read_bytes()
    except FileNotFoundError:
        raise refusal(path, f"There is no such file. {_suggest_neighbour(path)}") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise refusal(path, f"This file cannot be read ({reason}). Close it elsewhere, and check its name.") from None


def _suggest_neighbour(path: Path) -> str:
    try:
        near = closest(path.name, sorted(other.name for other in path.parent.iterdir()), cutoff=0.75)
    except OSError:
        near = None
    return f"Did you mean {quote(near)}?" if near else "Check its name and folder."
