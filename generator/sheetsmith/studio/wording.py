"""The checker's messages, for someone who has a form and no command line.

Advice about flags, commands or a file's syntax is a sentence of its own, so it can be left out. What a message quotes
is someone's own text, and stays as it is.
"""

import os
import re
from collections.abc import Iterable
from pathlib import PurePath

from ..core.problems import Place, Problem
from ..core.words import label
from ..formats.style_file import STYLE_FILE
from ..workflows.workspace.templates import TEMPLATES
from .requests import Json, studio

_NO_WAY = "The studio cannot do this with this file."
_QUOTED = re.compile(r'"[^"]*"')
_SENTENCE = re.compile(r'(?:"[^"]*"|\{[^{}]*\}|`[^`]*`|.)+?(?:[.?](?= )|$)')
_FOR_A_TERMINAL = re.compile(
    r"(?:^|\s)(?:--[a-z]{2}|-o )|`(?:sheetsmith|pip) |\{\w+[:,] |\{ \}|\b[Ii]n YAML[ ,]|one of \.yaml"
    r"|Give it again to"
)
_KEY = re.compile(r"`(\w+)`|\b([a-z]+(?:_[a-z]+)+)\b(?![.-]\w)")


def plain(message: str, own: Iterable[str] = ()) -> str:
    """`own` are people's texts that the message may give without quotes."""
    texts = [text for text in own if text in message and (_KEY.search(text) or _FOR_A_TERMINAL.search(text))]
    theirs = re.compile(f"({'|'.join([_QUOTED.pattern, *map(re.escape, texts)])})")
    kept = [it for it in _SENTENCE.findall(message) if not _FOR_A_TERMINAL.search(theirs.sub('""', it))]
    parts = theirs.split("".join(kept).strip())
    return "".join(part if at % 2 else _in_words(part) for at, part in enumerate(parts))


def _in_words(text: str) -> str:
    text = _KEY.sub(lambda found: label((found[1] or found[2],)), text)
    text = re.sub(r"(^|[.?] )YAML\b", r"\1This kind of file", text)
    return re.sub(r"\b(not|like) YAML\b", r"\1 a character file", text).replace("YAML", "this kind of file")


def shown(problems: Iterable[Problem], own: Iterable[str] = ()) -> list[Json]:
    """Problems for the page. `at` is a field's path or a roster's cell, and `where` is for a person to read."""
    own, folder = list(own), f"{studio().folder.root}{os.sep}"
    return [
        {"message": message, "severity": _severity(it), "at": it.place.cell, "where": _where(it.place), **_screen(it)}
        for it in dict.fromkeys(problems)
        if (message := plain(it.message.replace(folder, ""), own) or (_NO_WAY if it.severity == "error" else ""))
    ]


def _screen(problem: Problem) -> Json:
    """The `screen` that mends a mistake in the folder's house rules or style."""
    folder, file = studio().folder, PurePath(problem.place.file)
    if problem.severity != "error" or not file.is_relative_to(folder.root):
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
    return ", ".join(filter(None, [PurePath(place.file).name, *within]))
