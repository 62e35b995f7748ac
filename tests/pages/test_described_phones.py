"""The phone page of a game from a folder, in Chromium: it shows what the core works out, whatever play does."""

import json
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from browsing import AXE, axe_faults
from sheetsmith.core.checking import check_node
from sheetsmith.core.document import to_node
from sheetsmith.core.odds import percent
from sheetsmith.core.paper import PrintOptions
from sheetsmith.core.problems import Place
from sheetsmith.games.folder import rolls
from sheetsmith.workflows.catalog import Catalog
from sheetsmith.workflows.game_folders import game_in
from sheetsmith.workflows.load import check_inputs
from sheetsmith.workflows.pregen_batch import pregen
from sheetsmith.workflows.sheets import page_bytes
from studio_support import button, downloaded
from support import ROOT, TESTS

pytestmark = pytest.mark.viewers

FOLDERS = {it.name: it for place in (ROOT / "data/new-game", TESTS / "games/folders") for it in sorted(place.iterdir())}
# Types each throw into the page's form, and gives its outcome. Laying the page out each time would take longest.
THROW = """([id, throws]) => {
    document.body.hidden = true;
    const said = throws.map((dice) => {
        document.querySelector(`[data-id="${id}"]`).click();
        const form = document.querySelector("dialog form");
        dice.forEach((shows, at) => (form.elements.namedItem(at).value = shows));
        form.requestSubmit();
        const outcome = document.querySelector(".verdict strong").textContent;
        document.querySelector('[data-id="undo-roll"]').click();
        return outcome;
    });
    document.body.hidden = false;
    return said;
}"""
FIDGET = """(shares) => shares.forEach((share) => {
    const controls = document.querySelectorAll(".card :is([type=checkbox], .nudges .plain):enabled");
    controls[Math.floor(share * controls.length)].click();
})"""
ODD = """\
id: odd
rules: {most: 3}
fields:
  grit: {kind: number, min: 0, max: rules.most, default: 2}
  guard: {kind: derived, is: grit + 1}
  hurt: {kind: track, max: guard}
  lit: {kind: tick, default: yes}
  gold: {kind: number, min: 0, default: 7}
  rich: {kind: derived, is: gold > 100}
  bag: {kind: list, item: {held: {kind: tick}}}
  hands: {kind: derived, is: "bag | selectattr('held') | list | length"}
checks:
  - {that: lit or grit > 0, else: "<b>Too</b> dark at {{ grit }}."}
rolls:
  pool: {dice: "{{ grit }}d6", outcomes: {"<i>{Hit}</i>": high == 6, Miss: true}}
  duel: {ask: {edge: {min: -9, max: 9}}, dice: d8-d4+1, outcomes: {Won: total + edge > 3, Lost: true}}
  huge: {dice: 3d30, outcomes: {Same: "dice[0] == dice[2]", Other: true}}
  huger: {dice: 3d28, outcomes: {Same: "dice[0] == dice[2]", Other: true}}
"""


@pytest.fixture
def show(browser, tmp_path):
    """No script may fail, and nothing may be fetched but the page itself."""
    context, faults = browser.new_context(viewport={"width": 320, "height": 640}, reduced_motion="reduce"), []
    context.set_default_timeout(10_000)
    context.on("weberror", lambda it: faults.append(it.error))
    context.on("request", lambda it: it.is_navigation_request() or faults.append(it.url))

    def show(entry):
        data, warnings = page_bytes([entry], ".html", PrintOptions())
        assert warnings == [] and len(data) < 200_000
        (path := tmp_path / "hero.html").write_bytes(data)
        (page := context.new_page()).goto(path.as_uri())
        return page

    yield show
    context.close()
    assert faults == []


def dealt(name):
    return next(iter(pregen(game_in(FOLDERS[name]), 1, seed="phone")))


def entry_of(game, data):
    return check_node(game, to_node(data, Place("hero.yaml")))


def odd(tmp_path, text=ODD, **data):
    (tmp_path / "game.yaml").write_text(text)
    return entry_of(game_in(tmp_path), {"name": "Ada", **data})


def as_played(page, game):
    data = page.evaluate("JSON.parse(Object.values(localStorage)[0]).state.character")
    return entry_of(game, {key: it for key, it in data.items() if key not in ("game", "format")})


def control(page, name):
    return page.locator(f'[data-id="{name}"]')


def one_of_each_fall(throw):
    """What to type for each die, and the outcome. Throws that no outcome can tell apart are tried once."""
    found = {(): ()}
    for count, faces in enumerate(throw.dice.each, 1):
        longer = ((*it, face) for it in found.values() for face in faces)
        found = {throw.dice.fall_of(it, throw.seen, throw.hit): it for it in longer}
        assert all(len(it) == count for it in found.values())
    assert len(found) == len(throw.outcomes)
    typed = [[own.index(face) + 1 for own, face in zip(throw.dice.each, it, strict=True)] for it in found.values()]
    return typed, list(map(throw.outcome, found.values()))


