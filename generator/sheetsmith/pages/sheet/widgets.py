"""A page's filled slots as PDF widgets and fields (ISO 32000-1, 12.7)."""

from collections.abc import Sequence
from itertools import count

from ...core import blocks as b
from ...core.sheet import STATE_FIELD, field_name
from ...core.words import KeyPath, label
from ...pdf import appearance as look
from ...pdf.file import PdfFile
from ...pdf.syntax import links, text_string
from .filling import Filled, xobject
from .form import Slot

_HIDDEN, _READ_ONLY, _RADIO = 2, 1, 1 << 15
_STATE = b"<</Type/Annot/Subtype/Widget/Rect[0 0 0 0]/F %d/FT/Tx/Ff %d/T(%s)" % (
    _HIDDEN,
    _READ_ONLY,
    STATE_FIELD.encode(),
)


class Widgets:
    """Writes the widgets of one file. Its tick boxes share their appearances."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._ticks: dict[tuple[float, str], bytes] = {}

    def write(self, slots: Sequence[Filled], page: int, parent: bytes, state: str) -> tuple[range, list[int]]:
        """Write a page's widgets, and give the numbers of its annotations and of its fields."""
        file = self._file
        # Each text has a stream of its own, even an empty one, as some viewers rewrite it in place.
        streams = count(file.add_run([filled.appearance for filled in slots if filled.appearance]))
        first = file.reserve(len(slots) + bool(state))
        on_page = b"/P %d 0 R" % page
        owners = on_page + parent
        bodies, fields = [], []
        radios: dict[KeyPath, tuple[int, list[int], list[str]]] = {}
        for number, filled in enumerate(slots, start=first):
            box = filled.slot.block
            if not isinstance(box, b.TickBox):
                bodies.append(b"%s%s/AP<</N %d 0 R>>>>" % (filled.widget, owners, next(streams)))
                fields.append(number)
            elif not box.option:
                bodies.append(filled.widget + owners + self._tick(filled.slot, ""))
                fields.append(number)
            else:
                if box.path not in radios:
                    radios[box.path] = file.reserve(), [], ["Off"]
                    fields.append(radios[box.path][0])
                group, kids, states = radios[box.path]
                kids.append(number)
                states += [box.option] * filled.on
                shown = self._tick(filled.slot, box.option)
                bodies.append(b"%s%s/Parent %d 0 R%s" % (filled.widget, on_page, group, shown))
        if state:
            fields.append(first + len(slots))
            bodies.append(b"%s/V%s%s>>" % (_STATE, text_string(state), owners))
        for path, (group, kids, states) in radios.items():
            entries = b"/FT/Btn/Ff %d/T%s/TU%s" % (_RADIO, text_string(field_name(path)), text_string(label(path)))
            file.put(group, b"<<%s/V/%s/Kids[%s]%s>>" % (entries, states[-1].encode(), links(kids), parent))
        file.put_packed(first, bodies)
        return range(first, first + len(bodies)), fields

    def _tick(self, slot: Slot, option: str) -> bytes:
        """The end of a tick box's widget."""
        if (slot.width, option) not in self._ticks:
            on = self._file.add(xobject(slot, look.tick(slot.width, slot.height, bool(option))))
            off = self._file.add(xobject(slot, b""))
            state = (option or "Yes").encode()
            self._ticks[slot.width, option] = b"/AP<</N<</%s %d 0 R/Off %d 0 R>>>>>>" % (state, on, off)
        return self._ticks[slot.width, option]
