"""The examples on a page of the manual, and running them as a reader would."""

import re
import shlex
from pathlib import Path

FENCE = re.compile(r"(?:<!-- file: (\S+) -->\n+)?^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_PAGE_OF_FRAGMENTS = "adding-a-game.md"


def steps(page):
    """A block after `<!-- file: NAME -->` is that file. Python blocks run, as do `sheetsmith` lines of sh blocks."""
    for file, language, text in FENCE.findall(page.read_text("utf-8")):
        if file:
            yield "file", (Path(file), text)
        elif language == "python" and page.name != _PAGE_OF_FRAGMENTS:
            yield "python", text
        elif language == "sh":
            lines = text.replace("\\\n", " ").splitlines()
            yield from (("command", shlex.split(it, comments=True)[1:]) for it in lines if it.startswith("sheetsmith "))


def runnable(pages):
    return [page for page in pages if any(kind != "file" for kind, _ in steps(page))]


def follow(page, run):
    """Take a page's steps in the current folder. Gives the names that its Python defined."""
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
    return names
