"""Two versions of some characters in; what changed in each out.

Each character is paired with its earlier version. A pair differs by the moves that the history records between them,
and then by whatever else was edited.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from ..core.changes import Change, named_only, plain_changes
from ..core.character import KEPT_BY_SHEETSMITH, Character, Step
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.moves import Advancement, C, IllegalMove
from ..core.problems import Place, Problem, refusal
from ..core.shape import keys_of
from ..core.words import counted, fold, listed, quote
from .identity import Candidates, Id, as_handed_out, pick_each
from .load import Report
from .options import RunOptions
from .run import Result, Run, Source


class Recorded(NamedTuple):
    """A move of the history, and what it did. An `objection` is why it cannot be made again from the old version."""

    step: Step
    changes: tuple[Change, ...] = ()
    objection: str = ""


@dataclass(frozen=True)
class Difference:
    """All that lies between two versions. A character that only one side has is None on the other."""

    old: Entry | None
    new: Entry | None
    recorded: tuple[Recorded, ...] = ()
    unrecorded: tuple[Change, ...] = ()

    @property
    def changes(self) -> list[Change]:
        """Every change, recorded or not."""
        return [*(change for move in self.recorded for change in move.changes), *self.unrecorded]

    @property
    def cost(self) -> int:
        """The level-ups or XP that the changes take."""
        return sum(change.cost for change in self.changes)

    @property
    def unexplained(self) -> list[Change]:
        """The changes that no legal advancement explains."""
        return [change for change in self.changes if change.against]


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
        before, after = run.read([old]), run.read([new])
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
    report = run.read([source], catalog=run.catalog().with_games(housed.values()))
    for game in housed.values():
        message = (
            f"This is read under the {_rules_of(game)} that the other version was made with. --rules gives others."
        )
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
        elif entry.past and (match := candidates.match(as_handed_out(entry) or entry)).sure:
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


def difference(old: Entry, new: Entry) -> Difference:
    """Compare two versions in one game, under the rules of the new."""
    game, character, last = new.game, named_only(old.character), named_only(new.character)
    earlier, later = character.history, last.history
    continued = _moves(later[: len(earlier)]) == _moves(earlier)
    recorded, rest = [], list(_shared_changes(old, new))
    for step in later[len(earlier) :] if continued else ():
        try:
            edited, moved = _replayed(game.advancement() if old.legal else None, character, step, last)
        except IllegalMove as error:
            # Whatever the move did is then among the unrecorded changes.
            recorded.append(Recorded(step, objection=str(error)))
            continue
        rest += _game_changes(game, character, edited, one_move=True)
        recorded.append(Recorded(step, tuple(_game_changes(game, edited, moved, one_move=True))))
        character = moved
    rest += _game_changes(game, character, last)
    if later[: len(earlier)] != earlier:
        rest.append(Change("A story in the history has been retold.") if continued else _rewritten(earlier, later))
    return Difference(old, new, tuple(recorded), tuple(rest))


def changes_made(old: Entry, new: Entry) -> list[Change]:
    """What one move, or the end of one game, has just done to a character."""
    if len(new.character.history) == len(old.character.history) + 1:
        return _game_changes(new.game, old.character, new.character, one_move=True)
    return difference(old, new).changes


def _replayed(advancement: Advancement[C] | None, character: C, step: Step, later: C) -> tuple[C, C]:
    """The character just before a recorded move, and just after it. Raises IllegalMove."""
    if advancement is None:
        raise IllegalMove("It takes a legal character, in a game that has moves.")
    try:
        return character, advancement.replay(character, step, later)
    except IllegalMove:
        with suppress(IllegalMove):
            edited = advancement.groundwork(character, step, later)
            return edited, advancement.replay(edited, step, later)
        raise


def _game_changes(game: AnyGame, old: Any, new: Any, one_move: bool = False) -> list[Change]:
    """What differs in a game's own keys."""
    advancement = game.advancement()
    return list(advancement.changes(old, new, one_move) if advancement else plain_changes(old, new, keys_of(Character)))


def _shared_changes(old: Entry, new: Entry) -> Iterator[Change]:
    # A portrait's path depends on where the file is, so the pictures themselves are compared.
    others = keys_of(type(new.character)).keys() - keys_of(Character).keys()
    yield from plain_changes(old.character, new.character, {*others, *KEPT_BY_SHEETSMITH, "portrait"})
    if old.picture != new.picture:
        yield Change("There is a new portrait." if new.picture else "The portrait is gone.")
    if old.game.rules != new.game.rules:
        text = f"The rules went from {_rules_of(old.game)} to {_rules_of(new.game)}."
        yield Change(text, against="Prices here follow the later rules. Give --rules to use one set for both.")


def _rules_of(game: AnyGame) -> str:
    """Such as "house rules (starting_value 7)", or "the book's"."""
    keys = game.house.changes if game.house else ()
    changed = ", ".join(f"{key} {str(attrgetter(key)(game.rules)).lower()}" for key in keys)
    return f"house rules ({changed})" if changed else "the book's"


def _moves(history: tuple[Step, ...]) -> list[tuple[str, tuple[str, ...]]]:
    return [(step.move, step.args) for step in history]


def _rewritten(earlier: tuple[Step, ...], later: tuple[Step, ...]) -> Change:
    if earlier[: len(later)] == later:
        text = f"The history has lost {counted(len(earlier) - len(later), 'move')} from its end."
        return Change(text, against="Moves are only ever added. Is the older version given first?")
    return Change("The history has been rewritten.", against="Moves are only ever added.")
