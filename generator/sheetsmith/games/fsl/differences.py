"""What changed in an FSL character, and the least XP that explains it (F7, F15 to F18)."""

from collections.abc import Iterator
from math import ceil

from ...core.changes import Change, match, plain_changes
from ...core.shape import keys_of
from .character import DICE, FslCharacter, Trait
from .rules import FslRules


def changes(old: FslCharacter, new: FslCharacter, rules: FslRules, one_move: bool) -> list[Change]:
    """Every change in FSL's own keys."""
    found = [*_dice(old, new, rules), *_positive(old, new, rules), *_negative(old, new, rules)]
    found += _xp(old, new, sum(change.cost for change in found), rules, one_move)
    if old.tag != new.tag:
        found.append(Change(f"The tag went from {old.tag or 'none'} to {new.tag or 'none'}.", 0, "The tag stays."))
    return found + list(plain_changes(old, new, skip=keys_of(FslCharacter).keys() - {"concept", "artifacts"}))


def _dice(old: FslCharacter, new: FslCharacter, rules: FslRules) -> Iterator[Change]:
    for die in DICE:
        before, after, steps = getattr(old, die), getattr(new, die), rules.steps(die)
        if after < before:
            yield Change(f"{die.capitalize()} fell from d{before} to d{after}.", against="No move lowers a die.")
        elif after > before:
            cost = sum(before < sides <= after for sides in steps) * getattr(rules.xp_cost, die)
            against = "" if after in steps else f"No step of {die} is a d{after}."
            yield Change(f"{die.capitalize()} rose from d{before} to d{after}.", cost, against)


def _positive(old: FslCharacter, new: FslCharacter, rules: FslRules) -> Iterator[Change]:
    kept, lost, gained = match(old.positive_traits, new.positive_traits)
    yield from _details(kept, gained)
    for before, after in zip(lost, gained, strict=False):
        yield Change(f"Exchanged the trait {before.name} for {after.name}.", rules.xp_cost.exchange)
    for trait in lost[len(gained) :]:
        yield Change(f"The positive trait {trait.name} is gone.", against="No move takes a positive trait away.")
    for trait in gained[len(lost) :]:
        yield Change(f"Gained the positive trait {trait.name}.", rules.xp_cost.trait)


def _negative(old: FslCharacter, new: FslCharacter, rules: FslRules) -> Iterator[Change]:
    kept, lost, gained = match(old.negative_traits, new.negative_traits)
    yield from _details(kept, gained)
    yield from (Change(f"Took on the negative trait {trait.name}.") for trait in gained)
    yield from (Change(f"Lost the negative trait {trait.name}.", rules.xp_cost.remove_negative) for trait in lost)


def _details(kept: list[tuple[Trait, Trait]], gained: list[Trait]) -> Iterator[Change]:
    for before, after in [*kept, *((Trait(trait.name), trait) for trait in gained)]:
        if before.name != after.name:
            yield Change(f"The trait {before.name} is now spelled {after.name}.")
        if before.fickle != after.fickle:
            yield Change(f"{after.name} {'now' if after.fickle else 'no longer'} trusts to fickle Fate.")


def _xp(old: FslCharacter, new: FslCharacter, spent: int, rules: FslRules, one_move: bool) -> Iterator[Change]:
    awarded = new.xp - old.xp + spent
    moved = f"went from {old.xp} to {new.xp}" if old.xp != new.xp else f"is still {new.xp}"
    if awarded < 0:
        bought = f"{spent} of it" if spent else "none of it"
        yield Change(f"Unspent XP {moved}.", against=f"XP carries over, and the changes account for {bought}.")
    elif awarded:
        games = ceil(awarded / rules.max_award)
        at_least = f", which takes at least {games} games" if games > 1 else ""
        if spent:
            yield Change(f"Unspent XP {moved}, so {awarded} XP must have been awarded{at_least}.")
        elif one_move:
            # No total is given, since an edit by hand may have come between two moves of a history.
            yield Change(f"Awarded {awarded} XP{at_least}.")
        else:
            yield Change(f"Awarded {awarded} XP{at_least}. Unspent XP {moved}.")
