"""Two versions of some characters in; each paired with its earlier version, and what changed in it, out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..core.entry import Entry
from ..core.origin import Id
from ..core.problems import Place, Problem, refusal
from ..core.words import fold, listed, quote
from .differences import Difference, difference, rules_of
from .identity import Candidates, as_handed_out, pick_each
from .load import Report
from .options import RunOptions
from .run import Result, Run, Source


@dataclass(frozen=True)
class Comparison(Result):
    """A result with one of the `differences` for each character, or for each copy of its sheet."""

    differences: list[Difference] = field(default_factory=list)
    strict: bool = field(default=False, repr=False)

    @property
    def ok(self) -> bool:
        """Whether there are no errors. In a strict run, a change that no advancement explains is one."""
        return super().ok and not (self.strict and any(one.unexplained for one in self.differences))


def compare(old: Source, new: Source, names: Sequence[str], options: RunOptions) -> Comparison:
    """Compare all the characters of two inputs, or those that `names` pick. Any with errors are compared too."""
    with Run(options) as run:
        before, after = run.read([old], beside=[new]), run.read([new], beside=[old])
        before, after = _under_rules_of(after, before, old, run), _under_rules_of(before, after, new, run)
        problems = list(dict.fromkeys([*before.problems, *after.problems]))
        if not (before.entries and after.entries) and run.has_errors(problems):
            run.stop_on_errors(problems)
        found = diff_all(before.entries, after.entries)
        if names:
            found = _picked(found, names, new if isinstance(new, Path) else "")
        run.add([*problems, *_copies_in(before.entries, found)])
        entries = [one.new for one in found if one.new]
        return Comparison([], run.problems, entries, inputs=run.inputs, differences=found, strict=options.strict)


def _under_rules_of(other: Report, report: Report, source: Source, run: Run) -> Report:
    """A file remembers no house rules, so it is read again under those of the sheets that it is compared with."""
    with_rules = {entry.game.id for entry in report.entries if entry.place().page or entry.game.house}
    without = {entry.game.id for entry in report.entries} - with_rules
    games = (entry.game for entry in other.entries)
    housed = {game.id: game for game in games if game.id in without and game.house and game.house.changes}
    if not housed or isinstance(source, Entry):
        return report
    report = run.read([source], catalog=run.catalog(*(it.game for it in report.entries)).with_games(housed.values()))
    for game in housed.values():
        message = f"This is read under the {rules_of(game)} that the other version was made with. --rules gives others."
        report.problems.insert(0, Problem(Place(str(source)), message, "note"))
    return report


def _picked(found: Sequence[Difference], names: Sequence[str], where: object) -> list[Difference]:
    """These characters' comparisons. One has several, if there are several copies of its sheet."""
    groups: dict[int, list[Difference]] = {}
    for one in found:
        groups.setdefault(id(one.old or one.new), []).append(one)
    entries = [entry for group in groups.values() if (entry := group[-1].new or group[-1].old)]
    chosen = set(map(id, pick_each(entries, names, where)))
    return [one for group, entry in zip(groups.values(), entries, strict=True) if id(entry) in chosen for one in group]


def diff(old: Entry, new: Entry) -> Difference:
    """What changed between two versions of a character, what it cost, and what no legal advancement explains."""
    if old.game.id != new.game.id:
        message = f"{old.name} plays {old.game.title} and {new.name} plays {new.game.title}."
        raise refusal(new.source or "", f"{message} Give two versions of one character.")
    return difference(old, new)


def diff_all(old: Sequence[Entry], new: Sequence[Entry], all_of_them: bool = False) -> list[Difference]:
    """Compare two parties. Unless `all_of_them`, one character against several is compared with its own version alone.

    Each copy of one sheet among `new` is compared with the same old version.
    """
    if len(old) == len(new) == 1 and not all_of_them:
        return [diff(old[0], new[0])]
    earlier = _earlier_versions(old, new)
    found = [
        diff(old[earlier[at]], entry) if at in earlier else Difference(None, entry) for at, entry in enumerate(new)
    ]
    paired = set(earlier.values())
    found += [Difference(entry, None) for at, entry in enumerate(old) if at not in paired]
    is_one = earlier and 1 in (len(old), len(new)) and not all_of_them
    return [one for one in found if one.old and one.new] if is_one else found


def _copies_in(old: Sequence[Entry], found: Sequence[Difference]) -> Iterator[Problem]:
    """A warning for each character that one side of a comparison has on several sheets."""
    of_old: dict[str, list[Entry]] = {}
    for entry in (entry for entry in old if entry.past and Id.of(entry).character):
        of_old.setdefault(Id.of(entry).character, []).append(entry)
    of_new: dict[int, list[Entry]] = {}
    for one in found:
        if one.old and one.new:
            of_new.setdefault(id(one.old), []).append(one.new)
    for copies, what in ((of_old.values(), "The one with most advancement is"), (of_new.values(), "Each is")):
        for first, *others in (group for group in copies if len(group) > 1):
            where = listed(str(other.place()) for other in others)
            message = f"There is more than one copy of {quote(first.name)}: here, and at {where}. {what} compared."
            yield Problem(first.place(), message, "warning")


def _surely_earlier(old: Sequence[Entry], new: Sequence[Entry]) -> dict[int, int]:
    """The index in `old` of each of `new` that has its ID, and of each sheet that is like it and like no other."""
    ranked = sorted(
        range(len(old)), key=lambda at: (old[at].game.earned(old[at].character), len(old[at].character.history))
    )
    by_id = {(old[at].game.id, Id.of(old[at]).character): at for at in ranked if Id.of(old[at]).character}
    candidates = Candidates(old if any(entry.past for entry in new) else ())
    earlier: dict[int, int] = {}
    for at, entry in enumerate(new):
        key = (entry.game.id, Id.of(entry).character)
        if key in by_id:
            # A row that was copied to make another character has its ID, but is not a copy of it.
            earlier[at] = by_id[key] if entry.past else by_id.pop(key)
        elif entry.past and (match := candidates.match(as_handed_out(entry))).sure:
            earlier[at] = match.likely[0]
    return earlier


def _earlier_versions(old: Sequence[Entry], new: Sequence[Entry]) -> dict[int, int]:
    """The index in `old` of each of `new` that is surely it, or else has its name, or else concept, or else player."""
    marks: list[Callable[[Entry], str]] = [
        lambda entry: entry.character.name and f"{entry.character.name} {entry.character.player}",
        lambda entry: entry.character.name,
        lambda entry: entry.game.concept(entry.character),
        lambda entry: entry.character.player,
    ]
    earlier = _surely_earlier(old, new)
    for mark in marks:
        waiting: dict[tuple[str, str], list[int]] = {}
        for at in sorted(set(range(len(old))) - set(earlier.values())):
            waiting.setdefault((old[at].game.id, fold(mark(old[at]))), []).append(at)
        for at, entry in enumerate(new):
            if at not in earlier and mark(entry) and (same := waiting.get((entry.game.id, fold(mark(entry))))):
                earlier[at] = same.pop(0)
    return earlier
