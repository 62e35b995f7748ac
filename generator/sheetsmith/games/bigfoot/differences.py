"""What changed in a Bigfoot character, and the fewest level-ups that explain it (B12, B26, B27)."""

from collections.abc import Iterator

from ...core.changes import Change, match, plain_changes
from ...core.shape import keys_of
from ...core.words import counted, fold, listed
from .character import BigfootCharacter, Strength, Trick
from .legality import banked, level_ups
from .moves import Replace, TradeStruggle
from .rules import BigfootRules

_ANSWERS = {
    "stressed": "a Strength became Stressed",
    "trick": "a Trick was used",
    "struggle": "the Struggle was rolled",
}

Pairs = list[tuple[Strength, Strength]]
"""Each old Strength, with what it became."""


def changes(old: BigfootCharacter, new: BigfootCharacter, rules: BigfootRules, one_move: bool) -> list[Change]:
    """Every change in Bigfoot's own keys."""
    rows, lost, gained = paired_strengths(old, new)
    found = [change for before, after in rows for change in _strength(before, after, rules)]
    for strength in lost:
        found.append(Change(f"The Strength {strength.name} is gone.", against="No move takes a Strength away."))
    for strength in gained:
        text = f"Gained the Strength {_with_note(strength.name, strength.note)}, at {rules.starting_value}."
        found.append(Change(text, 1))
        found += _strength(Strength(strength.name, rules.starting_value, note=strength.note), strength, rules)
    found += _tricks(old, new, rows)
    found += _struggle_and_count(old, new, sum(change.cost for change in found), rules, one_move)
    found += plain_changes(old, new, skip=keys_of(BigfootCharacter).keys() - {"descriptor", "noun", "treasures"})
    return [*found, *_banked(old, new, rules), *_questions(old, new)]


def paired_strengths(old: BigfootCharacter, new: BigfootCharacter) -> tuple[Pairs, list[Strength], list[Strength]]:
    """Each old Strength with what it became: its namesake, or else one worth as much, and then one on its row."""
    rows, unmatched, gained = match(old.strengths, new.strengths)
    lost = []
    for before in sorted(unmatched, key=lambda strength: -strength.value):
        if not gained:
            lost.append(before)
            continue
        row = old.strengths.index(before)
        _, _, index = min((s.value < before.value, new.strengths.index(s) != row, i) for i, s in enumerate(gained))
        rows.append((before, gained.pop(index)))
    return sorted(rows, key=lambda row: new.strengths.index(row[1])), lost, gained


def _strength(old: Strength, new: Strength, rules: BigfootRules) -> Iterator[Change]:
    if old.name != new.name:
        yield _replaced("Strength", old.name, new.name)
    steps, rest = divmod(new.value - old.value, rules.step)
    if steps < 0:
        yield Change(f"{new.name} fell from {old.value} to {new.value}.", against="No move lowers a Strength.")
    elif steps or rest:
        against = f"A level-up adds {rules.step}." if rest else ""
        if new.value > rules.maximum_value:
            against = f"No Strength goes over {rules.maximum_value}."
        yield Change(f"{new.name} rose from {old.value} to {new.value}.", steps, against)
    if old.stressed != new.stressed:
        yield Change(f"{new.name} is {'now' if new.stressed else 'no longer'} Stressed.")
    yield from plain_changes(old, new, skip=("name", "value", "stressed"), owner=new.name)


def _with_note(name: str, note: str) -> str:
    return f"{name} ({note})" if note else name


def _replaced(what: str, old: str, new: str) -> Change:
    if fold(old) == fold(new):
        return Change(f"The {what} {old} is now spelled {new}.")
    return Change(f"The {what} {old} was replaced by {new}, which is free with the GM's consent.")


def _tricks(old: BigfootCharacter, new: BigfootCharacter, rows: Pairs) -> Iterator[Change]:
    """A Trick is known by the Strength that it is tied to, since replacing either keeps the link."""
    became = {before.name: after.name for before, after in rows}
    gained, loose = list(new.tricks), []
    for before in old.tricks:
        if after := next((trick for trick in gained if trick.tricks_up == became.get(before.tricks_up)), None):
            gained.remove(after)
            yield from _trick(before, after)
        else:
            loose.append(before)
    moved, lost, gained = match(loose, gained)
    for before, after in moved:
        if _tie(before) != _tie(after):
            text = f"The Trick {after.name} moved from {_tie(before)} to {_tie(after)}."
            yield Change(text, against="A Trick stays tied to its Strength.")
        yield from _trick(before, after)
    for trick in lost:
        yield Change(f"The Trick {trick.name} is gone.", against="No move takes a Trick away.")
    for trick in gained:
        yield Change(f"Gained the Trick {_with_note(trick.name, trick.kind)}, which tricks up {_tie(trick)}.", 1)
        yield from _trick(Trick(trick.name, trick.kind), trick)


