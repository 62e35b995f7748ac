"""What a sheet keeps in its hidden field. Any program may have changed it, so nothing in it is trusted."""

import json
from typing import Any, NamedTuple

from ...core import limits
from ...core.document import Node, to_node
from ...core.header import pop_game
from ...core.problems import Place


class State(NamedTuple):
    """`joins` has what stood before each continued text, and `unseen` the values that have no field.

    `origin`, `handed_out`, `earned` and `saves` are as in SheetPast. A blank sheet has none, nor has one from version
    0.1. `drawing` stands among the saves for a sheet that was redrawn with a player's edits.
    `title` is an event's. `large_print` is the choice of the whole run.
    `style` is the title of a style that it was drawn in.
    """

    game: str
    pages: int
    paper: str
    mono: bool
    joins: dict[str, str]
    unseen: dict[str, Any]
    house: Node | None
    handed_out: dict[str, Any] | None = None
    earned: int | None = None
    saves: list[Any] | None = None
    title: str | None = None
    large_print: bool | None = None
    style: str | None = None
    origin: list[Any] | None = None
    drawing: str | None = None


_TYPES = (
    str,
    int,
    str,
    bool,
    dict,
    dict,
    Node | None,
    dict | None,
    int | None,
    list | None,
    str | None,
    bool | None,
    str | None,
    list | None,
    str | None,
)


class Hidden(NamedTuple):
    """A hidden field as two JSON texts. Every sheet of a pack repeats the house rules, which may be long."""

    rest: str = ""
    house: str = ""


def split_hidden(text: str, houses: dict[str, str]) -> Hidden:
    """A hidden field with its house rules set apart, as the one copy of them in `houses`. A damaged one is empty."""
    if len(text) > limits.FILE_BYTES or sum(map(text.count, ",[{")) > limits.VALUES:
        return Hidden()
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return Hidden()
    house = data.get("house") if isinstance(data, dict) else None
    if not house or not isinstance(house, dict) or not _is_shallow(data):
        return Hidden(text)
    rules = json.dumps(house)
    return Hidden(json.dumps(data | {"house": None}), houses.setdefault(rules, rules))


def read_state(hidden: Hidden | None, place: Place, houses: dict[str, Node]) -> State | None:
    """The hidden field, or None if it is gone or damaged. A newer format is refused.

    `houses` has the house rules of the file's earlier sheets. Sheets under the same rules get the same node.
    """
    if not hidden or not hidden.rest:
        return None
    try:
        data = json.loads(hidden.rest)
    except RecursionError:
        return None
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        return None
    pop_game(to_node({"format": data["format"]}, place), [])
    if hidden.house and hidden.house not in houses:
        houses[hidden.house] = to_node(json.loads(hidden.house), place)
    if data.get("house") in (None, {}):
        data["house"] = houses.get(hidden.house)
    values: list[Any] = [data.get(key) for key in State._fields]
    state = State(*values)
    if all(map(isinstance, state, _TYPES)) and all(isinstance(join, str) for join in state.joins.values()):
        return state if _is_shallow(data) else None
    return None


def _is_shallow(data: Any) -> bool:
    level = [data]
    for _ in range(limits.NESTING):
        holders = (it.values() if isinstance(it, dict) else it for it in level if isinstance(it, dict | list))
        level = [value for holder in holders for value in holder]
    return not level
