"""A game.yaml in; its description out, and every mistake that can be seen without playing it."""

import re
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from ...core.document import Node
from ...core.header import pop_game
from ...core.kinds import Kind, Reading, Text, Tick
from ...core.problems import Problem
from ...core.shape import ListOf, key
from ...core.words import label, quote
from .description import Description, Field, names_in
from .models import NUMBER, model
from .notation import Notation, Scope, entries
from .pregens import needs_in
from .reading_fields import FieldReader
from .reading_play import PlayReader
from .values import SHARED

_KEYS = ("id", "title", "credit", "host", "concept", "rules", "fields", "checks", "rolls", "moves", "tables")
_LONGEST_CHAIN = 30


def described(node: Node, folder_name: str, problems: list[Problem]) -> tuple[Description, bool]:
    """The description of all that could be read, and whether it is sound enough to be tried."""
    notation = Notation(problems)
    keys = notation.keys(pop_game(node, problems)[0], _KEYS, "game.yaml")
    game_id = notation.text(keys.get("id"), "id", re.sub(r"\W+", "-", folder_name.lower()).strip("-"), 40)
    if not re.fullmatch(r"[^\W_][\w-]*", game_id):
        notation.wrong(
            keys.get("id", node), f"The id {quote(game_id)} names files, so give it only letters, digits and -."
        )
    title = notation.text(keys.get("title"), "title", label((game_id.replace("-", "_"),)), 60)
    credit, host = (
        notation.text(keys.get("credit"), "credit", longest=1000),
        notation.text(keys.get("host"), "host", longest=40),
    )
    before, rules_type = len(problems), model("Rules", dict(_rules(notation, keys.get("rules"))))
    sound, reader = len(problems) == before, FieldReader(notation, keys.get("tables"))
    fields = reader.declare(keys.get("fields"))
    if not (fields or reader.broken):
        notation.wrong(
            keys.get("fields", node),
            "The game has no `fields`. Add one, as in  fields: {nerve: {kind: number, min: 1, max: 5}}",
        )
    parts = {name: ["name", *it.item, *reader.broken] for name, it in fields.items() if it.kind == "list"}
    scope = Scope([*fields, *reader.broken, *SHARED, "rules"], {"rules": list(vars(rules_type())), **parts}, {})
    for name, field in fields.items():
        notation.groups.setdefault(field.group, []).append(name)
    scope = reader.complete(scope)
    description = Description(game_id, title, credit, host, rules_type, rules_type(), fields, tables=reader.tables)
    before = len(problems)
    _refuse_circles(notation, fields, needs_in(description))
    for field in fields.values():
        own = {
            name: {it for part in (each.formula, each.default) for it in names_in(part)}
            for name, each in field.item.items()
        }
        _refuse_circles(notation, field.item, {name: names & {*own} for name, names in own.items()})
    sound = sound and len(problems) == before
    play, description.concept = (
        PlayReader(notation, description, scope),
        notation.formula(keys.get("concept"), scope, True),
    )
    description.checks += play.checks(keys.get("checks"))
    description.rolls |= play.rolls(keys.get("rolls"))
    description.moves |= play.moves(keys.get("moves"))
    return description, sound


def _rules(notation: Notation, node: Node | None) -> Iterator[tuple[str, Any]]:
    taken: list[str] = []
    for typed, child in notation.named(node, "`rules`", "points: 9"):
        keys = notation.keys(child, ("is", "about"), "A rule") if isinstance(child.value, dict) else {"is": child}
        if not (name := notation.name(typed, child, taken)):
            continue
        kind = _kind_of(entries(keys["is"])) if "is" in keys else Text()
        kind = ListOf(kind) if "is" in keys and isinstance(keys["is"].value, list) else kind
        value = kind.read(keys["is"], (name,), Reading(notation.problems)) if "is" in keys else None
        if value is None:
            notation.wrong(child.key_place or child.place, f"The rule {quote(name)} has no value. Give it one.")
        taken.append(name)
        yield (
            name,
            key(kind, notation.text(keys.get("about"), "about", label((name,)).capitalize()).rstrip(".") + ".", value),
        )


def _kind_of(nodes: list[Node]) -> Kind:
    words = [str(node.value).strip().lower() for node in nodes]
    if all(re.fullmatch(r"[+-]?\d+", word) for word in words):
        return NUMBER
    return Tick() if all(word in ("yes", "no", "true", "false") for word in words) else Text()


def _refuse_circles(notation: Notation, fields: Mapping[str, Field], needs: dict[str, set[str]]) -> None:
    """Each circle is told once, and so is a chain that is too long to follow."""
    while True:
        try:
            order = list(TopologicalSorter({name: sorted(its) for name, its in needs.items()}).static_order())
            break
        except CycleError as error:
            circle = error.args[1][::-1]
        told = f"{circle[0]} needs {', which needs '.join(circle[1:])}"
        notation.wrong(
            fields[circle[0]].place, f"These go round in a circle: {told}. Work one of them out from other fields."
        )
        needs[circle[0]] = set()
    depth: dict[str, int] = {}
    for name in order:
        depth[name] = 1 + max((depth[it] for it in needs[name]), default=0)
        if depth[name] == _LONGEST_CHAIN + 1:
            notation.wrong(
                fields[name].place,
                f"This ends a chain of over {_LONGEST_CHAIN} fields that each need the last. Shorten it.",
            )
