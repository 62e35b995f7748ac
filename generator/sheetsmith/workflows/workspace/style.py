"""A game's style as a form: `templates/GAME/style.yaml`, with its pictures and fonts beside it.

The form has a term's names under "terms" if there is one for several, and otherwise under "other_terms". What is as the
game has it is left out.
"""

import keyword
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import make_dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from ...core.document import Node
from ...core.game import AnyGame
from ...core.paper import FONT_SUFFIXES
from ...core.problems import Place, Problem, SheetsmithError, refusal
from ...core.shape import AsTyped, Record, is_empty, key, keys_of
from ...core.typed import Values, form_node, typed_values, unchecked
from ...core.words import fold, listed
from ...formats.character_file.reader import read_nodes
from ...formats.character_file.splice import rewritten
from ...formats.character_file.yaml_writer import yaml_text
from ...formats.style_file import STYLE_FILE, TERMS_FILE, Fonts, StyleFile, declared_terms, forms_of, term_spellings
from ...system.reading import FileData
from .characters import keep_picture
from .folder import Folder
from .history import Conflict, Edit, changing, subject_of
from .merging import Seen, merged_form
from .night import follow
from .templates import TEMPLATES

PICTURE_KEYS = ("logo", "cover")
FORMS = ("one", "several")

_SPOILED = "This file is laid out so that the change would spoil it. Change it in a text editor, or start again."


def style_path(folder: Folder, game: AnyGame) -> Path:
    return folder.path(f"{TEMPLATES}/{game.id}/{STYLE_FILE}")


@cache
def _terms(templates: Path) -> Mapping[str, list[str]]:
    return declared_terms(templates)


def term_fields(game: AnyGame) -> Iterator[tuple[str, str, list[str]]]:
    """Each term, the group that the form has it in, and its usual names."""
    for term, usual in _terms(game.template_folder).items():
        yield term, "terms" if usual[1:] else "other_terms", usual


def field_key(term: str) -> str:
    """A term as a name in Python and a step of a field's path. A file may spell it this way too."""
    name = re.sub(r"\W|^(?=\d)", "_", term)
    return f"{name}_" if keyword.iskeyword(name) else name


def style_values(folder: Folder, game: AnyGame) -> Values | None:
    """What the game's style says, even if it has a mistake. None if the file is past reading."""
    with suppress(SheetsmithError):
        return _values(game, _root(style_path(folder, game)))
    return None


def style_problems(folder: Folder, game: AnyGame) -> list[Problem]:
    """Each at the place of its field, if the form has one for it."""
    fields: dict[Place | None, str] = {}
    with suppress(SheetsmithError):
        fields = dict(_fields(game, _root(style_path(folder, game))))
    return [
        replace(it, place=Place(cell=fields[it.place])) if it.place in fields else it
        for it in folder.templates().problems(game)
    ]


def save_style(
    folder: Folder,
    game: AnyGame,
    seen: Seen,
    values: Values,
    joins: str = "",
    upload: tuple[str, FileData] | None = None,
) -> Values:
    """Save a form's values with whatever else was changed since it was `seen`, and give them as saved.

    An `upload` is a field, such as "fonts.bold", with its new file. The old one stays, as a template may use it.
    """
    tidy = partial(_tidied, game)
    with changing(folder, f"Edit the style of {game.title}", joins, subject_of("style", game.id)) as change:
        data = change.read(path := style_path(folder, game))
        if (old := style_values(folder, game)) is None:
            raise Conflict(path, "This style has been changed by something else, and cannot be read.")
        values = seen.over(path, old, tidy(values), tidy, merged_form)
        if upload:
            values = _with_file(change, path.parent, values, *upload)
        if old == values:
            return values
        change.write(path, _retyped(game, data or b"", path, values))
        if data is None:
            follow(change, folder, "templates", folder.root / TEMPLATES)
    return values


def set_style_aside(folder: Folder, game: AnyGame) -> str:
    """Go back to the game's usual look. Gives the name that the file is kept under, or "" if there was none."""
    with changing(folder, f"Set aside the style of {game.title}", subject=subject_of("style", game.id)) as change:
        if (data := change.read(path := style_path(folder, game))) is None:
            return ""
        change.write(path, None)
        return folder.name(change.add(path.parent, "old style", ".yaml", data, may_exist=True))


def _with_file(change: Edit, place: Path, values: Values, field: str, file: FileData) -> Values:
    group, _, name = field.rpartition(".")
    # With the key in its name, no upload can be taken for a template or for words.yaml.
    stem = f"{name} {file.stem}"
    if field in PICTURE_KEYS:
        kept = keep_picture(change, place, stem, file)
    elif group != "fonts" or name not in keys_of(Fonts):
        raise refusal(file, "A style takes files only for its logo, cover and fonts.")
    elif file.suffix.lower() not in FONT_SUFFIXES:
        raise refusal(file, f"This is not a font. Choose a {listed(FONT_SUFFIXES, 'or')} file.")
    else:
        kept = change.add(place, stem, file.suffix.lower(), file.data, may_exist=True)
    values = deepcopy(values)
    (values.setdefault(group, {}) if group else values)[name] = kept.name
    return values


def _root(file: Path | FileData) -> Node | None:
    """A style's keys, or None if it has only comments or is not there."""
    nodes = read_nodes(file, []) if isinstance(file, FileData) or file.exists() else []
    if nodes and not isinstance(nodes[0].value, dict):
        raise refusal(file, _SPOILED)
    return next(iter(nodes), None)


