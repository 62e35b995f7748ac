"""A sign-up form's questions and answers in; a starter map out. When in doubt, a column is ignored."""

import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ...core.character import KEPT_BY_SHEETSMITH
from ...core.game import AnyGame
from ...core.kinds import ADDRESS, Text, Tick, without_addresses
from ...core.words import fold, listed, quote
from ..character_file.yaml_writer import inline_yaml, yaml_key
from .answers import choice_in, is_no_answer, yes_or_no
from .column_map import COMING, IDENTITY, IGNORE, UNPRINTED, choices_of, headers_of
from .columns import RosterColumn, columns_in, find_column, is_numbered
from .questions import Question

_PHONE = re.compile(r"\+?\d[\d ().-]{6,}\d")
_NEVER_GUESSED = ("format", "portrait", "notes", *KEPT_BY_SHEETSMITH)
"""By their headers alone. A form's Notes may be anything, and its pictures are web addresses."""
_OF_THE_PLAYER = (("player",), ("table",), ("large_print",))
_SAMPLES, _SAMPLE_LENGTH, _WIDTH = 3, 32, 110
_EXACT, _BY_ANSWERS, _OF_THE_GAME = 1000, 500, 100
"""What a guess scores, besides the length of the phrase that it rests on."""


class FormColumn(NamedTuple):
    """A question with the cells under it that are not blank, by their rows."""

    question: Question
    cells: Mapping[int, str]

    def asks(self, kind: str) -> bool:
        """Whether the question has a phrase of some kind."""
        return self.question.language.has(f"asking {kind}", self.question.words)

    @property
    def is_of_others(self) -> bool:
        return self.asks("others") and not self.asks("character")

    @property
    def is_a_plain_name(self) -> bool:
        """Microsoft Forms has a Name of its own, and calls the form's Name2. A survey may have a line for the name."""
        language, text = self.question.language, self.question.option or self.question.text
        is_name = language.is_only("asking name", language.question_words(text.rstrip("0123456789")))
        return is_name and not self.asks("character") and not self.asks("others")

    @property
    def is_private(self) -> bool:
        asks = self.asks("private") or (self.asks("private_outside_play") and not self.asks("character"))
        is_contact = self.mostly(lambda text: ADDRESS.fullmatch(text) or _PHONE.fullmatch(text))
        return (asks and not self.is_a_plain_name) or is_contact

    @property
    def is_yes_or_no(self) -> bool:
        return all(yes_or_no(text, may_go_on=True) is not None for text in self.cells.values())

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether there are answers, and more than half of them pass a test."""
        answers = [text for text in self.cells.values() if not is_no_answer(text, self.question.language)]
        return 2 * sum(1 for text in answers if test(text)) > len(answers)

    def mostly_chooses(self, choices: Mapping[str, str]) -> bool:
        return self.mostly(lambda text: choice_in(text, choices, self.question.language))


class _Guess(NamedTuple):
    score: int
    column: RosterColumn


class GuessedColumn(NamedTuple):
    """A question, with what it may mean: one header, or one for each game. `samples` are to show, and not to store."""

    question: str
    meanings: list[str]
    samples: str


def guess_columns(
    columns: Sequence[FormColumn], games: Sequence[AnyGame], game: AnyGame | None
) -> tuple[AnyGame, list[GuessedColumn]]:
    """Guesses for `game`, or else for the one that fits best. A form that asks which game gets them for all."""
    asks_game = next((it for it in columns if _asks_the_game(it, games)), None)
    guesses = {it: _guesses([None if column is asks_game else column for column in columns], it) for it in games}
    game = game or max(games, key=lambda it: len({guess.column.path[0] for guess in guesses[it].values()}))
    played = [game, *(it for it in games if it is not game and asks_game)]
    identity, guessed = _identity(columns), []
    for at, column in enumerate(columns):
        found = list(dict.fromkeys(guesses[it][at].column.header for it in played if at in guesses[it]))
        meanings = ["Game"] if column is asks_game else [IDENTITY] if column is identity else found or [IGNORE]
        meanings = [COMING] if meanings == [IGNORE] and _tells_who_comes(column, columns) else meanings
        is_a_tick = at in guesses[game] and isinstance(guesses[game][at].column.kind, Tick)
        samples = "Yes or no." if is_a_tick else _samples(column, meanings[0] in UNPRINTED)
        guessed.append(GuessedColumn(column.question.key, meanings, samples))
    return game, guessed


def starter_map(columns: Sequence[FormColumn], games: Sequence[AnyGame], game: AnyGame | None, file: str) -> str:
    """The guesses as YAML, with comments."""
    game, guessed = guess_columns(columns, games, game)
    meant = {meaning for column in guessed for meaning in column.meanings}
    played = [game, *(it for it in games if it is not game and "Game" in meant)]
    headers = f"Any other meaning is a roster's header, such as {listed(headers_of(played), 'or')}."
    lines = [
        f"# What each column of {quote(file)} means. These are guesses, so check them beside the answers.",
        f"#   {IGNORE}:   the column is not read.",
        f"#   {IDENTITY}: it tells one person's rows from another's, and is written nowhere.",
        f"#   {COMING}:   a no, or a status such as Cancelled, means that the row gets no seat.",
        *textwrap.wrap(
            f"{headers} Several columns may feed one list.", _WIDTH, initial_indent="# ", subsequent_indent="# "
        ),
        *([] if "Player" in meant else ["# No column seems to hold the players' names. If one does, make it Player."]),
        f"game: {game.id}",
        "columns:",
    ]
    for question, meanings, samples in guessed:
        meaning = inline_yaml(meanings if len(meanings) > 1 else meanings[0])
        lines += [] if meaning in UNPRINTED else [f"  # {samples}"]
        lines.append(f"  {yaml_key(question)}: {meaning}")
    return "\n".join(lines) + "\n"


def _samples(column: FormColumn, is_unread: bool) -> str:
    if not column.cells:
        return "No answers."
    if is_unread and (column.is_private or any(map(_PHONE.search, column.cells.values()))):
        return "The answers may be private, so none is shown."
    answers = list(dict.fromkeys(" ".join(without_addresses(it).split()) for it in column.cells.values()))[:_SAMPLES]
    return ", ".join(quote(it if len(it) <= _SAMPLE_LENGTH else it[: _SAMPLE_LENGTH - 3] + "...") for it in answers)


def _identity(columns: Sequence[FormColumn]) -> FormColumn | None:
    """An address or a person's number, if most people gave one. Their own is better than a buyer's or a parent's."""
    rows = len({row for column in columns for row in column.cells})
    given = [it for it in columns if 2 * len(it.cells) > rows]
    given = [it for it in given if it.mostly(ADDRESS.fullmatch) or it.asks("number_of_a_person")]
    return min(given, key=lambda it: (it.asks("others") or it.asks("buyer"), not it.asks("attendee")), default=None)


