"""A returned sheet finds its row, and the player's edits and the organiser's both hold."""

import json
import shutil
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest
from PIL import Image

import sheetsmith
from kit_support import KIT, SHEETS, contents, edit_row, party, roster, rows, save_rows, saved, traits, type_into
from pdfium_forms import edit
from pdfs import drawn, stored
from saved_support import rewrite, set_value
from support import ROSTERS, TESTS

RETURNS = TESTS / "samples" / "returns"
RELEASED = TESTS / "fixtures" / "release-e6c9fa5" / "kit"
HEAD = "Name,Player,Table,Tag,Positive Traits,Negative Traits\n"
ROWS = "Wren,Sam,1,lucky,Herbs;Omens;Maps,Swimming\nOdo,Kim,1,skilled,Locks;Lies;Knots,Dogs\n"
WREN, ROSTER = SHEETS / "sam-wren.pdf", KIT / "roster.csv"


@pytest.fixture
def again(run):
    """Makes the kit again, and gives what was said."""
    return lambda *args, **how: run("kit", *(args or [KIT]), **how).stderr


@pytest.fixture
def kit(run, again):
    Path("party.csv").write_text(HEAD + ROWS)
    run("kit", "party.csv", "-o", KIT)
    return again


@pytest.fixture
def released(again):
    shutil.copytree(RELEASED, KIT)
    return again


def put_back(data, path=WREN):
    path.write_bytes(data)
    return saved(path)


def without_ids():
    """Make the kit's sheets and roster as the release did, with no IDs and no records."""
    for path in SHEETS.iterdir():
        state = json.loads(stored(path)["sheetsmith"])
        del state["unseen"]["sheetsmith_id"], state["handed_out"], state["earned"]
        rewrite(path, path, set_value("sheetsmith", json.dumps(state)))
    save_rows([{key: text for key, text in row.items() if key != "Sheetsmith ID"} for row in rows()])
    manifest = json.loads((path := KIT / ".sheetsmith-kit.json").read_bytes())
    del manifest["characters"], manifest["rosters"]
    manifest["files"] = {name: sha256((KIT / name).read_bytes()).hexdigest() for name in manifest["files"]}
    path.write_text(json.dumps(manifest))


@pytest.fixture(params=["with IDs", "without"])
def sample(request, run, again):
    def sample(name):
        run("kit", RETURNS / name, "-o", KIT)
        if request.param == "without":
            without_ids()
        return again

    return sample


def test_the_second_of_two_namesakes(sample):
    again = sample("namesakes.csv")
    type_into(SHEETS / "ash-2.pdf", xp=2)
    assert "warning" not in again() + again()
    assert [(it.tag, it.xp) for it in party()] == [("lucky", 0), ("skilled", 2)]


def test_taking_anothers_name(sample):
    again = sample("rename.csv")
    type_into(SHEETS / "odo.pdf", name="Wren")
    assert "warning" not in again() + again()
    assert [(it.name, *traits(it)) for it in party()] == [("Wren", *"abc"), ("Wren", *"xyz")]


def test_naming_the_nameless(sample):
    again = sample("nameless.csv")
    type_into(SHEETS / "unnamed-3.pdf", SHEETS / "scan 001.pdf", name="Birch")
    assert "warning" not in again() + again()
    assert [it.name for it in party()] == ["", "", "Birch"] and len(party(SHEETS)) == 3


def test_a_sheet_keeps_its_row_through_any_edit_of_both(kit):
    everything = {f"positive_traits__{at}__name": f"New {at}" for at in (1, 2, 3)}
    type_into(WREN, SHEETS / "kim-odo.pdf", name="Odo", player="Kim", negative_traits__1__name="Cats", **everything)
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
    assert (KIT / "returned" / "sam-wren.pdf").read_bytes() == theirs


def test_a_clash_gives_both_values(kit):
    type_into(WREN, xp=2, notes="Found a key")
    edit_row(0, XP=3, Notes="Late")
    before = contents()
    assert "XP" in kit(KIT, "--strict", code=1) and contents() == before
    said = kit()
    assert 'XP of "Wren" was changed twice: the row at friday/roster.csv:' in said and "has 3, and this sheet 2" in said
    assert '"Late", and this sheet "Found a key"' in said
    assert (party()[0].xp, party()[0].notes) == (3, "Late\nFound a key") and "warning" not in kit()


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


