"""A file lists Tricks apart and links them by name; a sheet puts each on the row of its Strength."""

from typing import Any

from ...core.document import Node
from ...core.shape import is_empty


def onto_rows(data: dict[str, Any]) -> dict[str, Any]:
    """Move each Trick into its Strength, and note the rows in the order in which the Tricks were listed."""
    strengths = [dict(strength) for strength in data.get("strengths", ())]
    free = {strength["name"]: index for index, strength in enumerate(strengths) if "name" in strength}
    order = []
    for trick in data.get("tricks", ()):
        # In a draft, a Trick with no Strength waits on a row of its own.
        order.append(free.pop(trick.get("tricks_up"), len(strengths)))
        if order[-1] == len(strengths):
            strengths.append({})
        strengths[order[-1]]["trick"] = {name: value for name, value in trick.items() if name != "tricks_up"}
    rest = {name: value for name, value in data.items() if name != "tricks"}
    return {**rest, "strengths": strengths, "trick_rows": order}


def off_rows(values: dict[str, Node]) -> dict[str, Node]:
    """Undo `onto_rows`. Tricks that the player added come last."""
    values = dict(values)
    noted = values.pop("trick_rows", None)
    order = [row.value for row in noted.value] if noted and isinstance(noted.value, list) else []
    listed = values.get("strengths")
    if listed is None or not isinstance(listed.value, list):
        return values
    strengths, tricks = [], {}
    for index, row in enumerate(listed.value):
        cells = dict(row.value) if isinstance(row.value, dict) else {}
        trick = cells.pop("trick", None)
        if trick and isinstance(trick.value, dict) and not is_empty(trick):
            tricks[str(index)] = Node({**trick.value, "tricks_up": cells.get("name", Node("", row.place))}, trick.place)
        elif trick:
            values.setdefault("tricks", Node([], trick.place))
        strengths.append(Node(cells, row.place))
    values["strengths"] = Node(strengths, listed.place)
    if tricks:
        rows = sorted(tricks, key=lambda row: order.index(row) if row in order else len(order))
        values["tricks"] = Node([tricks[row] for row in rows], tricks[rows[0]].place)
    return values
