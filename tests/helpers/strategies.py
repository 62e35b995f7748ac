"""Any legal character, for property tests."""

import string
import unicodedata

from hypothesis import strategies as st

from sheetsmith.catalog import by_the_book
from sheetsmith.core.character import Step
from sheetsmith.core.checking import check_character
from sheetsmith.core.words import fold
from sheetsmith.games.bigfoot import BigfootCharacter, Questions, Strength, Struggle, Treasure, Trick
from sheetsmith.games.fsl import Artifact, FslCharacter, Trait

LETTERS = string.ascii_letters + string.digits + string.punctuation + "éßøłőžğễằơΘάλειαЁлкинаїє“”’—€" + " " * 12
AWKWARD = ["No", "null", "~", "007", "1e3", "5.0", "=1+1", "'@x", "a; b, c", "<b>&amp;", "{{ 7*7 }}", "#7", "\\)(", "x"]


def texts(longest, letters=LETTERS):
    raw = st.text(letters, min_size=1, max_size=longest) | st.sampled_from(AWKWARD)
    return raw.map(lambda text: unicodedata.normalize("NFC", text).strip()).filter(bool)


long_texts = st.lists(texts(40, LETTERS + "\n"), min_size=4, max_size=20).map(" ".join)
names = st.one_of(texts(24), texts(24), texts(24), texts(120), long_texts.map(lambda text: text.replace("\n", " ")))
optional = st.just("") | names
steps = st.builds(Step, st.just("raise"), st.lists(names, max_size=2).map(tuple), optional)
shared = {
    "name": optional,
    "player": optional,
    "table": st.just("") | texts(8),
    "notes": st.just("") | long_texts | st.lists(long_texts, min_size=3, max_size=9).map("\n\n".join),
    "history": st.lists(steps, max_size=2).map(tuple),
}


def distinct(fewest, most):
    return st.lists(names, min_size=fewest, max_size=most, unique_by=fold)


@st.composite
def bigfoot_characters(draw):
    struggle, *titles = draw(distinct(5, 16))
    values = [draw(st.sampled_from([5, 7, 9, 11, 13] + [15] * (index == 2))) for index in range(len(titles))]
    linked = draw(st.lists(st.sampled_from(titles), min_size=1, unique=True))
    flag = st.booleans()
    return BigfootCharacter(
        descriptor=draw(names),
        noun=draw(names),
        strengths=tuple(Strength(n, v, draw(flag), draw(optional)) for n, v in zip(titles, values, strict=True)),
        struggle=Struggle(struggle, draw(optional)),
        tricks=tuple(Trick(draw(names), draw(optional), title, draw(flag)) for title in linked),
        treasures=tuple(draw(st.lists(st.builds(Treasure, names, optional, flag, flag), max_size=5))),
        level_ups=draw(st.none() | st.integers(100, 200)),
        level_ups_earned=draw(st.none() | st.integers(100, 205)),
        questions=draw(st.builds(Questions, flag, flag, flag)),
        **{key: draw(value) for key, value in shared.items()},
    )


@st.composite
def fsl_characters(draw):
    tag = draw(st.sampled_from(["skilled", "lucky"]))
    traits = [Trait(name, draw(st.booleans())) for name in draw(distinct(4, 15))]
    helping = draw(st.integers(3, min(9, len(traits) - 1)))
    die, effect = st.none() | st.integers(2, 100), st.sampled_from(["", "advantage", "disadvantage", "fickle"])
    return FslCharacter(
        concept=draw(optional),
        tag=tag,
        skill=draw(st.sampled_from([6, 8, 10, 12] + [4] * (tag == "lucky"))),
        luck=draw(st.sampled_from([6, 8, 10] + [4] * (tag == "skilled"))),
        positive_traits=tuple(traits[:helping]),
        negative_traits=tuple(traits[helping:]),
        xp=draw(st.integers(0, 40)),
        artifacts=tuple(draw(st.lists(st.builds(Artifact, names, effect, die, die), max_size=5))),
        **{key: draw(value) for key, value in shared.items()},
    )


def entries_of(game, characters):
    checked = characters.map(lambda character: check_character(by_the_book(game), character))
    return checked.filter(lambda entry: not entry.problems)


bigfoot_entries = entries_of("bigfoot", bigfoot_characters())
fsl_entries = entries_of("fsl", fsl_characters())
entries = bigfoot_entries | fsl_entries
