"""A night from one week to the next: what is downloaded is what its roster says."""

import pytest

from pdfs import drawn, stored
from studio_support import ASH, IO, WREN, edit, messages, printed_in, rows_of, sheet_of, typed_into, unzipped

ROSTER = "game-night/roster.csv"


@pytest.fixture
def night(ask):
    """Ash and Io play FSL in rows 1 and 2, and Wren plays Bigfoot in row 3."""
    files = [("io.yaml", IO), ("ash.yaml", ASH), ("wren.yaml", f"{WREN}player: Kim\n")]
    (name,) = ask("drop", *((name, text.encode()) for name, text in files), inNights=True)["nights"]
    ask("nights/settings", file=name, settings={"parts": ["sheets", "gm"]})
    order = [it["name"] for it in ask("nights/open", file=name)["characters"].values()]
    assert order == ["Ash", "Io", "Wren"]
    return name


@pytest.fixture
def played(ask, night, tmp_path):
    """Download someone's sheet, type into it, and drop it."""
    return lambda who, **fields: ask("drop", typed_into(sheet_of(ask, night, who), tmp_path / "mine.pdf", **fields))


def printed(ask, night, who):
    return printed_in(unzipped(ask.made(night, "")), who)


def make_move(ask, number, label, *answers):
    opened = ask("characters/open", file=ROSTER, key=str(number))
    form = {"file": ROSTER, "game": opened["game"], "values": opened["values"]}
    move = next(at for at, it in enumerate(ask("characters/check", **form)["moves"]) if label in it[0])
    values = ask("characters/move", **form, move=move, answers=list(answers))["values"]
    ask("characters/save", **form | {"values": values}, key=opened["key"], seen=[opened["values"]])


def test_xp_that_was_spent_stays_spent(ask, night, played, folder):
    played("io", xp="3")
    assert printed(ask, night, "io")["xp"] == "3"
    make_move(ask, 1, "luck", "")
    sheet = printed(ask, night, "io")
    assert sheet["luck"] == "d8" and sheet["xp"] in ("", "0")
    played("ash", notes="Hello")
    assert rows_of(folder / ROSTER)[1]["XP"] in ("", "0") and printed(ask, night, "io") == sheet


def test_healed_stress_and_a_deleted_treasure_do_not_come_back(ask, night, played):
    played("wren", strengths__1__stressed=True, treasures__1__name="Old Map", treasures__1__action="Finding")
    sheet = printed(ask, night, "wren")
    assert sheet["strengths-1-stressed"] != "/Off" and sheet["treasures-1-name"] == "Old Map"
    first, *rest = ask("characters/open", file=ROSTER, key="2")["values"]["strengths"]
    edit(ask, ROSTER, 2, strengths=[first["name"], *rest], treasures=[])
    for _ in range(2):
        sheet = printed(ask, night, "wren")
        assert (sheet["strengths-1-stressed"], sheet["treasures-1-name"]) == ("/Off", "")
        played("ash", notes="Hello")


def test_ending_the_game_awards_everyone_and_keeps_a_level_up_owed(ask, night, played):
    played("wren", questions__stressed=True, questions__trick=True, questions__struggle=True)
    ask("nights/end-game", file=night, rows=[1, 2, 3], picks=["1", "3", ""])
    standings = ask("nights/campaign", file=night)["characters"]
    assert [it["owed"] for it in standings.values()] == [0, 0, 1]
    assert (
        standings["2"]["standing"] == "3 XP to spend" and [len(it["history"]) for it in standings.values()] == [1] * 3
    )
    assert [printed(ask, night, who)["xp"] for who in ("ash", "io")] == ["1", "3"]
    make_move(ask, 2, "Strength", 0, "")
    played("ash", notes="Hello")
    sheet = printed(ask, night, "wren")
    assert [sheet[f"questions-{it}"] for it in ("stressed", "trick", "struggle")] == ["/Off"] * 3
    assert sheet["strengths-1-value"] == "7" and ask("nights/campaign", file=night)["characters"]["3"]["owed"] == 0


def test_a_game_is_ended_for_all_or_for_nobody(ask, night, folder):
    before = (folder / ROSTER).read_bytes()
    refused = ask("nights/end-game", file=night, rows=[1, 2], picks=["1", "99"], status=422)
    assert '"Io"' in messages(refused)[0] and (folder / ROSTER).read_bytes() == before


