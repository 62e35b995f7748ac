"""The --help of a command with many options: the few that most people need, then the rest under headings."""

import re
from collections.abc import Sequence
from typing import Any

import click

# A flag means the same in every command, so one table serves them all.
HEADINGS = {
    "Tables": "--tables --spare --adventure",
    "Making a move": "--only --note",
    "Look": "--paper --mono --large-print --title --logo --no-logo --font --templates",
    "Printing": "--parts --flatten --two-sided --duplex --bleed",
    "Ready-made characters": "--fill --seed --theme --words --advance --reroll --party --no-names",
    "Someone else's form": "--form --map",
    "Reading your files": "--game --games --rules --columns --latest --draft --encoding",
    "Running": "--watch --keep-going --strict --force",
}
_HEADING_OF = {flag: heading for heading, flags in HEADINGS.items() for flag in flags.split()}
_MAIN = "Options"
# Click's "[1<=x<=20000]" says little to a game master, and a number out of range is told when it is given.
_RANGE = re.compile(r" +\[[\dx<>=]+\]$")


class GroupedCommand(click.Command):
    """Lists an option first if it has no heading, or if the command names it in `first`."""

    def __init__(self, *args: Any, first: Sequence[str] = (), **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.first = first

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {heading: [] for heading in (_MAIN, *HEADINGS)}
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (row := option.get_help_record(ctx)):
                flag = max(option.opts, key=len)
                heading = _MAIN if flag in self.first else _HEADING_OF.get(flag, _MAIN)
                sections[heading].append((row[0], _RANGE.sub("", row[1])))
        for heading, rows in sections.items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)
