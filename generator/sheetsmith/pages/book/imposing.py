"""A booklet's pages, two to a side, for folding at home. Links and bookmarks are left behind."""

import io

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, IndirectObject, NameObject

from ...system.checksum import seal
from .folding import saddle


def impose(pdf: bytes, sheet: tuple[float, float], duplex: str) -> bytes:
    """Sheets of this size, turned on their side, with each page centred in its half at its own size."""
    reader, writer = PdfReader(io.BytesIO(pdf)), PdfWriter()
    height, width = sheet
    for slots in saddle(len(reader.pages), duplex):
        side, forms, code = writer.add_blank_page(width, height), DictionaryObject(), ""
        for slot in slots:
            if slot.page is not None:
                page, turn = reader.pages[slot.page], -1 if slot.upside_down else 1
                left, bottom, right, top = map(float, page.trimbox)
                x = width * (0.25 + slot.column / 2) - turn * (left + right) / 2
                y = height / 2 - turn * (bottom + top) / 2
                forms[NameObject(f"/Page{slot.page}")] = _form(page, writer)
                code += f"q {turn} 0 0 {turn} {x:.3f} {y:.3f} cm /Page{slot.page} Do Q\n"
        side[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
        contents = DecodedStreamObject()
        contents.set_data(code.encode())
        side[NameObject("/Contents")] = writer._add_object(contents)
    writer.add_metadata({"/Title": (reader.metadata and reader.metadata.title) or "", "/Creator": "Sheetsmith"})
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    edge = "Short" if duplex == "short-edge" else "Long"
    preferences[NameObject("/Duplex")] = NameObject(f"/DuplexFlip{edge}Edge")
    writer.write(file := io.BytesIO())
    return seal(file.getvalue())


def _form(page: PageObject, writer: PdfWriter) -> IndirectObject:
    """A page as a form XObject. Merging pages instead would parse and rewrite all that is drawn on them."""
    contents, form = page.get_contents(), DecodedStreamObject()
    form.set_data(contents.get_data() if contents is not None else b"")
    form[NameObject("/Type")], form[NameObject("/Subtype")] = NameObject("/XObject"), NameObject("/Form")
    form[NameObject("/BBox")] = page.trimbox
    form[NameObject("/Resources")] = page.get("/Resources", DictionaryObject()).clone(writer)
    return writer._add_object(form.flate_encode())
