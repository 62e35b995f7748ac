"""A map says what each column of a sign-up form means. What it does not name a place for is never read."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...core import limits
from ...core.document import Node
from ...core.game import AnyGame
from ...core.header import pop_game, unknown_game
from ...core.kinds import ADDRESS, Tick, Word, without_addresses
from ...core.problems import Place, Problem, SheetsmithError, has_errors, refusal
from ...core.words import first_few, fold, listed, quote, way_out
from ...system.reading import Input
from ..character_file.reader import read_mapping
from ..workbook.worksheet import CellProblem, Worksheet, WorksheetRow
from .answers import answers_in, choice_in, is_coming, is_no_answer, yes_or_no
from .columns import RosterColumn, columns_in, find_column, is_numbered, nearest_column
from .languages import every_language, words_of
from .questions import Question

IGNORE, IDENTITY, COMING = UNPRINTED = "ignore", "identity", "coming"
"""The meanings that are no header."""
_NAMES_SHOWN = 5
_SHIFTED = CellProblem(
    "This row has more cells than there are headers, so its answers may be under the wrong questions. Put double "
    "quotes around text that holds the separator."
)


class Meaning(NamedTuple):
    """One line of a map. `columns` has the roster's column in each game that has one, or else `use` is its meaning."""

    question: str
    place: Place
    columns: Mapping[AnyGame, RosterColumn]
    use: str = IGNORE


class ColumnMap(NamedTuple):
    """`meanings` are by their folded questions. `game` is that of the rows which name none."""

    games: Sequence[AnyGame]
    game: AnyGame | None
    meanings: Mapping[str, Meaning]

    def meaning_of(self, question: Question) -> Meaning | None:
        """A line for a question serves all of its options."""
        return self.meanings.get(fold(question.key)) or (
            self.meanings.get(fold(question.text)) if question.option else None
        )

    def lacking(self, questions: Mapping[int, Question]) -> list[Meaning]:
        """The lines that no column of a file is for."""
        found = {meaning.question for it in questions.values() if (meaning := self.meaning_of(it))}
        return [meaning for meaning in self.meanings.values() if meaning.question not in found]


def read_map(
    file: Input, catalog: Mapping[str, AnyGame], default: AnyGame | None, problems: list[Problem], encoding: str
) -> ColumnMap:
    """A map, or an error with all that is wrong in it."""
    found: list[Problem] = []
    node, named = pop_game(read_mapping(file, found, encoding), found)
    keys = node.value if isinstance(node.value, dict) else {}
    lines = next((held.value for key, held in keys.items() if fold(key) == "columns"), None)
    if not isinstance(lines, dict):
        message = 'This is not a map: it needs "columns:", with a line for each.'
        raise refusal(file, message, hint="`sheetsmith columns` makes one.")
    for key, held in keys.items():
        if fold(key) != "columns":
            message = f'{quote(key)} is outside "columns". Indent it like the other columns, or remove it.'
            found.append(Problem(held.key_place or held.place, message))
    if named and str(named.value) not in catalog:
        message, hint = unknown_game(str(named.value), catalog, is_in_a_file=True)
        raise refusal(named.place, message, hint=hint)
    game = catalog[str(named.value)] if named else default
    asks_the_game = any(isinstance(it.value, str) and fold(it.value) == "game" for it in lines.values())
    games = [game] if game and not asks_the_game else list(catalog.values())
    meanings = {fold(question): _meaning(question, held, games, found) for question, held in lines.items()}
    if not has_errors(found) and not any(meaning.columns for meaning in meanings.values()):
        found.append(Problem(Place(str(file)), "Every column is ignored. Give one a header, such as Player."))
    if has_errors(found):
        raise SheetsmithError(found)
    problems += found
    return ColumnMap(games, game, meanings)


