"""sheetsmith diff"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import click

from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.problems import Place, Problem, printable
from ..core.words import counted, quote
from ..workflows import advancing
from ..workflows.catalog import Catalog
from ..workflows.compare import Difference, Recorded, rules_of
from ..workflows.load import Report, check_inputs
from . import options, reading
from .console import settle, styled
from .interview import wrapped
from .interview_text import change_lines, heading
from .paths import input_paths


@click.command(
    "diff",
    epilog="""\b
Examples:
  sheetsmith diff hero.yaml returned.pdf
  sheetsmith diff roster.xlsx returned/
  sheetsmith diff march.pdf april.pdf --name Wren --strict""",
)
@click.argument("first", metavar="OLD", type=click.Path(readable=False))
@click.argument("second", metavar="NEW", type=options.PATH, required=False)
@click.option("--name", help="Only this character: a name, a player or a number.")
@options.game_option
@options.rules_option
@click.option("--strict", is_flag=True, help="Treat warnings, and changes that no advancement explains, as errors.")
def command(
    first: str, second: Path | None, name: str | None, game: str | None, rules: tuple[Path, ...], strict: bool
) -> None:
    """Show what changed in a character, and what it cost.

    OLD and NEW are any two inputs, such as a YAML file and the sheet that a player sent back. Where they hold several
    characters, each is compared with its own earlier version.
    """
    # One wildcard may stand for both, as it would in a shell that expands it.
    paths = [*input_paths(first), *filter(None, [second])]
    if len(paths) != 2:
        raise click.UsageError(f"Give two versions to compare, OLD and NEW, not {len(paths):,}.")
    old, new = paths
    before, after = (reading.read([path], game, rules) for path in (old, new))
    before, after = _under_rules_of(after, before, old, game, rules), _under_rules_of(before, after, new, game, rules)
    problems = list(dict.fromkeys([*before.problems, *after.problems]))
    if not (before.entries and after.entries):
        settle(problems, strict)
    found = advancing.diff_all(before.entries, after.entries)
    if name is not None:
        found = _picked(found, name, new)
    copies = Counter(id(one.old) for one in found if one.old)
    click.echo("\n\n".join("\n".join(_lines(one, old, new, copies[id(one.old)] > 1)) for one in found))
    problems += advancing.copies_in(before.entries, found)
    settle(problems, strict)
    if strict and any(one.unexplained for one in found):
        raise click.exceptions.Exit(1)


def _picked(found: Sequence[Difference], name: str, where: Path) -> list[Difference]:
    """One character's comparisons: several, if there are several copies of its sheet."""
    groups: dict[int, list[Difference]] = {}
    for one in found:
        groups.setdefault(id(one.old or one.new), []).append(one)
    entries = [entry for group in groups.values() if (entry := group[-1].new or group[-1].old)]
    chosen = advancing.pick(entries, name, where)
    return next(group for group, entry in zip(groups.values(), entries, strict=True) if entry is chosen)


class _Remembered(Catalog):
    """The games, with some under the house rules that a sheet remembers."""

    def __init__(self, rules: Sequence[Path], housed: Mapping[str, AnyGame]) -> None:
        super().__init__(rules, options.encoding())
        self._housed = housed

    def __getitem__(self, name: str) -> AnyGame:
        game = super().__getitem__(name)
        return self._housed.get(game.id, game)


def _under_rules_of(other: Report, report: Report, path: Path, game: str | None, rules: Sequence[Path]) -> Report:
    """A file remembers no house rules, so it is read again under those of the sheets that it is compared with."""
    sheets = {entry.game.id for entry in report.entries if entry.place().page or entry.game.house}
    files = {entry.game.id for entry in report.entries} - sheets
    housed = {
        it.game.id: it.game for it in other.entries if it.game.id in files and it.game.house and it.game.house.changes
    }
    if not housed:
        return report
    catalog = _Remembered(rules, housed)
    report = check_inputs([path], catalog, catalog[game] if game else None, others=rules, encoding=options.encoding())
    for house in housed.values():
        message = (
            f"This is read under the {rules_of(house)} that the other version was made with. --rules gives others."
        )
        report.problems.insert(0, Problem(Place(str(path)), message, "note"))
    return report


def _lines(found: Difference, old: Path, new: Path, has_copies: bool) -> Iterator[str]:
    if found.old and found.new:
        if has_copies:
            yield f"In {printable(found.new.source)}:"
        yield from _compared(found, found.new)
        if not (found.old.legal and found.new.legal):
            which = "older" if found.new.legal else "newer"
            yield styled(f"The {which} version has errors, so this may be wrong until they are mended.", fg="yellow")
    elif entry := found.old or found.new:
        yield f"{heading(entry, None)} is only in {printable(old if found.old else new)}."


def _compared(found: Difference, entry: Entry) -> Iterator[str]:
    game, advancement = entry.game, entry.game.advancement()
    if not (found.recorded or found.unrecorded):
        yield f"{heading(entry, advancement)}: no changes."
        return
    yield heading(entry, advancement)
    if found.recorded:
        yield f"The history records {counted(len(found.recorded), 'move')}:"
        yield from (line for move in found.recorded for line in _recorded(move, game))
    if edits := [change for change in found.unrecorded if not change.against]:
        yield "Changed without a record:" if found.recorded else "Changed:"
        yield from change_lines(edits, game)
    if found.unexplained:
        yield styled("No legal advancement explains:", fg="yellow", bold=True)
        yield from change_lines(found.unexplained, game)
    if advancement:
        yield f"Cost: {advancement.price(found.cost) if found.cost else 'nothing'}."


def _recorded(move: Recorded, game: AnyGame) -> Iterator[str]:
    step = move.step
    yield from change_lines(move.changes, game)
    typed = " ".join([step.move, *map(quote, step.args)])
    if move.objection:
        yield wrapped(f"{typed}, which cannot be made again from the older version. {move.objection}", "  ", "  ")
    elif not move.changes:
        known = advancing.advancement_of(game).moves.get(step.move)
        yield wrapped((known and known.told) or typed, "  ", "  ")
    if step.story:
        yield wrapped(f'"{step.story}"', "      ")