def _tells_who_comes(column: FormColumn, columns: Sequence[FormColumn]) -> bool:
    """A pizza's status does not. Nor does one question of several, as for each of some dates."""

    def is_only_about(kind: str, other: FormColumn) -> bool:
        language, words = other.question.language, other.question.words
        rest = re.sub(r"\d\w*", "", language.without("asking occasion", language.without(f"asking {kind}", words)))
        return other.asks(kind) and all(len(word) == 1 or language.month(word) for word in rest.split())

    if not is_only_about("coming", column):
        return is_only_about("status", column)
    return sum(is_only_about("coming", other) for other in columns) == 1


def _asks_the_game(column: FormColumn, games: Sequence[AnyGame]) -> bool:
    names, question = choices_of(RosterColumn(("game",), Text()), games), column.question
    if question.language.is_only("asking game", question.words):
        return any(choice_in(text, names, question.language) for text in column.cells.values())
    return column.asks("game") and column.mostly_chooses(names)


def _guesses(columns: Sequence[FormColumn | None], game: AnyGame) -> dict[int, _Guess]:
    """A guess for each column that has one. Of those that claim a single value, the likeliest keeps it."""
    usable = {at: it for at, it in enumerate(columns) if it}
    sells_tickets = any(it.asks("ticket") or it.asks("buyer") for it in usable.values() if not it.asks("character"))
    guesses = {at: guess for at, column in usable.items() if (guess := _guess(column, game, sells_tickets))}
    # A plain "Name" is the player's, unless this is a roster that has no other for the character.
    has_other_name = any(guess.column.path == ("name",) for guess in guesses.values())
    is_a_form = any(it.question.is_a_time or len(it.question.text.split()) > 3 for it in usable.values())
    if not (
        has_other_name or is_a_form or sells_tickets or any(it.mostly(ADDRESS.fullmatch) for it in usable.values())
    ):
        name = next(it for it in columns_in(game) if it.path == ("name",))
        guesses |= {at: _Guess(0, name) for at in guesses if fold(usable[at].question.text) == "name"}
    kept: dict[int, _Guess] = {}
    for at in sorted(guesses, key=lambda at: (not usable[at].cells, -guesses[at].score, -len(usable[at].cells))):
        column, target = usable[at], guesses[at].column
        rivals = [usable[other] for other, it in kept.items() if it.column.path == target.path]
        joins = is_numbered(target.kind, target.path) or target.path == ("notes",)
        if joins or all(_go_together(column, rival) for rival in rivals):
            kept[at] = guesses[at]
    return kept


