"""The pages that a book's contents and cross-references name. They are known only once it has been laid out."""

from collections.abc import Callable

from .flow import Column


class PageNumbers:
    """Numbers count from 1. They are `live` links too, unless the pages will go among others in a file."""

    def __init__(self, live: bool = True) -> None:
        self.live = live
        self.of: dict[str, int] = {}
        """By anchor, as the last layout had them."""
        self.asked: dict[str, int] = {}
        """Those that have been printed since this was last emptied, with 0 for one that had no page."""
        self._widest: dict[tuple[str, str], float] = {}
        self._is_used = False

    def ask(self, anchor: str) -> int:
        self.asked[anchor], self._is_used = self.of.get(anchor, 0), True
        return self.asked[anchor]

    def room_for(self, anchor: str, font: str, width: float) -> float:
        """A number never gives back room that it once needed, so that the layouts must come to rest."""
        self._widest[anchor, font] = room = max(width, self._widest.get((anchor, font), 0))
        return room

    def settled(self, lay_out: Callable[[], list[Column]]) -> list[Column]:
        """The first layout in which each number is true."""
        while True:
            pages = lay_out()
            found = {name: number for number, page in enumerate(pages, 1) for it in page.items for name in it.anchors}
            if found == self.of or not self._is_used:
                return pages
            self.of = found
