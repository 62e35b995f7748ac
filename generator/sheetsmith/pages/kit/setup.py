"""The choices that a kit is made with."""

from typing import NamedTuple

from ...core.paper import PrintOptions

PRINT_FILE, SHEETS, TABLES, BOOKLETS, PHONES = "print.pdf", "sheets", "tables", "booklets", "phones"
ROSTER, INBOX, SETTINGS = "roster.csv", "inbox", "kit.yaml"
"""The names in a kit's folder that its first page tells of."""
CHANGES_FILE = "changes.pdf"
USUAL_PARTS = ("sheets", "gm", "handouts", "tents", "cards", "booklets")
"""What a kit holds unless it is told otherwise. One of pregens has an adventure too."""
ADVENTURE = "adventure"
PARTS = (*USUAL_PARTS, ADVENTURE, "phones")
"""What a kit can hold."""


class Setup(NamedTuple):
    """`duplex` is the booklets' edge, and `two_sided` is for the print file."""

    printing: PrintOptions
    duplex: str
    two_sided: bool
    parts: tuple[str, ...] = USUAL_PARTS


class Job(NamedTuple):
    """One file to send to the printer."""

    file: str
    about: str
    copies: int
    leaves: int
    sides: str
