"""The `fields` and `tables` of a game.yaml."""

from collections.abc import Collection, Mapping
from typing import cast, get_args

from ...core import limits
from ...core.character import Character
from ...core.document import Node, to_plain
from ...core.kinds import Die, Tick, Whole, Word
from ...core.shape import keys_of
from ...core.words import fold, label, listed, quote, way_out
from .description import ANY_NUMBER, COUNTED, Draw, Field, FieldKind, Table
from .dice import Fall
from .notation import Notation, Scope, entries, times_of
from .values import ITEM

_KINDS = Word(
    get_args(FieldKind),
    {"integer": "number", "string": "text", "checkbox": "tick", "boolean": "tick", "dice": "die", "clock": "track"},
)
_ANY = ("kind", "label", "hint", "group", "was")
_OWN_KEYS = {
    "text": ("default", "draw", "lines", "needed"),
    "number": ("default", "draw", "min", "max"),
    "choice": ("default", "draw", "of"),
    "die": ("default", "draw", "of"),
    "track": ("default", "draw", "min", "max"),
    "tick": ("default", "draw"),
    "list": ("default", "draw", "min", "max", "item"),
    "derived": ("is",),
}
_KEYS = tuple(dict.fromkeys([*_ANY, *(key for keys in _OWN_KEYS.values() for key in keys)]))
RESERVED = (*keys_of(Character), *Fall._fields, "game", "format", "rules", "value", ITEM, "sheetsmith", "character")
_SHARED = ("name", "player", "portrait", "notes")
_USUAL_DICE = (4, 6, 8, 10, 12)


