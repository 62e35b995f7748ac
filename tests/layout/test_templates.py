"""Users' own templates."""

from html import escape as as_html
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pdfs import drawn, squeezed
from sheetsmith.layout.templates.loader import escape
from support import GOOD


@pytest.fixture
def own(tmp_path):
    def own(name, text):
        path = tmp_path / "mine" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    return own


def test_copied_templates_give_the_same_book_and_edits_are_kept(run, tmp_path):
    run("templates", "-o", "mine")
    run("templates", "-o", "mine")
    run("handout", "fsl", "-o", "ours.pdf")
    run("handout", "fsl", "--templates", "mine", "-o", "copy.pdf")
    assert (tmp_path / "ours.pdf").read_bytes() == (tmp_path / "copy.pdf").read_bytes()
    parts = tmp_path / "mine/fsl/parts.md.j2"
    parts.write_text(parts.read_text(encoding="utf-8").replace("No Fudge die?", "Lost it?"), encoding="utf-8")
    run("handout", "fsl", "--templates", "mine", "-o", "copy.pdf")
    assert "Lost it?" in drawn(tmp_path / "copy.pdf")[0]
    assert "--force" in run("templates", "-o", "mine", code=1).stderr
    assert "Lost it?" in parts.read_text(encoding="utf-8")


def test_one_block_can_be_replaced(run, own, tmp_path):
    block = "{% block stress %}{{ super() }}\nWe heal at {{ rules.starting_value }} o’clock.\n{% endblock %}"
    own("bigfoot/handout.md.j2", '{% extends "bigfoot/handout.md.j2" %}' + block)
    run("handout", "bigfoot", "--templates", "mine", "-o", "h.pdf")
    assert "clears all Stress. We heal at 5 o’clock. Level up" in drawn(tmp_path / "h.pdf")[0]


