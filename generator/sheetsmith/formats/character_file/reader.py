"""YAML and JSON files."""

import re

from ...core import limits
from ...core.document import Node
from ...core.problems import Place, Problem, refusal
from ...core.shape import is_empty
from ...system.bundled import is_bundled
from ...system.encoding import decode
from ...system.reading import Input, read_bytes

SUFFIXES = (".yaml", ".yml", ".json")
_VALUE_SEPARATORS = (",", ":", "- ", "[", "{", "\n", "\r")
_OPENING_FENCE = re.compile(r"\s*```+(?: ?(?:ya?ml|json)\b|\w*)", re.IGNORECASE)


def read_nodes(file: Input, problems: list[Problem], encoding: str = "") -> list[Node]:
    """The values at the top of a file, without the empty documents."""
    data = read_bytes(file)
    fence, text, _ = split_fence(
        data.decode() if is_bundled(file) else decode(data, str(file), problems, encoding).text
    )
    text = re.sub(r"[^\r\n]", "", fence) + text
    # The readers keep an exact count, but take many seconds to reach the limit.
    if any(text.count(sign) > limits.VALUES for sign in _VALUE_SEPARATORS):
        raise refusal(file, f"This file holds over {limits.VALUES:,} values or lines. Split it.")
    if file.suffix.lower() == ".json":
        from .json_reader import read_json

        nodes = read_json(text, str(file), problems)
    else:
        from .yaml_reader import read_yaml

        nodes = read_yaml(text, str(file), problems)
    return [node for node in nodes if not is_empty(node) or (node.value and not isinstance(node.value, str))]


def has_txt_added(file: Input) -> bool:
    """Whether Notepad saved hero.yaml as hero.yaml.txt."""
    return file.suffix.lower() == ".txt" and file.stem.lower().endswith(SUFFIXES)


def split_fence(text: str) -> tuple[str, str, str]:
    """Text apart from the ``` lines before and after it, which come along from a chat or a wiki."""
    if not (opening := _OPENING_FENCE.match(text)):
        return "", text, ""
    body = text[opening.end() :]
    end = len(body.rstrip().rstrip("`").rstrip(" \t")) if body.rstrip().endswith("```") else len(body)
    return opening[0], body[:end], body[end:]


def read_mapping(file: Input, problems: list[Problem], encoding: str = "") -> Node:
    """A file that holds one set of keys and values, such as house rules."""
    nodes = read_nodes(file, problems, encoding)
    if len(nodes) != 1 or not isinstance(nodes[0].value, dict):
        place = nodes[-1].place if nodes else Place(str(file))
        raise refusal(place, 'This file should hold one set of keys, with a line such as "key: value" for each.')
    return nodes[0]
