"""One of a game's templates in; its blocks out, with warnings of all that will not print as it was typed."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from ..core.book import Book
from ..core.game import AnyGame
from ..core.problems import Place, Problem, Severity, refusal
from ..core.words import listed, quote
from ..layout.content import Content, Marker, OwnText, texts
from ..layout.markdown import Pictures, read
from ..layout.style import PageStyle
from ..layout.templates.loader import Templates
from .pictures import PictureFiles, TextPictures
from .styles import Styles


class TemplateText(NamedTuple):
    """`source` is the file that the blocks came from."""

    blocks: Sequence[Content]
    source: Path
    problems: list[Problem]


def read_template(game: AnyGame, kind: str, styles: Styles, on_paper: bool = True, **values: object) -> TemplateText:
    """The text of a "sheet", "booklet", "zine", "handout", "house" or "phone", which may use further `values`."""
    game = styles.game(game)
    templates, file = Templates(game, styles.printing.templates), f"{kind}.md.j2"
    if not (source := templates.find(file)):
        instead = f"Use `sheetsmith handout {game.id}`, or write" if has_template(game, "handout") else "Write"
        raise refusal("", f"{game.title} has no {kind}. {instead} {game.id}/{file} in a folder for --templates.")
    house_text = OwnText(game.house.text if game.house else "")
    look = styles.of(game).look
    book = (game.book() or Book(game)).with_logo(look.logo and look.emblem)
    values |= Marker.__members__
    markdown = templates.render(file, book=book, house_text=house_text, on_paper=on_paper, **values)
    tags: list[str] = []
    found = TextPictures(styles.pictures, templates.files, game.house)
    pictures = Pictures(found.in_template, found.in_house_text)
    blocks = read(markdown, templates.inserts, on_paper=on_paper, tags=tags, pictures=pictures)
    problems = [*styles.problems_of(game), *templates.problems(), *found.problems]
    if not blocks:
        message = f"This template prints nothing, so the {kind} is empty. Delete the file to use ours."
        problems.append(Problem(Place(str(source)), message, "warning"))
    if tags:
        message = f"{listed(list(dict.fromkeys(tags))[:3])} will print as typed. Of HTML, only <br> has a meaning."
        problems.append(_about(tags[0][:-1], message, "note", game, source))
    if on_paper:
        problems += (
            _about(word, message, "warning", game, source) for word, message in _undrawable(blocks, styles.of(game))
        )
    return TemplateText(blocks, source, problems)


def house_pictures(game: AnyGame, files: PictureFiles) -> dict[str, Path]:
    """Each picture that a game's house text prints, by its path from the house's folder."""
    found = TextPictures(files, (), game.house)
    read(game.house.text if game.house else "", pictures=Pictures(found.in_house_text, found.in_house_text))
    return found.found


def has_template(game: AnyGame, kind: str) -> bool:
    """Whether a game comes with a template of its own of this kind."""
    return (game.template_folder / f"{kind}.md.j2").is_file()


def _undrawable(blocks: Sequence[Content], style: PageStyle) -> Iterator[tuple[str, str]]:
    """The first word that has each set of missing letters, and what to say of it."""
    trouble_with, firsts = style.shaper.trouble, dict[str, str]()
    for text in texts(blocks):
        if trouble := trouble_with(text):
            firsts.setdefault(trouble, next(filter(trouble_with, text.split()), text).strip(".,:;"))
    return ((word, f"{quote(word)} {trouble}") for trouble, word in firsts.items())


def _about(typed: str, message: str, severity: Severity, game: AnyGame, source: Path) -> Problem:
    """A problem with something that was typed in the house rules, or else in the template."""
    if game.house and typed in normalize("NFC", f"{game.house.title} {game.house.text}"):
        return Problem(Place(), f"In the house rules, {message}", severity)
    return Problem(Place(str(source)), message, severity)
