"""The phrases of sign-up forms, from a file for each language in data/languages."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

import yaml

from ...system.bundled import bundled

_ENGLISH = "en"
_CHARACTER = "character"
_ELISION = re.compile(r"\b(qu|[cdjlmnst])['’]")
_SURE = 2
"""How many words of a language, which English forms do not use, show that a form is in it."""


def plain(text: str) -> str:
    """In lower case, and without accents."""
    return "".join(it for it in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(it))


def words_of(text: str) -> str:
    """Plain text with only single spaces between its letters and digits."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", _ELISION.sub(r"\1 ", plain(text)))))


class Language:
    """The phrases of some files together. A kind of phrase is named by its section and key, as in "answers yes"."""

    def __init__(self, files: Sequence[dict[str, Any]]) -> None:
        self._files, self._patterns = files, dict[str, str]()

    def phrases(self, kind: str) -> list[str]:
        section, key = kind.split(" ", 1)
        tables = (file.get(section, {}) for file in self._files)
        return [it for table in tables for keys, held in table.items() if key in keys.split(", ") for it in held]

    def pattern(self, kind: str) -> str:
        """For any one of the phrases: in `question_words`, in `words_of` an answer, or else in `plain` text."""
        if kind not in self._patterns:
            as_read = {"asking": self.question_words, "answers": words_of}.get(kind.split()[0], plain)
            phrases = sorted(self.phrases(kind), key=len, reverse=True)
            each = (re.escape(as_read(it)) + (r"\w*" if it.endswith("*") else "") for it in phrases)
            self._patterns[kind] = f"(?:{'|'.join(filter(None, each)) or '(?!)'})"
        return self._patterns[kind]

    def has(self, kind: str, words: str) -> bool:
        return bool(re.search(rf"\b{self.pattern(kind)}\b", words))

    def is_only(self, kind: str, words: str) -> bool:
        return bool(re.fullmatch(self.pattern(kind), words))

    def without(self, kind: str, words: str) -> str:
        return " ".join(re.sub(rf"\b{self.pattern(kind)}\b", "", words).split())

    def question_words(self, text: str) -> str:
        """Without those that say nothing, and with one word for every word that means a character."""
        unsaid, character = self._rewrites
        words = words_of(re.sub(r"n['’]t\b", " not", re.sub(r"['’]s\b", "", text.lower())))
        return " ".join(character.sub(_CHARACTER, unsaid.sub("", words)).split())

    @cached_property
    def _rewrites(self) -> list[re.Pattern[str]]:
        kinds = (map(words_of, self.phrases(f"asking {it}")) for it in ("unsaid", _CHARACTER))
        return [re.compile(rf"\b(?:{'|'.join(words)})\b") for words in kinds]

    def month(self, word: str) -> int:
        """Its number, or 0."""
        starts = ((number, plain(it)) for file in self._files for number, it in enumerate(file["months"], start=1))
        return next((number for number, start in starts if plain(word).startswith(start)), 0)

    @cached_property
    def short_names(self) -> set[tuple[str, str]]:
        """Pairs of a short form and its name, as `words_of` gives them."""
        tables = (file.get("short_names", {}) for file in self._files)
        return {(words_of(it), words_of(name)) for table in tables for name, short in table.items() for it in short}


@cache
def _files() -> dict[str, dict[str, Any]]:
    paths, loader = (
        sorted((bundled("data") / "languages").glob("*.yaml")),
        getattr(yaml, "CBaseLoader", yaml.BaseLoader),
    )
    return {path.stem: yaml.load(path.read_bytes(), loader) for path in paths}


@cache
def every_language() -> Language:
    """For phrases that cannot be mistaken, such as the headers that form tools add."""
    return Language(list(_files().values()))


@cache
def _language(code: str) -> Language:
    return Language([_files()[it] for it in dict.fromkeys([_ENGLISH, code])])


@cache
def _vocabulary(code: str) -> frozenset[str]:
    def phrases(section: dict[str, list[str]]) -> Iterator[str]:
        return (it for held in section.values() for it in held)

    file = _files()[code]
    return frozenset(words_of(" ".join([*phrases(file["asks"]), *phrases(file["asking"])])).split())


@lru_cache(maxsize=16)
def _language_of(words: frozenset[str], sure: int) -> Language:
    counts = {code: len(words & _vocabulary(code) - _vocabulary(_ENGLISH)) for code in _files()}
    best = max(counts, key=counts.__getitem__)
    return _language(best if counts[best] >= sure else _ENGLISH)


def language_of(headers: Iterable[str]) -> Language:
    """That of a form, with English. Others are left out, since "Nada" or "Rien" may be a name in an English form."""
    words = frozenset(words_of(" ".join(headers)).split())
    return _language_of(words, 1 if len(words) < 2 * _SURE else _SURE)
