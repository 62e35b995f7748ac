"""A returned sheet finds its row, and the player's edits and the organiser's both hold."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

import sheetsmith
from kit_support import (
    HEAD,
    INBOX,
    KIT,
    PHONES,
    ROSTER,
    ROWS,
    SETTINGS,
    SHEETS,
    WREN,
    contents,
    edit_row,
    edit_text,
    in_chrome,
    party,
    returned,
    rows,
    save_rows,
    traits,
    type_into,
)
from pdfs import drawn, stored
from saved_support import rewrite, set_value
from support import ROSTERS, TESTS

RETURNS = TESTS / "samples" / "returns"


def put_back(data, path=WREN):
    path.write_bytes(data)
    return path


def without_ids():
    """Make the kit's sheets as those that say nothing of how they were drawn."""
    for path in SHEETS.iterdir():
        state = json.loads(stored(path)["sheetsmith"])
        del state["unseen"]["sheetsmith_id"], state["origin"]
        rewrite(path, path, set_value("sheetsmith", json.dumps(state)))


@pytest.fixture(params=["with IDs", "without"])
def sample(request, run, again):
    def sample(name):
        run("kit", RETURNS / name, "-o", KIT, "--parts", "sheets")
        if request.param == "without":
            without_ids()
        return again

    return sample


def test_the_second_of_two_namesakes(sample):
    again = sample("namesakes.csv")
    type_into(SHEETS / "ash-2.pdf", xp=2)
    assert "warning" not in again() + again()
    assert [(it.tag, it.xp) for it in party()] == [("lucky", 0), ("skilled", 2)]


def test_taking_anothers_name(again):
    again(RETURNS / "rename.csv", "-o", KIT)
    type_into(SHEETS / "odo.pdf", name="Wren")
    assert "warning" not in again() + again()
    assert [(it.name, *traits(it)) for it in party()] == [("Wren", *"abc"), ("Wren", *"xyz")]


def test_naming_the_nameless(sample):
    again = sample("nameless.csv")
    type_into(SHEETS / "unnamed-3.pdf", SHEETS / "scan 001.pdf", name="Birch")
    assert "warning" not in again() + again()
    assert [it.name for it in party()] == ["", "", "Birch"] and len(party(SHEETS)) == 3


def test_the_organiser_can_undo_a_merged_edit(kit):
    type_into(WREN, xp=2)
    kit()
    edit_row(0, XP="")
    assert "warning" not in kit() + kit() and party()[0].xp == party(WREN)[0].xp == 0


def test_level_ups_on_both_sides_are_both_counted(run, again):
    run("kit", ROSTERS / "clean.csv", "-o", KIT)
    hero = party()[0]
    sheet = next(path for path in SHEETS.iterdir() if party(path)[0].name == hero.name)
    run("advance", sheet, "raise", hero.strengths[0].name)
    edit_row(0, Strength_2_Value=hero.strengths[1].value + 2)
    assert "changed twice" not in again()
    assert [it.value for it in party()[0].strengths[:2]] == [it.value + 2 for it in hero.strengths[:2]]


def test_a_new_edit_on_last_weeks_copy_holds_beside_the_progress(kit, run):
    old = WREN.read_bytes()
    run("advance", WREN, "exchange", "Maps", "Riddles", "--story", "Met a sphinx")
    kit()
    type_into(put_back(old), notes="Hello")
    assert "Another copy" in kit()
    wren = party()[0]
    assert (traits(wren)[2], wren.history[0].story, wren.notes) == ("Riddles", "Met a sphinx", "Hello")


def test_a_player_goes_on_with_their_own_copy(kit, run):
    mine = Path(shutil.copy(WREN, "mine.pdf"))
    edit_row(0, Concept="Witch")
    weeks = [
        lambda: type_into(mine, xp=2, notes="one", name="Jay"),
        lambda: type_into(mine, appending=True, xp=0, positive_traits__4__name="Tea", notes="two", name="Jai"),
        lambda: run("advance", mine, "add-negative", "Cursed"),
        lambda: (run("advance", mine, "award", 1), run("advance", mine, "remove-negative", "Cursed")),
    ]
    for week in weeks:
        week()
        put_back(mine.read_bytes(), SHEETS / "mine.pdf")
        assert "warning" not in kit()
        assert party()[0] == replace(party(mine)[0], concept="Witch")


def test_diff_tells_namesakes_apart(run):
    run("kit", RETURNS / "namesakes.csv", "-o", KIT)
    for old in (ROSTER, RETURNS / "namesakes.csv"):
        shown = run("diff", old, type_into(SHEETS / "ash-2.pdf", xp=2), "--strict").stdout
        assert "from 0 to 2" in shown and "Locks" not in shown


