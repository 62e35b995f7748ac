"""A game in; pregens out, as sheets or as a file to edit. `pregen_batch` makes the characters themselves."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.header import pop_game
from ..core.problems import Problem, SheetsmithError, refusal
from ..core.words import counted, fold, listed, quote
from ..formats.character_file.reader import read_mapping
from ..system.reading import Input, on_disk
from . import convert
from .load import Report
from .options import OptionError, PregenOptions, RunOptions, SheetOptions
from .pregen_batch import new_seed, pregen
from .run import Result, Run
from .themes import find_themes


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
    theme = ",".join(pregens.themes) if pregens.themes else None
    for game, count in counts:
        _check_rerolls(pregens, count)
        _check_theme(game, theme)
    seed = new_seed() if pregens.seed is None else str(pregens.seed)
    words = _words_by_game([game for game, _ in counts], pregens.words, run.options.encoding)
    run.inputs += on_disk(pregens.words)
    entries: list[Entry] = []
    notes: list[Problem] = []
    for game, count in counts:
        entries += pregen(
            game,
            count,
            seed=seed,
            theme=theme,
            words=words.get(fold(game.id)) or words.get(""),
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


def _check_theme(game: AnyGame, theme: str | None) -> None:
    try:
        if theme is not None:
            find_themes(game, theme)
    except SheetsmithError as error:
        raise OptionError(error.problems[0].message, "theme") from None


def _words_by_game(games: Sequence[AnyGame], files: Sequence[Input], encoding: str) -> dict[str, Input]:
    """Each file of words by the folded id of the game that it names, or by "" if it names none."""
    if len(games) == len(files) == 1:
        return {"": files[0]}
    ids = [game.id for game in games]
    words: dict[str, Input] = {}
    for path in files:
        # The file's problems are told when its tables are read.
        _, named = pop_game(read_mapping(path, [], encoding), [])
        key = fold(str(named.value)) if named else ""
        if named and key not in map(fold, ids):
            message = f"These tables are for {quote(str(named.value))}, not {listed(ids, 'or')}. Check the game."
            raise refusal(named.place, message)
        if words.setdefault(key, path) != path:
            way_out = "Join the two." if named else f'Join the two, or give each a line such as "game: {ids[0]}".'
            raise refusal(path, f"{words[key]} already gives words for the same game. {way_out}")
    if "" in words and all(fold(game_id) in words for game_id in ids):
        raise refusal(words[""], "These words are not used, as every game has a file of its own. Join them to one.")
    return words
