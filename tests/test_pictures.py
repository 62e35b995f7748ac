"""Portraits come out upright, of print size and on white."""

import io

import pytest
from PIL import Image

from reading_help import WREN, read_as, said
from sheetsmith.sources.pictures import PRINT_PIXELS, read_picture

ORIENTATION = 0x0112


def saved(image, kind="PNG", **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def printed(data):
    return Image.open(io.BytesIO(read_picture(data).jpeg))


def tagged(orientation):
    """A wide white photo with a black corner at its stored top left."""
    image, exif = Image.new("RGB", (64, 32), "white"), Image.Exif()
    image.paste("black", (0, 0, 16, 16))
    exif[ORIENTATION], exif[0x010F] = orientation, "Camera"
    return saved(image, "JPEG", exif=exif)


@pytest.mark.parametrize(
    ("orientation", "corner"),
    list(enumerate([(0, 0), (63, 0), (63, 31), (0, 31), (0, 0), (31, 0), (31, 63), (0, 63)], 1)),
)
def test_a_photo_is_turned_upright_and_loses_its_tags(orientation, corner):
    image = printed(tagged(orientation))
    assert image.size == ((64, 32) if orientation < 5 else (32, 64))
    assert max(image.getpixel(corner)) < 20 and "exif" not in image.info


def test_a_photo_with_a_damaged_tag_is_still_turned():
    """The camera's name stands under a tag that takes a number."""
    data = tagged(6)
    assert data.count(b"\x01\x0f\x00\x02") == 1
    assert printed(data.replace(b"\x01\x0f\x00\x02", b"\x01\x06\x00\x02")).size == (32, 64)


def test_a_large_picture_is_scaled_down_once():
    picture = read_picture(saved(Image.new("RGB", (2000, 1000), "teal")))
    assert (picture.width, picture.height) == (PRINT_PIXELS, PRINT_PIXELS // 2)
    assert read_picture(picture.jpeg) == picture


@pytest.mark.parametrize(
    ("mode", "colour", "options", "expected"),
    [
        ("RGBA", (0, 0, 0, 0), {}, (255, 255, 255)),
        ("LA", (0, 128), {}, (127, 127, 127)),
        ("P", 0, {"transparency": 0}, (255, 255, 255)),
        ("RGB", (1, 2, 3), {"transparency": (1, 2, 3)}, (255, 255, 255)),
        ("1", 0, {}, (0, 0, 0)),
        ("I;16", 0x8000, {}, (128, 128, 128)),
        ("L", 90, {"kind": "JPEG"}, (90, 90, 90)),
        ("CMYK", (0, 255, 255, 0), {"kind": "JPEG"}, (255, 0, 0)),
    ],
)
def test_every_kind_of_colour(mode, colour, options, expected):
    image = printed(saved(Image.new(mode, (8, 8), colour), **options))
    assert image.getpixel((4, 4)) == pytest.approx(expected, abs=3)


@pytest.mark.parametrize(
    ("typed", "data", "why"),
    [
        ("face.png", b"Hello", "is not a PNG or JPEG that can be read."),
        ("face.png", saved(Image.new("RGB", (8, 8)), "GIF"), "is not a PNG or JPEG that can be read."),
        ("face.png", saved(Image.effect_noise((64, 64), 50))[:900], "is not a PNG or JPEG that can be read."),
        ("fase.png", b"", 'cannot be used. There is no such file. Did you mean "face.png"?'),
        (".", b"", "cannot be used. This is not a file."),
        ("https://example.org/face.png", b"", "is a web address, and nothing is downloaded."),
    ],
    ids=range(6),
)
def test_a_portrait_that_cannot_be_used_is_an_error_at_its_line(tmp_path, typed, data, why):
    (tmp_path / "face.png").write_bytes(data)
    [error] = said(read_as(tmp_path / "wren.yaml", f"{WREN}portrait: {typed}"))
    assert error.startswith(f'6:11: error: The portrait "{typed}" {why}')


def test_each_row_of_a_roster_gets_its_portrait(tmp_path):
    for width in range(1, 5):
        (tmp_path / f"{width}.png").write_bytes(saved(Image.new("RGB", (width, 9))))
    rows = "".join(f"lucky,A;B;C,D,{width}.png\n" for width in range(1, 5))
    report = read_as(tmp_path / "a.csv", f"Tag,Positive Traits,Negative Traits,Portrait\n{rows}")
    assert [entry.picture.width for entry in report.entries] == [1, 2, 3, 4]
