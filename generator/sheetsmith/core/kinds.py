"""The kinds of single value in a file. Each reads what people type, writes it back, and describes it as JSON Schema."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from . import limits
from .bullets import without_bullet
from .cleaning import clean
from .document import Node
from .problems import HintedError, Place, Problem, hint_of
from .words import KeyPath, closest, fold, label, listed, quote


@dataclass
class Reading:
    """What reading a document finds beside its values."""

    problems: list[Problem] = field(default_factory=list)
    places: dict[KeyPath, Place] = field(default_factory=dict)
    broken: set[KeyPath] = field(default_factory=set)
    typed: dict[KeyPath, str | bool] | None = None
    """If this is not None, it gathers each single value for `core.typed`."""

    def reject(self, path: KeyPath, place: Place, message: str, is_missing: bool = False, hint: str = "") -> None:
        """Report a value that cannot be used. Its default stands in, so that the rest can still be checked."""
        self.broken.add(path)
        # Empty rows are passed over, so a sheet may number this row differently.
        if place.field and message.startswith(counted_as := label(path)):
            message = place.field + message.removeprefix(counted_as)
        self.problems.append(Problem(place, message, missing=path if is_missing else (), hint=hint))


class Kind(ABC):
    """A kind of value."""

    @abstractmethod
    def read(self, node: Node, path: KeyPath, reading: Reading) -> Any:
        """The value, or None if it is empty or was rejected."""

    @abstractmethod
    def schema(self) -> dict[str, Any]:
        """The usual spellings, as JSON Schema."""

    def dump(self, value: Any) -> Any:
        """The value as JSON-like data."""
        return value

    def is_blank(self, node: Node) -> bool:
        """Whether there is nothing here to read."""
        return not (clean(node.value) if isinstance(node.value, str) else node.value)


class Scalar(Kind):
    """A kind that is typed as one piece of text."""

    def read(self, node: Node, path: KeyPath, reading: Reading) -> Any:
        if not isinstance(node.value, str):
            found, signs = ("a list", "[ or -") if isinstance(node.value, list) else ("keys and values", "{ or a colon")
            message = f"{label(path)} takes one value, but here it has {found}. Text with {signs} needs quotes."
            is_long = isinstance(self, Text) and self.longest > limits.NAME_LENGTH
            hint = f'For several lines in YAML, write "{path[-1]}: |" and indent them below it.' if is_long else ""
            reading.reject(path, node.place, message, hint=hint)
            return None
        try:
            value = self.parse(text) if (text := clean(node.value)) else None
        except ValueError as error:
            reading.reject(path, node.place, f"{label(path)} {error}", hint=hint_of(error))
            if reading.typed is not None:
                reading.typed[path] = text
            return None
        if reading.typed is not None and value not in (None, ""):
            reading.typed[path] = value if isinstance(value, bool) else str(self.dump(value))
        return None if value == "" else value

    @abstractmethod
    def parse(self, text: str) -> Any:
        """The value of some text. A ValueError carries the rest of a sentence that starts with the key."""


_UNPRINTABLE = "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"


@dataclass(frozen=True)
class Text(Scalar):
    """Free text, kept as typed but for what `clean` removes and Unicode composition. A name loses a pasted bullet."""

    longest: int = limits.NAME_LENGTH

    def parse(self, text: str) -> str:
        if len(text) > self.longest:
            raise ValueError(f"is {len(text):,} letters long, and the limit is {self.longest:,}. Shorten it.")
        if _is_plain(text):
            return text
        text = unicodedata.normalize("NFC", self._cleaned(text))
        if not text.isprintable() and (found := re.search(_UNPRINTABLE, text)):
            raise HintedError(
                f"holds the control code U+{ord(found[0]):04X}, which cannot be printed. Type it afresh.",
                hint="In YAML or JSON, a backslash inside double quotes is written twice.",
            )
        return text

    def is_blank(self, node: Node) -> bool:
        if not isinstance(text := node.value, str):
            return not text
        return not (text.strip() if _is_plain(text) else self._cleaned(text))

    def _cleaned(self, text: str) -> str:
        text = clean(text)
        return text if self.longest > limits.NAME_LENGTH or "\n" in text else without_bullet(text)

    def schema(self) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean"], "maxLength": self.longest}


ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
"""An email address."""
_AROUND_AN_ADDRESS = re.compile(rf"[ ,;:/|–-]*[(<\[]?(?:mailto:)?{ADDRESS.pattern}[)>\]]?")


def without_addresses(text: str) -> str:
    """ "Eve" for "Eve (eve@example.org)"."""
    return _AROUND_AN_ADDRESS.sub("", text).strip(" ,;:/|–-") if "@" in text and ADDRESS.search(text) else text


class Name(Text):
    """That of a person or a character. It is on every page and in files' names, so an email address is left out."""

    def read(self, node: Node, path: KeyPath, reading: Reading) -> Any:
        if not (text := super().read(node, path, reading)) or (name := without_addresses(text)) == text:
            return text
        reading.problems.append(Problem(node.place, f"The email address in {label(path)} is not printed.", "note"))
        return name or None