def test_a_sheet_passed_on_to_a_friend_gives_two_characters(kit):
    type_into(WREN, SHEETS / "a friend.pdf", player="Lee", name="Pike")
    type_into(WREN, xp=1)
    assert "both have a seat" in kit() and "warning" not in kit()
    assert [(it.name, it.xp) for it in party()] == [("Wren", 1), ("Odo", 0), ("Pike", 0)]


def test_a_copied_row_is_a_new_character(kit):
    table = rows()
    save_rows([table[0] | {"Name": "Twin", "Player": "Lee"}, *table])
    type_into(WREN, xp=2)
    kit()
    assert [(it.name, it.xp) for it in party()] == [("Twin", 0), ("Wren", 2), ("Odo", 0)]


def test_the_organisers_own_spreadsheet_keeps_its_ids(run, again):
    text = "ID," + HEAD + "".join(f"7,{line}\n" for line in ROWS.splitlines())
    Path("party.csv").write_text(text)
    assert 'column "ID" is no part' in again("party.csv", "-o", KIT)
    mailed = type_into(WREN, "mailed.pdf", xp=2)
    Path("party.csv").write_text(text.replace("Wren", "Jay").replace("Herbs", "Tea"))
    again("party.csv", "-o", KIT)
    again("party.csv", mailed, "-o", KIT)
    again("party.csv", "-o", KIT)
    assert [(it.name, it.xp, traits(it)[0]) for it in party()] == [("Jay", 2, "Tea"), ("Odo", 0, "Locks")]
    again("party.csv", "-o", KIT, "--force")
    assert party()[0].xp == 0


def test_a_redrawn_sheet_is_merged(kit, run):
    run("sheet", type_into(WREN, "mailed.pdf", xp=2), "-o", WREN)
    edit_row(0, Concept="Witch")
    assert "warning" not in kit() and (party()[0].xp, party()[0].concept) == (2, "Witch")


def test_a_sheet_that_went_through_a_character_file_is_merged(kit, run):
    run("convert", WREN, "-o", "wren.yaml")
    run("advance", "wren.yaml", "award", 2)
    run("sheet", "wren.yaml", "-o", WREN)
    kit()
    assert party()[0].xp == 2


def test_two_copies_with_the_same_move_keep_both_stories(kit, run):
    run("advance", WREN, "award", 2, "--story", "First", "-o", SHEETS / "other.pdf")
    run("advance", WREN, "award", 2, "--story", "Second")
    type_into(WREN, notes="More")
    assert "Another copy" in kit() and {step.story for step in party()[0].history} == {"First", "Second"}


def test_one_wildcard_gives_diff_both_versions(kit, run):
    run("advance", WREN, "award", 2, "-o", SHEETS / "sam-wren2.pdf")
    assert "Awarded 2 XP" in run("diff", SHEETS / "sam*.pdf").stdout
    assert "not 3" in run("diff", SHEETS / "*.pdf", code=2).stderr and "not 1" in run("diff", WREN, code=2).stderr


def treasures():
    return [it.name for it in party()[0].treasures]


@pytest.mark.parametrize("redrawn", [False, True])
def test_a_player_heals_and_spends_what_came_back_before(bigfoot, run, redrawn):
    for stress, treasure in (("/Yes", "Coin"), ("/Off", "Map"), ("/Yes", "Coin")):
        type_into(WREN, appending=True, strengths__1__stressed=stress, treasures__2__name=treasure)
        if redrawn:
            run("sheet", WREN, "-o", WREN, "--force")
        assert "older" not in bigfoot()
        assert (party()[0].strengths[0].stressed, treasures()[1]) == (stress == "/Yes", treasure)


def test_opening_the_attachment_afresh_each_week_loses_no_week(bigfoot):
    attachment = WREN.read_bytes()
    for week, name in (("week one", "Coin"), ("week two", "Gem")):
        type_into(put_back(attachment), appending=True, notes=f"One\n+1\n{week}", treasures__1__action=name)
        said = bigfoot()
    assert (
        "Another copy" in said and '"Coin"' in said and all(it in party()[0].notes for it in ("week one", "week two"))
    )


def test_lines_of_notes_that_repeat_are_kept(bigfoot):
    type_into(WREN, notes="One\n+1\nTwo\n\n+1\nOgre")
    edit_row(0, Notes="One\n+1\nNo Ogre yet")
    bigfoot()
    assert party()[0].notes == "One\n+1\nNo Ogre yet\nTwo\n\n+1\nOgre"


