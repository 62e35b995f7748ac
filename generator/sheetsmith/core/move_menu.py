"""Choosing a legal move, and answering for its arguments."""

from collections.abc import Iterable, Iterator
from typing import Any

from . import limits
from .dialogue import Choice, Choose, Dialogue, Say, ask
from .moves import Advancement, C, IllegalMove, Move, Option


def offer(
    advancement: Advancement[C], character: C, question: str, moves: Iterable[str], leave: str, expected: bool = False
) -> Dialogue[C | None]:
    """The character after one of `moves`, or None for `leave`: the default, unless a move is `expected`."""
    options = list(menu(advancement, character, moves))
    choices = [*(_choice(advancement, character, option) for option in options), Choice(leave)]
    while options:
        index = yield Choose(question, choices, None if expected else len(options))
        if index == len(options):
            break
        if after := (yield from _make(advancement, character, options[index])):
            return after
    return None


def offer_until_done(advancement: Advancement[C], character: C, moves: Iterable[str]) -> Dialogue[C]:
    """The character after any number of these moves."""
    moves = list(moves)
    while after := (
        yield from offer(advancement, character, _what_next(advancement, character), moves, "Nothing more")
    ):
        character = after
    return character


def _what_next(advancement: Advancement[C], character: C) -> str:
    standing = advancement.standing(character)
    return f"{standing}. What next?" if standing else "What next?"


def menu(advancement: Advancement[C], character: C, moves: Iterable[str]) -> Iterator[Option]:
    """Those of `moves` that are legal, with each pick on its own where it has its own price."""
    for name in moves:
        if option := advancement.option(character, name):
            yield from [Option(option.move, (pick,)) for pick in option.picks] if option.move.apart else [option]


def _choice(advancement: Advancement[C], character: C, option: Option) -> Choice:
    move, picks = option
    pick = picks[0] if picks else ""
    label = f"{move.about}: {pick}" if move.apart else move.about
    effect = advancement.shared_effect(character, option)
    return Choice(f"{label} ({advancement.price(move.cost(pick))})", effect)


def _make(advancement: Advancement[C], character: C, option: Option) -> Dialogue[C | None]:
    """The character after the move, or None if the player goes back."""
    move = option.move
    while (args := (yield from _arguments(advancement, character, option))) is not None:
        try:
            advancement.apply(character, move.name, *args)
        except IllegalMove as error:
            yield Say(str(error))
            if all(arg.picked for arg in move.args):
                break
            continue
        note = (yield from ask(move.note_question, "skip")) if move.note_question else ""
        story = (yield from ask("What is the story?", "skip", longest=limits.NOTES_LENGTH)) if move.args else ""
        return advancement.apply(character, move.name, *args, story=story, note=note)
    return None


def _arguments(advancement: Advancement[C], character: C, option: Option) -> Dialogue[list[str] | None]:
    move, picks = option
    args = []
    for arg in move.args:
        if not arg.picked:
            args.append((yield from ask(arg.question, "go back")))
        elif move.apart:
            args.append(picks[0])
        else:
            shared = advancement.shared_effect(character, option)
            args.append((yield from _pick(arg.question, move, character, picks, not shared)))
        if not args[-1]:
            return None
    return args


def _pick(question: str, move: Move[C, Any], character: C, picks: tuple[str, ...], effects: bool) -> Dialogue[str]:
    choices = [Choice(pick, move.effect(character, pick) if effects else "") for pick in picks]
    index = yield Choose(question, [*choices, Choice("Go back")])
    return picks[index] if index < len(picks) else ""
