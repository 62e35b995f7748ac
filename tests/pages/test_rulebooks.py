"""An author's own Markdown as a book, with no game."""

import os
import re
from base64 import b64encode
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

import sheetsmith
from pdfs import drawn, letters, picture, squeezed, title
from support import GOOD, RULEBOOKS

TEXT = "Roll two dice, and read the higher of them aloud to the whole table. " * 6


def write(name, text):
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def draw(name, colour="red"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (1600, 800), colour).save(name)


@pytest.fixture
def book(run):
    """The pages of a booklet of some text, or of some files."""

    def book(text, *more, source="rules.md"):
        if text is not None:
            write(source, text)
        book.said = run("booklet", source, *more, "--paper", "letter", "-o", "out/book.pdf").stderr
        return drawn("out/book.pdf")

    return book


def outline(entries=None):
    """The bookmarks after the cover's."""
    entries = PdfReader("out/book.pdf").outline[1:] if entries is None else entries
    return [outline(it) if isinstance(it, list) else it.title for it in entries]


def red_width(page):
    """In points."""
    red, green, _ = picture("out/book.pdf", page, 1).convert("RGB").split()
    left, _, right, _ = ImageChops.subtract(red, green).point(lambda it: 255 * (it > 100)).getbbox()
    return right - left


def test_one_file_has_a_cover_contents_bookmarks_and_running_heads(book):
    pages = book(
        f"# Moths\n\n*A game of light*\n\n## Flying\n\n{TEXT * 9}\n\n### Landing\n\nSoftly.\n\n## Dawn\n\nSleep."
    )
    assert pages[0] == "MOTHS A game of light" and title("out/book.pdf") == "Moths"
    assert pages[1].startswith("Contents Flying 3 Landing 4 Dawn ") and len(pages) % 4 == 0
    assert pages[2].endswith("FLYING 3") and "Landing Softly." in pages[3] and pages[3].endswith("MOTHS 4")
    assert outline()[:4] == ["Contents", "Flying", ["Landing"], "Dawn"] and book.said == ""


@pytest.mark.parametrize(
    ("text", "cover", "chapters"),
    [
        ("---\ntitle: Owls\nauthor: [Ida, Bo]\nsubtitle: Hoot\n---\n## A\n\na\n\n## B\n\nb", "OWLS Hoot IDA, BO", "AB"),
        ("---\ntitle: Owls\n---\n# Owls\n\n### A\n\na\n\n### B\n\nb", "OWLS", "AB"),
        ("# A\n\na\n\n# B\n\nb", "A", "AB"),
        (f"# Owls\n\n{TEXT}\n\n## A\n\na", "OWLS", ["Owls", "A"]),
        ('---\ntitle: Owls %%SECRET%%\nauthor: "[[Ida]]"\n---\n## A\n\na', "OWLS IDA", "A"),
        ("# Owls\n## A\na\n## B\nb\n\\page\n## C\nc", "OWLS", "ABC"),
        ("# Owls\n## Hoot\n___\n![](https://example.org/a.png)\n\\page\n# A\na", "OWLS HOOT", "A"),
        ("Just a line.", "RULES", []),
    ],
)
def test_the_cover_comes_from_the_front_matter_or_the_first_heading(book, text, cover, chapters):
    assert book(text)[0] == cover
    assert [it for it in outline() if it not in ("Contents", "Notes")] == list(chapters)


def test_a_folder_is_in_name_order_and_each_file_is_a_chapter(book):
    for name, text in {"10 Last": "z", "2-the-middle": "## Part\n\nm\n\n## Other\n\no", "index": "# Owls"}.items():
        write(f"owls/{name}.md", text)
    write("owls/3/draft.md", "---\npublished: false\n---\nSECRET")
    for name in (".trash/old.md", "404.md", "Map.excalidraw.md", "notes/mine.md"):
        write(f"owls/{name}", "SECRET")
    write("owls/_config.yml", "exclude: [notes]")
    pages = book(None, source="owls")
    assert pages[0] == "OWLS" and outline()[1:4] == ["The middle", ["Part", "Other"], "Last"]
    assert "SECRET" not in str(pages) and 'draft.md: note: This is left out, as it says "published' in book.said


