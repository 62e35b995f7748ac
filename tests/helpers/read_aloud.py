"""What a screen reader is given: a PDF's tags in their order, with the text that PDFium finds."""

import ctypes
import io
from collections import defaultdict
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from pypdf import PdfReader

from pdfs import _bytes


class Element(NamedTuple):
    """`kids` are texts and other elements. A field's text is its tooltip, and `field` is its name."""

    kind: str
    kids: list
    alt: str = ""
    scope: str = ""
    field: str = ""

    @property
    def said(self):
        pieces = (
            kid if isinstance(kid, str) else kid.said if kid.kind == "Link" else f" {kid.said} " for kid in self.kids
        )
        return self.alt or " ".join("".join(pieces).split())

    def all(self, *kinds):
        """Those of these kinds, however deep, in reading order."""
        inner = (it for kid in self.kids if isinstance(kid, Element) for it in kid.all(*kinds))
        return [*([self] if self.kind in kinds else []), *inner]

    @property
    def rows(self):
        return [[cell.said for cell in row.kids] for row in self.all("TR")]


def _texts(pdf):
    """The text of each page's numbered marks. What has no number is filed under -1."""
    found = []
    for page in pypdfium2.PdfDocument(pdf):
        text, marked = page.get_textpage(), defaultdict(str)
        number = -1
        for index in range(text.count_chars()):
            if not pdfium.FPDFText_IsGenerated(text, index):
                drawn = pdfium.FPDFText_GetTextObject(text, index)
                number = pdfium.FPDFPageObj_GetMarkedContentID(ctypes.cast(drawn, pdfium.FPDF_PAGEOBJECT))
                marked[number] += chr(pdfium.FPDFText_GetUnicode(text, index)).replace("\x02", "-")
            elif pdfium.FPDFText_GetUnicode(text, index) == ord(" "):
                # PDFium drops a space that is drawn alone, and makes one up for the gap. Line ends get no such help.
                marked[number] += " "
        found.append(marked)
    return found


def silent(pdf):
    """The text of each page that is not read out."""
    return [" ".join(page[-1].split()) for page in _texts(_bytes(pdf))]


def read_aloud(pdf):
    """The whole tree. Each thing in it must also lead back to its element, by its key."""
    reader, texts = PdfReader(io.BytesIO(_bytes(pdf))), _texts(_bytes(pdf))
    numbers = {page.indirect_reference.idnum: at for at, page in enumerate(reader.pages)}
    root = reader.root_object["/StructTreeRoot"]
    keyed = [it for leaf in root["/ParentTree"]["/Kids"] for it in leaf.get_object()["/Nums"]]
    assert keyed[::2] == sorted(set(keyed[::2]))
    owners = dict(zip(keyed[::2], keyed[1::2], strict=True))

    def element(reference):
        own, kids, field = reference.get_object(), [], ""
        for kid in own["/K"]:
            inner = kid.get_object()
            if isinstance(inner, int) or "/MCID" in inner:
                page, number = (
                    (own.raw_get("/Pg"), inner) if isinstance(inner, int) else (inner.raw_get("/Pg"), inner["/MCID"])
                )
                assert owners[page.get_object()["/StructParents"]][number] == reference
                kids.append(texts[numbers[page.idnum]][number])
            elif "/Obj" in inner:
                assert owners[inner["/Obj"]["/StructParent"]] == reference
                field = inner["/Obj"].get("/T", "")
                kids.append(inner["/Obj"].get("/TU", ""))
            else:
                assert inner.raw_get("/P") == reference
                kids.append(element(kid))
        return Element(own["/S"][1:], kids, own.get("/Alt", ""), own.get("/A", {}).get("/Scope", ""), field)

    return element(root.raw_get("/K"))
