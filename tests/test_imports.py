"""Data moves one way, so imports do too."""

import ast
import re
import subprocess
import sys
from functools import cache
from graphlib import CycleError, TopologicalSorter

import pytest

from sheetsmith.catalog import Catalog
from sheetsmith.core.character import Character
from sheetsmith.core.shape import keys_of
from sheetsmith.formats.roster.columns import columns_of
from support import ROOT

PACKAGE = ROOT / "generator" / "sheetsmith"
GAMES = sorted(path.name for path in (PACKAGE / "games").iterdir() if (path / "__init__.py").exists())
HEAVY = {"jinja2", "markdown_it", "PIL", "pypdf", "reportlab"}


@cache
def tree_of(path):
    return ast.parse(path.read_bytes())


def modules(folder=""):
    found = {path: tree_of(path) for path in (PACKAGE / folder).rglob("*.py")}
    assert found
    return found.items()


@cache
def imports(path, tree):
    """The full name of all that a module imports, at any depth, as a tuple of its parts."""
    package = path.relative_to(PACKAGE.parent).parts[:-1]
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found += (tuple(alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            found += ((*base, *filter(None, (node.module or "").split(".")), alias.name) for alias in node.names)
    return found


def offences(folder, is_wrong):
    return [
        f"{path.relative_to(PACKAGE).as_posix()} imports {'.'.join(name)}"
        for path, tree in modules(folder)
        for name in imports(path, tree)
        if is_wrong(name)
    ]


def outside(*allowed):
    return lambda name: name[0] == "sheetsmith" and not any(name[1 : 1 + len(it)] == it for it in allowed)


LAYERS = ["core", "system", "games", "formats", "layout", "pdf", "pages", "workflows"]
"""From the bottom up. Above them stand the public faces, and then the two front ends."""


def test_the_search_finds_an_import_that_is_there():
    assert "layout/fonts.py imports sheetsmith.core.art.Look" in offences("layout", outside(("layout",)))


def test_every_folder_is_a_layer_and_only_the_public_faces_are_loose():
    loose = {"__init__", "__main__", "version", "api", "advancing", "catalog", "pregen"}
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == {*LAYERS, "cli", "studio"}
    assert {path.stem for path in PACKAGE.glob("*.py")} == loose


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_what_stands_below_it(layer):
    below = LAYERS[: LAYERS.index(layer) + 1]
    assert offences(layer, outside(("version",), *((name,) for name in below))) == []


def circle_in(trees):
    """Modules that import each other in a ring, if any do. Imports in functions and for types count."""
    names = {path: path.relative_to(PACKAGE.parent).with_suffix("").parts for path, _ in trees}
    paths = {name[:-1] if name[-1] == "__init__" else name: path for path, name in names.items()}
    graph = {path: {paths.get(it) or paths.get(it[:-1]) for it in imports(path, tree)} for path, tree in trees}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return [path.relative_to(PACKAGE).as_posix() for path in error.args[1]]
    return []


def test_no_modules_import_each_other():
    assert circle_in(modules()) == []


@pytest.mark.parametrize("code", ["if TYPE_CHECKING:\n from .game import Game", "def late():\n from . import game"])
def test_the_search_finds_a_circle(code):
    trees = dict(modules()) | {PACKAGE / "core" / "limits.py": ast.parse(code)}
    assert {"core/limits.py", "core/game.py"} <= set(circle_in(trees.items()))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_imports_only_itself_and_the_core(game):
    sandbox = [("system", "sandbox")] * (game == "folder")
    assert offences(f"games/{game}", outside(("core",), ("games", game), *sandbox)) == []


@pytest.mark.parametrize("layer", ["core", "games"])
def test_rules_need_no_library_and_touch_no_file(layer):
    plain = {*sys.stdlib_module_names, "sheetsmith"} - {"io", "os", "shutil", "socket", "subprocess", "tempfile"}
    found = offences(layer, lambda name: name[0] not in plain)
    assert [it for it in found if not it.startswith("games/folder/formulas.py imports jinja2")] == []
    touching = {"open", "read_bytes", "read_text", "write_bytes", "write_text", "iterdir", "glob"}
    assert calls(layer, touching) == []


def calls(folder, names):
    return [
        f"{path.relative_to(PACKAGE).as_posix()}:{node.lineno}"
        for path, tree in modules(folder)
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", "")) in names
    ]


def test_only_the_command_line_prints_prompts_or_exits():
    found = calls("", {"print", "input", "exit", "SystemExit"})
    found += offences("", lambda name: name[0] == "click" or name[:2] == ("sheetsmith", "cli"))
    assert [it for it in found if not it.startswith(("cli/", "__main__.py"))] == []


def test_only_the_catalog_leads_to_a_game():
    found = offences("", lambda name: name[:2] == ("sheetsmith", "games"))
    assert [it for it in found if not it.startswith(("games/", "workflows/game_folders.py"))] == []


@pytest.mark.parametrize("layer", ["layout", "pdf", "pages"])
def test_what_prints_names_no_game(layer):
    named = re.compile(rf"\b({'|'.join(Catalog())})\b", re.IGNORECASE)
    assert GAMES and [path.name for path, _ in modules(layer) if named.search(path.read_text("utf-8"))] == []


# "/Artifact" is PDF's own word.
GAME_WORDS = re.compile(
    r"(?<![a-z])(bigfoot|strength|struggle|trick|treasure|stress(ed)?|descriptor|level.up"
    r"|fsl|fudge|trait|fickle|fate|skill(ed)?|luck|(?<!/)artifact|xp)s?(?![a-z])",
    re.IGNORECASE,
)


@pytest.mark.parametrize("layer", ["core", "formats"])
def test_what_games_share_has_none_of_their_words(layer):
    found = {path.name: GAME_WORDS.findall(path.read_text("utf-8")) for path, _ in modules(layer)}
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize("layer", ["core", "formats"])
def test_what_games_share_singles_out_none_of_their_keys(layer):
    keys = {step for game in Catalog().values() for it in columns_of(game.character_type) for step in it.path}
    # A note is also a kind of problem, and a value an expected token of JSON.
    own = keys - {0, "game", "format", "note", "value", *keys_of(Character)}
    texts = {it.value for _, tree in modules(layer) for it in ast.walk(tree) if isinstance(it, ast.Constant)}
    assert "used" in own and own & texts == set()


@pytest.mark.parametrize("args", [["--help"], ["check", str(ROOT / "tests/samples/good/dwarf.yaml")]])
def test_a_light_command_loads_no_heavy_library(args):
    code = f"import sys; from sheetsmith.cli import cli; cli({args!r}, standalone_mode=False); print(*sys.modules)"
    loaded = (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.splitlines()[-1].split()
    )
    assert b"sheetsmith.cli" in loaded and HEAVY.isdisjoint(name.decode() for name in loaded)
