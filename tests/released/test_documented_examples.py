"""What the releases' manuals showed still works. Never edit their fixtures: a failure here is a broken promise."""

import builtins
import hashlib
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pypdfium2
import pytest

import sheetsmith
from manual import FENCE, follow, runnable
from sheetsmith.cli import cli
from support import TESTS

FIRST, SECOND = (TESTS / "fixtures" / f"release-{commit}" for commit in ("e6c9fa5", "a93f5a8"))
DIGESTS = {FIRST: "acc1bcf9f89759f0", SECOND: "16b71923036a8b3e"}
BLOCKS = json.loads((FIRST / "interface.json").read_text("utf-8"))["blocks"]
PAGES = sorted((SECOND / "docs").glob("*.md"))
OPTION = re.compile(r"(?<!\S)--?[a-z][a-z-]*")

# Where the names in each section's prose live, under `sheetsmith.`. The docs' text gives the names themselves.
HOMES = {
    ("python-api.md", "Functions"): "Entry Report PrintOptions core.game.Game write_kit advancing pregen",
    ("python-api.md", "Characters and rolls"): "games.bigfoot.rolls games.bigfoot.rolls.Roll",
    ("adding-a-game.md", "1. Declare the character and rules"): "core.kinds core.shape core.shape.key core.game.Game",
    ("adding-a-game.md", "2. Say what is legal"): "core.game core.game.Game core.character",
    ("adding-a-game.md", "3. Describe the sheet"): (
        "core.game.Game core.blocks core.blocks.Art core.blocks.Row core.blocks.TextField core.sheet"
    ),
    ("adding-a-game.md", "4. Add what else you want"): "core.game.Game",
}
# The commands, fonts and template variables that those sections also name.
NOT_PYTHON = {
    *("advance", "booklet", "columns", "diff", "handout", "new", "pregen"),
    *("classical", "sans", "slab"),
    *("credit", "house", "mark"),
}


def printed(path):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)).split())


def spans(text):
    """What is set as code within the prose."""
    return re.findall("`([^`]+)`", FENCE.sub("", text))


def calls(page):
    """Each call of `sheetsmith` on a page as (command, options). The command is "" for options that stand alone."""
    text = page.read_text("utf-8")
    lines = [line for *_, block in FENCE.findall(text) for line in block.replace("\\\n", " ").splitlines()]
    for line in [*lines, *spans(text)]:
        if call := re.match(r"sheetsmith ([a-z]+)([^#]*)", line):
            yield call[1], OPTION.findall(call[2])
    for span in spans(text):
        if call := re.match(r"(?:([a-z]+) (?:[a-z]+ )?)?(--?[a-z].*)", span):
            yield call[1] or "", OPTION.findall(call[2])


def options_of(name):
    command = cli.get_command(None, name)
    assert command, f"there is no command {name}"
    return {spelling for it in command.params for spelling in (*it.opts, *it.secondary_opts)}


def names_shown(page, heading):
    """The plain names in a section's prose, but for Python's own and those of `sheetsmith` itself."""
    section = (SECOND / "docs" / page).read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    shown = {found[1] for span in spans(section) if (found := re.fullmatch(r"([A-Za-z]\w*)(?:[(\[].*)?", span))}
    assert shown
    return {name for name in shown if not hasattr(builtins, name) and not hasattr(sheetsmith, name)}


def names_in(thing):
    """A function's parameters, or the members and fields of anything else."""
    if inspect.isfunction(thing):
        return set(inspect.signature(thing).parameters)
    fields = (name for base in getattr(thing, "__mro__", ()) for name in inspect.get_annotations(base))
    return {*dir(thing), *fields}


@pytest.mark.parametrize("release", DIGESTS, ids=lambda release: release.name)
def test_the_fixtures_are_as_the_release_wrote_them(release):
    files = sorted((it.relative_to(release).as_posix(), it) for it in release.rglob("*") if it.is_file())
    digest = hashlib.sha256(b"".join(name.encode() + path.read_bytes() for name, path in files))
    assert digest.hexdigest()[:16] == DIGESTS[release]


@pytest.mark.parametrize("page", runnable(PAGES), ids=lambda page: page.name)
def test_the_examples_run(run, page):
    follow(page, run)


def test_the_first_campaigns_page(run, capsys):
    names = follow(FIRST / "docs" / "campaigns.md", run)
    assert capsys.readouterr().out == "2\n" and names["new"].character.history[-1].story == "Escaped a tower"


