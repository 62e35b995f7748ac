"""Filling someone else's form: to one PDF, or to a folder with a file each."""

import io
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import BinaryIO

from ...core.entry import Entry
from ...core.problems import Problem, SheetsmithError, has_errors, refusal
from ...core.shape import is_empty
from ...core.words import quote
from ...formats.character_file.reader import read_nodes
from ...formats.saved_sheet.pdf import open_pdf
from ...layout.shaping import Shaper
from ...pdf.fields import HIDDEN
from ..sheet.writer import title_and_subject
from .copies import Copies, own_objects
from .drawing import Artist
from .mapping import FormMap
from .model import ForeignForm, FormField
from .reading import read_form


def open_form(path: Path) -> ForeignForm:
    """A PDF's form, or an error that says why it cannot be filled."""
    with open_pdf(path, lenient=True) as reader:
        return read_form(reader, path)


def labelled_bytes(form: ForeignForm, fonts: Iterable[Path] = ()) -> bytes:
    """A copy of a form in which each field shows its own name."""
    out = io.BytesIO()
    copies = Copies(out, form, Artist(Shaper(fonts), flat=True), flat=True, own=None)
    copies.add("", None)
    copies.close("The names of the fields")
    return out.getvalue()


class FormFiller:
    """A form with its map. A file that cannot be read raises; mistakes in the map's lines are in `map_problems`."""

    def __init__(self, form: Path | str, map_file: Path | str, fonts: Iterable[Path] = (), encoding: str = "") -> None:
        self.files = [Path(form), Path(map_file)]
        self.form = open_form(Path(form))
        self.map_problems: list[Problem] = []
        self._shaper = Shaper(fonts)
        self._artists = {flat: Artist(self._shaper, flat) for flat in (False, True)}
        nodes = [node for node in read_nodes(Path(map_file), self.map_problems, encoding) if not is_empty(node)]
        if not nodes:
            raise refusal(map_file, 'This map fills no field. Give a field some text, such as "{{ name }}".')
        if len(nodes) > 1 or not isinstance(nodes[0].value, dict):
            raise refusal(nodes[-1].place, 'A map is one set of lines such as CharacterName: "{{ name }}".')
        self._map = FormMap(nodes[0], self.form, self.map_problems)

    def problems(self, entry: Entry) -> list[Problem]:
        """What the map cannot answer for a character, and what will not show as it was typed."""
        problems: list[Problem] = []
        for name, value in self._map.answer(entry, problems).items():
            line = self._map.lines[name]
            problems += (
                Problem(line.place, f"For {entry.name}, {quote(name)} {trouble}", "warning")
                for trouble in self._troubles(line.field, value)
            )
        return problems

    def _troubles(self, field: FormField, value: tuple[str, ...]) -> Iterable[str]:
        if field.kind in ("tick box", "radio group", "button") or not value:
            return
        if trouble := self._shaper.trouble("".join(dict(field.options).get(text, text) for text in value)):
            yield str(trouble)
        if field.kind == "text" and 0 < field.longest < len(value[0]):
            yield (
                f"has {len(value[0]):,} letters, and the form allows {field.longest:,}, so we raised its limit. "
                "Shorten the text to keep to it."
            )
        shown = (widget.style for widget in field.widgets if not widget.flags & HIDDEN and min(widget.style[:2]))
        if lost := max((self._artists[False].draw(field, style, value).lost for style in shown), key=len, default=""):
            yield (
                f"is too small for its text, so {quote(lost)} will not print. Shorten it, or map it to a larger "
                "field. A fillable copy still stores the whole text."
            )

    def write(
        self,
        entries: Sequence[Entry],
        out: BinaryIO,
        *,
        salt: int = 0,
        flatten: bool = False,
        two_sided: bool = False,
        on_sheet: Callable[[], None] = lambda: None,
    ) -> None:
        """Stream one PDF of filled forms, as `SheetBuilder.write` does of sheets."""
        if has_errors(self.map_problems):
            raise SheetsmithError(self.map_problems)
        own = own_objects(self.form) if len(entries) > 1 else None
        copies = Copies(out, self.form, self._artists[flatten], flatten, own, salt)
        for entry in entries:
            problems = list(entry.problems)
            values = self._map.answer(entry, problems)
            if has_errors(problems):
                raise SheetsmithError(problems)
            copies.add(entry.name, values, entry.picture)
            if two_sided:
                copies.document.start_leaf()
            on_sheet()
        copies.close(*title_and_subject(entries, [entry.game for entry in entries]))
