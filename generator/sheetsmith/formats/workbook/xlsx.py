"""An Excel workbook (Office Open XML) into worksheets."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from xml.etree.ElementTree import Element

from ...core.cleaning import clean
from ...core.problems import refusal
from ...core.words import quote
from .archive import Archive
from .builder import Cell, WorksheetBuilder, number_text
from .worksheet import NO_STORED_VALUE, Worksheet, failed_formula, made_a_date

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_RANGE = re.compile(r"([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)")
_YES = ("1", "true")
_BLANK = Cell("")


def read_xlsx(archive: Archive) -> Iterator[Worksheet]:
    """Every worksheet, in the order of its tab."""
    path = _part(_links(archive, ""), "officeDocument") or "xl/workbook.xml"
    links = _links(archive, path)
    # Taken whole, the extensions keep their own workbookPr from passing for the one that tells the date system.
    book = {element.tag: element for element in archive.elements(path, ("sheets", "extLst"))}
    cells, builder = _Cells(archive, links, book), WorksheetBuilder(archive.file)
    for sheet in book["sheets"]:
        # Excel lists an old macro module as a sheet with an empty id.
        if not (link := next((value for key, value in sheet.items() if key.endswith(":id")), "")):
            continue
        name = _UNPRINTABLE.sub("", unescaped(sheet.get("name", "")))
        kind, part = links.get(link, ("worksheet", ""))
        if kind == "worksheet":
            if part not in archive:
                message = f"The worksheet {quote(name)} is missing from this workbook, so the file is damaged."
                raise refusal(archive.file, f"{message} Ask for it again, or open it in a spreadsheet and save a copy.")
            _read_sheet(archive.elements(part, ("row",)), cells, builder)
            if _links_path(part) in archive:
                builder.has_comments = bool(_part(_links(archive, part), "comments"))
            yield builder.finish(name, sheet.get("state", "visible") != "visible")


def _read_sheet(elements: Iterator[Element], cells: "_Cells", builder: WorksheetBuilder) -> None:
    number = 0
    for element in elements:
        if element.tag == "row":
            number, column = int(element.get("r", number + 1)), -1
            for child in element:
                column = _column(name.rstrip("0123456789")) if (name := child.get("r")) else column + 1
                if len(child) and (cell := cells.read(child)).text:
                    is_crossed_out = child.get("s", "0") in cells.crossed_out
                    builder.put(number, column, cell._replace(is_crossed_out=True) if is_crossed_out else cell)
            if element.get("hidden") in _YES:
                builder.hide_row(number)
        elif element.tag == "col" and (element.get("hidden") in _YES or element.get("width") == "0"):
            first = int(element.get("min", 1))
            builder.hide_columns(first - 1, int(element.get("max", first)) - first + 1)
        elif element.tag == "mergeCell" and (found := _RANGE.fullmatch(element.get("ref", ""))):
            builder.merge(int(found[2]), int(found[3]), _column(found[1]))


class _Cells:
    """Reads cells, with the texts and number formats that the whole workbook shares."""

    def __init__(self, archive: Archive, links: dict[str, tuple[str, str]], book: dict[str, Element]) -> None:
        self._texts: list[str] = []
        if (part := _part(links, "sharedStrings")) in archive:
            self._texts = [_text(element) for element in archive.elements(part, ("si",)) if element.tag == "si"]
        part = _part(links, "styles")
        self._formats, self.crossed_out = _read_styles(archive, part) if part in archive else ({}, set())
        self._from_1904 = "workbookPr" in book and book["workbookPr"].get("date1904") in _YES
        self._never_calculated = "calcPr" in book and book["calcPr"].get("fullCalcOnLoad") in _YES

    def read(self, cell: Element) -> Cell:
        kind, stored = cell.get("t", "n"), cell.findtext("v")
        if kind == "s" and stored:
            return Cell(self._texts[int(stored)])
        if (inline := cell.find("is")) is not None:
            return Cell(_text(inline))
        formula = cell.findtext("f")
        # Programs that cannot calculate store nothing, or a 0 and a request to calculate on opening.
        missing = stored is None or (not stored and kind != "str") or (stored == "0" and self._never_calculated)
        if formula is not None and missing:
            return Cell(f"={formula}", NO_STORED_VALUE)
        if not stored or not (stored := stored.strip()):
            return _BLANK
        if kind == "n":
            return number_cell(float(stored), self._formats.get(cell.get("s", "0"), ""), self._from_1904)
        if kind == "b":
            return Cell("TRUE" if stored in _YES else "FALSE")
        problem = failed_formula(stored) if kind == "e" else made_a_date(stored) if kind == "d" else None
        return Cell(clean(unescaped(stored)), problem)


def _text(element: Element) -> str:
    """Plain or styled text, without its reading aids."""
    runs = (child.findtext("t") if child.tag == "r" else child.text for child in element if child.tag in ("r", "t"))
    return clean(unescaped(*filter(None, runs)))


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    return sum((int(letter, 36) - 9) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _links(archive: Archive, path: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that a part refers to, by its id."""
    folder, links = posixpath.dirname(path), {}
    for element in archive.elements(_links_path(path), ("Relationships",)):
        for link in element:
            target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            links[link.get("Id", "")] = (link.get("Type", "").rpartition("/")[2], target)
    return links