class Encoding(Text):
    """The name of one that Python knows."""

    def parse(self, text: str) -> str:
        try:
            b"-".decode(text, "ignore")
        except (LookupError, ValueError):
            usual = "mac-roman (Excel on a Mac), cp1252 (Western), cp1250 (Central European), cp1251 (Cyrillic)"
            raise ValueError(
                f"{quote(text)} is not an encoding that we know. Try {usual} or cp932 (Japanese)."
            ) from None
        return text


def _is_plain(text: str) -> bool:
    """Whether there is surely nothing to clean. Two spaces may follow the letter o as a bullet."""
    return text.isascii() and text.isprintable() and "  " not in text


_WHOLE = re.compile(r"([+-]?\d{1,12})(?:[.,]0{1,2})?")
_DIE = re.compile(r"(?:1?\s*d\s*)?(\d{1,12})(?:[.,]0{1,2})?", re.IGNORECASE)


class Implied(int):
    """A number that the rules filled in, since the file gave none."""


@dataclass(frozen=True)
class Whole(Scalar):
    """A whole number. A spreadsheet's 5.0 is 5, but 1.000 might be a thousand."""

    low: int = 0
    high: int = limits.NUMBER

    def parse(self, text: str) -> int:
        found = _WHOLE.fullmatch(text)
        if found and self.low <= (number := int(found[1])) <= self.high:
            return number
        if not found:
            raise ValueError(f"is {quote(text)}, but it must be a whole number. Write it in digits alone.")
        bound = f"{self.low:,} or more" if int(found[1]) < self.low else f"{self.high:,} or less"
        raise ValueError(f"is {text}, which is out of range. Use {bound}.")

    def dump(self, value: Any) -> Any:
        return int(value) if isinstance(value, Implied) else value

    def schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


_TICKED = {"true", "yes", "y", "x", "on", "1", "1.0", "✓", "✔", "☑", "wahr", "vrai", "verdadero"}
_CLEAR = {"false", "no", "n", "-", "off", "0", "0.0", "☐", "falsch", "faux", "falso"}


@dataclass(frozen=True)
class Tick(Scalar):
    """Yes or no. A list of changes says `when_ticked` or `when_cleared` after its owner's name, as in "is lit"."""

    when_ticked: str = ""
    when_cleared: str = ""

    def parse(self, text: str) -> bool:
        word = _tick_word(text)
        if word not in _TICKED and word not in _CLEAR:
            raise ValueError(f"is {quote(text)}, but it is a tick. Write yes or no.")
        return word in _TICKED

    @staticmethod
    def is_ticked(text: str) -> bool:
        """Whether some text says yes."""
        return _tick_word(text) in _TICKED

    @staticmethod
    def is_clear(text: str) -> bool:
        """Whether some text says no."""
        return _tick_word(text) in _CLEAR

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}


def _tick_word(text: str) -> str:
    """A phone's keyboard puts a variation selector after ✔."""
    return text.lower().rstrip("\ufe0e\ufe0f")


@dataclass(frozen=True)
class Word(Scalar):
    """One of a few fixed words, in any case."""

    choices: tuple[str, ...]
    also_called: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Other words that people type, each with the choice that it means."""

    def parse(self, text: str) -> str:
        if text in self.choices:
            return text
        text = text[: limits.NAME_LENGTH]
        for spelling, choice in [*zip(self.choices, self.choices, strict=True), *self.also_called.items()]:
            if fold(spelling) == fold(text):
                return choice
        near = closest(text, self.choices)
        advice = f"Did you mean {quote(near)}?" if near else "Choose one."
        raise ValueError(f"is {quote(text)}, but it can only be {listed(self.choices, 'or')}. {advice}")

    def schema(self) -> dict[str, Any]:
        return {"enum": list(self.choices)}


@dataclass(frozen=True)
class Die(Scalar):
    """A die, held as its number of sides and typed as d8, D8, 1d8 or 8."""

    def parse(self, text: str) -> int:
        found = _DIE.fullmatch(text)
        if not found:
            raise ValueError(f"is {quote(text)}, but it must be one die. Write it like d6.")
        if not 2 <= int(found[1]) <= limits.DIE_SIDES:
            raise ValueError(f"is {quote(text)}, which is no die that we can roll. Use d2 to d{limits.DIE_SIDES}.")
        return int(found[1])

    def dump(self, value: int | str) -> str:
        return value if isinstance(value, str) else f"d{value}"

    def schema(self) -> dict[str, Any]:
        sides = {"type": "integer", "minimum": 2, "maximum": limits.DIE_SIDES}
        return {"anyOf": [{"type": "string", "pattern": "^[dD]?[0-9]+$"}, sides], "examples": ["d4", "d6", "d8", "d10"]}
