"""What we need to know of someone else's form (ISO 32000-1, 12.7)."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...core.art import Align
from .objects import Objects, Ref

FieldKind = Literal["text", "tick box", "radio group", "drop-down", "list", "button", "signature"]

OFF = "/Off"


class WidgetStyle(NamedTuple):
    """How a widget is drawn. `width` and `height` are along and across its text, which is turned by `turn` degrees."""

    width: float
    height: float
    turn: int = 0
    align: Align = "left"
    size: float = 0
    """0 leaves the size to us."""
    bold: bool = False
    ink: bytes = b"0 g"
    frame: bytes = b""
    """Operators that draw the background and the border."""
    inset: float = 0


class FormWidget(NamedTuple):
    """One place where a field shows. `holder` is the object that has its name, and `on` is a button's on-state."""

    ref: Ref
    holder: Ref
    page: int
    rect: tuple[float, float, float, float]
    flags: int
    style: WidgetStyle
    on: str = ""


class FieldOption(NamedTuple):
    """What a field stores for a choice, and what people call it."""

    stored: str
    shown: str


@dataclass(eq=False)
class FormField:
    """All the widgets of one full name. `value` is what the form came with: a text, or the options chosen."""

    name: str
    kind: FieldKind
    flags: int = 0
    tip: str = ""
    longest: int = 0
    value: tuple[str, ...] = ()
    options: list[FieldOption] = field(default_factory=list)
    widgets: list[FormWidget] = field(default_factory=list)


@dataclass(frozen=True)
class ForeignForm:
    """A form, with its fields in reading order. `roots` are the tops of its tree of fields."""

    objects: Objects
    fields: dict[str, FormField]
    roots: list[Ref]
    undrawn: bool
    """Whether the form leaves it to the viewer to draw its fields."""
    scripted: bool
