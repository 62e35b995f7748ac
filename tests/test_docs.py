"""The manual's commands and programs run, its links lead somewhere, and its limits are the real ones."""

import re
import shlex
from pathlib import Path

import pytest

from kit_support import party
from manual import FENCE, follow, runnable
from sheetsmith.cli import COMMANDS, cli
from sheetsmith.core import limits
from studio_support import WREN
from support import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
RUNNABLE = runnable(PAGES)


def test_the_manual_has_commands():
    assert len(RUNNABLE) > 8


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_the_commands_run(run, page):
    follow(page, run)


def test_the_campaigns_commands_for_bigfoot(run):
    (block,) = (text for _, kind, text in FENCE.findall((DOCS / "a-campaign.md").read_text("utf-8")) if kind == "text")
    Path("wren.yaml").write_text(f"{WREN}questions: {{stressed: yes, trick: yes, struggle: yes}}\n")
    run("kit", "wren.yaml", "--parts", "sheets", "-o", "tonight")
    for line in block.replace("NAME", "Wren").replace("STRENGTH", "First Aid").splitlines():
        run(*shlex.split(line)[1:])
    ((*_, raised),) = (it.strengths for it in party(Path("tonight")))
    assert (raised.name, raised.value) == ("First Aid", 7)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub("`[^`\n]*`", "", FENCE.sub("", page.read_text("utf-8")))
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        file, _, anchor = target.partition("#")
        path = page.parent / file if file else page
        assert path.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings], target


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_in_the_manual(name):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert f"`{name}" in (DOCS / "commands.md").read_text("utf-8")
    options = [
        next(opt for opt in it.opts if opt.startswith("--"))
        for it in cli.get_command(None, name).params
        if it.param_type_name == "option"
    ]
    assert [option for option in options if option not in manual] == []


def test_the_limits_page_gives_every_limit():
    rows = re.findall(r"\| ([\d,]+)( MB)? \| `(\w+)` \|", (DOCS / "limits.md").read_text("utf-8"))
    written = {name: int(number.replace(",", "")) * (limits.MEGABYTE if unit else 1) for number, unit, name in rows}
    assert written == {name: value for name, value in vars(limits).items() if name.isupper() and name != "MEGABYTE"}
