"""Bigfoot's questions: for a new character (B1 to B5), and at the end of a game (B25)."""

from dataclasses import replace
from functools import partial

from ...core.dialogue import Choice, Choose, Confirm, Dialogue, Say, ask, who
from ...core.moves import Advancement, offer, offer_until_done
from ...core.words import counted, spelled
from .character import BigfootCharacter, Questions, Strength, Struggle, Trick
from .moves import AddTrick, LevelUp, name_taken
from .rules import BigfootRules

_QUESTIONS = {
    "stressed": "Did a Strength become Stressed?",
    "trick": "Was a Trick or a Treasure used?",
    "struggle": "Was the Struggle rolled?",
}


def after_game(advancement: Advancement[BigfootCharacter], character: BigfootCharacter) -> Dialogue[BigfootCharacter]:
    """The three questions, each level-up that is owed, and then the free moves."""
    if (yield from _earned(character.questions)):
        character = replace(character, questions=Questions(stressed=True, trick=True, struggle=True))
    elif character.questions.all_ticked:
        # The answers overrule the ticks, which would otherwise bank a level-up.
        character = replace(character, questions=Questions())
    level_ups = [name for name, move in advancement.moves.items() if isinstance(move, LevelUp)]
    while advancement.owed(character):
        question = f"{_why_owed(advancement, character)} Which change?"
        after = yield from offer(advancement, character, question, level_ups, "Decide later", expected=True)
        if after is None:
            yield Say(f"That leaves {counted(advancement.owed(character), 'level-up')} owed, to take at any time.")
            break
        character = after
    if advancement.option(character, "end-game"):
        character = advancement.apply(character, "end-game")
    return (yield from offer_until_done(advancement, character, ("heal", "replace", "add-treasure")))


def _why_owed(advancement: Advancement[BigfootCharacter], character: BigfootCharacter) -> str:
    if (owed := advancement.owed(character)) > 1:
        return f"{owed:,} level-ups are owed."
    return "Three yeses earn a level-up." if character.questions.all_ticked else "A level-up is owed from before."


def _earned(ticks: Questions) -> Dialogue[bool]:
    for name, question in _QUESTIONS.items():
        if not (yield Confirm(question, getattr(ticks, name))):
            yield Say("No level-up this time: that takes three yeses.")
            return False
    return True


def creation(rules: BigfootRules) -> Dialogue[BigfootCharacter]:
    """The five steps."""
    yield Say("A concept has two parts, a descriptor and a noun, such as Nervous and Park Ranger.")
    descriptor = yield from ask("What is the descriptor?")
    noun = yield from ask("What is the noun?")
    character = BigfootCharacter(descriptor=descriptor, noun=noun)
    count = rules.strengths_per_part
    yield Say(
        f"Each part gives {spelled(count)} Strengths: helpful qualities that get things done. "
        f"Each is worth {rules.starting_value}."
    )
    for part in (descriptor, noun):
        for number in range(1, count + 1):
            name = yield from ask(f"Strength {number} of {count} for {part}?", objection=partial(name_taken, character))
            character = replace(character, strengths=(*character.strengths, Strength(name, rules.starting_value)))
    yield Say(f"The Struggle is something that they find harder than most. It is worth {rules.struggle_value}.")
    struggle = yield from ask("What is the Struggle?", objection=partial(name_taken, character))
    yield Say("A Trick is gear, a resource, a contact, a supernatural gift or a super power, tied to one Strength.")
    trick = yield from ask("What is the Trick?")
    row = yield Choose("Which Strength does it trick up?", [Choice(strength.name) for strength in character.strengths])
    kind = yield from ask(AddTrick.note_question, "skip")
    name, player = yield from who()
    tricks = (Trick(trick, kind, character.strengths[row].name),)
    return replace(character, name=name, player=player, struggle=Struggle(struggle), tricks=tricks)
