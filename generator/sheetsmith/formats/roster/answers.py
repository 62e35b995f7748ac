"""What people type into an online form, as the values that they mean."""

import re
from collections.abc import Mapping

from ...core.words import closest, fold
from .cells import split_cell

_NO_ANSWER = re.compile(
    r"(?:(?:um+|uh+|hm+|honestly|sorry|i|im|i am|really) )*"
    r"(?:idk|idc|dunno|(?:dont|do not) (?:know|care|mind|have one|have any)|no (?:idea|clue|preference)|not sure|unsure"
    r"|n ?a|no|nope|none|nothing|tbd|tba|either(?: one| is fine)?|both|any|whatever|whichever|random|surprise me"
    r"|(?:you|u) (?:pick|choose|decide)(?: for me)?|(?:pick|choose) (?:one )?for me|up to (?:you|u))"
    r"(?: (?:lol|lmao|haha+|tbh|yet|sorry|really|pls|plz|please|man|bro|idk|(?:you|u) (?:pick|choose)))*"
)
_AND = re.compile(r" +(?:and|n|&|\+) +| */ *", re.IGNORECASE)
_LEADING_AND = re.compile(r"^(?:and|&) +(?=\S)", re.IGNORECASE)
_COUNTED = re.compile(r"(?:^| )[1-6][.)] *(?=[^\W\d])")
_IN_BRACKETS = re.compile(r"\([^()]*\)")
_TYPING_ERROR = 0.8


def words_of(text: str) -> str:
    """Text in lower case, with only single spaces between its letters and digits."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", text.lower())))


def is_no_answer(text: str) -> bool:
    """Whether someone only said that they have none: "idk", "N/A" or "???"."""
    return len(text) < 60 and bool(_NO_ANSWER.fullmatch(words_of(text)) or not text.strip("?.-–—…!/ \n"))


def answers_in(text: str, asked_for: int) -> list[str]:
    """The answers in a cell. "And" parts them only while there are fewer than were asked for."""
    if asked_for == 1:
        return [text.removesuffix(";").strip()]
    counted = _COUNTED.split(text)
    is_counted = len(counted) > 2 and not counted[0] and "\n" not in text
    answers = [it.strip(" ,;") for it in counted[1:]] if is_counted else split_cell(text)
    answers = [_LEADING_AND.sub("", answer) for answer in answers if answer]
    for at in reversed(range(len(answers))):
        # From the right, so that "hide and seek and running" keeps its first "and" if two were asked for.
        while len(answers) < asked_for and (joins := _joins_in(answers[at])):
            start, end = joins[-1]
            answers[at : at + 1] = answers[at][:start], answers[at][end:]
    return answers


def _joins_in(answer: str) -> list[tuple[int, int]]:
    if is_no_answer(answer):
        return []
    outside = _IN_BRACKETS.sub(lambda found: "_" * len(found[0]), answer)
    return [found.span() for found in _AND.finditer(outside) if found.start() and found.end() < len(answer)]


def choice_in(text: str, spellings: Mapping[str, str]) -> str | None:
    """The one choice that an answer such as "Bright (you carry a lamp)" or "brigt lol" means, by their `spellings`."""
    words = f" {words_of(text[:200])} "
    named = sorted((words.index(key), it) for name, it in spellings.items() if (key := f" {words_of(name)} ") in words)
    if not named:
        near = {spellings[name] for word in words.split() if (name := closest(word, spellings, _TYPING_ERROR))}
        return near.pop() if len(near) == 1 and " not " not in words else None
    if len({choice for _, choice in named}) == 1 and " not " not in words[: named[0][0] + 1]:
        return named[0][1]
    # A form's own description of one choice may name the other.
    lead = fold(re.split(r"[(:]| [-–—] ", text)[0])
    return next((choice for name, choice in spellings.items() if fold(name) == lead), None)
