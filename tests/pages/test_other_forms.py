"""Someone else's form, filled: what it stores, and what PDFium draws."""

import subprocess
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter

from other_forms import BOX, TEXT, Maker, ink, looks_alike, opened, page_text, picture, values
from pdfium_forms import edit
from saved_support import RETURNS, with_references_doubled
from support import GOOD

IN_BOX = (20, 200, 220, 224)
PARTY = [GOOD / "dwarf.yaml", GOOD / "sasquatch.yaml", GOOD / "mezteloc.yaml"]


@pytest.fixture
def fill(run):
    """Fill form.pdf as out.pdf and, flattened, as flat.pdf. The two must look alike. Gives the warnings."""

    def fill(lines, who=PARTY[2:], *more):
        Path("map.yaml").write_text(lines, encoding="utf-8")
        call = ["sheet", *who, "--form", "form.pdf", "--map", "map.yaml", *more]
        result = run(*call, "-o", "out.pdf")
        run(*call, "-o", "flat.pdf", "--flatten")
        assert PdfReader("flat.pdf", strict=True).get_fields() is None
        for page in range(len(opened("out.pdf"))):
            assert values("flat.pdf", page) == {}
            assert looks_alike(picture("out.pdf", page), picture("flat.pdf", page))
        return result.stderr

    return fill


def on(x, page=0):
    """Whether the button at x shows a mark."""
    return bool(ink("out.pdf", (x + 3, 103, x + 17, 117), page))


def widget(name):
    annotations = (each.get_object() for each in PdfReader("out.pdf", strict=True).pages[0]["/Annots"])
    return next(each for each in annotations if each.get("/T") == name)


@pytest.mark.parametrize("text", ["Zoë O’Neil (a\\b)", "Жанна Ελένη", "Nguyễn Łukasz"])
def test_every_alphabet_is_stored_and_drawn(fill, text):
    Maker().field("Name").save(acroform="/NeedAppearances true")
    assert fill(f"Name: {text}") == ""
    assert values("out.pdf") == {"Name": text}
    assert page_text("flat.pdf") == text
    assert ink("out.pdf", IN_BOX)
    assert ink("out.pdf", (0, 0, 20, 20)) == (0, 0, 6, 6)
    acroform = PdfReader("out.pdf").root_object["/AcroForm"]
    assert "/NeedAppearances" not in acroform
    assert widget("Name")["/DA"].split()[0] in acroform["/DR"]["/Font"]


@pytest.mark.parametrize("state, stored", [("Yes", "Yes"), ("On", "On"), ("1", "1"), ("No", "No"), ("a#20b", "a b")])
def test_a_tick_box_takes_its_own_on_state(fill, state, stored):
    maker = Maker()
    maker.field("A", "/FT/Btn" + maker.button(state)).field("B", f"/FT/Btn/V/{state}" + maker.button(state, 60, state))
    maker.save()
    fill("A: \"{{ tag != '' }}\"\nB: \"{{ tag == '' }}\"")
    assert values("out.pdf") == {"A": stored, "B": "Off"}
    assert (on(20), on(60)) == (True, False)


def test_a_tick_box_with_no_appearance_gets_ours(fill):
    Maker().field("A", "/FT/Btn/Rect[20 100 40 120]").field("B", "/FT/Btn/Rect[60 100 80 120]").save()
    fill("A: x")
    assert (on(20), on(60)) == (True, False)


@pytest.mark.parametrize("flags", ["/Ff 32768", ""], ids=["radio buttons", "tick boxes of one name"])
@pytest.mark.parametrize("text, marks", [("LUCKY", (False, True)), ("{{ '' }}", (False, False))])
def test_a_radio_group_has_one_button_on(fill, flags, text, marks):
    maker = Maker()
    kids = maker.widget(maker.button("Skilled", 20, "Skilled")), maker.widget(maker.button("Lucky", 60))
    maker.parent("Tag", f"/FT/Btn/V/Skilled{flags}", *kids)
    maker.save()
    fill(f'Tag: "{text}"')
    assert (on(20), on(60)) == marks
    assert PdfReader("out.pdf").get_fields()["Tag"]["/V"] == ("/Lucky" if marks[1] else "/Off")


