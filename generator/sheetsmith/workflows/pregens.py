"""A game in; pregens out, as sheets or as a file to edit. `pregen_batch` makes the characters themselves."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.problems import Problem
from ..core.words import counted
from ..system.reading import on_disk
from . import convert
from .load import Report
from .options import OptionError, PregenOptions, RunOptions, SheetOptions
from .pregen_batch import new_seed, pregen
from .run import Result, Run
from .themes import theme_and_words


def make_pregens(
    game: AnyGame | str,
    count: int,
    output: Path | None,
    pregens: PregenOptions,
    sheets: SheetOptions,
    options: RunOptions,
) -> Result:
    """Deal characters, and write them as the kind of file that `output` names. With none, nothing is written."""
    is_data = output is not None and output.suffix.lower() in convert.SUFFIXES
    if output and output.suffix.lower() in (".xlsx", ".ods"):
        message = f"Rosters are written as CSV, which spreadsheets open. Use {output.with_suffix('.csv')}."
        raise OptionError(message, "output")
    if is_data and (sheets.flatten or sheets.two_sided):
        raise OptionError("--flatten and --two-sided are for sheets. Leave them out, or end -o in .pdf.")
    if output and not is_data:
        sheets.check_output(output)
    with Run(options) as run:
        entries, seed = deal([(run.game(game), count)], pregens, run)
        if output is None:
            result = run.result([], entries)
        elif is_data:
            files = convert.write_characters(entries, output, force=options.force, inputs=run.inputs)
            result = run.result(files, entries)
        else:
            from .sheets import write_checked

            result = write_checked(Report(entries), output, sheets, run)
        return replace(result, seed=seed)


def deal(counts: Sequence[tuple[AnyGame, int]], pregens: PregenOptions, run: Run) -> tuple[list[Entry], str]:
    """So many characters of each game in turn, and the seed that repeats them."""
    for _, count in counts:
        _check_rerolls(pregens, count)
    theme, words = theme_and_words([game for game, _ in counts], pregens, run.options.encoding)
    seed = new_seed() if pregens.seed is None else str(pregens.seed)
    run.inputs += on_disk(pregens.words)
    entries: list[Entry] = []
    notes: list[Problem] = []
    for game, count in counts:
        entries += pregen(
            game,
            count,
            seed=seed,
            theme=theme,
            words=words[game.id],
            advance=pregens.advance or 0,
            names=pregens.names,
            rerolls=pregens.rerolls,
            party=pregens.party,
            encoding=run.options.encoding,
            notes=notes,
        )
    run.add(dict.fromkeys(notes))
    return entries, seed


def _check_rerolls(pregens: PregenOptions, count: int) -> None:
    if pregens.rerolls and pregens.seed is None:
        raise OptionError("--reroll changes one seat of a batch, so it needs that batch's --seed.")
    if pregens.rerolls and (last := max(pregens.rerolls)) > count:
        message = f"There is no seat {last} among {counted(count, 'character')}. Choose another, or raise -n."
        raise OptionError(message, "reroll")
