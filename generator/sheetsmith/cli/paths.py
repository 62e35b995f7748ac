"""From a typed argument to the paths that it means, on every system alike.

Windows shells leave `~` and wildcards to the program. A path that exists as typed is never changed, and one that no
expansion helps is kept as typed, for the message.
"""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from os.path import lexists
from pathlib import Path

# Not os.path.expandvars, which on Windows also turns $$ into $ and %% into %.
_VARIABLE = re.compile(r"%([^%/\\]+)%|\$\{(\w+)\}|\$(\w+)")
_PART = re.compile(r"[^/\\]+" if os.name == "nt" else r"[^/]+")


def input_paths(typed: str) -> list[Path]:
    """The files and folders that an argument names, in order of name. There is always at least one."""
    at_home = _with_home(typed)
    readings = list(dict.fromkeys([typed, at_home, _with_variables(at_home)]))
    for text in readings:
        if lexists(text):
            return [Path(text)]
    for text in readings:
        if matches := _matches(text):
            return matches
    return [Path(typed)]


def output_path(typed: str) -> Path:
    """Where an argument says to write. Only `~` and variables are expanded, and only into a folder that exists."""
    literal, expanded = Path(typed), Path(_with_variables(_with_home(typed)))
    # The folders after the last expansion may be new, as in ~/new/hero.pdf.
    start, meant = literal, expanded
    while start.name and start.name == meant.name:
        start, meant = start.parent, meant.parent
    return expanded if not lexists(start) and lexists(meant.parent) else literal


def is_lock_file(path: str | Path) -> bool:
    """Whether this is named as the file that Office keeps beside an open document."""
    return Path(path).name.startswith("~$")


def without_lock_files(arguments: Sequence[str]) -> list[str]:
    """Arguments without the lock files that a shell's wildcard put next to other files of the same folder."""
    if not any(map(is_lock_file, arguments)):
        return list(arguments)
    kept: list[str] = []
    for folder, group in groupby(arguments, lambda text: Path(text).parent if lexists(text) else None):
        run = list(group)
        documents = [text for text in run if not is_lock_file(text)]
        kept += documents if folder and documents else run
    return kept


def _with_home(text: str) -> str:
    first = _PART.match(text)
    if not first or not text.startswith("~"):
        return text
    # Windows takes any word after the ~ for a user, and "~ Sly ~.pdf" would go to C:\Users.
    home = os.path.expanduser(first[0])  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    return home + text[first.end() :] if lexists(home) else text


def _with_variables(text: str) -> str:
    return _VARIABLE.sub(lambda found: os.environ.get(found[1] or found[2] or found[3]) or found[0], text)


def _matches(text: str) -> list[Path]:
    if "*" not in text and "?" not in text:
        return []
    from glob import glob

    for pattern in _patterns(text):
        found = {Path(match) for match in glob(pattern, recursive=True) if not is_lock_file(match)}  # noqa: PTH207
        if found:
            return sorted(found, key=lambda path: (str(path).casefold(), str(path)))
    return []


def _patterns(text: str) -> Iterator[str]:
    """A pattern in which brackets stand for themselves, then one in which those in a name with * or ? are a choice."""
    from glob import escape

    drive, rest = os.path.splitdrive(text)

    def is_wild(part: re.Match[str]) -> bool:
        return ("*" in part[0] or "?" in part[0]) and not lexists(drive + rest[: part.end()])

    yield drive + _PART.sub(lambda part: part[0].replace("[", "[[]") if is_wild(part) else escape(part[0]), rest)
    if "[" in rest:
        yield drive + _PART.sub(lambda part: part[0] if is_wild(part) else escape(part[0]), rest)
