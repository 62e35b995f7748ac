"""The languages that a style may name, and which form of a text each uses for a count."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ..core.document import to_plain
from ..core.words import fold, quote
from ..system.bundled import bundled
from .character_file.reader import read_nodes

_TAG = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?(-[a-z0-9]{5,8})?(?:[.@].*)?")


class _Language(NamedTuple):
    name: str
    forms: str


@cache
def _languages() -> dict[str, _Language]:
    groups = to_plain(read_nodes(bundled("data") / "plurals.yaml", [])[0])
    return {code: _Language(name, "".join(it["forms"])) for it in groups for code, name in it["languages"].items()}


def language_tag(text: str) -> str:
    """Such as pt-BR. A ValueError carries the rest of a sentence about the text."""
    if (found := _TAG.fullmatch(text.lower().replace("_", "-"))) and found[1] in _languages():
        language, script, region, variant = found.groups("")
        return language + script.title() + region.upper() + variant
    code = next((code for code, it in _languages().items() if fold(it.name) == fold(text)), None)
    advice = f"Write {code}." if code else "Write one such as en, de or pt-BR."
    raise ValueError(f"is {quote(text)}, which is not a language's code. {advice}")


def plural_forms(tag: str) -> Callable[[int], int]:
    """A language's forms for whole numbers, in the order in which counting from 1 meets them."""
    forms = (_languages().get(tag) or _languages()[tag.partition("-")[0]]).forms
    return lambda count: int(forms[abs(count) if abs(count) < 200 else 100 + abs(count) % 100])
