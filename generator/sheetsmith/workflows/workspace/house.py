"""A folder's house rules as a form: one file for each game."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import make_dataclass, replace
from functools import cache, partial

from ...core import limits
from ...core.character import FORMAT
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.header import pop_game
from ...core.kinds import Text
from ...core.problems import Place, Problem, SheetsmithError
from ...core.shape import Record, key
from ...core.typed import Values, form_node, typed_values
from ...core.words import label
from ...formats.character_file.reader import read_mapping
from ...formats.character_file.retyping import retyped
from ...formats.character_file.yaml_writer import yaml_text
from ...pages.kit.setup import ROSTER
from ...system.reading import FileData
from ..catalog import by_the_book
from ..house_rules import LONGEST_TITLE, under_house
from ..identity import names_of
from ..unfinished import is_broken
from .characters import keep_picture
from .folder import PICTURES, Folder, house_name
from .history import Conflict, Edit, changing, subject_of
from .merging import Seen, merged_form
from .night import follow

_ABOUT_THE_TEXT = (
    "Your own rules, in Markdown, for the booklet and the kit. Start a line with - for a list, or # for a heading. "
    "To print such a sign itself, put \\ before it. A %% comment %% or <!-- comment --> is kept but not printed."
)
_END_OF_A_LINE = re.compile(r"(?m)(^ *(```|~~~)[^`\n]*\n(?s:.*?)(?:^ *\2|\Z))|(?<=[^\s\\]) *\n(?=.)")
"""People type one rule on each line, and Markdown keeps them apart only after two spaces or a backslash, or in code."""
_WORD = re.compile(r"[^\s!-/:-@[-`{-~]+")
"""One with no sign that means something in Markdown."""


def house_model(game: AnyGame) -> type:
    """The shape of a game's file of house rules."""
    return _model(game.rules_type)


@cache
def _model(rules: type) -> type:
    title = ("title", str, key(Text(LONGEST_TITLE), "What the table calls its rules.", ""))
    text = ("text", str, key(Text(limits.FILE_BYTES), _ABOUT_THE_TEXT, ""))
    return make_dataclass("House", [title, ("rules", rules, key(Record(rules), "", None)), text], frozen=True)


def house_values(folder: Folder, game: AnyGame) -> Values | None:
    """What the game's house rules say, even if they have a mistake. None if the file is past reading."""
    with suppress(SheetsmithError):
        path = folder.rules().files.get(game.id)
        return typed_values(house_model(game), pop_game(read_mapping(path, []), [])[0]) if path else {}
    return None


def house_problems(folder: Folder, game: AnyGame) -> list[Problem]:
    """Each at the place of its field, if the form has one for it."""
    in_form = list[Problem]()
    try:
        under_house(by_the_book(game), form_node(house_values(folder, game) or {}), in_form)
    except SheetsmithError as error:
        # The form does not call a rule by the group that holds them all.
        in_form = [replace(it, message=it.message.removeprefix(f"{label(('rules',))} ")) for it in error.problems]
    of_the_file = folder.rules().mistakes.get(game.id, ())
    return [*in_form, *(it for it in of_the_file if not any(it.message.endswith(own.message) for own in in_form))]


def save_house(folder: Folder, game: AnyGame, seen: Seen, values: Values, joins: str = "") -> Values:
    """Save a form's values with whatever else was changed since it was `seen`, and give them as saved.

    With no values and no comments, the file is deleted.
    """
    with changing(folder, f"Edit the house rules of {game.title}", joins, subject_of("rules", game.id)) as change:
        return _save(change, game, seen, values)


def _save(change: Edit, game: AnyGame, seen: Seen, values: Values) -> Values:
    folder = change.folder
    model, head = house_model(game), yaml_text({"game": game.id, "format": FORMAT}).encode()

    def tidy(values: Values) -> Values:
        return typed_values(model, form_node(values))

    path = folder.rules().files.get(game.id)
    data = change.read(path) if path else None
    if (old := house_values(folder, game)) is None:
        raise Conflict(path or "", "These house rules have been changed by something else, and cannot be read.")
    values = seen.over(path or "", old, tidy(values), tidy, partial(merged_form, model=model))
    if values.get("text") not in (None, old.get("text")):
        values = values | {"text": _END_OF_A_LINE.sub(lambda found: found[1] or "  \n", values["text"])}
    if values == old:
        return values
    if not (path and data):
        new = retyped(head, folder.root / "new.yaml", 0, model, {}, values)
        path = change.add(folder.root, house_name(game.id), ".yaml", new)
    else:
        new = retyped(data, path, 0, model, old, values)
        # Once the values are gone, a # can only begin a comment.
        change.write(path, new if values or b"#" in new else None)
    if not (data and change.read(path)):
        follow(change, folder, "rules", path, game.id)
    return values


def add_pictures(
    folder: Folder, game: AnyGame, seen: Seen, values: Values, files: Sequence[FileData], cursor: int
) -> tuple[Values, str]:
    """Save a form with some pictures at the `cursor` of its text, as one step. Also gives what was put in there."""
    with changing(
        folder, f"Add a picture to the house rules of {game.title}", "", subject_of("rules", game.id)
    ) as change:
        images = []
        for file in files:
            # With the game in its name, no other rules come to depend on a file that Undo may take away.
            path = keep_picture(change, folder.root / PICTURES, f"{game.id} {file.stem}", file)
            images.append(f"![{' '.join(_WORD.findall(file.stem))}]({folder.name(path)})")
        text = str(values.get("text", ""))
        before, after = text[:cursor], text[cursor:]
        # A picture is a paragraph of its own.
        above = "\n" * (2 - before.endswith("\n") - before.endswith("\n\n")) if before else ""
        below = "\n" * (2 - after.startswith("\n") - after.startswith("\n\n"))
        added = above + "\n\n".join(images) + below
        return _save(change, game, seen, values | {"text": before + added + after}), added


def remove_house(folder: Folder, game: AnyGame) -> bool:
    """Go back to the book. Gives whether there were any house rules."""
    with changing(folder, f"Remove the house rules of {game.title}", subject=subject_of("rules", game.id)) as change:
        if path := folder.rules().files.get(game.id):
            change.write(path, None)
            follow(change, folder, "rules", path, game.id)
    return bool(path)


def who_breaks(folder: Folder, game: AnyGame) -> list[Problem]:
    """A warning of the folder's characters that break a rule, if their game is under house rules."""
    files = [*(it for it in folder.files() if not folder.is_house_rules(it)), *(it / ROSTER for it in folder.nights())]
    broken: list[Entry] = []
    for path in files if game.house else ():
        with suppress(SheetsmithError):
            broken += (it for it in folder.report(path).entries if it.game.id == game.id and is_broken(it))
    message = f"Under these house rules, there is a mistake to mend in {names_of(broken)}."
    return [Problem(Place(), message, "warning")] if broken else []
