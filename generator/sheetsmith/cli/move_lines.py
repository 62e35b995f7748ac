"""Moves and changes as `advance` and `diff` print them."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..core.changes import Change
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.moves import Advancement, Option, menu
from .console import styled
from .interview import wrapped


def heading(entry: Entry, advancement: Advancement[Any] | None) -> str:
    """Such as "Wren (FSL, 2 XP to spend)"."""
    standing = advancement.standing(entry.character) if advancement else ""
    return f"{styled(entry.name, bold=True)} ({', '.join(filter(None, (entry.game.title, standing)))})"


def change_lines(changes: Iterable[Change], game: AnyGame) -> Iterator[str]:
    """Each change with its price, or with the rule against it."""
    advancement = game.advancement()
    for change in changes:
        price = f" ({advancement.price(change.cost)})" if advancement and change.cost else ""
        first, *rest = f"{change.text}{price} {change.against}".rstrip().split("\n")
        yield wrapped(first, "  ", "  ")
        yield from (wrapped(line, "    ", "  ") for line in rest)


def move_lines(advancement: Advancement[Any], character: Any, effects: bool) -> Iterator[str]:
    """The legal moves as they are typed, each with what it can be made on."""
    for option in menu(advancement, character, advancement.moves):
        yield from _option_lines(advancement, character, option, effects)


def _option_lines(advancement: Advancement[Any], character: Any, option: Option, effects: bool) -> Iterator[str]:
    move, picks = option
    usage = f"{move.name} {picks[0]}" if move.apart else " ".join([move.name, *(arg.word for arg in move.args)])
    price = advancement.price(move.cost(picks[0] if picks else ""))
    shared = advancement.shared_effect(character, option) if effects else ""
    about = f"{move.about} ({price})" if price else move.about
    first, *table = (f"{about}: {shared}" if shared else about).split("\n")
    yield wrapped(f"{usage:24} {first}", "  ", " " * 25)
    yield from (f"      {line}" for line in table)
    if move.details:
        yield wrapped(f"In full: {move.usage}", "      ", "  ")
    word = next((arg.word for arg in move.args if arg.picked), "")
    if move.apart or not picks:
        return
    if effects and not shared and move.effect(character, picks[0]):
        yield from (wrapped(f"{pick}: {move.effect(character, pick)}", "      ", "  ") for pick in picks)
    else:
        yield wrapped(f"{word}: {' | '.join(picks)}", "      ", "  ")
