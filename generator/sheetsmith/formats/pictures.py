"""Portraits, logos and the pictures of books: a picture in any common format in, an upright JPEG of print size out."""

import io
import re
import struct
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image

from ..core import limits
from ..core.document import Picture
from ..core.paper import Logo
from ..core.problems import refusal
from ..system.reading import FileData, Input, read_bytes
from . import svg

PRINT_PIXELS = 640
"""The longer side. The frames are at most 150 pt, so this prints at 300 dots an inch or more."""
_BOOK_PIXELS = 2200
"""The same for the widest column."""
_COVER_PIXELS = 6000
"""Enough for the part of a wide photo that an upright page shows."""
_DRAWN_COVER_PIXELS = 3600
"""An SVG is drawn in that part alone."""
_SCREEN_DPI, _MOST_DPI = 96, 1200

# Pillow would try every format that it knows, and hands EPS to Ghostscript. JPEG includes a camera's MPO.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "AVIF", "TIFF", "JPEG2000")
_HARMLESS = ("jfif", "dpi", "progressi", "adobe", "icc", "srgb", "gamma", "chromaticity", "transparency", "aspect")
_HARMLESS_PARTS = (b"JFIF", b"ICC_PROFILE", b"Adobe")
_DAMAGE = (OSError, SyntaxError, ValueError, RuntimeError, EOFError, TypeError, OverflowError, struct.error)
# An "infe" box of version 2 or 3, up to the item's type and names.
_HEIC_ITEM = re.compile(rb"infe(?:\x02.{7}|\x03.{9})", re.DOTALL)
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class SizedPicture(NamedTuple):
    """A picture, and its own `width` in points."""

    picture: Picture
    width: float


def read_picture(data: bytes) -> Picture:
    """A picture ready to print. A ValueError carries the rest of a sentence about it."""
    return _read(data, PRINT_PIXELS).picture


def read_for_book(path: Input, fills_page: bool = False) -> SizedPicture:
    """A picture for a page, or an error that names its file."""
    try:
        return _read(read_bytes(path, limits.PICTURE_BYTES), _COVER_PIXELS if fills_page else _BOOK_PIXELS, fills_page)
    except ValueError as error:
        raise refusal(path, f"This file {error}") from None


def read_cover(path: Path) -> Picture:
    """A picture to fill a page, or an error that names its file."""
    return read_for_book(path, fills_page=True).picture


@lru_cache(maxsize=32)
def cropped(picture: Picture, width: int, height: int) -> Picture:
    """The middle of a picture, in the shape of so many pixels, and with no more than those."""
    scale = min(picture.width / width, picture.height / height)
    left, top = max(0, picture.width - width * scale) / 2, max(0, picture.height - height * scale) / 2
    wide, tall = (max(1, round(side * min(1, scale))) for side in (width, height))
    if (wide, tall) == (picture.width, picture.height):
        return picture
    with Image.open(io.BytesIO(picture.jpeg)) as image:
        return _as_jpeg(image.resize((wide, tall), box=(left, top, picture.width - left, picture.height - top)))


def _read(data: bytes, longest: int, fills_page: bool = False) -> SizedPicture:
    too_large = f"has over {limits.PICTURE_PIXELS // 10**6} million pixels. Save a smaller copy."
    unreadable = "is not a picture that can be read. Open it, and save it again as a PNG or JPEG."
    try:
        if svg.is_xml(data):
            return _read_svg(data, _DRAWN_COVER_PIXELS if fills_page else longest, fills_page)
        with _opened(data) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            length = max(image.size) * 72 / _dpi_of(image)
            picture = _for_print(image, data, longest)
            return SizedPicture(picture, length * picture.width / max(picture.width, picture.height))
    # Pillow's warnings are raised if the calling program has made warnings errors.
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise ValueError(too_large) from None
    except svg.SvgError:
        raise
    except (*_DAMAGE, UserWarning):
        raise ValueError(unreadable) from None


def _read_svg(data: bytes, longest: int, fills_page: bool) -> SizedPicture:
    png, width = svg.drawn(data, longest, fills_page)
    with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
        return SizedPicture(_as_jpeg(image.convert("RGB")), width)


