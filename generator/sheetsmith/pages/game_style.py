"""A game and a user's folder of templates in; the game as its style.yaml and words.yaml have it out."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from ..core.art import Group, Look, Ornament, Part, Shape, line
from ..core.document import Picture
from ..core.game import AnyGame
from ..core.plain_look import FRAMES
from ..core.problems import Place, Problem, SheetsmithError, has_errors, refusal
from ..core.ruleset import Credit
from ..core.terms import Terms
from ..core.wording import Texts, Wording
from ..core.words import KeyPath, closest, quote
from ..formats.plurals import plural_forms
from ..formats.style_file import STYLE_FILE, Style, StyleFile, declared_terms, read_style
from ..formats.words_file import WORDS_FILE, bundled_words, own_words
from ..layout.fonts import checked_font
from ..layout.parts import PlacedPicture
from ..system.bundled import bundled
from .pictures import objection

T = TypeVar("T")

_LEAST_CONTRAST = 4.5
_EXAMPLES = "example."


class GameStyle(NamedTuple):
    """`fonts` are by their keys in the style, and `files` are all that it was read from."""

    game: AnyGame
    look: Look
    fonts: Mapping[str, Path]
    cover: Picture | None
    problems: list[Problem]
    files: list[Path]


def game_style(game: AnyGame, templates: Path | None) -> GameStyle:
    """What is among the templates comes before what is in the game's own folder. Raises every mistake together."""
    folders = [*filter(None, [game.folder]), *([templates / "common", templates / game.id] if templates else [])]
    styles = [it / STYLE_FILE for it in (folders[-1], game.folder) if it]
    path, problems = next((it for it in styles if it.is_file()), styles[0]), list[Problem]()
    files = [it for it in (path, *(folder / WORDS_FILE for folder in folders)) if it.is_file()]
    style = Style(StyleFile(), {}, {})
    if path.is_file():
        style = read_style(path, declared_terms(game.template_folder), problems, game.id)
    words = _words(game, style, [it for it in files if it != path], problems)
    named = _Files(path.parent, style.places, problems, files)
    given = {key: named.read(("fonts", key), name, checked_font) for key, name in vars(style.file.fonts).items()}
    logo = named.read(("logo",), style.file.logo, _logo)
    cover = named.read(("cover",), style.file.cover, _cover)
    look = _look(game.look(), style, logo, problems)
    if has_errors(problems):
        raise SheetsmithError(problems)
    title = style.file.title or game.title
    by = f"{words('credit.by', title=title, author=words.author)} " if words.author else ""
    credit = Credit(by + game.credit.short, by + game.credit.full)
    fonts = {key: font for key, font in given.items() if font}
    return GameStyle(game.styled(title, words, credit), look, fonts, cover, problems, files)


class _Files(NamedTuple):
    """The files that a style names. What is wrong with one is told at the line that names it."""

    folder: Path
    places: Mapping[KeyPath, Place]
    problems: list[Problem]
    read_from: list[Path]

    def read(self, key: KeyPath, name: str, reader: Callable[[Path], T]) -> T | None:
        if not name:
            return None
        path = self.folder / name.replace("\\", "/")
        try:
            if why := objection(self.folder, name.replace("\\", "/")):
                raise refusal(path, why)
            self.read_from.append(path)
            if not path.is_file():
                near = closest(name, (it.name for it in self.folder.iterdir()))
                raise refusal(
                    path,
                    f"There is no such file. {f'Did you mean {quote(near)}?' if near else 'Put it beside this one.'}",
                )
            return reader(path)
        except SheetsmithError as error:
            self.problems.extend(Problem(self.places[key], f"{quote(name)}: {it.message}") for it in error.problems)
            return None


def _logo(path: Path) -> Picture:
    from ..formats.pictures import read_logo

    return read_logo(path)


def _cover(path: Path) -> Picture:
    from ..formats.pictures import read_cover

    return read_cover(path)


def _words(game: AnyGame, style: Style, files: list[Path], problems: list[Problem]) -> Wording:
    language, ours = style.file.language, game.words.texts
    shared = bundled_words(bundled("templates") / "common")
    texts = dict(ours)
    for file in files:
        own = own_words(file, ours, problems)
        # What a game words for itself stays, though a whole copy of the shared file has the same key.
        is_shared = file.parent.name == "common"
        texts |= {key: text for key, text in own.items() if not is_shared or ours[key] == shared.get(key)}
    terms = Terms(style.names, language.partition("-")[0] == "en")

    def renamed() -> Texts:
        return {
            key: _renamed(terms.kept if key.startswith(_EXAMPLES) else terms.renamed, it) for key, it in texts.items()
        }

    words = Wording(renamed, language, terms, tagline=style.file.tagline, author=style.file.author)
    return words if language == "en" else replace(words, form_for=plural_forms(language))


def _renamed(rename: Callable[[str], str], text: str | tuple[str, ...]) -> str | tuple[str, ...]:
    return rename(text) if isinstance(text, str) else tuple(map(rename, text))


def _look(look: Look, style: Style, logo: Picture | None, problems: list[Problem]) -> Look:
    if (accent := style.file.accent) and accent != look.screen_accent:
        # With no printer's profile to go by, a change to CMYK would turn purple into crimson.
        red, green, blue = levels = [level / 255 for level in bytes.fromhex(accent[1:])]
        look = replace(look, accent=(red, green, blue), screen_accent=accent)
        if _contrast(levels) < _LEAST_CONTRAST:
            darker = next(it for step in range(99, -1, -1) if _contrast(it := [n * step / 100 for n in levels]) >= 7)
            better = bytes(int(level * 255) for level in darker).hex()
            message = f'Headings in this accent will be hard to read on white. Use a darker one, such as "#{better}".'
            problems.append(Problem(style.places[("accent",)], message, "warning"))
    if face := style.file.face:
        look = replace(look, title_font=cast(Any, face))
    look = replace(look, frame=FRAMES.get(style.file.frame, look.frame))
    if style.file.fonts.title and look.title_font == "sans":
        # Otherwise titles share the font of bold text.
        look = replace(look, title_font="slab")
    return replace(look, logo=_fitted(logo, 1), emblem=_fitted(logo, 0.5), divider=_plain_divider) if logo else look


def _contrast(levels: list[float]) -> float:
    """That of a colour with white, as WCAG 2 defines it."""
    red, green, blue = (it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in levels)
    return float(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05))


def _fitted(picture: Picture, share: float) -> Ornament:
    """A picture as large as fits, with a share of any width to spare before it."""

    def draw(width: float, height: float) -> list[Part]:
        wide, tall = picture.size_within(width, height)
        return [Group([PlacedPicture(picture, wide, tall)], (width - wide) * share, (height - tall) / 2)]

    return draw


def _plain_divider(width: float, height: float) -> list[Part]:
    return [Shape(line((0, height / 2), (width, height / 2)), None, "accent", 0.8)]
