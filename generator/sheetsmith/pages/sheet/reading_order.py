"""A sheet's forms in; the tree of its tags out. What each slot is to a reader depends on how the sheet is written."""

from collections.abc import Iterator
from functools import lru_cache

from ...core import blocks as b
from ...core.art import Tag
from ...core.wording import Wording
from ...pdf.page import Mark
from ...pdf.tags import TagTree
from .form import Form

Ticks = frozenset[bytes] | None
"""For a flattened page, the marks of its boxes that are ticked."""


@lru_cache(maxsize=128)
def tag_tree(pages: tuple[tuple[Form, Ticks], ...], has_picture: bool, words: Wording) -> TagTree:
    """The tree of a sheet. Only its first page shows a picture."""
    return TagTree([list(_marks(*page, has_picture and not at, words)) for at, page in enumerate(pages)])


def _marks(form: Form, ticks: Ticks, has_picture: bool, words: Wording) -> Iterator[Mark]:
    slots, widgets = iter(form.slots), 0
    for mark in form.marks:
        slot = next(slots) if mark.is_slot else None
        if slot is None or isinstance(slot.block, b.Caption) or (has_picture and isinstance(slot.block, b.Portrait)):
            yield mark
        elif isinstance(slot.block, b.Field) and ticks is None:
            yield Mark(mark.path, annotation=widgets)
            widgets += 1
        elif isinstance(slot.block, b.Field):
            yield Mark((*mark.path[:-1], _printed(slot.block, slot.mark in (ticks or ()), words)), mark.number)


def _printed(field: b.Field, is_ticked: bool, words: Wording) -> Tag:
    """A field that is only printed. A tick has no letters, so it is described."""
    if not isinstance(field, b.TickBox):
        return Tag("printed text")
    label = f"{words.label(field.path)} {field.option}".strip()
    text = words("sheet.ticked" if is_ticked else "sheet.not ticked", label=label)
    return Tag("printed tick" if is_ticked else "printed box", text)
