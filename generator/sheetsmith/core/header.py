"""The keys that say what a file is, before it is read as a character or as house rules."""

from collections.abc import Collection

from . import limits
from .character import FORMAT
from .cleaning import clean
from .document import Node
from .kinds import Reading, Whole
from .problems import Problem, refusal
from .shape import is_empty, repeated_key
from .words import closest, fold, quote, way_out

_HEADER = ("game", "format", "$schema")
_VERSION = Whole(low=1)


def pop_game(node: Node, problems: list[Problem]) -> tuple[Node, Node | None]:
    """A mapping without its header, and its `game` if it has one. A newer `format` is refused."""
    if not isinstance(node.value, dict):
        return node, None
    header: dict[str, Node] = {}
    rest = {}
    for typed, child in node.value.items():
        name = fold(typed)
        if name not in _HEADER:
            rest[typed] = child
        elif name in header:
            problems.append(repeated_key(name, header[name], child))
        else:
            header[name] = child
    if "format" in header:
        _check_format(header["format"], problems)
    game = header.get("game")
    return Node(rest, node.place), None if game is None or is_empty(game) else _game_name(game)


def _game_name(game: Node) -> Node:
    if not isinstance(game.value, str):
        raise refusal(game.place, "Game takes one name. Write it without brackets or a dash.")
    if len(game.value) > limits.NAME_LENGTH:
        raise refusal(game.place, "Game takes one name, and this is far too long for one. Check the quotes around it.")
    return Node(clean(game.value), game.place, game.key_place)


def unknown_game(name: str, known: Collection[str], is_in_a_file: bool) -> tuple[str, str]:
    """What to say of a game's id that is none of those `known`, and a hint."""
    message = f"{quote(name)} is not a game that we know. {way_out(name, known)}"
    if is_in_a_file and not closest(name, known):
        hint = "Or give its path with --game."
        return f"{message} If it is a game in a folder, put that folder beside this file.", hint
    return message, ""


def _check_format(node: Node, problems: list[Problem]) -> None:
    version = _VERSION.read(node, ("format",), Reading(problems))
    if version and version > FORMAT:
        raise refusal(
            node.place,
            f"This was written by a newer Sheetsmith (format {version}; this one reads up to {FORMAT}). "
            "Upgrade Sheetsmith to open it.",
        )
