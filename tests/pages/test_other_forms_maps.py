"""Maps, the starter that `fields` prints, and what is said of bad maps and bad forms."""

import io
import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfWriter

from other_forms import BOX, TEXT, Maker, page_text, values
from sheetsmith.catalog import Catalog
from sheetsmith.core.entry import Entry
from sheetsmith.core.problems import SheetsmithError
from sheetsmith.pages.other_forms.filler import FormFiller, labelled_bytes, open_form
from sheetsmith.pages.other_forms.starter import starter_map
from support import GOOD

HERO = """\
game: bigfoot
name: "Moss {{ 1 + 1 }}"
descriptor: Social
noun: Sasquatch
strengths: [Fuzzball, Dancing, {name: Strong, value: 7, stressed: true}, Stride]
struggle: {name: Doubt, note: Believes anything}
tricks: [{name: Big Hands, tricks_up: strong}]
"""


@pytest.fixture
def sheet(run):
    """Run a map over a form with a field of each kind."""
    Path("hero.yaml").write_text(HERO)
    maker = Maker().field("CharacterName").field("Race ", "/FT/Tx/Rect[20 20 220 44]/TU(Noun)")
    maker.field("Strength 3 Stressed", "/FT/Btn" + maker.button("On"))
    maker.field("Die", "/FT/Ch/Ff 131072/Rect[20 60 220 84]/Opt[(d4)(d6)]")
    kids = maker.widget(maker.button("Skilled", 100)), maker.widget(maker.button("Lucky", 200))
    maker.parent("Kind", "/FT/Btn/Ff 32768", *kids)
    maker.field("Reset", f"/FT/Btn/Ff 65536{BOX}", page=1).field("Sign", "/FT/Sig/Rect[20 20 220 44]", page=1).save()

    def sheet(lines, *more, code=0):
        if lines is not None:
            Path("map.yaml").write_text(lines, encoding="utf-8")
        return run("sheet", "hero.yaml", *more, "--form", "form.pdf", "--map", "map.yaml", "-o", "out.pdf", code=code)

    return sheet


@pytest.mark.parametrize(
    "template, text",
    [
        ("{{ name }}", "Moss {{ 1 + 1 }}"),
        ("{{ concept }} ({{ game }}, {{ spent }}, {{ rules.starting_value }})", "Social Sasquatch (bigfoot, 1, 5)"),
        ("{{ strengths }}", "Fuzzball, Dancing, Strong, Stride"),
        ("{{ strengths[2:] }}", "Strong, Stride"),
        ("{{ strengths | sort | listed }}", "Dancing, Fuzzball, Stride and Strong"),
        ("{{ strengths[0] }} {{ strengths[0].value }} {{ strengths[0].stressed }}", "Fuzzball 5 no"),
        ("{{ strengths[9] }}{{ strengths[9].value }}{{ strengths[9].stressed }}{{ level_ups }}{{ player }}", ""),
        ("{{ strengths[2].value >= 7 }} {{ strengths[9].value >= 7 }}", "yes no"),
        ("{{ strengths[-1] }} {{ strengths | length }} {{ 'Strong' in strengths }}", "Stride 4 yes"),
        ("{{ strengths[3:] + tricks }}; {{ strengths | last }}", "Stride, Big Hands; Stride"),
        ("{{ treasures[0] or 'none' }}", "none"),
        ("{{ strengths | map(attribute='value') }}; {{ strengths | selectattr('stressed') }}", "5, 5, 7, 5; Strong"),
        ("{{ tricks.where(tricks_up=strengths[2]) }}/{{ tricks.where(tricks_up=strengths[0])[0].kind }}", "Big Hands/"),
        ("{{ strengths.where(stressed=true) }}", "Strong"),
        ("{{ struggle | upper }}: {{ struggle.note }}", "DOUBT: Believes anything"),
        ("{% for s in strengths[:2] %}\n{{ s }}\n{% endfor %}\n", "Fuzzball\nDancing"),
        ("{{ skill if game == 'fsl' else '<&>' }}", "<&>"),
    ],
)
def test_what_a_map_can_say(sheet, template, text):
    sheet(f"Race: {json.dumps(template)}")
    assert values("out.pdf")["Race "] == text


