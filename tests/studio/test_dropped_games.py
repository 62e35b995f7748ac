"""A game's folder that is in the studio's, or is dropped on it, is played there like any other game."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from pdfs import drawn, stored
from studio_support import (
    WREN,
    Routes,
    button,
    downloaded,
    drag_in,
    edit,
    field,
    link,
    messages,
    rows_of,
    saved,
    sheet_in,
    typed_into,
    unzipped,
)
from support import ROOT, TESTS

LAMPLIGHT = ROOT / "data/new-game/lamplight"
FOLDERS = [*sorted(LAMPLIGHT.parent.iterdir()), *sorted((TESTS / "games/folders").iterdir())]
ODILE = "game: lamplight\nname: Odile\nnerve: 3\nwits: 3\nheart: 3\nage: 30\nlamp: Brass\noil: 2  # so far\n"


@pytest.fixture
def game(folder):
    return shutil.copytree(LAMPLIGHT, folder / "lamplight") / "game.yaml"


def change(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def send(ask, files, **body):
    return ask("drop", *((name.rpartition("/")[2], data) for name, data in files.items()), paths=list(files), **body)


def ids(ask):
    return [it["id"] for it in ask("start")["games"]]


def test_a_dropped_game_is_played_updated_and_taken_back(visit, folder, tmp_path):
    own, page = shutil.copytree(LAMPLIGHT, tmp_path / "My Game"), visit()
    (own / "players.csv").write_text("Player\nSam\n")
    drag_in(page, own)
    page.locator(".notice").get_by_role("link", name="Make a character").click()
    assert sorted(it.name for it in (folder / "lamplight").iterdir()) == sorted(it.name for it in LAMPLIGHT.iterdir())
    expect(page.get_by_role("group", name="Arts").get_by_role("textbox")).to_have_count(3)
    expect(page.get_by_label("XP", exact=True)).to_be_visible()
    expect(page.locator("#hint-calling")).to_have_text("What they do by day.")
    button(page, "Roll a whole character").click()
    expect(page.get_by_text("Ready to play", exact=True)).to_be_visible()
    field(page, "aim").select_option("d10")
    page.locator(".boxes span").nth(1).click()
    saved(page)
    assert stored(downloaded(page, "Download the sheet"))["aim"].endswith("10")

    change(own / "game.yaml", "label: XP", "label: <b>Embers</b>")
    drag_in(page, own)
    expect(page.get_by_label("<b>Embers</b>")).to_be_visible()
    page.locator(".notice").get_by_role("button", name="Undo").click()
    expect(page.get_by_label("XP", exact=True)).to_be_visible()
    expect(field(page, "oil")).to_have_value("2")


def test_a_game_that_is_put_in_the_folder_is_offered_without_a_restart(visit, folder):
    page = visit("rules")
    shutil.copytree(LAMPLIGHT, folder / "lamplight")
    page.evaluate("dispatchEvent(new Event('focus'))")
    link(page, "Lamplight").click()
    field(page, "rules.points").fill("11")
    saved(page)
    expect(page.get_by_alt_text("Lamplight booklet, page 1", exact=True)).to_be_visible()
    assert "11" in " ".join(drawn(downloaded(page, "Download")))
    link(page, "Style").click()
    link(page, "Lamplight").click()
    expect(field(page, "title")).to_have_attribute("placeholder", "Lamplight")


@pytest.mark.parametrize("source", FOLDERS, ids=lambda it: it.name)
def test_each_game_has_a_form_odds_moves_books_a_style_and_a_kit(ask, folder, source):
    (game,) = send(ask, {f"x/{it.name}": it.read_bytes() for it in source.iterdir()})["games"]
    assert ask("characters/open", game=game)["form"]
    checked = ask("characters/check", game=game, values=ask("characters/fill", game=game)["values"])
    assert checked["state"] == "ready" and checked["sheet"] and checked["odds"] and checked["moves"]
    ask("style/save", game=game, seen=[{}], values={"title": "Our Own"})
    assert "OUR OWN" in " ".join(drawn(ask.download(ask("rules/preview", game=game, piece="handout")["document"])))
    assert ask.client.get(f"/art/{game}/scenery.svg").status_code == 200
    night = ask("nights/pregens", game=game, count=2)["file"]
    assert sum(it.startswith("sheets/") for it in unzipped(ask.made(night, ""))) == 2


def test_a_night_goes_on_into_its_second_week(ask, folder, game, tmp_path):
    ask("rules/save", game="lamplight", seen=[{}], values={"rules": {"most_oil": "5"}})
    (folder / "odile.yaml").write_text(f"{ODILE}player: Sam\n")
    night = ask("nights/add-characters", files=["odile.yaml"], keys=[""])["file"]
    ask("nights/pregens", file=night, game="lamplight", count=2)
    ask("nights/add-row", file=night, game="lamplight")
    files = unzipped(ask.made(night, ""))
    ask("drop", typed_into(sheet_in(files, "odile"), tmp_path / "back.pdf", age="31"))
    ask("nights/end-game", file=night, rows=[1], picks=[""])
    change(game, "title: Lamplight", "title: Lamps Lit")
    again = Routes(folder)
    assert "../lamplight" in (folder / night / "kit.yaml").read_text()
    first = rows_of(folder / night / "roster.csv")[0]
    assert (first["Age"], first["XP"], first.get("Oil") or "0") == ("31", "1", "0")
    edit(again, f"{night}/roster.csv", oil="5")
    assert "Lamps Lit" in drawn(sheet_in(unzipped(again.made(night, "")), "odile"))[0]


def test_a_mistake_is_shown_with_its_line_and_harms_no_other_game(ask, folder, game):
    (folder / "wren.yaml").write_text(WREN)
    ask("rules/save", game="lamplight", seen=[{}], values={"rules": {"points": "10"}})
    night = ask("nights/pregens", game="fsl", count=1)["file"]
    text = game.read_text().replace("load <= 5", "lode <= 5")
    dropped = send(ask, {"game.yaml": text.encode()})
    line = text[: text.index("lode")].count("\n") + 1
    for answer in (dropped, ask("characters/list")):
        (problem,) = answer["problems"]
        assert problem["where"] == f"lamplight/game.yaml, line {line}" and 'Did you mean "load"?' in problem["message"]
    assert dropped["games"] == [] and ids(ask) == ["bigfoot", "fsl"]
    assert ask.made(night) and ask.made(ask("nights/add-characters", files=["wren.yaml"], keys=[""])["file"])
    assert ask("undo", screen="characters")["label"] == "Update the game lamplight"
    assert "lamplight" in ids(ask) and not ask("characters/list")["problems"]


def test_house_rules_of_a_hack_that_has_gone_are_not_taken_for_its_parents(ask, folder):
    shutil.copytree(LAMPLIGHT.with_name("bigfoot"), folder / "hack")
    ask("rules/save", game="bigfoot-hack", seen=[{}], values={"rules": {"undefined_value": "2"}})
    shutil.rmtree(folder / "hack")
    assert "not a game that we know" in messages(ask("characters/list"))[0]
    assert ask("rules/preview", game="bigfoot", piece="blank")["document"]


def test_a_character_outlives_a_field_and_its_game(ask, folder, game):
    (odile := folder / "odile.yaml").write_text(ODILE)
    night = ask("nights/add-characters", files=["odile.yaml"], keys=[""])["file"]
    opened = ask("characters/open", file="odile.yaml")
    game.write_text("".join(it for it in game.read_text().splitlines(True) if "oil" not in it or "most_oil:" in it))
    assert "oil" in " ".join(messages(ask("characters/open", file="odile.yaml"))).lower()
    # The form was open when the field went.
    seen = opened["values"]
    ask("characters/save", file="odile.yaml", game="lamplight", seen=[seen], values=seen | {"age": "31"})
    assert odile.read_text() == ODILE.replace("30", "31")
    edit(ask, f"{night}/roster.csv", age="32")
    assert [(it["Age"], it["Oil"]) for it in rows_of(folder / night / "roster.csv")] == [("32", "2")]

    shutil.rmtree(game.parent)
    (listed,) = (it for it in ask("characters/list")["files"] if it["name"] == "odile.yaml")
    assert '"lamplight" is not a game that we know' in messages(listed)[0]
    ask("characters/save", file="odile.yaml", game="lamplight", seen=[seen], values=seen, status=422)
    assert odile.read_text() == ODILE.replace("30", "31")


def test_a_newer_copy_drops_the_texts_that_it_lacks(ask, folder, game):
    answer = send(ask, {"v2/game.yaml": game.read_bytes(), "v2/rules.md": b"# New\n\nPlain words.", "v2/x.exe": b""})
    assert sorted(it.name for it in game.parent.iterdir()) == ["game.yaml", "rules.md"]
    assert "Removed" in messages(answer)[0] and "no use" in messages(answer)[1]
    assert "Plain words." in " ".join(
        drawn(ask.download(ask("rules/preview", game="lamplight", piece="pages")["document"]))
    )


def test_the_studio_may_be_opened_on_a_games_own_folder(game):
    ask = Routes(game.parent)
    assert "lamplight" in ids(ask) and ask("characters/list") == {"files": [], "deleted": [], "problems": []}
    assert ask.made(ask("nights/pregens", game="lamplight", count=1)["file"])


def test_a_games_own_style_gives_its_colour_and_a_bad_one_stops_nothing_else(ask, game):
    (style := game.with_name("style.yaml")).write_text("accent: '#7a1f00'\n")
    assert "--accent: #7a1f00" in ask.client.get("/games.css").text
    style.write_text("accent: [")
    assert "bigfoot" in ask.client.get("/games.css").text and "lamplight" in ids(ask)
    assert "style.yaml" in ask("rules/preview", game="lamplight", piece="blank", status=422)["problems"][-1]["where"]


def test_a_character_called_game_is_no_game(ask, folder):
    ask("drop", ("game.yaml", WREN.replace("name: Wren", "name: Game").encode()))
    listing = ask("characters/list")
    assert [it["characters"][0]["name"] for it in listing["files"]] == ["Game"] and not listing["problems"]


def test_nothing_outside_the_folder_is_read_or_written(ask, folder, game, tmp_path, monkeypatch):
    outside = shutil.copytree(TESTS / "games/folders/signal", tmp_path / "signal")
    (tmp_path / "secret.md").write_text("Kumquat")
    (folder / "linked").symlink_to(outside)
    (game.parent / "summary.md.j2").unlink()
    (game.parent / "summary.md").symlink_to(tmp_path / "secret.md")
    monkeypatch.chdir(tmp_path)
    assert ids(ask) == ["bigfoot", "fsl", "lamplight"]
    for name in ("signal", str(outside), "../signal"):
        ask("characters/open", game=name, status=422)
    answer = ask("rules/preview", game="lamplight", piece="handout", status=None)
    assert "Kumquat" not in (
        " ".join(drawn(ask.download(it))) if (it := answer.get("document")) else json.dumps(answer)
    )
    send(ask, {"x/game.yaml": b"id: x\n", "x/../../out.md": b"Out"}, status=None)
    assert not list(tmp_path.rglob("out.md"))
