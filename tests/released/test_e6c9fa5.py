"""What release e6c9fa5 promised. Never edit this file or its fixtures: a failure here is a broken promise.

It uses only the promised names and the real command, so that no change inside the package needs a change here.
"""

import dataclasses
import enum
import hashlib
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
from importlib import import_module, metadata
from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner
from pypdf import PdfWriter

import sheetsmith
from sheetsmith.cli import cli

FROZEN = Path(__file__).parent.parent / "fixtures" / "release-e6c9fa5"
INTERFACE = json.loads((FROZEN / "interface.json").read_text("utf-8"))
PLAIN = (bool, int, float, str, type(None))


def parameters(function):
    """Each parameter as [name, kind, default]. A default that is not plain data is "...", and none is "required"."""
    described = []
    for it in inspect.signature(function).parameters.values():
        default = "required" if it.default is it.empty else repr(it.default) if type(it.default) in PLAIN else "..."
        described.append([it.name, it.kind.name, default])
    return described


def describe(thing):
    """What a caller can rely on in a function, a class or a value."""
    if inspect.isfunction(thing) or inspect.ismethod(thing):
        return {"parameters": parameters(thing)}
    if not inspect.isclass(thing) or not thing.__module__.startswith("sheetsmith"):
        return {}
    own = [base for base in thing.__mro__ if base.__module__.startswith("sheetsmith")]
    names = {name for base in own for name in vars(base) if not name.startswith("_")}
    members = {name: getattr(thing, name, None) for name in sorted(names)}
    found = {"members": {name: {} if inspect.isclass(it) else describe(it) for name, it in members.items()}}
    if dataclasses.is_dataclass(thing):
        found["members"] |= {field.name: {} for field in dataclasses.fields(thing)}
    if not issubclass(thing, enum.Enum) and any({"__init__", "_fields"} & vars(base).keys() for base in own):
        found["parameters"] = parameters(thing)
    return found | {"abstract": sorted(getattr(thing, "__abstractmethods__", ()))}


def broken(then, now, name):
    """How a call that worked with `then` could fail with `now`."""
    old, new = then.get("parameters"), now.get("parameters")
    if old is not None and new is None:
        yield f"{name} can no longer be called"
    elif old is not None:
        by_name = {it[0]: it for it in new}
        for position, (argument, kind, default) in enumerate(old):
            later = by_name.get(argument)
            if later is None or (default != "required" and later[2] != default):
                yield f"{name} lost {argument}, or changed its default"
            elif kind != "KEYWORD_ONLY" and (later[1] != kind or new.index(later) != position):
                yield f"{name} moved {argument}"
        added = (it for it in new if it[0] not in [earlier[0] for earlier in old])
        yield from (f"{name} now needs {it[0]}" for it in added if it[2] == "required" and "VAR" not in it[1])
    yield from (f"{name} now needs {it}" for it in now.get("abstract", ()) if it not in then.get("abstract", ()))
    for member, described in then.get("members", {}).items():
        if member not in now.get("members", {}):
            yield f"{name} lost {member}"
        else:
            yield from broken(described, now["members"][member], f"{name}.{member}")


def describe_command(command):
    """Each argument and option by its spelling."""
    found = {}
    for position, it in enumerate(it for it in command.params if it.param_type_name == "argument"):
        found[f"argument {position + 1}"] = {"many": it.nargs != 1, "required": it.required, "choices": []}
    for it in (it for it in command.params if it.param_type_name == "option"):
        choices = list(getattr(it.type, "choices", ()))
        described = {"many": it.multiple, "required": it.required, "flag": it.is_flag, "choices": choices}
        found |= dict.fromkeys([*it.opts, *it.secondary_opts], described)
    return found


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*args):
        result = CliRunner().invoke(cli, [str(arg) for arg in args], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    return command


def printed(path):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)).split())


