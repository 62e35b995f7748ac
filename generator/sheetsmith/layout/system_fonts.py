"""The TrueType fonts on this machine. Only each one's table of letters is read, since there may be hundreds."""

import os
import re
import struct
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import BinaryIO

_FOLDERS = (
    "~/.fonts",
    "~/.local/share/fonts",
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
    "$WINDIR/Fonts",
)
_STYLED = re.compile("bold|italic|oblique|light|thin|black|condensed|mono|serif|math", re.IGNORECASE)
_UNICODE_MAPS = ((3, 10), (0, 4), (3, 1), (0, 3))


def having(letter: str) -> Iterator[Path]:
    """The font files that list a letter, plain styles first."""
    for path, firsts, lasts in _installed():
        at = bisect_left(lasts, ord(letter))
        if at < len(firsts) and firsts[at] <= ord(letter):
            yield path


@cache
def _installed() -> list[tuple[Path, tuple[int, ...], tuple[int, ...]]]:
    paths = [
        Path(parent, name)
        for folder in _FOLDERS
        for parent, _, names in os.walk(os.path.expandvars(folder.replace("~", os.path.expanduser("~"))))  # noqa: PTH111
        for name in names
        if name.lower().endswith((".ttf", ".ttc")) and "lastresort" not in name.lower()
    ]
    fonts = []
    for path in sorted(paths, key=lambda path: (bool(_STYLED.search(path.name)), path.name, path)):
        try:
            with path.open("rb") as file:
                fonts.append((path, *_ranges(file)))
        except (OSError, struct.error, LookupError):
            continue
    return fonts


def _ranges(file: BinaryIO) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The first and last code of each range in a font's cmap, of format 4 or 12. LookupError if it is of no use."""

    def read(offset: int, layout: str) -> tuple[int, ...]:
        file.seek(offset)
        return struct.unpack(">" + layout, file.read(min(struct.calcsize(">" + layout), 1 << 22)))

    def tag(name: bytes) -> int:
        return int.from_bytes(name, "big")

    start = read(12, "L")[0] if read(0, "L")[0] == tag(b"ttcf") else 0
    directory = read(start + 12, f"{4 * read(start + 4, 'H')[0]}L")
    tables = dict(zip(directory[::4], directory[2::4], strict=True))
    if tag(b"glyf") not in tables or tag(b"CBDT") in tables or tag(b"sbix") in tables or tag(b"COLR") in tables:
        raise LookupError
    cmap = tables[tag(b"cmap")]
    records = (read(cmap + 4 + 8 * index, "HHL") for index in range(read(cmap + 2, "H")[0]))
    maps = {(platform, encoding): offset for platform, encoding, offset in records}
    table = cmap + [maps[kind] for kind in _UNICODE_MAPS if kind in maps][0]  # noqa: RUF015
    if read(table, "H")[0] == 12:
        groups = read(table + 16, f"{3 * read(table + 12, 'L')[0]}L")
        return groups[::3], groups[1::3]
    count = read(table + 6, "H")[0] // 2
    return read(table + 16 + 2 * count, f"{count}H"), read(table + 14, f"{count}H")
