"""A PDF's pages as pictures for a screen, drawn by PDFium."""

import io
from threading import Lock

import pypdfium2

# PDFium may be called from only one thread at a time, even for different documents.
_ONE_AT_A_TIME = Lock()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """The width and height of each page, in points."""
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def page_picture(pdf: bytes, index: int, width: int) -> bytes:
    """A JPEG of a page and its fields, `width` pixels wide, or nothing if there is no such page.

    A PNG would take longer to pack than the page to draw.
    """
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        if document.formenv:
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
        if index >= len(document):
            return b""
        page = document[index]
        bitmap = page.render(scale=width / page.get_width(), rev_byteorder=True)
        picture = bitmap.to_pil().copy()
        bitmap.close()
    picture.save(out := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return out.getvalue()