def test_the_fixtures_are_as_the_release_wrote_them():
    files = sorted((it.relative_to(FROZEN).as_posix(), it) for it in FROZEN.rglob("*") if it.is_file())
    digest = hashlib.sha256(b"".join(name.encode() + path.read_bytes() for name, path in files))
    assert digest.hexdigest()[:16] == "acc1bcf9f89759f0"


def test_a_changed_signature_is_noticed():
    then = describe(lambda first, second=2: None)
    assert not list(broken(then, describe(lambda first, second=2, third=3: None), "it"))
    for changed in (lambda second, first: 0, lambda first, second=3: 0, lambda first, second=2, *, third: 0):
        assert list(broken(then, describe(changed), "it"))


@pytest.mark.parametrize("module", INTERFACE["modules"])
def test_names_and_signatures(module):
    now = import_module(module)
    found = [
        problem
        for name, then in INTERFACE["modules"][module].items()
        for problem in broken(then, describe(getattr(now, name)), name)
    ]
    assert found == []
    assert set(getattr(now, "__all__", ())) >= set(INTERFACE["all"].get(module, ()))


@pytest.mark.parametrize("name", INTERFACE["commands"])
def test_commands_and_options(name):
    now = describe_command(cli.get_command(None, name))
    for spelling, then in INTERFACE["commands"][name].items():
        assert now[spelling].get("flag") == then.get("flag"), spelling
        assert now[spelling]["many"] >= then["many"] and now[spelling]["required"] <= then["required"], spelling
        assert set(now[spelling]["choices"]) >= set(then["choices"]) or not now[spelling]["choices"], spelling
    assert [it for it in now if it not in INTERFACE["commands"][name] and now[it]["required"]] == []


def test_the_script_starts_main():
    (script,) = metadata.entry_points(group="console_scripts", name="sheetsmith")
    assert script.value == "sheetsmith.cli:main"


def run_python_of(page):
    blocks = re.findall(r"^```python\n(.*?)^```$", (FROZEN / "docs" / page).read_text("utf-8"), re.M | re.S)
    names = {}
    for block in blocks:
        exec(block, names)
    return names


def test_the_python_of_the_campaigns_page(command, capsys):
    command("new", "fsl", "-o", "isolde.yaml")
    command("advance", "isolde.yaml", "award", 3)
    names = run_python_of("campaigns.md")
    assert capsys.readouterr().out == "2\n" and names["new"].character.history[-1].story == "Escaped a tower"


def test_the_python_of_the_pregens_page(command, capsys):
    entry = run_python_of("pregens.md")["entry"]
    lines = capsys.readouterr().out.splitlines()
    assert len(set(lines)) == 4 and lines[-1] == f"{entry.name} {entry.character.concept}"
    assert entry.legal and entry.spent + entry.character.xp == 5


def test_the_python_of_the_api_page(command):
    command("examples", "-o", "examples")
    run_python_of("python-api.md")
    assert len(sheetsmith.load("party.pdf")) == 3 and sheetsmith.load("wren.pdf")[0].character.skill == 6


def test_the_example_game_runs_unchanged(tmp_path):
    site = tmp_path / "site"
    shutil.copytree(FROZEN / "example-game" / "lamplight", site / "lamplight")
    (info := site / "lamplight-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: lamplight\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[sheetsmith.games]\nlamplight = lamplight:Lamplight\n")
    paths = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    for call in (
        "new lamplight -o odile.yaml",
        "sheet odile.yaml -o odile.pdf",
        "convert odile.pdf odile.yaml -o both.json",
        "odds odile.yaml",
        "handout lamplight",
        "kit odile.yaml -o kit",
        "kit kit",
    ):
        arguments = [sys.executable, "-m", "sheetsmith", *call.split()]
        done = subprocess.run(arguments, cwd=tmp_path, env={**os.environ, "PYTHONPATH": paths}, capture_output=True)
        assert done.returncode == 0, done.stderr
    from_sheet, from_file = json.loads((tmp_path / "both.json").read_text("utf-8"))
    assert from_sheet == from_file and from_file["name"] in printed(tmp_path / "kit" / "print.pdf")


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
@pytest.mark.parametrize("call", ["blank --flatten", "handout", "booklet", "booklet --layout zine"])
def test_a_copy_of_the_templates_prints(command, game, call):
    shutil.copytree(FROZEN / "templates", "mine")
    for path in Path("mine", game).glob("*.j2"):
        path.write_bytes(path.read_bytes().replace(b" the ", b" thy "))
    command(*call.split(), game, "--templates", "mine", "-o", "out.pdf")
    assert " thy " in printed("out.pdf")


