"""What the commands print."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from ..core.problems import Problem, has_errors
from ..core.words import counted

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_PATHS_SHOWN = 8
_LONG_RUN = 200


def styled(text: str, **style: Any) -> str:
    """Text in colour or bold, unless NO_COLOR is set. click.echo strips the style where there is no terminal."""
    return text if os.environ.get("NO_COLOR") else click.style(text, **style)


def show(problems: Iterable[Problem], strict: bool = False) -> None:
    """Print problems to standard error."""
    for problem in problems:
        severity = "error" if strict and problem.severity == "warning" else problem.severity
        place = f"{styled(str(problem.place), bold=True)}: " if str(problem.place) else ""
        click.echo(f"{place}{styled(severity, fg=_COLOURS[severity], bold=True)}: {problem.message}", err=True)


def settle(problems: Sequence[Problem], strict: bool = False) -> None:
    """Print problems, and exit if they stop the work."""
    show(problems, strict)
    if has_errors(problems, strict):
        raise click.exceptions.Exit(1)


def print_data(text: str) -> None:
    """Print text that is meant for a program or a file: as UTF-8, whatever the console is."""
    click.echo(text.encode(), nl=False)


def wrote(paths: Sequence[Path], noun: str = "file") -> None:
    """Print the paths that were written, or a count for a batch."""
    if len(paths) > _PATHS_SHOWN:
        click.echo(f"Wrote {counted(len(paths), noun)} to {os.path.commonpath(paths)}")
    else:
        for path in paths:
            click.echo(str(path))


@contextmanager
def progress(total: int, label: str) -> Iterator[Callable[[], None]]:
    """A function to call after each item. A long run on a terminal shows a bar."""
    hidden = total < _LONG_RUN or not sys.stderr.isatty()
    bar: Any = click.progressbar(
        length=total, label=label, file=sys.stderr, hidden=hidden, update_min_steps=max(1, total // 100)
    )
    with bar:
        yield lambda: bar.update(1)
