"""The headers of an online form's export, as the question that each column answers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ...core.words import fold
from ..workbook.worksheet import WorksheetRow
from .languages import Language, every_language, language_of, plain, words_of

_LONGEST = 200
_PLAIN_ANSWER = {"response", "openendedresponse"}
"""What SurveyMonkey's second row says under a question that has one column."""
_OPTION = re.compile(r"(.+?) *\[(.+)\]")
_COUNTS = "123456"


class Question(NamedTuple):
    """`option` is what tells this column from the question's others, and `key` is its name in a map."""

    key: str
    text: str
    option: str
    language: Language

    @property
    def words(self) -> str:
        return self.language.question_words(f"{self.text} {self.option}")

    @property
    def is_a_time(self) -> bool:
        """Whether the form itself put the time of each answer here."""
        return _is_added(self.text, "time")

    @property
    def asks_for(self) -> int:
        """How many answers belong in one cell, or 0 if the question does not say."""
        if self.option:
            return 0 if re.match(self.language.pattern("asking other"), words_of(self.option)) else 1
        example, word, verb, ordinal = (
            self.language.pattern(f"counting {it}") for it in ("example", "word", "before_a_digit", "ordinal")
        )
        # A number among the examples says nothing.
        text = re.split(rf"\b{example}\b", plain(self.text))[0]
        # "Two things" and "pick 3", but not "one word", "Spell 2", "#2" or "2nd".
        each = (
            rf"(\b{self.language.pattern(f'counting {it}')}\b(?! {word}\b)|(?:\b{verb} |^|\(){it}\b(?![.):])"
            + (")" if it == "1" else rf"|\({it}\))")
            for it in _COUNTS
        )
        if found := re.search("|".join(each), text):
            return found.lastindex or 0
        return 1 if re.search(rf"\b{ordinal}\b|\w ?#? ?\d\W*$", text) else 0


def _is_added(header: str, *kinds: str) -> bool:
    words = every_language().question_words(header[:_LONGEST])
    return any(every_language().is_only(f"asking {kind}", words) for kind in kinds)


def read_questions(
    header: WorksheetRow, rows: Iterator[WorksheetRow]
) -> tuple[dict[int, Question], Iterator[WorksheetRow]]:
    """Each column's question, and the rows of answers. A survey's second row of headers is taken from `rows`."""
    second = next(rows, None)
    options = second.cells if second and is_second_header(header, second) else {}
    questions, seen, text = {}, Counter[str](), ""
    language = language_of(it[:_LONGEST] for it in header.cells.values())
    for index in sorted(header.cells.keys() | options.keys()):
        # A survey writes a question once, over the first of its columns.
        text = " ".join(header.cells.get(index, text).split())
        option = " ".join(options.get(index, "").split())
        asked, option = (text, option) if options or not (found := _OPTION.fullmatch(text)) else found.groups()
        asked, option = asked[:_LONGEST].strip(), "" if fold(option) in _PLAIN_ANSWER else option[:_LONGEST].strip()
        key = f"{asked} [{option}]" if option else asked
        seen[fold(key)] += 1
        key += f" ({seen[fold(key)]})" if seen[fold(key)] > 1 else ""
        questions[index] = Question(key, asked, option, language)
    return questions, rows if options or not second else chain([second], rows)


def is_second_header(header: WorksheetRow, row: WorksheetRow) -> bool:
    """Whether a row names the choices under the questions above it."""
    if any(fold(text) == "openendedresponse" for text in row.cells.values()):
        return True
    first = min(header.cells)
    has_options = bool(row.cells.keys() - header.cells.keys()) or "response" in map(fold, row.cells.values())
    return has_options and first not in row.cells and _is_added(header.cells[first], "time", "added")


def is_from_a_form(header: WorksheetRow) -> bool:
    """Whether a row of headers has questions, or a column that online forms add."""
    texts = header.cells.values() if len(header.cells) > 1 else ()
    return any(set(it) & set("?？؟") or _is_added(it, "time", "added") for it in texts)
