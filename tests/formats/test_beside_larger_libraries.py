"""What we do ourselves, since the library for it is too large to install, compared with that library."""

import io

import pytest
from babel import Locale
from fontTools.pens.recordingPen import RecordingPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont, woff2

from sheetsmith.formats.plurals import _languages, language_tag, plural_forms
from sheetsmith.layout.fonts import text_face
from sheetsmith.layout.web_fonts import unpacked


def test_each_language_counts_as_babel_has_it():
    assert len(_languages()) > 300
    for code in _languages():
        rule = Locale.parse(code, sep="-").plural_form
        forms, counts = list(dict.fromkeys(map(rule, [*range(1, 200), 0]))), [*range(130), 202, 311, 925]
        assert list(map(plural_forms(code), counts)) == [forms.index(rule(it)) for it in counts], code


def test_a_language_is_spelled_as_a_tag():
    assert list(map(language_tag, ["PT_br", "zh-hant", "de_DE.UTF-8"])) == ["pt-BR", "zh-Hant", "de-DE"]


def drawn(font):
    glyphs, pens = font.getGlyphSet(), {name: RecordingPen() for name in font.getGlyphOrder()}
    for name, pen in pens.items():
        glyphs[name].draw(pen)
    extents = {name: (getattr(it := font["glyf"][name], "xMin", 0), getattr(it, "yMax", 0)) for name in pens}
    return {name: (pen.value, font["hmtx"][name], extents[name]) for name, pen in pens.items()}


@pytest.mark.parametrize("changed", [None, [], ["glyf", "loca"], ["glyf", "loca", "hmtx"]])
def test_a_web_font_unpacks_to_the_glyphs_that_fonttools_packed(changed):
    font, cutter = TTFont(text_face("serif").path), Subsetter(Options(layout_features=[], glyph_names=True))
    cutter.populate(unicodes=[*range(32, 256), 0x2014, 0x2122])
    cutter.subset(font)
    font.flavor = "woff" if changed is None else "woff2"
    font.flavorData = None if changed is None else woff2.WOFF2FlavorData(transformedTables=changed)
    font.save(packed := io.BytesIO())
    assert drawn(TTFont(io.BytesIO(unpacked(packed.getvalue())))) == drawn(TTFont(packed))