def test_someone_who_is_away_keeps_their_seat_and_gets_no_page_or_xp(ask, night, folder):
    ask.on_row("away", night, 1, wanted=True)
    ask("nights/end-game", file=night, rows=[1, 2], picks=["2", "2"])
    assert "Noor" not in " ".join(drawn(ask.made(night)))
    ask.on_row("away", night, 1, wanted=False)
    assert [(it["Table"], it["XP"]) for it in rows_of(folder / ROSTER)] == [("1", ""), ("1", "2"), ("2", "")]
    assert "Noor" in " ".join(drawn(ask.made(night, "changes.pdf")))


@pytest.mark.parametrize("settings", [{}, {"spare": "2"}, {"fill": True}, {"parts": ["all"], "two_sided": False}])
def test_the_preview_is_the_download(ask, night, folder, tmp_path, settings):
    typed_into(sheet_of(ask, night, "io"), folder / night / "inbox" / "io.pdf", notes="Left in the inbox")
    ask("nights/bring-in-rows", ("late.csv", b"Game,Player,Tag\nfsl,Lee,lucky\n"), file=night)
    typed_into(sheet_of(ask, night, "ash"), folder / night / "inbox" / "ash.pdf", notes="This one too")
    ask("nights/settings", file=night, settings=settings)
    before = (folder / ROSTER).read_bytes()
    preview = ask.download(ask("nights/preview", file=night)["document"])
    assert (folder / ROSTER).read_bytes() == before
    assert preview == ask.made(night) and "This one too" in " ".join(drawn(preview))


def test_nobody_moves_when_a_player_is_added(ask):
    night = ask("nights/pregens", game="fsl", count=7)
    before = [it["rows"] for it in night["tables"]]
    ask("nights/pregens", file=night["file"], game="fsl", count=4)
    ask("nights/add-row", file=night["file"], game="fsl")
    after = ask.on_row("cell", night["file"], 12, column=night["rows"][0].index("Player"), text="Lee")["tables"]
    assert [[row for row in it["rows"] if row < 8] for it in after] == before
    assert sum(len(it["rows"]) for it in after) == 12


def test_nobody_is_moved_to_another_games_table(ask, night):
    assert "another game" in messages(ask.on_row("move", night, 1, table="2", status=422))[0]


def test_a_cell_is_typed_though_someone_was_added_in_another_tab(ask, night):
    rows = ask("nights/open", file=night)["rows"]
    ask("nights/add-characters", file=night, files=[ROSTER], keys=["0"])
    typed = ask("nights/cell", file=night, row=2, cells=rows[2], column=rows[0].index("Player"), text="Lee")
    assert typed["characters"]["2"]["player"] == "Lee"


def test_a_form_goes_on_saving_though_someone_was_added_in_another_tab(ask, night):
    opened = ask("characters/open", file=ROSTER, key="0")
    seen = values = opened["values"]
    address = {"file": ROSTER, "key": opened["key"]}
    for notes in ("One", "Two"):
        seen = ask("characters/save", **address, game="fsl", seen=[seen], values=values | {"notes": notes})["values"]
        assert seen == ask("characters/open", **address)["values"]
        ask("nights/pregens", file=night, game="fsl", count=1)
    assert printed(ask, night, "ash")["notes"] == "Two"


@pytest.mark.parametrize("place", ["a form", "a cell"])
def test_a_spreadsheet_that_was_left_open_undoes_nothing_typed_here(ask, night, folder, place):
    opened = (folder / ROSTER).read_bytes()
    if place == "a form":
        edit(ask, ROSTER, 1, concept="Pilot")
    else:
        ask.on_row("cell", night, 2, column=list(rows_of(folder / ROSTER)[0]).index("Concept"), text="Pilot")
    ask.made(night)
    (folder / ROSTER).write_bytes(opened.replace(b"Geese", b"Swans"))
    assert [printed(ask, night, "io")[it] for it in ("concept", "negative_traits-1-name")] == ["Pilot", "Swans"]


def test_reroll_keeps_a_typed_name_and_notes(ask):
    night = ask("nights/pregens", game="fsl", count=2)["file"]
    before = edit(ask, ROSTER, 0, name="Sir Typed", notes="Mine", player="Lee")["values"]
    ask.on_row("reroll", night, 1)
    sheet = stored(sheet_of(ask, night, "sir-typed"))
    assert (sheet["name"], sheet["notes"], sheet["player"]) == ("Sir Typed", "Mine", "Lee")
    assert sheet["concept"] != before["concept"]


