"""A sheet open in PDFium, Chrome's PDF engine, worked as a player works it: by clicks and keys."""

import ctypes
import struct
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

_TICKS = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_BACKSPACE = 8


class Widget(NamedTuple):
    """One box of a field. `box` is left, bottom, right, top; `option` is what a tick box stores when it is on."""

    name: str
    page: int
    index: int
    box: tuple[float, float, float, float]
    kind: int
    value: str
    option: str
    on: bool


class Viewer:
    """An open PDF. Fields go by their full names, such as "strengths-1-name" or "character-2.notes"."""

    def __init__(self, source):
        self._pdf = pdfium.PdfDocument(source if isinstance(source, bytes) else Path(source).read_bytes())
        self._pdf.init_forms()
        self._form = self._pdf.formenv
        if self._form:
            raw.FPDF_RemoveFormFieldHighlight(self._form)
        self.pages = list(self._pdf)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._pdf.close()

    def widgets(self):
        """Every widget, in tab order."""
        found = []
        for number, page in enumerate(self.pages):
            for index in range(raw.FPDFPage_GetAnnotCount(page)):
                annotation = raw.FPDFPage_GetAnnot(page, index)
                if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_WIDGET:
                    found.append(self._widget(annotation, number, index))
                raw.FPDFPage_CloseAnnot(annotation)
        return found

    def values(self):
        """What each field holds, by name."""
        return {widget.name: widget.value for widget in self.widgets()}

    def fill(self, values):
        """Type text, pick from a drop-down or a radio group, or set a tick box to True or False. "" clears."""
        widgets = self.widgets()
        for name, value in values.items():
            boxes = [widget for widget in widgets if widget.name == name]
            assert boxes, f"there is no field {name}"
            widget = boxes[0]
            if widget.kind == raw.FPDF_FORMFIELD_RADIOBUTTON:
                self._click(next(box for box in boxes if box.option == value))
            elif widget.kind == raw.FPDF_FORMFIELD_CHECKBOX:
                if widget.on != bool(value):
                    self._click(widget)
            elif widget.kind == raw.FPDF_FORMFIELD_COMBOBOX:
                self._choose(widget, value)
            else:
                self._type(widget, value)
            raw.FORM_ForceToKillFocus(self._form)

    def render(self, page=0, scale=2):
        """A page as a Pillow image, with its fields."""
        return self.pages[page].render(scale=scale, may_draw_forms=True).to_pil().convert("RGB")

    def draw(self, page=0):
        """Add a stroke to a page, marked as Chrome's pen marks it."""
        stroke = raw.FPDFPageObj_CreateNewRect(480, 680, 20, 2)
        raw.FPDFPath_SetDrawMode(stroke, raw.FPDF_FILLMODE_WINDING, False)
        raw.FPDFPageObj_AddMark(stroke, b"GOOG:INKIsInker")
        raw.FPDFPage_InsertObject(self.pages[page], stroke)
        self.pages[page].gen_content()

    def flatten(self):
        """Turn the fields into page content."""
        for page in self.pages:
            raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)

    def save(self, path, incremental=False):
        """Save the whole file anew, or append the changes to it."""
        with Path(path).open("wb") as file:
            self._pdf.save(file, flags=raw.FPDF_INCREMENTAL if incremental else 0)
        return Path(path)

    def _widget(self, annotation, page, index):
        rect = raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(annotation, rect)
        kind = raw.FPDFAnnot_GetFormFieldType(self._form, annotation)
        return Widget(
            _text(raw.FPDFAnnot_GetFormFieldName, self._form, annotation),
            page,
            index,
            (rect.left, rect.bottom, rect.right, rect.top),
            kind,
            _text(raw.FPDFAnnot_GetFormFieldValue, self._form, annotation),
            _text(raw.FPDFAnnot_GetFormFieldExportValue, self._form, annotation) if kind in _TICKS else "",
            bool(raw.FPDFAnnot_IsChecked(self._form, annotation)),
        )

    def _click(self, widget):
        left, bottom, right, top = widget.box
        at = (self._form, self.pages[widget.page], 0, (left + right) / 2, (bottom + top) / 2)
        raw.FORM_OnMouseMove(*at)
        raw.FORM_OnLButtonDown(*at)
        raw.FORM_OnLButtonUp(*at)

    def _type(self, widget, text):
        page = self.pages[widget.page]
        self._click(widget)
        raw.FORM_SelectAllText(self._form, page)
        raw.FORM_OnChar(self._form, page, _BACKSPACE, 0)
        self._press(page, text)

    def _press(self, page, text):
        # Chrome sends UTF-16, a unit at a time.
        for (unit,) in struct.iter_unpack("<H", text.replace("\n", "\r").encode("utf-16-le")):
            raw.FORM_OnChar(self._form, page, unit, 0)

    def _choose(self, widget, text):
        page = self.pages[widget.page]
        annotation = raw.FPDFPage_GetAnnot(page, widget.index)
        count = raw.FPDFAnnot_GetOptionCount(self._form, annotation)
        options = [_text(raw.FPDFAnnot_GetOptionLabel, self._form, annotation, at).strip() for at in range(count)]
        raw.FORM_SetFocusedAnnot(self._form, annotation)
        raw.FPDFPage_CloseAnnot(annotation)
        if text in options:
            assert raw.FORM_SetIndexSelected(self._form, page, options.index(text), True)
        else:
            raw.FORM_SelectAllText(self._form, page)
            self._press(page, text)


def _text(function, *args):
    size = function(*args, None, 0)
    buffer = ctypes.create_string_buffer(size)
    function(*args, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le")


def edit(source, target, values, incremental=False):
    """Open a PDF, fill in some fields and save it. Gives the path saved to."""
    with Viewer(source) as viewer:
        viewer.fill(values)
        return viewer.save(target, incremental)


def print_to_pdf(source, target):
    """Copy the pages into a new PDF and flatten them, as Chrome does to print."""
    with pdfium.PdfDocument(Path(source).read_bytes()) as original, pdfium.PdfDocument.new() as copy:
        copy.import_pages(original)
        for page in copy:
            raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)
        copy.save(target)
    return Path(target)


def widgets(source):
    """Every widget of a PDF."""
    with Viewer(source) as viewer:
        return viewer.widgets()
