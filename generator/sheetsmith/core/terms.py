"""A game's terms under other names. They are replaced in whole texts, so templates and words stay plain sentences."""

import re
from collections.abc import Mapping
from dataclasses import Field, fields, is_dataclass, replace
from typing import Any, TypeVar

from .kinds import Word

T = TypeVar("T")

_KEEP = "\u2060"
"""A word joiner, which shows as nothing. After a word's first letter, it keeps the word from being taken for a term."""
_ARTICLE = re.compile("(an?) ", re.IGNORECASE)
# "An hour" and "an MC", but "a unit" and "a one-off". Initials go by the name of their first letter.
_VOWEL_SOUND = re.compile(
    r"[AEFHILMNORSX](?![^\W\dA-Z])|(?![A-Z]{2})(?i:(?!un[ia]|u[bcfklrst][aeiou]|eu|on[ce]e?\b)[aeiou]|hour|hon[eo]|heir)"
)
# A value's name, an address and a link's target are not text.
_NOT_TEXT = r"\{\w+\}|https?://\S+|\]\([^)\n]*\)"
_BEFORE_A_TERM = r"(?:\b(?P<article>[Aa]n?)(?P<gap>(?:\s|&nbsp;)+[*_“]*))?(?<![^\W_])(?<!\u2060)"


class Terms:
    """`names` has the new name of each form of a term, which may begin with its "a" or "an".

    A term in lower case is also found with capitals. Any term is found, and renamed, in all capitals.
    """

    def __init__(self, names: Mapping[str, str] | None = None, is_english: bool = True) -> None:
        self._names: dict[str, tuple[str, str]] = {}
        for old, typed in (names or {}).items():
            given = _ARTICLE.match(typed) if is_english else None
            new = typed[given.end() :] if given else typed
            article = given[1].lower() if given else "an" if _VOWEL_SOUND.match(new) else "a"
            cases = (str.upper, str.title, _capitalised, str) if old[0].islower() else (str.upper, str)
            self._names |= {case(old): (_like(case, new), article * is_english) for case in cases}
        # A new name that holds an old one, as "Great Spell" holds "Spell", is not renamed again.
        self._names = {new: (new, article) for new, article in self._names.values()} | self._names
        forms = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True)))
        self._pattern = (
            re.compile(rf"{_NOT_TEXT}|{_BEFORE_A_TERM}(?P<term>{forms})(?![^\W_]|{_KEEP})") if forms else None
        )

    def renamed(self, text: str) -> str:
        """A text with each term under its new name, but for those that were `kept`."""
        return self._pattern.sub(self._rename, text).replace(_KEEP, "") if self._pattern else text

    def kept(self, value: T) -> T:
        """Someone's own words, or a character or list of them, marked so that `renamed` leaves them as they are."""
        own: Any = value
        if not self._pattern:
            return value
        if isinstance(own, str):
            own = self._pattern.sub(_keep, own)
        elif isinstance(own, dict):
            own = {key: self.kept(item) for key, item in own.items()}
        elif type(own) in (list, tuple):
            own = type(own)(map(self.kept, own))
        elif is_dataclass(own) and not isinstance(own, type):
            own = replace(own, **{it.name: self.kept(getattr(own, it.name)) for it in fields(own) if _is_free(it)})
        kept: T = own
        return kept

    def _rename(self, found: re.Match[str]) -> str:
        if not found["term"]:
            return found[0]
        new, article = self._names[found["term"]]
        if not found["article"]:
            return new
        article = article or found["article"]
        return f"{article.capitalize() if found['article'][0] == 'A' else article}{found['gap']}{new}"


def _is_free(field: Field[Any]) -> bool:
    """Whether a field holds anything but one of the game's own few words."""
    declared = field.metadata.get("key")
    return field.init and not (declared and isinstance(declared.kind, Word))


def _keep(found: re.Match[str]) -> str:
    if not found["term"]:
        return found[0]
    before = found[0].removesuffix(found["term"])
    return before + re.sub(r"\b(\w)", rf"\1{_KEEP}", found["term"])


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _like(case: Any, name: str) -> str:
    """A new name where the old one stood in some case. Its own capitals stay."""
    return " ".join(map(_capitalised, name.split(" "))) if case is str.title else str(case(name))
