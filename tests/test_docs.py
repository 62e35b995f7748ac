"""The manual's commands and programs run, its links lead somewhere, and its limits are the real ones."""

import re
import shlex
from pathlib import Path

import pytest

from sheetsmith.cli import COMMANDS, cli
from sheetsmith.core import limits
from support import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
FENCE = re.compile(r"(?:<!-- file: (\S+) -->\n+)?^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def steps(page):
    """A block after `<!-- file: NAME -->` is that file. Python blocks run, as do `sheetsmith` lines of sh blocks."""
    for file, language, text in FENCE.findall(page.read_text("utf-8")):
        if file:
            yield "file", (Path(file), text)
        elif language == "python" and page.name == "python-api.md":
            yield "python", text
        elif language == "sh":
            lines = text.replace("\\\n", " ").splitlines()
            yield from (("command", shlex.split(it, comments=True)[1:]) for it in lines if it.startswith("sheetsmith "))


RUNNABLE = [page for page in PAGES if any(kind != "file" for kind, _ in steps(page))]


def test_the_manual_has_commands():
    assert len(RUNNABLE) > 8


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_the_commands_run(run, page):
    names = {}
    for kind, step in steps(page):
        if kind == "file":
            step[0].parent.mkdir(parents=True, exist_ok=True)
            step[0].write_text(step[1], "utf-8")
        elif kind == "python":
            exec(step, names)
        elif ">" in step:
            Path(step[-1]).write_bytes(run(*step[:-2]).stdout_bytes)
        else:
            run(*step)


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