def test_numbered_radio_buttons_go_by_their_words(fill):
    maker = Maker()
    kids = [maker.widget(maker.button(number, 20 + 40 * number)) for number in range(3)]
    maker.parent("Rank", "/FT/Btn/Ff 32768/Opt[(1)(2)(3)]", *kids)
    maker.save()
    fill("Rank: 2")
    assert (on(20), on(60), on(100)) == (False, True, False)


@pytest.mark.parametrize("text", ["d8", "Eight sides"])
def test_a_drop_down_stores_the_value_and_shows_the_words(fill, text):
    Maker().field("Die", f"/FT/Ch/Ff 131072{BOX}/Opt[(d4)[(d8)(Eight sides)]]/I[0]/V(d4)").save()
    fill(f"Die: {text}")
    assert values("out.pdf") == {"Die": "d8"}
    assert page_text("flat.pdf") == "Eight sides"
    assert "/I" not in widget("Die")


def test_an_open_drop_down_gains_the_option(fill):
    Maker().field("Die", f"/FT/Ch/Ff 393216{BOX}/Opt[(d4)]").save()
    fill("Die: d30")
    assert (widget("Die")["/V"], widget("Die")["/Opt"]) == ("d30", [["d4", "d4"], "d30"])


def test_a_list_scrolls_to_what_is_chosen(fill):
    Maker().field("L", "/FT/Ch/Ff 2097152/Rect[20 200 220 238]/Opt[(a)(b)(c)(d)(e)(f)(g)]").save()
    assert fill("L: d, f") == ""
    assert (widget("L")["/V"], widget("L")["/I"]) == (["d", "f"], [3, 5])
    assert page_text("flat.pdf") == "d e f"
    assert '"g" will not print' in fill("L: a, g")


@pytest.mark.parametrize("lines", ["hero.stats.luck: d6", "hero:\n  stats:\n    luck: d6"])
def test_nested_names_and_what_they_inherit(fill, lines):
    maker = Maker()
    stats = maker.parent("stats", "/Q 2", maker.widget(f"/T(luck){BOX}"), top=False)
    maker.parent("hero", "/FT/Tx", stats)
    maker.save()
    fill(lines)
    assert values("out.pdf") == {"hero.stats.luck": "d6"}
    assert ink("out.pdf", IN_BOX)[0] > 190


@pytest.mark.parametrize("one_parent", [True, False])
def test_a_field_shown_twice_is_fitted_to_each_place(fill, one_parent):
    maker, small = Maker(), "/Rect[20 200 60 212]"
    if one_parent:
        maker.parent("Name", "/FT/Tx", maker.widget(BOX), maker.widget(f"{small}/V(stale)", page=1))
    else:
        maker.field("Name").field("Name", f"/FT/Tx{small}", page=1)
    maker.save()
    assert fill('Name: "{{ name }}"') == ""
    for page in (0, 1):
        assert values("out.pdf", page) == {"Name": "Mezteloc"}
        assert page_text("flat.pdf", page) == "Mezteloc"
    assert ink("out.pdf", IN_BOX, 1)[2] < 60 < ink("out.pdf", IN_BOX, 0)[2]


@pytest.mark.parametrize("quadding, middle", [(0, 31), (1, 120), (2, 209)])
def test_alignment(fill, quadding, middle):
    Maker().field("A", f"{TEXT}/Q {quadding}").save()
    fill("A: HH")
    left, bottom, right, top = ink("out.pdf", IN_BOX)
    assert (left + right) / 2 == pytest.approx(middle, abs=2)
    assert (bottom + top) / 2 == pytest.approx(212, abs=1)


