"""The moves by which a character grows.

A game declares its moves. Finding, checking and recording them is here, and so is offering them in a menu.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from . import limits
from .changes import Change, plain_changes
from .character import Character, Missing, Step
from .dialogue import Choice, Choose, Dialogue, Say, ask
from .kinds import Text
from .ruleset import Ruleset
from .shape import keys_of
from .words import fold, quote, way_out

C = TypeVar("C", bound=Character)
R = TypeVar("R")


class IllegalMove(ValueError):
    """A move that the rules forbid. The message gives the rule and a way out."""


class UnknownMove(IllegalMove):
    """A move that the game does not have, or one with too few or too many arguments."""


class Arg(NamedTuple):
    """An argument of a move. A move has at most one that is `picked` from its candidates; the others are new names."""

    word: str
    question: str
    picked: bool = False


class Move(ABC, Generic[C, R]):
    """One kind of change, under one set of rules."""

    name: ClassVar[str]
    about: ClassVar[str]
    args: ClassVar[tuple[Arg, ...]] = ()
    details: ClassVar[tuple[str, ...]] = ()
    """How to write the words that may follow the arguments. `make` gets those that were given, after the arguments."""
    note_question: ClassVar[str] = ""
    """How to ask for a few words on what the move brings in, if the sheet has room for them."""
    told: ClassVar[str] = ""
    """How a history tells of the move, if what it changed may leave no trace."""
    apart: ClassVar[bool] = False
    """Whether each pick has a price of its own, and so a line of its own in a menu."""
    ends_game: ClassVar[bool] = False
    """Whether the move closes a game, though it earns nothing."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    @property
    def usage(self) -> str:
        """Such as "rename OLD NEW", or "find NAME [cursed]"."""
        return " ".join([self.name, *(arg.word for arg in self.args), *(f"[{word}]" for word in self.details)])

    @abstractmethod
    def make(self, character: C, args: Sequence[str], note: str) -> C:
        """The character afterwards. The pick has passed `objection`; a new name that will not do is an IllegalMove."""

    def candidates(self, character: C) -> Sequence[str]:
        """All that the picked argument can name, legal or not."""
        return ()

    def unknown(self, character: C, typed: str) -> str:
        """The rule that is broken by picking something that is no candidate."""
        return f"{quote(typed)} is not on the sheet."

    def objection(self, character: C, pick: str) -> str:
        """The rule against the move on this candidate, if there is one. A move that picks nothing is given ""."""
        return ""

    def cost(self, pick: str) -> int:
        """The price, in the game's currency."""
        return 0

    def effect(self, character: C, pick: str) -> str:
        """What the move would do, for someone who is choosing."""
        return ""

    def note_in(self, later: C, args: Sequence[str]) -> str:
        """The note that a later version has on what the move brought in. The history does not repeat it."""
        return ""

    def ask_details(self) -> Dialogue[list[str]]:
        """The questions that give the `details`."""
        yield from ()
        return []

    def idle(self, character: C) -> bool:
        """Whether the move, though legal, would change nothing."""
        return False


class Option(NamedTuple):
    """A move that is legal now, with every legal value of its picked argument if it has one."""

    move: Move[Any, Any]
    picks: tuple[str, ...]


