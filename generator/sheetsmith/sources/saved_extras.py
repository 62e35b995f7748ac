"""What a saved PDF holds besides its characters, and would lose if it were drawn afresh."""

from pathlib import Path

from .saved_fields import gather
from .saved_pdf import open_pdf


def pages_with_extras(path: Path) -> list[int]:
    """The pages, from 1, that were written or drawn on, and those that belong to no character and are not empty."""
    with open_pdf(path) as reader:
        sheets = gather(reader)
        marked = {mark.page for sheet in sheets for mark in sheet.marks}
        redrawn = {page for sheet in sheets if not sheet.is_blank for page in sheet.pages}
        return [
            number
            for number, page in enumerate(reader.pages, start=1)
            if number in marked or (number not in redrawn and page.get("/Contents"))
        ]
