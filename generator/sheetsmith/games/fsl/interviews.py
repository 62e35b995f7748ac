"""FSL's questions: for a new character (F1, F2), and at the end of a game (F15 to F19)."""

from dataclasses import replace
from functools import partial

from ...core.dialogue import Choice, Choose, Dialogue, Say, ask, who
from ...core.moves import Advancement, IllegalMove, offer_until_done
from ...core.words import listed
from .character import TAGS, FslCharacter, Trait
from .moves import Award, Purchase, new_trait
from .rules import FslRules


def after_game(advancement: Advancement[FslCharacter], character: FslCharacter) -> Dialogue[FslCharacter]:
    """The award, and then whatever it can buy."""
    question = f"How many XP does the referee award, from 0 to {advancement.game.rules.max_award}?"
    amount = yield from ask(question, objection=partial(_objection_to_award, advancement, character))
    if int(amount):
        character = advancement.apply(character, Award.name, amount)
    if saving := _out_of_reach(advancement, character):
        yield Say(f"Unspent XP carries over. Still out of reach: {listed(saving)}.")
    return (
        yield from offer_until_done(advancement, character, (name for name in advancement.moves if name != Award.name))
    )


def _objection_to_award(advancement: Advancement[FslCharacter], character: FslCharacter, amount: str) -> str:
    try:
        advancement.apply(character, Award.name, amount)
    except IllegalMove as error:
        return str(error)
    return ""


def _out_of_reach(advancement: Advancement[FslCharacter], character: FslCharacter) -> list[str]:
    return [
        f"{move.goods(pick)} ({advancement.price(move.cost(pick))})"
        for move in advancement.moves.values()
        if isinstance(move, Purchase)
        for pick in (move.candidates(character) if move.apart else [""])
        if not move.limit(character, pick) and move.cost(pick) > character.xp
    ]


def creation(rules: FslRules) -> Dialogue[FslCharacter]:
    """A tag and four traits."""
    concept = yield from ask("Who is the character, in a few words?", "skip")
    choices = [Choice(tag, f"skill d{rules.start(tag).skill} and luck d{rules.start(tag).luck}") for tag in TAGS]
    character = FslCharacter(concept=concept, tag=TAGS[(yield Choose("Skilled or lucky? The tag stays.", choices))])
    yield Say(
        f"A positive trait adds {rules.trait_value} to the skill die when it fits, such as Tracking or Fast Talk."
    )
    positive = yield from _traits("positive", rules.starting_positive_traits, (), rules)
    yield Say(f"A negative trait takes {rules.trait_value} away, such as Heights.")
    negative = yield from _traits("negative", rules.starting_negative_traits, positive, rules)
    name, player = yield from who()
    return replace(character, name=name, player=player, positive_traits=positive, negative_traits=negative)


def _traits(side: str, count: int, others: tuple[Trait, ...], rules: FslRules) -> Dialogue[tuple[Trait, ...]]:
    traits: tuple[Trait, ...] = ()
    while len(traits) < count:
        question = f"{side.capitalize()} trait {len(traits) + 1} of {count}?"
        try:
            traits += (new_trait((yield from ask(question)), side, (*others, *traits), rules),)
        except IllegalMove as error:
            yield Say(str(error))
    return traits
