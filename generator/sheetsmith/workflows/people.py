"""Whether two rows are one person's. An address is not a person, since families share one."""

from enum import Enum

from ..core.entry import Entry
from ..core.words import closest, fold, quote

_A_TYPING_ERROR = 0.75


class Likeness(Enum):
    TWO = 0
    UNSURE = 1
    ONE = 2


def likeness(one: Entry, other: Entry) -> Likeness:
    """They are one if the address agrees, and the first name or the character's does. With none, it takes more."""
    own, theirs = one.character, other.character
    if own.sheetsmith_id and theirs.sheetsmith_id and own.sheetsmith_id != theirs.sheetsmith_id:
        return Likeness.TWO
    is_one_character = bool(own.name) and fold(own.name) == fold(theirs.name)
    if one.identity and one.identity == other.identity:
        return Likeness.ONE if is_one_character else _of_names(own.player, theirs.player)
    if not own.player or fold(own.player) != fold(theirs.player):
        return Likeness.TWO
    is_sure = is_one_character or sum(len(fold(word)) > 1 for word in own.player.split()) > 1
    if one.identity and other.identity:
        return Likeness.UNSURE if is_sure else Likeness.TWO
    return Likeness.ONE if is_sure else Likeness.UNSURE


def _of_names(one: str, other: str) -> Likeness:
    from ..formats.roster.languages import every_language, words_of

    if not (one and other):
        return Likeness.UNSURE
    (first, *rest), (second, *others) = (words_of(it).split() or [it] for it in (one, other))
    if first == second or {(first, second), (second, first)} & every_language().short_names:
        # The family's name may come first, as in Nguyen An and Nguyen Binh.
        fewer, more = sorted((rest, others), key=len)
        agree = all(any(_is_alike(word, it) for it in more) for word in fewer)
        return Likeness.ONE if agree else Likeness.UNSURE
    is_reordered = {first, *rest} <= {second, *others} or {first, *rest} >= {second, *others}
    return Likeness.UNSURE if is_reordered or _is_alike(first, second) else Likeness.TWO


def _is_alike(one: str, other: str) -> bool:
    return one.startswith(other) or other.startswith(one) or is_mistyped(one, other)


def is_mistyped(one: str, other: str) -> bool:
    """Whether two names differ by no more than a typing error."""
    return bool(closest(one, [other], _A_TYPING_ERROR))


def signed_as(entry: Entry) -> str:
    return quote(entry.character.player or entry.name)
