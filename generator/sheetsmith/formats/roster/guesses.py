"""A sign-up form's questions and answers in; a starter map out. When in doubt, a column is ignored."""

import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ...core.character import KEPT_BY_SHEETSMITH
from ...core.game import AnyGame
from ...core.kinds import Text, Tick
from ...core.words import fold, listed, quote
from ..character_file.yaml_writer import inline_yaml, yaml_key
from .answers import choice_in, is_no_answer, words_of
from .column_map import IDENTITY, IGNORE, choices_of, headers_of
from .columns import RosterColumn, columns_in, find_column, is_numbered
from .questions import Question

_PRIVATE = re.compile(
    r"\b(allerg\w*|diet\w*|medic\w*|health|disab\w*|accessib\w*|access needs?|accommodat\w*|phone|mobile|cell|birth\w*"
    r"|dob|guardian\w*|carer|emergency|consent|permission|pronouns?|gender|ip|e ?mail|discord|postcode|zip"
    r"|(?<!so )(we|i|us) (should |need to )?know|uncomfortable|triggers?|avoid|support"
    r"|in real life|irl|pick(ing|ed)? (you )?up)\b"
)
_PRIVATE_UNLESS_IN_PLAY = re.compile(r"\b(address|age|old|parents?|contact|school|grade|year|teacher|homeroom|id)\b")
_OF_OTHERS = re.compile(r"\b(parents?|guardian\w*|carer|emergency|teacher|friends?|sit|bringing)\b")
_AN_ID = re.compile(r"\b(student|member|pupil) (id|number)\b|\busername\b")
_ADDRESS = re.compile(r"\S+@\S+\.\w+|\+?\d[\d ().-]{6,}\d")
_IN_PLAY = re.compile(r"\b(characters?|hero|pc|oc|adventurer|creature|monster|cryptid|critter|beast)\b")
_PART_OF_A_NAME = re.compile(r"\b(first|last|given|family) name\b|\bsurname\b")
_SEVERAL = re.compile(r"\b(all that apply|things|some)\b")
_NEVER_GUESSED = ("format", "portrait", "notes", *KEPT_BY_SHEETSMITH)
"""By their headers alone. A form's Notes may be anything, and its pictures are web addresses."""
_SAMPLES, _SAMPLE_LENGTH, _WIDTH = 3, 32, 110
_EXACT, _BY_ANSWERS, _OF_THE_GAME = 1000, 500, 100
"""What a guess scores, besides the length of the phrase that it rests on."""