def test_the_sheet_takes_its_words_from_a_template(run, own, tmp_path):
    block = "{% block passages %}{{ super() }}\n## Super\nOff the charts.\n{% endblock %}"
    own("bigfoot/sheet.md.j2", '{% extends "bigfoot/sheet.md.j2" %}' + block)
    run("sheet", GOOD / "dwarf.yaml", "--templates", "mine", "-o", "s.pdf")
    assert "Off the charts." in drawn(tmp_path / "s.pdf")[0]


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        ("{{ rules.max_awrd }}", 'Did you mean "max_award"?'),
        ("{{ title }", "Check the brackets"),
        ("{{ title | shout }}", "shout"),
        ("{% include 'fsl/gone.md.j2' %}", 'no template called "fsl/gone.md.j2"'),
        ("{% include '../../secret.txt' %}", "no template called"),
        ("{{ book.cover }}", "needs ()"),
        ("{{ book.odds_chart(9000) }}", "points tall"),
        ("{{ book.odds_chart('tall') }}", "points tall"),
        ("{{ book.cover(90) }}", "cover() has the wrong values"),
        ("{{ book.face('pluss') }}", '"pluss" is not one of the choices'),
        ("{{ book.chance('d6', 3) }}", "wrong kind"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ title.__class__.__mro__ }}", "may only read"),
        ("{{ book._game }}", "may only read"),
        ("{{ 'x' * 10**9 }}", "far too large"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "still looping"),
        ("{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}", "without end"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(run, own, tmp_path, mistake, advice):
    own("fsl/handout.md.j2", f"# Mine\n\n{mistake}\n")
    error = run("handout", "fsl", "--templates", "mine", "-o", "h.pdf", code=1).stderr
    assert "handout.md.j2:3: error:" in error and advice in error
    assert not (tmp_path / "h.pdf").exists()


def test_a_mistake_in_an_imported_template_names_that_one(run, own):
    own("fsl/parts.md.j2", "\n{% set award = rules.nope + 1 %}")
    assert "parts.md.j2:2: error:" in run("handout", "fsl", "--templates", "mine", code=1).stderr


@pytest.mark.parametrize(
    ("file", "edit", "advice"),
    [
        ("handout", "{% block rol %}Mine{% endblock %}", 'no block called "rol". Did you mean "roll"?'),
        ("handout", "Bring snacks.", "prints only its blocks"),
        ("handout", "{{ title }}", "prints only its blocks"),
        ("parts", "{% macro several() %}Mine{% endmacro %}", "Copy the whole file"),
        ("sheet", "{% block passage %}Mine{% endblock %}", 'Did you mean "passages"?'),
    ],
)
def test_an_edit_that_would_never_print_is_an_error(run, own, file, edit, advice):
    own(f"fsl/{file}.md.j2", f'{{% extends "fsl/{file}.md.j2" %}}\n\n{edit}\n')
    error = run("blank" if file == "sheet" else "handout", "fsl", "--templates", "mine", code=1).stderr
    assert f"{file}.md.j2:3: error:" in error and advice in error


def test_an_extending_template_may_have_its_own_helpers(run, own, tmp_path):
    own("fsl/handouts.md.j2", "Included.")
    own(
        "fsl/handout.md.j2",
        '{% extends "fsl/handout.md.j2" %}\n{# Ours #}\n{% set pie = "Pie." %}\n{% macro cake() %}Cake.{% endmacro %}\n'
        "{% block tea %}Tea.{% endblock %}\n{% block credit %}{{ pie }} {{ cake() }} {{ self.tea() }} "
        '{% block inner %}{% include "fsl/handouts.md.j2" %}{% endblock %}{% endblock %}\n',
    )
    run("handout", "fsl", "--templates", "mine", "--strict", "-o", "h.md")
    assert "Pie. Cake. Tea. Included." in (tmp_path / "h.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name", ["handout.md.j2", "fsl/handuot.md.j2", "fsl/handout.md", "fsl/handout.md.j2.txt", "old/fsl/handout.md.j2"]
)
def test_a_template_under_the_wrong_name_is_pointed_out(run, own, name):
    own(name, "Mine")
    warning = run("handout", "fsl", "--templates", "mine", "-o", "h.md").stderr
    assert f"{Path('mine', name)}: warning:" in warning and str(Path("mine/fsl/handout.md.j2")) in warning


def test_a_games_own_folder_is_not_the_folder_of_templates(run, own):
    own("fsl/handout.md.j2", "Mine")
    assert 'the folder that holds "fsl"' in run("handout", "fsl", "--templates", "mine/fsl", "-o", "h.md").stderr


def test_other_files_among_the_templates_are_left_in_peace(run, own):
    for name in ("bigfoot/handout.md.j2", "fsl/zine.md.j2", "fsl/handout.md.j2~", "fsl/notes.txt", "handout.md"):
        own(name, "Mine")
    assert run("handout", "fsl", "--templates", "mine", "-o", "h.md").stderr == ""


def test_too_much_text_is_never_cut_silently(run, own, tmp_path):
    for kind in ("handout", "zine"):
        own(f"fsl/{kind}.md.j2", "# Mine\n## Long\n{% for n in range(300) %}Paragraph {{ n }}.\n\n{% endfor %}")
    assert "Shorten it to fit one side" in run("handout", "fsl", "--templates", "mine", "-o", "h.pdf").stderr
    assert " ".join(drawn(tmp_path / "h.pdf")).count("Paragraph") == 300
    assert "a zine has eight" in run("booklet", "fsl", "--layout", "zine", "--templates", "mine", code=1).stderr


AWKWARD = {
    "empty": "",
    "no title": "Just words: END",
    "wide table": "|" + " word |" * 40 + "\n|" + "-|" * 40 + "\n|" + " END |" * 40,
    "tall cell": "| a | b |\n|-|-|\n| c | " + "word " * 900 + "END |",
    "long table": "| a | b |\n|-|-|\n" + "| c | d |\n" * 80 + "| e | END |",
    "deep list": "".join("  " * depth + "- item\n" for depth in range(30)) + "\nEND",
    "code": "```\n  a   <b>\n\n" + "z" * 200 + "\n```\nEND",
    "long heading": "## " + "word " * 400 + "END",
    "boxes": "> > > # In\n> > > - {{ page_break }}\n>\n> ---\n> 7. END",
    "small figures": "{{ book.three_dice(0) }}\n\n{{ book.sums(0) }}\n\n{{ book.odds_chart(1) }}\n\nEND",
}


@pytest.mark.parametrize("kind", AWKWARD)
def test_any_markdown_is_set_to_its_end(run, own, tmp_path, kind):
    for book in ("booklet", "handout"):
        own(f"fsl/{book}.md.j2", AWKWARD[kind])
        for suffix in ("html", "md", "pdf"):
            said = run(book, "fsl", "--templates", "mine", "-o", f"{book}.{suffix}").stderr
            assert ("prints nothing" in said) == (kind == "empty")
        assert ("END" in squeezed("".join(drawn(tmp_path / f"{book}.pdf")))) == (kind != "empty")
    assert len(drawn(tmp_path / "booklet.pdf")) % 4 == 0


def test_a_title_falls_back_to_a_font_that_has_its_letters(run, own, tmp_path):
    own("bigfoot/booklet.md.j2", "# ЙЕТИ\n\n## Λύκος\n\n#### Νύχτα\n\nAnd \U0010fffd.")
    assert "U+10FFFD" in run("booklet", "bigfoot", "--templates", "mine", "-o", "b.pdf").stderr
    cover, chapter, *_ = drawn(tmp_path / "b.pdf")
    assert "ЙЕТИ" in cover and "Λύκος ΝΥΧΤΑ" in chapter


@given(st.text("ab1 .)-+=*_`[]<>|&#~!\\:;(", min_size=1).filter(lambda text: text == text.strip()))
def test_any_value_reads_as_itself_in_markdown(text):
    assert MarkdownIt().render(str(escape(text))) == f"<p>{as_html(text)}</p>\n"


@pytest.mark.parametrize("lines_before", range(22, 29))
def test_no_heading_line_or_list_item_is_stranded(run, own, tmp_path, lines_before):
    tail = "### Head\n\n- first\n- second\n\nStart " + "filling " * 50 + "stop.\n\n" + "More.\n\n" * 9
    own("fsl/booklet.md.j2", "Line.\n\n" * lines_before + tail)
    run("booklet", "fsl", "--templates", "mine", "-o", "b.pdf")
    first, second, *_ = drawn(tmp_path / "b.pdf")
    assert len({word in first for word in ("Head", "first", "second")}) == 1
    assert all(page.count("filling") == 0 or page.count("filling") > 10 for page in (first, second))


def test_a_sheet_template_keeps_its_stars_and_can_import_the_common_parts(run, own):
    passage = "## artifacts\n{{ common.coins() }} or 3d6*5, ~~not 9~~"
    own("common/parts.md.j2", "{% macro coins() %}2d6*10{% endmacro %}")
    extension = '{% extends "bundled/fsl/sheet.md.j2" %}{% block passages %}{{ super() }}\n'
    own("fsl/sheet.md.j2", extension + '{% import "common/parts.md.j2" as common %}' + passage + "\n{% endblock %}")
    run("blank", "fsl", "--templates", "mine", "--strict", "-o", "blank.pdf")
    assert "2d6*10 or 3d6*5, not 9" in drawn("blank.pdf")[0]


def test_a_sheets_passage_may_have_a_heading_and_a_misnamed_one_is_reported(run, own):
    extension = '{% extends "bundled/fsl/sheet.md.j2" %}{% block passages %}{{ super() }}\n'
    own("fsl/sheet.md.j2", extension + "## roll\n### Ouch\nIt hurts.\n## efects\nLost.\n{% endblock %}")
    said = run("blank", "fsl", "--templates", "mine", "-o", "blank.pdf").stderr
    assert "Ouch It hurts." in drawn("blank.pdf")[0]
    assert 'no place called "efects"' in said and 'Did you mean "effects"?' in said
