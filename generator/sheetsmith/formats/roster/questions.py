"""The headers of an online form's export, as the question that each column answers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ...core.words import fold
from ..workbook.worksheet import WorksheetRow

_LONGEST = 200
_PLAIN_ANSWER = {"response", "openendedresponse"}
"""What SurveyMonkey's second row says under a question that has one column."""
_TIMES = {"timestamp", "starttime", "completiontime", "startdate", "submitdate"}
_ADDED_BY_FORMS = {*_TIMES, "respondentid"}
_OPTION = re.compile(r"(.+?) *\[(.+)\]")
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "couple": 2, "pair": 2}
# "Two things" and "pick 3", but not "Spell 2", "#2" or "2nd".
_HOW_MANY = re.compile(
    rf"\b({'|'.join(_NUMBERS)})\b(?! words?\b)|(?:\b(?:name|list|pick|choose|give|select|top|your|are|me|us|to) |^|\()"
    r"([1-6])\b(?![.):])|\(([2-6])\)"
)
_ONE_OF_SEVERAL = re.compile(r"\b(first|second|third|fourth|1st|2nd|3rd|4th)\b|\w ?#? ?\d\W*$")


class Question(NamedTuple):
    """`option` is what tells this column from the question's others, and `key` is its name in a map."""

    key: str
    text: str
    option: str = ""

    @property
    def is_a_time(self) -> bool:
        """Whether the form itself put the time of each answer here."""
        return fold(self.text) in _TIMES

    @property
    def asks_for(self) -> int:
        """How many answers belong in one cell, or 0 if the question does not say."""
        if self.option:
            return 0 if self.option.lower().startswith("other") else 1
        # A number among the examples says nothing.
        text = re.split(r"\be\.?g\b|\bfor example\b|\bsuch as\b", self.text.lower())[0]
        if found := _HOW_MANY.search(text):
            return _NUMBERS.get(found[1]) or int(found[2] or found[3])
        return 1 if _ONE_OF_SEVERAL.search(text) else 0


def read_questions(
    header: WorksheetRow, rows: Iterator[WorksheetRow]
) -> tuple[dict[int, Question], Iterator[WorksheetRow]]:
    """Each column's question, and the rows of answers. A survey's second row of headers is taken from `rows`."""
    second = next(rows, None)
    options = second.cells if second and is_second_header(header, second) else {}
    questions, seen, text = {}, Counter[str](), ""
    for index in sorted(header.cells.keys() | options.keys()):
        # A survey writes a question once, over the first of its columns.
        text = " ".join(header.cells.get(index, text).split())
        option = " ".join(options.get(index, "").split())
        asked, option = (text, option) if options or not (found := _OPTION.fullmatch(text)) else found.groups()
        asked, option = asked[:_LONGEST].strip(), "" if fold(option) in _PLAIN_ANSWER else option[:_LONGEST].strip()
        key = f"{asked} [{option}]" if option else asked
        seen[fold(key)] += 1
        questions[index] = Question(key if seen[fold(key)] == 1 else f"{key} ({seen[fold(key)]})", asked, option)
    return questions, rows if options or not second else chain([second], rows)


def is_second_header(header: WorksheetRow, row: WorksheetRow) -> bool:
    """Whether a row names the choices under the questions above it."""
    if any(fold(text) == "openendedresponse" for text in row.cells.values()):
        return True
    first = min(header.cells)
    has_options = bool(row.cells.keys() - header.cells.keys()) or "response" in map(fold, row.cells.values())
    return has_options and first not in row.cells and fold(header.cells[first]) in _ADDED_BY_FORMS


def is_from_a_form(header: WorksheetRow) -> bool:
    """Whether a row of headers has questions, or a column that online forms add."""
    return len(header.cells) > 1 and any("?" in it or fold(it) in _ADDED_BY_FORMS for it in header.cells.values())