def _tie(trick: Trick) -> str:
    return trick.tricks_up or "no Strength"


def _trick(old: Trick, new: Trick) -> Iterator[Change]:
    if old.name != new.name:
        yield _replaced("Trick", old.name, new.name)
    yield from plain_changes(old, new, skip=("name", "tricks_up"), owner=f"Trick {new.name}")


def _struggle_and_count(
    old: BigfootCharacter, new: BigfootCharacter, shown: int, rules: BigfootRules, one_move: bool
) -> Iterator[Change]:
    """Only the count of level-ups tells a traded Struggle from a replaced one."""
    # A Struggle that is missing is an error of its own, and no change.
    before, after = old.struggle.name or new.struggle.name, new.struggle.name or old.struggle.name
    counted_before = level_ups(old, rules)
    spare = 0 if new.level_ups is None else new.level_ups - counted_before - shown
    traded = spare > 0 and fold(before) != fold(after)
    if traded:
        yield Change(f"Overcame the Struggle {before}, and traded it for {_with_note(after, new.struggle.note)}.", 1)
        spare -= 1
    elif fold(before) != fold(after):
        text = f"The Struggle {before} became {after}: a level-up if it was overcome, or free with the GM's consent."
        yield Change(text) if new.level_ups is None and not one_move else _replaced("Struggle", before, after)
    elif before != after:
        yield _replaced("Struggle", before, after)
    if spare > 0 and (traded or _records_a_new_struggle(old, new)):
        yield Change(f"The count of level-ups implies {counted(spare, 'more trade')} of the Struggle.", spare)
        spare = 0
    if not traded:
        yield from plain_changes(old.struggle, new.struggle, skip=("name",), owner="Struggle")
    if new.level_ups is None and old.level_ups is not None:
        yield Change(f"The count of level-ups, which was {old.level_ups}, is gone.")
    elif spare > 0 and old.level_ups is None:
        yield Change(f"The count of level-ups is now kept, and is {new.level_ups}.")
    elif spare:
        moved = f"went from {counted_before} to" if counted_before != new.level_ups else "is still"
        yield Change(
            f"The count of level-ups {moved} {new.level_ups}.",
            against=f"Each level-up is one change, and the changes bring it to {counted_before + shown}.",
        )


def _records_a_new_struggle(old: BigfootCharacter, new: BigfootCharacter) -> bool:
    """Whether a recorded move brought in the Struggle, and so hides any trade that was made by hand before it."""
    steps = (step for step in new.history[len(old.history) :] if step.move in (TradeStruggle.name, Replace.name))
    return any(step.args[-1:] == (old.struggle.name,) for step in steps)


def _banked(old: BigfootCharacter, new: BigfootCharacter, rules: BigfootRules) -> Iterator[Change]:
    """Banking a level-up is free. Its price goes with the change that spends it."""
    before, after = banked(old, rules), banked(new, rules)
    taken = level_ups(new, rules) - level_ups(old, rules)
    if after > before and taken >= 0:
        in_all = f", which makes {after:,}" if before else ""
        yield Change(f"Earned {counted(after - before, 'level-up')} to take later{in_all}.")
    elif 0 < before - after <= taken:
        left = f", which leaves {after:,}" if after else ""
        yield Change(f"Took {counted(before - after, 'level-up')} owed from before{left}.")
    elif before != after:
        yield Change(f"The level-ups owed from earlier games went from {before:,} to {after:,}.")


def _questions(old: BigfootCharacter, new: BigfootCharacter) -> Iterator[Change]:
    if old.questions != new.questions:
        ticked = [answer for name, answer in _ANSWERS.items() if getattr(new.questions, name)]
        yield Change(f"Ticked in this game: {listed(ticked)}." if ticked else "The three questions are cleared.")
