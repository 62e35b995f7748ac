"""Paper sizes, and the choices that every printed thing shares."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from .cleaning import clean

PAPERS = {"letter": (612.0, 792.0), "a4": (595.276, 841.89)}
"""Width and height in points."""
LONGEST_TITLE = 200
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")


class NamedBytes(Protocol):
    """A file that is held in memory, as a FileData is."""

    @property
    def name(self) -> str: ...

    @property
    def data(self) -> bytes: ...


Logo = str | Path | NamedBytes
"""A picture's file, or "" for none."""


def event_title(text: str) -> str:
    """A title as it is printed, on one line. One that is too long to read in its place is a ValueError."""
    title = " ".join(clean(text).split())
    if len(title) > LONGEST_TITLE:
        raise ValueError(f"The title has {len(title):,} characters, and the limit is {LONGEST_TITLE}. Shorten it.")
    return title


@dataclass(frozen=True)
class PrintOptions:
    """How to print. `fonts` are tried for letters that the bundled fonts lack; `templates` override ours by name.

    `title` and `logo` are an event's. With None, a kit or a sheet that is made again keeps its own, and "" drops it.
    `large_print` is for every character, and not only for those who ask for it.
    """

    paper: str = "letter"
    mono: bool = False
    fonts: tuple[Path, ...] = ()
    templates: Path | None = None
    title: str | None = None
    logo: Logo | None = None
    large_print: bool = False

    def __post_init__(self) -> None:
        # A caller may give plain strings, and one font or a list.
        fonts = [self.fonts] if isinstance(self.fonts, str | Path) else self.fonts
        object.__setattr__(self, "fonts", tuple(map(Path, fonts)))
        object.__setattr__(self, "templates", self.templates and Path(self.templates))
        object.__setattr__(self, "paper", self.paper.lower())
        object.__setattr__(self, "title", self.title and event_title(self.title))
        if self.logo and isinstance(self.logo, str):
            object.__setattr__(self, "logo", Path(self.logo))
        if self.paper not in PAPERS:
            raise ValueError(f"The paper is {self.paper!r}, but it must be one of {', '.join(PAPERS)}.")