def test_edits_that_are_illegal_together_stay_apart_until_mended(kit):
    edit_row(0, Negative_Trait_2="Cats")
    kit()
    theirs = type_into(WREN, negative_traits__1__name="").read_bytes()
    edit_row(0, Negative_Trait_2="")
    for _ in range(2):
        said = kit()
        assert "not together" in said and "Swimming" in said and WREN.read_bytes() == theirs
    edit_row(0, Negative_Trait_2="Bees")
    kit()
    assert [it.name for it in party()[0].negative_traits] == ["Bees"]


@pytest.mark.parametrize("name", ["sam-wren.pdf", "old.pdf"])
@pytest.mark.parametrize("which", ["untouched", "merged before", "never seen"])
@pytest.mark.parametrize("inputs", [KIT, SHEETS])
def test_last_weeks_copy_undoes_nothing(kit, run, name, which, inputs):
    copies = {"untouched": WREN.read_bytes()}
    run("advance", WREN, "award", 3)
    copies["merged before"] = WREN.read_bytes()
    kit()
    copies["never seen"] = type_into(WREN, notes="Met a fox").read_bytes()
    run("advance", WREN, "add-trait", "Climbing", "--story", "Escaped a tower")
    kit()
    latest = party()[0]
    put_back(copies[which], SHEETS / name)
    said = kit(inputs)
    assert latest.xp == 1 and latest in party() and party(SHEETS).count(latest) == 1 and len(party(SHEETS)) == 2
    assert which == "untouched" or "older copy" in said


def test_a_new_edit_on_last_weeks_copy_holds_beside_the_progress(kit, run):
    old = WREN.read_bytes()
    run("advance", WREN, "exchange", "Maps", "Riddles", "--story", "Met a sphinx")
    kit()
    type_into(put_back(old), notes="Hello")
    assert "edited apart" in kit()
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


@pytest.mark.parametrize("order", [1, -1])
def test_two_copies_are_named_and_the_later_holds(kit, run, order):
    first = type_into(WREN, SHEETS / "a.pdf", xp=1)
    second = type_into(first, SHEETS / "b.pdf", xp=3, notes="Later")
    for path in [first, second][::order]:
        saved(path)
    for old in (ROSTER, "party.csv"):
        shown = run("diff", old, SHEETS, "--name", "Wren")
        assert all(name in text for name in ("a.pdf", "b.pdf") for text in (shown.stdout, shown.stderr))
        assert "from 0 to 3" in shown.stdout and "only in" not in shown.stdout
    assert "more than one copy" in run("diff", SHEETS, second).stderr
    said = kit()
    assert "came back more than once" in said and "a.pdf" in said and "b.pdf" in said
    assert (party()[0].xp, party()[0].notes) == (3, "Later") and "warning" not in kit()


def test_diff_tells_namesakes_apart(run):
    run("kit", RETURNS / "namesakes.csv", "-o", KIT)
    for old in (ROSTER, RETURNS / "namesakes.csv"):
        shown = run("diff", old, type_into(SHEETS / "ash-2.pdf", xp=2), "--strict").stdout
        assert "from 0 to 2" in shown and "Locks" not in shown


def test_a_sheet_passed_on_to_a_friend_gives_two_characters(kit):
    type_into(WREN, SHEETS / "a friend.pdf", player="Lee", name="Pike")
    type_into(WREN, xp=1)
    assert "both are kept" in kit() and "warning" not in kit()
    assert [(it.name, it.xp) for it in party()] == [("Wren", 1), ("Odo", 0), ("Pike", 0)]


def test_a_copied_row_is_a_new_character(kit):
    table = rows()
    save_rows([table[0] | {"Name": "Twin", "Player": "Lee"}, *table])
    type_into(WREN, xp=2)
    assert "is given a new one" in kit()
    assert [(it.name, it.xp) for it in party()] == [("Twin", 0), ("Wren", 2), ("Odo", 0)]


def test_a_roster_that_was_left_open_loses_no_players_edit(kit):
    in_the_spreadsheet = rows()
    type_into(WREN, xp=2)
    kit()
    WREN.unlink()
    in_the_spreadsheet[1]["Name"] = "Otto"
    save_rows(in_the_spreadsheet)
    assert "The sheet that came back as sam-wren.pdf is merged" in kit()
    assert [(it.name, it.xp) for it in party()] == [("Wren", 2), ("Otto", 0)]


