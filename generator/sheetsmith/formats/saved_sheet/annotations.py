"""What each annotation of a PDF is called and holds."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf.errors import LimitReachedError, PdfReadError
from pypdf.generic import IndirectObject

from ...core import limits
from .pdf import Reader, resolved, text_of

_WANTED = ("/Subtype", "/Parent", "/T", "/TU", "/FT", "/V", "/AS", "/Contents")
_DEEPEST_FIELD = 32


class Annotation(NamedTuple):
    """A widget has its field's full name and its value, which is "" for a clear tick box. Others may have a comment."""

    kind: str
    name: str
    text: str
    is_button: bool = False
    is_field: bool = False
    """Whether a widget has a name of its own. A radio button has only its group's."""
    tip: str = ""
    """The tooltip of a button that has no name at all."""


def annotations_by_page(reader: Reader) -> Iterator[tuple[Any, list[Annotation]]]:
    """Each page, and its annotations in their order."""
    if sum(len(_links(page)) for page in reader.pages) > limits.VALUES:
        raise LimitReachedError
    for page in reader.pages:
        yield page, [_annotation(_entries(link), reader) for link in _links(page)]
        reader.forget_objects()


def _annotation(entries: dict[str, Any], reader: Reader) -> Annotation:
    def text(value: Any) -> str:
        found = text_of(value)
        reader.spend(len(found) * (1 if found.isascii() else 4), "text")
        return found

    kind = str(resolved(entries.get("/Subtype")))
    if kind != "/Widget":
        return Annotation(kind, "", text(entries.get("/Contents")))
    parts, is_field = [], "/T" in entries
    for _ in range(_DEEPEST_FIELD):
        if "/T" in entries:
            parts.append(text(entries.pop("/T")))
        if not isinstance(parent := entries.pop("/Parent", None), IndirectObject):
            break
        entries = _entries(parent) | entries
    name = ".".join(reversed(parts))
    # A button that has lost its group has lost its type too.
    is_button = resolved(entries["/FT"]) == "/Btn" if "/FT" in entries else "/AS" in entries
    if not is_button:
        typed = text(entries.get("/V"))
        return Annotation(kind, name, "" if typed.isspace() else typed, False, is_field)
    # The state that shows is the one that the player saw.
    state = text(entries.get("/AS", entries.get("/V"))).removeprefix("/")
    tip = "" if parts else text(entries.get("/TU"))
    return Annotation(kind, name, "" if state == "Off" else state, True, is_field, tip)


def _entries(link: Any) -> dict[str, Any]:
    """What matters of an annotation or a field. An editor may leave a link to one that it deleted."""
    found = resolved(link)
    if found is not None and not isinstance(found, dict):
        raise PdfReadError
    return {key: dict.get(found, key) for key in _WANTED if key in found} if found else {}


def _links(page: Any) -> list[Any]:
    links = resolved(page.get("/Annots"))
    if links is not None and not isinstance(links, list):
        raise PdfReadError
    return links or []