def test_a_removal_and_an_addition_are_no_rename(bigfoot):
    type_into(WREN, treasures__1__name="Key")
    edit_row(0, Treasure_1="", Treasure_3="Sword")
    assert "changed twice" not in bigfoot() and treasures() == ["Map", "Sword", "Key"]


def test_a_new_trick_follows_a_renamed_strength(bigfoot):
    type_into(WREN, strengths__2__trick__name="Dog")
    edit_row(0, Strength_2="Tracking")
    assert "break a rule" not in bigfoot() and party()[0].tricks[1].tricks_up == "Tracking"


def test_a_second_player_who_signs_later_gets_a_seat(run, again):
    run("kit", RETURNS / "rename.csv", "-o", KIT)
    attachment = (SHEETS / "wren.pdf").read_bytes()
    for player in ("Sam", "Samira", "Sam Reed"):
        type_into(put_back(attachment, SHEETS / "in.pdf"), player=player)
        assert ("both have a seat" in again()) == (player == "Samira")
    assert [it.player for it in party()] == ["Sam", "", "Samira"]


def test_a_roster_without_its_ids_keeps_the_organisers_corrections(kit):
    type_into(WREN, xp=2, artifacts__1__name="Sord")
    kit()
    edit_row(0, XP="", Artifact_1="Sword")
    kit()
    save_rows([{key: text for key, text in row.items() if key != "Sheetsmith ID"} for row in rows()])
    kit()
    assert (party()[0].xp, [it.name for it in party()[0].artifacts]) == (0, ["Sword"])


def test_rows_sorted_without_their_ids_keep_their_sheets(kit):
    table = rows()
    save_rows([row | {"Sheetsmith ID": other["Sheetsmith ID"]} for row, other in zip(table, table[::-1], strict=True)])
    type_into(WREN, xp=2)
    kit()
    assert [(it.name, it.xp) for it in party()] == [("Wren", 2), ("Odo", 0)]


def test_the_sheet_of_a_faulty_row_waits(kit):
    edit_row(0, Tag="odd")
    type_into(WREN, xp=2)
    said = kit(KIT, "--keep-going", code=1)
    assert "waits until that is mended" in said
    edit_row(0, Tag="lucky")
    kit()
    assert party()[0].xp == 2


def test_tables_dealt_afresh_outlast_an_edited_roster(kit):
    edit_row(0, Concept="Witch")
    kit(KIT, "--seats", 1)
    kit()
    assert [it.table for it in party()] == ["1", "2"]


@pytest.mark.parametrize("incremental", [False, True])
@pytest.mark.parametrize("undone_by", ["the row", "advance"])
def test_the_same_edit_holds_week_after_week(bigfoot, run, incremental, undone_by):
    for _ in range(3):
        in_chrome(WREN, WREN, incremental, strengths__1__stressed=True)
        assert "warning" not in bigfoot() and party()[0].strengths[0].stressed
        edit_row(0, Strength_1_Stressed="") if undone_by == "the row" else run("advance", WREN, "heal")
        assert "warning" not in bigfoot() and not party()[0].strengths[0].stressed


def test_xp_that_is_earned_and_spent_each_week(kit, run):
    for week in range(3):
        in_chrome(WREN, WREN, xp="2")
        assert "warning" not in kit() and party()[0].xp == 2
        run("advance", WREN, "add-trait", f"Trait {week}")
        assert "warning" not in kit() and party()[0].xp == 0


def test_pdfiums_appended_saves_show_what_they_continue(kit):
    for notes in ("inn", "cave", ""):
        in_chrome(WREN, WREN, True, notes=notes)
        assert "warning" not in kit() and party()[0].notes == notes


def test_a_pack_comes_back(kit, run):
    run("sheet", ROSTER, "-o", pack := SHEETS / "table.pdf")
    run("advance", pack, "--name", "Odo", "award", 2)
    kit()
    assert [it.xp for it in party()] == [0, 2] and party(SHEETS / "kim-odo.pdf")[0].xp == 2


def test_a_sheet_whose_hidden_field_was_cleared_finds_its_row(kit):
    rewrite(type_into(WREN, xp=2), WREN, set_value("sheetsmith", ""))
    kit()
    assert [it.xp for it in party()] == [2, 0]


def test_a_sheet_keeps_its_row_through_any_edit_of_both(kit):
    everything = {f"positive_traits__{at}__name": f"New {at}" for at in (1, 2, 3)}
    type_into(WREN, SHEETS / "kim-odo.pdf", name="Odo", negative_traits__1__name="Cats", **everything)
    save_rows(rows()[::-1])
    edit_row(1, Concept="Hedge witch")
    kit()
    assert [(it.concept, traits(it)[0]) for it in party()] == [("", "Locks"), ("Hedge witch", "New 1")]