@pytest.mark.parametrize(
    "turn, entries",
    [
        (90, "/Rect[76 20 100 220]/MK<</R 90>>"),
        (180, "/Rect[80 76 280 100]/MK<</R 180>>"),
        (270, "/Rect[200 80 224 280]/MK<</R 270>>"),
        (-90, "/Rect[224 280 200 80]"),
    ],
)
def test_text_is_upright_on_a_rotated_page(fill, turn, entries):
    Maker().field("A").save()
    fill("A: Left to right")
    upright = picture("out.pdf").crop((10, 60, 290, 110))
    Maker().field("A", f"/FT/Tx{entries}").save(page=f"/Rotate {turn}")
    fill("A: Left to right")
    assert ink("out.pdf", IN_BOX)
    assert looks_alike(picture("out.pdf").crop((10, 60, 290, 110)), upright)


def test_a_field_keeps_its_colours(fill):
    Maker().field("A", f"{TEXT}/DA(/Helv 20 Tf 1 1 0 rg)/MK<</BG[0 0 1]/BC[1 0 0]>>/BS<</W 2>>").save()
    fill("A: HHH")
    drawn = picture("out.pdf")
    assert (drawn.getpixel((200, 88)), drawn.getpixel((200, 76))) == ((0, 0, 255), (255, 0, 0))
    assert (255, 255, 0) in [colour for _, colour in drawn.getcolors(9999)]


def test_a_comb_has_a_letter_in_each_cell(fill):
    Maker().field("A", f"{TEXT}/Ff 16777216/MaxLen 4").save()
    fill("A: III")
    cells = [ink("out.pdf", (x, 200, x + 50, 224)) for x in range(20, 220, 50)]
    assert [cell and round(cell[0] / 5) * 5 for cell in cells] == [45, 95, 145, None]


def test_long_text_shrinks_and_then_wraps(fill):
    Maker().field("A").save()
    text = " ".join(["wander"] * 14)
    assert fill(f"A: {text}") == ""
    assert page_text("flat.pdf") == text
    assert widget("A")["/Ff"] & 4096


def test_text_that_cannot_fit_is_warned_of_and_kept(fill, run):
    Maker().field("A", "/FT/Tx/Ff 8388608/Rect[20 200 80 208]").save()
    text = "one two three four five six seven eight nine"
    warning = fill(f"\nA: {text}")
    assert warning.startswith('map.yaml:2:4: warning: For Mezteloc, "A" is too small for its text, so "')
    shown = page_text("flat.pdf")
    assert shown.endswith("…")
    assert f'"{text[len(shown) :]}" will not print' in warning
    assert values("out.pdf") == {"A": text}
    assert widget("A")["/Ff"] == 0
    run("sheet", PARTY[2], "--form", "form.pdf", "--map", "map.yaml", "--strict", code=1)
    assert not Path("output").exists()


def test_a_limit_on_letters_never_cuts_text(fill):
    Maker().field("A", f"{TEXT}/MaxLen 4").save()
    assert "has 8 letters, and the form allows 4" in fill('A: "{{ name }}"')
    assert (widget("A")["/V"], widget("A")["/MaxLen"]) == ("Mezteloc", 8)


def test_text_that_we_cannot_draw_is_warned_of(fill):
    Maker().field("A").save()
    assert "U+100001" in fill("A: \U00100001")


def test_other_fields_keep_what_they_had_and_a_blank_answer_clears(fill):
    maker = Maker().field("A", f"{TEXT}/V(old)/RV(<p>old</p>)").field("B", "/FT/Tx/Rect[20 20 220 44]/V(kept)")
    maker.save()
    fill('A: "{{ player }}"\nB: ""')
    assert values("out.pdf") == {"A": "", "B": "kept"}
    assert page_text("flat.pdf") == "kept"
    assert "/RV" not in widget("A")


