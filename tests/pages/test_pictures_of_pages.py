"""One page of each kind, beside its picture. After a change that is meant, look at the new ones and keep them:

UPDATE_PICTURES=1 pytest tests/pages/test_pictures_of_pages.py
"""

import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

import pdfs
from support import GOOD, SCRIPTS

PICTURES = Path(__file__).with_name("pictures")
KIT = ["kit", SCRIPTS / "class.csv", "--game", "fsl", "--one-sided"]
PAGES = {
    "bigfoot-sheet": (["sheet", GOOD / "sasquatch.yaml"], 0),
    "fsl-sheet-a4": (["sheet", GOOD / "mezteloc.yaml", "--paper", "a4"], 0),
    "bigfoot-booklet": (["booklet", "bigfoot"], 2),
    "fsl-zine": (["booklet", "fsl", "--layout", "zine"], 0),
    "bigfoot-handout-a4": (["handout", "bigfoot", "--paper", "a4"], 0),
    "kit-first-page": (KIT, 0),
    "kit-hosts-page": (KIT, 1),
    "kit-tents": (KIT, -3),
    "kit-cards": (["kit", GOOD / "veteran.yaml", "--one-sided"], -1),
}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_as_it_did(run, name):
    call, page = PAGES[name]
    run(*call, "-o", "." if call[0] == "kit" else "print.pdf")
    now = pdfs.picture("print.pdf", page % len(pdfs.drawn("print.pdf")), scale=1).convert("L")
    if os.environ.get("UPDATE_PICTURES"):
        now.quantize(16).save(PICTURES / f"{name}.png", optimize=True)
    kept = Image.open(PICTURES / f"{name}.png").convert("L")
    # The blur forgives another version of PDFium its smoothing, but not a word that is missing or has moved.
    difference = ImageChops.difference(*(image.filter(ImageFilter.BoxBlur(1)) for image in (now, kept)))
    assert now.size == kept.size and sum(difference.histogram()[48:]) < 10
