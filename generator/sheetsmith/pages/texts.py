"""One of a game's templates in; its blocks out, with warnings of all that will not print as it was typed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from ..core.book import Insert
from ..core.game import AnyGame, House
from ..core.problems import Place, Problem, Severity, refusal
from ..layout.content import CHAPTER, Content, Excerpt, Marker
from ..layout.markdown.links import Text
from ..layout.markdown.reader import Reader
from ..layout.markdown.tree import tree_of
from .any_text import refusing, remarks_on, template_values, undrawable
from .pictures import PictureFiles, TextPictures
from .styles import Styles


class TemplateText(NamedTuple):
    """`source` is the file that the blocks came from."""

    blocks: Sequence[Content]
    source: Path
    problems: list[Problem]


def read_template(game: AnyGame, kind: str, styles: Styles, on_paper: bool = True, **values: object) -> TemplateText:
    """The text of a "sheet", "booklet", "zine", "handout", "house" or "phone", which may use further `values`."""
    # A rulebook in plain Markdown needs no Jinja2.
    from ..layout.templates.loader import Templates

    game = styles.game(game)
    templates, file = Templates(game, styles.printing.templates), f"{kind}.md.j2"
    if not (source := templates.find(file)):
        hint = f"Use `sheetsmith handout {game.id}`, or write" if has_template(game, "handout") else "Write"
        hint += f" {game.id}/{file} in a folder for --templates."
        raise refusal("", f"{game.title} has no {kind}.", hint=hint)
    found, house_text = TextPictures(styles.pictures), Insert()
    summary = Insert() if game.manuscript("summary") else ""
    values |= template_values(game, styles, on_paper)
    markdown = templates.render(file, house_text=house_text, summary=summary, **values)
    excerpt, its_problems = _summary(game, styles, on_paper) if summary in templates.inserts.values() else (None, [])
    with refusing(source):
        texts = [Text(tree_of(markdown), partial(found.in_templates, templates.files))]
    has_house_text = game.house and game.house.text and house_text in templates.inserts.values()
    with refusing((game.house.file or "") if game.house and has_house_text else source):
        # It is read apart from the template, so neither can change the meaning of the other.
        texts += [_house_text(game, found)] if has_house_text else []
        inserts: dict[str, Insert | Text] = {
            name: texts[-1] if it is house_text and has_house_text else excerpt if excerpt and it is summary else it
            for name, it in templates.inserts.items()
        }
        blocks = Reader(texts[:1], on_paper, inserts).blocks(texts[0])
    problems = [*styles.problems_of(game), *templates.problems(), *found.problems, *its_problems]
    if not blocks:
        message = f"This template prints nothing, so the {kind} is empty. Delete the file to use ours."
        problems.append(Problem(Place(str(source)), message, "warning"))
    problems += (_about(*remark, game, source) for text in texts for remark in remarks_on(text))
    if on_paper:
        own = [it for it in blocks if it not in excerpt.blocks] if excerpt else blocks
        problems += (
            replace(_about(word, message, "warning", game, source), hint=hint)
            for word, message, hint in undrawable(own, styles.of(game))
        )
    # A text that is too long is the summary's to shorten, unless the user has a template of their own.
    is_summarised = excerpt and source.parent == game.template_folder
    return TemplateText(blocks, game.manuscript("summary")[0] if is_summarised else source, problems)


def _summary(game: AnyGame, styles: Styles, on_paper: bool) -> tuple[Excerpt, list[Problem]]:
    """Its headings go beneath a chapter's, and it has no say in where pages break."""
    from .book.manuscript import Manuscript

    read = Manuscript(game, "summary", styles, on_paper, below=CHAPTER)
    return Excerpt([it for part in read.parts for it in part.blocks if not isinstance(it, Marker)]), read.problems


def house_pictures(game: AnyGame, files: PictureFiles) -> dict[str, Path]:
    """Each picture that a game's house text prints, by its path from the house's folder."""
    found = TextPictures(files)
    with refusing((game.house and game.house.file) or ""):
        Reader([text := _house_text(game, found)]).blocks(text)
    return found.found


def _house_text(game: AnyGame, found: TextPictures) -> Text:
    house = game.house or House()
    return Text(tree_of(house.text), partial(found.in_house_text, house))


def has_template(game: AnyGame, kind: str) -> bool:
    """Whether a game comes with a template of its own of this kind."""
    return (game.template_folder / f"{kind}.md.j2").is_file()


def _about(typed: str, message: str, severity: Severity, game: AnyGame, source: Path) -> Problem:
    """A problem with something that was typed in the house rules, or else in the template."""
    if game.house and typed in normalize("NFC", f"{game.house.title} {game.house.text}"):
        return Problem(Place(), f"In the house rules, {message}", severity)
    return Problem(Place(str(source)), message, severity)