def test_a_print_copy_leaves_out_what_would_not_print(run):
    maker = Maker().field("A").field("Hidden", "/FT/Tx/Rect[20 20 220 44]")
    maker.field("Reset", f"/FT/Btn/Ff 65536/Rect[20 100 40 120]/AP<</N {maker.stream('0 0 20 20 re f')}>>")
    flags = {"/T(A)": "", "/T(Hidden)": "/F 6", "/T(Reset)": ""}
    for name, flag in flags.items():
        maker.objects = [body.replace(f"/F 4{name}", flag + name) for body in maker.objects]
    maker.pages[0].append("<</Subtype/Link/Rect[0 0 9 9]>>")
    maker.save()
    Path("map.yaml").write_text("A: shown\nHidden: secret")
    run("sheet", PARTY[2], "--form", "form.pdf", "--map", "map.yaml", "--flatten", "-o", "out.pdf")
    assert page_text("out.pdf") == "shown"
    assert not on(20)
    assert [each.get_object()["/Subtype"] for each in PdfReader("out.pdf").pages[0]["/Annots"]] == ["/Link"]


def test_a_button_shows_the_portrait(fill):
    Image.new("RGB", (40, 80), (255, 0, 0)).save("face.png")
    Path("hero.yaml").write_text(PARTY[2].read_text(encoding="utf-8") + "\nportrait: face.png\n", encoding="utf-8")
    Maker().field("Face", "/FT/Btn/Ff 65536/Rect[100 100 200 200]").save()
    fill('Face: "{{ portrait }}"', ["hero.yaml", PARTY[0]])
    assert ink("out.pdf", (50, 50, 250, 250)) == (125, 100, 175, 200)
    assert ink("out.pdf", (50, 50, 250, 250), page=1) is None


def test_sheets_in_one_file_stay_independent(fill):
    maker = Maker().field("Name", f"{TEXT}/AA<</C<</S/JavaScript/JS(1)>>>>")
    maker.field("Spare", f"/FT/Tx/Rect[20 20 220 44]/AP<</N {maker.stream('')}>>")
    maker.parent(
        "Game", "/FT/Btn/Ff 32768", maker.widget(maker.button("bigfoot")), maker.widget(maker.button("fsl", 60))
    )
    maker.save()
    assert "note: This form has scripts" in fill('Name: "{{ name or concept }}"\nGame: "{{ game }}"', PARTY)
    reader = PdfReader("out.pdf", strict=True)
    names = [item.title for item in reader.outline]
    assert len(set(names)) == 3
    assert [page_text("flat.pdf", page) for page in range(3)] == names
    assert [(on(20, page), on(60, page)) for page in range(3)] == [(True, False), (True, False), (False, True)]
    assert len({page.raw_get("/Contents").idnum for page in reader.pages}) == 1
    assert len({page["/Annots"][1]["/AP"].raw_get("/N").idnum for page in reader.pages}) == 3
    assert "/AA" not in widget("Name")
    edit("out.pdf", "saved.pdf", {"character-2.Name": "Zoë", "character-3.Spare": "mine", "character-1.Game": "fsl"})
    typed = [values("saved.pdf", page) for page in range(3)]
    assert [each[f"character-{n}.Name"] for n, each in enumerate(typed, 1)] == [names[0], "Zoë", names[2]]
    assert [each[f"character-{n}.Spare"] for n, each in enumerate(typed, 1)] == ["", "", "mine"]
    assert [each[f"character-{n}.Game"] for n, each in enumerate(typed, 1)] == ["fsl", "bigfoot", "fsl"]


def test_two_sided_starts_each_on_a_leaf(fill):
    Maker().field("Name").save()
    fill('Name: "{{ game }}"', PARTY[1:], "--two-sided")
    assert [page_text("flat.pdf", page) for page in range(4)] == ["bigfoot", "", "fsl", ""]


