"""Marks in a page's operators, which say whose each text is and that the rest is ornament (ISO 32000-1, 14.6)."""

from collections.abc import Callable

from ..core.art import Tag
from .page import Mark

ARTIFACT = "/Artifact BMC"
_CELLS = ("column head", "row head", "cell")
_WHOLE = ("figure", "ornament")


def content_mark(number: int) -> str:
    """What begins the operators that have this number on their page. EMC ends them."""
    return f"/Span<</MCID {number}>>BDC"


class Marker:
    """Follows the tags of one page as it is drawn, and gives `write` each mark. If not `active`, it writes none."""

    def __init__(self, write: Callable[[str], None], active: bool) -> None:
        self.marks: list[Mark] = []
        self._write, self._active = write, active
        self._path: tuple[Tag, ...] = ()
        self._open: tuple[Tag, ...] | None = None
        """The tags of the mark that is open, which are none for an ornament's."""
        self._count = 0

    def enter(self, tag: Tag) -> bool:
        """Go into a tag, and say so. Those within a figure or an ornament do not count."""
        if not self._active or self._is_within(*_WHOLE):
            return False
        self._path += (tag,)
        if tag.kind in _CELLS:
            # Even an empty cell keeps its column.
            self.marks.append(Mark(self._path))
        return True

    def leave(self) -> None:
        self._path = self._path[:-1]

    def text(self) -> None:
        """Come before text."""
        self._begin(() if self._is_within("ornament") else self._path)

    def art(self) -> None:
        """Come before a shape or a picture."""
        self._begin(self._path if self._is_within("figure") else ())

    def slot(self) -> None:
        """Keep a number for what a sheet puts here."""
        self.marks.append(Mark(self._path, self._count, is_slot=True))
        self._count += 1

    def annotation(self, index: int) -> bool:
        """Note one of the page's annotations. False means that no reader would find it, so it is to be left out."""
        if self._is_within(*_WHOLE):
            return False
        if self._active:
            self.marks.append(Mark(self._path, annotation=index))
        return True

    def end(self) -> None:
        """Close any mark, as none may cross a saved state."""
        if self._open is not None:
            self._write("EMC")
            self._open = None

    def _is_within(self, *kinds: str) -> bool:
        return bool(self._path) and self._path[-1].kind in kinds

    def _begin(self, path: tuple[Tag, ...]) -> None:
        if not self._active or path == self._open:
            return
        self.end()
        self._open = path
        self._write(content_mark(self._count) if path else ARTIFACT)
        if path:
            self.marks.append(Mark(path, self._count))
            self._count += 1
