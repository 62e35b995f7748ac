"""Random campaigns, played through the command line and the studio's routes in turn, beside a plain model of each.

Every edit leaves a word that no other has, so one that is lost, made twice or undone shows.
"""

import os
import re
import shutil
import threading
from itertools import count
from pathlib import Path
from random import Random

import pytest

from killing import is_killed_at
from kit_support import (
    INBOX,
    KIT,
    PHONES,
    ROSTER,
    SHEETS,
    Phone,
    by_player,
    in_chrome,
    pages,
    party,
    rows,
    save_rows,
    type_into,
)
from pdfs import drawn, stored
from studio_support import Routes

SEEDS = range(first := int(os.environ.get("CAMPAIGN_SEED", 0)), first + int(os.environ.get("CAMPAIGN_CASES", 4)))
STEPS = 24
WORD = re.compile(r"w\d+x")
MAP = "game: fsl\ncolumns: {Timestamp: ignore, Email: identity, 'Who?': Player, 'As?': Name}\n"


class Campaign:
    def __init__(self, run, seed):
        self.run, self.chance, self.numbers = run, Random(seed), count()
        self.answers = {player: (next(self.numbers), "Ash") for player in ("Ann", "Bob", "Cy")}
        self.right = {player: self.newcomer("Ash") for player in self.answers}
        self.copies = {}  # By a player and a viewer: the sheet that they began from, and its saves.
        self.post = []  # Every save that anyone has made: its line of saves, and its number there.
        self.left_open = None
        Path("map.yaml").write_text(MAP)
        self.export()
        run(
            "kit",
            "form.csv",
            "--columns",
            "map.yaml",
            "--fill",
            "--seed",
            seed,
            "--parts",
            "sheets,gm,phones",
            "-o",
            KIT,
        )
        self.tables = {player: it.table for player, it in by_player().items()}
        threads = set(threading.enumerate())
        self.ask = Routes(Path.cwd())
        for thread in set(threading.enumerate()) - threads:
            thread.join()

    @staticmethod
    def newcomer(name):
        return {"name": name, "concept": None, "away": False, "awards": [], "lines": []}

    def word(self):
        return f"w{next(self.numbers)}x"

    def in_studio(self):
        return self.chance.random() < 0.5

    def anyone(self):
        return self.chance.choice([player for player, it in self.right.items() if not it["away"]])

    def row_of(self, player):
        state = self.ask("nights/open", file=KIT.name)
        row = next(int(row) for row, it in state["characters"].items() if it["player"] == player)
        return {"file": KIT.name, "row": row, "cells": state["rows"][row]}, state["rows"][state["header"]]

    def set_cell(self, player, header, text):
        """In the spreadsheet, which is first opened again if that is needed to see what the cell now holds."""
        now = next(row for row in rows() if row["Player"] == player)
        if not any(row["Player"] == player and row.get(header) == now.get(header) for row in self.left_open or ()):
            self.left_open = rows()
        self.left_open = [row | {header: text} if row["Player"] == player else row for row in self.left_open]
        save_rows(self.left_open)

    def export(self):
        lines = (
            f"2026-03-01 10:{at // 60:02}:{at % 60:02},{it}@example.org,{it},{name}"
            for it, (at, name) in self.answers.items()
        )
        Path("form.csv").write_text("\n".join(["Timestamp,Email,Who?,As?", *lines]))

    def a_player_saves(self):
        """They go on in their own copy, or begin with this week's."""
        player, viewer = self.anyone(), self.chance.choice(["chrome", "firefox", "phone"])
        (handed,) = (PHONES if viewer == "phone" else SHEETS).glob(f"{player.lower()}-*")
        line = self.copies.get((player, viewer))
        if not line or (line["began"] != handed.read_bytes() and self.chance.random() < 0.5):
            line = self.copies[player, viewer] = {"began": handed.read_bytes(), "saves": [], "taken": -1}
            line["file"] = Phone(handed) if viewer == "phone" else shutil.copy(handed, f"{self.word()}.pdf")
            self.right[player]["lines"].append(line)
        words, awards = line["saves"][-1][1:] if line["saves"] else ([], [])
        if viewer == "phone":
            awards = [*awards, (self.chance.randint(1, 3), self.word())]
            move = {"move": "award", "args": [str(awards[-1][0])], "story": awards[-1][1]}
            file = line["file"].save(f"{self.word()}.json", move, xp=line["file"].hero.get("xp", 0) + awards[-1][0])
        else:
            lines = stored(line["file"])["notes"].splitlines()
            gone = [word for word in words if word in lines and self.chance.random() < 0.6]
            words = [self.word(), *(word for word in words if word not in gone)]
            notes, to = "\n".join([words[0], *(it for it in lines if it not in gone)]), f"{self.word()}.pdf"
            save = in_chrome if viewer == "chrome" else type_into
            file = line["file"] = save(line["file"], to, viewer == "firefox", notes=notes)
        line["saves"].append((file, words, awards))
        self.post.append((line, len(line["saves"]) - 1))

    def post_arrives(self, killed=False):
        """In any order, and some of it again."""
        arriving = self.chance.sample(self.post, min(len(self.post), self.chance.randint(1, 3)))
        files, way = (
            [line["saves"][at][0] for line, at in arriving],
            self.chance.choice(["inbox", "sheets", "named", "drop"]),
        )
        for line, at in arriving:
            line["taken"] = max(line["taken"], at)
        for file in files if way in ("inbox", "sheets") else ():
            shutil.copy(file, INBOX if way == "inbox" else SHEETS)

        def take():
            return (
                self.ask("drop", *files)
                if way == "drop" and files
                else self.run("kit", KIT, *(files if way == "named" else ()))
            )

        if killed:
            self.kill(take)
        take()

    def kill(self, work):
        is_killed_at(self.chance.randrange(12) + 1, work)

    def a_run_is_killed(self):
        self.post_arrives(killed=True)

    def everyone_is_awarded(self, killed=False):
        xp, story = self.chance.randint(1, 3), self.word()
        if not killed and self.in_studio():
            chosen, story = list(map(int, self.ask("nights/open", file=KIT.name)["characters"])), ""
            self.ask("nights/end-game", file=KIT.name, rows=chosen, picks=[str(xp)] * len(chosen))
        else:
            call = ("advance", KIT, "--all", "award", xp, "--story", story)
            if killed:
                self.kill(lambda: self.run(*call))
            if story not in ROSTER.read_text("utf-8"):
                self.run(*call)
        for right in (it for it in self.right.values() if not it["away"]):
            right["awards"].append((xp, story))

    def an_award_is_killed(self):
        self.everyone_is_awarded(killed=True)

    def a_cell_is_edited(self):
        player, word = self.anyone(), self.word()
        row, headers = self.row_of(player)
        if self.in_studio() and "Concept" in headers:
            self.ask("nights/cell", **row, column=headers.index("Concept"), text=word)
        else:
            self.set_cell(player, "Concept", word)
        self.right[player]["concept"] = word

    def an_old_roster_is_saved(self):
        """The spreadsheet has been open since the last time that this was done."""
        if self.left_open:
            row = self.chance.choice(self.left_open)
            row["Concept"] = self.right[row["Player"]]["concept"] = self.word()
            save_rows(self.left_open)
        if not self.left_open:
            self.left_open = rows()

    def someone_moves(self):
        player = self.anyone()
        self.tables[player] = table = self.chance.choice("123")
        if self.in_studio():
            self.ask("nights/move", **self.row_of(player)[0], table=table)
        else:
            self.set_cell(player, "Table", table)

    def someone_is_away_or_back(self):
        player = self.chance.choice([it for it in self.right if it != "Ann" and it in self.answers] or ["Ann"])
        self.right[player]["away"] = away = player != "Ann" and not self.right[player]["away"]
        if self.in_studio():
            self.ask("nights/away", **self.row_of(player)[0], wanted=away)
        else:
            self.set_cell(player, "Away", "yes" if away else "")

    def a_newer_export_comes(self):
        what, player = self.chance.choice(["joins", "answers again", "leaves"]), self.chance.choice(list(self.answers))
        if what == "leaves" and player != "Ann" and len(self.answers) > 2:
            del self.answers[player]
            self.right[player]["away"] = True
            player = "Ann"
        elif what == "joins":
            self.right[player := f"P{self.word()}"] = self.newcomer("")
        self.answers[player] = next(self.numbers), self.word()
        self.right[player]["name"] = self.answers[player][1]
        self.export()
        if self.in_studio():
            self.ask("nights/bring-in-rows", Path("form.csv"), file=KIT.name)
        elif self.chance.random() < 0.5:
            self.run("kit", "form.csv", "-o", KIT)
        else:
            shutil.copy("form.csv", INBOX)

    def build(self, in_studio):
        if in_studio:
            return self.ask.download(self.ask("nights/make", file=KIT.name, wanted="print.pdf")["document"])
        self.run("kit", KIT)
        return (KIT / "print.pdf").read_bytes()

    def check(self):
        printed, now = " ".join(drawn(self.build(in_studio := self.in_studio()))), by_player()
        assert sorted(it.player for it in party()) == sorted(self.right) and not any(INBOX.iterdir())
        for player, right in self.right.items():
            taken = [line["saves"][line["taken"]] for line in right["lines"] if line["taken"] >= 0]
            awards, it = [*right["awards"], *(award for _, _, own in taken for award in own)], now[player]
            assert sorted(it.notes.split()) == sorted(word for _, words, _ in taken for word in words)
            assert sorted((int(step.args[0]), step.story) for step in it.history) == sorted(awards)
            assert it.xp == sum(xp for xp, _ in awards) and right["concept"] in (None, it.concept)
            assert (it.name, it.away, it.table) == (
                right["name"],
                right["away"],
                self.tables.setdefault(player, it.table),
            )
        here = [it for it in now.values() if not it.away]
        assert set(party(SHEETS)) == set(here)
        assert set(WORD.findall(printed)) == set(
            WORD.findall(" ".join(f"{it.name} {it.player} {it.concept} {it.notes}" for it in here))
        )
        before = pages()
        for name in before:
            (KIT / name).unlink()
        self.build(not in_studio)
        assert pages() == before


@pytest.mark.parametrize("seed", SEEDS)
def test_no_edit_is_lost_or_made_twice_and_no_page_is_wrong(run, seed):
    campaign, kinds = Campaign(run, seed), Campaign
    steps = [kinds.a_player_saves] * 6 + [kinds.post_arrives] * 4 + [kinds.a_run_is_killed, kinds.an_award_is_killed]
    steps += [kinds.everyone_is_awarded, kinds.a_cell_is_edited, kinds.someone_moves, kinds.someone_is_away_or_back]
    steps += [kinds.an_old_roster_is_saved, kinds.a_newer_export_comes] * 2
    for step in campaign.chance.choices(steps, k=STEPS):
        print(step.__name__)
        step(campaign)
        if step is not kinds.a_player_saves:
            campaign.check()
