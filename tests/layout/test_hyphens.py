"""Where a word that is wider than its line is split, and whether a hyphen shows there."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetsmith.layout.fitting import TextBox, fit, placed
from sheetsmith.layout.lines import Styled, StyledText
from sheetsmith.layout.shaping import Shaper

SHAPER = Shaper()


def styled(*pieces):
    fonts = ("sans", "sans-bold")
    return StyledText([Styled(text, fonts[at % 2], 10) for at, text in enumerate(pieces)], 10, SHAPER)


def shown(line):
    return "".join(run.text for part in line.parts for run in part.runs).strip()


def printed(text, width):
    return [shown(line) for line in styled(text).lines(width)]


def room_for(text):
    return styled(text).width() + 0.1


@pytest.mark.parametrize(
    ("text", "widest", "lines"),
    [
        ("ein Gegenstand", "Gegenstand", ["ein", "Gegenstand"]),
        ("Verbrauchsgegenstand da", "Verbrauchsge-", ["Verbrauchsge-", "genstand da"]),
        ("Gegenstand", "Gegenstan-", ["Gegensta-", "nd"]),
        ("Stressed:", "Stressed", ["Stress-", "ed:"]),
        ("Ver\xadbrauchs\xadgegenstand", "Verbrauchsgegen-", ["Verbrauchs-", "gegenstand"]),
        ("ein Gegen\xadstand", "Gegenstand", ["ein", "Gegenstand"]),
        ("attack/defence", "attack/def", ["attack/", "defence"]),
        ("half-hearted", "half-hear", ["half-", "hearted"]),
        ("counts\xa0as\xa01", "counts as ", ["counts\xa0as", "1"]),
    ],
)
def test_only_a_word_wider_than_its_line_is_split(text, widest, lines):
    assert printed(text, room_for(widest)) == lines


@pytest.mark.parametrize(
    "text",
    [
        "https://example.org/averylongnameofapage",
        "www.averylongnameofasite.org",
        "averylongnameofaplayer@example.org",
        "12345678901234567890",
        "山川山川山川abc山川山川",
        "ภาษาไทยไม่มีช่องว่างระหว่างคำ",
    ],
)
def test_no_hyphen_is_added_where_it_would_mislead(text):
    lines = printed(text, 45)
    assert len(lines) > 1 and "".join(lines) == text


def test_a_hyphen_is_in_the_style_and_on_the_side_of_the_last_letter():
    first = styled("Ver", "brauchsgegenstand").lines(60)[0].parts[-1].runs[-1]
    assert first.text.endswith("-") and first.face is SHAPER.fonts.face("sans-bold")
    leftmost = styled("אנציקלופדיות").lines(35)[0].parts[0].runs[0]
    assert leftmost.face.font.glyph_to_string(leftmost.glyphs[0][0]) == "hyphen"


@given(st.lists(st.text("aWAVfé1 /\xad", min_size=1, max_size=40), min_size=1, max_size=3), st.integers(25, 120))
def test_a_hyphen_fits_its_line_and_no_letter_is_lost(pieces, width):
    lines = styled(*pieces).lines(width)
    assert all(line.width <= width + 0.5 for line in lines)
    kept = "".join(shown(line).removesuffix("-") for line in lines)
    assert kept.replace(" ", "") == "".join(pieces).replace(" ", "").replace("\xad", "")


def test_a_value_in_a_field_gets_no_hyphen():
    fitted = fit("Verbrauchsgegenstand", TextBox(40, 40, 11), SHAPER)
    lines = [shown(it) for it in placed(fitted, 40, 40, 30, "left", SHAPER)]
    assert len(lines) > 1 and "".join(lines) == "Verbrauchsgegenstand"


def test_an_endless_word_takes_no_endless_time():
    start = time.process_time()
    assert len(styled("abc" * 30_000).lines(300)) > 1000
    assert time.process_time() - start < 10
