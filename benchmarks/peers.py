"""Other ways to fill our blank sheet, each in one process: peers.py WAY BLANK.pdf VALUES.json FOLDER"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

Values = dict[str, str]


def with_pypdf(blank: Path) -> Callable[[Values, Path], None]:
    from pypdf import PdfReader, PdfWriter

    reader = PdfReader(blank)

    def fill(values: Values, path: Path) -> None:
        writer = PdfWriter(clone_from=reader)
        writer.update_page_form_field_values(writer.pages[0], values, auto_regenerate=False)
        writer.write(path)

    return fill


def with_pymupdf(blank: Path) -> Callable[[Values, Path], None]:
    import pymupdf

    data = blank.read_bytes()

    def fill(values: Values, path: Path) -> None:
        with pymupdf.open(stream=data) as document:
            page = document[0]
            for widget in page.widgets():
                if widget.field_name in values:
                    widget.field_value = values[widget.field_name]
                    widget.update()
            document.save(path)

    return fill


if __name__ == "__main__":
    way, blank, values_file, folder = sys.argv[1:]
    fill = {"pypdf": with_pypdf, "pymupdf": with_pymupdf}[way](Path(blank))
    for number, values in enumerate(json.loads(Path(values_file).read_bytes())):
        fill(values, Path(folder, f"{number}.pdf"))
