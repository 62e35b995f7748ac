"""The choices that a kit is made with."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...core.paper import LONGEST_TITLE, PAPERS, PrintOptions
from ..book.folding import DUPLEXES

PRINT_FILE, SHEETS, TABLES, BOOKLETS, PHONES = "print.pdf", "sheets", "tables", "booklets", "phones"
"""The names in a kit's folder that its first page tells of."""
CHANGES_FILE = "changes.pdf"
USUAL_PARTS = ("sheets", "gm", "handouts", "tents", "cards", "booklets")
"""What a kit holds unless it is told otherwise: all that is printed."""
PARTS = (*USUAL_PARTS, "phones")
"""What a kit can hold."""


class Setup(NamedTuple):
    """`duplex` is the booklets' edge, and `two_sided` is for the print file."""

    printing: PrintOptions
    duplex: str
    two_sided: bool
    parts: tuple[str, ...] = USUAL_PARTS
    from_studio: bool = False
    """Whether the first page tells of the studio, and not of commands."""

    def choices(self) -> dict[str, object]:
        """What the manifest records, by the names of the options. Paths would not hold once the kit is moved."""
        printing = self.printing
        used = {"font": bool(printing.fonts), "templates": bool(printing.templates)}
        made = {"title": printing.title, "parts": None if self.parts == USUAL_PARTS else list(self.parts)}
        sides = {"one_sided": not self.two_sided, "duplex": self.duplex}
        return {"paper": printing.paper, "mono": printing.mono, **sides, **used, **{k: v for k, v in made.items() if v}}

    def but(self, choices: Mapping[str, object]) -> "Setup":
        """This, with the recorded paper, ink and sides in place of its own. One that makes no sense is passed over."""
        now = {**self.choices(), **choices}
        paper = next((it for it in PAPERS if it == now["paper"]), self.printing.paper)
        duplex = next((it for it in DUPLEXES if it == now["duplex"]), self.duplex)
        printing = replace(self.printing, paper=paper, mono=now["mono"] is True)
        return Setup(printing, duplex, not now["one_sided"], self.parts)

    def for_event(self, choices: Mapping[str, object], logo: Path | None) -> "Setup":
        """This, with a logo, and with the recorded title and parts."""
        title, parts = choices.get("title"), choices.get("parts")
        printing = replace(self.printing, title=title[:LONGEST_TITLE] if isinstance(title, str) else None, logo=logo)
        known = tuple(part for part in PARTS if isinstance(parts, list) and part in parts)
        return self._replace(printing=printing, parts=known or USUAL_PARTS)


class Job(NamedTuple):
    """One file to send to the printer."""

    file: str
    about: str
    copies: int
    leaves: int
    sides: str
