"""The core's art as inline SVG. The page's style sheet gives its fonts, and the accent as the current colour."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape

from ...core.art import Group, Ink, Lettering, Ornament, Part, Shape, Style
from ...core.blocks import Arranged
from ...layout.blocks import arranged
from ...layout.parts import PlacedPicture, ShapedText
from ...layout.style import PageStyle

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_BLEED = 2
_INKS: dict[Ink | None, str] = {"black": "#1c1b19", "grey": "#767676", "accent": "currentColor", "paper": "#fff"}
_STYLES: dict[str, Style] = {"sans": "regular", "sans-bold": "bold", "sans-italic": "italic"}


def svg(art: Ornament, width: float, height: float, style: PageStyle, text: str = "", css: str = "") -> str:
    """Art at a size. Screen readers say `text` in its place, and pass over art that has none."""
    role = f'role="img" aria-label="{escape(text)}"' if text else 'aria-hidden="true"'
    return _svg(art, width, height, style, f'{role} style="{css}"')


def svg_file(art: Ornament, width: float, height: float, style: PageStyle) -> str:
    """Art as a picture of its own, in the game's colour."""
    size = f'width="{width + 2 * _BLEED:g}" height="{height + 2 * _BLEED:g}"'
    return _svg(
        art, width, height, style, f'xmlns="http://www.w3.org/2000/svg" {size} color="{style.look.screen_accent}"'
    )


def _svg(art: Ornament, width: float, height: float, style: PageStyle, attributes: str) -> str:
    view = f"{-_BLEED} {-_BLEED} {width + 2 * _BLEED:g} {height + 2 * _BLEED:g}"
    return f'<svg viewBox="{view}" {attributes}>{_parts(art(width, height), style)}</svg>'


def _parts(parts: Iterable[Part], style: PageStyle) -> str:
    return "".join(_part(part, style) for part in parts)


def _part(part: Part, style: PageStyle) -> str:
    if isinstance(part, Shape):
        return _shape(part)
    if isinstance(part, Lettering):
        return _lettering(part)
    if isinstance(part, Group):
        return f'<g transform="{_transform(part)}">{inside}</g>' if (inside := _parts(part.parts, style)) else ""
    if isinstance(part, PlacedPicture):
        size, grey = f'width="{part.width:.2f}" height="{part.height:.2f}"', ' filter="grayscale(1)"' * style.mono
        return f'<image {size}{grey} href="data:image/jpeg;base64,{b64encode(part.picture.jpeg).decode()}"/>'
    if isinstance(part, Arranged):
        return _parts(arranged(part, style), style)
    if isinstance(part, ShapedText) and part.runs:
        # The browser shapes the text again, in a font of its own, so it is held to the width that was laid out.
        text, face = "".join(run.text for run in part.runs), part.runs[0].face
        font = _STYLES.get(next((name for name in _STYLES if style.shaper.fonts.face(name) is face), ""), "title")
        width = sum(run.width * part.size + part.spacing * len(run.glyphs) for run in part.runs)
        held = f' textLength="{width:.2f}" lengthAdjust="spacingAndGlyphs"' if len(text) > 3 else ""
        return _lettering(Lettering(text, part.x, part.y, part.size, font, part.ink, spacing=part.spacing), held)
    return ""


def _shape(shape: Shape) -> str:
    stroke = f' stroke="{_INKS.get(shape.stroke, "none")}" stroke-width="{shape.width:.3g}"' if shape.stroke else ""
    if shape.fill == "tint":
        # A tint hides what is behind it, as it does in print.
        return (
            _shape(Shape(shape.path, "paper"))
            + f'<path d="{shape.path}" fill="currentColor" fill-opacity=".11"{stroke}/>'
        )
    return f'<path d="{shape.path}" fill="{_INKS.get(shape.fill, "none")}"{stroke}/>'


def _lettering(part: Lettering, more: str = "") -> str:
    spacing = f' letter-spacing="{part.spacing:g}"' if part.spacing else ""
    return (
        f'<text x="{part.x:.2f}" y="{part.y:.2f}" font-size="{part.size:.3g}" class="{part.style}" '
        f'fill="{_INKS.get(part.ink, "#eee")}" text-anchor="{_ANCHORS[part.align]}"{spacing}{more}>'
        f"{escape(part.text)}</text>"
    )


def _transform(group: Group) -> str:
    across = -group.scale if group.mirror else group.scale
    return f"translate({group.x:.2f} {group.y:.2f}) rotate({group.turn:.2f}) scale({across:.4g} {group.scale:.4g})"
