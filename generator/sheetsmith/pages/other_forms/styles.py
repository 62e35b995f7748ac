"""A widget's size, turn, type and frame, as its form asks for them."""

import re
from typing import Any

from ...core.art import Align
from .model import WidgetStyle
from .objects import Objects

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)"
_FONT = re.compile(rf"(/\S+)\s+({_NUMBER})\s+Tf")
_INK = re.compile(rf"(?<!\S)(?:(?:{_NUMBER}\s+){{4}}k|(?:{_NUMBER}\s+){{3}}rg|{_NUMBER}\s+g)(?!\S)", re.ASCII)
_COLOUR_OPERATORS = {1: b"g", 3: b"rg", 4: b"k"}
_ALIGNS: dict[float, Align] = {1: "centre", 2: "right"}


def style_of(objects: Objects, entries: dict[str, Any], size: tuple[float, float], page_turn: int) -> WidgetStyle:
    """`entries` are the widget's own over all that it inherits, and `size` is its size on the unturned page."""
    looks = objects.mapping(entries.get("/MK"))
    width, height = size
    # Some makers turn the page and forget its fields, which then stand on end.
    forgotten = page_turn if page_turn % 180 and height > 2 * width else 0
    turn = int(objects.number(looks.get("/R"), forgotten)) // 90 % 4 * 90
    if turn % 180:
        width, height = height, width
    typing = objects.text(entries.get("/DA"))
    font, points = [("", "0"), *_FONT.findall(typing)][-1]
    fonts = objects.mapping(objects.mapping(entries.get("/DR")).get("/Font"))
    bold = "bold" in str(objects[objects.mapping(fonts.get(font)).get("/BaseFont")]).lower()
    ink = " ".join(["0 g", *_INK.findall(typing)][-1].split()).encode()
    align = _ALIGNS.get(objects.number(entries.get("/Q")), "left")
    frame, inset = _frame(objects, entries, width, height)
    return WidgetStyle(width, height, turn, align, min(abs(float(points)), 500), bold, ink, frame, inset)


def _frame(objects: Objects, entries: dict[str, Any], width: float, height: float) -> tuple[bytes, float]:
    looks, border = objects.mapping(entries.get("/MK")), objects.mapping(entries.get("/BS"))
    fill, stroke = (_colour(objects.numbers(looks.get(key))) for key in ("/BG", "/BC"))
    drawn = b"q %s 0 0 %.2f %.2f re f Q " % (fill, width, height) if fill else b""
    thick = objects.number(border.get("/W"), [*objects.numbers(entries.get("/Border"))[2:3], 1][0])
    if not stroke or thick <= 0:
        return drawn, 0
    shape = objects[border.get("/S")]
    if shape == "/U":
        path = b"0 %.2f m %.2f %.2f l" % (thick / 2, width, thick / 2)
    else:
        path = b"%.2f %.2f %.2f %.2f re" % (thick / 2, thick / 2, width - thick, height - thick)
    dashes = b"[%s] 0 d " % _spaced(objects.numbers(border.get("/D")) or [3]) if shape == "/D" else b""
    return drawn + b"q %s %.2f w %s%s S Q " % (stroke.upper(), thick, dashes, path), 0 if shape == "/U" else thick


def _colour(parts: list[float]) -> bytes:
    return b"%s %s" % (_spaced(parts), _COLOUR_OPERATORS[len(parts)]) if len(parts) in _COLOUR_OPERATORS else b""


def _spaced(numbers: list[float]) -> bytes:
    return b" ".join(b"%.3f" % number for number in numbers)
