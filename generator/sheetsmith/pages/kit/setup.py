"""The choices that a kit is made with."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ...core.paper import PAPERS, PrintOptions
from ..book.folding import DUPLEXES

PRINT_FILE, SHEETS, TABLES, BOOKLETS = "print.pdf", "sheets", "tables", "booklets"
"""The names in a kit's folder that its first page tells of."""


class Setup(NamedTuple):
    """`duplex` is the booklets' edge, and `two_sided` is for the print file."""

    printing: PrintOptions
    duplex: str
    two_sided: bool

    def choices(self) -> dict[str, object]:
        """What the manifest records, by the names of the options. Paths would not hold once the kit is moved."""
        printing = self.printing
        used = {"font": bool(printing.fonts), "templates": bool(printing.templates)}
        return dict(paper=printing.paper, mono=printing.mono, one_sided=not self.two_sided, duplex=self.duplex, **used)

    def but(self, choices: Mapping[str, object]) -> "Setup":
        """This, with some recorded choices in place of its own. One that makes no sense is passed over."""
        now = {**self.choices(), **choices}
        paper = next((it for it in PAPERS if it == now["paper"]), self.printing.paper)
        duplex = next((it for it in DUPLEXES if it == now["duplex"]), self.duplex)
        return Setup(replace(self.printing, paper=paper, mono=now["mono"] is True), duplex, not now["one_sided"])


class Job(NamedTuple):
    """One file to send to the printer."""

    file: str
    about: str
    copies: int
    leaves: int
    sides: str
