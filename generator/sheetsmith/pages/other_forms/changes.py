"""The objects of a form that differ in one filled copy of it."""

from collections.abc import Mapping
from typing import Any

from ...core.document import Picture
from ...layout.fonts import Face
from ...pdf.fields import COMB, MULTILINE, NO_SCROLL, PRINTS, RADIO, RESOURCES, RICH_TEXT, tick
from ...pdf.page import image_of, picture_operators
from ...pdf.syntax import literal, reference, text_string
from .drawing import Artist, first_shown
from .model import OFF, ForeignForm, FormField, FormWidget, WidgetStyle
from .objects import Ref, Stream
from .reading import page_turn, shown_stream

Values = Mapping[str, tuple[str, ...]]
"""By a field's name, its text or the options chosen, as the form stores them. An empty tuple clears the field."""

_TURNS = {0: None, 90: [0, 1, -1, 0, 0, 0], 180: [-1, 0, 0, -1, 0, 0], 270: [0, -1, 1, 0, 0, 0]}


class Changes:
    """`changed` holds whole objects. `glyphs` are those of ours that they show."""

    def __init__(self, form: ForeignForm, artist: Artist) -> None:
        self.changed: dict[Ref, Any] = {}
        self.glyphs: set[tuple[Face, int, str]] = set()
        self._form, self._objects, self._artist = form, form.objects, artist

    def __getitem__(self, ref: Ref) -> Any:
        return self.changed.get(ref, self._objects[ref])

    def update(self, ref: Ref, entries: Mapping[str, Any]) -> None:
        """Change some of a dictionary's entries. None removes one."""
        self.changed[ref] = {**self[ref], **entries}

    def fill(self, values: Values, picture: Picture | None) -> None:
        """Give fields their values. The others keep their own, and are drawn only if the form left that undone."""
        for field in self._form.fields.values():
            value = values.get(field.name, field.value)
            for widget in field.widgets:
                undrawn = "/N" not in self._objects.mapping(self[widget.ref].get("/AP"))
                if field.kind in ("tick box", "radio group"):
                    if field.name in values or undrawn:
                        self._tick(field, widget, value)
                elif field.kind in ("text", "drop-down", "list"):
                    if field.name in values:
                        self._store(field, widget, value)
                    if field.name in values or undrawn or self._form.undrawn:
                        self._write(field, widget, value)
                elif picture and values.get(field.name):
                    self._show_picture(widget, picture)
                if field.name in values and (value or field.kind != "button"):
                    self.update(widget.ref, {"/F": widget.flags | PRINTS})

    def label(self) -> None:
        """Show each field's name in its place, upright on the page as it is viewed."""
        for field in self._form.fields.values():
            words = dict(field.options) if field.kind == "radio group" else {}
            for widget in field.widgets:
                style, turn = widget.style, page_turn(self._objects, widget.page)
                if widget.on and turn != style.turn:
                    across = (turn - style.turn) % 180
                    style = WidgetStyle(style.height, style.width, turn) if across else style._replace(turn=turn)
                drawn = self._artist.label(field.name + (f": {words[widget.on]}" if words else ""), style)
                self.glyphs |= drawn.glyphs
                shown = {"/N": self._xobject(style, drawn.operators)}
                self.update(widget.ref, {"/AP": shown, "/F": widget.flags | PRINTS})

    def _tick(self, field: FormField, widget: FormWidget, value: tuple[str, ...]) -> None:
        self._set(widget, {"/V": value[0] if value else OFF})
        self.update(widget.ref, {"/AS": widget.on if widget.on in value else OFF})
        if not shown_stream(self._objects, self[widget.ref] | {"/AS": widget.on}):
            style = widget.style
            mark = tick(style.width, style.height, round_box=bool(field.flags & RADIO))
            states = {widget.on: self._xobject(style, style.frame + mark), OFF: self._xobject(style, style.frame)}
            self.update(widget.ref, {"/AP": {"/N": states}})

    def _store(self, field: FormField, widget: FormWidget, value: tuple[str, ...]) -> None:
        strings = [text_string(text) for text in value or [""]]
        entries: dict[str, Any] = {"/V": strings if len(strings) > 1 else strings[0], "/RV": None, "/I": None}
        stored = [option.stored for option in field.options]
        if field.kind == "text":
            entries["/Ff"] = self._text_flags(field, value)
            if 0 < field.longest < len("".join(value)):
                entries["/MaxLen"] = len(value[0])
        elif field.kind == "list":
            entries["/I"] = [index for index, option in enumerate(stored) if option in value] or None
            entries["/TI"] = first_shown(field, widget.style, value)
        elif value and value[0] not in stored:
            # pdf.js shows only a listed value.
            entries["/Opt"] = [*(list(map(text_string, option)) for option in field.options), strings[0]]
        self._set(widget, entries)

    def _text_flags(self, field: FormField, value: tuple[str, ...]) -> int:
        """Flags under which a viewer that draws the field afresh still shows, or scrolls to, the whole text."""
        drawn = [self._artist.draw(field, widget.style, value) for widget in field.widgets]
        flags = field.flags & ~RICH_TEXT
        if any(each.wrapped for each in drawn):
            flags |= MULTILINE
        if any(each.lost for each in drawn):
            flags &= ~NO_SCROLL
        return flags & ~COMB if len("".join(value)) > field.longest else flags

    def _set(self, widget: FormWidget, entries: Mapping[str, Any]) -> None:
        """Set a field's entries, and the copies of them that some makers put on its widgets."""
        self.update(widget.holder, entries)
        self.update(widget.ref, {key: value for key, value in entries.items() if key in self[widget.ref]})

    def _write(self, field: FormField, widget: FormWidget, value: tuple[str, ...]) -> None:
        style = widget.style
        drawn = self._artist.draw(field, style, value)
        self.glyphs |= drawn.glyphs
        shown = self._xobject(style, b"%s/Tx BMC %sEMC" % (style.frame, drawn.operators))
        self.update(widget.ref, {"/AP": {"/N": shown}, "/AS": None})
        if value:
            self.update(widget.ref, {"/DA": literal(drawn.typing)})
        if style.turn:
            self.update(widget.ref, {"/MK": self._objects.mapping(self[widget.ref].get("/MK")) | {"/R": style.turn}})

    def _show_picture(self, widget: FormWidget, picture: Picture) -> None:
        """Forms keep a place for a picture as a button, whose icon it becomes."""
        style = widget.style
        shown = self._xobject(style, style.frame + picture_operators(picture, style.width, style.height, "/Portrait"))
        shown.entries["/Resources"] = {"/XObject": {"/Portrait": image_of(picture, False)}}
        self.update(widget.ref, {"/AP": {"/N": shown}})

    def _xobject(self, style: WidgetStyle, operators: bytes) -> Stream:
        place = {"/BBox": [0, 0, style.width, style.height], "/Matrix": _TURNS[style.turn]}
        return Stream(
            {"/Type": "/XObject", "/Subtype": "/Form", **place, "/Resources": reference(RESOURCES)}, operators
        )
