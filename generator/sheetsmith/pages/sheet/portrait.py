"""A portrait as PDF objects."""

import io
from functools import lru_cache

from ...core.document import Picture
from ...core.sheet import PORTRAIT_IMAGE
from ...pdf.syntax import Bundle, stream, whole
from .form import Slot


@lru_cache(maxsize=256)
def portrait_objects(picture: Picture, mono: bool, keep_colour: bool) -> list[tuple[bytes, Bundle]]:
    """Images by resource name; the first is drawn. A mono sheet can carry the colour picture, to be read back."""
    colour = (PORTRAIT_IMAGE.encode(), _image(picture, b"/DeviceRGB", picture.jpeg))
    if not mono:
        return [colour]
    from PIL import Image

    grey = io.BytesIO()
    Image.open(io.BytesIO(picture.jpeg)).convert("L").save(grey, "JPEG", quality=90)
    return [(colour[0] + b"Grey", _image(picture, b"/DeviceGray", grey.getvalue()))] + [colour] * keep_colour


def portrait_operators(picture: Picture, slot: Slot, name: bytes) -> bytes:
    """Draws the whole picture, as large as fits, in the middle of its slot."""
    scale = min(slot.width / picture.width, slot.height / picture.height)
    width, height = picture.width * scale, picture.height * scale
    return b"%.2f 0 0 %.2f %.2f %.2f cm %s Do" % (
        width,
        height,
        (slot.width - width) / 2,
        (slot.height - height) / 2,
        name,
    )


def _image(picture: Picture, colours: bytes, jpeg: bytes) -> Bundle:
    entries = b"/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8" % (picture.width, picture.height)
    return [whole(stream(entries + b"/ColorSpace%s/Filter/DCTDecode" % colours, jpeg))]
