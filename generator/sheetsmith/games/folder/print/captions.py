"""What a sheet works out for a character: its derived values, the lengths of its tracks, and its odds."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ....core.words import KeyPath
from ..base import DescribedRules
from ..description import Field, Roll
from ..formulas import FormulaError, Lacking, shown
from ..values import Values, bounds, inside
from .chances import chances_of, is_beside
from .tracks import varies


def caption_at(path: KeyPath) -> str:
    """The name of a value's caption. No field's name can make it one of those that every sheet has."""
    return f"={path}"


def odds_at(place: KeyPath, outcome: int) -> str:
    """That of one chance. Its place is a field, an item, or what `apart` gives."""
    return f"{outcome}%{place}"


def apart(roll: Roll, label: str) -> KeyPath:
    """The place of odds that stand beside no value."""
    return "", roll.name, label


def captions_of(game: DescribedRules, character: Any) -> dict[str, str]:
    described, values, captions = game.described, game.values(character), dict[str, str]()

    def work_out(fields: Mapping[str, Field], seen: Values, path: KeyPath) -> None:
        for name, field in fields.items():
            if field.kind == "list" and any(it.formula or it.kind == "track" for it in field.item.values()):
                with suppress(Lacking):
                    for at, item in enumerate(seen[name]):
                        work_out(field.item, inside(item), (name, at))
            elif field.formula or (field.kind == "track" and has_count(field)):
                with suppress(Lacking, FormulaError):
                    captions[caption_at((*path, name))] = _worked_out(game, field, seen)

    work_out(described.fields, values, ())
    for roll in described.rolls.values():
        for option, chances in chances_of(described, roll, values):
            place = option.path[:2] if is_beside(described, roll, option) else apart(roll, option.label)
            captions.update((odds_at(place, at), it) for at, it in enumerate(chances))
    return captions


def has_count(track: Field) -> bool:
    """Whether a track's boxes may be too many or too few, so that its numbers are printed too."""
    return varies(track) or not track.high


def _worked_out(game: DescribedRules, field: Field, values: Values) -> str:
    if field.formula:
        return shown(values[field.name])
    most = bounds(field, values)[1]
    return shown(values[field.name]) if most is None else game.words("track.of", ticked=values[field.name], most=most)
