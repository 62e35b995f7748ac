"""Random histories of a kit. No character and no edit disappears without a message that names it."""

import os
import re
import shutil
from itertools import count
from pathlib import Path
from random import Random

import pytest

from kit_support import KIT, SHEETS, contents, party, roster, rows, save_rows, saved, type_into, without_changes

SEEDS = range(first := int(os.environ.get("HISTORY_SEED", 0)), first + int(os.environ.get("HISTORY_CASES", 8)))
STEPS = 24
# Namesakes, the nameless, and two who differ in nothing but the negative trait by which the test knows each.
PEOPLE = [("Ash", ""), ("Ash", ""), ("", ""), ("", ""), ("Wren", "Sam")]
WORD = re.compile(r"edit\d+x")


def who(character):
    return character.negative_traits[0].name


def words(character):
    """Each edit leaves a word that no other has."""
    return set(WORD.findall(repr(character)))


class History:
    def __init__(self, run, monkeypatch, seed):
        self.run, self.monkeypatch, self.chance = run, monkeypatch, Random(seed)
        self.numbers = count()
        self.owners = {}  # The character that each word was given to.
        self.typed_over = set()  # Words that someone saw and replaced.
        self.excused = set()  # Words that went with a message.
        self.held = set()  # Words in the kit, as it was last made.
        self.mail = []  # Every version of a sheet that anyone has had.
        self.log = []
        lines = [f"{name},{player},1,lucky,Herbs;Maps;Omens,flaw{at}" for at, (name, player) in enumerate(PEOPLE)]
        Path("party.csv").write_text("\n".join(["Name,Player,Table,Tag,Positive Traits,Negative Traits", *lines]))
        run("kit", "party.csv", "-o", KIT)

    def word(self, owner, over=""):
        self.typed_over |= set(WORD.findall(over))
        self.owners[word := f"edit{next(self.numbers)}x"] = owner
        return word

    def sheet(self):
        path = self.chance.choice(sorted(SHEETS.iterdir()))
        self.mail.append((path.name, path.read_bytes()))
        return path, party(path)[0]

    def other_name(self):
        return SHEETS / f"{self.chance.choice(['ash', 'Wren', 'my sheet'])} ({next(self.numbers)}).pdf"

    def edit_a_sheet(self):
        path, now = self.sheet()
        field = self.chance.choice(["notes", "concept", "positive_traits__3__name"])
        if field == "notes":
            text = f"{now.notes} {self.word(who(now))}".strip()[-40:]
            self.typed_over |= set(WORD.findall(now.notes)) - set(WORD.findall(text))
        else:
            text = self.word(who(now), now.concept if field == "concept" else now.positive_traits[2].name)
        type_into(path, self.chance.choice([path, self.other_name()]), self.chance.random() < 0.5, **{field: text})

    def set_xp(self):
        """A number may come again, as no word does, so it is checked at once."""
        self.remake()
        path, now = self.sheet()
        type_into(path, appending=self.chance.random() < 0.5, xp=(xp := (now.xp + self.chance.randint(1, 2)) % 3))
        self.remake()
        held = next(character.xp for character in party() if who(character) == who(now))
        assert held == xp or re.search(rf"{re.escape(path.name)}.*(warning|older copy).*XP", self.log[-1])

    def rename(self):
        path, now = self.sheet()
        self.typed_over |= set(WORD.findall(now.name))
        type_into(path, name=self.chance.choice(["Ash", "Wren", self.word(who(now))]))

    def edit_a_row(self):
        path = self.chance.choice([roster(), roster(), KIT / "roster.csv"])
        table = rows(path)
        row, header = self.chance.choice(table), self.chance.choice(["Name", "Concept", "Notes", "Artifact 1"])
        row[header] = self.word(row["Negative Trait 1"], row.get(header, ""))
        self.chance.shuffle(table)
        save_rows(table, path)

    def redraw(self):
        path, _ = self.sheet()
        self.run("sheet", path, "-o", "redrawn.pdf", "--force")
        saved(shutil.move("redrawn.pdf", self.chance.choice([path, self.other_name()])))

    def copy(self):
        saved(shutil.copy(self.sheet()[0], self.other_name()))

    def return_an_old_copy(self):
        if self.mail:
            name, data = self.chance.choice(self.mail)
            (path := self.chance.choice([SHEETS / name, self.other_name()])).write_bytes(data)
            saved(path)

    def advance(self):
        path, now = self.sheet()
        self.run("advance", path, "award", self.chance.choice("123"), "--story", self.word(who(now)))
        saved(path)

    def fail_in_mid_write(self):
        before, turns, real = contents(), count(self.chance.randrange(4), -1), os.replace

        def replace(source, target):
            if next(turns) == 0:
                raise PermissionError(13, "Access is denied")
            real(source, target)

        with self.monkeypatch.context() as patch:
            patch.setattr(Path, "replace", replace)
            self.remake(before)

    def remake(self, if_it_fails=None):
        given = [*party(SHEETS), *(it for path in KIT.glob("roster*") for it in party(path))]
        result = self.run("kit", KIT, code=None if if_it_fails else 0)
        self.log.append(result.stderr)
        if result.exit_code:
            assert contents() == if_it_fails and "open in another program" in result.stderr
            return
        now = party()
        assert sorted(map(who, now)) == [f"flaw{at}" for at in range(len(PEOPLE))]
        assert all(self.owners[word] == who(character) for character in now for word in words(character))
        held = set().union(*map(words, now))
        gone = self.held.union(*map(words, given)) - held - self.typed_over - (self.excused - self.held)
        assert [word for word in gone if word not in result.stderr] == []
        self.held, self.excused = held, self.excused | gone
        stories = {word for word in self.owners if any(word in repr(it.history) for it in given)}
        assert stories <= held, "a level-up was taken back"
        sheets = party(SHEETS)
        assert [character for character in now if character not in sheets] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_disappears_in_silence(run, monkeypatch, seed):
    history = History(run, monkeypatch, seed)
    steps = [History.edit_a_sheet, History.edit_a_row, History.advance, History.remake] * 2
    steps += [History.rename, History.redraw, History.copy, History.return_an_old_copy, History.fail_in_mid_write]
    steps += [History.set_xp]
    try:
        for step in [*history.chance.choices(steps, k=STEPS), History.remake]:
            history.log.append(step.__name__)
            step(history)
        before = without_changes(contents())
        history.remake()
        after = without_changes(contents())
        assert after.keys() == before.keys() and not (KIT / "changes.pdf").exists()
        assert [name for name, data in after.items() if data != before[name]] == []
    finally:
        print(*history.log, sep="\n")