def _links_path(path: str) -> str:
    folder, name = posixpath.split(path)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _part(links: dict[str, tuple[str, str]], kind: str) -> str:
    return next((path for its_kind, path in links.values() if its_kind == kind), "")


_DATES = (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))
_BUILT_IN = {"9": "0%", "10": "0.00%", **{str(number): "ymd" for number in _DATES}}
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general')
_LONGEST_FORMAT = 255


def _read_styles(archive: Archive, part: str) -> tuple[dict[str, str], set[str]]:
    """The number format of each cell style, without the text that it adds; and the styles that cross text out."""
    codes, fonts, styles = dict(_BUILT_IN), set[str](), dict[str, Element]()
    for element in archive.elements(part, ("numFmts", "fonts", "cellXfs")):
        if element.tag == "numFmts":
            for child in element:
                code = unescaped(child.get("formatCode", ""))[:_LONGEST_FORMAT].lower()
                codes[child.get("numFmtId", "")] = _LITERAL.sub("", code)
        elif element.tag == "fonts":
            fonts = {
                str(at) for at, font in enumerate(element) for it in font.iter("strike") if it.get("val", "1") in _YES
            }
        elif element.tag == "cellXfs":
            styles = {str(at): child for at, child in enumerate(element)}
    formats = {name: own for name, it in styles.items() if (own := codes.get(it.get("numFmtId", "")))}
    return formats, {name for name, it in styles.items() if it.get("fontId") in fonts}


def number_cell(number: float, code: str, from_1904: bool) -> Cell:
    """A number under its format."""
    if not code:
        return Cell(number_text(number))
    if re.search("[ymdhs]", code) and 0 <= number < 2_900_000:
        start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
        day, time = (start + timedelta(seconds=round(number * 86_400))).isoformat(" ").split()
        shown = time.removesuffix(":00") if number < 1 else f"{day} {time.removesuffix(':00')}".removesuffix(" 00:00")
        return Cell(shown, made_a_date(shown))
    if "%" in code:
        return Cell(f"{number_text(number * 100)}%")
    return Cell(number_text(number).zfill(0 if code.strip("0") else len(code)))


_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


def unescaped(*runs: str) -> str:
    """The runs of one text, joined. Each _xHHHH_ is a UTF-16 code, and _x005F_ keeps what follows from being one."""
    text = "".join(runs)
    if "_x" not in text:
        return text
    codes = "".join(_ESCAPE.sub(lambda found: chr(int(found[1], 16)), run) for run in runs)
    # This joins surrogate pairs. Half of one stays, to be reported at its cell.
    return codes.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