def _under(node: Node | None) -> dict[str, Node]:
    """A mapping's values, by their folded keys."""
    pairs = node.value.items() if node and isinstance(node.value, dict) else ()
    return {fold(typed): child for typed, child in pairs}


def _typed_terms(game: AnyGame, root: Node | None) -> dict[str, tuple[str, Node]]:
    """Each term that a file has, with its key there and its value."""
    node, spellings = _under(root).get("terms"), term_spellings(_terms(game.template_folder))
    pairs = node.value.items() if node and isinstance(node.value, dict) else ()
    return {spellings[fold(typed)]: (typed, child) for typed, child in pairs if fold(typed) in spellings}


def _values(game: AnyGame, root: Node | None) -> Values:
    return _in_form(game, root, {term: forms_of(node) for term, (_, node) in _typed_terms(game, root).items()})


def _tidied(game: AnyGame, values: Values) -> Values:
    """A form's values as they would be read back."""
    return _in_form(game, form_node(values), _names(game, values))


def _in_form(game: AnyGame, root: Node | None, names: Mapping[str, list[str]]) -> Values:
    values = typed_values(StyleFile, root) if root else {}
    if values.get("accent") == game.look().screen_accent:
        del values["accent"]
    for term, group, usual in term_fields(game):
        if any(forms := names.get(term, [])[: len(usual)]) and forms != usual:
            boxes = {box: form for box, form in zip(FORMS, forms, strict=False) if form}
            values.setdefault(group, {})[field_key(term)] = boxes if usual[1:] else forms[0]
    return values


def _names(game: AnyGame, values: Values) -> dict[str, list[str]]:
    """The names that a form's values give to each term that has any."""
    groups, names = _under(form_node(values)), {}
    for term, group, usual in term_fields(game):
        if node := _under(groups.get(fold(group))).get(fold(term)):
            boxes = [_under(node).get(box) for box in FORMS] if usual[1:] else [node]
            one, *several = ("".join(forms_of(box)) if box else "" for box in boxes)
            if one or any(several):
                names[term] = [one, *filter(None, several)]
    return names


def _fields(game: AnyGame, root: Node | None) -> Iterator[tuple[Place | None, str]]:
    """The places in a file that the form has a field for."""
    given, terms = _under(root), _typed_terms(game, root)
    nodes = {name: given.get(name) for name in keys_of(StyleFile) if name not in ("fonts", "terms")}
    nodes |= {f"fonts.{name}": _under(given.get("fonts")).get(name) for name in keys_of(Fonts)}
    for term, group, usual in term_fields(game):
        if term in terms:
            node = terms[term][1]
            box = "" if not usual[1:] else ".several" if len(forms_of(node)) == 1 else ".one"
            nodes[f"{group}.{field_key(term)}{box}"] = node
    yield from ((place, field) for field, node in nodes.items() if node for place in (node.key_place, node.place))


class _Names(AsTyped):
    """A term's one name or two, which are written whole."""

    def dump(self, value: list[str]) -> Any:
        return value if value[1:] else value[0]


@cache
def _model(terms: tuple[str, ...]) -> type:
    """The shape of a style that spells its terms so, for the splicer."""
    record = make_dataclass("Terms", [(name, Any, key(_Names(), "", "")) for name in terms], frozen=True)
    kinds = {name: spec.kind for name, spec in keys_of(StyleFile).items()} | {"terms": Record(record)}
    return make_dataclass("Style", [(name, Any, key(kind, "", "")) for name, kind in kinds.items()], frozen=True)


def _retyped(game: AnyGame, data: bytes, path: Path, values: Values) -> bytes:
    """The bytes of a style, which are `data`, with other values."""
    if not (root := _root(FileData(path.name, data))) or is_empty(root):
        # The splicer needs a value to work beside, so the file begins afresh under its comments.
        comments = re.sub(rb"(?m)^[^#\r\n]+", b"", data).rstrip() if root else data.rstrip()
        keys = yaml_text({name: values[name] for name in keys_of(StyleFile) if name in values and name != "terms"})
        terms_file = b"".join(map(Path.read_bytes, game.template_folder.glob(TERMS_FILE)))
        data = b"".join([comments and comments + b"\n", keys.encode(), terms_file])
        root = _root(FileData(path.name, data))
    typed = _typed_terms(game, root)
    spelled = {term: field_key(typed[term][0] if term in typed else term) for term, _, _ in term_fields(game)}
    model = _model(tuple(spelled.values()))

    def record(form: Values) -> Any:
        # A term that gets its usual names back keeps its line.
        names = {term: usual for term, _, usual in term_fields(game) if term in typed} | _names(game, form)
        # The splicer leaves a file's only key empty, and an empty accent is a mistake.
        accent = {"accent": game.look().screen_accent} if [*_under(root)] == ["accent"] else {}
        return unchecked(model, {**accent, **form, "terms": {spelled[term]: it for term, it in names.items()}})

    old, new = record(_values(game, root)), record(values)
    result = rewritten(
        data,
        path,
        lambda splicer: splicer.update_record(0, old, new),
        lambda _, after: _values(game, next(iter(after), None)) == values,
    )
    if result is None:
        raise refusal(path, _SPOILED)
    return result
