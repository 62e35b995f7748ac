"""Characters in; one web page or Markdown file out. Both are written from the same blocks."""

import colorsys
import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ...core.art import Drawing
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.problems import Problem
from ...formats import saved_page
from ...layout.content import TITLE, Bullets, Content, Passage, Span, Title
from ...layout.style import PageStyle
from ...system.checksum import with_checksum
from ...system.naming import slug
from ..book.as_html import HtmlWriter, accent_of, event_html, font_faces, look_css, picture_html, web_page
from ..book.as_markdown import as_markdown
from ..book.svg import svg, svg_file
from ..styles import Styles
from .content import PhoneText

_HERE = Path(__file__).parent
_FRAME = 60
"""The side of the picture that phone.css cuts a panel's corners and edges from."""
Games = dict[AnyGame, Styles]
"""The games of a file, each with the styles of its first character."""


class PhonePages:
    """Makes pages of any game. What a game's pages share is made once.

    `styles` may give each character its own. What several share, such as their game's rules, is in those of the first.
    """

    def __init__(self, styles: Styles | Callable[[Entry], Styles]) -> None:
        self._styles = (lambda _: styles) if isinstance(styles, Styles) else styles
        self._texts: dict[Styles, PhoneText] = {}
        self._rules_html, self._tables = cache(self._rules_html_of), cache(_tables)

    @property
    def warnings(self) -> list[Problem]:
        """What is amiss with the templates of the pages so far."""
        return list(dict.fromkeys(problem for text in self._texts.values() for problem in text.warnings))

    def file(self, entries: Sequence[Entry], suffix: str = ".html") -> bytes:
        """The kind of file that `suffix` names."""
        entries = [replace(entry, game=self._styles(entry).game(entry.game)) for entry in entries]
        games: Games = {}
        for entry in entries:
            games.setdefault(entry.game, self._styles(entry))
        return with_checksum((self._markdown if suffix.lower() == ".md" else self._html)(entries, games))

    def _text(self, styles: Styles) -> PhoneText:
        return self._texts.setdefault(styles, PhoneText(styles))

    def _markdown(self, entries: Sequence[Entry], games: Games) -> str:
        is_party, blocks = len(entries) > 1, list[Content]()
        events = [self._styles(entry).event.title for entry in entries]
        is_shared = len(set(events)) == 1
        if is_party:
            blocks.append(Title(TITLE, [Span(entries[0].game.words("phone.party"))]))
            blocks += (block for game, styles in games.items() for block in self._text(styles).glance(game, entries))
        for entry, event in zip(entries, events, strict=True):
            head, values, rest = self._text(self._styles(entry)).character(entry, is_party)
            own_event = [Passage([Span(event, bold=True)])] if event and not is_shared else []
            blocks += (*head, *own_event, *map(_without_badges, values), *rest)
        blocks += (block for game, styles in games.items() for block in self._text(styles).rules(game))
        return as_markdown(blocks, events[0] if is_shared else "")

    def _html(self, entries: Sequence[Entry], games: Games) -> str:
        words, is_party = entries[0].game.words, len(entries) > 1
        events = [event_html(self._styles(entry).of(entry.game)) for entry in entries]
        large = [self._styles(entry).printing.large_print or entry.character.large_print for entry in entries]
        shared_event, all_large = events[0] if len(set(events)) == 1 else "", all(large)
        pieces = [self._party(entries, games)] if is_party else []
        for at, entry in enumerate(entries):
            classes = f"look-{list(games).index(entry.game)}{' large' if large[at] and not all_large else ''}"
            inside = ("" if shared_event else events[at]) + self._character(entry, is_party)
            pieces.append(f'<article id="character-{at}" class="{classes}">\n{inside}\n</article>')
        for at, (game, styles) in enumerate(games.items()):
            rules = self._rules_html(game, styles)
            pieces.append(f'<section id="rules-{at}" class="rules look-{at}">\n{rules}\n</section>')
        main = "\n".join(pieces)
        body = f'<main class="look-0">\n{shared_event}{main}\n</main>{self._scripts(entries, games)}'
        looks = [styles.of(game) for game, styles in games.items()]
        css = [_source(_HERE / "phone.css"), *(_look(f".look-{at}", style) for at, style in enumerate(looks))]
        css += dict.fromkeys(font_faces(style, body) for style in looks)
        if all_large:
            css.append("html { font-size: 133%; }")
        titles = ", ".join(dict.fromkeys(game.title for game in games))
        title = words("sheet.title", name=entries[0].name, game=titles)
        if is_party:
            title = words("sheet.pack title", games=titles, count=len(entries))
        return web_page(title, words.language, "\n".join(css), body)

    def _party(self, entries: Sequence[Entry], games: Games) -> str:
        words = entries[0].game.words
        links = [(f"character-{at}", entry.name) for at, entry in enumerate(entries)]
        links += [(f"rules-{at}", words("phone.rules", game=game.title)) for at, game in enumerate(games)]
        contents = "".join(f'<a href="#{anchor}" dir="auto">{escape(text)}</a>' for anchor, text in links)
        pieces = [f"<h1>{escape(words('phone.party'))}</h1>"]
        for at, (game, styles) in enumerate(games.items()):
            glance = HtmlWriter(styles.of(game)).blocks(self._text(styles).glance(game, entries))
            pieces.append(f'<div class="glance look-{at}">{glance}</div>')
        pieces.append(f'<nav aria-label="{escape(words("book.contents"))}">{contents}</nav>')
        return f'<section class="party">{"".join(pieces)}</section>'

    def _character(self, entry: Entry, in_a_party: bool) -> str:
        styles = self._styles(entry)
        style, text = styles.of(entry.game), self._text(styles).character(entry, in_a_party)
        writer, description = HtmlWriter(style), style.words("phone.portrait", name=entry.name)
        portrait = picture_html(entry.picture, description, "portrait", style.mono) if entry.picture else ""
        # The script takes this away with the values. <noscript> would stay hidden where a script is only blocked.
        notice = f'<p class="notice">{escape(style.words("phone.no script"))}</p>\n' if _is_playable(entry) else ""
        return f"""<header>
{writer.blocks(text.head, nested=True)}{portrait}
</header>
<div class="values">
{notice}{writer.blocks(text.values)}
</div>
{writer.blocks(text.rest)}"""

    def _rules_html_of(self, game: AnyGame, styles: Styles) -> str:
        rules = self._text(styles).rules(game)
        return HtmlWriter(styles.of(game), rules).blocks(rules)

    def _scripts(self, entries: Sequence[Entry], games: Games) -> str:
        played: list[dict[str, Any]] = []
        seats, scripts = [], []
        for game, styles in games.items():
            playing = [(at, it) for at, it in enumerate(entries) if it.game is game and _is_playable(it)]
            if playing and (phone := game.phone()):
                drawn = {name: die for _, it in playing for name, die in phone.dice(it.character).items()}
                dice = {name: _die(die, styles.of(game)) for name, die in drawn.items()}
                for at, entry in playing:
                    own, edition = phone.tables_of(entry.character), phone.edition(entry.character)
                    seats.append({"number": at, "game": len(played), "own": own} | _seat(entry, edition))
                played.append({"words": phone.words(), "tables": self._tables(game), "dice": dice})
                scripts.append(f"() => {{\n{_source(phone.script)}return {{ drawSheet, drawRoll }};\n}}")
        if not seats:
            return ""
        data = {"key": saved_page.KEY, "games": played, "seats": seats}
        # Whatever someone has typed, nothing in the data can end its element or begin a comment.
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
        return f"""
<script type="application/json" id="data">{text}</script>
<script>
{_source(_HERE / "play.js")}
start([{", ".join(scripts)}]);
</script>"""


