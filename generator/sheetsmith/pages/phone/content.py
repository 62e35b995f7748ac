"""Characters in; the blocks of their page out, from each game's phone template."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ...core.character import Step
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.odds import IMPOSSIBLE, percent
from ...core.problems import Problem
from ...core.sheet import game_values
from ...layout.content import BookParts, Content, Marker, Title, cut
from ..styles import Styles
from ..texts import has_template, read_template


class CharacterText(NamedTuple):
    """`values` are what a script takes the place of, since play changes them."""

    head: Sequence[Content]
    values: Sequence[Content]
    rest: Sequence[Content]


class PhoneText:
    """Reads the parts of pages. Each warning joins `warnings` once."""

    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._rules: dict[AnyGame, Sequence[Content]] = {}
        self.warnings: list[Problem] = []

    def glance(self, game: AnyGame, entries: Sequence[Entry]) -> Sequence[Content]:
        """Those of a party that play one game, at a glance."""
        return self._read(game, "phone", part="party", party=[self._about(it) for it in entries if it.game is game])

    def character(self, entry: Entry, in_a_party: bool) -> CharacterText:
        """In a party, the character's headings stand one level lower."""
        values = {**self._about(entry), "odds": _odds(entry), "history": _history(entry)}
        parts = BookParts.of(self._read(entry.game, "phone", part="character", **values))
        has_values = Marker.page_break in parts.body
        pieces = (parts.front, *(cut(parts.body, Marker.page_break) if has_values else ((), parts.body)))
        return CharacterText(*(list(map(_lowered, blocks)) if in_a_party else blocks for blocks in pieces))

    def rules(self, game: AnyGame) -> Sequence[Content]:
        """A game with no phone template of its own lends the text of its handout."""
        if game not in self._rules:
            lends = has_template(game, "handout") and not has_template(game, "phone")
            lent = BookParts.of(self._read(game, "handout"), Marker.footer).body if lends else ()
            self._rules[game] = [*lent, *self._read(game, "phone", part="rules")]
        return self._rules[game]

    def _read(self, game: AnyGame, kind: str, **values: object) -> Sequence[Content]:
        text = read_template(game, kind, self._styles, on_paper=False, **values)
        self.warnings += [problem for problem in text.problems if problem not in self.warnings]
        return text.blocks

    def _about(self, entry: Entry) -> dict[str, object]:
        game, character = entry.game, entry.character
        return {
            "character": character,
            "name": entry.name,
            "concept": game.concept(character).strip() if character.name else "",
            "facts": [(game.words.label(path), value) for path, value in game_values(character)],
            "earned": game.earned(character),
            "owed": advancement.owed(character) if (advancement := game.advancement()) else 0,
            "is_draft": entry.is_draft,
        }


def _odds(entry: Entry) -> list[tuple[str, list[list[str]]]]:
    """Each table's title and rows. A draft may lack what its odds depend on."""
    tables = () if entry.is_draft else (entry.game.phone() or entry.game).odds(entry.character)

    def shown(chance: Fraction) -> str:
        return entry.game.words("phone.chance", percent=percent(chance)) if chance else IMPOSSIBLE

    return [
        (it.title, [[it.corner, *it.columns], *([name.strip(), *map(shown, chances)] for name, chances in it.rows)])
        for it in tables
    ]


def _history(entry: Entry) -> list[tuple[str, Step]]:
    """Each step, after what the game calls its move."""
    moves = advancement.moves if (advancement := entry.game.advancement()) else {}
    names = {name: entry.game.words.get(f"move.{name}", move.about) for name, move in moves.items()}
    return [(names.get(step.move, step.move), step) for step in entry.character.history]


def _lowered(block: Content) -> Content:
    return replace(block, level=block.level + 1) if isinstance(block, Title) else block
