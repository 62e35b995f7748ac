"""Bigfoot's moves (B11, and B24 to B27)."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.dialogue import Confirm, Dialogue, ask
from ...core.moves import Arg, IllegalMove, Move, full
from ...core.odds import percent
from ...core.words import fold, listed, quote, spelled, way_out
from . import rolls
from .character import BigfootCharacter, Questions, Strength, Struggle, Treasure, Trick
from .legality import banked, level_ups, owed, with_banked
from .rolls import heal
from .rules import BigfootRules

BigfootMove = Move[BigfootCharacter, BigfootRules]

PERMANENT = "permanent"


def name_taken(character: BigfootCharacter, name: str) -> str:
    """The rule against one more Strength or Struggle of this name, if there is one (B10)."""
    if strength := character.strength(name):
        holder = f"{strength.name} is a Strength"
    elif fold(name) == fold(character.struggle.name):
        holder = f"{character.struggle.name} is the Struggle"
    else:
        return ""
    return f"{holder} already, and each Strength and the Struggle has a name of its own. Choose another."


def _free_name(character: BigfootCharacter, name: str) -> str:
    if objection := name_taken(character, name):
        raise IllegalMove(objection)
    return name


class LevelUp(BigfootMove):
    """One of the four changes of B26. It spends a banked level-up, or else the three ticks that earned it."""

    def cost(self, pick: str) -> int:
        return 1

    def levelled(self, character: BigfootCharacter) -> BigfootCharacter:
        after = replace(character, level_ups=level_ups(character, self.rules) + 1)
        if count := banked(character, self.rules):
            return with_banked(after, count - 1, self.rules)
        return replace(after, level_ups_earned=None, questions=Questions())


class _OnStrength(LevelUp):
    def candidates(self, character: BigfootCharacter) -> Sequence[str]:
        return [strength.name for strength in character.strengths]

    def unknown(self, character: BigfootCharacter, typed: str) -> str:
        if fold(typed) == fold(character.struggle.name):
            rule = f"stays at {self.rules.struggle_value} and takes no Trick"
            return f"{character.struggle.name} is the Struggle, which {rule}. Choose a Strength."
        return f"{quote(typed)} is not one of the Strengths. {way_out(typed, self.candidates(character))}"


class Raise(_OnStrength):
    name = "raise"
    about = "Raise a Strength"
    args = (Arg("STRENGTH", "Which Strength?", picked=True),)

    def objection(self, character: BigfootCharacter, pick: str) -> str:
        value, top = _value(character, pick), self.rules.maximum_value
        if value >= top:
            return f"{pick} is {top}, and no Strength goes higher."
        if value + self.rules.step == top:
            holders = [strength.name for strength in character.strengths if strength.value == top]
            if len(holders) >= (most := self.rules.most_at_maximum):
                return f"Only {spelled(most)} Strength may be {top}, and {listed(holders)} is already."
        return ""

    def effect(self, character: BigfootCharacter, pick: str) -> str:
        old = _value(character, pick)
        new = old + self.rules.step
        before, after = (percent(rolls.fair_or_better(value, self.rules)) for value in (old, new))
        odds = f"stays at {before}%" if before == after else f"goes from {before}% to {after}%"
        return f"{old} to {new}; Fair or better {odds}"

    def make(self, character: BigfootCharacter, args: Sequence[str], note: str) -> BigfootCharacter:
        step = self.rules.step
        strengths = tuple(replace(s, value=s.value + step) if s.name == args[0] else s for s in character.strengths)
        return replace(self.levelled(character), strengths=strengths)


def _value(character: BigfootCharacter, name: str) -> int:
    return next(strength.value for strength in character.strengths if strength.name == name)


class AddStrength(LevelUp):
    name = "add-strength"
    about = "Gain a new Strength"
    args = (Arg("NAME", "What is the new Strength?"),)
    note_question = "A few words about it?"

    def objection(self, character: BigfootCharacter, pick: str) -> str:
        return full(character.strengths, "Strengths")

    def effect(self, character: BigfootCharacter, pick: str) -> str:
        return f"it starts at {self.rules.starting_value}, and need not fit the concept"

    def make(self, character: BigfootCharacter, args: Sequence[str], note: str) -> BigfootCharacter:
        strength = Strength(_free_name(character, args[0]), self.rules.starting_value, note=note)
        return replace(self.levelled(character), strengths=(*character.strengths, strength))

    def note_in(self, later: BigfootCharacter, args: Sequence[str]) -> str:
        return next((strength.note for strength in later.strengths if strength.name == args[0]), "")


class AddTrick(_OnStrength):
    name = "add-trick"
    about = "Gain a new Trick"
    args = (Arg("NAME", "What is the new Trick?"), Arg("STRENGTH", "Which Strength does it trick up?", picked=True))
    note_question = "What kind is it: gear, a resource, a contact, a gift, a power?"

    def objection(self, character: BigfootCharacter, pick: str) -> str:
        held = next((trick for trick in character.tricks if trick.tricks_up == pick), None)
        return f"{held.name} tricks up {pick} already, and a Strength has one Trick at most." if held else ""

    def make(self, character: BigfootCharacter, args: Sequence[str], note: str) -> BigfootCharacter:
        return replace(self.levelled(character), tricks=(*character.tricks, Trick(args[0], note, args[1])))

    def note_in(self, later: BigfootCharacter, args: Sequence[str]) -> str:
        return next((trick.kind for trick in later.tricks if [trick.name, trick.tricks_up] == list(args)), "")


class TradeStruggle(LevelUp):
    name = "trade-struggle"
    about = "Trade the Struggle for another"
    args = (Arg("NAME", "What is the new Struggle?"),)
    note_question = "A few words about it?"

    def effect(self, character: BigfootCharacter, pick: str) -> str:
        return f"once {character.struggle.name} has been overcome"

    def make(self, character: BigfootCharacter, args: Sequence[str], note: str) -> BigfootCharacter:
        return replace(self.levelled(character), struggle=Struggle(_free_name(character, args[0]), note))

    def note_in(self, later: BigfootCharacter, args: Sequence[str]) -> str:
        return later.struggle.note if later.struggle.name == args[0] else ""


class Replace(BigfootMove):
    """B27. The value, the links and the note stay, so this also mends a spelling."""

    name = "replace"
    about = "Replace a Strength, Struggle or Trick that is no fun"
    args = (Arg("OLD", "Which is no fun?", picked=True), Arg("NEW", "What takes its place?"))
    note_question = "A few words about it, in place of those it has?"

    def candidates(self, character: BigfootCharacter) -> Sequence[str]:
        return list(_replaceable(character))

    def unknown(self, character: BigfootCharacter, typed: str) -> str:
        things = _replaceable(character)
        if shared := [quote(label) for label, thing in things.items() if fold(thing.name) == fold(typed)]:
            return f"{quote(typed)} is on the sheet more than once. Say which: {listed(shared, 'or')}."
        return f"{quote(typed)} is no Strength, Struggle or Trick of this character's. {way_out(typed, things)}"

    def make(self, character: BigfootCharacter, args: Sequence[str], note: str) -> BigfootCharacter:
        old, name = _replaceable(character)[args[0]], args[1]
        if name == old.name and not note:
            raise IllegalMove(f"{old.name} would be replaced by itself. Give another name.")
        if isinstance(old, Trick):
            trick = replace(old, name=name, kind=note or old.kind)
            return replace(character, tricks=tuple(trick if t is old else t for t in character.tricks))
        if fold(name) != fold(old.name):
            _free_name(character, name)
        if isinstance(old, Struggle):
            return replace(character, struggle=Struggle(name, note or old.note))
        strength = replace(old, name=name, note=note or old.note)
        return replace(
            character,
            strengths=tuple(strength if s is old else s for s in character.strengths),
            tricks=tuple(replace(t, tricks_up=name) if t.tricks_up == old.name else t for t in character.tricks),
        )

    def note_in(self, later: BigfootCharacter, args: Sequence[str]) -> str:
        thing = _replaceable(later).get(args[1])
        return thing.kind if isinstance(thing, Trick) else thing.note if thing else ""


def _replaceable(character: BigfootCharacter) -> dict[str, Strength | Struggle | Trick]:
    """Each thing by its name. A Trick may share its name, and then those that do say what they are."""
    things: list[Strength | Struggle | Trick] = [*character.strengths, character.struggle, *character.tricks]
    names = [fold(thing.name) for thing in things]

    def label(thing: Strength | Struggle | Trick) -> str:
        what = f"Trick on {thing.tricks_up}" if isinstance(thing, Trick) else type(thing).__name__
        return f"{thing.name} ({what})" if names.count(fold(thing.name)) > 1 else thing.name

    return {label(thing): thing for thing in things}


class AddTreasure(BigfootMove):
    """B11. Two may share a name, as two potions do."""

    name = "add-treasure"
    about = "Take a Treasure that the GM gives"
    args = (Arg("NAME", "What is the Treasure?"),)
    details = ("ACTION", PERMANENT)

    def objection(self, character: BigfootCharacter, pick: str) -> str:
        return full(character.treasures, "Treasures")

    def ask_details(self) -> Dialogue[list[str]]:
        action = yield from ask("What kind of action does it help?", "skip")
        is_permanent = yield Confirm("Is it permanent, so that it works once a scene?", False)
        return [action, PERMANENT] if is_permanent else [action]

    def make(self, character: BigfootCharacter, args: Sequence[str], note: str) -> BigfootCharacter:
        name, *details = args
        actions = [word for word in details if fold(word) != PERMANENT]
        if len(actions) > 1:
            raise IllegalMove(
                f"A Treasure helps one kind of action, and only the word {PERMANENT} may follow it, not "
                f"{quote(actions[1])}. Put quotes around a name or an action that has spaces."
            )
        treasure = Treasure(name, "".join(actions), permanent=len(actions) < len(details))
        return replace(character, treasures=(*character.treasures, treasure))


class Heal(BigfootMove):
    name = "heal"
    about = "Clear all Stress, after a healing scene"
    told = "Had a healing scene."

    def idle(self, character: BigfootCharacter) -> bool:
        return not any(strength.stressed for strength in character.strengths)

    def make(self, character: BigfootCharacter, args: Sequence[str], note: str) -> BigfootCharacter:
        return heal(character)


class EndGame(BigfootMove):
    """Three ticks bank a level-up (B25). Stress stays (B24), and a Treasure that works only once stays used (B11)."""

    name = "end-game"
    about = "Clear the three questions, and ready each Trick for the next game"
    told = "Ended a game."
    ends_game = True

    def idle(self, character: BigfootCharacter) -> bool:
        return self.make(character, (), "") == character

    def effect(self, character: BigfootCharacter, pick: str) -> str:
        return "the level-up that they earned stays owed" if character.questions.all_ticked else ""

    def make(self, character: BigfootCharacter, args: Sequence[str], note: str) -> BigfootCharacter:
        return replace(
            with_banked(character, owed(character, self.rules), self.rules),
            questions=Questions(),
            tricks=tuple(replace(t, used=False) if t.used else t for t in character.tricks),
            treasures=tuple(replace(t, used=False) if t.permanent else t for t in character.treasures),
        )