@pytest.mark.parametrize("name", FOLDERS)
def test_every_throw_and_its_odds_agree_with_the_core_as_play_goes_on(show, name):
    entry, random, tried = dealt(name), Random(name), set()
    game, page = entry.game, show(entry)
    (roll,) = game.described.rolls.values()
    page.get_by_label("I roll real dice").check()
    for _ in range(4):
        now = as_played(page, game)
        assert page.locator(".faults").count() == (not now.legal)
        places = [random.randrange(len(ask.options)) for ask in roll.asks]
        for ask, at in zip(roll.asks, places, strict=True):
            control(page, f"{roll.name}:{ask.name}-{at}").check()
        answers = {ask.name: ask.options[at] for ask, at in zip(roll.asks, places, strict=True)}
        for at, option in enumerate(rolls.options(game.described, roll, game.values(now.character))):
            throw, shown = rolls.throw(roll, option, answers), control(page, f"roll-{at}").text_content()
            odds = [
                f"{it} {percent(chance)}%" for it, chance in zip(roll.outcomes, throw.chances, strict=True) if chance
            ]
            assert option.label in shown and shown.replace("\xa0", " ").endswith(" · ".join(odds))
            if throw not in tried:
                tried.add(throw)
                typed, outcomes = one_of_each_fall(throw)
                assert page.evaluate(THROW, [f"roll-{at}", typed]) == outcomes
        page.evaluate(FIDGET, [random.random() for _ in range(15)])
    assert len(tried) > 2


@pytest.mark.parametrize("name", FOLDERS)
def test_a_page_has_the_summary_and_suits_a_small_phone(show, name):
    page = show(dealt(name))
    expect(page.locator(".rules")).to_contain_text("How to play")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    if AXE.exists():
        page.evaluate(AXE.read_text("utf-8"))
        assert axe_faults(page) == []


def test_what_was_ticked_and_typed_is_saved_and_read_back(show, tmp_path):
    page = show(entry := dealt("lamplight"))
    page.get_by_label("Oil, box 2").check()
    page.get_by_label("Oil, box 1").uncheck()
    expect(button(page, "Start again")).to_be_disabled()
    page.get_by_label("Oil, box 3").check()
    page.get_by_label("Shaken").check()
    page.get_by_label(f"Spent: {entry.character.keepsakes[1].name}").check()
    button(page, "XP is 0").click()
    page.get_by_label("New value").fill("12")
    button(page, "Done").click()
    button(page, "Lower XP").click()
    page.get_by_label("Anything to remember").press_sequentially("Owes <b>Bo</b>")
    (saved := tmp_path / "played.json").write_bytes(downloaded(page, "Save as a file"))
    report = check_inputs([saved], Catalog(folders=[FOLDERS["lamplight"]]))
    back = report.entries[0].character
    assert report.problems == [] and (back.oil, back.shaken, back.xp, back.notes) == (3, True, 11, "Owes <b>Bo</b>")
    assert [it.spent for it in back.keepsakes] == [False, True]
    page.reload()
    button(page, "Undo").click()
    expect(page.get_by_label("Anything to remember")).to_have_value("")


def test_derived_values_bounds_and_checks_follow_play(show, tmp_path):
    page = show(entry := odd(tmp_path, bag=["Axe", "Bow"]))
    page.get_by_label("Held: Bow").check()
    expect(page.locator(".card", has_text="Hands")).to_have_text("1Hands")
    button(page, "Raise Grit").click()
    expect(button(page, "Raise Grit")).to_be_disabled()
    page.get_by_label("Hurt, box 4").check()
    page.get_by_label("Lit").uncheck()
    for _ in range(3):
        button(page, "Lower Grit").click()
    expect(page.locator(".faults p")).to_have_text(["Hurt is at 4, but the most is now 1.", "<b>Too</b> dark at 0."])
    assert as_played(page, entry.game).character.lit is False


def test_what_would_need_too_many_tables_is_only_shown(show, tmp_path):
    page = show(odd(tmp_path, bag=[{"name": f"Thing {it}", "held": it < 3} for it in range(20)]))
    expect(page.get_by_label("Held: Thing 12")).to_be_disabled()
    expect(page.locator(".card", has_text="Hands")).to_have_text("3Hands")
    expect(page.locator(".card", has_text="Gold")).to_have_text("7Gold")
    page.get_by_label("Huger").check()
    expect(page.get_by_text("This page cannot roll this.")).to_be_visible()


def test_several_rolls_no_dice_and_dice_that_are_taken_away(show, tmp_path):
    page = show(odd(tmp_path, grit=1))
    page.get_by_label("I roll real dice").check()
    assert page.evaluate(THROW, ["roll-0", [[6], [5]]]) == ["<i>{Hit}</i>", "Miss"]
    button(page, "Lower Grit").click()
    assert page.evaluate(THROW, ["roll-0", [[]]]) == ["Miss"]
    page.get_by_label("Duel").check()
    button(page, "Next").click()
    throws = list(product(range(1, 9), range(1, 5)))
    assert page.evaluate(THROW, ["roll-0", throws]) == ["Won" if one - two + 2 > 3 else "Lost" for one, two in throws]
    page.get_by_label("Roll for me").check()
    control(page, "roll-0").click()
    expect(page.locator(".thrown .die")).to_have_count(2)


def test_play_under_an_older_game_is_kept_apart(show, tmp_path):
    button(show(odd(tmp_path)), "Raise Grit").click()
    page = show(odd(tmp_path, ODD.replace("most: 3", "most: 2")))
    assert json.loads(downloaded(page, "Save those as a file"))["grit"] == 3
    expect(page.locator(".card", has_text="Guard")).to_have_text("3Guard")