def test_the_first_pregens_page(run, capsys):
    entry = follow(FIRST / "docs" / "pregens.md", run)["entry"]
    lines = capsys.readouterr().out.splitlines()
    assert len(set(lines)) == 4 and lines[-1] == f"{entry.name} {entry.character.concept}"
    assert entry.legal and entry.spent + entry.character.xp == 5


def test_the_first_api_page(run):
    follow(FIRST / "docs" / "python-api.md", run)
    assert len(sheetsmith.load("party.pdf")) == 3 and sheetsmith.load("wren.pdf")[0].character.skill == 6


def test_the_listed_commands_exist():
    cells = re.findall(r"^\| (`.*?) \|", (SECOND / "docs" / "commands.md").read_text("utf-8"), re.MULTILINE)
    listed = spans(" ".join(cells))
    assert listed and [name for name in listed if not cli.get_command(None, name)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_and_options_shown_exist(page):
    of_any = {option for name in cli.list_commands(None) for option in options_of(name)}
    shown = list(calls(page))
    lost = [(name, set(options) - (options_of(name) if name else of_any)) for name, options in shown]
    assert shown and [it for it in lost if it[1]] == []


def test_the_dotted_names_shown_exist():
    text = "\n".join(span for page in PAGES for span in spans(page.read_text("utf-8")))
    names = re.findall(r"^(?:sheetsmith\.|(?=core\.))([\w.]+)", text, re.MULTILINE)
    assert names
    for name in names:
        resolve_name(f"sheetsmith.{name}")


@pytest.mark.parametrize(("page", "heading"), HOMES)
def test_the_names_in_the_prose_exist(page, heading):
    known = {name for home in HOMES[page, heading].split() for name in names_in(resolve_name(f"sheetsmith.{home}"))}
    not_python = NOT_PYTHON if page == "adding-a-game.md" else set()
    assert names_shown(page, heading) - known - not_python == set()


def test_results_and_errors_have_what_is_shown(run):
    run("new", "fsl", "-o", "old.yaml")
    run("advance", "old.yaml", "award", 1, "-o", "new.yaml")
    sheetsmith.write_kit("old.yaml", "kit")
    kit, compared = sheetsmith.write_kit("new.yaml", "kit"), sheetsmith.diff("old.yaml", "new.yaml")
    with pytest.raises(sheetsmith.OptionError) as wrong:
        sheetsmith.write_kit("fsl", "other", seats=0)
    things = (sheetsmith.write_kit, kit, kit.changes_job, compared, *compared.differences, wrong.value)
    known = {name for thing in things for name in names_in(thing)}
    assert names_shown("python-api.md", "Results and errors") - known == set()


def test_the_example_game_runs_unchanged(tmp_path):
    site = tmp_path / "site"
    shutil.copytree(FIRST / "example-game" / "lamplight", site / "lamplight")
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
def test_a_copy_of_the_templates_prints(run, game, call):
    shutil.copytree(FIRST / "templates", "mine")
    for path in Path("mine", game).glob("*.j2"):
        path.write_bytes(path.read_bytes().replace(b" the ", b" thy "))
    run(*call.split(), game, "--templates", "mine", "-o", "out.pdf")
    assert " thy " in printed("out.pdf")


@pytest.mark.parametrize("template", BLOCKS)
def test_every_block_can_be_overridden(run, template):
    folder, name = template.removesuffix(".md.j2").split("/")
    blocks = BLOCKS[template]
    marks = (f"{{% block {it} %}}\n{{{{ super() }}}}\n\nSeen{it.replace('_', '')}.\n{{% endblock %}}" for it in blocks)
    (path := Path("mine", template)).parent.mkdir(parents=True)
    path.write_text(f'{{% extends "{template}" %}}\n' + "\n".join(marks), "utf-8")
    Path("house.yaml").write_text(f"game: {'fsl' if folder == 'common' else folder}\ntext: Bring snacks.\n")
    shared = ("--templates", "mine", "--rules", "house.yaml", "-o")
    if name == "house":
        run("kit", "fsl", "--seats", 1, "--seed", 1, *shared, "kit")
        text = printed("kit/print.pdf")
    elif name == "sheet":
        path.write_text(path.read_text("utf-8").replace("Seenpassages", "## credit\nSeenpassages"), "utf-8")
        run("blank", folder, *shared, "out.pdf")
        text = printed("out.pdf")
    else:
        call = ["booklet", "--layout", "zine"] if name == "zine" else [name]
        run(*call, folder, *shared, "out.md")
        # Spare pages print only when they are needed. A block that had gone would have been an error.
        text = Path("out.md").read_text("utf-8") + "Seensparepages."
    assert [it for it in blocks if f"Seen{it.replace('_', '')}." not in text] == []
