"""Edits to templates that would have no effect. Jinja2 passes over them without a word."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from jinja2 import nodes

from ...core.game import AnyGame
from ...core.problems import Place, Problem
from ...core.words import closest, fold, quote, way_out
from ...formats.style_file import in_vain
from ...system.reading import read_bytes

_BACKUPS = ("~", ".bak", ".orig", ".swp", ".tmp")
_RULES = ("game.yaml", "rules.yaml")
_ALIKE = 0.8


def parent_of(tree: nodes.Template) -> str | None:
    """The name of the template that this one extends."""
    extends = next((node for node in tree.body if isinstance(node, nodes.Extends)), None)
    return str(extends.template.value) if extends and isinstance(extends.template, nodes.Const) else None


def ignored_parts(file: str, tree: nodes.Template, ancestors: Sequence[nodes.Template]) -> Iterator[Problem]:
    """What is never printed, in a template that extends others."""
    blocks = [block.name for ancestor in ancestors for block in ancestor.find_all(nodes.Block)]
    macros = {node.name for ancestor in ancestors for node in ancestor.body if isinstance(node, nodes.Macro)}
    called = {node.attr for node in tree.find_all(nodes.Getattr)}
    start = next(at for at, node in enumerate(tree.body) if isinstance(node, nodes.Extends))
    for node in tree.body[start:]:
        if isinstance(node, nodes.Block) and node.name not in (*blocks, *called):
            advice = way_out(node.name, blocks) or "Copy the whole file to change it."
            message = f"The template that this extends has no block called {quote(node.name)}. {advice}"
            yield Problem(Place(file, node.lineno), message)
        elif isinstance(node, nodes.Macro) and node.name in macros:
            message = f"Extending cannot replace the macro {quote(node.name)}. Copy the whole file to change it."
            yield Problem(Place(file, node.lineno), message)
        elif isinstance(node, nodes.Output) and (line := _first_printing_line(node)):
            message = "A template that extends another prints only its blocks. Move this into one."
            yield Problem(Place(file, line), message)


def _first_printing_line(output: nodes.Output) -> int | None:
    for node in output.nodes:
        if not isinstance(node, nodes.TemplateData):
            return node.lineno
        if words := node.data.lstrip():
            return node.lineno + node.data.removesuffix(words).count("\n")
    return None


def unread_rules(folder: Path, game: AnyGame) -> Iterator[Problem]:
    """Files among the templates that seem meant to change a game's rules. House rules name their game."""
    for home in (folder, folder / game.id, folder / "common"):
        if game.folder and game.folder.resolve() == home.resolve():
            continue
        if (path := home / "game.yaml").is_file():
            message = "Among templates, this file has no effect. If it describes a game, give its folder as the game."
            yield in_vain(Place(str(path)), message, game.id)
        if (path := home / "rules.yaml").is_file() and not re.search(rb"(?m)^\W*game\W*:", read_bytes(path)):
            message = "Among templates, this file has no effect."
            hint = "To change a number, see `sheetsmith rules`."
            problem = in_vain(Place(str(path)), f"{message} {hint}", game.id)
            yield replace(problem, hint=f"{hint} {problem.hint}")


def misplaced(folder: Path, wanted: Collection[str], known: Mapping[str, Collection[str]]) -> Iterator[Problem]:
    """Files that seem meant as one of the `wanted` templates. `known` has the files of "GAME", and then of "common"."""
    for path in sorted(path for depth in ("*", "*/*", "*/*/*") for path in folder.glob(depth)):
        if path.name.startswith((".", "#")) or path.name.endswith(_BACKUPS) or path.name in _RULES:
            continue
        if path.parent == folder:
            home = next(iter(known)) if re.search(r"\.(j2|ya?ml)", path.name) else None
        else:
            home = next((name for name in known if fold(name) == fold(path.parent.name)), None)
        stems = {file.split(".")[0]: file for file in known.get(home or "", ())}
        if (stem := closest(path.name.split(".")[0], stems, _ALIKE)) and (name := f"{home}/{stems[stem]}") in wanted:
            advice = f"To {'replace our template' if name.endswith('.j2') else 'count'}, it must be {folder / name}."
            hint = (
                f"Give --templates the folder that holds {quote(folder.name)}." if path == folder.parent / name else ""
            )
            yield Problem(Place(str(path)), f"This file is not used. {hint or advice}", "warning", hint=hint)
