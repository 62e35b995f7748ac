"""Keeps built pages and fonts between runs, so that a sheet needs no reportlab, pypdf or Jinja2 the second time.

Each is stored with the sizes and times of the files that made it, and is built again if any differs. A folder that
cannot be used only makes things slower.
"""

import marshal
import os
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PACKAGE = Path(__file__).parent.parent
_LIBRARIES = ("reportlab", "pypdf", "jinja2", "markdown_it")


def folder() -> Path | None:
    """SHEETSMITH_CACHE, or else this system's usual place. An empty SHEETSMITH_CACHE turns the store off."""
    if (chosen := os.environ.get("SHEETSMITH_CACHE")) is not None:
        return Path(chosen) if chosen else None
    if usual := os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME"):
        return Path(usual, "sheetsmith")
    with suppress(RuntimeError):
        return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "sheetsmith"
    return None


def stored(name: str, sources: Iterable[Path], build: Callable[[], T], settings: str = "") -> T:
    """What `build` gives, which must be plain data. It depends on our code, `sources` and `settings` alone."""
    if not (place := folder()):
        return build()
    path = place / f"{name}.bin"
    key = f"{_own_stamp()}{_stamp(sources)}{settings}\n".encode(errors="backslashreplace")
    with suppress(OSError):
        data = path.read_bytes()
        body = data[4 + len(key) :]
        if data.startswith(_checksum(body) + key):
            found: T = marshal.loads(body)
            return found
    value = build()
    body = marshal.dumps(value)  # type: ignore[arg-type]
    with suppress(OSError):
        place.mkdir(parents=True, exist_ok=True)
        # A write that is cut short, or that races another, fails its checksum.
        path.write_bytes(_checksum(body) + key + body)
    return value


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "big")


@cache
def _own_stamp() -> str:
    origins = (spec.origin for spec in map(find_spec, _LIBRARIES) if spec and spec.origin)
    return sys.version + _stamp([*(it.parent for it in sorted(_PACKAGE.rglob("__init__.py"))), *map(Path, origins)])


def _stamp(sources: Iterable[Path]) -> str:
    """The size and time of each file, and of the files directly in each folder."""
    lines = []
    for source in sources:
        with suppress(OSError):
            files = [entry for entry in os.scandir(source) if entry.is_file()] if source.is_dir() else [source]
            statuses = sorted((file.name, file.stat()) for file in files)
            lines.append(f"{source}{[(name, status.st_size, status.st_mtime_ns) for name, status in statuses]}")
    return "\n".join(lines)
