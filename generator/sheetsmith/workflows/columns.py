"""A sign-up form's export in; a map of its columns to start from out."""

from pathlib import Path

from ..core.problems import Problem
from ..formats.roster.guesses import FormColumn, starter_map
from ..formats.roster.reader import form_columns
from ..system.files import Outputs
from ..system.reading import Input, on_disk
from .options import RunOptions, require_suffix
from .run import Run, StarterMap


def map_columns(roster: Input, output: Path | None, options: RunOptions) -> StarterMap:
    """Guess a map for `options.game`, or for the game that fits best."""
    if output:
        require_suffix(output, ".yaml", ".yml")
    with Run(options) as run:
        catalog, notes, read = run.catalog(), list[Problem](), on_disk([roster])
        columns = [FormColumn(*it) for it in form_columns(roster, notes, options.encoding)]
        text = starter_map(
            columns, list(catalog.values()), catalog.find(options.game) if options.game else None, roster.name
        )
        with Outputs(options.force, read) as outputs:
            outputs.write_changed({output: text.encode()} if output else {})
        return StarterMap([output] if output else [], notes, inputs=read, text=text)
