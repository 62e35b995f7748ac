"""What a sheet keeps in its hidden field. Any program may have changed it, so nothing in it is trusted."""

import json
from typing import Any, NamedTuple

from ..core import limits
from ..core.document import to_node
from ..core.header import pop_game
from ..core.problems import Place


class State(NamedTuple):
    """`joins` has what stood before each continued text, and `unseen` the values that have no field.

    The last two are as in SheetPast. A blank sheet has neither, nor has one from version 0.1.
    """

    game: str
    pages: int
    paper: str
    mono: bool
    joins: dict[str, str]
    unseen: dict[str, Any]
    house: dict[str, Any] | None
    handed_out: dict[str, Any] | None = None
    earned: int | None = None


_TYPES = (str, int, str, bool, dict, dict, dict | None, dict | None, int | None)


def read_state(text: str | None, place: Place) -> State | None:
    """The hidden field, or None if it is gone or damaged. A newer format is refused."""
    if not text or len(text) > limits.FILE_BYTES or sum(map(text.count, ",[{")) > limits.VALUES:
        return None
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        return None
    pop_game(to_node({"format": data["format"]}, place), [])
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
