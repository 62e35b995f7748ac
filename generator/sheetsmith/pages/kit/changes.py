"""Which of a kit's pages differ from those that it last printed."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence

from .collating import Piece, Pile


def page_digests(piles: Iterable[Pile]) -> list[str]:
    """They tell pages apart by whom they are for and by what is drawn on them."""
    return [digest for pile in piles for piece in pile.pieces for digest in _digests(piece)]


def changed_leaves(piles: Iterable[Pile], printed: Sequence[str], two_sided: bool) -> list[Pile]:
    """The piles with only the leaves that are not among those `printed`. A leaf keeps both of its sides."""
    unused, sides, changed = Counter(printed), 2 if two_sided else 1, []
    for pile in piles:
        pieces = []
        for piece in pile.pieces:
            leaves = set()
            for at, digest in enumerate(_digests(piece)):
                unused[digest] -= 1
                if unused[digest] < 0:
                    leaves.add(at // sides)
            if pages := [page for at, page in enumerate(piece.pages) if at // sides in leaves]:
                pieces.append(piece._replace(pages=pages))
        changed += [Pile(pile.title, pieces)] if pieces else []
    return changed


def _digests(piece: Piece) -> list[str]:
    drawn = ((piece.owner, it.size, it.under and it.under.digest, it.content.digest) for it in piece.pages)
    return [hashlib.sha256(ascii(page).encode()).hexdigest()[:16] for page in drawn]
