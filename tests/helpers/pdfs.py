"""What a PDF stores, by pypdf, and what it draws, by PDFium."""

import ctypes
import io
import math
import string
import unicodedata
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium
from pypdf import PdfReader


def _bytes(pdf):
    return pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()


def stored(pdf):
    """Each field's value, by its full name."""
    fields = PdfReader(io.BytesIO(_bytes(pdf))).get_fields() or {}
    return {name: field["/V"] for name, field in fields.items() if "/V" in field}


def title(pdf):
    return PdfReader(io.BytesIO(_bytes(pdf))).metadata.title


def widgets(pdf, page=0):
    """A page's visible widgets, in the order of the Tab key."""
    annotations = (it.get_object() for it in PdfReader(io.BytesIO(_bytes(pdf))).pages[page].get("/Annots", ()))
    return [widget for widget in annotations if not widget["/F"] & 2]


def _printed(pdf):
    """The document as PDFium would print it: with each field's appearance merged into its page."""
    document, out = pypdfium2.PdfDocument(_bytes(pdf)), io.BytesIO()
    for page in document:
        pdfium.FPDFPage_Flatten(page, pdfium.FLAT_PRINT)
    document.save(out)
    return pypdfium2.PdfDocument(out.getvalue())


def drawn(pdf):
    """The text of each page, with its spacing made plain."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in _printed(pdf)]


def squeezed(text):
    """Text without the spacing that wrapping may change. PDFium reports a hyphen at a line's end as U+FFFE."""
    return "".join(unicodedata.normalize("NFC", text).replace("\ufffe", "-").split())


def letters(pdf):
    """Every drawn letter of every page, with its size and its box."""
    for page in _printed(pdf):
        text, matrix = page.get_textpage(), pdfium.FS_MATRIX()
        for index in range(text.count_chars()):
            letter = chr(pdfium.FPDFText_GetUnicode(text, index))
            if not letter.isspace():
                pdfium.FPDFText_GetMatrix(text, index, matrix)
                size = pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
                yield letter, size, text.get_charbox(index)


def fonts_of_letters(pdf):
    """The names of the fonts that draw any letter of the alphabet."""
    found, name = set(), ctypes.create_string_buffer(200)
    for page in _printed(pdf):
        text = page.get_textpage()
        for index in range(text.count_chars()):
            if chr(pdfium.FPDFText_GetUnicode(text, index)) in string.ascii_letters:
                pdfium.FPDFText_GetFontInfo(text, index, name, len(name), None)
                found.add(name.value.decode().rpartition("+")[2])
    return found


def picture(pdf, page=0, scale=2):
    """A page as Chrome would show it, fields included."""
    document = pypdfium2.PdfDocument(_bytes(pdf))
    document.init_forms()
    if document.formenv:
        pdfium.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
    return document[page].render(scale=scale).to_pil().convert("RGB")


def crop(image, rect, scale=2, inset=0):
    """The part of a page's picture that a widget's box covers."""
    left, bottom, right, top = (float(number) * scale for number in rect)
    inset *= scale
    return image.crop((left + inset, image.height - top + inset, right - inset, image.height - bottom - inset))


def fonts(pdf):
    """Each font's name, and whether it is embedded."""
    reader, found = PdfReader(io.BytesIO(_bytes(pdf))), {}
    for number in range(1, reader.trailer["/Size"]):
        font = reader.get_object(number)
        if isinstance(font, dict) and font.get("/Type") == "/Font" and font["/Subtype"] != "/Type0":
            found[font["/BaseFont"]] = bool({"/FontFile2", "/FontFile3"} & set(font["/FontDescriptor"]))
    return found