def test_what_we_wrote_into_a_folder_is_not_read_back(run):
    write("owls/rules.md", "# Owls\n\n## Flying\n\nQuietly.")
    for _ in range(2):
        run("booklet", "owls", "-o", "owls/whole.md")
    assert Path("owls/whole.md").read_text().count("Quietly") == 1
    assert "being read" in run("booklet", "owls/rules.md", "-o", "owls/rules.md", code=1).stderr


def test_each_cross_reference_gives_the_page_that_its_heading_is_on(book):
    sections = (f"### Rule {at}\n\n{TEXT} See [rule {at * 7 % 60}](two.md#rule-{at * 7 % 60})." for at in range(60))
    write("two.md", "# Two\n\n" + "\n\n".join(sections) + "\n\n| a |\n|-|\n" + "| b |\n" * 80 + '| <a id="x"></a>END |')
    pages = book("# One\n\n## First\n\nSee [[two]] and [the end](two.html#x).", "two.md")
    whole, where = (
        " ".join(pages),
        {it: at for at, page in enumerate(pages, 1) for it in re.findall(r"Rule ?(\d+) ?Roll", page)},
    )
    found = re.findall(r"rule (\d+) \(p\. (\d+)\)", whole)
    assert len(found) >= 55 and all(int(page) == where[rule] for rule, page in found)
    assert "END" in pages[int(re.search(r"the end \(p\. (\d+)", whole)[1]) - 1]
    reader, start = PdfReader("out/book.pdf"), next(at for at, page in enumerate(pages) if "See two" in page)
    link = reader.pages[start]["/Annots"][0].get_object()
    assert reader.get_page_number(link["/Dest"][0].get_object()) + 1 == where["0"]


def test_a_footnote_is_at_the_foot_of_the_page_that_cites_it(book):
    pages = book("# A\n\n## B\n\n" + "\n\n".join(f"{TEXT} cite{at}[^{at}]\n\n[^{at}]: note{at}." for at in range(30)))
    assert sum(page.count("cite") for page in pages) == 30
    for page in pages:
        assert re.findall(r"cite(\d+)", page) == [] or page.rindex("cite") < page.index("note")
        assert page.count("cite") == page.count("note")


def test_every_level_of_heading_looks_different(book):
    book("# T\n\n" + "\n\n".join(f"{'#' * level} Q\n\na" for level in range(1, 7)))
    reader, looks = PdfReader("out/book.pdf"), []
    reader.pages[2].extract_text(
        visitor_text=lambda text, cm, tm, font, size: text.strip() == "Q" and looks.append((font["/BaseFont"], size))
    )
    assert len(set(looks[:6])) == 6


def rows(count, cell):
    return "\n".join("|" + "|".join(cell(row)) + "|" for row in range(count))


@pytest.mark.parametrize("options", [(), ("--large-print",)])
@pytest.mark.parametrize("entry", ["Sock", "A rather long entry about a lost sock"])
def test_a_folded_roll_table_has_each_number_beside_its_entry(book, entry, options):
    body = rows(25, lambda row: (f"{row + 25 * at + 1}|{entry} n{row + 25 * at + 1}" for at in range(4)))
    pages = book(f"# T\n\n## A\n\n{'|d100|Find' * 4}|\n{'|-' * 8}|\n{body}", *options)
    assert all(squeezed(f"{at} {entry} n{at}") in squeezed("".join(pages)) for at in range(1, 101))
    assert all("d100 Find" in page for page in pages if "ock" in page)
    assert min(size for _, size, _ in letters("out/book.pdf")) > (15.9 if options else 7.5)


