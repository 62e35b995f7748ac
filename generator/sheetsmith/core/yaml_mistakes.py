"""Hand-typed lists and texts that YAML reads otherwise than they were meant.

Each mistake gets one message that shows the right line. Its likely meaning stands in, so that no other error follows.
"""

import re
from collections.abc import Mapping

from . import limits
from .bullets import BULLET
from .cleaning import clean
from .document import Node
from .kinds import Kind, Reading, Scalar, Text, Tick
from .problems import Problem
from .words import KeyPath, closest, fold, label, quote

PLACEHOLDERS = frozenset(["-", "--", "---", "–", "—", "n/a", "N/a", "N/A", "none", "None", "NONE"])
"""What people type where there is nothing to say."""

# These only lead to a message, so a dash with no space after it and a plain "1." count as well.
_BULLET = re.compile(rf"(?:{BULLET.pattern}|[-–—−+*](?!\d)|\d{{1,2}}[.)]\s+)(?=\S)")
_UNSPACED_KEY = re.compile(r"([^\W\d][\w ]{0,60}):(?=\S)")
_NUMBER = re.compile(r"[+−–-]?\d+")
_NEEDS_QUOTES = re.compile(r"""^\W|[,:#\[\]{}?"\n]""")
_UNSPACED_COMMENT = re.compile(r"[ \t]+#[^\s#].*")
# "Agent # 7", "# 7 of 9" and "# 221b Baker Street", but not a remark such as "# 2nd game" or "# 3 more to go".
_NUMBER_AS_COMMENT = re.compile(
    r"[ \t]+#[ \t]+\d{1,6}[A-Za-z]?(?=[.,;:!?)]* *(?:[\r\n]|\Z)|[.,;:]? (?:of \d|[A-Z][a-z])).*"
)
_WORD = re.compile(r"[^\W\d]{2}|[^\x00-\x7f]")
# Programs that write YAML break long text at about this column.
_WRAP_COLUMN = 80
_ENTRIES_SHOWN = 4


def unspaced_key(text: str) -> tuple[str, str] | None:
    """("value", "7") for "value:7", which YAML takes for one piece of text."""
    found = _UNSPACED_KEY.match(text)
    return (found[1], text[found.end() :]) if found else None


def needs_a_space(key: str) -> str:
    """The message for a key that runs into its value."""
    return f'Put a space after the colon in "{key}:".'


def lost_ending(value: str, text: str, end: int) -> str:
    """The comment after an unquoted value that ends at `end` in a text, if it looks like part of the value."""
    found = _UNSPACED_COMMENT.match(text, end) or _NUMBER_AS_COMMENT.match(text, end)
    return found[0].strip() if found and (found.re is _UNSPACED_COMMENT or _WORD.search(value)) else ""


def joined_lines(node: Node) -> list[str]:
    """The lines that YAML joined into one name, unless they are just a long name that was wrapped."""
    if "\n" not in node.unquoted and "\r" not in node.unquoted:
        return []
    lines = [text for line in node.unquoted.splitlines() if (text := clean(line))]
    if len(lines) < 2:
        return []
    reach = (node.place.column or 0) + len(lines[0])
    next_word = "" if _BULLET.match(lines[1]) else lines[1].partition(" ")[0]
    return [] if reach + len(next_word) > _WRAP_COLUMN else lines


def entries(node: Node, path: KeyPath, kinds: Mapping[str, Kind], reading: Reading) -> list[Node]:
    """The entries of a list. `kinds` are the keys of one, if it has keys."""
    if isinstance(node.value, list):
        return [entry for item in node.value for entry in _lines_apart(item, path, kinds, reading)]
    if isinstance(node.value, dict):
        return _names_as_keys(node, node.value, path, kinds, reading) or [node]
    if joined_lines(node) or not node.unquoted:
        return _lines_apart(node, path, kinds, reading)
    if node.unquoted in PLACEHOLDERS:
        return []
    if _BULLET.match(text := clean(node.value)):
        return _as_entries(node, [text], path, reading)
    if "," in node.value:
        names = [name.strip() for name in node.value.split(",", limits.LIST_LENGTH)]
        shown = _first_few([quote(name)[1:-1] for name in names], ", ")
        message = (
            f"{label(path)} is one name as it stands. For a list, put it in brackets: [{shown}]. "
            "Put quotes around a name that has a comma."
        )
        reading.problems.append(Problem(node.place, message))
        return [Node(name, node.place) for name in names]
    return [node]


def _lines_apart(node: Node, path: KeyPath, kinds: Mapping[str, Kind], reading: Reading) -> list[Node]:
    if not isinstance(node.value, str):
        return [node]
    lines = joined_lines(node) or _bulleted_lines(node.value)
    return _as_entries(node, lines, path, reading) if lines and not _unspaced_keys(node, kinds) else [node]


def _bulleted_lines(text: str) -> list[str]:
    """A whole list that was pasted as one block of text."""
    lines = clean(text).split("\n") if "\n" in text else []
    return lines if len(lines) > 1 and all(map(BULLET.match, lines)) else []


