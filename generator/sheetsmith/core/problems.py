"""What is wrong, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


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
        return ":".join(str(part) for part in (self.file, self.line, self.column, self.cell, on_sheet) if part)


@dataclass(frozen=True)
class Problem:
    """One thing to mend. The message gives the rule and a way out."""

    place: Place
    message: str
    severity: Severity = "error"

    def __str__(self) -> str:
        return ": ".join(part for part in (str(self.place), self.severity, self.message) if part)


class SheetsmithError(Exception):
    """Problems in the user's files that stop the work."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class NoCharactersError(SheetsmithError):
    """A file that plainly holds no character. In a folder, it is skipped."""


def refusal(where: object, message: str, kind: type[SheetsmithError] = SheetsmithError) -> SheetsmithError:
    """An error of one problem, at a place or in a file."""
    return kind([Problem(where if isinstance(where, Place) else Place(str(where)), message)])


def has_errors(problems: Iterable[Problem], strict: bool = False) -> bool:
    """Whether the work must stop. Under `strict`, a warning stops it too."""
    stopping = ("error", "warning") if strict else ("error",)
    return any(problem.severity in stopping for problem in problems)
