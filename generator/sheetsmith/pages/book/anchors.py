"""The names by which contents link to chapters."""

import re
from collections import Counter
from collections.abc import Iterable

from ...layout.content import CHAPTER, Content, headings


def anchors(blocks: Iterable[Content]) -> list[tuple[str, str]]:
    """Each chapter's title and its anchor, which is formed as Markdown viewers form it."""
    found, seen = [], Counter[str]()
    for title in headings(blocks, CHAPTER):
        anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") or "chapter"
        found.append((title, f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor))
        seen[anchor] += 1
    return found
