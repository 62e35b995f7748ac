"""The small pieces that every part of a game.yaml is written in. Each mistake is noted, and reading goes on."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from ...core import limits
from ...core.document import Node
from ...core.kinds import Die, Reading, Scalar, Text, Tick
from ...core.problems import Place, Problem
from ...core.shape import is_empty, repeated_key
from ...core.words import fold, listed, quote, way_out
from .description import COUNTED, ITEM_NAME, Ask, Field, Given, Row
from .dice import dice_of
from .formulas import BUILT_IN, Formula, shown

_ROLLED = re.compile(r"-?\s*\d*\s*d\s*(?:\d+|f|%)(?:k[hl]?\d+)?(?:\s*[-+*x×]\s*[\dd][\dd]*)*", re.IGNORECASE)
_ASKED = re.compile(r"\$(\w+(?:\.\w+)?)")
_ROW_KEYS = ("name", "times", "set")

ByName = Mapping[str, Collection[str]]


class Scope:
    """The names that a formula may use, the `parts` that may follow some, and the `words` that some are one of."""

    def __init__(self, names: Collection[str], parts: ByName, words: ByName) -> None:
        self.names, self.parts, self.words = names, parts, words

    def beside(self, *names: str, **parts: Collection[str]) -> "Scope":
        words = {name: its for name, its in self.words.items() if name not in (*names, *parts)}
        return Scope([*self.names, *names, *parts], {**self.parts, **parts}, words)

    def choosing(self, fields: Iterable[Field] = (), asks: Iterable[Ask] = ()) -> "Scope":
        """The same, knowing the words of these."""
        words = {it.name: it.of for it in fields if it.kind == "choice" and it.of}
        words |= {it.name: tuple(map(shown, it.options)) for it in asks if it.kind == "values"}
        return Scope(self.names, self.parts, {**self.words, **words})


class Notation:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.groups: dict[str, list[str]] = {}
        """The fields of each, once they are known."""

    def wrong(self, where: Node | Place, message: str) -> None:
        self.problems.append(Problem(where if isinstance(where, Place) else where.place, message))

    def keys(self, node: Node, allowed: Collection[str], what: str) -> dict[str, Node]:
        """A mapping's values under our spelling of their keys, without the empty ones."""
        if not isinstance(node.value, dict):
            if not is_empty(node):
                self.wrong(node, f"{what} takes keys and values. Its keys are {listed(allowed)}.")
            return {}
        found, spellings = dict[str, Node](), {fold(name): name for name in allowed}
        for typed, child in node.value.items():
            if child.lone:
                advice = "Inside { }, put quotes around text that has a comma."
                self.wrong(child.key_place or child.place, f"{quote(typed)} has no value. {advice}")
            elif not (name := spellings.get(fold(typed))):
                self.wrong(
                    child.key_place or child.place, f"{what} has no key {quote(typed)}. {way_out(typed, allowed)}"
                )
            elif name in found:
                self.problems.append(repeated_key(name, found[name], child))
            elif child.value != "":
                found[name] = child
        return found

    def named(self, node: Node | None, what: str, example: str) -> Iterator[tuple[str, Node]]:
        """The entries of a mapping whose keys the author chooses."""
        if node and not isinstance(node.value, dict):
            self.wrong(node, f"{what} takes a name and a colon for each, as in  {example}")
        elif node and len(node.value) > limits.GAME_PARTS:
            self.wrong(
                node, f"{what} has {len(node.value):,} entries, and the limit is {limits.GAME_PARTS}. Remove some."
            )
        elif node and isinstance(node.value, dict):
            yield from node.value.items()

    def name(self, typed: str, node: Node, taken: Collection[str], reserved: Collection[str] = ()) -> str:
        """What formulas call something, or "". "Hit Points" is hit_points."""
        name = typed if typed.isidentifier() else re.sub(r"[\s-]+", "_", typed.strip().lower())
        place = node.key_place or node.place
        if not name.isidentifier() or name[0] == "_" or len(name) > 40:
            self.wrong(
                place, f"{quote(typed)} cannot be a name. Use up to 40 letters, digits and _, and begin with a letter."
            )
        elif fold(name) in map(fold, (*reserved, *BUILT_IN)):
            self.wrong(
                place,
                f"{quote(typed)} is a name that Sheetsmith uses. Choose another, and make this its `label`.",
            )
        elif fold(name) in map(fold, taken):
            self.wrong(place, f"{quote(typed)} is too like the name of another. Rename one of them.")
        else:
            return name
        return ""

    def scalar(self, node: Node | None, kind: Scalar, key: str, otherwise: Any = None) -> Any:
        value = kind.read(node, (key,), Reading(self.problems)) if node else None
        return otherwise if value is None else value

    def text(self, node: Node | None, key: str, otherwise: str = "", longest: int = 200) -> str:
        return " ".join(self.scalar(node, Text(longest), key, otherwise).split())

    def formula(self, node: Node | None, scope: Scope, is_text: bool = False) -> Formula | None:
        if node is None:
            return None
        if not isinstance(node.value, str):
            self.wrong(node, "This takes one value. Put quotes around one that begins with {{ or [, or has a colon.")
            return None
        try:
            text = " ".join(node.value.split())
            formula = Formula(text if is_text else self._with_groups(text, scope), node.place, is_text)
        except ValueError as error:
            self.wrong(node, str(error))
            return None
        mistakes = [*formula.mistakes(scope.names, scope.parts), *formula.unknown_words(scope.words)]
        for message in mistakes:
            self.wrong(node, message)
        return None if mistakes else formula

    def _with_groups(self, text: str, scope: Scope) -> str:
        """A group's name stands for a list of its fields."""

        def spelled_out(word: re.Match[str]) -> str:
            fields = () if word[0] in scope.names else self.groups.get(word[0], ())
            return f"[{', '.join(fields)}]" if fields else word[0]

        return re.sub(r"""'[^']*'|"[^"]*"|\.?\w+""", spelled_out, text) if self.groups else text

    def given(self, node: Node | None, field: Field, scope: Scope, rolls: bool = True) -> Given | None:
        """A value for a field. A number may be dice, if it `rolls`, and a text may be just $ and an ask's name."""
        if node is None:
            return None
        if field.kind == "list":
            return tuple(self.rows(node, field, scope, {}))
        text = node.value.strip() if isinstance(node.value, str) else ""
        if field.kind in COUNTED and _ROLLED.fullmatch(text) and text not in scope.names:
            try:
                if rolls:
                    return dice_of(text)
                self.wrong(node, f"{text} would differ each time. Make it the field's `draw`.")
            except ValueError as error:
                self.wrong(node, str(error))
            return None
        if field.kind in COUNTED or (field.kind == "tick" and not (Tick.is_ticked(text) or Tick.is_clear(text))):
            return self.formula(node, scope)
        if _ASKED.fullmatch(text) or (
            field.kind == "die" and not re.fullmatch(r"\d?[dD]?\d+", text) and "{" not in text
        ):
            return self.formula(node, scope)
        if "{" not in text and text and (mistake := _not_among(field, text)):
            self.wrong(node, mistake)
            return None
        return self.formula(node, scope, is_text=True)

    def rows(self, node: Node, field: Field, scope: Scope, fields: Mapping[str, Field]) -> Iterator[Row]:
        """The entries of a table, or of a list, as values for a field. They may `set` any of `fields`."""
        as_name = ITEM_NAME if field.kind == "list" else field
        own = {name: it for name, it in field.item.items() if it.is_stored}
        for row in entries(node):
            others = [*own] if field.kind == "list" or not isinstance(row.value, dict) else [*row.value]
            allowed = dict.fromkeys([*(_ROW_KEYS if fields else _ROW_KEYS[:1]), *others])
            keys = self.keys(row, allowed, "This entry") if isinstance(row.value, dict) else {"name": row}
            if "name" not in keys:
                self.wrong(row, "This entry has no name. Give it one, as in  {name: Rope}.")
            elif name := self.given(keys["name"], as_name, scope):
                values = {key: self.given(keys[key], it, scope) for key, it in own.items() if key in keys}
                stored = [it for it, its in fields.items() if its.is_stored and its is not field]
                typed = self.keys(keys["set"], stored, "`set`") if "set" in keys else {}
                sets = {key: self.given(it, fields[key], scope) for key, it in typed.items()}
                yield Row(
                    name,
                    times_of(row),
                    *({key: it for key, it in each.items() if it is not None} for each in (values, sets)),
                )


def entries(node: Node) -> list[Node]:
    """One value may stand for a list of one."""
    return [it for it in (node.value if isinstance(node.value, list) else [node]) if not is_empty(it)]


def times_of(row: Node) -> int:
    typed = row.value.get("times") if isinstance(row.value, dict) else None
    return (
        int(typed.value) if typed and isinstance(typed.value, str) and re.fullmatch(r"[1-9]\d{0,2}", typed.value) else 1
    )


def _not_among(field: Field, text: str) -> str:
    if field.kind == "die":
        try:
            sides = Die().parse(text)
        except ValueError as error:
            return f"{field.label} {error}"
        options = listed((f"d{it}" for it in field.of), "or")
        return f"{field.label} cannot be {text}. Use {options}." if field.of and sides not in field.of else ""
    if field.of and fold(text) not in map(fold, field.of):
        return f"{field.label} cannot be {quote(text)}. {way_out(text, field.of)}"
    return ""
