"""Keeps two runs from reading, changing and writing the same files at once."""

import os
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.problems import refusal
from .journal import recover

if TYPE_CHECKING:
    from filelock import BaseFileLock

WAIT_SECONDS = 60.0
# Lock files are never deleted, so folders share a fixed number of them.
_LOCKS = 251


@contextmanager
def locked(folder: Path) -> Iterator[list[Path]]:
    """Wait until no other run of this user's holds a folder, and hold it. It need not exist.

    What a killed run left half done there is taken back first. It gives the files that could not be.

    The lock is in the temporary folder, so that nothing is left among the user's files. Where there can be none, or the
    other run is on another machine, `Outputs` still refuses to replace a file that changed.
    """
    import tempfile

    from filelock import Timeout

    number = zlib.crc32(os.fsencode(os.path.normcase(os.path.realpath(folder)))) % _LOCKS
    # On Windows, each user has a temporary folder of their own.
    user = os.getuid() if hasattr(os, "getuid") else ""
    with ExitStack() as stack:
        try:
            (place := Path(tempfile.gettempdir(), f"sheetsmith-locks{user}")).mkdir(exist_ok=True)
            stack.enter_context(_lock(place / f"{number}.lock", os.getpid()).acquire(WAIT_SECONDS))
        except Timeout:
            raise refusal(folder, "Another run of Sheetsmith is at work here. Try again when it has ended.") from None
        except (OSError, NotImplementedError):
            pass
        yield recover(folder)


@cache
def _lock(file: Path, process: int) -> "BaseFileLock":
    """One object for each file, since only that lets a thread take a lock which it already holds."""
    from filelock import FileLock

    return FileLock(file)
