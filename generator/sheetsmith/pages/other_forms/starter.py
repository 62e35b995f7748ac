"""A first map for a form: every field with what it takes, and a guess where its name is one of a character's keys."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence

from ...core.cleaning import is_invisible
from ...core.game import AnyGame
from ...core.shape import Record
from ...core.words import KeyPath, fold, label, singular
from ...pdf.fields import EDIT, HIDDEN, MULTI_SELECT, MULTILINE
from .model import ForeignForm, FormField
from .values import expression, key_paths

_ROWS_GUESSED = 20
_OTHER_NAMES = {"charactername": "name", "charname": "name", "playername": "player"}
_PLAIN_KEY = re.compile(r"(?!(?i:null|true|false|yes|no|on|off|y|n)\Z)[^\W\d][\w.\- ]*(?<! )")
_HEAD = """\
# Between the quotes goes what each field shows, such as "{{ name }}" or "{{ notes }}".
# Rows count from 0. A field with empty quotes, or with no line here, stays as it is.
"""


def starter_map(form: ForeignForm, games: Sequence[AnyGame]) -> str:
    """The map as YAML. Its guesses are for whichever of `games` the names suit best."""
    fields = [field for field in form.fields.values() if field.kind != "signature"]
    guesses = max((_guesses(fields, game) for game in games), key=len, default={})
    lines, page = [_HEAD.rstrip()], -1
    for field in fields:
        if field.widgets[0].page != page:
            page = field.widgets[0].page
            lines += ["", f"# Page {page + 1}"]
        key = field.name if _PLAIN_KEY.fullmatch(field.name) else _quoted(field.name)
        entry, about = f'{key}: "{guesses.get(field.name, "")}"', _about(field)
        if len(about) > 70:
            lines += [entry, *(f"    # {line}" for line in textwrap.wrap(about, 106, break_on_hyphens=False))]
        else:
            lines.append(f"{entry:46}  # {about}")
    return "\n".join(lines) + "\n"


def _guesses(fields: Sequence[FormField], game: AnyGame) -> dict[str, str]:
    known: dict[tuple[str, bool], KeyPath] = {("concept", False): ("concept",)}
    loose: dict[tuple[str, bool], set[KeyPath]] = {}
    for path, tick in key_paths(Record(game.character_type), _ROWS_GUESSED):
        if path[0] not in ("portrait", "history"):
            numbered = "".join(str(step + 1) if isinstance(step, int) else step for step in path)
            for name in (label(path), label(path) + " name" * (path[-1] == "name"), numbered):
                known.setdefault((fold(name), tick), path)
            for name in _loose_names(path):
                loose.setdefault((fold(name), tick), set()).add(path)
    known = {name: paths.pop() for name, paths in loose.items() if len(paths) == 1} | known
    guesses = {}
    for field in (field for field in fields if field.kind != "button"):
        last = re.sub(r"\[\d+\]$", "", field.name.rpartition(".")[2])
        for name in map(fold, (field.name, last, field.tip)):
            if found := known.get((_OTHER_NAMES.get(name, name), field.kind == "tick box")):
                guesses[field.name] = f"{{{{ {expression(found)} }}}}"
                break
    return guesses


def _loose_names(path: KeyPath) -> Iterator[str]:
    """What else a form may call a value in a row: "Value 2", "Strength Value 2", or "Trick" for the only one."""
    if len(path) == 3 and isinstance(row := path[1], int):
        thing, key = singular(str(path[0])), path[2]
        yield from (f"{key} {row + 1}", f"{thing} {key} {row + 1}")
        if row == 0:
            yield from [f"{thing} {key}", *[thing] * (key == "name")]


def _about(field: FormField) -> str:
    words = [str(field.kind)]
    options = [_quoted(option.shown) for option in field.options if option.shown.strip()]
    if field.kind == "text":
        words += ["several lines"] * bool(field.flags & MULTILINE)
        words += [f"{field.longest} letters at most"] * bool(field.longest)
    elif field.kind == "button":
        words[0] += ': can show "{{ portrait }}"'
    elif field.kind == "tick box":
        words[0] += ": yes or no"
    else:
        several = field.kind == "list" and field.flags & MULTI_SELECT
        options += ["or any text"] * bool(field.kind == "drop-down" and field.flags & EDIT)
        words[0] += f"{', any of' if several else ''}: {', '.join(options)}"
    if field.kind != "radio group" and len(field.widgets) > 1:
        words.append(f"shown {len(field.widgets)} times")
    if all(widget.flags & HIDDEN for widget in field.widgets):
        words.append("hidden")
    tip = f". {_quoted(' '.join(field.tip.split()))}" if field.tip and fold(field.tip) != fold(field.name) else ""
    return ", ".join(words) + tip


def _quoted(text: str) -> str:
    """Text in YAML's double quotes, with an escape for whatever cannot be seen."""
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(
        letter if letter.isprintable() and not is_invisible(letter) else f"\\U{ord(letter):08x}" for letter in quoted
    )
