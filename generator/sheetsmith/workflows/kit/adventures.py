"""Each table's adventure. Its story is dealt once and kept in the record; its cast follows the roster."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ...core import limits, shape
from ...core.adventure import Adventure, Frame, Frames, Kinds, Texts, cast
from ...core.chance import Chance
from ...core.game import AnyGame
from ...core.kinds import Reading, Text
from ...core.problems import SheetsmithError
from ...core.words import fold, listed
from ...formats.character_file.reader import read_mapping
from ...pages.kit.setup import ADVENTURE, PARTS, SETTINGS
from ...pages.kit.table import GameTable
from ...system.bundled import bundled
from ...system.cache import cached, stamp
from ..options import PregenOptions
from ..themes import theme_and_words
from .dealing import seed_of
from .folder import KitFolder
from .party import Party
from .record import Record
from .seating import is_waiting, tables_of
from .settings import Settings

_KINDS = "kinds"


@cache
def library() -> tuple[dict[str, tuple[Frame, ...]], Kinds]:
    """Each theme's frames, and the kinds of their moments. They are slow to parse, and so are kept between runs."""
    folder, reading = bundled("data") / "adventures", Reading()

    def frames_in(path: Path) -> tuple[Frame, ...]:
        return (shape.read(Frames, read_mapping(path, reading.problems, ""), reading) or Frames()).adventures

    def read() -> tuple[dict[str, tuple[Frame, ...]], dict[str, str]]:
        themes = {path.stem: frames_in(path) for path in sorted(folder.glob("*.yaml")) if path.stem != _KINDS}
        kinds = Texts(Text(limits.NOTES_LENGTH)).read(
            read_mapping(folder / f"{_KINDS}.yaml", reading.problems, ""), (), reading
        )
        if reading.problems:
            raise SheetsmithError(reading.problems)
        return themes, kinds or {}

    themes, kinds = cached("adventures", stamp([folder]), read)
    return themes, Kinds({kind: phrases.split(",") for kind, phrases in kinds.items()})


def _by_title() -> dict[str, Frame]:
    return {frame.title: frame for frames in library()[0].values() for frame in frames}


def has_adventures(game: AnyGame) -> bool:
    return GameTable("", game, ()).aids.has_adventures


def add_the_part(folder: KitFolder) -> None:
    folder.give({"parts": [*folder.settings.parts, ADVENTURE]})


def choices_of(settings: Settings) -> list[str]:
    """The settings by which stories are dealt. A change to any deals them afresh."""
    return [settings.seed, ",".join(settings.theme), str(settings.adventure or 1)]


def _key(table: GameTable) -> str:
    return f"{table.game.id} {table.title.casefold()}"


def deal_adventures(party: Party) -> None:
    """Give each table that has no story one that the fewest others have."""
    folder, record = party.folder, party.record
    if ADVENTURE not in folder.settings.parts:
        return
    tables = tables_of([row for row in party.rows.values() if row.character.table], [], bool)
    lacking = dict.fromkeys(table.game.title for table in tables if not table.aids.has_adventures)
    if lacking and folder.settings.parts != PARTS:
        message = f"There are no adventures for {listed(lacking, 'or')}, so its tables get none."
        folder.say(folder.path / SETTINGS, message, "note")
    if not (tables := [table for table in tables if table.aids.has_adventures]):
        return
    seed, own = seed_of(party), folder.settings
    theme = theme_and_words([table.game for table in tables], PregenOptions(themes=own.theme), own.encoding)[0]
    if record.stories_by != choices_of(own):
        record.stories, record.stories_by = {}, choices_of(own)
    keys, deck, number = list(map(_key, tables)), _deck(seed, theme or ""), own.adventure or 1
    # Each further deal begins where the last one ended, unless that would give every table the same story again.
    start = (number - 1) * (len(keys) % len(deck) or 1) % len(deck)
    deck, known = deck[start:] + deck[:start], _by_title()
    record.stories = {key: story for key, story in record.stories.items() if story[0] in known}
    for key in (key for key in keys if key not in record.stories):
        in_play = Counter(record.stories[it][0] for it in keys if it in record.stories)
        ever = Counter(title for title, _ in record.stories.values())
        record.stories[key] = min(deck, key=lambda it: (in_play[it], ever[it])), f"{seed} {number} {key}"


def _deck(seed: str, theme: str) -> list[str]:
    """The titles of some themes' frames, or else of all."""
    chosen = [frame.title for name in sorted(set(map(fold, theme.split(",")))) for frame in library()[0].get(name, ())]
    return Chance(seed, "adventures").shuffled(chosen or _by_title())


def adventure_for(table: GameTable, story: Frame) -> Adventure:
    """A story, with parts for a table's characters."""
    aids, entries = table.aids, table.entries
    numbers = aids.difficulties([entry.character for entry in entries])
    party = tuple(replace(aids.role(it.character, numbers), name=it.name, player=it.character.player) for it in entries)
    return Adventure(story, party, cast(story, party, library()[1]), numbers)


def with_adventures(tables: Sequence[GameTable], record: Record) -> list[GameTable]:
    """The tables, with their stories cast. A spare has no part until someone takes it."""

    def adventure(table: GameTable) -> Adventure | None:
        title, seed = record.stories.get(_key(table), ("", ""))
        if not (title and table.aids.has_adventures and (frame := _by_title().get(title))):
            return None
        playing = [entry for entry in table.entries if not is_waiting(entry, record)] or table.entries
        return adventure_for(replace(table, entries=playing), frame.dealt(Chance(seed)))

    return [replace(table, adventure=adventure(table)) for table in tables]
