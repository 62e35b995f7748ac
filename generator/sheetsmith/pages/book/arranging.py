"""An author's files in; one book out, with the cover and contents that a game's template would have given it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...core.book import Figure
from ...core.game import AnyGame
from ...core.problems import Place, Problem
from ...formats.manuscript import opens_its_folder
from ...layout import content as c
from ...layout.markdown.links import Text, key
from ...layout.markdown.reader import Reader
from ...layout.markdown.tree import tree_of
from ...layout.pictures import is_picture
from ..any_text import book_of
from ..styles import Styles
from ..texts import TemplateText, has_template, read_template
from .manuscript import Manuscript, Part, name_of

_TAGLINE, _TITLE_PAGE, _FULL_PAGE = 160, 320, 1800
"""The letters that each holds."""
_BREAKS_BY_HAND = 3
_LONGEST_CONTENTS = 150
"""With more lines than this, the contents list only the chapters."""


def read_manuscript(game: AnyGame, kind: str, styles: Styles, on_paper: bool, encoding: str = "") -> TemplateText:
    """The text of a "booklet", "zine" or "handout", from the files that a game names for it, and any afterword."""
    manuscript, source = Manuscript(game, kind, styles, on_paper, encoding), game.manuscript(kind)[0]
    first, *others = manuscript.parts

    def said(*names: str) -> str:
        found = (
            it for settings in (manuscript.site, first.settings) for name in names for it in settings.get(name, ())
        )
        return next((_words_of(it) for it in found if len(it) <= _TAGLINE), "")

    given = game.title or said("title")
    heading, front, body = _opening(first, given, is_alone=not others)
    title = [c.Span(given)] if given else heading or [c.Span(name_of(source) or source.name)]
    body += (block for part in others for block in _chapters(part.blocks, part.is_named))
    body = list(_without_full_pages(body))
    problems = [*styles.problems_of(game), *manuscript.problems]
    if not (body or heading):
        problems.append(Problem(Place(str(source)), f"This has no text, so the {kind} is empty.", "warning"))
    if has_template(game, "afterword"):
        afterword = read_template(game, "afterword", styles, on_paper)
        body, problems = [*body, *_after(body, afterword.blocks)], [*problems, *afterword.problems]
    tagline = (
        game.words.tagline
        or said("subtitle", "tagline")
        or (said("description") if all(map(is_picture, front)) else "")
    )
    author = (
        game.words.author
        or ", ".join(map(_words_of, first.settings.get("authors", first.settings.get("author", ()))))
        or said("author")
    )
    cover: list[c.Content] = [c.Title(c.TITLE, title), *[c.Passage([c.Span(tagline, italic=True)])] * bool(tagline)]
    cover += (block for block in front if not is_picture(block))
    book, pictures = book_of(game, styles), list(filter(is_picture, front))
    cover += pictures or [book.banner() if kind == "handout" else book.cover()]
    cover += [c.Title(c.LABEL, [c.Span(author)])] * bool(author)
    contents = _contents(body, game) if kind == "booklet" else []
    return TemplateText([*cover, c.Marker.page_break, *contents, *body], source, problems)


def _after(body: Sequence[c.Content], afterword: Sequence[c.Content]) -> Iterator[c.Content]:
    """An afterword is read apart, so its anchors may be the author's too. A back cover's headings need none."""
    taken, is_the_back = {it.anchor for it in body if isinstance(it, c.Title)}, False
    for block in afterword:
        is_the_back |= block is c.Marker.back_cover
        if isinstance(block, c.Title) and block.spans and (is_the_back or block.anchor in taken):
            first, *rest = (span._replace(anchors=()) for span in block.spans)
            block = replace(block, spans=[first._replace(anchors=() if is_the_back else (f"{block.anchor}.2",)), *rest])
        yield block


def _words_of(markdown: str) -> str:
    return " ".join(c.texts(Reader([text := Text(tree_of(markdown))]).blocks(text)))


def _opening(part: Part, given: str, is_alone: bool) -> tuple[c.Spans, list[c.Content], list[c.Content]]:
    """The words of the heading that names the book, if one does; what else is on the cover; and the rest."""
    blocks = part.blocks
    at, heading = next(((at, it) for at, it in enumerate(blocks) if isinstance(it, c.Title)), (0, None))
    if part.is_named and opens_its_folder(part.file) and len(blocks) == 1:
        return [], [], []
    if not heading or part.is_named:
        return [], [], _chapters(blocks, part.is_named)
    words = [span._replace(anchors=()) for span in heading.spans if not span.cites]
    is_title = not given or key(given) == key(c.plain(words))
    own_page = c.cut(blocks, c.Marker.page_break)[0]
    if at < len(own_page) < len(blocks) and heading.level == 1 and _is_a_title_page(own_page):
        shown = (it for it in own_page if it is not heading or not is_title)
        front = [replace(it, level=c.LABEL) if isinstance(it, c.Title) else it for it in shown]
        return words, front, _chapters(blocks[len(own_page) + 1 :])
    before, after = blocks[:at], blocks[at + 1 :]
    if any(isinstance(it, c.Title) and it.level <= heading.level for it in after) or not (
        is_title or (is_alone and heading.level == 1)
    ):
        # It is one chapter among others, unless it has no text.
        is_empty = is_title and not before and bool(after) and c.is_heading(after[0], heading.level)
        art = before if all(map(is_picture, before)) else []
        return words, art, _chapters(after if is_empty else blocks[len(art) :])
    front = [] if is_title else [c.Title(c.LABEL, words)]
    if all(map(is_picture, before)):
        front, before = [*front, *before], []
    while after and not before and _suits_a_cover(after, front):
        front.append(after.pop(0))
    if not before and (
        not after or isinstance(after[0], c.Title) or after[0] in (c.Marker.contents, c.Marker.full_contents)
    ):
        return words, front, _chapters(after)
    is_one_chapter = not (is_alone or opens_its_folder(part.file))
    rest = _at_level([*before, *after], c.SECTION if is_one_chapter else c.CHAPTER)
    return words, front[not is_title :], [replace(heading, level=c.CHAPTER), *rest]


def _is_a_title_page(blocks: Sequence[c.Content]) -> bool:
    titles = [at for at, it in enumerate(blocks) if isinstance(it, c.Title)]
    # A second heading is a subtitle, unless text stands under it.
    if titles[2:] or any(isinstance(it, c.Passage) for at in titles[1:] for it in blocks[at + 1 : at + 2]):
        return False
    is_plain = all(isinstance(it, c.Title | c.Passage | c.Divider | Figure) for it in blocks)
    return is_plain and sum(map(len, c.texts(blocks))) <= _TITLE_PAGE


def _suits_a_cover(blocks: Sequence[c.Content], front: Sequence[c.Content]) -> bool:
    """One picture does, and so does a short line that is slanted, or is all that stands before the first chapter."""
    block, following = blocks[0], next((it for it in blocks[1:] if not is_picture(it)), None)
    if is_picture(block):
        return not any(map(is_picture, front))
    if not isinstance(block, c.Passage) or len(c.plain(block.spans)) > _TAGLINE or len(front) > 2:
        return False
    if any(span.link[:1] == "#" or span.cites for span in block.spans):
        return False
    return isinstance(following, c.Title) or all(span.italic or span.text.isspace() for span in block.spans)


def _chapters(blocks: list[c.Content], is_named: bool = False) -> list[c.Content]:
    if is_named:
        return [*_at_level(blocks[:1], c.CHAPTER), *_at_level(blocks[1:], c.SECTION)]
    return _at_level(blocks, c.CHAPTER)


def _at_level(blocks: list[c.Content], level: int) -> list[c.Content]:
    """Blocks whose highest headings are of a level, and whose others skip none."""
    used = sorted({it.level for it in blocks if isinstance(it, c.Title) and it.anchor})
    # The least are captions, however few levels stand above them.
    levels = {own: min(max(level + at, c.LABEL if at and own > 4 else 0), c.LEAST) for at, own in enumerate(used)}
    return [replace(it, level=levels[it.level]) if isinstance(it, c.Title) and it.anchor else it for it in blocks]


def _without_full_pages(blocks: Sequence[c.Content]) -> Iterator[c.Content]:
    """Homebrewery needs a break wherever one of its own pages is full. Such breaks would leave ours nearly empty."""
    is_paged_by_hand, letters = sum(it is c.Marker.page_break for it in blocks) >= _BREAKS_BY_HAND, 0
    for block in blocks:
        if block is not c.Marker.page_break or not is_paged_by_hand or letters < _FULL_PAGE:
            yield block
        letters = 0 if block is c.Marker.page_break else letters + sum(map(len, c.texts([block])))


def _contents(body: Sequence[c.Content], game: AnyGame) -> Iterator[c.Content]:
    lines = c.contents_of([c.Marker.full_contents, *body])
    if len(lines) > 1 and not any(it is c.Marker.contents or it is c.Marker.full_contents for it in body):
        yield c.Title(c.CHAPTER, [c.Span(game.words("book.contents"))])
        has_few_chapters = sum(it.level == c.CHAPTER for it in lines) < 4
        yield c.Marker.full_contents if len(lines) <= _LONGEST_CONTENTS or has_few_chapters else c.Marker.contents
        yield c.Marker.page_break
