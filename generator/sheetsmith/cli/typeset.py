"""What the booklet and handout commands share."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Problem
from ..system.files import write_file
from . import options
from .console import settle, wrote
from .watch import watch

Maker = Callable[[AnyGame, list[Problem]], bytes]
"""Makes a book's bytes, and adds to a list of warnings."""


def typeset(
    make: Maker,
    game: str,
    path: Path,
    rules: Sequence[Path],
    printing: PrintOptions,
    *,
    force: bool,
    strict: bool,
    watching: bool,
    advice: str = "",
) -> None:
    """Write a book once, or again on every save, and say how to print it."""
    sources = [*rules, *printing.fonts, *([printing.templates] if printing.templates else [])]

    def build() -> list[Path]:
        warnings: list[Problem] = []
        data = make(options.game_under(game, rules), warnings)
        settle(warnings, strict)
        wrote([write_file(path, data, force, sources)])
        if advice:
            click.echo(advice, err=True)
        return []

    if not watching:
        build()
    elif sources:
        watch(build, sources)
    else:
        raise click.UsageError("--watch has nothing to watch. Give it --templates FOLDER or --rules HOUSE.yaml.")
