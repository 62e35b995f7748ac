"""Characters to advance, and random moves, legal or not, for property tests."""

from dataclasses import replace

from hypothesis import strategies as st

from sheetsmith.api import load
from sheetsmith.catalog import Catalog
from sheetsmith.core.checking import check_character
from sheetsmith.core.moves import IllegalMove
from sheetsmith.workflows.advancing import advance
from strategies import names

DOGS, SHORTCUT = "Good With Dogs", "Knows Every Shortcut"
ROUGH = ["", " ", "e\u0301", " padded ", "two\r\nlines", "bell\x07", "Herbs +1", "Herbs -1", "+2 Herbs", "x" * 1001]


def starter(game, rules=(), **changes):
    """A game's starter character, with some of its keys changed."""
    game = Catalog(rules)[game]
    return check_character(game, replace(game.starter(), **changes))


def after(entry, *moves):
    for move in moves:
        entry = advance(entry, *move)
    return entry


def loaded(path, rules=()):
    """The characters in a file, which must be legal."""
    return [entry.character for entry in load(path, rules=rules)]


def any_move(data, entry):
    """A move's words. What it picks is mostly on the sheet, and what it names sometimes is."""
    moves = entry.game.advancement().moves
    move = moves[data.draw(st.sampled_from(list(moves)))]
    on_sheet = st.sampled_from([pick for other in moves.values() for pick in other.candidates(entry.character)])
    typed = st.one_of(names, names, names, on_sheet, on_sheet.map(str.upper), st.sampled_from(ROUGH))
    picks = st.sampled_from(move.candidates(entry.character) or [""])
    return [move.name, *(data.draw(st.one_of(picks, picks, picks, typed) if a.picked else typed) for a in move.args)]


def play(data, entry, most):
    """The entry after each accepted move of a random run."""
    for _ in range(most):
        try:
            entry = advance(entry, *any_move(data, entry), story=data.draw(st.just("") | names))
        except IllegalMove:
            continue
        yield entry