def _as_entries(node: Node, lines: list[str], path: KeyPath, reading: Reading) -> list[Node]:
    names = [line[found.end() :] if (found := _BULLET.match(line)) else line for line in lines]
    message = (
        f"YAML reads {quote(str(node.value))} as one name. Start each entry of {label(path)} with a dash and a space, "
        "lined up, or inside [ ] end it with a comma. If it is one name, put it in quotes."
    )
    reading.problems.append(Problem(node.place, message))
    return [Node(name, node.place) for name in names]


def _names_as_keys(
    node: Node, pairs: dict[str, Node], path: KeyPath, kinds: Mapping[str, Kind], reading: Reading
) -> list[Node]:
    """A whole list typed as lines of "Blink: 7"."""
    if "name" not in kinds or not 1 < len(pairs) <= limits.KEYS or any(fold(typed) == "name" for typed in pairs):
        return []
    if sum(bool(closest(typed, kinds, cutoff=0.7)) for typed in pairs) * 2 >= len(pairs):
        return []
    meant = [_meant(typed, child, kinds) for typed, child in pairs.items()]
    lines = _first_few([f"- {_line(entry)}" for entry in meant], "   ")
    message = f"{label(path)} is a list, so each entry has a line that starts with a dash: {lines}"
    reading.problems.append(Problem(node.place, message))
    return [Node(entry, entry["name"].place) for entry in meant]


def bare_name(node: Node, kinds: Mapping[str, Kind], reading: Reading) -> dict[str, Node]:
    """The keys of a named thing that is given as text: its name, unless the text is "name:Blink"."""
    if pairs := _unspaced_keys(node, kinds):
        reading.problems.append(Problem(node.place, needs_a_space(next(iter(pairs)))))
    return pairs or {"name": node}


def _unspaced_keys(node: Node, kinds: Mapping[str, Kind]) -> dict[str, Node]:
    if ":" not in node.unquoted:
        return {}
    pairs = [pair for line in node.unquoted.splitlines() if (pair := unspaced_key(line.strip()))]
    keys = {key.lower(): Node(text, node.place) for key, text in pairs if key.lower() in kinds}
    return keys if "name" in keys else {}


def name_as_key(
    unknown: dict[str, Node], given: dict[str, Node], path: KeyPath, kinds: Mapping[str, Kind], reading: Reading
) -> None:
    """Take "Blink: 7" out of the `unknown` keys of a thing that has no name, and put what it means into `given`."""
    for typed, child in unknown.items():
        if closest(typed, ["name"], cutoff=0.7) and not _NUMBER.fullmatch(str(child.value)):
            return
    typed = next(iter(unknown))
    child = unknown.pop(typed)
    meant = _meant(typed, child, kinds)
    given |= meant | given
    reading.broken |= {(*path, name) for name in meant}
    message = f"YAML takes {quote(typed)} for a key, but {label(path)} has none of that name."
    hint = f"Write {_line(given)}"
    if child.unquoted and ":" not in str(meant["name"].value):
        hint += ", or put quotes around a name that has a colon"
    reading.problems.append(Problem(meant["name"].place, message, hint=f"{hint}."))


def _meant(name: str, detail: Node, kinds: Mapping[str, Kind]) -> dict[str, Node]:
    """The keys that "name: detail" stands for. Words go to a thing's last key of text, and a stray number nowhere."""
    entry = {"name": Node(name, detail.key_place or detail.place)}
    if not isinstance(text := detail.value, str):
        return entry | text if isinstance(text, dict) else entry
    for key, kind in kinds.items():
        if isinstance(kind, Tick) and fold(key) == fold(text):
            return entry | {key: Node("yes", detail.place)}
        if isinstance(kind, Scalar) and not isinstance(kind, Text | Tick) and kind.read(detail, (), Reading()):
            return entry | {key: detail}
    if not text or _NUMBER.fullmatch(text):
        return entry
    if texts := [key for key, kind in kinds.items() if isinstance(kind, Text) and key != "name"]:
        return entry | {texts[-1]: detail}
    return {"name": Node(f"{name}: {text}", entry["name"].place)}


def _line(entry: Mapping[str, Node]) -> str:
    shown = {key: as_yaml(node.value) if isinstance(node.value, str) else "..." for key, node in entry.items()}
    name = shown.pop("name")
    pairs = [f"{as_yaml(key)}: {text}" for key, text in shown.items()]
    return f"{{name: {name}, {_first_few(pairs, ', ')}}}" if pairs else name


def as_yaml(text: str) -> str:
    """Text as a message shows it inside { }."""
    quoted = quote(text)
    return quoted if _NEEDS_QUOTES.search(text) else quoted[1:-1]


def _first_few(texts: list[str], between: str) -> str:
    return between.join([*texts[:_ENTRIES_SHOWN], "..."] if len(texts) > _ENTRIES_SHOWN else texts)