def test_a_wide_table_is_set_smaller_and_then_cut_but_its_rows_stay_rows(book):
    def table(columns):
        body = rows(4, lambda row: [f"Row{row}", *(f"v{row}x{at}" for at in range(columns))])
        return " ".join(book(f"# T\n\n## A\n\n|Name{'|Head' * columns}|\n{'|-' * (columns + 1)}|\n{body}"))

    assert "Row2 " + " ".join(f"v2x{at}" for at in range(11)) in table(11)
    assert 7 <= min(size for _, size, _ in letters("out/book.pdf")) < 8
    cut = re.findall(r"Row2((?: v2x\d+)+)", table(24))
    assert len(cut) == 3 and "".join(cut).split() == [f"v2x{at}" for at in range(24)]


def test_a_right_to_left_table_begins_on_the_right(book, run):
    book("# T\n\n## A\n\n| הטלה | מזג |\n|-|-|\n| 888 | שמש 777 |")
    lefts = {letter: box[0] for letter, _, box in letters("out/book.pdf")}
    assert lefts["8"] > lefts["7"]
    run("booklet", "rules.md", "-o", "a.html")
    assert 'dir="rtl"><table>' in Path("a.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("![a](art/camp map.png)", 306),
        ("![a](art/camp%20map.png){width=30%}", 92),
        ("![a](art/camp map.png =120x)", 90),
        ("![a](/site/art/camp%20map.png =x60)", 90),
        ("![[Camp Map.png|200]]", 150),
        ("![a](art/CAMP%20map.png?raw=true)", 306),
        ("![a|200](<art/camp map.png>)", 150),
        ('<img src="art/camp map.png" style="width: 2in">', 144),
        ("![a][pasted]\n\n[pasted]: <data:image/png;base64,DATA>", 306),
    ],
)
def test_a_picture_is_found_and_has_the_size_that_was_asked(book, typed, points):
    draw("art/camp map.png")
    data = b64encode(Path("art/camp map.png").read_bytes()).decode()
    assert squeezed(book(f"# T\n\n## A\n\n{typed.replace('DATA', data)}")[1]) == "AT2" and book.said == ""
    assert red_width(1) == pytest.approx(points, abs=2)


def test_nothing_comes_from_outside_the_folder(book, run):
    draw("private.png")
    write("private.md", "SECRET")
    Path("mine").mkdir()
    for suffix in (".png", ".md"):
        Path(f"mine/link{suffix}").symlink_to(Path(f"private{suffix}").resolve())
    ways = (
        "![](../private.png) ![](link.png) ![[link.png]] ![[../private]] ![[link]] {% include_relative ../private.md %}"
    )
    write("mine/rules.md", f"# T\n\n## A\n\n{ways} ![]({Path('private.png').resolve()})")
    assert "SECRET" not in str(book(None, source="mine"))
    assert not any(page.images for page in PdfReader("out/book.pdf").pages)
    for name in ("../private.md", "link.md"):
        write("mine/rules.md.j2", f'{{% include "{name}" %}}')
        assert "There is no template called" in run("booklet", "mine/rules.md.j2", code=1).stderr


def test_only_a_j2_file_is_run_as_a_template(book):
    write("part.md", "Included.")
    text = '# T\n\n## A\n\n{{ 7*7 }} {% include "part.md" %}'
    assert '{{ 7*7 }} {% include "part.md" %}' in book(text)[1] and "name it .md.j2" in book.said
    assert "49 Included." in book(text, source="rules.md.j2")[1]


def test_a_style_beside_the_text_changes_its_look(book):
    write("style.yaml", 'title: Owls\ntagline: Hoot\nauthor: Ida\naccent: "#ff0000"')
    write("words.yaml", 'book.contents: "Inhalt"')
    pages = book("## A\n\na\n\n## B\n\nb")
    assert pages[0] == "OWLS Hoot IDA" and pages[1].startswith("Inhalt") and red_width(0) > 280


