"""An SVG wherever a picture is taken: at its size, sharp, and with nothing from outside it."""

import io
import time
from base64 import b64encode
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import pdfs
from sheetsmith.core import limits
from sheetsmith.formats.pictures import read_for_book, read_picture
from studio_support import Routes
from support import ROOT

TEAL, RED, WHITE = (0, 128, 128), (255, 0, 0), (255, 255, 255)
FILLED = '<rect width="100%" height="100%" fill="teal"/>'


def svg(body=FILLED, size='viewBox="0 0 90 40"', before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {spaces} {size}>{body}</svg>".encode()


def pixels(data):
    return Image.open(io.BytesIO(read_picture(data).jpeg))


def middle(image):
    return pytest.approx(image.getpixel((image.width // 2, image.height // 2)), abs=4)


def has_teal(image):
    return any(max(abs(a - b) for a, b in zip(it, TEAL, strict=True)) < 5 for _, it in image.getcolors(10**6))


def png(size=(4, 4), mode="RGB"):
    Image.new(mode, size, "red").save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def embedded(data, kind="image/png"):
    return f'<image width="90" height="40" xlink:href="data:{kind};base64,{b64encode(data).decode()}"/>'


def refused(data):
    with pytest.raises(ValueError) as caught:
        read_picture(data)
    return str(caught.value)


@pytest.mark.parametrize(
    ("size", "points"),
    [
        ('viewBox="0 0 90 40"', (67.5, 30)),
        ('width="100%" height="100%" viewBox="-5,-5,90,40"', (67.5, 30)),
        ('width="2in" height="25.4mm" viewBox="0 0 2 1"', (144, 72)),
        ('height="20pt" viewBox="0 0 90 40"', (45, 20)),
        ('width="40" height="8e1px"', (30, 60)),
        ('width="1e999" height="-4" viewBox="0 0 0 0"', (225, 112.5)),
    ],
)
def test_its_size_is_the_one_that_it_states(tmp_path, size, points):
    (path := tmp_path / "a.svg").write_bytes(svg(size=size))
    picture, width = read_for_book(path)
    assert (width, width * picture.height / picture.width) == pytest.approx(points, rel=0.002)
    assert middle(Image.open(io.BytesIO(picture.jpeg))) == TEAL


def test_a_book_prints_it_sharply_and_a_web_page_never_holds_it_raw(run):
    Path("a.svg").write_bytes(svg(FILLED + "<script>pwned()</script>", 'width="30in" height="40in"'))
    Path("rules.yaml").write_text("game: bigfoot\ntitle: Club\ntext: '![A map](a.svg)'\n")
    assert "warning" not in run("booklet", "bigfoot", "--rules", "rules.yaml", "-o", "book.pdf").stderr
    assert any(has_teal(pdfs.picture("book.pdf", page, 0.3)) for page in range(len(pdfs.drawn("book.pdf"))))
    run("booklet", "bigfoot", "--rules", "rules.yaml", "-o", "book.html")
    page = Path("book.html").read_text("utf-8")
    assert 'alt="A map"' in page and "pwned" not in page and "svg+xml" not in page


@pytest.mark.parametrize(("key", "box"), [("cover", "900 90"), ("cover", "90 900"), ("logo", "90 40")])
def test_a_style_takes_it_in_any_shape(run, key, box):
    (folder := Path("own/bigfoot")).mkdir(parents=True)
    (folder / "a.svg").write_bytes(svg(size=f'viewBox="0 0 {box}"'))
    (folder / "style.yaml").write_text(f"{key}: a.svg\n")
    assert "warning" not in run("booklet", "bigfoot", "--templates", "own", "-o", "book.pdf").stderr
    assert has_teal(pdfs.picture("book.pdf", scale=0.5))


def test_a_sheet_takes_it_as_a_portrait_or_a_logo(run):
    Path("a.svg").write_bytes(svg())
    Path("hero.yaml").write_text((ROOT / "tests/samples/good/dwarf.yaml").read_text("utf-8") + "portrait: a.svg\n")
    run("sheet", "hero.yaml", "-o", "hero.pdf")
    run("blank", "fsl", "--logo", "a.svg", "-o", "blank.pdf")
    assert has_teal(pdfs.picture("hero.pdf", scale=1)) and has_teal(pdfs.picture("blank.pdf", scale=1))


def test_the_studio_takes_it_and_refuses_one_that_links_out(tmp_path):
    ask, seen = Routes(tmp_path), {"game": "bigfoot", "values": {}, "seen": [{}], "field": "logo"}
    ask("style/save", ("Paw.svg", svg('<image href="other.png"/>')), status=422, **seen)
    assert ask("style/save", ("Paw.svg", svg()), **seen)["values"] == {"logo": "logo-paw.svg"}


def test_its_text_is_in_our_fonts():
    def lettered(attribute, text="Map"):
        return pixels(svg(f'<text y="30" font-size="30" {attribute}>{text}</text>'))

    sans, serif = lettered('font-family="Fira Sans"'), lettered('font-family="IBM Plex Serif"')
    assert ImageChops.invert(sans).getbbox() and sans != serif
    assert sans == lettered("") == lettered('font-family="DejaVu Sans"') == lettered('style="font-family: Arial"')
    assert serif == lettered('font-family="Times New Roman"')


@pytest.mark.parametrize(
    "data",
    [
        b'<svg viewBox="0 0 9 4">' + FILLED.encode() + b"</svg>",
        svg().decode().encode("utf-16"),
        b"\xef\xbb\xbf" + svg(before='<?xml version="1.0"?><!-- Made by hand -->'),
        svg(
            FILLED.replace("teal", "&ink;"), before='<!DOCTYPE svg PUBLIC "-//W3C" "svg11.dtd" [<!ENTITY ink "teal">]>'
        ),
        svg(f'<x:view xmlns:x="urn:x" x:y="1"/><defs><g id="a">{FILLED}</g></defs><use xlink:href="#a"/>'),
        svg(f'<a href="page.html">{FILLED}</a>'),
        svg(embedded(svg(), "image/svg+xml")),
    ],
    ids=["no namespace", "utf-16", "bom", "entity", "use", "link", "embedded"],
)
def test_what_editors_write_is_drawn(data):
    assert middle(pixels(data)) == TEAL


def test_an_embedded_picture_is_drawn():
    assert middle(pixels(svg(embedded(png())))) == RED


@pytest.mark.parametrize(
    "body",
    [
        '<image width="90" height="40" href="{}"/>',
        '<image width="90" height="40" href="#/../{}"/>',
        '<image width="90" height="40" href="data:;base64," xlink:href=" {}"/>',
        '<filter id="f"><feImage xlink:href="{}"/></filter><rect width="90" height="40" filter="url(#f)"/>',
        '<filter id="f"><feImage href="#/../{}"/></filter><rect width="90" height="40" filter="url(#f)"/>',
        '<use href="{}#a"/>',
    ],
)
def test_a_link_to_another_file_is_refused(tmp_path, body):
    (secret := tmp_path / "secret.png").write_bytes(png())
    linking = svg(body.format(secret))
    assert "nothing outside an SVG is read" in refused(linking)
    assert "nothing outside an SVG is read" in refused(svg(embedded(linking, "text/plain")))


def test_no_style_leads_to_another_file(tmp_path):
    (secret := tmp_path / "secret.png").write_bytes(png())
    (sheet := tmp_path / "secret.css").write_text("rect { fill: red }")
    css = f"<style>@import url({sheet}); image {{ href: {secret} }}</style>"
    shapes = f'<rect width="90" height="40" fill="teal" filter="url({secret})"/><image style="href: {secret}"/>'
    assert middle(pixels(svg(css + shapes, before=f'<?xml-stylesheet href="{sheet}"?>'))) in (TEAL, WHITE)


LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
USES = '<g id="u0"/>' + "".join(f'<g id="u{n + 1}">' + f'<use href="#u{n}"/>' * 10 + "</g>" for n in range(9))
TOO_MUCH = {
    "laughs": (svg("<text>&e9;</text>", before=f"<!DOCTYPE svg [{LAUGHS}]>"), "XML entities"),
    "wide": (svg("&a;" * 10**4, before=f'<!DOCTYPE svg [<!ENTITY a "{"a" * 10**4}">]>'), "XML entities"),
    "file": (svg("<text>&a;</text>", before='<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>'), "XML entities"),
    "uses": (svg(USES), "over 200,000 parts"),
    "many": (svg("<g/>" * 200_001), "over 200,000 parts"),
    "deep": (svg("<g>" * 10**5), "nested over 100 deep"),
    "loop": (svg('<g id="a"><use href="#a"/></g>'), "holds itself"),
    "pixels": (svg(embedded(png((6000, 6000), "1")) * 2), "million pixels"),
    "cut": (svg()[:-9], "not a picture"),
    "page": (b"<html><body>Not found</body></html>", "not a picture"),
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_what_is_too_much_or_damaged_is_refused_quickly(kind):
    data, message = TOO_MUCH[kind]
    start = time.process_time()
    assert message in refused(data) and time.process_time() - start < 3


def test_a_drawing_that_would_never_end_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 1)
    noise = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="100000000"/></filter>'
    assert "seconds to draw" in refused(svg(noise + '<rect width="90" height="40" filter="url(#f)"/>'))


def test_a_module_beside_the_drawing_is_not_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("json.py").write_text("raise SystemExit(1)")
    assert middle(pixels(svg(size='viewBox="0 0 7 7"'))) == TEAL
