"""The core's art as inline SVG. The page's style sheet gives its fonts, and the accent as the current colour."""

from collections.abc import Iterable
from html import escape

from ...core.art import Group, Ink, Lettering, Ornament, Part, Shape

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_BLEED = 2
_INKS: dict[Ink | None, str] = {"black": "#1c1b19", "grey": "#767676", "accent": "currentColor", "paper": "#fff"}


def svg(art: Ornament, width: float, height: float, text: str = "", style: str = "") -> str:
    """Art at a size. Screen readers say `text` in its place, and pass over art that has none."""
    role = f'role="img" aria-label="{escape(text)}"' if text else 'aria-hidden="true"'
    view = f"{-_BLEED} {-_BLEED} {width + 2 * _BLEED:g} {height + 2 * _BLEED:g}"
    return f'<svg viewBox="{view}" {role} style="{style}">{_parts(art(width, height))}</svg>'


def _parts(parts: Iterable[Part]) -> str:
    return "".join(map(_part, parts))


def _part(part: Part) -> str:
    if isinstance(part, Shape):
        stroke = f' stroke="{_INKS.get(part.stroke, "none")}" stroke-width="{part.width:.3g}"' if part.stroke else ""
        if part.fill == "tint":
            # A tint hides what is behind it, as it does in print.
            tint = f'<path d="{part.path}" fill="currentColor" fill-opacity=".11"{stroke}/>'
            return _part(Shape(part.path, "paper")) + tint
        return f'<path d="{part.path}" fill="{_INKS.get(part.fill, "none")}"{stroke}/>'
    if isinstance(part, Lettering):
        spacing = f' letter-spacing="{part.spacing:g}"' if part.spacing else ""
        return (
            f'<text x="{part.x:.2f}" y="{part.y:.2f}" font-size="{part.size:.3g}" class="{part.style}" '
            f'fill="{_INKS.get(part.ink, "#eee")}" text-anchor="{_ANCHORS[part.align]}"{spacing}>'
            f"{escape(part.text)}</text>"
        )
    return f'<g transform="{_transform(part)}">{_parts(part.parts)}</g>'


def _transform(group: Group) -> str:
    across = -group.scale if group.mirror else group.scale
    return f"translate({group.x:.2f} {group.y:.2f}) rotate({group.turn:.2f}) scale({across:.4g} {group.scale:.4g})"
