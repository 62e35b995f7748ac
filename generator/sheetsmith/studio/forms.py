"""Forms, described for the page from the keys that a game declares."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from ..core import limits
from ..core.character import KEPT_BY_SHEETSMITH, Character
from ..core.game import AnyGame
from ..core.kinds import Die, Kind, Text, Tick, Whole, Word
from ..core.paper import FONT_SUFFIXES
from ..core.ruleset import Asking
from ..core.shape import ListOf, Record, keys_of
from ..core.words import KeyPath, label, singular
from ..formats.style_file import StyleFile
from ..workflows.blank_roster import lists_named, new_characters_columns
from ..workflows.kit.settings import FILE_KEYS, Settings
from ..workflows.workspace.editing import suggestions, unnumbered
from ..workflows.workspace.house import house_model
from ..workflows.workspace.style import FORMS, PICTURE_KEYS, field_key, term_fields
from .requests import Json
from .wording import plain

_TYPES = {Tick: "tick", Word: "choice", Whole: "number", Die: "die", ListOf: "list", Record: "record"}


@lru_cache(maxsize=8)
def character_form(game: AnyGame) -> list[Json]:
    """A field's `rows` are those of a new character, and `names` is the list whose items it chooses from."""
    needed = [column.path for column in new_characters_columns(game)]
    more: dict[KeyPath, Json] = {}
    for path in needed:
        more.setdefault(unnumbered(path), {})["needed"] = True
        if isinstance(item := next(iter(path[1:]), None), int):
            more.setdefault(path[:1], {})["rows"] = item + 1
    for path, texts in suggestions(game).items():
        more.setdefault(path, {})["suggestions"] = texts
    for path, key in lists_named(game).items():
        more[unnumbered(path)] = {"needed": True, "names": key}
    for path, asking in game.asking().items():
        more[path] = more.get(path, {}) | _as_asked(asking)
    for name in keys_of(Character):
        more.setdefault((name,), {})["shared"] = True
    names = [name for name in keys_of(game.character_type) if name not in KEPT_BY_SHEETSMITH]
    return _fields(game.character_type, (), names, more, None)


def _as_asked(asking: Asking) -> Json:
    told = {"group": asking.group, "choices": asking.choices, "boxes": asking.boxes, "usual": asking.is_ticked}
    field: Json = {"label": asking.label, "about": asking.hint, "names": asking.names}
    return field | {key: it for key, it in told.items() if it}


def house_form(book: AnyGame) -> list[Json]:
    """Each rule's `usual` value is the book's. The text `accepts` pictures."""
    title, rules, text = _fields(house_model(book), (), ("title", "rules", "text"), {}, None)
    rules["fields"] = _fields(book.rules_type, (), book.house_keys, {}, book.rules)
    return [title, {**rules, "about": "Leave a box empty to play it by the book."}, {**text, "accepts": "image/*"}]


def settings_form() -> list[Json]:
    """A night's choices. The page has controls of its own for the common ones, and shows the rest in this form."""
    fields = _fields(Settings, (), keys_of(Settings), {}, None)
    for field in (it for it in fields if it["key"] in FILE_KEYS and "item" in it):
        field["item"]["label"] = f"{field['label']} file"
    return fields


def style_form(game: AnyGame) -> list[Json]:
    """A field's `usual` value is the game's own, and a file's field says what it `accepts`."""
    more: dict[KeyPath, Json] = {
        ("title",): {"usual": game.title},
        ("language",): {"usual": game.words.language},
        ("accent",): {"type": "colour", "usual": game.look().screen_accent},
    }
    more |= {(name,): {"type": "file", "accepts": "image/*"} for name in PICTURE_KEYS}
    *fields, fonts = _fields(StyleFile, (), keys_of(StyleFile).keys() - {"terms"}, more, None)
    fonts["fields"] = [{**it, "type": "file", "accepts": ",".join(FONT_SUFFIXES)} for it in fonts["fields"]]
    groups: dict[str, Json] = {
        "terms": {"label": "Terms", "about": "What to print for each of the game's terms.", "fields": []},
        "other_terms": {"label": "Other terms", "about": "These need no name for several.", "fields": []},
    }
    for term, group, usual in term_fields(game):
        boxes = [
            {"key": box, "label": label((box,)), "type": "text", "usual": name}
            for box, name in zip(FORMS, usual, strict=False)
        ]
        field = {"type": "record", "fields": boxes} if usual[1:] else boxes[0]
        groups[group]["fields"].append({**field, "key": field_key(term), "label": term})
    return [*fields, fonts, *({"key": name, "type": "record", **it} for name, it in groups.items() if it["fields"])]


def _fields(model: type, path: KeyPath, names: Collection[str], more: dict[KeyPath, Json], usual: Any) -> list[Json]:
    return [
        {
            "key": name,
            "label": label((name,)),
            "about": plain(spec.about, spec.hint),
            **_of_kind(spec.kind, (*path, name), more, getattr(usual, name) if usual else spec.default, bool(usual)),
            **more.get((*path, name), {}),
        }
        for name, spec in keys_of(model).items()
        if name in names
    ]


def _of_kind(kind: Kind, path: KeyPath, more: dict[KeyPath, Json], usual: Any, is_a_rule: bool) -> Json:
    field: Json = {"type": next((name for it, name in _TYPES.items() if isinstance(kind, it)), "text")}
    if isinstance(kind, Record):
        field["fields"] = _fields(kind.model, path, keys_of(kind.model), more, usual if is_a_rule else None)
    elif isinstance(kind, ListOf):
        called = more.get(path, {}).get("label")
        item = {
            "label": singular(called) if called else label((singular(str(path[-1])),)),
            "suggestions": more.get(path, {}).get("suggestions"),
        }
        field["item"] = item | _of_kind(kind.item, path, more, None, False)
    elif isinstance(kind, Tick):
        field["usual"] = bool(usual)
    elif is_a_rule:
        field["usual"] = str(kind.dump(usual))
    if isinstance(kind, Word):
        field["choices"] = kind.choices
    if isinstance(kind, Text) and kind.longest > limits.NAME_LENGTH:
        field["type"] = "long"
    return field
