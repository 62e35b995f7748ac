"""Files to start from: a character, a roster, and a game's house rules."""

import json
from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

from ..core.character import FORMAT, KEPT_BY_SHEETSMITH
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import refusal
from ..core.shape import keys_of
from ..formats.character_file.yaml_writer import with_bare_names, without_implied, yaml_text
from ..system.files import Outputs
from .inputs import as_argument
from .options import OptionError, RunOptions, require_suffix
from .run import Result, Run

SCHEMA_FILE = "character.schema.json"

_CHARACTER_HEAD = """\
# A character for {title}. Change anything, then run: sheetsmith sheet {file}
# Put quotes around text that has # or : in it, such as "Agent #7". Without them, YAML cuts the text short.
"""
_HOUSE_HEAD = """\
# House rules for {title}. Every value below is the book's: change what you like, and delete the rest.
# Then add --rules with this file's name to any command.
game: {id}
format: {format}
title: House rules
rules:
"""
_HOUSE_TAIL = """\
# Your own text, in Markdown, for the booklet and the kit. Remove the # signs below to use it.
#text: |
#  Whoever brings **snacks** goes first.
"""


def make_starter(
    game: AnyGame | str,
    output: Path,
    printing: PrintOptions,
    options: RunOptions,
    ask: Callable[[AnyGame], Entry] | None = None,
) -> Result:
    """Write a legal character to edit, as the kind of file that `output` names: the game's own, or that from `ask`.

    A workbook is handed round, so it has no character, which would be printed with the players' own.
    """
    # `house_rules_text` needs none of the writers.
    from . import convert

    require_suffix(output, *convert.SUFFIXES, ".xlsx", ".pdf")
    suffix = output.suffix.lower()
    if suffix == ".xlsx" and ask:
        raise OptionError("A workbook is made empty, for others to fill in. For --ask, use .yaml or .pdf.", "output")
    with Run(options) as run:
        played = run.game(game)
        with Outputs(options.force, run.inputs) as outputs:
            # Before any questions, so that nobody answers them all to be refused.
            outputs.claim([output])
            if suffix == ".xlsx":
                from .blank_roster import roster_workbook

                outputs.write(output, roster_workbook(played, printing.paper))
                return run.result([output])
            entry = Entry(played, ask(played).character if ask else starter_of(played))
            if suffix in (".yaml", ".yml"):
                data = starter_text(played, str(output), entry.character).encode(errors="replace")
            elif suffix == ".pdf":
                from .sheets import as_edited, sheet_bytes

                data = sheet_bytes([as_edited(entry)], printing)
            elif suffix in convert.SEPARATORS and not ask:
                data = convert.starter_roster(played, suffix)
            else:
                data = convert.character_bytes([entry], suffix)
            outputs.write(output, data)
        return run.result([output], [entry])


def starter_of(game: AnyGame) -> Any:
    """The game's starter character, or an error if it has none."""
    if character := game.starter():
        return character
    raise refusal("", f"{game.title} has no starter character.", hint=f"Fill in `sheetsmith blank {game.id}` instead.")


def starter_text(game: AnyGame, file: str, character: Any = None) -> str:
    """A character as YAML with a comment on each key, and the keys that it does not use commented out."""
    character = character or starter_of(game)
    typed = game.dump(without_implied(game, character))
    data = {name: value for name, value in with_bare_names(game, character).items() if name in typed}
    schema = game.data_folder / SCHEMA_FILE
    lines = [f"# yaml-language-server: $schema={schema.as_uri()}\n"] if schema.exists() else []
    lines += [
        _CHARACTER_HEAD.format(title=game.title, file=as_argument(file)),
        f"game: {game.id}\nformat: {FORMAT}\n",
    ]
    unused = []
    for name, key in keys_of(game.character_type).items():
        if name in data:
            lines += [f"\n# {key.about}\n", yaml_text({name: data[name]})]
        elif name not in KEPT_BY_SHEETSMITH:
            example = game.starter_examples.get(name, "")
            unused.append(f"\n# {key.about}\n#{name}:{example and ' ' + example}\n")
    return "".join(lines + unused)


def house_rules_text(game: AnyGame) -> str:
    """The rules that a house can change, with their present values."""
    head = _HOUSE_HEAD.format(title=game.title, id=game.id, format=FORMAT)
    return head + "".join(_rule_lines(game.rules, game.house_keys, "  ")) + _HOUSE_TAIL


def _rule_lines(rules: Any, names: tuple[str, ...], indent: str) -> Iterator[str]:
    keys = keys_of(type(rules))
    for name in names:
        value = getattr(rules, name)
        yield f"{indent}# {keys[name].about}\n"
        if is_dataclass(value):
            yield f"{indent}{name}:\n"
            yield from _rule_lines(value, tuple(keys_of(type(value))), indent + "  ")
        else:
            yield f"{indent}{name}: {json.dumps(keys[name].kind.dump(value))}\n"