def test_every_layout_is_made(run):
    write("rules.md", f"# Moths\n\n## Flying\n\n{TEXT} %%SECRET%%\n\n## Dawn\n\nSleep, and see [[#Flying]].")
    for options, count in {"--layout saddle": 2, "--layout zine": 1, "--bleed 3mm": 4, "--large-print": 3}.items():
        run("booklet", "rules.md", *options.split(), "-o", "a.pdf")
        assert len(pages := PdfReader("a.pdf").pages) == count and "Sleep" in "".join(it.extract_text() for it in pages)
    run("handout", "rules.md")
    (page,) = drawn("output/rules-handout.pdf")
    assert page.startswith("MOTHS Flying Roll") and page.endswith("Sleep, and see Flying.")
    page = sheetsmith.write_booklet("rules.md", "a.html").files[0].read_text("utf-8")
    assert 'see <a href="#flying">' in page and '<h2 id="flying">' in page and "SECRET" not in page


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.md": "> " * 500 + "deep"}, "nested over 64 deep"),
        ({"a.md": "word " * 900_000}, "over 4,000,000 letters"),
        ({"a.md": f"{'|a' * 60}|\n{'|-' * 60}|\n" + "|b\n" * 4000}, "over 200,000 cells"),
        ({f"{name}.md": f"![[{after}]]\n" * 20 for name, after in zip("abcde", "bcdef", strict=True)}, "2,000 files"),
        ({"a.txt": "Words"}, "no Markdown"),
    ],
)
def test_what_is_past_a_limit_is_refused(run, files, message):
    for name, text in files.items():
        write(f"big/{name}", text)
    assert message in run("booklet", "big", code=1).stderr and not Path("output").exists()


def test_text_under_a_liquid_condition_is_left_out_and_its_author_is_told(book):
    write("more.md", "Included.{% unless site.players %} SECRET{% endunless %}")
    text = "# T\n\n## A\n\n{% if false %}\nSECRET\n{% endif %}\n\n{% include more.md %}\n\n"
    printed = str(book(text + "{% raw %}{% if a %}Example{% endif %}{% endraw %}"))
    assert "SECRET" not in printed and "Included." in printed and "Example" in printed
    assert 'rules.md:5: warning: The text inside "{% if false %}" is left out' in book.said
    assert 'The text inside "{% unless site.players %}" is left out' in book.said


def test_what_is_left_out_of_a_fenced_box_is_told_of_and_the_box_still_ends(book):
    printed = str(book("# T\n\n## A\n\n```ad-note\nIn {% if a %}SECRET{% endif %} <!-- SECRET\n```\n\nAfter."))
    assert "SECRET" not in printed and "`" not in printed and "After." in printed
    assert 'inside "{% if a %}" is left out' in book.said and '"<!-- SECRET" is never closed' in book.said


def test_a_comment_that_is_never_closed_hides_the_rest_and_says_so(book):
    assert "SECRET" not in str(book("# T\n\n## A\n\nShown.\n\n<!-- for me\n\nSECRET"))
    assert 'rules.md:7: warning: The comment that begins "<!-- for me" is never closed' in book.said


def test_the_same_is_said_of_a_house_text(run):
    write("house.yaml", "game: fsl\ntext: Ferry. %% SECRET")
    assert "house.yaml:2:7: warning: The comment" in run("handout", "fsl", "--rules", "house.yaml").stderr


def test_no_output_of_a_game_holds_the_comments_of_its_house(run):
    write("house.yaml", "game: fsl\ntext: |\n  Ferry. %% SECRET %%\n\n  <!-- SECRET -->\n")
    run("kit", GOOD / "mezteloc.yaml", "--rules", "house.yaml", "--parts", "sheets,phones", "-o", "kit")
    run("booklet", "fsl", "--rules", "house.yaml", "-o", "kit/book.html")
    sheet = next(Path("kit/sheets").glob("*.pdf"))
    assert sheetsmith.load(sheet)[0].game.house.data["text"] == "Ferry."
    assert "SECRET" not in str(PdfReader(sheet).get_fields())
    pages = [it.read_text("utf-8") for it in Path("kit").rglob("*.html")]
    assert len(pages) > 1 and all("Ferry" in page and "SECRET" not in page for page in pages)


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_a_long_book_shows_its_progress(on_terminal, tmp_path):
    (tmp_path / "long.md").write_text("# Long\n\n" + "A line.\n\n" * 600)
    assert re.search(r"Typesetting.*100%", on_terminal("booklet", "long.md"))