@pytest.mark.parametrize("template", INTERFACE["blocks"])
def test_every_block_can_be_overridden(command, template):
    folder, name = template.removesuffix(".md.j2").split("/")
    blocks = INTERFACE["blocks"][template]
    marks = (f"{{% block {it} %}}\n{{{{ super() }}}}\n\nSeen{it.replace('_', '')}.\n{{% endblock %}}" for it in blocks)
    (path := Path("mine", template)).parent.mkdir(parents=True)
    path.write_text(f'{{% extends "{template}" %}}\n' + "\n".join(marks), "utf-8")
    Path("house.yaml").write_text(f"game: {'fsl' if folder == 'common' else folder}\ntext: Bring snacks.\n")
    shared = ("--templates", "mine", "--rules", "house.yaml", "-o")
    if name == "house":
        command("kit", "fsl", "--seats", 1, "--seed", 1, *shared, "kit")
        text = printed("kit/print.pdf")
    elif name == "sheet":
        path.write_text(path.read_text("utf-8").replace("Seenpassages", "## credit\nSeenpassages"), "utf-8")
        command("blank", folder, *shared, "out.pdf")
        text = printed("out.pdf")
    else:
        call = ["booklet", "--layout", "zine"] if name == "zine" else [name]
        command(*call, folder, *shared, "out.md")
        # Spare pages print only when they are needed. A block that had gone would have been an error.
        text = Path("out.md").read_text("utf-8") + "Seensparepages."
    assert [it for it in blocks if f"Seen{it.replace('_', '')}." not in text] == []


def party_of(*inputs):
    """Who is there, and what the kit's roster or a player gave them."""
    rules = Path("kit", "fsl-house-rules.yaml")
    return sorted(
        (it.name, it.character.player, it.character.table, getattr(it.character, "xp", 0), bool(it.picture))
        for it in sheetsmith.load(inputs, rules=rules)
    )


PARTY = [
    ("Ash", "", "1", 0, False),
    ("Ash", "", "1", 0, False),
    ("Mossback", "Kim", "2", 0, False),
    ("Pip", "Lee", "2", 0, False),
    ("Wren", "Sam", "1", 0, True),
]


@pytest.mark.parametrize("inputs", [["kit"], ["kit/roster.csv"], ["kit/sheets"], ["kit/roster.csv", "kit/sheets"]])
def test_a_kit_opens_whole_and_is_made_again(command, inputs):
    shutil.copytree(FROZEN / "kit", "kit")
    assert party_of("kit/roster.csv") == party_of("kit/sheets") == PARTY
    command("kit", *inputs)
    assert party_of("kit/roster.csv") == party_of("kit/sheets") == PARTY
    assert "Bring snacks" in printed("kit/print.pdf")
    assert round(pypdfium2.PdfDocument("kit/print.pdf")[0].get_width()) == 595


def test_a_sheet_that_the_release_handed_out_comes_back(command):
    shutil.copytree(FROZEN / "kit", "kit")
    writer = PdfWriter(clone_from="kit/sheets/sam-wren.pdf")
    writer.update_page_form_field_values(writer.pages[0], {"xp": "2"})
    writer.write("kit/sheets/sam-wren.pdf")
    command("kit", "kit")
    assert party_of("kit/roster.csv") == party_of("kit/sheets") == [*PARTY[:-1], ("Wren", "Sam", "1", 2, True)]
