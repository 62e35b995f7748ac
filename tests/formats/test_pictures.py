"""Portraits come out upright, of print size and on white."""

import io
import random

import pytest
from PIL import Image, PngImagePlugin

from reading_help import WREN, read_as, said
from sheetsmith.core import limits
from sheetsmith.formats.pictures import PRINT_PIXELS, read_picture, without_tags
from support import TESTS

ORIENTATION = 0x0112
KINDS = ["PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP", "TIFF", "JPEG2000"]
HEIC = (TESTS / "samples" / "ordinary" / "arrow.heic").read_bytes()
SIDEWAYS_HEIC = (TESTS / "samples" / "ordinary" / "arrow-sideways.heic").read_bytes()
UNREADABLE = "is not a picture that can be read."


def saved(image, kind="PNG", **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def printed(data):
    return Image.open(io.BytesIO(read_picture(data).jpeg))


def tagged(orientation, kind="JPEG", **options):
    """A wide white photo with a black corner at its stored top left."""
    image, exif = Image.new("RGB", (64, 32), "white"), Image.Exif()
    image.paste("black", (0, 0, 16, 16))
    exif[ORIENTATION], exif[0x010F] = orientation, "Camera"
    return saved(image, kind, exif=exif, **options)


@pytest.mark.parametrize(
    ("orientation", "corner"),
    list(enumerate([(0, 0), (63, 0), (63, 31), (0, 31), (0, 0), (31, 0), (31, 63), (0, 63)], 1)),
)
@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *((kind, {}) for kind in ("JPEG", "PNG", "WEBP", "AVIF", "TIFF")),
        ("TIFF", {"compression": "tiff_lzw"}),
        ("MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}),
    ],
)
def test_a_photo_is_turned_upright_and_loses_its_tags(orientation, corner, kind, options):
    image = printed(tagged(orientation, kind, **options))
    assert image.size == ((64, 32) if orientation < 5 else (32, 64))
    assert max(image.getpixel(corner)) < 20 and "exif" not in image.info


def test_a_photo_with_a_damaged_tag_is_still_turned():
    """The camera's name stands under a tag that takes a number."""
    data = tagged(6)
    assert data.count(b"\x01\x0f\x00\x02") == 1
    assert printed(data.replace(b"\x01\x0f\x00\x02", b"\x01\x06\x00\x02")).size == (32, 64)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "AVIF", "PNG", "TIFF"])
def test_an_animation_gives_its_first_frame(kind):
    first, second = (Image.new("RGB", (16, 16), colour) for colour in ("red", "blue"))
    image = printed(saved(first, kind, save_all=True, append_images=[second]))
    assert image.getpixel((4, 4)) == pytest.approx((255, 0, 0), abs=5)


def test_a_heic_photo_is_turned_once():
    """As from a phone, both its own box and its EXIF tag say to turn it."""
    image = printed(SIDEWAYS_HEIC)
    assert image.size == (150, 200) and max(image.getpixel((10, 10))) < 20


def test_a_heic_photo_whose_tags_have_a_damaged_type():
    with pytest.raises(ValueError, match=UNREADABLE):
        read_picture(SIDEWAYS_HEIC.replace(b"Exif", b"\x9axif", 1))


def test_a_heic_photo_under_the_general_brand():
    assert HEIC[8:12] == b"heic"
    assert read_picture(HEIC[:8] + b"mif1" + HEIC[12:]) == read_picture(HEIC)


@pytest.mark.parametrize("kind", [*KINDS, "HEIC"])
def test_every_format_keeps_to_the_limit(kind, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 1000)
    with pytest.raises(ValueError, match="million pixels"):
        read_picture(HEIC if kind == "HEIC" else tagged(1, kind))


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
@pytest.mark.parametrize("kind", [*KINDS, "HEIC"])
def test_a_damaged_picture_is_read_or_plainly_refused(kind):
    data, chance = HEIC if kind == "HEIC" else tagged(6, kind), random.Random(1)
    for _ in range(100):
        at = chance.randrange(min(len(data), 600))
        for damaged in (data[:at], data[:at] + chance.randbytes(1) + data[at + 1 :]):
            try:
                read_picture(damaged)
            except ValueError as error:
                assert str(error).startswith((UNREADABLE, "has over"))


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
        ("I;16B", 0x8080, {"kind": "TIFF"}, (128, 128, 128)),
        ("F", 0.5, {"kind": "TIFF"}, (128, 128, 128)),
        ("P", 0, {"kind": "GIF", "transparency": 0}, (255, 255, 255)),
        ("RGBA", (0, 0, 0, 0), {"kind": "WEBP"}, (255, 255, 255)),
        ("RGBA", (0, 0, 0, 0), {"kind": "AVIF"}, (255, 255, 255)),
        ("RGB", (0, 90, 200), {"kind": "BMP"}, (0, 90, 200)),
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
        ("face.png", b"Hello", UNREADABLE),
        ("face.png", saved(Image.new("RGB", (8, 8)), "EPS"), UNREADABLE),
        ("face.png", saved(Image.effect_noise((64, 64), 50))[:900], UNREADABLE),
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


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
def test_a_photo_without_tags_has_no_place_or_camera_and_stays_upright(kind):
    image, exif = Image.open(io.BytesIO(tagged(1))).copy(), Image.Exif()
    exif[ORIENTATION], exif[0x010F] = 6, "Camera"
    if kind != "TIFF":
        exif.get_ifd(0x8825)[0x1C] = "Quince Lane"
    bare = without_tags(data := saved(image, kind, exif=exif))
    assert b"Camera" in data and b"Camera" not in bare and b"Quince" not in bare
    upright = Image.open(io.BytesIO(bare))
    assert not upright.getexif() and upright.size == (32, 64) and upright.convert("L").getpixel((31, 0)) < 40
    assert without_tags(bare) == bare


def test_a_phones_photo_without_tags_stays_upright():
    bare = without_tags(SIDEWAYS_HEIC)
    assert printed(bare).size == printed(SIDEWAYS_HEIC).size and not Image.open(io.BytesIO(bare)).getexif()


def test_other_places_for_tags_are_cleared_too():
    image, secret, info = Image.new("RGB", (8, 8)), b"Quince Lane", PngImagePlugin.PngInfo()
    info.add_text("Location", secret.decode())
    jpeg = saved(image, "JPEG")
    files = [saved(image, pnginfo=info), saved(image, "JPEG", comment=secret), saved(image, "JPEG", xmp=secret)]
    files += [saved(image, "GIF", comment=secret), jpeg[:2] + b"\xff\xeb\x00\x0d" + secret + jpeg[2:]]
    assert [secret in data and secret not in without_tags(data) for data in files] == [True] * 5


def test_a_logo_without_tags_keeps_its_transparency_and_its_size_in_print():
    exif = Image.Exif()
    exif[0x010F] = "Camera"
    bare = Image.open(io.BytesIO(without_tags(saved(Image.new("RGBA", (8, 8)), exif=exif, dpi=(300, 300)))))
    assert bare.getpixel((0, 0))[3] == 0 and round(bare.info["dpi"][0]) == 300


def test_a_file_with_no_tags_or_no_picture_stays_as_it_is():
    image = Image.new("RGB", (8, 8))
    for data in (saved(image), saved(image, "JPEG", dpi=(300, 300)), b"", b"game: fsl\n", tagged(1)[:30]):
        assert without_tags(data) == data


def test_a_scan_in_sixteen_bits_keeps_its_greys_without_tags():
    assert abs(printed(without_tags(saved(Image.new("I;16", (8, 8), 0x8000), "TIFF"))).getpixel((0, 0))[0] - 128) < 3