def test_edits_in_a_roster_that_is_passed_over_are_named(kit):
    type_into(WREN, xp=2)
    edit_row(0, Concept="Witch")
    kit()
    edit_row(1, KIT / "roster-2.csv", Concept="Burglar")
    assert "warning" not in kit()
    edit_row(0, ROSTER, Name="Jay")
    assert "roster-2.csv: warning: This roster was edited too" in (said := kit()) and "Burglar" in said


def test_the_latest_roster_is_known_without_its_time(kit):
    type_into(WREN, xp=2)
    edit_row(0, Concept="Witch")
    kit()
    saved(ROSTER)
    assert roster().name == "roster-2.csv"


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


def test_a_leavers_sheet_goes_to_no_one_else(run, again):
    Path("party.csv").write_text(HEAD + "Wren,,1,lucky,a;b;c,d\nOdo,,1,lucky,a;b;c,d\n")
    again("party.csv", "-o", KIT)
    type_into(SHEETS / "odo.pdf", xp=2)
    save_rows(rows()[:1])
    assert 'No row of the roster is for "Odo"' in again() and [(it.name, it.xp) for it in party()] == [("Wren", 0)]
    again(KIT, SHEETS / "odo.pdf")
    assert [(it.name, it.xp) for it in party()] == [("Wren", 0), ("Odo", 2)]


def test_a_sheet_drawn_from_a_players_edits_outlasts_their_seat(kit, run):
    type_into(WREN, "mailed.pdf", notes="My only notes")
    kit(KIT, "mailed.pdf")
    assert "--force" in run("sheet", "party.csv", "-o", WREN, code=1).stderr
    assert "has left the kit" in kit("fsl", "--seats", 2, "-o", KIT)
    assert stored(KIT / "returned" / "sam-wren.pdf")["notes"] == "My only notes"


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
    assert "edited apart" in kit() and {step.story for step in party()[0].history} == {"First", "Second"}


def test_a_faulty_sheet_is_not_counted_as_a_character_left_out(kit):
    theirs = type_into(WREN, xp="lots").read_bytes()
    assert "Left out 1 unread part:" in kit(KIT, "--keep-going", code=1) and WREN.read_bytes() == theirs
    type_into(WREN, xp=2)
    kit()
    assert [it.xp for it in party()] == [2, 0] and len(party(SHEETS)) == 2


def test_one_wildcard_gives_diff_both_versions(kit, run):
    run("advance", WREN, "award", 2, "-o", SHEETS / "sam-wren2.pdf")
    assert "Awarded 2 XP" in run("diff", SHEETS / "sam*.pdf").stdout
    assert "not 3" in run("diff", SHEETS / "*.pdf", code=2).stderr and "not 1" in run("diff", WREN, code=2).stderr


@pytest.fixture
def bigfoot(run, again):
    head = "Name,Player,Descriptor,Noun,Strengths,Struggle,Trick,Tricks Up,Treasures,Notes"
    Path("party.csv").write_text(
        f'{head}\nWren,Sam,Shy,Yeti,Climb;Track;Hide;Hum,Heat,Rope,Climb,Lamp;Map,"One\n+1"\nOdo,Kim,Big,Troll,A;B;C;D,Sun,Club,A\n'
    )
    run("kit", "party.csv", "-o", KIT)
    return again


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


def test_a_player_heals_in_chrome_which_rewrites_the_file(bigfoot):
    for stressed in (True, False, True):
        in_chrome(strengths__1__stressed=stressed)
        bigfoot()
        assert party()[0].strengths[0].stressed is stressed


