"""Shaping, direction, breaking lines and fitting fields."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetsmith.layout.direction import levels_of
from sheetsmith.layout.fitting import PADDING, TextBox, fit, placed
from sheetsmith.layout.lines import Styled, StyledText
from sheetsmith.layout.shaping import MISSING, Shaper, clusters
from sheetsmith.pdf.fields import shown_fit, shown_text

SHAPER = Shaper()
TEXTS = st.text("aW -/\nءسلامשלוםक्षिน้ำ山、🔥\u200d\u0301", max_size=120)


def styled(text, size=10):
    return StyledText([Styled(text, "sans", size)], size, SHAPER)


def runs(text):
    return [run for part in styled(text).line().parts for run in part.runs]


def glyphs(text):
    """The fonts' own names for what is drawn, from left to right."""
    return [run.face.font.glyph_to_string(glyph[0]) for run in runs(text) for glyph in run.glyphs]


def lines(text, width):
    return [text[start:end] for start, end, _ in styled(text).wrap(width)]


def test_arabic_joins_and_runs_from_the_right():
    assert glyphs("محمد") == ["uni062F.fina", "uni0645.medi", "uni062D.medi", "uni0645.init"]
    assert glyphs("م\u200cم") == ["uni0645", "uni0645"]


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("אב גד", "דג בא"),
        ("Dan אב 42", "Dan 42 בא"),
        ("אב Dan 42", "Dan 42 בא"),
        ("אב!", "!בא"),
        ("Dan (אב) x", "Dan (בא) x"),
        # Brackets are drawn mirrored, so the one that was typed second stands on the left.
        ("אב (Dan) גד", "דג )Dan( בא"),
    ],
)
def test_mixed_directions_stand_in_order(typed, from_the_left):
    assert "".join(run.text[glyph[1]] for run in runs(typed) for glyph in run.glyphs) == from_the_left


def test_a_bracket_is_mirrored_in_text_that_runs_from_the_right():
    assert [name for name in glyphs("(אב)") if "paren" in name] == ["parenleft", "parenright"]


def test_levels_are_read_by_letter_from_the_librarys_debug_text():
    assert levels_of("é🔥 אב 12") == (0, [0, 0, 0, 1, 1, 1, 2, 2])
    assert levels_of("א levels: [ Level(7) ]").paragraph == 1


@pytest.mark.parametrize("typed", ["कि", "কে", "கெ"])
def test_an_indic_vowel_stands_before_its_consonant(typed):
    (run,) = runs(typed)
    assert len(run.glyphs) == 2 and run.glyphs[1][0] == run.face.glyph(typed[0])


@pytest.mark.parametrize("typed", ["क्ष", "👨‍👩‍👧", "👍🏽", "🇵🇱", "❤️", "1️⃣"])
def test_a_conjunct_or_a_joined_emoji_is_one_glyph_and_is_never_split(typed):
    assert len(glyphs(typed)) == 1
    assert list(clusters(typed * 2)) == lines(typed * 2, 1) == [typed, typed]


def height_of(run, glyph):
    ink = run.face.font.get_glyph_extents(glyph[0])
    return glyph[4] + ink.y_bearing + ink.height, glyph[4] + ink.y_bearing


@pytest.mark.parametrize("typed", ["ที่", "J\u030b", "И\u030b", "l\u030b"])
def test_a_mark_stands_clear_above_what_is_under_it(typed):
    (run,) = runs(typed)
    (_, top), (bottom, _) = (height_of(run, glyph) for glyph in run.glyphs[-2:])
    assert top < bottom < top + 170 and run.glyphs[-1][2] == 0


def test_latin_is_kerned_and_has_no_ligatures():
    assert SHAPER.width("AV", "sans") < SHAPER.width("A", "sans") + SHAPER.width("V", "sans") - 0.01
    assert glyphs("fi") == ["f", "i"]


def test_a_letter_that_no_font_has_is_a_box_with_a_warning():
    assert glyphs("a\U00100001") == glyphs(f"a{MISSING}")
    assert "U+100001" in str(SHAPER.trouble("a\U00100001")) and SHAPER.trouble("aאก") is None


def test_chinese_breaks_between_letters_but_not_before_a_comma():
    assert lines("山山山、山", 31) == ["山山", "山、山"]


@given(TEXTS, st.integers(30, 200))
def test_lines_lose_nothing_and_fit(text, width):
    extents = list(styled(text).wrap(width))
    assert "".join("".join(lines(text, width)).split()) == "".join(text.split())
    for start, end, _ in extents:
        assert styled(text).line(start, end).width <= width + 2 or len(list(clusters(text[start:end].strip()))) <= 1


@given(TEXTS, st.integers(40, 200), st.integers(12, 60), st.booleans())
def test_a_field_keeps_or_hands_back_every_letter(text, width, height, paragraphs):
    fitted = fit(text, TextBox(width, height, 11, paragraphs=paragraphs), SHAPER)
    assert fitted.kept + fitted.join + fitted.rest == text and not fitted.join.strip()
    assert fitted.size >= 7 and (len(fitted.lines) == 1 or len(fitted.lines) * fitted.leading <= height)
    drawn = styled(fitted.kept, fitted.size)
    assert all(drawn.line(start, end).width <= width - 2 * PADDING + 2 for start, end, _ in fitted.lines)


def test_arabic_joins_across_a_change_of_style():
    text = StyledText([Styled("م", "sans", 10), Styled("حم", "sans-bold", 10), Styled("د", "sans", 10)], 10, SHAPER)
    shaped = [run for part in text.line().parts for run in part.runs]
    assert [run.face.font.glyph_to_string(glyph[0]) for run in shaped for glyph in run.glyphs] == glyphs("محمد")


class AlwaysShapes(Shaper):
    def kerning_for(self, text, font):
        return None


@settings(max_examples=600)
@given(
    st.text(st.characters(min_codepoint=32, max_codepoint=126), max_size=44) | st.text("AVTofi. `\té", max_size=12),
    st.sampled_from(["sans", "sans-bold", "serif"]),
    st.sampled_from([30, 90, 400]),
    st.sampled_from([None, "left", "centre", "right"]),
)
def test_plain_text_is_set_as_shaping_would_set_it(text, font, width, align):
    box, slow = TextBox(width, 20, 11, font), AlwaysShapes()
    assert SHAPER.width(text, font) == slow.width(text, font)
    fitted = fit(text, box, slow)
    parts = placed(fitted, width, 20, 5.25, align, slow) if fitted.kept else ()
    assert shown_fit(fit(text, box, SHAPER), width, 20, 5.25, align, SHAPER) == shown_text(parts, 20)


def test_a_name_needs_no_shaping():
    assert SHAPER.kerning_for("Wren O'Tavy", "sans") and not SHAPER.kerning_for("T`o", "sans")
