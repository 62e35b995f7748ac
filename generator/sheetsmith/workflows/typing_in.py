"""A character as a person would type it into a form or a row, and back."""

from dataclasses import replace

from ..core.character import Character
from ..core.checking import check_node
from ..core.document import to_node
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.header import pop_game
from ..core.problems import Place
from ..core.typed import Values, form_node, typed_values
from ..formats.character_file.yaml_writer import without_implied, without_implied_details
from .unfinished import is_broken


def as_typed(game: AnyGame, character: Character, earlier: Entry | None = None) -> Values:
    """What the rules would fill in is left out, so that it follows them if they change.

    What is the same in an `earlier` version stays as it was typed there.
    """
    whole, short = without_implied(game, character), without_implied_details(game, character)
    lists: Values = {key: value for key, value in vars(short).items() if isinstance(value, tuple)}
    values = typed_values(game.character_type, pop_game(to_node(game.dump(replace(whole, **lists)), Place()), [])[0])
    for key, typed in (earlier.typed or {}).items() if earlier else ():
        old, new = getattr(earlier and earlier.character, key), getattr(character, key)
        if old == new and key != "sheetsmith_id":
            values[key] = typed
        elif isinstance(new, tuple) and len(typed) == len(old):
            values[key] = [
                typed[old.index(it)] if it in old else own for it, own in zip(new, values.get(key, ()), strict=False)
            ]
    return {key: value for key, value in values.items() if value != []}


def following_the_rules(entry: Entry) -> Values:
    """The values for a copy of a character. One with a mistake stays as it was typed, so that it can be mended."""
    return entry.typed or {} if is_broken(entry) else as_typed(entry.game, entry.character)


def from_typed(game: AnyGame, values: Values) -> Entry:
    """The checked character that some values make."""
    return replace(check_node(game, to_node(values, Place())), typed=values)


def tidied(game: AnyGame, values: Values) -> Values:
    """A form's values as a file would give them back: with no empty rows, and no spaces around them."""
    return typed_values(game.character_type, form_node(values))