def _meaning(question: str, node: Node, games: Sequence[AnyGame], problems: list[Problem]) -> Meaning:
    """A list of headers serves a form for several games, each of which takes the first that it has."""
    place, columns = node.key_place or node.place, dict[AnyGame, RosterColumn]()
    if isinstance(node.value, str) and fold(node.value) in UNPRINTED:
        return Meaning(question, place, {}, fold(node.value))
    for held in node.value if isinstance(node.value, list) else [node]:
        header = held.value if isinstance(held.value, str) else ""
        known = {game: column for game in games if (column := find_column(game.character_type, header))}
        columns = known | columns
        if not known:
            near = [it for game in games if header and (it := nearest_column(game.character_type, header))]
            guess = max(near, key=lambda pair: pair[0])[1].header if near else ""
            advice = f"Did you mean {quote(guess)}?" if guess else way_out(header, [*UNPRINTED, *headers_of(games)])
            what = f"{quote(header)} is no header of" if header else f"{quote(question)} needs a header of"
            problems.append(Problem(held.place, f"{what} {listed((game.title for game in games), 'or')}. {advice}"))
    return Meaning(question, place, columns)


def headers_of(games: Sequence[AnyGame]) -> list[str]:
    """The headers that a form is likely to ask for."""
    asked = (
        it
        for game in games
        for it in columns_in(game)
        if it.phrases(every_language()) or (len(it.path) == 1 and not it.shared)
    )
    return list(dict.fromkeys(column.header for column in asked))