def test_opening_the_attachment_afresh_each_week_loses_no_week(bigfoot):
    attachment = WREN.read_bytes()
    for week, name in (("week one", "Coin"), ("week two", "Gem")):
        type_into(put_back(attachment), appending=True, notes=f"One\n+1\n{week}", treasures__1__action=name)
        said = bigfoot()
    assert (
        "edited apart" in said and '"Coin"' in said and all(it in party()[0].notes for it in ("week one", "week two"))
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
    assert "not together" not in bigfoot() and party()[0].tricks[1].tricks_up == "Tracking"


def test_a_kept_sheet_gives_way_to_new_rules_or_a_new_portrait(kit):
    Path("house.yaml").write_text("game: fsl\nrules: {max_award: 5}")
    type_into(WREN, xp=1)
    kit()
    kit(KIT, "--rules", "house.yaml")
    assert sheetsmith.load(WREN)[0].game.rules.max_award == 5
    assert "To keep them, give --rules" in kit("party.csv", "-o", KIT)
    for xp, colour in ((2, "red"), (3, "blue")):
        Image.new("RGB", (9, 9), colour).save(KIT / "face.png")
        type_into(WREN, xp=xp)
        edit_row(0, Portrait="face.png")
        kit()
        assert sheetsmith.load(WREN)[0].picture == sheetsmith.load(roster())[0].picture


def test_someone_who_is_only_in_a_later_roster_is_named(kit, run):
    edit_row(0, Concept="Witch")
    run("new", "fsl", "-o", "late.yaml")
    kit(KIT, "late.yaml")
    edit_row(0, ROSTER, Concept="Seer")
    assert 'warning: This roster has no row for "Isolde Quill", as roster-2.csv had' in kit()


def test_a_second_player_who_signs_later_gets_a_seat(run, again):
    run("kit", RETURNS / "rename.csv", "-o", KIT)
    attachment = (SHEETS / "wren.pdf").read_bytes()
    for player in ("Sam", "Samira", "Sam Reed"):
        type_into(put_back(attachment, SHEETS / "in.pdf"), player=player)
        assert ("both signed" in again()) == (player == "Samira")
    assert [it.player for it in party()] == ["Sam Reed", "", "Samira"]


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


def test_a_newcomer_typed_over_a_row_gets_none_of_its_edits(kit):
    edit_row(0, Name="Pike", Player="Lee", Positive_Trait_1="Nets", Positive_Trait_2="Boats")
    type_into(WREN, xp=2)
    for inputs in ([KIT], [KIT], [ROSTER, SHEETS]):
        said = kit(*inputs)
        assert 'No row of the roster is for "Wren"' in said and 'row for "Pike"' not in said and party()[0].xp == 0


def test_the_sheet_of_a_faulty_row_waits(kit):
    edit_row(0, Tag="odd")
    type_into(WREN, xp=2)
    said = kit(KIT, "--keep-going", code=1)
    assert "waits until they are mended" in said and "delete it" not in said
    edit_row(0, Tag="lucky")
    kit()
    assert party()[0].xp == 2


def test_tables_dealt_afresh_outlast_an_edited_roster(kit):
    edit_row(0, Concept="Witch")
    kit(KIT, "--seats", 1)
    kit()
    assert [it.table for it in party()] == ["1", "2"]


def test_a_released_sheet_warns_of_each_value_that_it_replaces(released):
    type_into(SHEETS / "sam-wren.pdf", notes="Hello", artifacts__1__name="Orb")
    edit_row(2, Notes="Late", XP=2, Positive_Trait_1="Greek")
    said, wren = released(), party()[2]
    assert "warning: This sheet does not remember" in said and "Greek for Latin" in said
    assert (wren.notes, wren.xp, wren.artifacts[0].name) == ("Late\nHello", 2, "Orb")


def test_a_released_sheet_in_another_folder_is_merged(released):
    Path("inbox").mkdir()
    type_into(SHEETS / "sam-wren.pdf", "inbox/mine.pdf", xp=2)
    released(KIT, "inbox")
    assert len(party()) == 5 and party()[2].xp == 2


def in_chrome(incremental=False, **values):
    edit(WREN, Path("saved.pdf"), {name.replace("__", "-"): value for name, value in values.items()}, incremental)
    put_back(Path("saved.pdf").read_bytes())


@pytest.mark.parametrize("incremental", [False, True])
@pytest.mark.parametrize("undone_by", ["the row", "advance"])
def test_the_same_edit_holds_week_after_week(bigfoot, run, incremental, undone_by):
    for _ in range(3):
        in_chrome(incremental, strengths__1__stressed=True)
        assert "warning" not in bigfoot() and party()[0].strengths[0].stressed
        edit_row(0, Strength_1_Stressed="") if undone_by == "the row" else run("advance", WREN, "heal")
        assert "warning" not in bigfoot() and not party()[0].strengths[0].stressed


def test_xp_that_is_earned_and_spent_each_week(kit, run):
    for week in range(3):
        in_chrome(xp="2")
        assert "warning" not in kit() and party()[0].xp == 2
        run("advance", WREN, "add-trait", f"Trait {week}")
        assert "warning" not in kit() and party()[0].xp == 0


def test_pdfiums_appended_saves_show_what_they_continue(kit):
    for notes in ("inn", "cave", ""):
        in_chrome(True, notes=notes)
        assert "warning" not in kit() and party()[0].notes == notes


def test_edits_in_a_roster_that_is_not_given_are_named(kit):
    edit_row(1, Concept="Burglar")
    assert 'is not read. Only here: For "Odo": Concept is now "Burglar"' in kit(SHEETS)


def test_copies_that_stay_in_an_inbox_are_warned_of_once(kit):
    Path("inbox").mkdir()
    type_into(type_into(WREN, "inbox/one.pdf", xp=1), "inbox/two.pdf", xp=2)
    assert "more than once" in kit(KIT, "inbox") and "warning" not in kit(KIT, "inbox")
    save_rows(rows()[1:])
    assert '"Wren" has no row, and is given a seat' in kit(KIT, "inbox") and party()[1].xp == 2


def test_a_pack_comes_back(kit, run):
    run("sheet", ROSTER, "-o", pack := SHEETS / "table.pdf")
    run("advance", pack, "--name", "Odo", "award", 2)
    kit()
    assert [it.xp for it in party()] == [0, 2] and pack.exists() and party(SHEETS / "kim-odo.pdf")[0].xp == 2


def test_a_sheet_whose_hidden_field_was_cleared_finds_its_row(kit):
    rewrite(type_into(WREN, xp=2), WREN, set_value("sheetsmith", ""))
    kit()
    assert [it.xp for it in party()] == [2, 0]


def test_a_lost_manifest_loses_no_edit(kit):
    type_into(WREN, xp=2)
    edit_row(0, Concept="Witch")
    (KIT / ".sheetsmith-kit.json").unlink()
    kit(ROSTER, SHEETS, "-o", KIT)
    assert (party()[0].xp, party()[0].concept) == (2, "Witch")


def test_the_same_returns_give_the_same_bytes(kit, run):
    run("kit", "party.csv", "-o", "other")
    assert contents() == contents(Path("other"))
    shutil.copy(type_into(WREN, xp=2, name="Jay"), "other/sheets")
    kit()
    kit("other")
    assert contents() == contents(Path("other"))


def test_a_released_kit_is_merged_three_ways_while_it_has_the_original(released):
    type_into(SHEETS / "sam-wren.pdf", "mailed.pdf", xp=2)
    edit_row(2, Positive_Trait_1="Greek")
    released()
    shutil.copy("mailed.pdf", SHEETS / "wren (1).pdf")
    assert "warning" not in released()
    assert (party()[2].xp, traits(party()[2])[0]) == (2, "Greek")


def test_a_released_sheet_says_what_it_cannot_know(released):
    type_into(SHEETS / "sam-wren.pdf", xp=2)
    edit_row(2, Notes="Late")
    assert "does not remember how it was handed out" in released()
    assert (party()[2].xp, party()[2].notes) == (2, "Late")


def test_a_released_old_copy_undoes_nothing(released, run):
    old = type_into(SHEETS / "sam-wren.pdf", notes="Met a fox").read_bytes()
    run("advance", SHEETS / "sam-wren.pdf", "award", 2, "--story", "Won")
    released()
    put_back(old)
    assert "older copy" in released() and party()[2].history[0].story == "Won"


def test_an_unsure_match_keeps_both(run, again):
    Path("party.csv").write_text(HEAD + "Wren,,1,lucky,a;b;c,d\nOdo,,1,lucky,a;b;c,d\n")
    again("party.csv", "-o", KIT)
    without_ids()
    type_into(SHEETS / "odo.pdf", name="Wren", xp=2)
    said = again()
    assert "both are kept" in said and '"Odo" at' in said
    assert [(it.name, it.xp) for it in party()] == [("Wren", 0), ("Odo", 0), ("Wren", 2)]
    save_rows([row for row in rows() if row["Name"] != "Odo"])
    again()
    assert [(it.name, it.xp) for it in party()] == [("Wren", 0), ("Wren", 2)]