def read_logo(logo: Logo) -> Picture:
    """An event's logo, or an error that names its file."""
    file = Path(logo) if isinstance(logo, str | Path) else FileData(logo.name, logo.data)
    try:
        return read_picture(read_bytes(file, limits.PICTURE_BYTES))
    except ValueError as error:
        raise refusal(file, f"This logo {error}") from None


def without_tags(data: bytes) -> bytes:
    """A file without what a camera writes into a picture, such as where it was taken. Any other file is as it was."""
    with suppress(*_DAMAGE, Image.DecompressionBombError), _opened(data) as image:
        if image.width * image.height > limits.PICTURE_PIXELS:
            return data
        dpi, turn = _dpi_of(image), _turn_of(image) if image.format != "TIFF" else None
        # A PNG may have its tags after its pixels.
        image.load()
        if image.format != "TIFF" and not _has_tags(image):
            return data
        plain = _in_eight_bits(image)
        upright = plain if turn is None else plain.transpose(turn)
        bare = upright.convert("RGBA" if plain.has_transparency_data else "RGB")
        bare.info = {}
        kind = "PNG" if image.format == "PNG" or bare.mode == "RGBA" else "JPEG"
        bare.save(out := io.BytesIO(), kind, dpi=(dpi, dpi), quality=95, subsampling=0)
        return out.getvalue()
    return data


def _has_tags(image: Image.Image) -> bool:
    """Pillow's `info` leaves out the parts of a JPEG that it does not know, such as a phone's signed credentials."""
    parts = (data for _, data in getattr(image, "applist", ()))
    is_unknown = any(not data.startswith(_HARMLESS_PARTS) for data in parts)
    return is_unknown or not all(str(name).startswith(_HARMLESS) for name in image.info)


def _opened(data: bytes) -> Image.Image:
    """A picture at its first frame, with none of its pixels read yet."""
    try:
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    except _DAMAGE:
        # HEIC and AVIF start alike, and may name the same brand.
        if data[4:8] != b"ftyp":
            raise
    return _opened_heic(data)


def _opened_heic(data: bytes) -> Image.Image:
    from pi_heif.as_plugin import HeifImageFile

    # pi-heif-decoder 1.7 crashes Python if the type of a block of tags is not UTF-8. Here that is a ValueError.
    for entry in _HEIC_ITEM.finditer(data):
        start = entry.start() - 4
        size = min(int.from_bytes(data[start : entry.start()], "big"), limits.NAME_LENGTH)
        data[entry.end() : start + size].decode()
    photo: Image.Image = HeifImageFile(io.BytesIO(data))  # type: ignore[no-untyped-call]
    return photo


def _dpi_of(image: Image.Image) -> float:
    """Most programs write 72 whatever the picture, so less than a browser's 96 says nothing of its size."""
    stated = float(image.info.get("dpi", (0,))[0])
    return round(stated) if _SCREEN_DPI < stated <= _MOST_DPI else _SCREEN_DPI


def _for_print(image: Image.Image, data: bytes, longest: int) -> Picture:
    # A picture that came out of a sheet passes through untouched, so it loses no quality. Others lose their tags.
    is_bare = image.format == "JPEG" and all(str(name).startswith(("jfif", "dpi")) for name in image.info)
    if is_bare and image.mode == "RGB" and max(image.size) <= longest and len(data) <= limits.MEGABYTE:
        image.load()
        return Picture(data, *image.size)
    if image.format == "TIFF":
        # Pillow turns a TIFF as it loads it, and drops the tag.
        image.load()
    turn, image = _turn_of(image), _in_eight_bits(image)
    image.thumbnail((longest, longest))
    upright = (image if turn is None else image.transpose(turn)).convert("RGBA")
    paper = Image.new("RGB", upright.size, "white")
    paper.paste(upright, mask=upright)
    return _as_jpeg(paper)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would cut off deeper levels, and not scale them."""
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda level: level / 256).convert("L")
    if image.mode == "F":
        return image.point(lambda level: level * 255).convert("L")
    return image.convert("RGBA") if image.mode in ("P", "1") or "transparency" in image.info else image


def _as_jpeg(image: Image.Image) -> Picture:
    image.save(out := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return Picture(out.getvalue(), *image.size)


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    """What sets a photo upright. Pillow's exif_transpose also rewrites the other tags, and fails on a damaged one."""
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, struct.error):
        return None