@pytest.mark.parametrize("manner", RULEBOOKS)
def test_a_whole_rulebook_prints_its_sentences_and_none_of_its_markup(book, manner):
    source = RULEBOOKS[manner]
    whole = " ".join(book(None, source=source))
    assert "warning" not in book.said
    assert re.findall(r"SECRET|\{[{%:]|\}\}|\[\[|\]\(|\*\*|==|%%|</?[a-z]+>|::|\\page|\^\w{3}|\|", whole) == []
    files = [source] if source.is_file() else [it for it in source.rglob("*.md") if it.name != "winter.md"]
    lines = (line for file in files for line in re.sub(r"(?s)%%.*?%%", "", file.read_text("utf-8")).splitlines())
    plain = [line for line in lines if re.fullmatch(r"[A-Z][\w ,.']{60,}", line) and "SECRET" not in line]
    assert len(plain) > 5
    # A page may end anywhere in a line, but not in both its ends.
    text = squeezed(whole)
    assert [it for it in plain if squeezed(it[:25]) not in text and squeezed(it[-25:]) not in text] == []


@pytest.mark.parametrize(
    "text",
    [
        "{{ 'x' | center(10**10) }}",
        "{{ 'x'.ljust(10**10) }}",
        "{{ ['x'] | map('center', 10**10) | list }}",
        "{{ '%9999999999d' % 1 }}",
        "{{ '{:9999999999}'.format(1) }}",
        "{% set a = 'x' * 10**6 %}{{ a.replace('x', a) }}",
        "{% set a = 'x' * 10**6 %}{{ a | map('upper') | join(a) }}",
        "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 40,
        "{% set a = 'xx' %}" + "{% set a = [a, a] %}" * 40 + "{{ a }}",
        "{% set a = 'xx' %}" + "{% set a %}{{ a }}{{ a }}{% endset %}" * 40,
        "{% set a = 'x' * 10**6 %}{% for b in range(99999) %}{% set c = a | upper %}{% endfor %}",
    ],
    ids=lambda it: it[-45:],
)
def test_a_strangers_template_cannot_fill_the_memory(run, text):
    write("rules.md.j2", text)
    assert re.search("far too large|Shorten its loops", run("booklet", "rules.md.j2", code=1).stderr)


def test_roll_tables_side_by_side_are_parted_at_their_dice(book):
    sailor, boat = "Annabella Featherstonehaugh of Hull", "The Unsinkable Margaret of the North"
    rows = "".join(f"| {at} | {sailor} | {f'{at} | {boat}' if at < 5 else '|'} |\n" for at in range(1, 7))
    page = book(f"# Names\n\n{TEXT}\n\n| d6 | Sailor | d4 | Boat |\n|-|-|-|-|\n{rows}")[1]
    assert f"6 {sailor} d4 Boat 1 {boat} 2 The" in page


def test_a_list_keeps_its_letters(book, run):
    assert "A. Door B. Window iv. Run" in "".join(
        book(f'# Ways\n\n{TEXT}\n\n<ol type="A"><li>Door<li>Window</ol>\n<ol type="i" start=4><li>Run</ol>')
    )
    run("booklet", "rules.md", "-o", "book.html")
    assert '<ol type="A">' in Path("book.html").read_text("utf-8")


def test_what_a_website_would_not_show_is_left_out_with_its_reason(book):
    write("vault/GM.md", "---\npublish: false\n---\n## Twist\n\nsecret")
    write("vault/Rules.md", f"# Rules\n\n{TEXT}\n\n![[GM#Twist]]\n\nPay 10%% now or 30%% later.\n\n[^old]: secret")
    assert not re.search("secret|Twist|GM", "".join(book(None, source="vault")))
    assert book.said.count("publish: false") == 1 and "nothing in this folder" not in book.said
    assert "Put [^old] where it belongs" in book.said and "For a percentage, write one %" in book.said