def test_changed_pages_count_from_a_download_of_the_whole_kit(ask, night):
    ask.made(night, "")
    assert ask("nights/make", file=night, wanted="changes.pdf")["document"] is None
    edit(ask, ROSTER, 0, notes="First change")
    ask.made(night, "")
    edit(ask, ROSTER, 1, notes="Second change")
    text = " ".join(drawn(ask.made(night, "changes.pdf")))
    assert "Second change" in text and "First change" not in text


def test_a_drop_is_undone_after_a_download_and_can_be_made_again(ask, night, played, folder, tmp_path):
    played("io", xp="2")
    assert printed(ask, night, "io")["xp"] == "2"
    assert ask("undo") == {"label": "Bring in 1 file"}
    assert printed(ask, night, "io")["xp"] == "" and not list(folder.rglob("mine.pdf"))
    ask("undo", redo=True)
    assert printed(ask, night, "io")["xp"] == "2"
    ask("undo")
    ask("drop", tmp_path / "mine.pdf")
    assert printed(ask, night, "io")["xp"] == "2"


def test_a_download_is_no_step_to_undo(ask, night, tmp_path):
    edit(ask, ROSTER, 1, concept="Pilot")
    sheet = sheet_of(ask, night, "io")
    assert ask("undo") == {"label": "Edit Io"}
    edit(ask, ROSTER, 1, concept="Cook")
    ask.made(night)
    ask("drop", typed_into(sheet, tmp_path / "mine.pdf", xp="1"))
    assert [printed(ask, night, "io")[it] for it in ("concept", "xp")] == ["Cook", "1"]


def test_a_sheet_that_cannot_be_merged_waits_and_can_be_set_aside(ask, night, played, folder):
    assert any(
        "would break a rule" in it
        for it in messages(played("wren", strengths__1__value="15", strengths__2__value="15", notes="Hi"))
    )
    assert ask("nights/open", file=night)["waiting"] == ["inbox/mine.pdf"]
    assert any("would break a rule" in it for it in messages(ask("nights/preview", file=night)))
    assert printed(ask, night, "wren")["notes"] == ""
    assert ask("nights/set-aside", file=night, name="inbox/mine.pdf")["waiting"] == []
    assert len(list(folder.glob("*/returned/*/mine.pdf"))) == 1
    ask("nights/set-aside", file=night, name="roster.csv", status=422)


def test_house_rules_and_a_style_reach_a_night_that_is_there_already(ask, night):
    usual, rules = ask.made(night), {"rules": {"starting_value": "7"}}
    ask("rules/save", game="bigfoot", seen=[{}], values=rules)
    assert printed(ask, night, "wren")["strengths-1-value"] == "7"
    ask("rules/save", game="bigfoot", seen=[rules], values={})
    assert printed(ask, night, "wren")["strengths-1-value"] == "5" and drawn(ask.made(night)) == drawn(usual)
    ask("style/save", game="bigfoot", seen=[{}], values={"title": "Space Goats"})
    assert "SPACE GOATS" in " ".join(drawn(ask.made(night)))
    ask("undo")
    assert drawn(ask.made(night)) == drawn(usual)


def test_a_mistake_in_one_games_rules_loses_neither_the_others_nor_a_sheet(ask, night, folder, tmp_path):
    sheet, wrong = typed_into(sheet_of(ask, night, "io"), tmp_path / "io.pdf", xp="2"), {"rules": {"max_award": "x"}}
    ask("rules/save", game="fsl", seen=[{}], values=wrong)
    ask("rules/save", game="bigfoot", seen=[{}], values={"rules": {"starting_value": "7"}})
    assert "Max Award" in messages(ask("drop", sheet, status=422))[0] and not (folder / "io.yaml").exists()
    assert len(ask("nights/open", file=night)["characters"]) == 3
    ask("rules/save", game="fsl", seen=[wrong], values={})
    assert printed(ask, night, "wren")["strengths-1-value"] == "7"


@pytest.mark.parametrize(
    "settings", [{"game": "chess"}, {"tables": "1"}, {"seats": "none"}, {"font": ["gone.ttf"]}, {"rules": ["kit.yaml"]}]
)
def test_a_choice_that_cannot_work_is_not_saved(ask, night, folder, settings):
    before = (folder / night / "kit.yaml").read_bytes()
    ask("nights/settings", file=night, settings=settings, status=422)
    assert (folder / night / "kit.yaml").read_bytes() == before


def test_a_deleted_night_comes_back_with_undo(ask, night):
    before = ask.made(night)
    ask("nights/delete", file=night)
    assert ask("characters/list")["files"] == []
    ask("undo")
    assert ask.made(night) == before
