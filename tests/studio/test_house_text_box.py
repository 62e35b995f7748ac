"""What is typed or put into the text of house rules, as it is kept and as it is printed."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from pdfs import drawn, picture
from studio_support import button, choose_files, downloaded, drop, field, messages, saved

PURPLE = (128, 0, 128)


def photo(colour=PURPLE):
    tags = Image.Exif()
    tags[0x010F] = "Telltale Camera"
    Image.new("RGB", (300, 200), colour).save(out := io.BytesIO(), "JPEG", exif=tags)
    return out.getvalue()


def shows_purple(pdf):
    pages = (picture(pdf, at, scale=0.4).convert("RGB") for at in range(len(drawn(pdf))))
    colours = {colour for page in pages for count, colour in page.getcolors(10**6) if count > 100}
    return any(all(abs(got - wanted) < 8 for got, wanted in zip(it, PURPLE, strict=True)) for it in colours)


def test_a_picture_goes_in_at_the_cursor_and_is_printed(visit, folder, tmp_path, ask):
    (file := tmp_path / "The [old] map.jpg").write_bytes(photo())
    box = field(page := visit("rules/fsl"), "text")
    box.fill("Bring 🎲 dice.\nShare snacks.")
    box.press("ArrowUp")
    box.press("End")
    choose_files(page, "Add a picture", file)
    expect(box).to_have_value(text := "Bring 🎲 dice.\n\n![The old map](pictures/fsl-the-old-map.jpg)\n\nShare snacks.")
    assert ask("rules/open", game="fsl")["values"]["text"] == text
    assert b"Telltale" not in (folder / "pictures" / "fsl-the-old-map.jpg").read_bytes()
    assert shows_purple(downloaded(page, "Download"))
    assert shows_purple(ask.made(ask("nights/pregens", game="fsl", count=1)["file"]))
    button(page, "Undo").click()
    expect(box).to_have_value(re.compile(r"dice\. *\nShare"))
    assert not list(folder.glob("pictures/*"))


def test_a_dropped_picture_goes_at_the_end_and_replaces_no_other(visit, folder, tmp_path, ask):
    ask("rules/save", game="fsl", seen=[{}], values={"text": "Be kind."})
    page, file = visit("rules/fsl"), tmp_path / "map.jpg"
    for colour, name in (("navy", "fsl-map.jpg"), (PURPLE, "fsl-map-2.jpg")):
        file.write_bytes(photo(colour))
        drop(page, file, kind="image/jpeg")
        expect(field(page, "text")).to_have_value(re.compile(rf"^Be kind\.\n\n![\s\S]*{name}\)\n\n$"))
    page.keyboard.type("The end.")
    saved(page)
    assert ask("rules/open", game="fsl")["values"]["text"].endswith("map-2.jpg)\n\nThe end.")
    assert len(list(folder.glob("pictures/*"))) == 2


def test_what_is_no_picture_changes_nothing(ask, folder):
    files = ("map.jpg", photo()), ("notes.png", b"words")
    answer = ask("rules/add-pictures", *files, game="fsl", seen=[{}], values={"text": "Hi"}, status=422)
    assert "not a picture" in messages(answer)[0]
    assert not list(folder.glob("[!.]*"))


def printed(ask, text, piece="pages"):
    ask("rules/save", game="fsl", seen=[ask("rules/open", game="fsl")["values"]], values={"text": text})
    return ask.download(ask("rules/preview", game="fsl", piece=piece)["document"])


@pytest.mark.parametrize(
    "text",
    [
        "| Roll | Find |\n|---|---|\n| 1 | Quince |\n| 2 | Medlar |",
        "---\ntitle: Unseen\ntags: [a]\n---\nQuince\n\nMedlar",
        "{{note\n##### Quince\nMedlar\n}}\nAfter",
        "Quince\n\\page\nMedlar",
        "Quince\n\\column\nMedlar",
        "Quince\\\nMedlar",
        "Quince\n=====\nMedlar",
        "> [!note] Quince\n> Medlar",
        "```\nQuince\nMedlar\n```\nAfter",
        "<details>\n<summary>Quince</summary>\nMedlar\n</details>",
        "## Quince {#fruit}\n{: .wide }\nMedlar",
        "<!--\nUnseen\n-->\nQuince\n\n%%\nUnseen\n%%\nMedlar",
    ],
)
def test_markup_that_is_typed_prints_as_it_does_from_a_file(ask, folder, text):
    typed = printed(ask, text), printed(ask, text, "web")
    indented = "".join(f"  {line}\n" for line in text.split("\n"))
    (folder / "fsl-house-rules.yaml").write_text(f"game: fsl\ntext: |\n{indented}")
    pdf, html = (ask.download(ask("rules/preview", game="fsl", piece=it)["document"]) for it in ("pages", "web"))
    assert (drawn(typed[0]), typed[1]) == (drawn(pdf), html)
    assert b"Medlar" in html and b"Unseen" not in html


def test_comments_stay_in_the_box_and_the_file(visit, folder):
    page = visit("rules/fsl")
    field(page, "text").fill(text := "Quince <!-- the butler -->\n\nMedlar %% did it %%")
    saved(page)
    page.reload()
    field(page, "title").fill("Ours")
    words = "".join(drawn(downloaded(page, "Download")))
    assert "Medlar" in words and "butler" not in words and "did it" not in words
    expect(field(page, "text")).to_have_value(text)
    assert all(it in (folder / "fsl-house-rules.yaml").read_text() for it in ("the butler", "did it"))


def test_a_comment_that_never_ends_is_told_at_the_box(ask):
    ask("rules/save", game="fsl", seen=[{}], values={"text": "Quince <!-- the butler\nMedlar"})
    (problem,) = ask("rules/preview", game="fsl", piece="handout")["problems"]
    assert problem["at"] == "text" and "never closed" in problem["message"]
