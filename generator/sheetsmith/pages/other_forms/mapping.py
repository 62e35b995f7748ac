"""A map: a Jinja2 text for each field to fill. A character goes in; the values that the form will store come out."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

import jinja2

from ...core import limits
from ...core.document import Node
from ...core.entry import Entry
from ...core.kinds import Tick
from ...core.odds import percent
from ...core.problems import Place, Problem
from ...core.shape import Record, keys_of
from ...core.words import closest, counted, label, listed, quote, spelled, way_out
from ...layout.templates.errors import explain
from ...pdf.fields import EDIT, MULTI_SELECT
from ...system.sandbox import RunawayError, Sandbox
from .model import ForeignForm, FormField
from .values import expression, key_paths, printed, rows_left_out, values_of

_OPTIONS_LISTED = 12
_MOST_FIELDS_SEARCHED = 50
_SINGLE_BRACES = re.compile(r"(?<!\{)\{ ?([a-z_][\w.\[\]]{1,80}) ?\}(?!\})")


class Line(NamedTuple):
    """One entry of a map."""

    field: FormField
    template: jinja2.Template
    place: Place


class FormMap:
    """A map that has been matched to its form. What is wrong with the map itself joins `problems`."""

    def __init__(self, node: Node, form: ForeignForm, problems: list[Problem]) -> None:
        self.lines: dict[str, Line] = {}
        self._sandbox = Sandbox(
            undefined=jinja2.StrictUndefined, finalize=_print, trim_blocks=True, lstrip_blocks=True, optimized=False
        )
        self._sandbox.filters.update(spelled=spelled, listed=listed, percent=percent, counted=counted)
        for name, entry in _entries(node):
            at = entry.key_place or entry.place
            if not (field := _find(name, form)):
                near = closest(name, form.fields) if len(problems) < _MOST_FIELDS_SEARCHED else None
                advice = f"Did you mean {quote(near)}?" if near else "`sheetsmith fields` lists the form's names."
                problems.append(Problem(at, f"The form has no field called {quote(name)}. {advice}"))
            elif entry.value and (mistake := self._add(field, entry)):
                problems.append(Problem(entry.place, mistake))
            elif single := _SINGLE_BRACES.search(str(entry.value)):
                message = f'{quote(single[0])} prints as it stands. For a value, write "{{{{ {single[1]} }}}}".'
                problems.append(Problem(entry.place, message, "warning"))

    def _add(self, field: FormField, entry: Node) -> str | None:
        name = quote(field.name)
        if field.kind == "signature":
            return f"{name} is for a signature, which we cannot fill. Remove this line."
        if field.kind == "button" and "portrait" not in entry.value:
            return f'{name} is a button, which can only show "{{{{ portrait }}}}". Give it that, or remove this line.'
        if not isinstance(entry.value, str):
            return f"{name} takes one text, but YAML reads this as several. Put it in quotes."
        if field.name in self.lines:
            return f"{name} is already filled on line {self.lines[field.name].place.line}. Keep one of them."
        try:
            self.lines[field.name] = Line(field, self._sandbox.from_string(entry.value), entry.place)
        except Exception as error:  # Besides its own errors, Jinja2 lets through those of Python's compiler.
            return explain(error, "", (), ()).problems[0].message.replace(" on this line and just above it", "")
        return None

    def answer(self, entry: Entry, problems: list[Problem]) -> dict[str, tuple[str, ...]]:
        """What a character puts in each field. A field that cannot be answered is left out, with a problem."""
        values, answers = values_of(entry.game, entry.character), {}
        for name, line in self.lines.items():
            try:
                text = self._render(line.template, values)
            except Exception as error:  # A template can fail in any way that Python can.
                problems.append(Problem(line.place, _mistake(error, entry, values)))
                continue
            try:
                answers[name] = _stored(line.field, text)
            except ValueError as error:
                problems.append(Problem(line.place, f"For {entry.name}, {quote(name)} {error}"))
        for path, names in rows_left_out(values):
            message = f"The map stops before {label(path)}, so {entry.name}'s form lacks {quote(names)}. "
            advice = f'Give a field "{{{{ {path[0]}[{path[1]}:] }}}}" to list the rest.'
            problems.append(Problem(entry.place(path), message + advice, "warning"))
        return answers

    def _render(self, template: jinja2.Template, values: dict[str, Any]) -> str:
        self._sandbox.steps, text = 0, ""
        for piece in template.generate(values):
            text += piece
            if len(text) > 2 * limits.NOTES_LENGTH:
                raise RunawayError(f"This prints over {2 * limits.NOTES_LENGTH:,} letters. Shorten its loops.")
        text = re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", " ", text.replace("\r\n", "\n"))
        return unicodedata.normalize("NFC", text).strip()


def _print(value: object) -> str:
    if callable(value) and not isinstance(value, jinja2.Undefined):
        raise ValueError("this needs () after its name")
    if is_dataclass(value):
        raise ValueError(f"this needs one of its keys after it, such as .{fields(value)[0].name}")
    return printed(value)


def _entries(node: Node, prefix: str = "") -> Iterator[tuple[str, Node]]:
    """Each full name with its text. Keys that are indented under another continue its name, after a dot."""
    for key, child in node.value.items() if isinstance(node.value, dict) else ():
        if isinstance(child.value, dict):
            yield from _entries(child, f"{prefix}{key}.")
        else:
            yield prefix + key, child


def _find(name: str, form: ForeignForm) -> FormField | None:
    """A field by its name. Spaces at the ends of a name cannot be seen, so they count only to tell two apart."""
    if name in form.fields:
        return form.fields[name]
    alike = [field for field in form.fields.values() if field.name.strip() == name.strip()]
    return alike[0] if len(alike) == 1 else None


def _mistake(error: Exception, entry: Entry, values: dict[str, Any]) -> str:
    if isinstance(error, jinja2.UndefinedError | NameError) and (found := re.findall(r"'([^']*)'", str(error))):
        paths = [path for path, _ in key_paths(Record(entry.game.character_type), 1)]
        paths += [(key,) for key in values] + [("rules", key) for key in keys_of(entry.game.rules_type)]
        keys = [str(path[-1]) for path in paths if isinstance(path[-1], str)]
        if found[-1] in keys:
            homes = dict.fromkeys(expression(path) for path in paths if path[-1] == found[-1])
            advice = f"It is found as {listed(homes, 'or')}."
        elif near := closest(found[-1], keys, cutoff=0.7):
            advice = f"Did you mean {quote(near)}?"
        else:
            advice = f"A character has {listed(values)}."
        return f"In {entry.game.title}, nothing here is called {quote(found[-1])}. {advice}"
    return explain(error, "", (), ()).problems[0].message


def _stored(field: FormField, text: str) -> tuple[str, ...]:
    """A text as the field's value. A ValueError says the rest of a sentence about the field."""
    if not text or field.kind in ("text", "button"):
        return (text,) if text else ()
    if field.kind == "tick box":
        try:
            return (field.options[0].stored,) * Tick().parse(text)
        except ValueError:
            if chosen := _option(field, text):
                return chosen
            advice = "Give yes or no, or a test such as {{ name != '' }}."
            raise ValueError(f"would be {quote(text)}, but it is a tick box. {advice}") from None
    if field.kind == "list" and field.flags & MULTI_SELECT and not _option(field, text):
        parts = filter(None, (part.strip() for part in text.split("\n" if "\n" in text else ",")))
        return tuple(dict.fromkeys(stored for part in parts for stored in _choice(field, part)))
    return _choice(field, text)


def _choice(field: FormField, text: str) -> tuple[str, ...]:
    if chosen := _option(field, text):
        return chosen
    if field.kind == "drop-down" and field.flags & EDIT:
        return (" ".join(text.split()),)
    if field.kind == "radio group" and text.lower() in ("no", "off", "false"):
        return ()
    words = [option.shown for option in field.options if option.shown.strip()]
    advice = way_out(text, words) if closest(text, words) or len(words) <= _OPTIONS_LISTED else ""
    raise ValueError(
        f"would be {quote(text)}, which that {field.kind} does not offer. "
        + (advice or "`sheetsmith fields` lists its options.")
    )


def _option(field: FormField, text: str) -> tuple[str, ...]:
    """The option that a text names, by what it shows or else by what it stores, and in another case if need be."""
    slash = "/" if field.kind in ("tick box", "radio group") else ""
    names = [(option.shown, option.stored) for option in field.options]
    names += [(option.stored.removeprefix(slash), option.stored) for option in field.options]
    exact = [stored for name, stored in names if name == text]
    return tuple((exact or [stored for name, stored in names if name.strip().casefold() == text.casefold()])[:1])