def _go_together(one: FormColumn, other: FormColumn) -> bool:
    """The parts of one person's name do, and so do two branches of a form, of which each person sees one."""

    def whose(column: FormColumn) -> tuple[bool, ...]:
        return tuple(map(column.asks, ("buyer", "attendee", "character")))

    are_parts = one.asks("part_of_a_name") and other.asks("part_of_a_name") and one.cells != other.cells
    is_a_branch = not one.cells.keys() & other.cells.keys()
    return bool(one.cells) and whose(one) == whose(other) and (are_parts or is_a_branch)


def _guess(column: FormColumn, game: AnyGame, sells_tickets: bool) -> _Guess | None:
    if column.is_of_others or (not column.cells and column.asks("part_of_a_name")):
        return None
    scored = [_Guess(score, it) for it in columns_in(game) if (score := _score(column, it, sells_tickets))]
    # A question about access needs may be answered with anything, unless it takes only yes or no.
    is_private = column.is_private
    scored = [it for it in scored if not is_private or (isinstance(it.column.kind, Tick) and column.is_yes_or_no)]
    exact = None if is_private or column.is_a_plain_name else find_column(game.character_type, column.question.text)
    if exact and exact.path[0] not in ("game", *_NEVER_GUESSED):
        return _Guess(_EXACT, exact)
    if not (best := max(scored, key=lambda guess: guess.score, default=None)):
        return None
    target = best.column
    is_yes_or_number = column.mostly(lambda text: text.isdigit() or yes_or_no(text) is not None)
    takes_those = target.path == ("table",) or isinstance(target.kind, Tick)
    if is_yes_or_number and not (takes_those or (column.question.option and is_numbered(target.kind, target.path))):
        return None
    return best._replace(column=_first_item(target, game)) if _is_for_one(column, target, game) else best


def _score(column: FormColumn, target: RosterColumn, sells_tickets: bool) -> int:
    choices, language = choices_of(target, ()), column.question.language
    if choices and len(target.path) == 1 and column.mostly_chooses(choices):
        return _BY_ANSWERS
    is_in_play, is_of_the_player = column.asks("character") or column.asks("they"), target.path in _OF_THE_PLAYER
    if not is_of_the_player and (column.asks("real_life") or (sells_tickets and not is_in_play)):
        return 0
    phrases = {language.question_words(it) + "?" * it.endswith("?") for it in target.phrases(language)}
    phrases = {it for it in phrases if is_in_play or not language.is_only("asking everyday", it)}
    # The examples after a question may be of anything, so they count only if the question itself says nothing.
    asked = language.question_words(re.split(r"[(?]", column.question.text)[0])
    for words, weight in ((asked, 2 * _OF_THE_GAME), (column.question.words, 0)):
        if longest := max((len(it) for it in phrases if f" {it} " in f" {words} | {words}? "), default=0):
            return _for_whom(column, target, longest + weight + (0 if target.shared else _OF_THE_GAME))
    is_a_name = column.asks("name") and not (is_in_play or column.asks("thing"))
    # Microsoft Forms fills its own Name with that of whoever is signed in, who may be a parent.
    score = 3 if column.question.text[-1:].isdigit() else 2
    return (
        _for_whom(column, target, score) if target.path == ("player",) and (is_a_name or column.is_a_plain_name) else 0
    )


def _for_whom(column: FormColumn, target: RosterColumn, score: int) -> int:
    """Whoever bought the ticket is taken for its player only if nobody else is named."""
    if target.path != ("player",):
        return score
    return 1 if column.asks("buyer") else score + (_BY_ANSWERS if column.asks("attendee") and score > 3 else 0)


def _is_for_one(column: FormColumn, target: RosterColumn, game: AnyGame) -> bool:
    """Whether a question asks for the single item that a list begins with, so that its commas part nothing."""
    starter = game.starter()
    if not (starter and is_numbered(target.kind, target.path) and len(getattr(starter, str(target.path[0]))) == 1):
        return False
    is_ticked = column.question.option or any(";" in text for text in column.cells.values())
    return not (is_ticked or column.question.asks_for or column.asks("several"))


def _first_item(target: RosterColumn, game: AnyGame) -> RosterColumn:
    return next(it for it in columns_in(game) if it.item == (*target.path, 0))
