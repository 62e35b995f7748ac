"""The checker's messages, for someone who has a form and no command line.

A message's hint is left out, and its keys become labels. What it quotes is someone's own text, and stays as it is.
"""

import os
import re
from collections.abc import Iterable
from pathlib import PurePath

from ..core.problems import Place, Problem
from ..core.words import label
from ..formats.character_file.reader import SUFFIXES
from ..formats.style_file import STYLE_FILE
from ..workflows.game_folders import GAME_FILE
from ..workflows.workspace.templates import TEMPLATES
from .requests import Json, studio

_NO_WAY = "The studio cannot do this with this file."
_QUOTED = re.compile(r'"[^"]*"')
_KEY = re.compile(r"`(\w+)`|\b([a-z]+(?:_[a-z]+)+)\b(?![.-]\w)")


def plain(message: str, hint: str = "", own: Iterable[str] = ()) -> str:
    """`own` are people's texts that the message may give without quotes."""
    texts = [text for text in own if text in message and _KEY.search(text)]
    theirs = re.compile(f"({'|'.join([_QUOTED.pattern, *map(re.escape, texts)])})")
    parts = theirs.split(message.replace(f" {hint}", "").replace(hint, "").strip() if hint else message)
    return "".join(part if at % 2 else _in_words(part) for at, part in enumerate(parts))


def _in_words(text: str) -> str:
    text = _KEY.sub(lambda found: label((found[1] or found[2],)), text)
    text = re.sub(r"`(\w+:)`", r'"\1"', text)
    text = re.sub(r"(^|[.?] )YAML\b", r"\1This kind of file", text)
    return re.sub(r"\b(not|like) YAML\b", r"\1 a character file", text).replace("YAML", "this kind of file")


def shown(problems: Iterable[Problem], own: Iterable[str] = ()) -> list[Json]:
    """Problems for the page. `at` is a field's path or a roster's cell, and `where` is for a person to read."""
    own, folder = list(own), f"{studio().folder.root}{os.sep}"
    return [
        {"message": message, "severity": _severity(it), "at": it.place.cell, "where": _where(it.place), **_screen(it)}
        for it in dict.fromkeys(problems)
        if (message := _message(it, folder, own) or (_NO_WAY if it.severity == "error" else ""))
    ]


def _message(problem: Problem, folder: str, own: Iterable[str]) -> str:
    """A game.yaml is mended in a text editor, so its keys and its syntax are named as they are."""
    message, hint = (text.replace(folder, "") for text in (problem.message, problem.hint))
    return message if PurePath(problem.place.file).name == GAME_FILE else plain(message, hint, own)


def _screen(problem: Problem) -> Json:
    """The `screen` that mends a mistake in the folder's house rules or style."""
    folder, file = studio().folder, PurePath(problem.place.file)
    if problem.severity != "error" or file.suffix.lower() not in SUFFIXES or not file.is_relative_to(folder.root):
        return {}
    if file.parent.parent == folder.root / TEMPLATES and file.name == STYLE_FILE:
        return {"screen": ["style", file.parent.name]}
    return next(({"screen": ["rules", game]} for game, path in folder.rules().files.items() if path == file), {})


def _severity(problem: Problem) -> str:
    return "missing" if problem.missing else problem.severity


def _where(place: Place) -> str:
    if not place.file:
        return ""
    within = [f"line {place.line}" if place.line else "", place.cell and f"cell {place.cell}", place.field]
    file = PurePath(place.file)
    # Every game's file has the same name.
    name = f"{file.parent.name}/{file.name}".lstrip("/") if file.name == GAME_FILE else file.name
    return ", ".join(filter(None, [name, *within]))