def test_both_edits_hold_in_the_roster_the_sheet_and_the_print(kit):
    theirs = type_into(WREN, xp=2, positive_traits__3__name="Riddles").read_bytes()
    edit_row(0, Positive_Trait_1="Poisons", Positive_Trait_4="Tea", Notes="Owes a favour")
    assert "warning" not in kit()
    for wren in (party()[0], party(WREN)[0]):
        assert (wren.xp, traits(wren), wren.notes) == (2, ["Poisons", "Omens", "Riddles", "Tea"], "Owes a favour")
    assert all(word in drawn(KIT / "print.pdf")[2] for word in ("Poisons", "Riddles"))
    assert ("sam-wren.pdf", theirs) in returned()


def test_the_organiser_wins_a_clash_and_is_told(kit):
    type_into(WREN, xp=2, notes="Found a key")
    edit_row(0, XP=3, Notes="Late")
    before = contents()
    assert "XP" in kit(KIT, "--strict", code=1) and contents() == before
    said = kit()
    assert 'XP of "Wren" was changed twice: you have 3, and this file 2' in said
    assert '"Late", and this file "Found a key"' in said
    assert (party()[0].xp, party()[0].notes) == (3, "Late\nFound a key") and "warning" not in kit()


def test_edits_that_would_be_illegal_wait_in_the_inbox(kit):
    edit_row(0, Negative_Trait_2="Cats")
    kit()
    theirs = type_into(WREN, negative_traits__1__name="").read_bytes()
    edit_row(0, Negative_Trait_2="")
    for _ in range(2):
        said = kit()
        assert "would break a rule" in said and "Swimming" in said and (INBOX / "sam-wren.pdf").read_bytes() == theirs
    edit_row(0, Negative_Trait_2="Bees")
    kit()
    assert [it.name for it in party()[0].negative_traits] == ["Bees"] and not any(INBOX.iterdir())


@pytest.mark.parametrize("which", ["untouched", "merged before", "never seen"])
def test_last_weeks_copy_undoes_nothing(kit, run, which):
    copies = {"untouched": WREN.read_bytes()}
    run("advance", WREN, "award", 3)
    copies["merged before"] = WREN.read_bytes()
    kit()
    copies["never seen"] = type_into(WREN, notes="Met a fox").read_bytes()
    run("advance", WREN, "add-trait", "Climbing", "--story", "Escaped a tower")
    kit()
    latest = party()
    put_back(copies[which])
    assert "warning" not in kit() and latest[0].xp == 1 and party() == latest and party(WREN) == latest[:1]


@pytest.mark.parametrize("order", ["older first", "older last", "together", "together, the other way"])
def test_of_two_saves_in_chrome_the_later_holds(bigfoot, order):
    older = in_chrome(WREN, "a.pdf", notes="A secret", treasures__2__name="Coin", strengths__1__stressed=True)
    newer = in_chrome(
        older,
        "z.pdf" if order == "together" else "0.pdf",
        notes="",
        treasures__2__name="",
        strengths__1__stressed=False,
    )
    for path in (newer, older) if order == "older last" else (older, newer):
        shutil.copy(path, INBOX)
        assert "together" in order or "warning" not in bigfoot()
    assert "warning" not in bigfoot()
    assert (party()[0].notes, treasures(), party()[0].strengths[0].stressed) == ("", ["Lamp"], False)
    assert "secret" not in " ".join(drawn(KIT / "print.pdf"))


@pytest.mark.parametrize("order", [1, -1])
def test_a_copy_with_more_edits_is_not_taken_for_a_later_one(kit, order):
    few = in_chrome(WREN, "few.pdf", xp=2)
    many = in_chrome(WREN, "many.pdf", notes="Hello", concept="Witch", artifacts__1__name="Orb")
    for path in (few, many)[::order]:
        kit(KIT, path)
    wren = party()[0]
    assert (wren.xp, wren.notes, wren.concept, wren.artifacts[0].name) == (2, "Hello", "Witch", "Orb")


def test_where_nothing_tells_the_order_the_rest_is_listed(kit):
    first = type_into(WREN, "a.pdf", xp=3, concept="Witch")
    kit(KIT, first)
    edit_row(0, XP=0)
    said = kit(KIT, type_into(first, "b.pdf", concept="Seer", notes="Hello"))
    assert "Not taken from it" in said and "Seer" in said
    assert (party()[0].xp, party()[0].concept, party()[0].notes) == (0, "Witch", "Hello")


