"""Characters that lack something: completed from the pregen tables, let through as drafts, or told how to be."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..core.chance import Chance
from ..core.character import PARTY, Character
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.pregens import words_in
from ..core.problems import Problem, refusal
from ..core.shape import dump, keys_of
from ..core.sheet import leaves
from ..core.words import KeyPath, fold, label, listed, quote
from .load import Report
from .options import PregenOptions
from .pregen_batch import Batch, new_seed
from .themes import load_themes, pregens_of, theme_and_words

_HINT = "Or let --fill complete this character, or print it with blanks with --draft."


def is_unfinished(entry: Entry) -> bool:
    """Whether something is missing from a character."""
    return any(problem.missing for problem in entry.problems)


def with_ways_out(report: Report) -> None:
    """The last of each character's errors about what is missing tells of the other ways."""
    _change_each(report, with_way_out)


def with_way_out(entry: Entry) -> Entry:
    """The same for one unfinished character."""
    last = [problem for problem in entry.problems if problem.missing][-1]
    hinted = replace(last, hint=_HINT)
    return replace(entry, problems=tuple(hinted if problem is last else problem for problem in entry.problems))


def as_drafts(report: Report) -> None:
    """What is missing is no error, and one note for each character lists it. Broken rules stay errors."""
    _change_each(report, as_draft)


def as_draft(entry: Entry) -> Entry:
    """The same for one unfinished character."""
    blanks = listed(dict.fromkeys(label(problem.missing) for problem in entry.problems if problem.missing))
    note = Problem(entry.place(), f"{_whose(entry)} is a draft. To finish at the table: {blanks}.", "note")
    others = tuple(problem for problem in entry.problems if not problem.missing)
    return replace(entry, problems=others if is_broken(entry) else (*others, note), is_draft=True)


def fill(report: Report, options: PregenOptions, encoding: str) -> str | None:
    """Complete what is missing, with a note of all that was added. Gives the seed, if anything was."""
    games = list(dict.fromkeys(entry.game for entry in report.entries))
    theme, words = theme_and_words(games, options, encoding)
    seed, notes = new_seed() if options.seed is None else str(options.seed), list[Problem]()
    waiting = [entry for entry in report.entries if is_unfinished(entry) and not is_broken(entry)]
    fillers = {}
    for game in dict.fromkeys(entry.game for entry in waiting):
        themes = load_themes(game, theme, words[game.id], encoding, notes)
        batch = Batch(pregens_of(game), themes, f"{game.id}/{seed}", PARTY, 0)
        if not batch.deck:
            raise refusal(words[game.id] or "", "No character can be made from these tables. Add entries.")
        fillers[game] = _Filler(game, batch, seed, [entry for entry in report.entries if entry.game is game])

    def completed(entry: Entry) -> Entry:
        others = [problem for problem in entry.problems if not problem.missing]
        if is_broken(entry):
            return replace(entry, problems=tuple(others))
        character = entry.game.settle(fillers[entry.game].complete(entry.character))
        whole = replace(entry, character=character)
        faults = (fault for fault in entry.game.faults(whole.character) if fault.severity == "error")
        others += (Problem(entry.place(fault.path), fault.message) for fault in faults)
        return replace(whole, problems=(*others, Problem(entry.place(), _added(entry, whole), "note")))

    _change_each(report, completed)
    report.problems += dict.fromkeys(notes)
    return seed if waiting else None


def _change_each(report: Report, change: Callable[[Entry], Entry]) -> None:
    """Change each unfinished character. Its problems in the report give way to its new ones."""
    changed = {id(entry): change(entry) for entry in report.entries if is_unfinished(entry)}
    owners = {problem: entry for entry in report.entries if id(entry) in changed for problem in entry.problems}
    told, problems = set(), list[Problem]()
    for problem in report.problems:
        if (owner := owners.get(problem)) is None:
            problems.append(problem)
        elif id(owner) not in told:
            told.add(id(owner))
            problems += changed[id(owner)].problems
    report.entries = [changed.get(id(entry), entry) for entry in report.entries]
    report.problems = list(dict.fromkeys(problems)) if changed else problems


def is_broken(entry: Entry) -> bool:
    """Whether a character breaks a rule, and does not merely lack something."""
    return any(problem.severity == "error" and not problem.missing for problem in entry.problems)


class _Filler:
    """Each person has random numbers of their own, so that a longer list gives the earlier ones what they had."""

    def __init__(self, game: AnyGame, batch: Batch[Any], seed: str, party: Sequence[Entry]) -> None:
        self._game, self._batch, self._seed, self._maker = game, batch, seed, pregens_of(game)
        self._names = {fold(word) for entry in party for word in entry.character.name.split()}
        self._concepts: list[str] = []
        self._taken: list[set[str]] = []
        self._seen: list[str] = []

    def complete(self, character: Character) -> Character:
        self._seen.append(who := fold(character.player or character.name))
        chance = Chance(self._seed, "fill", self._game.id, who, self._seen.count(who))
        concept = words_in(self._game.concept(character))
        start = chance.pick(range(len(self._batch.deck)))
        deck = self._batch.deck[start:] + self._batch.deck[:start]
        # The concept that is most like the player's own, and else one that has been dealt least.
        dealt = set(self._concepts[-8 * PARTY :])
        card = min(deck, key=lambda card: (-len(concept & words_in(" ".join(card))), len(dealt & set(card))))
        self._concepts += card
        taken = {word for words in self._taken[1 - PARTY :] for word in words}
        whole: Character = self._maker.complete(character, self._batch.recipes[card], chance, taken)
        self._taken.append(set(map(fold, self._maker.words(whole))))
        return whole if whole.name else replace(whole, name=self._name(self._batch.names_for(card), chance))

    def _name(self, names: Sequence[tuple[str, ...]], chance: Chance) -> str:
        start = chance.pick(range(len(names)))
        free = (name for name in (*names[start:], *names[:start]) if self._names.isdisjoint(map(fold, name)))
        name = next(free, names[start])
        self._names.update(map(fold, name))
        return " ".join(name)


def _whose(entry: Entry) -> str:
    player = entry.character.player
    return f"The character of {quote(player)}" if player else quote(entry.name)


def _added(before: Entry, after: Entry) -> str:
    given = dict(leaves(dump(before.character)))
    blank = dict(leaves(dump(before.game.settle(before.game.character_type()))))
    if not any(path[0] not in keys_of(Character) and it != blank.get(path) for path, it in given.items()):
        who = ", ".join(filter(None, [after.character.name, after.game.concept(after.character)]))
        return f"{_whose(before)} is a whole pregen: {who}."
    return (
        f"{_whose(before)} gains {listed(_new_values(given, after.character, {it.missing for it in before.problems}))}."
    )


def _new_values(given: dict[Any, Any], character: Character, missing: Container[KeyPath]) -> Iterator[str]:
    """Each new text, and each number that was missed. Other numbers follow from the rules."""
    for path, value in leaves(dump(character)):
        if isinstance(value, str) and value != given.get(path):
            yield f"{label(path)} {quote(value)}"
        elif path in missing and value != given.get(path):
            yield f"{label(path)} {value}"
