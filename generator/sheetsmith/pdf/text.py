"""Shaped text as the operators that draw it, on a page or in a field."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from ..layout.fonts import EM, Face
from ..layout.parts import ShapedText
from ..layout.shaping import Glyph, GlyphRun
from .fonts import Glyphs, always_held, resource_name

_NOTHING = "\u200b"
"""What a glyph stands for if the others of its cluster have all its letters."""


class _Encoded(NamedTuple):
    """`shown` goes inside the brackets of a TJ."""

    shown: str
    glyphs: Glyphs


def text_operators(
    text: ShapedText, x: float, y: float, glyphs: set[tuple[Face, int, str]], *, y_runs_down: bool, marked: bool = True
) -> str:
    """A text object that starts at a point. The glyphs that it needs join `glyphs`.

    If `marked`, it says which letters were typed wherever its glyphs do not, so that they can be searched and copied.
    """
    pieces, face, size = [f"BT 1 0 0 {-1 if y_runs_down else 1} {x:.2f} {y:.2f} Tm"], None, text.size
    if text.spacing:
        pieces.append(f" {text.spacing:g} Tc")
    for run in text.runs:
        if run.face is not face:
            pieces.append(f"{']TJ' if face else ''}{resource_name(run.face)} {size:.4g} Tf[")
            face = run.face
        shown, needed = _encoded(run, size if run.top else 0, marked)
        pieces.append(shown)
        if needed:
            glyphs |= needed
    pieces.append("]TJ 0 Tc ET" if text.spacing else "]TJ ET")
    return "".join(pieces).replace("><", "").replace("[]TJ", " ") if face else ""


@lru_cache(maxsize=4096)
def _encoded(run: GlyphRun, size: float, marked: bool) -> _Encoded:
    """Only a run with a glyph above or below its baseline depends on the size."""
    face, pieces, meanings, all_plain = run.face, [], set(), True
    for letters, glyphs in _clusters(run):
        plain = {face.glyph(letter): letter for letter in letters}
        is_plain = [glyph.number for glyph in glyphs] == list(map(face.glyph, letters))
        meanings |= set(plain.items()) if is_plain else set(_meanings(letters, glyphs, plain))
        shown = "".join([_shown(face, glyph, size) for glyph in glyphs])
        # Readers put right-to-left text back in order letter by letter, so there each cluster speaks for itself.
        pieces.append(_as_typed(letters, shown) if marked and run.right_to_left and not is_plain else shown)
        all_plain &= is_plain
    shown = "".join(pieces)
    held = always_held(face)
    needed = frozenset([(face, number, letters) for number, letters in meanings if number not in held])
    return _Encoded(_as_typed(run.text, shown) if marked and not (run.right_to_left or all_plain) else shown, needed)


def _clusters(run: GlyphRun) -> Iterator[tuple[str, list[Glyph]]]:
    ends = dict(pairwise([*sorted({glyph.cluster for glyph in run.glyphs}), len(run.text)]))
    for start, glyphs in groupby(run.glyphs, lambda glyph: glyph.cluster):
        yield run.text[start : ends[start]], list(glyphs)


def _meanings(letters: str, glyphs: Sequence[Glyph], plain: dict[int, str]) -> Iterator[tuple[int, str]]:
    """For readers that pass over marked text: the widest glyph that is no plain letter stands for the others."""
    numbers = {glyph.number for glyph in glyphs}
    rest = "".join(letter for letter in letters if letter not in {plain[it] for it in numbers & plain.keys()})
    for glyph in sorted(glyphs, key=lambda glyph: -glyph.advance):
        if glyph.number in plain:
            yield glyph.number, plain[glyph.number]
        else:
            yield glyph.number, rest or _NOTHING
            rest = ""


def _shown(face: Face, glyph: Glyph, size: float) -> str:
    back = face.font.get_glyph_h_advance(glyph.number) - glyph.advance + glyph.right
    shown = f"{f' {-glyph.right}' if glyph.right else ''}<{glyph.number:04x}>{back or ''}"
    return f"]TJ {glyph.up * size / EM:.2f} Ts[{shown}]TJ 0 Ts[" if glyph.up and size else shown


def _as_typed(letters: str, shown: str) -> str:
    return f"]TJ/Span<</ActualText <FEFF{letters.encode('utf-16-be').hex()}> >>BDC[{shown}]TJ EMC["
