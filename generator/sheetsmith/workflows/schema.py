"""JSON Schema for character files, generated from the models, so that an editor can complete and check them."""

import json
from collections.abc import Iterable
from typing import Any

from ..core.character import FORMAT
from ..core.game import AnyGame
from ..core.shape import mapping_schema


def character_schema(games: Iterable[AnyGame]) -> dict[str, Any]:
    """The schema of a file of one character or a list. It gives the usual spellings; `check` allows more."""
    definitions = {}
    for game in games:
        schema = definitions[game.id] = {"title": f"{game.title} character", **mapping_schema(game.character_type)}
        schema["properties"] = {
            "game": {"description": "The game.", "enum": [game.id]},
            "format": {"description": "The version of this file's format.", "type": "integer", "maximum": FORMAT},
            "$schema": {"type": "string"},
            **schema["properties"],
        }
    one = {"anyOf": [{"$ref": f"#/definitions/{name}"} for name in definitions]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Sheetsmith characters",
        "anyOf": [*one["anyOf"], {"type": "array", "items": one}],
        "definitions": definitions,
    }


def schema_text(games: Iterable[AnyGame]) -> str:
    """The schema as the text of a file."""
    return json.dumps(character_schema(games), indent=1) + "\n"
