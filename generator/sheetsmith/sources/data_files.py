"""YAML and JSON files."""

import re
from pathlib import Path

from ..core.document import Node
from ..core.problems import Place, Problem, refusal
from ..core.shape import is_empty
from .text import read_text

SUFFIXES = (".yaml", ".yml", ".json")
_FENCE = re.compile(r"(\s*)```\w*")


def read_nodes(path: Path, problems: list[Problem]) -> list[Node]:
    """The values at the top of a file, without the empty ones."""
    if path.suffix.lower() == ".json":
        from .json_reader import read_json as read
    else:
        from .yaml_reader import read_yaml as read
    return [node for node in read(_unfenced(read_text(path)), str(path), problems) if not is_empty(node)]


def _unfenced(text: str) -> str:
    """Text without the ``` lines that come along when it is copied from a chat or a wiki. Line numbers stay."""
    if found := _FENCE.match(text):
        return found[1] + text[found.end() :].rstrip().removesuffix("```")
    return text


def read_mapping(path: Path, problems: list[Problem]) -> Node:
    """A file that holds one set of keys and values, such as house rules."""
    nodes = read_nodes(path, problems)
    if len(nodes) != 1 or not isinstance(nodes[0].value, dict):
        place = nodes[-1].place if nodes else Place(str(path))
        raise refusal(place, 'This file should hold one set of keys, with a line such as "key: value" for each.')
    return nodes[0]