class MappedRows:
    """Turns a form's rows into a roster's, which keep their places and hold only what the map has a header for."""

    def __init__(
        self,
        worksheet: Worksheet,
        header: WorksheetRow,
        questions: Mapping[int, Question],
        plan: ColumnMap,
        problems: list[Problem],
    ) -> None:
        self._worksheet, self._questions, self._games, self._problems = worksheet, questions, plan.games, problems
        self._width = max(header.width, max(questions) + 1)
        meanings = {index: it for index, question in questions.items() if (it := plan.meaning_of(question))}
        self._identity = [index for index, it in meanings.items() if it.use == IDENTITY]
        self._times = [index for index, question in questions.items() if question.is_a_time]
        self._statuses = [index for index, it in meanings.items() if it.use == COMING]
        self._language = next(iter(questions.values())).language
        self._read = {index: list(it.columns.values()) for index, it in meanings.items() if it.columns}
        # The parts of a name are joined in this order, though a list may have the last name first.
        self._in_order = sorted(self._read, key=lambda at: self._language.has("asking last_name", questions[at].words))
        self.header = header._replace(cells={index: questions[index].key for index in self._read})
        self.columns = {
            game.id: {index: it.columns[game] for index, it in meanings.items() if game in it.columns}
            for game in plan.games
        }
        self._unanswered: list[tuple[Place, str]] = []
        if unknown := [index for index in questions if index not in meanings]:
            names = first_few((quote(questions[index].key) for index in unknown), _NAMES_SHOWN)
            message = f"The map has no line for {names}, which is not read. Add one, with a header or with {IGNORE}."
            problems.append(Problem(worksheet.place(header.number, unknown[0]), message, "warning"))
        for meaning in plan.lacking(questions):
            if meaning.columns or meaning.use != IGNORE:
                message = f"{worksheet.file} has no column {quote(meaning.question)}."
                advice = way_out(meaning.question, [questions[index].key for index in unknown]) or "Remove this line."
                problems.append(Problem(meaning.place, f"{message} {advice}", "warning"))

    def rows(self, rows: Iterator[WorksheetRow]) -> Iterator[WorksheetRow]:
        """Each row that has an answer to read. One note at the end tells of the answers that say nothing."""
        for row in rows:
            given = (row.cells.get(at, "").casefold() for at in self._identity)
            identity = " ".join(
                it for it in given if it and not every_language().is_only("answers nobody", words_of(it))
            )
            is_shifted = max(row.cells) >= self._width
            cancels = (self._cancels(row, at) for at in self._statuses if at in row.cells and not is_shifted)
            lists: dict[int, list[str]] = {}
            mapped = row._replace(
                cells={},
                problems=dict(row.problems),
                width=limits.COLUMNS,
                lists=lists,
                identity=identity or self._address_in_a_name(row),
                sent=next((row.cells[at] for at in reversed(self._times) if at in row.cells), ""),
                cancels=min(filter(None, cancels), default=""),
            )
            if is_shifted:
                # What stands under a header that is read may belong to one that is private.
                first = min(self._read, default=0)
                mapped.cells[first], mapped.problems[first] = "?", _SHIFTED
            else:
                for index in (index for index in self._in_order if index in row.cells):
                    self._take(row.cells[index], index, mapped, lists)
            if is_shifted or any(self._read[index][0].path != ("game",) for index in mapped.cells):
                yield mapped
            else:
                message = (
                    f"Row {row.number} has no name or other answer in the columns that are read, so it is left out."
                )
                place = self._worksheet.place(row.number, min(row.cells))
                more = " If they are coming, type their name into it." if mapped.identity else ""
                self._problems.append(Problem(place, message + more, "warning" if more else "note"))
        if self._unanswered:
            shown = first_few((f"{quote(text)} ({place.cell})" for place, text in self._unanswered), _NAMES_SHOWN)
            self._problems.append(Problem(self._unanswered[0][0], f"Read as no answer: {shown}.", "note"))

    def _cancels(self, row: WorksheetRow, index: int) -> str:
        """As `Document.cancels`. A status is that of one ticket, and an answer is the person's."""
        words, language, text = self._questions[index].words, self._language, row.cells[index]
        if language.is_only("answers cancelled", words):
            return "row" if yes_or_no(text) else ""
        if language.has("asking status", words):
            return "row" if is_coming(text, language) is False else ""
        if (said := is_coming(text, language)) is None:
            message = "This does not plainly say whether they are coming, so they have a seat. Read it yourself."
            self._problems.append(Problem(self._worksheet.place(row.number, index), message, "warning"))
        return "person" if said is False else ""

    def _address_in_a_name(self, row: WorksheetRow) -> str:
        names = (row.cells.get(at, "") for at, columns in self._read.items() if columns[0].path == ("player",))
        return next((found[0].casefold() for it in names if (found := ADDRESS.search(it))), "")

    def _take(self, text: str, index: int, row: WorksheetRow, lists: dict[int, list[str]]) -> None:
        question, columns = self._questions[index], self._read[index]
        if not (text := without_addresses(text)):
            return
        if any(isinstance(column.kind, Tick) for column in columns):
            row.cells.update({index: said} if (said := self._tick(text, index, row.number)) else {})
            return
        is_list = any(is_numbered(column.kind, column.path) for column in columns)
        if (is_list or question.option) and not _is_number(columns) and (ticked := yes_or_no(text)) is not None:
            if not ticked:
                return
            text, question = question.option or question.text, question._replace(option="ticked")
        # Na is someone's name.
        if columns[0].path != ("player",) and not self._is_answer(text, row.number, index):
            return
        if is_list:
            answers = answers_in(text, question.asks_for, self._language)
            lists[index] = [it for it in answers if self._is_answer(it, row.number, index)]
        spellings = choices_of(columns[0], self._games)
        row.cells[index] = (spellings and choice_in(text, spellings, self._language)) or text

    def _tick(self, text: str, index: int, row: int) -> str:
        """ "yes", "no" or "". Another answer may tell of someone's health, so it is not kept or shown."""
        if yes_or_no(text) is None and is_no_answer(text, self._language):
            return ""
        # A form's tick box gives its own words.
        is_its_own = bool(words := words_of(text)) and words in words_of(self._questions[index].key)
        if (said := yes_or_no(text, may_go_on=True)) is not None or is_its_own:
            return "no" if said is False else "yes"
        message = f"This is neither yes nor no, so {self._read[index][0].header} is left empty. Read it yourself."
        self._problems.append(Problem(self._worksheet.place(row, index), message, "warning"))
        return ""

    def _is_answer(self, text: str, row: int, index: int) -> bool:
        if says_nothing := is_no_answer(text, self._language):
            self._unanswered.append((self._worksheet.place(row, index), text))
        return not says_nothing


def choices_of(column: RosterColumn, games: Sequence[AnyGame]) -> dict[str, str]:
    """For a column that takes one of a few words: each of their spellings, with the word."""
    if column.path == ("game",):
        return {name: game.id for game in games for name in (game.id, game.title)}
    kind = column.kind
    return {**{choice: choice for choice in kind.choices}, **kind.also_called} if isinstance(kind, Word) else {}


def _is_number(columns: Sequence[RosterColumn]) -> bool:
    """In such a column, 1 and 0 are no ticks."""
    return columns[0].path == ("table",) or not isinstance(columns[0].default, str | tuple | None)