class Advancement(Generic[C]):
    """A game's moves. Every method is pure, and takes a legal character."""

    move_types: ClassVar[tuple[type[Move[Any, Any]], ...]]
    closing_move: ClassVar[str] = ""
    """The name of the move that everyone makes at the end of a game, if there is one."""

    def __init__(self, game: Ruleset[C, Any]) -> None:
        self.game = game
        self.moves: dict[str, Move[C, Any]] = {kind.name: kind(game.rules) for kind in self.move_types}

    def option(self, character: C, name: str) -> Option | None:
        """One move with its legal picks, or None if it is illegal or would change nothing."""
        move = self.moves[name]
        if not any(arg.picked for arg in move.args):
            return None if move.objection(character, "") or move.idle(character) else Option(move, ())
        picks = tuple(pick for pick in move.candidates(character) if not move.objection(character, pick))
        return Option(move, picks) if picks else None

    def options(self, character: C) -> dict[str, Option]:
        """The legal moves, by name."""
        return {name: option for name in self.moves if (option := self.option(character, name))}

    def apply(self, character: C, move: str, *args: str, story: str = "", note: str = "", record: bool = True) -> C:
        """The character after a move, which joins its history if `record`. Raises IllegalMove."""
        found = self._find(move, len(args))
        words = [self._argument(character, found, arg, typed) for arg, typed in zip(found.args, args, strict=False)]
        pick = next((word for arg, word in zip(found.args, words, strict=True) if arg.picked), "")
        words += filter(None, (_clean("A detail", typed) for typed in args[len(found.args) :]))
        if objection := found.objection(character, pick):
            raise IllegalMove(objection)
        if note and not found.note_question:
            raise UnknownMove(f"{found.name} brings in nothing that takes a note. Tell it as the move's story instead.")
        after = self.game.settle(found.make(character, words, _clean("The note", note)))
        # A draft may go on lacking what it lacked.
        lacked = {fault.path for fault in self.game.faults(character) if isinstance(fault, Missing)}
        for fault in self.game.faults(after):
            if fault.severity == "error" and not (isinstance(fault, Missing) and fault.path in lacked):
                raise IllegalMove(fault.message)
        if not record:
            return after
        if len(after.history) >= limits.HISTORY_LENGTH:
            raise IllegalMove(f"The history is at its limit of {limits.HISTORY_LENGTH:,} moves. Remove the oldest.")
        step = Step(found.name, tuple(words), _clean("The story", story, limits.NOTES_LENGTH))
        return replace(after, history=(*after.history, step))

    def replay(self, character: C, step: Step, later: C) -> C:
        """The character after a move from the history of a `later` version. Raises IllegalMove."""
        note = self._find(step.move, len(step.args)).note_in(later, step.args)
        return self.apply(character, step.move, *step.args, note=note, record=False)

    def groundwork(self, character: C, step: Step, later: C) -> C:
        """The character after any edits by hand that must have come before a recorded move. May raise IllegalMove."""
        return character

    def merged_values(self, base: C, ours: C, theirs: C, merged: C) -> dict[str, Any]:
        """By key, the values that follow from both sides' recorded moves, where taking one side's would lose some."""
        return {}

    def after_merge(self, character: C, versions: Sequence[C]) -> C:
        """A character that was merged value by value from `versions`, with what depends on several values mended."""
        return character

    def owed(self, character: C) -> int:
        """How many advancements a character has earned and has yet to choose."""
        return 0

    def standing(self, character: C) -> str:
        """A few words on what a character has earned, such as "2 advances to spend"."""
        return ""

    def price(self, cost: int) -> str:
        """Such as "2 advances" or "free", or nothing in a game that has no prices."""
        one, several = self.game.currency
        return f"{cost:,} {one if cost == 1 else several}" if cost else "free"

    def shared_effect(self, character: C, option: Option) -> str:
        """What a move would do, if that is the same whatever is picked."""
        effects = {option.move.effect(character, pick) for pick in option.picks or ("",)}
        return effects.pop() if len(effects) == 1 else ""

    def changes(self, old: C, new: C, one_move: bool = False) -> Iterable[Change]:
        """What differs in the game's own keys. Either may be illegal, unless `one_move` led from one to the other."""
        return plain_changes(old, new, skip=keys_of(Character))

    def after_game(self, character: C) -> Dialogue[C]:
        """The questions that end a game."""
        return offer_until_done(self, character, self.moves)

    def creation(self) -> Dialogue[C] | None:
        """The questions that make a new character."""
        return None

    def _find(self, name: str, count: int) -> Move[C, Any]:
        move = self.moves.get(name) or next((m for m in self.moves.values() if fold(m.name) == fold(name)), None)
        if move is None:
            raise UnknownMove(f"{quote(name)} is not a move in {self.game.title}. {way_out(name, self.moves)}")
        if not len(move.args) <= count <= len(move.args) + len(move.details):
            quotes = " Put quotes around a name that has spaces." if count > len(move.args) > 0 else ""
            raise UnknownMove(f"Write this move as `{move.usage}`.{quotes}")
        return move

    def _argument(self, character: C, move: Move[C, Any], arg: Arg, typed: str) -> str:
        text = _clean(arg.word, typed)
        if not text:
            raise IllegalMove(f"{arg.word} is empty. Write this move as `{move.usage}`.")
        if not arg.picked:
            return text
        candidates = move.candidates(character)
        if text in candidates:
            return text
        # A number's sign and point are not punctuation to ignore.
        if pick := next((c for c in candidates if fold(c) == fold(text) and not c.isdigit()), None):
            return pick
        raise IllegalMove(move.unknown(character, text))


def _clean(what: str, text: str, longest: int = limits.NAME_LENGTH) -> str:
    """Text as it would be read from a file."""
    try:
        return Text(longest).parse(text.strip())
    except ValueError as error:
        raise IllegalMove(f"{what} {error}") from None


def full(things: Sequence[object], plural: str) -> str:
    """The objection to making a list longer than a file may hold."""
    if len(things) < limits.LIST_LENGTH:
        return ""
    return f"There are {len(things):,} {plural} already, which is the most that a character file holds."


def offer(
    advancement: Advancement[C], character: C, question: str, moves: Iterable[str], leave: str, expected: bool = False
) -> Dialogue[C | None]:
    """The character after one of `moves`, or None for `leave`: the default, unless a move is `expected`."""
    options = list(menu(advancement, character, moves))
    choices = [*(choice_of(advancement, character, option) for option in options), Choice(leave)]
    while options:
        index = yield Choose(question, choices, None if expected else len(options))
        if index == len(options):
            break
        if after := (yield from ask_move(advancement, character, options[index])):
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


def choice_of(advancement: Advancement[C], character: C, option: Option) -> Choice:
    """A line of a menu, with the move's price and effect."""
    move, picks = option
    pick = picks[0] if picks else ""
    label = f"{move.about}: {pick}" if move.apart else move.about
    effect = advancement.shared_effect(character, option)
    price = advancement.price(move.cost(pick))
    return Choice(f"{label} ({price})" if price else label, effect)


def ask_move(advancement: Advancement[C], character: C, option: Option) -> Dialogue[C | None]:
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
    return [*args, *(yield from move.ask_details())]


def _pick(question: str, move: Move[C, Any], character: C, picks: tuple[str, ...], effects: bool) -> Dialogue[str]:
    choices = [Choice(pick, move.effect(character, pick) if effects else "") for pick in picks]
    index = yield Choose(question, [*choices, Choice("Go back")])
    return picks[index] if index < len(picks) else ""
