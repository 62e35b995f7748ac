"""A LibreOffice workbook (OpenDocument) into worksheets."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ...core.cleaning import clean
from .archive import Archive
from .builder import Cell, WorksheetBuilder, number_text
from .worksheet import NO_STORED_VALUE, Worksheet, failed_formula, made_a_date

_MOST_SPACES = 200
_UNSEEN = ("collapse", "filter")
_SIGNS = {"tab": "\t", "line-break": "\n"}


def read_ods(archive: Archive) -> Iterator[Worksheet]:
    """Every worksheet, in order."""
    builder = WorksheetBuilder(archive.file)
    hidden: set[str | None] = set()
    crossed_out: set[str | None] = set()
    style, number, column = "", 1, 0
    sheet: tuple[str, bool] | None = None
    for element in archive.elements("content.xml", ("table-row", "shapes", "dde-links", "tracked-changes")):
        if element.tag == "table-row":
            repeats = _count(element, "table:number-rows-repeated")
            _read_row(element, range(number, number + repeats), builder, crossed_out)
            number += repeats
        elif element.tag == "table-column":
            repeats = _count(element, "table:number-columns-repeated")
            if element.get("table:visibility") in _UNSEEN:
                builder.hide_columns(column, repeats)
            column += repeats
        elif element.tag == "text-properties" and element.get("style:text-line-through-style", "none") != "none":
            crossed_out.add(style)
        elif element.tag == "style":
            style = element.get("style:name", "")
        elif element.tag == "table-properties" and element.get("table:display") == "false":
            hidden.add(style)
        elif element.tag == "table":
            if sheet:
                yield builder.finish(*sheet)
            sheet, number = (element.get("table:name", ""), element.get("table:style-name") in hidden), 1
            column = 0
    if sheet:
        yield builder.finish(*sheet)


def _read_row(row: Element, numbers: range, builder: WorksheetBuilder, crossed_out: set[str | None]) -> None:
    """A blank row or cell may repeat to the edge of the worksheet, and costs nothing."""
    column = 0
    for element in row:
        repeats = _count(element, "table:number-columns-repeated")
        builder.has_comments |= element.find("annotation") is not None
        if element.tag == "table-cell" and (cell := _cell(element)).text:
            style = element.get("table:style-name") or row.get("table:default-cell-style-name")
            for number in numbers:
                for index in range(column, column + repeats):
                    builder.put(number, index, cell._replace(is_crossed_out=style in crossed_out))
                if row.get("table:visibility") in _UNSEEN:
                    builder.hide_row(number)
            if (rows := _count(element, "table:number-rows-spanned")) > 1:
                builder.merge(numbers[0], numbers[0] + rows - 1, column)
        column += repeats


def _cell(cell: Element) -> Cell:
    paragraphs = cell.findall("p")
    shown = clean("\n".join(_text(paragraph) for paragraph in paragraphs))
    kind = cell.get("office:value-type")
    if cell.get("calcext:value-type") == "error":
        return Cell(shown, failed_formula(shown))
    if (formula := cell.get("table:formula")) and not kind and not paragraphs:
        return Cell(formula, NO_STORED_VALUE)
    if kind == "boolean":
        return Cell(cell.get("office:boolean-value", shown).upper())
    if kind in ("date", "time"):
        shown = shown or cell.get(f"office:{kind}-value", "")
        return Cell(shown, made_a_date(shown))
    if (value := cell.get("office:value")) and (kind == "float" or not shown):
        # What shows may be rounded. It is better only where it keeps the zeros of 007.
        number = number_text(float(value))
        return Cell(shown if shown.lstrip("0") == number else number)
    return Cell(shown or clean(cell.get("office:string-value", "")))


def _text(paragraph: Element) -> str:
    return "".join(_pieces(paragraph)) if len(paragraph) else paragraph.text or ""


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag == "s":
            yield " " * min(_count(child, "text:c"), _MOST_SPACES)
        elif child.tag in _SIGNS:
            yield _SIGNS[child.tag]
        elif child.tag != "annotation":
            yield from _pieces(child)
        yield child.tail or ""


def _count(element: Element, attribute: str) -> int:
    given = element.get(attribute)
    return max(1, int(given)) if given else 1
