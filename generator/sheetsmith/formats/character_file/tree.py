"""Builds nodes from a stream of values, within the limits. The YAML and JSON readers both feed it."""

from dataclasses import dataclass

from ...core import limits
from ...core.document import Node
from ...core.problems import Problem, refusal
from ...core.shape import repeated_key

TOO_DEEP = f"This is nested over {limits.NESTING} levels deep. Check the brackets and indents."
_LETTERS_PER_VALUE = 32


@dataclass
class _Open:
    node: Node
    key: Node | None = None


class TreeBuilder:
    """Takes keys and values in the order of the file. `roots` gathers the values at the top."""

    def __init__(self, problems: list[Problem]) -> None:
        self.roots: list[Node] = []
        self.size = 0
        self._problems = problems
        self._open: list[_Open] = []

    def start(self, node: Node) -> None:
        """Open a list or a mapping, given empty."""
        if len(self._open) >= limits.NESTING:
            raise refusal(node.place, TOO_DEEP)
        # A mapping takes the memory of a few values.
        if isinstance(node.value, dict):
            self.size += 1
        self._open.append(_Open(node))

    def end(self) -> Node:
        """Close the innermost list or mapping."""
        node = self._open.pop().node
        self.add(node)
        return node

    def add(self, node: Node, size: int = 1) -> None:
        """Add a key or a value. An alias gives the `size` of all that it stands for."""
        self.size += size + (len(node.value) // _LETTERS_PER_VALUE if isinstance(node.value, str) else 0)
        if self.size > 2 * limits.VALUES:
            message = f"This file holds over {limits.VALUES:,} values, counting what aliases repeat. Split it."
            raise refusal(node.place, message)
        if not self._open:
            self.roots.append(node)
            self.size += 1
            return
        parent = self._open[-1]
        holder = parent.node.value
        if isinstance(holder, list):
            holder.append(node)
            self.size += 1
        elif parent.key is None:
            parent.key = node
        elif isinstance(holder, dict):
            self._pair(holder, parent.key, Node(node.value, node.place, parent.key.place, node.unquoted, node.lone))
            parent.key = None

    def take_key(self) -> Node | None:
        """The key that waits for its value, if any. It waits no longer."""
        if not self._open:
            return None
        key, self._open[-1].key = self._open[-1].key, None
        return key

    def _pair(self, mapping: dict[str, Node], key: Node, value: Node) -> None:
        if not isinstance(key.value, str):
            raise refusal(key.place, "Brackets or braces stand where a key should. If this is text, put it in quotes.")
        if len(key.value) > limits.NAME_LENGTH:
            raise refusal(
                key.place, f"This key is over {limits.NAME_LENGTH:,} letters long. Check the quotes around it."
            )
        if key.value not in mapping:
            mapping[key.value] = value
        elif len(self._problems) < limits.PROBLEMS:
            self._problems.append(repeated_key(key.value, mapping[key.value], value))
