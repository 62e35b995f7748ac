"""Draws Tidepool's three pictures. A hack needs no Python: any PNG or JPEG will do."""

import math
from pathlib import Path

from PIL import Image, ImageDraw

HERE = Path(__file__).parent / "bigfoot"
DEEP, SEA, PALE, SAND, CORAL, WHITE = "#0b4a63", "#1f7f95", "#bfe3e6", "#f1dfb8", "#d9573b", "#ffffff"
_FINE = 3
"""Pictures are drawn this much larger and then reduced, which smooths their edges."""
Point = tuple[float, float]


class Drawing:
    """A picture 100 units wide."""

    def __init__(self, width: int, height: int, colour: str) -> None:
        self._image = Image.new("RGB", (width * _FINE, height * _FINE), colour)
        self._draw, self._unit = ImageDraw.Draw(self._image), width * _FINE / 100
        self._place = (0.0, 0.0, 1.0)

    def at(self, x: float, y: float, scale: float = 1) -> "Drawing":
        """Move the origin."""
        self._place = x, y, scale
        return self

    def _points(self, points: list[Point]) -> list[Point]:
        left, top, scale = self._place
        return [((left + x * scale) * self._unit, (top + y * scale) * self._unit) for x, y in points]

    def shape(self, points: list[Point], colour: str) -> None:
        self._draw.polygon(self._points(points), colour)

    def oval(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        self._draw.ellipse(self._points([(x - across, y - down), (x + across, y + down)]), colour)

    def stroke(self, points: list[Point], width: float, colour: str) -> None:
        self._draw.line(self._points(points), colour, round(width * self._place[2] * self._unit))
        for x, y in points:
            self.oval(x, y, width / 2, width / 2, colour)

    def save(self, name: str) -> None:
        self._image.reduce(_FINE).quantize(48, dither=Image.Dither.NONE).save(HERE / name, optimize=True)


def crab(drawing: Drawing, colour: str, behind: str) -> None:
    for side in (-1, 1):
        for leg in range(3):
            knee, foot = (34 - 3 * leg, 2 + 7 * leg), (43 - 7 * leg, 14 + 6 * leg)
            drawing.stroke([(side * x, y) for x, y in ((16, 2 + 3 * leg), knee, foot)], 3, colour)
        drawing.stroke([(side * 19, -4), (side * 31, -9), (side * 32, -18)], 4.2, colour)
        drawing.oval(side * 31, -24, 9, 10, colour)
        drawing.shape([(side * 31, -23), (side * 21, -32), (side * 29, -37)], behind)
        drawing.stroke([(side * 7, -10), (side * 8, -19)], 2.6, colour)
        for radius, ink in ((5, colour), (3.6, WHITE), (1.9, DEEP)):
            drawing.oval(side * 8, -21, radius, radius, ink)
    drawing.oval(0, 2, 24, 15.5, colour)
    drawing.stroke([(8 * math.cos(at / 10), 1 + 6 * math.sin(at / 10)) for at in range(5, 27)], 1.8, WHITE)


def star(drawing: Drawing, colour: str) -> None:
    for arm in range(5):
        angle = 0.3 + arm * math.tau / 5
        for step in range(20):
            drawing.oval(step / 2 * math.sin(angle), -step / 2 * math.cos(angle), *[3.2 - step / 9] * 2, colour)


def weed(drawing: Drawing, height: int, colour: str) -> None:
    stem = [(2 * math.sin(up / 5), -up) for up in range(height)]
    drawing.stroke(stem, 1.1, colour)
    for x, y in stem[4::5]:
        drawing.oval(x + (2.4 if y % 2 else -2.4), y, 2.6, 1.1, colour)


def wave(drawing: Drawing, level: float, length: float, colour: str, height: float = 1.4) -> None:
    crest = [(x / 2, level + height * math.sin(x / length + level)) for x in range(201)]
    drawing.at(0, 0).shape([*crest, (100, 200), (0, 200)], colour)


def main() -> None:
    logo = Drawing(640, 440, WHITE)
    crab(logo.at(50, 37), DEEP, WHITE)
    logo.save("crab.png")

    cover = Drawing(1200, 1840, PALE)
    cover.oval(80, 52, 10, 10, SAND)
    for level, length, colour in ((54, 7, "#7cc4cd"), (60, 9, SEA), (96, 22, "#176a83"), (116, 30, DEEP)):
        wave(cover, level, length, colour)
    for x, height in ((7, 52), (15, 34), (86, 40), (94, 58)):
        weed(cover.at(x, 142), height, "#7fc8a9")
    for x, y, radius in ((82, 80, 1.6), (85, 73, 1.1), (82, 67, 2), (17, 78, 1), (20, 70, 1.5)):
        cover.at(0, 0).oval(x, y, radius, radius, PALE)
    cover.at(0, 0).oval(50, 125, 40, 32, DEEP)
    wave(cover, 139, 26, SAND, 2)
    crab(cover.at(50, 83, 0.56), CORAL, SEA)
    star(cover.at(84, 146, 0.55), CORAL)
    cover.save("cover.png")

    pool = Drawing(1200, 400, WHITE)
    wave(pool, 9, 6, PALE, 0.8)
    for x, across, down in ((3, 14, 27), (17, 10, 13), (97, 13, 25), (84, 9, 10)):
        pool.oval(x, 33, across, down, DEEP)
    for x in (33, 68):
        weed(pool.at(x, 32, 0.6), 28, SEA)
    wave(pool, 30, 20, SAND, 0.6)
    crab(pool.at(50, 25.5, 0.2), CORAL, PALE)
    star(pool.at(17, 25, 0.33), SAND)
    pool.save("pool.png")


if __name__ == "__main__":
    main()
