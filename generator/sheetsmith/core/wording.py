"""The words that pages print. They are only printed: field names, headers and stored values never come from them."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .art import Drawing, Ink, Style
from .terms import Terms
from .words import KeyPath, label

Texts = Mapping[str, str | tuple[str, ...]]
"""By key. A text has {names} for its values, and a tuple has a form for each count."""
VALUE = re.compile(r"\{(\w+)\}")


class Run(NamedTuple):
    """Text in one style. A size of None is that of the text around it."""

    text: str
    style: Style = "bold"
    size: float | None = None
    ink: Ink = "black"


Words = str | Run | Drawing | list[str | Run | Drawing]
"""A paragraph, which wraps. A drawing stands in the line like a word."""


@dataclass(frozen=True, eq=False)
class Wording:
    """One game's words, which `load` gives when one is first wanted. A key with no text stands for itself."""

    load: Callable[[], Texts] = dict
    language: str = "en"
    terms: Terms = Terms()
    form_for: Callable[[int], int] = lambda count: int(count != 1)
    """Which form of a text goes with a count."""
    tagline: str = ""
    author: str = ""

    @cached_property
    def texts(self) -> Texts:
        return self.load()

    def __call__(self, key: str, **values: object) -> str:
        return VALUE.sub(lambda name: self._shown(name[1], values), self._text(key, values))

    def get(self, key: str, otherwise: str) -> str:
        """A text that a game need not have."""
        return self(key) if key in self.texts else self.terms.renamed(otherwise)

    def styled(self, key: str, **values: object) -> list[str | Run | Drawing]:
        """A text whose parts between ** are bold. A value stays text, unless it is a Run or a Drawing."""
        words: list[str | Run | Drawing] = []
        for number, stretch in enumerate(self._text(key, values).split("**")):
            for at, piece in enumerate(VALUE.split(stretch)):
                if at % 2 and isinstance(value := values[piece], Run | Drawing):
                    words.append(value)
                elif text := self._shown(piece, values) if at % 2 else piece:
                    words.append(Run(text) if number % 2 else text)
        return words

    def under(self, prefix: str) -> dict[str, str]:
        """The texts whose keys start with a prefix, by the rest of their keys."""
        return {key.removeprefix(prefix): self._text(key, {}) for key in self.texts if key.startswith(prefix)}

    def label(self, path: KeyPath) -> str:
        """The printed name of a character's value, such as "Spell 3 Cost"."""
        if (key := f"field.{_dotted(path)}") not in self.texts:
            return self.terms.renamed(label(path))
        return self(key, number=next((step + 1 for step in path if isinstance(step, int)), ""))

    def tip(self, path: KeyPath) -> str:
        """What a field's tooltip adds to its name, if anything."""
        return self.get(f"tip.{_dotted(path)}", "")

    def spelled(self, number: int) -> str:
        """A small number as a word."""
        numbers = self.texts.get("numbers", ())
        return numbers[number] if 0 <= number < len(numbers) else str(number)

    def listed(self, items: Iterable[object], last: str = "and") -> str:
        """ "a, b and c"."""
        *others, final = [str(item) for item in items] or [""]
        if not others:
            return final
        start = self("list.comma").join(others)
        return (
            self(key, others=start, last=final) if (key := f"list.{last}") in self.texts else f"{start} {last} {final}"
        )

    def _text(self, key: str, values: Mapping[str, object]) -> str:
        text, count = self.texts.get(key, key), values.get("count", 0)
        return text if isinstance(text, str) else text[min(self.form_for(int(str(count))), len(text) - 1)]

    def _shown(self, name: str, values: Mapping[str, object]) -> str:
        return f"{values[name]:,}" if name == "count" and self.language[:2] == "en" else str(values[name])


def _dotted(path: KeyPath) -> str:
    return ".".join(step for step in path if isinstance(step, str))
