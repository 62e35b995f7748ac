"""A form's answers make a new character, so those past what one may have are not taken for level-ups."""

from ..core.checking import check_node
from ..core.document import Node
from ..core.game import AnyGame
from ..core.problems import Problem
from ..core.words import label, listed, quote


def as_new(game: AnyGame, node: Node, problems: list[Problem]) -> Node:
    """A row with its lists cut to a new character's, with a warning. One that tells of play, as XP does, is left."""
    values, starter = node.value if isinstance(node.value, dict) else {}, game.starter()
    most = {key: len(it) for key, it in vars(starter).items() if it and isinstance(it, tuple)} if starter else {}
    lists = {key: it.value for key, it in values.items() if isinstance(it.value, list) and key in most}
    if not (long := {key: items for key, items in lists.items() if len(items) > most[key]}):
        return node
    faults = {fault.path for fault in game.faults_as_new(check_node(game, node).character)}
    cut = {key: values[key]._replace(value=long[key][: most[key]]) for key, *_ in faults if key in long}
    shorter = node._replace(value=values | cut)
    if any(game.faults_as_new(check_node(game, shorter).character)):
        return node
    for key, items in long.items():
        rest = items[most[key] :] if key in cut else []
        if names := [quote(_name(item)) for item in rest]:
            message = f"{label((key,))}: a new character has {most[key]}, so this goes without {listed(names)}."
            problems.append(Problem(rest[0].place, f"{message} To choose others, edit the answer.", "warning"))
    return shorter


def _name(item: Node) -> str:
    return str((item.value.get("name", item) if isinstance(item.value, dict) else item).value)
