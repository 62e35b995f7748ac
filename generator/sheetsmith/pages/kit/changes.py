"""Which of a kit's pages differ from those that it last printed."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from ...pdf.page import Graphic, Image, Page
from .collating import Piece, Pile

_DRAWN_BY_NAME = re.compile(rb"/\w+(?= Do)")


class PageDigests:
    """Tells pages apart by whom they are for and by what is drawn on them, in any run and any file."""

    def __init__(self) -> None:
        self._known: dict[Graphic | Image, bytes] = {}

    def of_piles(self, piles: Iterable[Pile]) -> list[str]:
        return [digest for pile in piles for piece in pile.pieces for digest in self._of_piece(piece)]

    def changed(self, piles: Iterable[Pile], printed: Sequence[str], two_sided: bool) -> list[Pile]:
        """The piles with only the leaves that are not among those `printed`. A leaf keeps both of its sides."""
        unused, sides, changed = Counter(printed), 2 if two_sided else 1, []
        for pile in piles:
            pieces = []
            for piece in pile.pieces:
                leaves = set()
                for at, digest in enumerate(self._of_piece(piece)):
                    unused[digest] -= 1
                    if unused[digest] < 0:
                        leaves.add(at // sides)
                if pages := [page for at, page in enumerate(piece.pages) if at // sides in leaves]:
                    pieces.append(piece._replace(pages=pages))
            changed += [Pile(pile.title, pieces)] if pieces else []
        return changed

    def _of_piece(self, piece: Piece) -> list[str]:
        return [
            hashlib.sha256(ascii((piece.owner, page.size)).encode() + self._of_page(page)).hexdigest()[:16]
            for page in piece.pages
        ]

    def _of_page(self, page: Page) -> bytes:
        return b"".join(self._of(part) for part in (page.under, page.content) if part)

    def _of(self, part: Graphic | Image) -> bytes:
        if part not in self._known:
            if isinstance(part, Image):
                data = part.body
            else:
                # Drawings are numbered in the order of their first use, which an added table may change.
                named = {name.encode(): self._of(it) for name, it in part.named.items()}
                data = _DRAWN_BY_NAME.sub(lambda name: named.get(name[0], name[0]), part.operators)
            self._known[part] = hashlib.sha256(data).digest()
        return self._known[part]
