"""The `checks`, `rolls` and `moves` of a game.yaml."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ...core import limits
from ...core.document import Node
from ...core.kinds import Die, Tick, Word
from ...core.words import label, listed, quote, way_out
from .description import ANY_NUMBER, COUNTED, ITEM_NAME, Ask, Check, Description, Effect, Field, MoveRule, Roll, Using
from .dice import Fall, Sides
from .models import NUMBER
from .notation import Notation, Scope, entries
from .reading_fields import within
from .rolls import VALUE
from .values import ITEM

_VERBS = ("add", "set", "append", "remove")


class PlayReader:
    """A part with a mistake is left out, so that the others can still be tried."""

    def __init__(self, notation: Notation, described: Description, scope: Scope) -> None:
        self._notation, self._described, self._fields, self._scope = notation, described, described.fields, scope

    def _field(self, node: Node, name: str, among: Mapping[str, Field] | None = None) -> Field | None:
        fields = self._fields if among is None else among
        if name not in fields and (among is not None or name not in self._scope.names):
            self._notation.wrong(node, f"There is no field called {quote(name)} here. {way_out(name, fields)}".strip())
        return fields.get(name)

    def _list(self, node: Node, name: str) -> Field | None:
        if (field := self._field(node, name)) and field.kind != "list":
            self._notation.wrong(node, f"{quote(name)} is a {field.kind}, but this takes a list. Name one.")
            return None
        return field

    def checks(self, node: Node | None) -> Iterator[Check]:
        notation = self._notation
        if len(typed := entries(node) if node else []) > limits.GAME_PARTS:
            notation.wrong(typed[0], f"There are over {limits.GAME_PARTS} checks. Remove some.")
        for entry in typed[: limits.GAME_PARTS]:
            keys = (
                notation.keys(entry, ("that", "else", "at", "when", "for"), "A check")
                if isinstance(entry.value, dict)
                else {"that": entry}
            )
            if "that" not in keys:
                notation.wrong(entry, "This check has no `that`. Say what must hold, as in  that: load <= 5.")
            each = self._list(keys["for"], notation.text(keys["for"], "for")) if "for" in keys else None
            if "for" in keys and not each:
                continue
            scope = within(self._scope, each) if each else self._scope
            that, message = notation.formula(keys.get("that"), scope), notation.formula(keys.get("else"), scope, True)
            when = notation.scalar(keys.get("when"), Word(("new", "always")), "when")
            at = (
                self._field(keys["at"], notation.text(keys["at"], "at"), each.item if each else None)
                if "at" in keys
                else None
            )
            if that:
                sources = self._described.sources({at.name} if at else that.names)
                path = (
                    [at.name] * bool(at)
                    if each and at
                    else []
                    if each
                    else [it for it in self._fields if it in sources][:1]
                )
                yield Check(that, message, tuple(path), when == "new", each.name if each else "")

    def rolls(self, node: Node | None) -> Iterator[tuple[str, Roll]]:
        notation = self._notation
        for name, entry in notation.named(
            node, "`rolls`", "test: {dice: 2d6, outcomes: {Hit: total >= 7, Miss: true}}"
        ):
            place, before = entry.key_place or entry.place, len(notation.problems)
            keys = notation.keys(entry, ("label", "with", "dice", "outcomes", "value", "hits", "ask"), "A roll")
            for key in ("dice", "outcomes"):
                if key not in keys or not keys[key].value:
                    notation.wrong(place, f"The roll {quote(name)} has no `{key}`. Add them.")
            using = list(self._using(keys["with"])) if "with" in keys else []
            asks = list(self._asks(keys.get("ask"), in_a_roll=True))
            own = [it for each in using if each.part for it in self._fields[each.field].item]
            scope = self._scope.beside(VALUE, *own, *(ask.name for ask in asks), **{ITEM: ["name", *own]})
            scope = scope.choosing(asks=asks)
            dice, value = notation.formula(keys.get("dice"), scope, True), notation.formula(keys.get("value"), scope)
            hit, seen = notation.formula(keys.get("hits"), scope), scope.beside(*Fall._fields)
            typed = dict(notation.named(keys.get("outcomes"), "`outcomes`", "Success: total >= 10"))
            outcomes = {
                " ".join(key.split())[:60]: it for key, child in typed.items() if (it := notation.formula(child, seen))
            }
            if "hits" not in keys and (needy := next((it for it in outcomes.values() if "hits" in it.names), None)):
                notation.wrong(
                    needy.place, "The roll does not say which dice are hits. Give it the least face, as in  hits: 5."
                )
            if dice and len(notation.problems) == before:
                title = notation.text(keys.get("label"), "label", name[:1].upper() + name[1:].replace("_", " "), 60)
                yield (
                    name,
                    Roll(name, title, keys["outcomes"].key_place or place, dice, outcomes, using, value, hit, asks),
                )

    def _using(self, node: Node) -> Iterator[Using]:
        for entry in entries(node)[: limits.GAME_PARTS]:
            if isinstance(entry.value, dict):
                for words, child in self._notation.named(entry, "`with`", "{Anything else: 3}"):
                    is_die = re.fullmatch(r"d\d+", str(child.value))
                    if constant := self._notation.formula(child, self._scope, bool(is_die)):
                        yield Using(words[:60], constant=constant)
                continue
            name, _, part = self._notation.text(entry, "with").partition(".")
            if group := self._group(name):
                yield from (Using(it.label, it.name) for it in group)
            elif part and (items := self._list(entry, name)):
                yield from [Using(items.label, name, part)] * bool(self._field(entry, part, items.item))
            elif not part and (field := self._field(entry, name)):
                if field.kind == "list":
                    example = f"{name}.{next(iter(field.item), 'rank')}"
                    self._notation.wrong(
                        entry, f"{quote(name)} is a list. Say which of its numbers is rolled, as in {example}."
                    )
                yield Using(field.label, name)

    def _group(self, name: str) -> list[Field]:
        return [] if name in self._fields else [it for it in self._fields.values() if it.group == name != ""]

    def _asks(self, node: Node | None, in_a_roll: bool) -> Iterator[Ask]:
        notation, taken = self._notation, list[str]()
        for typed, child in notation.named(node, "`ask`", "{target: [6, 8, 10]}"):
            reserved = ("rules", *((VALUE, ITEM, *Fall._fields) if in_a_roll else ()))
            if not (name := notation.name(typed, child, taken, reserved)):
                continue
            taken.append(name)
            keys = (
                notation.keys(child, ("of", "min", "max", "default", "label", "kind"), "An ask")
                if isinstance(child.value, dict)
                else {"of": child}
            )
            kind, options = self._options(keys, child)
            if in_a_roll and kind not in ("fields", "values"):
                notation.wrong(
                    child, "A roll's odds need every answer. List them, as in [0, 1, 2], or give a `min` and a `max`."
                )
            default = (
                _plain(notation.text(keys["default"], "default"))
                if "default" in keys
                else 0
                if 0 in options
                else next(iter(options), None)
            )
            if "default" in keys and default not in options:
                notation.wrong(keys["default"], f"This is not one of the answers. Use {listed(options[:12], 'or')}.")
            yield Ask(name, notation.text(keys.get("label"), "label", label((name,)), 60), kind, options, default)

    def _options(self, keys: Mapping[str, Node], node: Node) -> tuple[Any, tuple[Any, ...]]:
        notation = self._notation
        if "min" in keys or "max" in keys:
            low, high = (notation.scalar(keys.get(it), NUMBER, it, 0) for it in ("min", "max"))
            if not 0 <= high - low < limits.GAME_PARTS:
                notation.wrong(node, f"From `min` to `max` there may be 1 to {limits.GAME_PARTS} answers. Change one.")
            return "values", tuple(range(low, high + 1)[: limits.GAME_PARTS])
        of = keys.get("of") or keys.get("kind") or node
        words = [notation.text(it, "ask") for it in entries(of)[: limits.GAME_PARTS]]
        if isinstance(of.value, str) and (word := of.value) not in self._fields:
            if word in ("text", "number"):
                return word, ()
            if word == "tick":
                return "values", (False, True)
            if table := self._described.tables.get(word):
                return "values", tuple(dict.fromkeys(name for name, _, _ in table.rows))
            if not (words := [it.name for it in self._group(word)]):
                lists = [name for name, it in self._fields.items() if it.kind == "list"]
                notation.wrong(of, f"This cannot ask for {quote(word)}. {way_out(word, ['text', 'number', *lists])}")
        if len(words) == 1 and words[0] in self._fields and self._fields[words[0]].kind == "list":
            return "items", tuple(words)
        words = [name for word in words for name in [it.name for it in self._group(word)] or [word]]
        if any(it in self._fields for it in words):
            return "fields", tuple(it for it in words if self._field(of, it))
        return "values", tuple(map(_plain, words))

    def moves(self, node: Node | None) -> Iterator[tuple[str, MoveRule]]:
        notation = self._notation
        for typed, entry in notation.named(node, "`moves`", "rest: {set: {harm: 0}}"):
            name, place, before = "-".join(typed.split()), entry.key_place or entry.place, len(notation.problems)
            keys = notation.keys(entry, ("about", "ask", "if", "else", *_VERBS, "ends_game", "award"), "A move")
            asks = {ask.name: ask for ask in self._asks(keys.get("ask"), in_a_roll=False)}
            items = {it.name: ["name", *self._fields[it.options[0]].item] for it in asks.values() if it.kind == "items"}
            scope = self._scope.beside(*asks, **items).choosing(asks=asks.values())
            effects = [it for verb in keys if verb in _VERBS for it in self._effects(verb, keys[verb], asks, scope)]
            ends_game = notation.scalar(keys.get("ends_game"), Tick(), "ends_game", False)
            is_award = notation.scalar(keys.get("award"), Tick(), "award", False)
            if not (effects or ends_game) and len(notation.problems) == before:
                notation.wrong(place, f"The move {quote(name)} changes nothing. Give it {listed(_VERBS, 'or')}.")
            condition, message = (
                notation.formula(keys.get("if"), scope),
                notation.formula(keys.get("else"), scope, True),
            )
            about = notation.text(keys.get("about"), "about", re.sub("[-_]", " ", name).capitalize())
            if len(notation.problems) == before:
                yield (
                    name,
                    MoveRule(name, about, place, [*asks.values()], condition, message, effects, ends_game, is_award),
                )

    def _effects(self, verb: Any, node: Node, asks: Mapping[str, Ask], scope: Scope) -> Iterator[Effect]:
        notation = self._notation
        if verb == "remove" and not isinstance(node.value, dict):
            for entry in entries(node):
                if (ask := asks.get(str(entry.value).lstrip("$"))) and ask.kind == "items":
                    yield Effect(verb, ask.name, True, "", None)
                else:
                    notation.wrong(entry, "This takes an item that the move asks for, as in  remove: $item.")
            return
        for typed, child in notation.named(node, f"`{verb}`", "{xp: -3}"):
            at, (name, _, part) = child._replace(place=child.key_place or child.place), typed.lstrip("$").partition(".")
            ask = asks.get(name) if typed[:1] == "$" else None
            if typed[:1] == "$" and not (ask and ask.kind in ("fields", "items")):
                known = [f"${it.name}" for it in asks.values() if it.kind in ("fields", "items")]
                notation.wrong(
                    at, f"The move asks for no field or item called {quote(name)}. {way_out(f'${name}', known)}".strip()
                )
                continue
            targets = [self._field(at, it) for it in (ask.options if ask else [name])]
            if part:
                targets = [it and self._field(at, part, {"name": ITEM_NAME, **it.item}) for it in targets]
            if not (fields := [it for it in targets if it]) or len(fields) < len(targets):
                continue
            if mistake := next(filter(None, (_cannot(verb, it, bool(ask)) for it in fields)), ""):
                notation.wrong(at, mistake)
            elif (
                given := notation.given(child, {"add": ANY_NUMBER, "remove": ITEM_NAME}.get(verb, fields[0]), scope)
            ) is not None:
                yield Effect(verb, name, bool(ask), part, given)
            elif child.value == "":
                notation.wrong(at, "This has no value. Give it one.")


def _cannot(verb: str, field: Field, is_asked: bool) -> str:
    if not field.is_stored:
        return f"{quote(field.name)} is worked out from other fields. Change those."
    if verb in ("append", "remove"):
        return (
            ""
            if field.kind == "list"
            else f"{quote(field.name)} is a {field.kind}, and `{verb}` is for lists. Use `set`."
        )
    if field.kind == "list" and (is_asked or verb == "add"):
        return f"Say which of the item's own fields to change, after a dot. To add to {field.name}, use `append`."
    if verb == "add" and field.kind not in COUNTED and not field.of:
        return f"Nothing can be added to {quote(field.name)}, which is a {field.kind}. Use `set`."
    return ""


def _plain(word: str) -> Any:
    if re.fullmatch(r"[+-]?\d{1,6}", word):
        return int(word)
    if re.fullmatch(r"d[1-9]\d{0,2}", word) and word != "d1":
        return Sides(Die().parse(word))
    return {"yes": True, "no": False, "true": True, "false": False}.get(word, word)
