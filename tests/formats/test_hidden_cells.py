"""What is hidden or crossed out in a workbook is not printed, and a message says so."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

import sheetsmith
from sheetsmith import FileData

TABLE = [
    ["Name", "Player", "Tag", "Positive Traits", "Negative Traits", "Notes", "Concept"],
    ["Wren", "Sam", "lucky", "a;b;c", "d", "Wren is the traitor", "Witch"],
    ["Fen", "Carl", "lucky", "a;b;c", "d", "", "Eel"],
    ["Rue", "Sue", "lucky", "a;b;c", "d", "", "Bee"],
]
CROSSED_OUT = {(1, 6), (3, 1)}


def xlsx(table=TABLE, hidden="F", crossed_out=CROSSED_OUT):
    book = openpyxl.Workbook()
    for line in table:
        book.active.append(line)
    for letter in hidden:
        book.active.column_dimensions[letter].hidden = True
    book.active.row_dimensions[3].hidden = True
    for row, column in crossed_out:
        book.active.cell(row + 1, column + 1).font = Font(strike=True)
    book.save(out := io.BytesIO())
    return FileData("party.xlsx", out.getvalue())


def ods():
    def cell(row, column, text):
        style = ' table:style-name="gone"' * ((row, column) in CROSSED_OUT)
        return f"<table:table-cell{style}><text:p>{text}</text:p></table:table-cell>"

    def line(row, texts):
        seen = ' table:visibility="filter"' * (row == 2)
        return f"<table:table-row{seen}>{''.join(cell(row, *it) for it in enumerate(texts))}</table:table-row>"

    content = f"""<office:document-content>
    <style:style style:name="gone"><style:text-properties style:text-line-through-style="solid"/></style:style>
    <table:table table:name="Sheet"><table:table-column table:number-columns-repeated="5"/>
    <table:table-column table:visibility="collapse"/>{"".join(line(*it) for it in enumerate(TABLE))}</table:table>
    </office:document-content>"""
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", content)
    return FileData("party.ods", out.getvalue())


@pytest.mark.parametrize("book", [xlsx, ods])
def test_only_what_shows_is_read_but_a_hidden_row_plays(book):
    report = sheetsmith.check(book())
    assert [(it.name, it.character.notes, it.character.concept) for it in report.entries] == [
        ("Wren", "", ""),
        ("Fen", "", "Eel"),
    ]
    said = [it.message for it in report.problems if it.severity == "warning"]
    assert len(said) == 4 and all(
        word in text for word, text in zip(["Notes", "Witch", "Fen", "Rue"], said, strict=True)
    )
    assert "traitor" not in repr(report)


def test_a_forms_hidden_columns_tell_people_apart_and_are_not_quoted():
    header = ["Email", "What is your name?", "What is your character's backstory?"]
    form = xlsx([header, ["a@x.org", "Al", "A traitor"], ["a@x.org", "Al", ""]], "AC", ())
    plan = sheetsmith.guess_columns(form, game="fsl")
    assert "traitor" not in plan
    (entry,) = sheetsmith.load(form, columns=FileData("map.yaml", plan.encode()), latest=True, fill=True)
    assert not entry.character.notes


def test_a_kits_own_roster_neither_prints_nor_loses_a_hidden_column(run):
    Path("party.xlsx").write_bytes(xlsx().data)
    run("kit", "party.xlsx", "--parts", "sheets", "-o", "kit")
    assert "traitor" not in Path("kit/roster.csv").read_text("utf-8")
    Path("kit/roster.xlsx").write_bytes(xlsx().data)
    assert "Unhide it, or delete it" in run("kit", "kit", code=1).stderr
