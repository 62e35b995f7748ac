"""What is wrong, and where."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]

# Control codes, line separators, direction overrides, and the surrogates that stand for bytes that are not text.
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: object) -> str:
    """Text on one line, with each control code spelled out (ESC as \\x1b), so that a terminal does not obey it."""
    text = str(text)
    return text if text.isprintable() else re.sub(_UNPRINTABLE, lambda found: _spelled_out(ord(found[0])), text)


def _spelled_out(code: int) -> str:
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}"


class Place(NamedTuple):
    """Where a value stands: a line and column, a roster's cell, or a field on a sheet's page."""

    file: str = ""
    line: int | None = None
    column: int | None = None
    cell: str | None = None
    page: int | None = None
    field: str | None = None

    def __str__(self) -> str:
        page = f"page {self.page}" if self.page else None
        on_sheet = ", ".join(part for part in (page, self.field) if part)
        return ":".join(printable(part) for part in (self.file, self.line, self.column, self.cell, on_sheet) if part)


def with_hint(text: str, hint: str) -> str:
    """A text that holds its hint: where it has it already, or else at the end."""
    return text if hint in text else f"{text} {hint}".lstrip()


class HintedError(ValueError):
    """A mistake that has no place yet, with a `hint` as a Problem has."""

    def __init__(self, message: str, *, hint: str = "") -> None:
        super().__init__(with_hint(message, hint))
        self.hint = hint


def hint_of(error: Exception) -> str:
    """The hint of any error, or ""."""
    return error.hint if isinstance(error, HintedError) else ""


@dataclass(frozen=True)
class Problem:
    """One thing to mend. The message gives the rule and a way out."""

    place: Place
    message: str
    severity: Severity = "error"
    unread: bool = field(default=False, repr=False, compare=False)
    """Whether the file, row or character at this place was not read because of it."""
    missing: tuple[str | int, ...] = field(default=(), repr=False, compare=False)
    """The path of what a character lacks, if it only is unfinished and breaks no rule by this."""
    hint: str = field(default="", repr=False, compare=False)
    """Advice about flags, commands or a file's syntax, which the studio leaves out. It is a part of the message, and is
    added at the end of one that lacks it."""

    def __post_init__(self) -> None:
        if self.hint:
            object.__setattr__(self, "message", with_hint(self.message, self.hint))

    def __str__(self) -> str:
        return ": ".join(part for part in (str(self.place), self.severity, printable(self.message)) if part)


class SheetsmithError(Exception):
    """Problems in the user's files that stop the work."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        # A reader raises what it cannot read past, and only collects the rest, such as a mistyped header.
        self.problems = tuple(replace(it, unread=True) if it.severity == "error" else it for it in problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class NoCharactersError(SheetsmithError):
    """A file that plainly holds no character. In a folder, it is skipped."""


def refusal(
    where: object, message: str, kind: type[SheetsmithError] = SheetsmithError, *, hint: str = ""
) -> SheetsmithError:
    """An error of one problem, at a place or in a file."""
    return kind([Problem(where if isinstance(where, Place) else Place(str(where)), message, hint=hint)])


def has_errors(problems: Iterable[Problem], strict: bool = False) -> bool:
    """Whether the work must stop. Under `strict`, a warning stops it too."""
    stopping = ("error", "warning") if strict else ("error",)
    return any(problem.severity in stopping for problem in problems)
