"""An author's Markdown as the text of a game that has nothing else, so that the books' one pipeline can print it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ...core.art import Look
from ...core.character import Character, Fault
from ...core.game import Credit, Game
from ...core.plain_look import PLAIN_LOOK
from ...core.problems import refusal
from ...core.sheet import SheetDesign
from ...core.wording import Wording
from ...formats.manuscript import is_markdown
from ...formats.words_file import bundled_words
from ...system.bundled import bundled


@dataclass(frozen=True, eq=False)
class Rulebook(Game[Character, None]):
    """Its title comes from its text, unless its style gives one."""

    id = "rulebook"
    title = ""
    character_type = Character
    rules_type = type(None)

    sources: Sequence[Path] = ()

    def manuscript(self, kind: str) -> Sequence[Path]:
        return () if kind == "summary" else self.sources

    def look(self) -> Look:
        return PLAIN_LOOK

    def faults(self, character: Character) -> Iterator[Fault]:
        return iter(())

    def sheet(self) -> SheetDesign:
        raise refusal(self.sources[0], "A rulebook has no character sheet. Name a game.")


def rulebook(paths: Sequence[Path]) -> Rulebook:
    """The book of some Markdown files or folders. Its style is the one beside the first, or in it."""
    for path in paths:
        if not (path.is_dir() or is_markdown(path.name)):
            raise refusal(path, "This is not a game, a folder or a Markdown file. Name a file that ends in .md.")
    folder, templates = paths[0] if paths[0].is_dir() else paths[0].parent, bundled("templates") / Rulebook.id
    words = Wording(partial(bundled_words, templates))
    return Rulebook(None, Credit(), folder, templates, words=words, folder=folder, sources=tuple(paths))