class FormColumn(NamedTuple):
    """A question with the cells under it that are not blank, by their rows."""

    question: Question
    cells: Mapping[int, str]

    @property
    def words(self) -> str:
        """The question in plain words, with no articles and no "'s"."""
        text = re.sub(r"['’]s\b", "", f"{self.question.text} {self.question.option}".lower())
        return re.sub(r"\b(the|an?) ", "", words_of(re.sub(r"n['’]t\b", " not", text)))

    @property
    def is_private(self) -> bool:
        # A survey's box of contact details has a line for the name.
        words = "name" if fold(self.question.option) == "name" and not _OF_OTHERS.search(self.words) else self.words
        asks = _PRIVATE.search(words) or (_PRIVATE_UNLESS_IN_PLAY.search(words) and not _IN_PLAY.search(words))
        return bool(asks) or self.mostly(lambda text: bool(_ADDRESS.fullmatch(text)))

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether there are answers, and more than half of them pass a test."""
        answers = [text for text in self.cells.values() if not is_no_answer(text)]
        return 2 * sum(1 for text in answers if test(text)) > len(answers)


class _Guess(NamedTuple):
    score: int
    column: RosterColumn


class GuessedColumn(NamedTuple):
    """A question, with what it may mean: one header, or one for each game."""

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
        samples = _samples(column, meanings[0] in (IGNORE, IDENTITY))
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
        *textwrap.wrap(
            f"{headers} Several columns may feed one list.", _WIDTH, initial_indent="# ", subsequent_indent="# "
        ),
        *([] if "Player" in meant else ["# No column seems to hold the players' names. If one does, make it Player."]),
        f"game: {game.id}",
        "columns:",
    ]
    for question, meanings, samples in guessed:
        meaning = inline_yaml(meanings if len(meanings) > 1 else meanings[0])
        lines += [f"  # {samples}", f"  {yaml_key(question)}: {meaning}"]
    return "\n".join(lines) + "\n"


def _samples(column: FormColumn, is_unread: bool) -> str:
    if not column.cells:
        return "No answers."
    if is_unread and (column.is_private or any(map(_ADDRESS.search, column.cells.values()))):
        return "The answers may be private, so none is shown."
    answers = list(dict.fromkeys(" ".join(text.split()) for text in column.cells.values()))[:_SAMPLES]
    return ", ".join(quote(it if len(it) <= _SAMPLE_LENGTH else it[: _SAMPLE_LENGTH - 3] + "...") for it in answers)


def _identity(columns: Sequence[FormColumn]) -> FormColumn | None:
    """A person's own address or number, if most people gave one. Two children may share a parent's."""
    rows = len({row for column in columns for row in column.cells})
    own = [it for it in columns if 2 * len(it.cells) > rows and not _OF_OTHERS.search(it.words)]
    addresses = (it for it in own if it.mostly(_is_email))
    return next(addresses, None) or next((it for it in own if _AN_ID.search(it.words)), None)


def _is_email(text: str) -> bool:
    return "@" in text and bool(_ADDRESS.fullmatch(text))


def _asks_the_game(column: FormColumn, games: Sequence[AnyGame]) -> bool:
    names = choices_of(RosterColumn(("game",), Text()), games)
    if column.words == "game":
        return any(choice_in(text, names) for text in column.cells.values())
    return bool(re.search(r"\b(game|play)\b", column.words)) and column.mostly(lambda text: choice_in(text, names))


def _guesses(columns: Sequence[FormColumn | None], game: AnyGame) -> dict[int, _Guess]:
    """A guess for each column that has one. Of those that claim a single value, the likeliest keeps it."""
    usable = {at: it for at, it in enumerate(columns) if it and not it.is_private}
    guesses = {at: guess for at, column in usable.items() if (guess := _guess(column, game))}
    # Among questions, or beside an address or the character's name, a plain "Name" is the player's.
    has_other_name = any(guess.score and guess.column.path == ("name",) for guess in guesses.values())
    if has_other_name or any(it and (len(it.question.text.split()) > 3 or it.mostly(_is_email)) for it in columns):
        player = next(it for it in columns_in(game) if it.path == ("player",))
        guesses |= {at: _Guess(0, player) for at, guess in guesses.items() if not guess.score}
    kept: dict[int, _Guess] = {}
    for at in sorted(guesses, key=lambda at: (not usable[at].cells, -guesses[at].score, -len(usable[at].cells))):
        column, target = usable[at], guesses[at].column
        rivals = [usable[other] for other, it in kept.items() if it.column.path == target.path]
        joins = is_numbered(target.kind, target.path) or target.path == ("notes",)
        if joins or all(_go_together(column, rival) for rival in rivals):
            kept[at] = guesses[at]
    return kept


def _go_together(one: FormColumn, other: FormColumn) -> bool:
    """The parts of one name do, and so do two branches of a form, of which each person sees one."""
    are_parts = _PART_OF_A_NAME.search(one.words) and _PART_OF_A_NAME.search(other.words)
    return bool(one.cells) and (bool(are_parts) or not one.cells.keys() & other.cells.keys())


def _guess(column: FormColumn, game: AnyGame) -> _Guess | None:
    question, model = column.question, game.character_type
    if not column.cells and _PART_OF_A_NAME.search(column.words):
        return None
    if fold(question.option or question.text) == "name" and not _IN_PLAY.search(column.words):
        return _Guess(0, next(it for it in columns_in(game) if it.path == ("name",)))
    exact = find_column(model, question.text)
    if exact and exact.path[0] not in ("game", *_NEVER_GUESSED):
        return _Guess(_EXACT, exact)
    scored = [_Guess(score, it) for it in columns_in(game) if (score := _score(column, it))]
    if not scored or (_OF_OTHERS.search(column.words) and not _IN_PLAY.search(column.words)):
        return None
    best = max(scored, key=lambda guess: guess.score)
    target = best.column
    is_yes_or_number = column.mostly(lambda text: text.isdigit() or Tick.is_ticked(text) or Tick.is_clear(text))
    if (
        is_yes_or_number
        and target.path != ("table",)
        and not (question.option and is_numbered(target.kind, target.path))
    ):
        return None
    return best._replace(column=_first_item(target, game)) if _is_for_one(column, target, game) else best


def _score(column: FormColumn, target: RosterColumn) -> int:
    choices = choices_of(target, ())
    if choices and len(target.path) == 1 and column.mostly(lambda text: choice_in(text, choices)):
        return _BY_ANSWERS
    # The examples after a question may be of anything, so they count only if the question itself says nothing.
    asked = FormColumn(column.question._replace(text=re.split(r"[(?]", column.question.text)[0]), {})
    for words, weight in ((asked.words, 2), (column.words, 1)):
        wordings = "|".join(f" {it} | {it}? " for it in (words, _IN_PLAY.sub("character", words)))
        if longest := max((len(it) for it in target.asked_as if f" {it} " in wordings), default=0):
            return longest + (weight - 1) * 2 * _OF_THE_GAME + (0 if target.shared else _OF_THE_GAME)
    return 0


def _is_for_one(column: FormColumn, target: RosterColumn, game: AnyGame) -> bool:
    """Whether a question asks for the single item that a list begins with, so that its commas part nothing."""
    starter = game.starter()
    if not (starter and is_numbered(target.kind, target.path) and len(getattr(starter, str(target.path[0]))) == 1):
        return False
    is_ticked = column.question.option or any(";" in text for text in column.cells.values())
    return not (is_ticked or column.question.asks_for or _SEVERAL.search(column.words))


def _first_item(target: RosterColumn, game: AnyGame) -> RosterColumn:
    return next(it for it in columns_in(game) if it.item == (*target.path, 0))
