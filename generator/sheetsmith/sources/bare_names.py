"""A character's data as a person would type it, with a bare name wherever that says it all."""

from dataclasses import replace
from typing import Any

from ..core.game import AnyGame
from ..core.kinds import Kind
from ..core.shape import ListOf, Record, keys_of


def with_bare_names(game: AnyGame, character: Any) -> dict[str, Any]:
    """Under house rules every value stays, since the file may be read without them."""
    data = game.dump(character if game.house else _unsettled(game, character))
    kinds = keys_of(game.character_type)
    return {name: _bare(kinds[name].kind, value) if name in kinds else value for name, value in data.items()}


def without_implied(game: AnyGame, character: Any) -> Any:
    """The character without the keys that follow from others, so that a starter's dice change along with its tag."""
    shorter = character
    for name, spec in keys_of(game.character_type).items():
        if game.settle(trial := replace(shorter, **{name: spec.default})) == character:
            shorter = trial
    return shorter


def _unsettled(game: AnyGame, character: Any) -> Any:
    """The character without the values that the rules would fill in again, such as a new Strength's."""
    lists = {
        name: tuple(spec.kind.item.model(name=item.name) for item in getattr(character, name))
        for name, spec in keys_of(game.character_type).items()
        if isinstance(spec.kind, ListOf) and isinstance(spec.kind.item, Record) and _is_named(spec.kind.item)
    }
    implied = game.settle(replace(character, **lists))
    for name, bare in lists.items():
        items = zip(bare, getattr(implied, name), getattr(character, name), strict=False)
        lists[name] = tuple(short if filled == real else real for short, filled, real in items)
    shorter = replace(character, **lists)
    settled = game.settle(shorter)
    # A Strength called "Area 7" needs its value, or it would be warned of.
    return shorter if settled == character and not any(game.faults(settled)) else character


def _bare(kind: Kind, value: Any) -> Any:
    if isinstance(kind, ListOf):
        return [_bare(kind.item, item) for item in value]
    return value["name"] if isinstance(kind, Record) and list(value) == ["name"] else value


def _is_named(kind: Record) -> bool:
    return "name" in keys_of(kind.model)