@pytest.mark.parametrize(
    "lines, message",
    [
        ("CharName: x", '2:1: error: The form has no field called "CharName". Did you mean "CharacterName"?'),
        ("Zzz: x", "`sheetsmith fields` lists"),
        ('Race: "{{ nmae }}"', '2:7: error: In Bigfoot, nothing here is called "nmae". Did you mean "name"?'),
        ('Race: "{{ strengths[9].valeu }}"', 'Did you mean "value"?'),
        ('Race: "{{ tricks.where(kidn=1) }}"', 'Did you mean "kind"?'),
        ('Race: "{{ struggle.value }}"', "It is found as strengths[0].value."),
        ('Race: "{{ starting_value }}"', "It is found as rules.starting_value."),
        ('Race: "{{ rules }}"', "such as .starting_value"),
        ('Race: "{{ luck }}"', "A character has game, concept"),
        ('Race: "{{ name }"', "2:7: error: This template has a mistake"),
        ('Race: "{{ name | shout }}"', "shout"),
        ('Race: "{{ name.upper }}"', "needs ()"),
        ('Race: "{{ 1 / 0 }}"', "division by zero"),
        ('Race: "{{ name.__class__ }}"', "may only read"),
        ("Race: \"{% include 'hero.yaml' %}\"", "2:7: error:"),
        ('Race: "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}"', "still looping"),
        ("Race: {{ name }}", "put it in quotes"),
        ("Race: [a, b]", "Put it in quotes"),
        ('Race: a\n"Race ": b', "already filled on line 2"),
        ("Die: d12", '"Die" would be "d12", which that drop-down does not offer. Use "d4" or "d6".'),
        ("Kind: lukcy", 'Did you mean "Lucky"?'),
        ("Strength 3 Stressed: maybe", "it is a tick box. Give yes or no"),
        ("Reset: x", "is a button"),
        ("Sign: x", "is for a signature"),
        ('Race: ""', "This map fills no field"),
        ("- Race", "A map is one set of lines"),
    ],
)
def test_a_mistake_in_a_map_has_a_place_and_a_way_out(sheet, lines, message):
    said = sheet(f"# A map\n{lines}", "hero.yaml", code=1).stderr
    assert said.startswith("map.yaml:")
    assert message in said
    assert said.count("\n") == 1
    assert not Path("out.pdf").exists()


def test_mistakes_come_all_at_once(sheet):
    said = sheet('CharName: x\nRace: "{{ name }"\nDie: "{{ nmae }}"\nKind: odd', code=1).stderr
    assert [line.split(":")[1] for line in said.splitlines()] == ["1", "2", "3", "4"]


def test_rows_past_the_end_of_the_map_are_warned_of(sheet):
    rows = 'Race: "{{ strengths[0] }} {{ strengths[1] }}"'
    assert sheet(rows).stderr == (
        "hero.yaml:5:32: warning: The map stops before Strength 3, so Moss {{ 1 + 1 }}'s form lacks "
        '"Strong, Stride". Give a field "{{ strengths[2:] }}" to list the rest.\n'
    )
    assert sheet(rows + '\nCharacterName: "{{ strengths[2:] }}"').stderr == ""


def test_keep_going_counts_the_illegal_with_those_whom_the_map_does_not_suit(sheet):
    inputs = GOOD / "mezteloc.yaml", GOOD.parent / "bad/two-fifteens.yaml"
    assert "Left out 2 characters:" in sheet('Race: "{{ noun }}"', *inputs, "--keep-going", code=1).stderr


def test_keep_going_leaves_out_whom_the_map_does_not_suit(sheet):
    said = sheet('Race: "{{ noun }}"', GOOD / "mezteloc.yaml", "--keep-going", code=1).stderr
    assert "Left out 1 character:\n  Mezteloc" in said
    assert values("out.pdf")["Race "] == "Sasquatch"


def test_the_starter_map_lists_every_field_and_works_as_it_is(sheet, run):
    printed = run("fields", "form.pdf").stdout
    assert list(yaml.safe_load(printed).items()) == [
        ("CharacterName", "{{ name }}"),
        ("Strength 3 Stressed", "{{ strengths[2].stressed }}"),
        ("Kind", ""),
        ("Die", ""),
        ("Race ", "{{ noun }}"),
        ("Reset", ""),
    ]
    assert '# radio group: "Skilled", "Lucky"' in printed
    assert '# drop-down: "d4", "d6"' in printed
    assert "noun" not in run("fields", "form.pdf", "--game", "fsl").stdout
    run("fields", "form.pdf", "-o", "map.yaml")
    sheet(None)
    filled = values("out.pdf")
    assert (filled["Race "], filled["Strength 3 Stressed"]) == ("Sasquatch", "On")
    Path("map.yaml").write_text("Race: mine")
    run("fields", "form.pdf", "-o", "map.yaml", "--labelled", "names.pdf", code=1)
    assert Path("map.yaml").read_text() == "Race: mine"
    assert not Path("names.pdf").exists()


def test_the_labelled_copy_shows_each_name(sheet, run):
    result = run("fields", "form.pdf", "--labelled", "names.pdf")
    assert result.stdout == run("fields", "form.pdf").stdout
    for name in ("CharacterName", "Race", "Strength 3 Stressed", "Die", "Kind: Skilled", "Kind: Lucky"):
        assert name in page_text("names.pdf")
    assert page_text("names.pdf", 1) == "Reset Sign"


def _locked():
    Maker().field("A").save("plain.pdf")
    writer = PdfWriter(clone_from="plain.pdf")
    writer.encrypt("secret", algorithm="RC4-128")
    writer.write("form.pdf")


