"""The hidden names under which files are written, and the clearing of those that a killed run left behind."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

_NAME = re.compile(r"\.sheetsmith-(?:(\w+)\.(\d{1,9})\.)?[0-9a-f]+-\d+\.(?:tmp|old)")
_STALE_SECONDS = 3600


def new_prefix() -> str:
    """The start of one run's temporary names. It names the process, for a later run to see whether that has ended."""
    return f".sheetsmith-{_machine()}.{os.getpid()}.{os.urandom(4).hex()}"


def clear_stale(folder: Path) -> None:
    """Delete our temporary files whose process has ended or, if that cannot be told, that are an hour old."""
    with suppress(OSError):
        for path in folder.glob(".sheetsmith-*"):
            with suppress(OSError):
                if (found := _NAME.fullmatch(path.name)) and _is_stale(path, found[1], found[2]):
                    path.unlink()


def _is_stale(path: Path, machine: str | None, process: str | None) -> bool:
    # On Windows, os.kill cannot ask without harming.
    if os.name == "posix" and process and machine == _machine():
        try:
            os.kill(int(process), 0)
        except ProcessLookupError:
            return True
        return False
    return time.time() - path.stat().st_mtime > _STALE_SECONDS


def _machine() -> str:
    return re.sub(r"[^0-9A-Za-z]", "", os.uname().nodename if hasattr(os, "uname") else "")[:24] or "pc"
