"""A drawn page. It belongs to no file, so it can be kept between runs and added to any number of them."""

import hashlib
import io
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..core.art import Tag
from ..core.document import Picture
from ..layout.parts import Link
from .fonts import Glyphs
from .syntax import if_long, stream

Rectangle = tuple[float, float, float, float]
"""Left, bottom, right and top, as in a PDF."""

ANYWHERE = (-2000, -2000, 2000, 2000)


class Image:
    """A picture as a PDF object."""

    def __init__(self, body: bytes) -> None:
        self.body, self.digest = body, hashlib.sha256(body).digest()


class Graphic:
    """Operators, with the glyphs that they show and what they draw by name. A file holds each drawing once.

    `box` is what shows of it when it is drawn as a part of another. `digest` tells drawings apart, in any run.
    """

    def __init__(
        self,
        operators: bytes,
        glyphs: Glyphs = frozenset(),
        named: "Mapping[str, Graphic | Image] | None" = None,
        box: Rectangle = ANYWHERE,
    ) -> None:
        self.glyphs, self.named, self.box = glyphs, named or {}, box
        self.filter, self.data = if_long(operators)
        parts = [name.encode() + part.digest for name, part in self.named.items()]
        self.digest: bytes = hashlib.sha256(b"".join([b"%g %g %g %g " % box, operators, *parts])).digest()


class Mark(NamedTuple):
    """Something on a page within the tags of `path`: the operators of a number, an annotation by its index, or nothing.

    A slot's operators are added to each sheet, unless an annotation takes their place.
    """

    path: tuple[Tag, ...]
    number: int | None = None
    annotation: int | None = None
    is_slot: bool = False


class Page(NamedTuple):
    """`size` includes the `bleed` all round. `links` are placed by their bottom left corners.

    `marks` are in reading order. `under` is drawn first, and is one stream for all the pages that have it: a drawing
    that they shared by name could not be tagged for each.
    """

    size: tuple[float, float]
    content: Graphic
    links: Sequence[Link] = ()
    bleed: float = 0
    marks: Sequence[Mark] = ()
    under: Graphic | None = None


class Bookmark(NamedTuple):
    """An entry of a file's outline. `page` counts from 0."""

    title: str
    page: int
    children: "Sequence[Bookmark]" = ()


@lru_cache(maxsize=256)
def image_of(picture: Picture, grey: bool = False) -> Image:
    """A picture, in colour or in grey."""
    jpeg = picture.jpeg
    if grey:
        import PIL.Image

        PIL.Image.open(io.BytesIO(jpeg)).convert("L").save(out := io.BytesIO(), "JPEG", quality=90)
        jpeg = out.getvalue()
    entries = b"/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8" % (picture.width, picture.height)
    return Image(stream(entries + b"/ColorSpace/Device%s/Filter/DCTDecode" % (b"Gray" if grey else b"RGB"), jpeg))


def picture_operators(picture: Picture, width: float, height: float, name: str) -> bytes:
    """Draws the whole of the picture of this name, as large as fits, in the middle of a box."""
    wide, tall = picture.size_within(width, height)
    return b"%.2f 0 0 %.2f %.2f %.2f cm %s Do" % (wide, tall, (width - wide) / 2, (height - tall) / 2, name.encode())