class FieldReader:
    """A field may name any other, so all are declared before any is `completed`."""

    def __init__(self, notation: Notation, tables: Node | None) -> None:
        self._notation = notation
        self._typed: dict[Field, dict[str, Node]] = {}
        self._nodes = dict(notation.named(tables, "`tables`", "callings: [Baker, Ferryman]"))
        self.tables = {name: self._table(name, node) for name, node in self._nodes.items()}
        self.fields: dict[str, Field] = {}
        self.broken: list[str] = []
        """The names of those that could not be read, which are no further mistake in a formula."""

    def _table(self, name: str, node: Node) -> Table:
        rows, wrong = [], self._notation.wrong
        if not isinstance(node.value, list) or not (typed := entries(node)):
            wrong(
                node.key_place or node.place,
                f"The table {quote(name)} has no rows. List some, as in  {name}: [One, Two].",
            )
            typed = []
        elif len(typed) > limits.TABLE_ROWS:
            wrong(node, f"This table has {len(typed):,} rows, and the limit is {limits.TABLE_ROWS:,}. Remove some.")
            typed = []
        for row in typed:
            keys = row.value if isinstance(row.value, dict) else {"name": row}
            self._notation.scalar(keys.get("times"), Whole(1, 999), "times")
            others = {
                key: it.value for key, it in keys.items() if isinstance(it.value, str) and key not in ("name", "times")
            }
            if "set" in keys and isinstance(gives := to_plain(keys["set"]), dict):
                others["gives"] = ", ".join(_in_words(key, it) for key, it in gives.items())
            if "name" in keys:
                rows.append(
                    (self._notation.text(keys["name"], "name", longest=limits.NAME_LENGTH), times_of(row), others)
                )
            else:
                wrong(
                    row,
                    "This row has no name. Give it one, as in  {name: Rope}. Put quotes around text that has a colon.",
                )
        self._nodes[name] = node._replace(
            value=[it for it in typed if not isinstance(it.value, dict) or "name" in it.value]
        )
        return Table(name, rows)

    def declare(self, node: Node | None, within: Field | None = None) -> dict[str, Field]:
        notation, fields = self._notation, self.fields if within is None else within.item
        for typed, child in notation.named(
            node, "`item`" if within else "`fields`", "nerve: {kind: number, min: 1, max: 5}"
        ):
            if fold(typed) in (("name",) if within else _SHARED):
                notation.wrong(
                    child.key_place or child.place,
                    f"Every {'item' if within else 'game'} has {quote(typed)} already. Remove it.",
                )
                continue
            name = notation.name(typed, child, fields, ("rules", ITEM, "times", "set") if within else RESERVED)
            keys = (
                {"kind": child}
                if isinstance(child.value, str) and child.value
                else notation.keys(child, _KEYS, "A field")
            )
            if "kind" not in keys:
                notation.wrong(
                    child.key_place or child.place,
                    f"{quote(typed)} has no kind. Add one of {listed(_KINDS.choices, 'or')}.",
                )
            kind = cast(FieldKind, notation.scalar(keys.get("kind"), _KINDS, "kind"))
            if kind == "list" and within:
                notation.wrong(child, "An item cannot hold a list. Make it a text, or a list of the character's own.")
            elif name and kind:
                usual = typed if typed != name or not name.islower() else label((name,))
                field = fields[name] = Field(
                    name, kind, notation.text(keys.get("label"), "label", usual, 60), child.key_place or child.place
                )
                self._declare_one(field, keys)
                continue
            self.broken.append(name or typed)
        return fields

    def _declare_one(self, field: Field, keys: dict[str, Node]) -> None:
        notation, own = self._notation, _OWN_KEYS[field.kind]
        for key in [it for it in keys if it not in (*_ANY, *own)]:
            node = keys.pop(key)
            notation.wrong(
                node.key_place or node.place, f"A {field.kind} has no `{key}`. Remove it, or use {listed(own, 'or')}."
            )
        for key in {"choice": ["of"], "track": ["max"], "derived": ["is"]}.get(field.kind, ()):
            if key not in keys:
                notation.wrong(field.place, f"{quote(field.name)} is a {field.kind}, so it needs `{key}`. Add it.")
        self._typed[field] = keys
        field.hint, field.group = (
            notation.text(keys.get("hint"), "hint"),
            notation.text(keys.get("group"), "group", longest=60),
        )
        field.lines = notation.scalar(keys.get("lines"), Whole(1, 12), "lines", 1)
        field.needed = notation.scalar(keys.get("needed"), Tick(), "needed", False)
        field.was = tuple(notation.text(it, "was") for it in entries(keys["was"])) if "was" in keys else ()
        self.declare(keys["item"], field) if "item" in keys else None

    def complete(self, scope: Scope) -> Scope:
        """Gives the scope with the words of its choices."""
        for field, keys in self._typed.items():
            if field.kind in ("choice", "die"):
                self._read_options(field, keys.get("of"))
        scope = scope.choosing(self.fields.values())
        every = [(it, scope) for it in self.fields.values()]
        every += [(own, within(scope, it)) for it in self.fields.values() for own in it.item.values()]
        for field, its in every:
            notation, keys = self._notation, self._typed[field]
            field.low, field.high, field.formula = (notation.formula(keys.get(it), its) for it in ("min", "max", "is"))
            field.default = notation.given(keys.get("default"), field, its, rolls=False)
            of = keys.get("of")
            from_table = (
                of if of and isinstance(of.value, str) and of.value in self._nodes and not field.of_list else None
            )
            if drawn := keys.get("draw", None if "default" in keys else from_table):
                field.draw = self._draw(field, drawn, its)
        return scope

    def _read_options(self, field: Field, node: Node | None) -> None:
        notation = self._notation
        if node is None:
            field.of = _USUAL_DICE if field.kind == "die" else ()
        elif field.kind == "die":
            field.of = tuple(filter(None, (notation.scalar(it, Die(), "of") for it in entries(node))))
        elif not isinstance(node.value, str):
            field.of = tuple(dict.fromkeys(notation.text(it, "of", longest=60) for it in entries(node)))
        elif node.value in self.fields and self.fields[node.value].kind == "list":
            field.of_list = node.value
            return
        elif node.value in self.tables:
            field.of = tuple(dict.fromkeys(name for name, _, _ in self.tables[node.value].rows))
            return
        else:
            lists = [name for name, it in self.fields.items() if it.kind == "list"]
            advice = way_out(node.value, [*lists, *self.tables]) or "Or list the words in brackets."
            notation.wrong(node, f"There is no list or table called {quote(node.value)}. {advice}")
            return
        if node and not 0 < len(field.of) <= limits.TABLE_ROWS:
            notation.wrong(node, f"`of` takes from 1 to {limits.TABLE_ROWS:,} entries.")

    def _draw(self, field: Field, node: Node, scope: Scope) -> Draw | None:
        notation, is_outer = self._notation, self.fields.get(field.name) is field
        keys = (
            notation.keys(node, ("table", "count", "deal", "share"), "`draw`") if isinstance(node.value, dict) else {}
        )
        table = keys.get("table", None if isinstance(node.value, dict) else node)
        if "deal" in keys or "share" in keys:
            return self._dealing(field, keys, scope, is_outer)
        if table and isinstance(table.value, str) and table.value not in self._nodes:
            if (
                "table" not in keys
                and field.kind not in ("text", "list")
                and (field.kind != "choice" or _is_among(table.value, field.of))
            ):
                return Draw(node.place, notation.given(node, field, scope))
            if "table" not in keys and field.kind == "text" and "{{" in table.value:
                return Draw(node.place, notation.given(node, field, scope))
            advice = way_out(table.value, self.tables) or "Add it under `tables`."
            notation.wrong(table, f"There is no table called {quote(table.value)}. {advice}")
            return None
        if not table:
            notation.wrong(node, "This `draw` names no table. Write it like  {table: gear, count: 2}.")
            return None
        if "count" in keys and field.kind != "list":
            notation.wrong(keys["count"], "Only a list draws several. Remove `count`, or make the field a list.")
        source = self._nodes[table.value] if isinstance(table.value, str) else table
        rows = list(notation.rows(source, field, scope, self.fields if is_outer else {field.name: field}))
        return (
            Draw(node.place, rows=rows, count_=notation.given(keys.get("count"), ANY_NUMBER, scope)) if rows else None
        )

    def _dealing(self, field: Field, keys: Mapping[str, Node], scope: Scope, is_outer: bool) -> Draw | None:
        notation, node = self._notation, keys.get("deal") or keys["share"]
        group = [it for it in self.fields.values() if (it.group, it.kind) == (field.group, field.kind)]
        if field.kind == "list" or ("share" in keys and field.kind not in COUNTED):
            notation.wrong(
                node, "This deals among a group's fields, or among a list's items. Put it on one of their numbers."
            )
        elif is_outer and not field.group:
            notation.wrong(
                node, f"This deals among a group, and {quote(field.name)} is in none. Give each of them a `group`."
            )
        elif "deal" in keys and is_outer and len(entries(node)) > len(group):
            notation.wrong(
                node,
                f"This deals {len(entries(node))} values among {len(group)} fields. Give one for each.",
            )
        elif "deal" in keys:
            cards = (notation.given(it, field, scope) for it in entries(node)[: limits.LIST_LENGTH])
            return Draw(node.place, deal=[it for it in cards if it is not None])
        else:
            return Draw(node.place, share=notation.formula(node, scope))
        return None


def within(scope: Scope, field: Field) -> Scope:
    """What a formula about one item of a list sees."""
    return scope.beside(*field.item, **{ITEM: ["name", *field.item]}).choosing(field.item.values())


def _in_words(name: str, given: object) -> str:
    """What a row sets: a list's items by their names, and any other field with its value."""
    if isinstance(given, list):
        return ", ".join(str(it.get("name", "") if isinstance(it, dict) else it) for it in given)
    return f"{label((name,))} {given}"


def _is_among(text: str, options: Collection[str]) -> bool:
    return "{{" in text or fold(text) in map(fold, options)
