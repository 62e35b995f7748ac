"""Forms as other people make them, written by hand in PDF syntax, and what PDFium makes of the filled ones."""

from pathlib import Path

import pypdfium2 as pdfium
from PIL import ImageChops

import pdfs
from pdfium_forms import widgets

PAGE = 300
BOX = "/Rect[20 200 220 224]"
TEXT = f"/FT/Tx{BOX}"


class Maker:
    """Each method takes the inside of a dictionary, and gives a reference to the new object."""

    def __init__(self):
        self.objects, self.fields, self.pages = ["", ""], [], {0: []}

    def add(self, body):
        self.objects.append(body)
        return f"{len(self.objects)} 0 R"

    def stream(self, operators, entries="/BBox[0 0 20 20]"):
        return self.add(f"<<{entries}/Length {len(operators)}>>stream\n{operators}\nendstream")

    def widget(self, entries, page=0):
        """A widget for `parent` to adopt."""
        ref = self.add(f"<</Type/Annot/Subtype/Widget/F 4{entries}>>")
        self.pages.setdefault(page, []).append(ref)
        return ref

    def field(self, name, entries=TEXT, page=0):
        self.fields.append(self.widget(f"/T({name}){entries}", page))
        return self

    def parent(self, name, entries, *kids, top=True):
        ref = self.add(f"<</T({name}){entries}/Kids[{' '.join(kids)}]>>")
        for kid in kids:
            self.objects[int(kid.split()[0]) - 1] = f"<</Parent {ref}" + self.objects[int(kid.split()[0]) - 1][2:]
        self.fields += [ref] * top
        return ref

    def button(self, on, x=20, state="Off"):
        """The entries of a button that is a black square when it is on."""
        return f"/Rect[{x} 100 {x + 20} 120]/AS/{state}/AP<</N<</{on} {self.stream('0 0 20 20 re f')}>>>>"

    def save(self, path="form.pdf", acroform="", page="", catalog=""):
        """Every page has a black square at its bottom left, and inherits `page`."""
        art = self.stream("2 0 0 2 0 0 cm 0 0 3 3 re f", "")
        kids = [
            self.add(f"<</Type/Page/Parent 2 0 R/Contents {art}/Annots[{' '.join(annotations)}]>>")
            for annotations in self.pages.values()
        ]
        form = f"/AcroForm<</Fields[{' '.join(self.fields)}]/DA(/Helv 0 Tf 0 g){acroform}>>"
        self.objects[0] = f"<</Type/Catalog/Pages 2 0 R{form}{catalog}>>"
        self.objects[1] = f"<</Type/Pages/MediaBox[0 0 {PAGE} {PAGE}]/Count {len(kids)}/Kids[{' '.join(kids)}]{page}>>"
        text, table = "%PDF-1.7\n", f"xref\n0 {len(self.objects) + 1}\n0000000000 65535 f \n"
        for number, body in enumerate(self.objects, start=1):
            table += f"{len(text):010} 00000 n \n"
            text += f"{number} 0 obj\n{body}\nendobj\n"
        text += f"{table}trailer\n<</Size {len(self.objects) + 1}/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF\n"
        Path(path).write_bytes(text.encode("latin-1"))


def opened(path):
    return pdfium.PdfDocument(Path(path).read_bytes())


def values(path, page=0):
    """The value of each field on a page, by its full name."""
    return {widget.name: widget.value for widget in widgets(path) if widget.page == page}


def picture(path, page=0):
    """A page as it is viewed, at a pixel a point."""
    return pdfs.picture(path, page, scale=1)


def ink(path, area, page=0):
    """The box around what is dark in an area (left, bottom, right, top) of a viewed page, or None."""
    left, bottom, right, top = area
    part = picture(path, page).convert("L").crop((left, PAGE - top, right, PAGE - bottom))
    box = part.point(lambda grey: 255 * (grey < 128)).getbbox()
    return box and (left + box[0], top - box[3], left + box[2], top - box[1])


def looks_alike(one, other):
    """Whether two pictures differ by no more than smoothing does."""
    difference = ImageChops.difference(one.reduce(3), other.reduce(3)).convert("L")
    return difference.getextrema()[1] < 100


def page_text(path, page=0):
    return " ".join(opened(path)[page].get_textpage().get_text_range().split())
