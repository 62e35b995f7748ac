"""What to try, for someone who typed `sheetsmith` alone, or with a file in the place of a command."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from ..core.problems import printable
from ..core.words import closest, listed, quote
from ..formats.character_file.reader import SUFFIXES as CHARACTER_SUFFIXES
from ..formats.documents import ROSTER_SUFFIXES, SUFFIXES
from ..workflows.game_folders import is_game_folder
from .paths import input_paths

# What follows `sheetsmith`, with {} for the file, and what it is for.
Suggestion = tuple[str, str]

_HELP = ("--help", "list every command")
_START = [
    ("studio", "do it all in a web page"),
    ("kit bigfoot --seats 4", "make everything to print for four players"),
    ("new fsl -o hero.yaml", "start a character, as a file to edit"),
    ("sheet hero.yaml", "check it and make its sheet"),
]
_ROSTER = [
    ("kit {}", "make everything to print for game night"),
    ("check {}", "just check the characters"),
    ("columns {}", "guess what the columns mean, if it comes from a sign-up form"),
]
_CHARACTER = [
    ("sheet {}", "check it and make its sheet"),
    ("check {}", "just check it"),
    ("advance {}", "level up after a game"),
]
_PDF = [
    ("check {}", "check a sheet that a player saved"),
    ("advance {}", "level up after a game"),
    ("fields {}", "list its fields, if it is someone else's form"),
]
_FOLDER = [
    ("studio {}", "work on it in a web page"),
    ("kit {}", "make everything to print for its characters"),
    ("check {}", "just check them"),
]
_GAME = [
    ("check {}", "find its mistakes"),
    ("blank {}", "draw its sheet"),
    ("kit {}", "make everything to print, with ready-made characters"),
]
_OTHER = [("check {}", "see whether it can be read")]
_SUFFIX = re.compile(r"\.[a-z][a-z0-9]{0,4}$", re.IGNORECASE)


def for_nothing() -> str:
    """The answer to `sheetsmith` alone."""
    about = "Sheetsmith makes character sheets, pregens and rules booklets for Bigfoot and FSL."
    return f"{about}\n\n{_listing(_START)}"


def for_file(typed: str, commands: Sequence[str]) -> str | None:
    """The answer to `sheetsmith FILE`, or None if the word neither is a file nor looks like one."""
    path = input_paths(typed)[0]
    exists = os.path.lexists(path)
    has_separator = "/" in typed or os.sep in typed
    if not typed or not (exists or has_separator or _SUFFIX.search(typed)):
        return None
    lines = [f'Error: Put a command before "{printable(typed)}".']
    if not exists:
        lines.append("There is also no file or folder of that name here, so check its spelling.")
    # A folder called "sheets" is common, and so is that slip for "sheet".
    if typed.isalpha() and (near := closest(typed, commands, cutoff=0.8)):
        lines.append(f"Or did you mean the command {quote(near)}?")
    opening, suggestions = _by_kind(path, exists)
    return "\n".join([*lines, "", opening, _listing(suggestions, printable(_for_shell(typed)))])


def _by_kind(path: Path, exists: bool) -> tuple[str, list[Suggestion]]:
    suffix = path.suffix.lower()
    if os.path.isdir(path) or not (exists or suffix):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        return ("For a game:", _GAME) if is_game_folder(path) else ("For a folder:", _FOLDER)
    if suffix in ROSTER_SUFFIXES:
        return "For a roster:", _ROSTER
    if suffix in CHARACTER_SUFFIXES:
        return "For a character file:", _CHARACTER
    if suffix == ".pdf":
        return "For a PDF:", _PDF
    return f"Characters are read from {listed(SUFFIXES)} files.", _OTHER


def _for_shell(path: str) -> str:
    """A path as one argument, to be pasted into this system's shell."""
    if path.startswith("-"):
        path = os.curdir + os.sep + path
    if sys.platform != "win32":
        return shlex.quote(path)
    # Command Prompt knows only double quotes, and a backslash before the last would escape it.
    return path if re.fullmatch(r"[\w.:\\/-]+", path) else '"' + re.sub(r"\\+$", "/", path) + '"'


def _listing(suggestions: list[Suggestion], file: str = "") -> str:
    """Each command has a line to itself, so that the whole line can be pasted."""
    shown = [*suggestions, _HELP]
    return "\n".join(f"  To {purpose}:\n    sheetsmith {command.format(file)}" for command, purpose in shown)