@pytest.mark.parametrize(
    "make, message",
    [
        (lambda: Maker().save(acroform="/XFA[]"), "This is an XFA form"),
        (lambda: Maker().field("A").save(acroform="/XFA[]", catalog="/NeedsRendering true"), "This is an XFA form"),
        (lambda: Maker().save(), "has no fields"),
        (lambda: Path("form.pdf").write_text("<html>"), "not a PDF"),
        (lambda: Path("form.pdf").write_text("%PDF-1.7\n1 0 obj"), "cut off"),
        (lambda: None, "no such file"),
        (_locked, "locked with a password"),
    ],
)
def test_a_form_that_cannot_be_filled_says_why(run, make, message):
    make()
    Path("map.yaml").write_text("A: x")
    for call in (["fields", "form.pdf"], ["sheet", GOOD / "dwarf.yaml", "--form", "form.pdf", "--map", "map.yaml"]):
        said = run(*call, code=1).stderr
        assert said.startswith("form.pdf: error: ")
        assert message in said


def test_single_braces_are_warned_of(sheet):
    assert sheet('Race: "{name} the {{ noun }}"').stderr == (
        'map.yaml:1:7: warning: "{name}" prints as it stands. For a value, write "{{ name }}".\n'
    )


def test_the_starter_guesses_a_groups_own_names_and_reads_those_in_bare_utf8(run):
    wanted = {
        "Trick": "{{ tricks[0].name }}",
        "Trick Kind": "{{ tricks[0].kind }}",
        "Value 2": "{{ strengths[1].value }}",
        "Strength Note 3": "{{ strengths[2].note }}",
        "Name 1": "",
        "Имя": "",
    }
    maker = Maker()
    for name in wanted:
        maker.field(name.encode().decode("latin-1"))
    maker.save()
    assert yaml.safe_load(run("fields", "form.pdf").stdout) == wanted


def _starter_entry():
    game = Catalog()["fsl"]
    return Entry(game, game.starter())


@given(name=st.text(min_size=1, max_size=12) | st.sampled_from(["no", "null", "~", "<<", "a: b", "#1", "1", "a #b"]))
def test_any_name_survives_the_starter_map(tmp_path_factory, name):
    folder, maker = tmp_path_factory.mktemp("name"), Maker()
    written = f"<FEFF{name.encode('utf-16-be').hex()}>"
    maker.fields.append(maker.widget(f"/T{written}/TU{written}{TEXT}"))
    maker.save(folder / "form.pdf")
    starter = starter_map(open_form(folder / "form.pdf"), [])
    (folder / "map.yaml").write_text(starter.replace(': ""  ', ": filled  "), encoding="utf-8")
    FormFiller(folder / "form.pdf", folder / "map.yaml").write([_starter_entry()], out := io.BytesIO(), flatten=True)
    (folder / "out.pdf").write_bytes(out.getvalue())
    assert page_text(folder / "out.pdf") == "filled"


KEYS = ["/Rect", "/Ff", "/F", "/DA", "/Q", "/MK", "/BS", "/AP", "/AS", "/V", "/Opt", "/MaxLen", "/Parent", "/Kids"]
ODD = ["null", "-1", "0", "1.5", "99999999", "()", "(/F 900 Tf)", "/Off", "[]", "[0 0 0 0]", "[[]null]", "<<>>", "true"]
ODD += ["1 0 R", "2 0 R", "3 0 R", "99 0 R", "<</N<</On 1>>/R 45/BG[1 1]/BC[0]/W 90>>"]


@given(
    kind=st.sampled_from(["/FT/Tx", "/FT/Btn", "/FT/Ch"]),
    odd=st.dictionaries(st.sampled_from(KEYS), st.sampled_from(ODD), max_size=5),
    flatten=st.booleans(),
)
def test_an_odd_field_is_filled_or_refused_and_spoils_no_other(tmp_path_factory, kind, odd, flatten):
    folder, maker = tmp_path_factory.mktemp("odd"), Maker()
    entries = {"/F": "4", "/Rect": "[20 20 220 44]", "/Opt": "[(yes)]"} | odd
    body = "".join(f"{key} {value}" for key, value in entries.items())
    maker.pages[0].append(maker.add(f"<</Subtype/Widget/T(Odd){kind}{body}>>"))
    maker.field("Name").save(folder / "form.pdf")
    for lines in ("Name: Wren\nOdd: yes", "Name: Wren"):
        (folder / "map.yaml").write_text(lines)
        try:
            filler = FormFiller(folder / "form.pdf", folder / "map.yaml")
            filler.problems(_starter_entry())
            filler.write([_starter_entry()] * 2, out := io.BytesIO(), flatten=flatten)
            (folder / "out.pdf").write_bytes(out.getvalue())
        except SheetsmithError as error:
            assert {problem.place.line for problem in error.problems} == {2}
            continue
        assert "Wren" in (page_text(folder / "out.pdf", 1) if flatten else values(folder / "out.pdf", 1).values())
        assert labelled_bytes(filler.form).startswith(b"%PDF")
