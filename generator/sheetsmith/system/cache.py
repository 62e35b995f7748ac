"""Keeps built pages between runs, so that a sheet needs no reportlab, pypdf or Jinja2 the second time.

Each is stored with the sizes and times of all the files that could have shaped it, and is built again if any differs.
A folder that cannot be used only makes things slower.
"""

import os
import pickle
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from .bundled import PACKAGE, bundled

T = TypeVar("T")

_LIBRARIES = ("reportlab", "pypdf", "jinja2", "markdown_it", "mdit_py_plugins", "uharfbuzz", "bidi", "yaml")


def folder() -> Path | None:
    """SHEETSMITH_CACHE, or else this system's usual place. An empty SHEETSMITH_CACHE turns the cache off."""
    if (chosen := os.environ.get("SHEETSMITH_CACHE")) is not None:
        return Path(chosen) if chosen else None
    from platformdirs import user_cache_path

    with suppress(RuntimeError):  # There is no home folder.
        return user_cache_path("sheetsmith", appauthor=False, opinion=False)
    return None


def cached(name: str, key: str, build: Callable[[], T], keep: Callable[[], bool] = lambda: True) -> T:
    """What `build` gives, which depends only on Sheetsmith, its libraries and `key`. `keep` is asked after it."""
    if body := load(name, key):
        found: T = pickle.loads(body)
        return found
    value = build()
    if folder() and keep():
        store(name, key, pickle.dumps(value))
    return value


def load(name: str, key: str) -> bytes:
    """What was last stored under a name, if that was with this key, or else nothing."""
    if place := folder():
        with suppress(OSError):
            data, head = (place / f"{name}.bin").read_bytes(), _head(key)
            body = data[4 + len(head) :]
            if data.startswith(_checksum(body) + head):
                return body
    return b""


def store(name: str, key: str, body: bytes) -> None:
    """A write that is cut short, or that races another, fails its checksum."""
    if place := folder():
        with suppress(OSError):
            place.mkdir(parents=True, exist_ok=True)
            (place / f"{name}.bin").write_bytes(_checksum(body) + _head(key) + body)


def _head(key: str) -> bytes:
    return f"{_own_stamp()}{key}\n".encode(errors="backslashreplace")


def stamp(paths: Iterable[str | Path]) -> str:
    """For a key: the size and time of each file, and of every file under each folder. One that is missing says so."""
    lines = []
    for path in paths:
        try:
            if os.path.isdir(path):  # noqa: PTH112 (a Path for each file would double the time)
                lines.append(stamp(sorted(it.path for it in os.scandir(path) if it.name != "__pycache__")))
            else:
                status = os.stat(path)  # noqa: PTH116
                lines.append(f"{path} {status.st_size} {status.st_mtime_ns}")
        except OSError as error:
            lines.append(f"{path} {error.strerror}")
    return "\n".join(lines)


def stamp_of_packages(names: Iterable[str]) -> str:
    """For a key: what changes when any of these is installed, removed or upgraded."""
    return stamp(spec.origin for spec in map(find_spec, names) if spec and spec.origin)


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "big")


@cache
def _own_stamp() -> str:
    ours = [PACKAGE, *(path for path in map(bundled, ("data", "templates")) if path.parent != PACKAGE)]
    return sys.version + stamp(ours) + stamp_of_packages(_LIBRARIES)