def test_a_folder_gets_a_file_each_and_edits_are_safe(run):
    Maker().field("Name", f"{TEXT}/AA<</C<</S/JavaScript/JS(1)>>>>").save()
    Path("map.yaml").write_text('Name: "{{ name }}"')
    call = ["sheet", PARTY[2], PARTY[2], "--form", "form.pdf", "--map", "map.yaml"]
    paths = run(*call).stdout.split()
    assert [Path(path).name for path in paths] == ["mezteloc.pdf", "mezteloc-2.pdf"]
    assert values(paths[1]) == {"Name": "Mezteloc"}
    assert "/AA" in PdfReader(paths[1]).pages[0]["/Annots"][0].get_object()
    first = Path(paths[0]).read_bytes()
    run(*call)
    assert Path(paths[0]).read_bytes() == first
    edit(paths[0], paths[0], {"Name": "Edited"})
    assert "has been edited" in run(*call, code=1).stderr
    assert values(paths[0]) == {"Name": "Edited"}
    assert "one of the files being read" in run(*call, "-o", "form.pdf", code=1).stderr
    run(*call, "--force")
    assert Path(paths[0]).read_bytes() == first


def test_a_form_with_xfa_beside_its_fields_loses_the_xfa(fill):
    maker = Maker().field("A")
    maker.save(acroform=f"/XFA {maker.stream('<xdp/>', '')}", catalog="/Perms<</UR3<<>>>>")
    fill("A: ours")
    catalog = PdfReader("out.pdf").root_object
    assert "/XFA" not in catalog["/AcroForm"]
    assert "/Perms" not in catalog


def test_a_protected_form_that_opens_without_a_password(fill):
    Maker().field("A").field("B", "/FT/Tx/Rect[20 20 220 44]/V(kept)").save("plain.pdf")
    writer = PdfWriter(clone_from="plain.pdf")
    writer.add_metadata({"/Author": "Its maker"})
    writer.encrypt("", "owner", algorithm="RC4-128")
    writer.write("form.pdf")
    fill("A: ours")
    assert values("out.pdf") == {"A": "ours", "B": "kept"}
    assert ink("out.pdf", (0, 0, 20, 20)) == (0, 0, 6, 6)
    assert PdfReader("out.pdf").metadata.author == "Its maker"


def test_widgets_that_the_form_does_not_list_or_lists_twice(fill):
    maker = Maker()
    maker.pages[0].append(f"<</Subtype/Widget/T(A){TEXT}>>")
    maker.fields.append(maker.add("<</T(A)/FT/Tx/V(stale)>>"))
    maker.pages[1] = [maker.widget("/T(B)/FT/Tx/Rect[20 20 220 44]")]
    maker.save()
    fill("A: one\nB: two")
    assert {name: field["/V"] for name, field in PdfReader("out.pdf").get_fields().items()} == {"A": "one", "B": "two"}
    assert page_text("flat.pdf", 1) == "two"


def test_a_form_that_preview_appended_to_gives_its_fields(fill, run):
    Path("form.pdf").write_bytes((RETURNS / "preview-appendmode.pdf").read_bytes())
    assert "positive_traits-1-name" in run("fields", "form.pdf").stdout
    fill("name: Odo")
    assert (values("out.pdf")["name"], values("out.pdf")["notes"]) == ("Odo", "typed in Preview")


def test_any_reference_may_lead_to_another(fill):
    maker = Maker().field("Name")
    maker.field("Kept", f"/FT/Tx/Rect[20 20 220 44]/V {maker.add('(kept)')}")
    maker.parent("Tag", "/FT/Btn/Ff 32768", maker.widget(maker.button("A")), maker.widget(maker.button("B", 60)))
    maker.save("plain.pdf")
    with_references_doubled("plain.pdf", "form.pdf")
    fill("Name: Odo\nTag: B")
    assert values("out.pdf") == {"Name": "Odo", "Kept": "kept", "Tag": "B"}


@pytest.mark.viewers
def test_poppler_and_qpdf_agree(fill, needs):
    maker = Maker().field("Name")
    maker.field("A", "/FT/Btn" + maker.button("On")).save()
    fill('Name: "Жанна {{ game }}"\nA: yes', PARTY)
    for file in ("out.pdf", "flat.pdf"):
        subprocess.run([needs("qpdf"), "--check", file], check=True, capture_output=True)
        done = subprocess.run([needs("pdftotext"), "-enc", "UTF-8", file, "-"], check=True, capture_output=True)
        assert (done.stdout.decode().split()[-2:], done.stderr) == (["Жанна", "fsl"], b"")
