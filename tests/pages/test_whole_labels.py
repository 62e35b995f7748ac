"""A style's wide font, long terms or long title: labels keep whole words, and nothing is printed over anything else."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

import pdfs
from sheetsmith.layout.fonts import text_face

TERMS = {
    "bigfoot": "{Treasure: [Verbrauchsgegenstand, Verbrauchsgegenstände], Stressed: Überbeansprucht, "
    "Great: Hervorragend}",
    "fsl": "{artifact: [Verbrauchsgegenstand, Verbrauchsgegenstände], trait: [Eigenschaft, Eigenschaften], "
    "fickle: wankelmütig, XP: Erfahrungspunkte}",
}
WIDE = "fonts: {text: wide.ttf, title: wide.ttf}\n"
TITLE = "The Unquiet Heirs of Umberhall and the Ghost of Whitmoor Way"
TAGLINE = "A game of inheritance, bad manners and worse ghosts, for all those who can bear the worst"
MINE = ("--templates", "mine")
SPLIT = "\ufffe"
"""What PDFium reports for a hyphen at the end of a line."""


@pytest.fixture(scope="module")
def wide_font(tmp_path_factory):
    font, path = TTFont(text_face("sans").path), tmp_path_factory.mktemp("font") / "wide.ttf"
    metrics = font["hmtx"].metrics
    metrics.update({name: (round(advance * 1.4), left) for name, (advance, left) in metrics.items()})
    font.save(path)
    return path.read_bytes()


@pytest.fixture
def style(run, wide_font):
    def style(game, text):
        Path("mine", game).mkdir(parents=True)
        Path("mine", game, "wide.ttf").write_bytes(wide_font)
        Image.new("RGB", (400, 300), "orange").save(Path("mine", game, "logo.png"))
        Path("mine", game, "style.yaml").write_text(text, "utf-8")

    return style


def words(pdf):
    return set(re.findall(r"[^\W\d]+", " ".join(pdfs.drawn(pdf)).lower()))


def pieces(pdf, whole):
    """The words of a file that are only the start of one of some others."""
    return {word for word in words(pdf) - whole if len(word) > 3 and any(it.startswith(word) for it in whole)}


@pytest.mark.parametrize("game", TERMS)
@pytest.mark.parametrize("size", [(), ("--large-print",)])
def test_a_wide_font_splits_and_cuts_no_label(run, style, game, size):
    style(game, WIDE)
    run("blank", game, *size, "-o", "ours.pdf")
    run("blank", game, *size, *MINE, "--title", "Autumn Night", "-o", "wide.pdf")
    assert pieces("wide.pdf", words("ours.pdf")) == set()
    assert "…" not in "".join(pdfs.drawn("wide.pdf"))
    assert pdfs.drawn("wide.pdf")[0].count("Autumn") == 1


@pytest.mark.parametrize("game", TERMS)
@pytest.mark.parametrize("command", ["blank", "blank --large-print", "kit --seed 1 --parts gm,cards"])
def test_long_terms_stay_whole_and_can_be_read(run, style, game, command):
    style(game, f"terms: {TERMS[game]}")
    run(*command.split(), game, *MINE, "-o", "kit" if "kit" in command else "blank.pdf")
    pdf = "kit/print.pdf" if "kit" in command else "blank.pdf"
    assert pieces(pdf, set(re.findall(r"\w{10,}", TERMS[game].lower()))) == set()
    assert "…" not in "".join(pdfs.drawn(pdf))
    assert min(size for letter, size, _ in pdfs.letters(pdf) if letter.isalpha()) >= 6.5


def test_a_word_that_no_room_can_hold_gets_a_hyphen(run, style):
    style("bigfoot", "terms: {Stressed: Donaudampfschifffahrtskapitänsmütze}")
    run("blank", "bigfoot", *MINE, "--large-print", "-o", "blank.pdf")
    assert re.search(rf"Donaudampf\w+{SPLIT}\w+mütze", pdfs.drawn("blank.pdf")[1])


def test_the_kind_of_a_card_stays_in_its_frame(run, style):
    style("bigfoot", f"{WIDE}terms: {{Treasure: [Reiseverbrauchsgegenstand, Reiseverbrauchsgegenstände]}}")
    hero = "{game: bigfoot, name: Moss, descriptor: Shy, noun: Goat, strengths: [A, B, C, D], struggle: E"
    Path("hero.yaml").write_text(f"{hero}, tricks: [{{name: F, tricks_up: A}}], treasures: [Rope]}}")
    run("kit", "hero.yaml", *MINE, "--parts", "cards", "-o", "kit")
    letters = list(pdfs.letters("kit/print.pdf"))
    kind = re.search("REISEVERBRAUCHSGEGENSTAND", "".join(letter for letter, *_ in letters))
    assert letters[kind.end() - 1][2][2] - letters[kind.start()][2][0] < 150


@pytest.mark.parametrize("game", TERMS)
@pytest.mark.parametrize("look", ["", "logo: logo.png", f"{WIDE}logo: logo.png"])
@pytest.mark.parametrize("choice", [(), ("--title", "Autumn Games Night, Riverside Library"), ("--large-print",)])
def test_a_long_title_runs_into_nothing(run, style, game, look, choice):
    style(game, f"title: {TITLE}\ntagline: {TAGLINE}\n{look}")
    run("blank", game, *MINE, *choice, "-o", "blank.pdf")
    letters = list(pdfs.letters("blank.pdf"))
    text = "".join(letter.lower()[0] for letter, *_ in letters)

    def found(wanted):
        start = text.index(wanted := pdfs.squeezed(wanted).lower())
        return letters[start : start + len(wanted)]

    def around(wanted):
        lefts, bottoms, rights, tops = zip(*(box for *_, box in found(wanted)), strict=True)
        return min(lefts), min(bottoms), max(rights), max(tops)

    boxes = [around(it) for it in (TITLE, *(choice[1:] if choice else [TAGLINE]), "Name")]
    for one, other in combinations(boxes, 2):
        assert max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3]) > 4
    assert all(top < 792 - 32 and right < 612 - 132 for _, _, right, top in boxes)
    assert found(TITLE)[0][1] >= (16 if "--large-print" in choice else 10)
    assert WIDE in look or "--large-print" in choice or len(pdfs.drawn("blank.pdf")) == 1
