"""Shaped text as the operators that draw it, on a page or in a field."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from ..layout.fonts import EM, Face
from ..layout.parts import ShapedText
from ..layout.shaping import Glyph, GlyphRun, Kerning, by_pairs
from .fonts import always_held, resource_name

_NOTHING = "\u200b"
"""What a glyph stands for if the others of its cluster have all its letters."""
_THICKENING = 0.04
"""The width of the line round a thickened glyph, as a share of the size."""
_SLANT = 0.21
"""The tangent of 12 degrees."""


class _Encoded(NamedTuple):
    """`shown` goes inside the brackets of a TJ."""

    shown: str
    glyphs: tuple[tuple[Face, int, str], ...]


def text_operators(
    text: ShapedText, x: float, y: float, glyphs: set[tuple[Face, int, str]], *, y_runs_down: bool, marked: bool = True
) -> str:
    """Text that starts at a point. The glyphs that it needs join `glyphs`.

    If `marked`, it says which letters were typed wherever its glyphs do not, so that they can be searched and copied.
    Text that `is_stroked` needs the colour of lines to be its own.
    """
    if all(run.face is run.face.plain for run in text.runs):
        return _text_object(text, text.runs, f"0 {-1 if y_runs_down else 1} {x:.2f} {y:.2f}", glyphs, marked)
    objects = []
    for (thickened, slanted), group in groupby(text.runs, lambda run: (run.face.thickened, run.face.slanted)):
        runs, place = list(group), f"{_SLANT if slanted else 0} {-1 if y_runs_down else 1} {x:.2f} {y:.2f}"
        shown = _text_object(text, runs, place, glyphs, marked)
        # Mode 2 fills and strokes each glyph in one showing, so its letters are read once.
        objects.append(f"q 2 Tr 1 j {text.size * _THICKENING:.3f} w {shown} Q" if thickened else shown)
        x += sum(run.width * text.size + len(run.glyphs) * text.spacing for run in runs)
    return " ".join(objects)


def plain_operators(text: str, kerning: Kerning, size: float, x: float, y: float) -> str:
    """What `text_operators` gives for a text that needs no shaping, where y runs up. Every file holds its glyphs."""
    shown = "".join(by_pairs(_shown_before(kerning), text)).replace("><", "")
    return f"BT 1 0 0 1 {x:.2f} {y:.2f} Tm{resource_name(kerning.face)} {size:.4g} Tf[{shown}]TJ ET"


@cache
def _shown_before(kerning: Kerning) -> Callable[[str, str], str]:
    face, advance = kerning
    return cache(lambda letter, following: _shown(face, face.glyph(letter), advance(letter, following), 0))


def is_stroked(text: ShapedText) -> bool:
    """Whether any of it is made bold by a line round its glyphs."""
    return any(run.face.thickened for run in text.runs)


def _text_object(
    text: ShapedText, runs: Iterable[GlyphRun], place: str, glyphs: set[tuple[Face, int, str]], marked: bool
) -> str:
    """`place` is the last four numbers of its matrix."""
    pieces, face, size = [f"BT 1 0 {place} Tm"], None, text.size
    if text.spacing:
        pieces.append(f" {text.spacing:g} Tc")
    for run in runs:
        if run.face is not face:
            pieces.append(f"{']TJ' if face else ''}{resource_name(run.face)} {size:.4g} Tf[")
            face = run.face
        shown, needed = _encoded(run, size if run.top else 0, marked)
        pieces.append(shown)
        if needed:
            glyphs.update(needed)
    pieces.append("]TJ 0 Tc ET" if text.spacing else "]TJ ET")
    return "".join(pieces).replace("><", "").replace("[]TJ", " ") if face else ""


@lru_cache(maxsize=2048)
def _encoded(run: GlyphRun, size: float, marked: bool) -> _Encoded:
    """Only a run with a glyph above or below its baseline depends on the size."""
    face, held = run.face.plain, always_held(run.face.plain)
    numbers = [glyph[0] for glyph in run.glyphs]
    if run.text.isascii() and not run.right_to_left and len(numbers) == len(run.text):
        # Nearly all text is a glyph for each letter, and needs none of the care below.
        shown = "".join([_shown(face, number, advance, right) for number, _, advance, right, _ in run.glyphs])
        if held and all(map(held.__contains__, numbers)):
            return _Encoded(shown, ())
        meanings = set(zip(numbers, run.text, strict=True))
    else:
        pieces, meanings, all_plain = [], set(), True
        for letters, glyphs in _clusters(run):
            is_plain = [glyph[0] for glyph in glyphs] == list(map(face.glyph, letters))
            meanings.update(_meanings(letters, glyphs, face))
            shown = "".join([_raised(_shown(face, it[0], it[2], it[3]), it[4] * size / EM) for it in glyphs])
            # Readers put right-to-left text back in order letter by letter, so there each cluster speaks for itself.
            pieces.append(_as_typed(letters, shown) if marked and run.right_to_left and not is_plain else shown)
            all_plain &= is_plain
        shown = "".join(pieces)
        if marked and not (run.right_to_left or all_plain):
            shown = _as_typed(run.text, shown)
    return _Encoded(shown, tuple([(face, number, letters) for number, letters in meanings if number not in held]))


def _clusters(run: GlyphRun) -> Iterator[tuple[str, list[Glyph]]]:
    ends = dict(pairwise([*sorted({glyph[1] for glyph in run.glyphs}), len(run.text)]))
    for start, glyphs in groupby(run.glyphs, lambda glyph: glyph[1]):
        yield run.text[start : ends[start]], list(glyphs)


def _meanings(letters: str, glyphs: Sequence[Glyph], face: Face) -> Iterator[tuple[int, str]]:
    """For readers that pass over marked text: the widest glyph that is no plain letter stands for the others."""
    numbers = [number for number, *_ in sorted(glyphs, key=lambda glyph: -glyph[2])]
    plain = {face.glyph(letter): letter for letter in letters}
    rest = "".join(letter for letter in letters if face.glyph(letter) not in numbers)
    for number in numbers:
        if number in plain:
            yield number, plain[number]
        else:
            yield number, rest or _NOTHING
            rest = ""


@lru_cache(maxsize=4096)
def _shown(face: Face, number: int, advance: int, right: int) -> str:
    back = face.font.get_glyph_h_advance(number) - advance + right
    return f"{f' {-right}' if right else ''}<{number:04x}>{back or ''}"


def _raised(shown: str, rise: float) -> str:
    return f"]TJ {rise:.2f} Ts[{shown}]TJ 0 Ts[" if rise else shown


def _as_typed(letters: str, shown: str) -> str:
    return f"]TJ/Span<</ActualText <FEFF{letters.encode('utf-16-be').hex()}> >>BDC[{shown}]TJ EMC["
