"""The flowables that Platypus lacks: art, headings, framed boxes and contents."""

from collections import deque
from collections.abc import Sequence

from reportlab.platypus import Flowable

from ...core.art import Group, Lettering, Ornament, Part, Shape, line
from ...core.book import Figure
from .paging import fill, stacked
from .setting import Setting
from .text import Text


class Art(Flowable):
    """A figure, in the middle of its column."""

    def __init__(self, figure: Figure, setting: Setting) -> None:
        super().__init__()
        self._figure, self._setting = figure, setting
        self.height, self.grows = figure.height, figure.grows

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width = aW
        self.height = self._figure.height * self._scale
        return self.width, self.height

    @property
    def _scale(self) -> float:
        return float(min(1, self.width / (self._figure.width or self.width)))

    def draw(self) -> None:
        width, scale = self._figure.width or self.width, self._scale
        art = Group(self._figure.art(width, self.height / scale), (self.width - width * scale) / 2, 0, scale)
        self._setting.pen(self.canv).draw([art], 0, self.height)


class Headline(Flowable):
    """A heading that stays with what follows it. `art` is drawn over its whole height, which has `below` to spare."""

    def __init__(self, text: Text, setting: Setting, art: Ornament | None = None, below: float = 0) -> None:
        super().__init__()
        self._text, self._setting, self._art, self._below = text, setting, art, below
        self.keepWithNext = True
        self.level, self.words = 0, ""
        """Its place among the bookmarks, if it has one."""

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, self._text.wrap(aW, aH)[1] + self._below
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        # Only a heading that runs for many lines is worth dividing.
        return list(self._text.split(aW, aH)) if self.height > 6 * self._text.style.leading else []

    def draw(self) -> None:
        self._text.drawOn(self.canv, 0, self._below)
        if self._art:
            self._setting.pen(self.canv).draw(self._art(self.width, self.height), 0, self.height)


class Panel(Flowable):
    """Flowables in the game's frame."""

    def __init__(self, flowables: Sequence[Flowable], setting: Setting) -> None:
        super().__init__()
        self._flowables, self._setting, self._padding = flowables, setting, setting.scale.padding
        self.spaceBefore = self.spaceAfter = setting.scale.gap * 1.6

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self._column = stacked(self._flowables, aW - 2 * self._padding)
        self.width, self.height = aW, self._column.height + 1.7 * self._padding
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        queue = deque(self._flowables)
        first = fill(queue, aW - 2 * self._padding, aH - 1.7 * self._padding, force=False)
        if not first.placed or not queue:
            return []
        return [Panel([item.flowable for item in first.placed], self._setting), Panel(list(queue), self._setting)]

    def draw(self) -> None:
        self._setting.pen(self.canv).draw(self._setting.look.frame(self.width, self.height), 0, self.height)
        self._column.draw(self.canv, self._padding, self.height - 0.85 * self._padding)


class ContentsLine(Flowable):
    """A chapter's line in the contents. `page` and `bookmark` are given once the pages are known."""

    def __init__(self, title: Text, setting: Setting) -> None:
        super().__init__()
        self._title, self._setting = title, setting
        self.page, self.bookmark = 0, ""

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, self._title.wrap(aW - 24, aH)[1] + 2.5
        return self.width, self.height

    def draw(self) -> None:
        size = self._title.style.fontSize
        self._title.drawOn(self.canv, 0, 1.5)
        parts: list[Part] = [
            Lettering(str(self.page or ""), self.width, size + 1, size, "bold", "accent", "right"),
            Shape(line((0, self.height), (self.width, self.height)), None, "grey", 0.2),
        ]
        self._setting.pen(self.canv).draw(parts, 0, self.height)
        if self.bookmark:
            self.canv.linkRect("", self.bookmark, (0, 0, self.width, self.height), relative=1)
