"""Dealing names and concepts like cards: none twice until all have been seen, and no word twice in a party."""

from collections import Counter, deque
from collections.abc import Collection, Iterator, Sequence
from itertools import cycle, islice
from math import gcd, lcm
from typing import TypeVar

from .chance import Chance
from .character import PARTY
from .words import fold

A = TypeVar("A")
B = TypeVar("B")

Card = tuple[str, ...]
"""The words of one name or concept, such as ("Ada", "Thorn")."""

_LOOKAHEAD = 100


def pairs(left: Sequence[A], right: Sequence[B]) -> Iterator[tuple[A, B]]:
    """Every pair once, with the uses of each item as far apart as they can be.

    Both lists repeat side by side. Whenever they would start again together, the right one starts an item later.
    """
    for offset in range(gcd(len(left), len(right))):
        shifted = [*right[offset:], *right[:offset]]
        yield from islice(zip(cycle(left), cycle(shifted)), lcm(len(left), len(right)))


def mixed(decks: Sequence[Collection[Card]]) -> list[Card]:
    """Several decks as one. Each keeps its order, and all run out together."""
    spread = [((index + 0.5) / len(deck), card) for deck in decks for index, card in enumerate(deck)]
    return list(dict.fromkeys(card for _, card in sorted(spread, key=lambda pair: pair[0])))


def deal(deck: Sequence[Card], party: int) -> Iterator[Card]:
    """The deck, over and over. A card that shares a word with its party waits for the next, if another can go."""
    pile: deque[Card] = deque()
    while True:
        taken: set[str] = set()
        for _ in range(party):
            pile = pile or deque(deck)
            card = next((card for card in islice(pile, _LOOKAHEAD) if not _shared(card, taken)), pile[0])
            pile.remove(card)
            taken |= _words([card])
            yield card


def party_of(seat: int, party: int) -> range:
    """The seats at the same table as this one. Seats count from 0."""
    first = seat - seat % party
    return range(first, first + party)


def redraw(
    deck: Sequence[Card],
    dealt: Sequence[Card],
    seat: int,
    *,
    count: int,
    party: int,
    refused: Sequence[Card],
    chance: Chance,
) -> Card:
    """The best card for one seat, while the others keep theirs. It is the same card if any other would repeat more.

    `dealt` runs a little past the `count` seats in use, and the search starts at the bottom of the deck, so that a
    longer batch would most likely get the same card.
    """
    others = [index for index in range(len(dealt)) if index != seat]
    uses = Counter(dealt[index] for index in others if index < count)
    table = party_of(seat, party)
    near = [index for index in others if index in table or abs(index - seat) < PARTY]
    in_party = _words([dealt[index] for index in near if index < count and index in table])
    nearby = _words([dealt[index] for index in near if index < count])
    unwelcome = _words([dealt[seat], *(dealt[index] for index in near)])

    def cost(card: Card) -> tuple[int, ...]:
        return _shared(card, in_party), uses[card], _shared(card, nearby), card in refused, _shared(card, unwelcome)

    bottom = len(deck) * 3 // 4
    candidates = [*chance.shuffled(deck[bottom:]), *reversed(deck[:bottom])]
    return next((card for card in candidates if not any(cost(card))), None) or min(candidates, key=cost)


def _words(cards: Sequence[Card]) -> set[str]:
    return {fold(word) for card in cards for word in card}


def _shared(card: Card, words: set[str]) -> int:
    return sum(fold(word) in words for word in card)
