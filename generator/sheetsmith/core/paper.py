"""Paper sizes, and the choices that every printed thing shares."""

from dataclasses import dataclass
from pathlib import Path

PAPERS = {"letter": (612.0, 792.0), "a4": (595.276, 841.89)}
"""Width and height in points."""


@dataclass(frozen=True)
class PrintOptions:
    """How to print. `fonts` are tried for letters that the bundled fonts lack; `templates` override ours by name."""

    paper: str = "letter"
    mono: bool = False
    fonts: tuple[Path, ...] = ()
    templates: Path | None = None

    def __post_init__(self) -> None:
        # A caller may give plain strings, and one font or a list.
        fonts = [self.fonts] if isinstance(self.fonts, str | Path) else self.fonts
        object.__setattr__(self, "fonts", tuple(map(Path, fonts)))
        object.__setattr__(self, "templates", self.templates and Path(self.templates))
        object.__setattr__(self, "paper", self.paper.lower())
        if self.paper not in PAPERS:
            raise ValueError(f"The paper is {self.paper!r}, but it must be one of {', '.join(PAPERS)}.")