def _is_playable(entry: Entry) -> bool:
    """A draft is not, as it may lack what a roll needs."""
    return not entry.is_draft and entry.game.phone() is not None


def _without_badges(block: Content) -> Content:
    """A web page draws the first of two bold words as a badge. In Markdown they would run together."""
    if isinstance(block, Bullets):
        return replace(block, entries=[list(map(_without_badges, item)) for item in block.entries])
    if isinstance(block, Passage) and len(block.spans) > 2:
        value, space, name, *rest = block.spans
        if value.bold and space == Span(" ") and name.bold:
            return replace(block, spans=[Span(f"{value.text}: "), name, *rest])
    return block


def _tables(game: AnyGame) -> object:
    phone = game.phone()
    return phone and phone.tables()


def _seat(entry: Entry, edition: Sequence[object]) -> dict[str, Any]:
    """`who` is the same on every page of a character, and `version` only while it and its rules are unchanged."""
    character, data, carried = entry.character, saved_page.character_data(entry), saved_page.carried(entry)
    who = character.sheetsmith_id.partition("-")[0] or [entry.name, character.player]
    return {
        "name": entry.name,
        # A folder's PDF is passed over if a character file beside it has the same name.
        "file": f"{slug(f'{character.player} {entry.name}')}-played.json",
        "who": _fingerprint(entry.game.id, who),
        "version": _fingerprint(data, carried.get("house"), *edition),
        "character": data,
        "carried": carried,
    }


def _fingerprint(*values: object) -> str:
    return f"{zlib.crc32(json.dumps(values, sort_keys=True).encode()):08x}"


@cache
def _source(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _die(die: Drawing, style: PageStyle) -> str:
    return svg(lambda _width, _height: die.parts, die.width, die.height, style)


def _look(selector: str, style: PageStyle) -> str:
    """A game's face, by day and by night."""

    def frame(colour: str) -> str:
        inked = replace(style, look=replace(style.look, screen_accent=colour))
        return f"--frame: url('data:image/svg+xml,{quote(svg_file(style.look.frame, _FRAME, _FRAME, inked), ' =/:')}');"

    day, night = accent_of(style), _lightened(accent_of(style))
    return f"""{selector} {{ {look_css(style)} {frame(day)} }}
@media screen and (prefers-color-scheme: dark) {{ {selector} {{ --accent: {night}; {frame(night)} }} }}"""


def _lightened(colour: str) -> str:
    """The same hue, to read on a dark page. A colour that is not in hexadecimal gives way to grey."""
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    try:
        red, green, blue = (level / 255 for level in bytes.fromhex(digits))
    except ValueError:
        return "#cccccc"
    hue, _, saturation = colorsys.rgb_to_hls(red, green, blue)
    return "#" + bytes(round(level * 255) for level in colorsys.hls_to_rgb(hue, 0.78, saturation)).hex()