def test_a_newcomer_typed_over_a_row_gets_none_of_its_edits(kit):
    edit_row(0, Name="Pike", Player="Lee", Positive_Trait_1="Nets", Positive_Trait_2="Boats")
    type_into(WREN, xp=2)
    assert '"Wren" was deleted' in kit() and [(it.name, it.xp) for it in party()] == [("Pike", 0), ("Odo", 0)]


def test_an_unsure_match_seats_both(again):
    Path("party.csv").write_text(HEAD + "Wren,,1,lucky,a;b;c,d\n")
    again("party.csv", "-o", KIT)
    without_ids()
    type_into(SHEETS / "wren.pdf", INBOX / "mine.pdf", name="Jay", xp=2)
    assert '"Jay" may be "Wren" at' in again() and [(it.name, it.xp) for it in party()] == [("Wren", 0), ("Jay", 2)]


def test_a_newcomer_does_not_set_the_rules(bigfoot, run):
    Path("house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}\ntext: Our own\n")
    run("new", "bigfoot", "-o", "late.yaml")
    run("sheet", "late.yaml", "--rules", "house.yaml", "-o", "late.pdf")
    settings, first = SETTINGS.read_bytes(), in_chrome("late.pdf", "first.pdf", player="Lee")
    shutil.copy(first, INBOX)
    assert "made under other rules" in bigfoot()
    in_chrome(first, INBOX / "second.pdf", notes="Hello")
    bigfoot()
    assert [(it.strengths[0].value, it.notes) for it in party()][1:] == [(5, ""), (5, "Hello")]
    assert SETTINGS.read_bytes() == settings and "Our own" not in " ".join(drawn(KIT / "print.pdf"))


def test_a_new_kit_has_the_rules_that_all_of_its_sheets_do(again, run):
    Path("house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}\n")
    run("pregen", "bigfoot", "-n", 2, "--rules", "house.yaml", "-o", "party.pdf")
    assert "warning" not in again("party.pdf", "-o", KIT, "--parts", "gm")
    assert [it.strengths[0].value for it in party()] == [7, 7] and (KIT / "bigfoot-house-rules.yaml").exists()


def test_an_edited_sheet_beside_its_file_is_one_character(again, run):
    run("new", "fsl", "-o", "party/wren.yaml")
    run("sheet", "party/wren.yaml", "-o", "party/wren.pdf")
    in_chrome("party/wren.pdf", "party/wren.pdf", xp=2)
    again("party", "-o", KIT, "--parts", "gm")
    edit_text("party/wren.yaml", "Isolde Quill", "Wren")
    again("party", "-o", KIT)
    assert [(it.name, it.xp) for it in party()] == [("Wren", 2)]


@pytest.mark.parametrize("where", ["inbox", "named"])
@pytest.mark.parametrize(
    "portrait", ["../private.jpg", "../../private.jpg", "{here}/private.jpg", "link.jpg", "me.jpg"]
)
def test_a_file_that_comes_back_names_only_a_picture_that_came_with_it(kit, where, portrait):
    home = INBOX if where == "inbox" else Path("mail/monday")
    home.mkdir(parents=True, exist_ok=True)
    for path in (home / "me.jpg", home.parent / "private.jpg", Path("private.jpg")):
        Image.new("RGB", (40, 40), "teal").save(path)
    (home / "link.jpg").symlink_to(Path("private.jpg").resolve())
    hero = "game: fsl\nname: Pip\ntag: lucky\npositive_traits: [A, B, C]\nnegative_traits: [D]\n"
    (home / "pip.yaml").write_text(f"{hero}portrait: {portrait.format(here=Path.cwd())}\n")
    said = kit(KIT, home / "pip.yaml")
    assert (
        bool(sheetsmith.load(SHEETS / "pip.pdf")[0].picture)
        == (portrait == "me.jpg")
        == ("did not come with" not in said)
    )


def test_what_a_player_deleted_is_in_nothing_that_goes_out(kit):
    edit_row(0, Notes="Hates the referee")
    kit()
    in_chrome(WREN, WREN, notes="")
    kit()
    assert "Hates" not in json.dumps(stored(WREN)) + (PHONES / "sam-wren.html").read_text("utf-8")


def test_a_file_that_is_no_character_waits(kit):
    (INBOX / "holiday.png").write_bytes(b"?")
    (SHEETS / "broken.pdf").write_bytes(b"%PDF-1.7 cut off")
    said = kit()
    assert "holiday.png: warning" in said and "cut off" in said and len(list(INBOX.iterdir())) == 2
