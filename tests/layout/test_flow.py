"""Paging and tables."""

from hypothesis import given
from hypothesis import strategies as st

from sheetsmith.core.art import Group, Lettering
from sheetsmith.layout.flow import Drawn, Section, columns
from sheetsmith.layout.lines import Line
from sheetsmith.layout.paragraphs import Paragraph
from sheetsmith.layout.tables import Need, TableLayout, TableStyle, column_widths

ROOM = 100


def paragraph(name, count):
    return Paragraph([Line([Lettering(f"{name}.{at}", 0, 0, 9)], 20, 8, 2) for at in range(count)], 50)


def placed(parts, y=0):
    """Each text with its baseline."""
    for part in parts:
        if isinstance(part, Group):
            yield from placed(part.parts, y + part.y)
        elif isinstance(part, Lettering):
            yield part.text, y + part.y


def pages(items):
    return [[text for text, _ in placed(column.parts())] for column in columns(items, ROOM)]


@given(st.lists(st.tuples(st.sampled_from(["text", "heading", "box", "row"]), st.integers(1, 25)), max_size=12))
def test_every_line_is_placed_once_and_inside_its_column(kinds):
    table, items = TableLayout([Need(50, 50)], 50, TableStyle(padding=(2, 2))), []
    for name, (kind, count) in enumerate(kinds):
        text = paragraph(name, count)
        made = {"box": Section([text], above=5, below=5), "row": table.of([table.row([text])])}.get(kind, text)
        made.keeps_with_next = kind == "heading"
        items.append(made.spaced(4, 4))
    found = [pair for column in columns(items, ROOM) for pair in placed(column.parts())]
    assert [text for text, _ in found] == [
        f"{name}.{at}" for name, (_, count) in enumerate(kinds) for at in range(count)
    ]
    assert all(8 <= y <= ROOM - 1.99 for _, y in found)


def test_no_line_and_no_heading_is_left_alone():
    assert pages([Drawn(60, []), paragraph("a", 5)]) == [["a.0", "a.1", "a.2"], ["a.3", "a.4"]]
    assert pages([Drawn(80, []), paragraph("head", 1).kept_with_next(), paragraph("a", 2)])[1] == [
        "head.0",
        "a.0",
        "a.1",
    ]


def test_a_tables_head_is_repeated():
    table = TableLayout([Need(0, 0)], 50, TableStyle())
    head, *rows = (table.row([paragraph(name, 1)]) for name in ["head", *range(12)])
    assert [(page[0], len(page)) for page in pages([table.of(rows, head)])] == [("head.0", 10), ("head.0", 4)]


def test_columns_give_way_in_proportion():
    assert column_widths([Need(10, 10), Need(20, 60), Need(20, 140)], 90) == [10, 30, 50]
    assert column_widths([Need(10, 10, 0), Need(20, 60)], 90) == [10, 80]
