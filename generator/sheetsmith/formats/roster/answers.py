"""What people type into an online form, as the values that they mean."""

import re
from collections.abc import Mapping

from ...core.kinds import Tick
from ...core.words import closest, fold
from .cells import split_cell
from .languages import Language, every_language, words_of

_COUNTED = re.compile(r"(?:^| )[1-6][.)] *(?=[^\W\d])")
_IN_BRACKETS = re.compile(r"\([^()]*\)")
_TYPING_ERROR = 0.8
_LONGEST_NO_ANSWER = 60


def is_no_answer(text: str, language: Language) -> bool:
    """Whether someone only said that they have none: "idk", "N/A" or "???"."""
    if len(text) >= _LONGEST_NO_ANSWER:
        return False
    filler, none = language.pattern("answers filler"), language.pattern("answers none")
    return bool(re.fullmatch(f"(?:{filler} )*{none}(?: {filler})*", words_of(text)) or not text.strip("?¿.-–—…!/ \n"))


def yes_or_no(text: str, may_go_on: bool = False) -> bool | None:
    """None if an answer is neither. One that `may_go_on` can be "Yes, please" or "No thanks"."""
    if Tick.is_ticked(text) or Tick.is_clear(text):
        return Tick.is_ticked(text)
    words, language = words_of(text[:_LONGEST_NO_ANSWER]), every_language()
    said = (it for it in ("yes", "no") if re.fullmatch(language.pattern(f"answers {it}") + "( .*)?" * may_go_on, words))
    return next((it == "yes" for it in said), None)


def is_coming(text: str, language: Language) -> bool | None:
    """By a status, or an answer to "Are you coming?". None if that is not plain, as with "No problem!"."""
    words = words_of(text[:_LONGEST_NO_ANSWER])
    if yes_or_no(text, may_go_on=True):
        return True
    lead = words_of(re.split(r"[,.;:!(]| [-–—] ", text)[0])
    is_no = yes_or_no(language.without("answers filler", lead) or text) is False
    if (is_no or language.has("answers cancelled", words)) and not language.has("answers still", words):
        return False
    return (language.has("answers coming", words) and not language.has("answers not", words)) or None


def answers_in(text: str, asked_for: int, language: Language) -> list[str]:
    """The answers in a cell. "And" parts them only while there are fewer than were asked for."""
    if asked_for == 1:
        return [text.removesuffix(";").strip()]
    counted = _COUNTED.split(text)
    is_counted = len(counted) > 2 and not counted[0] and "\n" not in text
    answers = [it.strip(" ,;") for it in counted[1:]] if is_counted else split_cell(text)
    # A single letter that leads an answer may be its own, as in "E for effort".
    leading = re.compile(rf"^(?:(?!(?-i:[A-Z]) ){language.pattern('answers and')}|&)\s+(?=\S)", re.IGNORECASE)
    answers = [leading.sub("", answer) for answer in answers if answer]
    for at in reversed(range(len(answers))):
        # From the right, so that "hide and seek and running" keeps its first "and" if two were asked for.
        while len(answers) < asked_for and (joins := _joins_in(answers[at], language)):
            start, end = joins[-1]
            answers[at : at + 1] = answers[at][:start], answers[at][end:]
    return answers


def _joins_in(answer: str, language: Language) -> list[tuple[int, int]]:
    if is_no_answer(answer, language):
        return []
    outside = _IN_BRACKETS.sub(lambda found: "_" * len(found[0]), answer)
    joins = re.finditer(rf"\s+(?:{language.pattern('answers and')}|&|\+)\s+|\s*/\s*", outside, re.IGNORECASE)
    return [found.span() for found in joins if found.start() and found.end() < len(answer)]


def choice_in(text: str, spellings: Mapping[str, str], language: Language) -> str | None:
    """The one choice that an answer such as "Bright (you carry a lamp)" or "brigt lol" means, by their `spellings`."""
    spellings = {it: own for own in spellings.values() for it in language.phrases(f"choices {own}")} | dict(spellings)
    words = f" {words_of(text[:200])} "
    named = sorted((words.index(key), it) for name, it in spellings.items() if (key := f" {words_of(name)} ") in words)
    if not named:
        near = {spellings[name] for word in words.split() if (name := closest(word, spellings, _TYPING_ERROR))}
        return near.pop() if len(near) == 1 and not language.has("answers not", words) else None
    if len({choice for _, choice in named}) == 1 and not language.has("answers not", words[: named[0][0]]):
        return named[0][1]
    # A form's own description of one choice may name the other.
    lead = fold(re.split(r"[(:]| [-–—] ", text)[0])
    return next((choice for name, choice in spellings.items() if fold(name) == lead), None)
