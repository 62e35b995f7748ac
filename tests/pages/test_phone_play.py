"""A character's page in Chromium: it plays as the rules core does, keeps what happens, and suits a phone."""

import json
import shutil
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

import sheetsmith
from browsing import AXE, WCAG, axe_faults
from kit_support import KIT, SHEETS, edit_row, party
from sheetsmith.advancing import advance, diff
from sheetsmith.games.bigfoot import rolls as bigfoot
from sheetsmith.games.fsl import rolls as fsl
from studio_support import button, downloaded
from support import GOOD

pytestmark = pytest.mark.viewers

WREN = """\
game: bigfoot
name: Wren
player: Sam
descriptor: Nervous
noun: Ranger
strengths: [{name: Hiding, value: 9}, Trails, {name: Bandages, value: 15}, {name: Ears, stressed: true}]
struggle: Crowds
tricks: [{name: Torch, tricks_up: Trails}, {name: Cone, tricks_up: Ears}]
treasures: [{name: Fog, action: Slipping away}, {name: Comb, permanent: true}, Fog]
"""
IO = """\
game: fsl
name: Io
player: نور
tag: skilled
positive_traits: [Herbs, {name: Omens, fickle: true}, Maps]
negative_traits: [Heights]
artifacts: [{name: Lens, effect: advantage, skill: d7}, {name: Coin, luck: d2}]
"""
HOUSES = {
    "bigfoot": "{starting_value: 3, maximum_value: 21, undefined_value: 2, boosts_stack: true}",
    "fsl": "{traits_stack: false, ties_succeed: false, advantage_cancels: true}",
}
# Presses some controls, types a throw into the page's form, and gives what it says. Undo then restores the controls.
THROW = """(cases) => cases.map(([presses, dice]) => {
    const press = (id) => document.querySelector(`[data-id="${id}"]`).click();
    // Laying the page out after each press would take most of the time.
    document.body.hidden = true;
    presses.forEach(press);
    const form = document.querySelector("dialog form");
    dice.forEach((shows, at) => (form.elements.namedItem(at).value = shows));
    form.requestSubmit();
    const said = [...document.querySelectorAll(".verdict > *, .steps li:last-child")].map((it) => it.textContent);
    press("undo-roll");
    return said;
})"""
each_house = pytest.mark.parametrize("housed", [False, True], ids=["by the book", "house rules"])


@pytest.fixture
def phone(browser):
    """A small phone. No script may fail, and nothing may be fetched but the page itself."""
    context, faults = browser.new_context(viewport={"width": 320, "height": 640}, reduced_motion="reduce"), []
    context.set_default_timeout(10_000)
    context.on("weberror", lambda it: faults.append(it.error))
    context.on("console", lambda it: faults.append(it.text))
    context.on("request", lambda it: it.is_navigation_request() or faults.append(it.url))
    yield context
    context.close()
    assert faults == []


@pytest.fixture
def show(phone):
    def show(path, real_dice=True):
        page = phone.new_page()
        page.goto(Path(path).resolve().as_uri())
        if real_dice:
            page.get_by_label("I roll real dice").first.check()
        return page

    return show


@pytest.fixture
def made(run):
    """Write hero.html, and give its character."""

    def made(text, housed=False):
        Path("hero.yaml").write_text(text, "utf-8")
        game = text.split()[1]
        Path("house.yaml").write_text(f"game: {game}\nrules: {HOUSES[game]}\n")
        run("sheet", "hero.yaml", *["--rules", "house.yaml"] * housed, "-o", "hero.html")
        return sheetsmith.load("hero.yaml", rules=["house.yaml"] * housed)[0]

    return made


def deny_storage(phone):
    phone.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })")


def throw(page, name, *dice):
    button(page, name).click()
    if isinstance(dice[0], str):
        page.get_by_role("radio", name=dice[0]).check()
    for box, shows in zip(page.get_by_role("spinbutton").all(), dice[-2:], strict=True):
        box.fill(str(shows))
    page.keyboard.press("Enter")


def told(page):
    return page.locator("dialog[open] [aria-live]")


def done(page):
    button(page, "Done").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def save(page, path="played.json", name="Save as a file"):
    Path(path).write_bytes(downloaded(page, name))
    return sheetsmith.load(path)[0]


@each_house
def test_every_bigfoot_throw_is_the_cores(phone, made, show, housed):
    entry = made(WREN, housed)
    deny_storage(phone)
    rules, page, faces, set_to = entry.game.rules, show("hero.html"), range(1, 7), 0
    uses = {"0": "Hiding", "2": "Bandages", "3": "Ears", "struggle": "Crowds", "undefined": None}
    # From the least value, the shifts lead through every other.
    tries = [*((use, 0) for use in uses), *(("3", by) for by in range(2, rules.maximum_value, 2))]
    for use, shift in [*tries, ("undefined", -4), ("undefined", 2), ("2", 8)]:
        throws = list(product(faces, faces))
        steps, set_to = ["more" if shift > set_to else "less"] * (abs(shift - set_to) // 2), shift
        said = page.evaluate(THROW, [([*steps * (not at), f"roll-{use}"], dice) for at, dice in enumerate(throws)])
        wanted = [bigfoot.roll(entry.character, uses[use], dice, rules, shift) for dice in throws]
        assert [it[0] for it in said] == [it.outcome.title for it in wanted], (use, shift)
        assert f" {wanted[1].value}: " in said[1][2]


@each_house
def test_every_fsl_throw_is_the_cores(phone, made, show, housed):
    entry = made(IO, housed)
    deny_storage(phone)
    rules, page, target = entry.game.rules, show("hero.html"), 6
    ids = {"Herbs": "positive_traits-0", "Omens": "positive_traits-1", "Maps": "positive_traits-2"}
    ids |= {"Heights": "negative_traits-0", "Lens": "artifacts-0", "Coin": "artifacts-1"}
    tries = [((), it) for count in range(4) for it in combinations(fsl.EFFECTS, count)]
    tries += [(it.split(), ()) for it in ("Heights", "Herbs Maps", "Omens Heights Coin", "Herbs Lens Coin")]
    for number, (using, effects) in enumerate(tries):
        attempt = fsl.attempt(entry.character, rules, using, effects)
        throws = list(product(fsl.FACES, range(1, attempt.dice.skill + 1), range(1, attempt.dice.luck + 1)))
        ticks = [*map(ids.get, using), *effects]
        way, target = ("less", target - 3) if number % 4 < 2 else ("more", target + 3)
        said = page.evaluate(THROW, [([*[way, *ticks] * (not at), "roll"], dice) for at, dice in enumerate(throws)])
        wanted = [
            ["Success" if attempt.succeeds(target, *dice) else "Failure", f"{attempt.total(*dice)} against {target}"]
            for dice in throws
        ]
        assert [[verdict, means.replace("−", "-")] for verdict, means, _ in said] == wanted, (using, effects)
        page.evaluate("(ids) => ids.forEach((id) => document.querySelector(`[data-id=${id}]`).click())", ticks)


@each_house
def test_random_play_offers_and_changes_what_the_core_does(made, show, housed):
    entry = made(WREN.replace(", Fog]", ", Salt]"), housed)
    page, hero, rules, chance = show("hero.html"), entry.character, entry.game.rules, Random(1)
    uses = {**{str(at): it.name for at, it in enumerate(hero.strengths)}, "struggle": "Crowds", "undefined": None}
    boosts = {"boost-Trick": bigfoot.Roll.use_trick, "boost-Push": bigfoot.Roll.push}
    for at, treasure in enumerate(hero.treasures):
        boosts[f"boost-Treasure{at}"] = lambda roll, name=treasure.name: roll.use_treasure(name)
    press = """([id, dice]) => {
        document.querySelector(`[data-id="${id}"]`).click();
        dice.forEach((shows, at) => (document.querySelector("form").elements.namedItem(at).value = shows));
        if (dice.length) document.querySelector("form").requestSubmit();
        const offers = [...document.querySelectorAll("[data-id^=boost]")].map((it) => it.dataset.id);
        return [document.querySelector(".verdict strong")?.textContent, offers.sort()];
    }"""

    def allowed(roll):
        for name, boost in boosts.items():
            try:
                yield name, boost(roll)
            except ValueError:
                continue

    taken = set()
    for turn in range(1, 51):
        use, dice = chance.choice(list(uses)), (chance.randint(1, 6), chance.randint(1, 6))
        roll, said = bigfoot.roll(hero, uses[use], dice, rules), page.evaluate(press, [f"roll-{use}", dice])
        while True:
            offers = dict(allowed(roll))
            assert said == [roll.outcome.title, sorted(offers)]
            if not offers or chance.random() < 0.3:
                break
            taken.add(name := chance.choice(list(offers)))
            roll, said = offers[name], page.evaluate(press, [name, []])
        page.evaluate(press, ["done", []])
        hero = roll.character
        for name, every, scene in (("new scene", 4, bigfoot.new_scene), ("heal", 13, bigfoot.heal)):
            if turn % every == 0:
                hero = scene(hero)
                page.evaluate(press, [name, []])
    played = save(page)
    assert taken == set(boosts) and played.character == hero and played.game.rules == rules


def test_a_bigfoot_scene(made, show):
    made(WREN)
    page = show("hero.html")
    button(page, "Harder").click()
    throw(page, "Trails", 2, 7)
    expect(told(page)).to_have_text("")
    page.get_by_label("Second die").fill("5")
    button(page, "Read the dice").click()
    steps = ["Trails is worth 5.", "The GM’s shift of −2 makes that 3.", "The dice show 2 and 5."]
    expect(told(page).get_by_role("listitem")).to_have_text([*steps, "2 × 5 = 10, which is over 3: Troubled."])
    button(page, "Push: Fair").click()
    expect(page.get_by_role("dialog")).to_contain_text("Trails is now Stressed.A roll gets only one step up.")
    page.reload()
    button(page.get_by_role("dialog"), "Undo").click()
    button(page, "Use Torch: Fair").click()
    done(page)
    expect(page.get_by_label("Stressed: Trails")).not_to_be_checked()
    throw(page, "Crowds", 2, 3)
    expect(page.get_by_role("dialog")).to_contain_text("Only a Strength can be Pushed")
    page.get_by_text("Does the GM deal Stress?").click()
    expect(page.locator("details button")).to_have_text(["Stress Hiding", "Stress Trails", "Stress Bandages"])
    button(page, "Stress Hiding").click()
    done(page)
    expect(button(page, "Crowds")).to_be_focused()
    expect(page.get_by_text("Three yeses earn a level-up!")).to_be_visible()
    page.get_by_label("Stressed: Trails").check()
    expect(page.locator(".play")).not_to_contain_text("Stressed Out")
    page.get_by_label("Stressed: Bandages").check()
    expect(page.locator(".notice").first).to_contain_text("Stressed Out")
    button(page, "Healing scene").click()
    throw(page, "Anything else", 1, 2)
    page.get_by_role("button", name="Use Fog: Super").last.click()
    done(page)
    hero = save(page).character
    assert not any(it.stressed for it in hero.strengths) and [it.used for it in hero.tricks] == [True, False]
    assert [it.action for it in hero.treasures] == ["Slipping away", ""] and all(vars(hero.questions).values())


def test_an_fsl_scene_with_no_storage_saves_a_file_that_is_read_whole(run, phone, made, show):
    Image.radial_gradient("L").save("me.png")
    entry = made(f"{IO}portrait: me.png\nhistory: [{{move: award, args: [0], story: Lost}}]\n", housed=True)
    deny_storage(phone)
    page = show("hero.html")
    expect(page.get_by_text("will not remember")).to_be_visible()
    page.get_by_label("Fits too: Herbs").check()
    throw(page, "Omens", "Plus", 2, 2)
    expect(told(page).get_by_role("listitem")).to_contain_text(
        ["Omens trusts to fickle Fate.", "+1 at most", "turns add into multiply", "3 × Luck 2 = 6", "a tie fails"]
    )
    done(page)
    for name in ("+3 XP", "Undo", "+2 XP"):
        button(page, name).click()
    Path("me.png").unlink()
    played = save(page)
    assert played.character == replace(advance(entry, "award", "2").character, portrait="")
    assert played.picture == entry.picture and played.game.house == entry.game.house
    run("advance", "played.json", "add-trait", "Stars")
    run("convert", "played.json", "-o", "out/io.yaml")
    (later,) = sheetsmith.load("out/io.yaml", rules="out/fsl-house-rules.yaml")
    assert later.character.positive_traits[-1].name == "Stars" and later.picture == entry.picture


def test_a_treasure_is_added_and_a_new_game_keeps_a_level_up(made, show):
    entry = made(f"{WREN}questions: {{stressed: true, struggle: true}}\n")
    page = show("hero.html")
    button(page, "Add a Treasure").click()
    page.get_by_label("What is the Treasure?").fill(" Rope ")
    page.get_by_label("What kind of action").fill("Climbing")
    page.get_by_label("It is permanent").check()
    button(page, "Add it").click()
    assert save(page).character == advance(entry, "add-treasure", "Rope", "Climbing", "permanent").character
    throw(page, "Crowds", 2, 3)
    page.get_by_text("Does the GM deal Stress?").click()
    expect(button(page, "Stress Bandages")).to_be_in_viewport(ratio=1)
    button(page, "Use Rope: Fair").click()
    done(page)
    expect(page.get_by_label("Used: Rope")).to_be_checked()
    for name in ("Comb", "Torch"):
        page.get_by_label("You used a Trick").uncheck()
        page.get_by_label(f"Used: {name}").check()
        expect(page.get_by_label("You used a Trick")).to_be_checked()
    earned = save(page)
    button(page, "New game").click()
    assert save(page).character == advance(earned, "end-game").character
    page.reload()
    expect(page.locator(".moves li")).to_have_text(["The GM gave you Rope.", "You ended a game."])


def test_each_new_game_banks_its_level_up_with_no_need_to_save(made, show):
    entry = made(f"{WREN}level_ups_earned: 9\n")
    page = show("hero.html")
    for owed in (2, 3):
        expect(page.get_by_text(f"Level-ups owed: {owed - 1}.")).to_be_visible()
        for question in ("A Strength became Stressed", "You used a Trick", "You rolled your Struggle"):
            page.get_by_label(question).check()
        button(page, "New game").click()
        expect(page.get_by_text(f"Level-ups owed: {owed}.")).to_be_visible()
    expect(button(page, "New game")).to_be_disabled()
    played = save(page)
    assert (played.character.level_ups_earned, entry.game.advancement().owed(played.character)) == (11, 3)
    assert not diff(entry, played).unexplained
    button(page, "Undo").click()
    assert save(page).character.level_ups_earned == 10


def test_one_artifact_replaces_a_die_and_a_long_roll_keeps_its_buttons(made, show):
    made(IO.replace("luck: d2}", "luck: d2}, {name: Sword, effect: disadvantage, skill: d20}"))
    page = show("hero.html")
    for label in ("In use: Sword", "In use: Coin", "In use: Lens", "Fits too: Heights", "Fits too: Maps"):
        page.get_by_label(label).check()
    expect(page.get_by_label("In use: Sword")).not_to_be_checked()
    throw(page, "Omens", "Plus", 2, 2)
    expect(told(page)).to_contain_text("Lens replaces your Skill die with a d7.Coin replaces")
    expect(button(page, "Done")).to_be_in_viewport(ratio=1)


def test_the_pages_own_dice_show_every_face(made, show):
    made(IO)
    rolls = """() => Array.from({ length: 150 }, () => {
        document.querySelector("[data-id=roll]").click();
        const said = document.querySelector(".steps").textContent;
        document.querySelector("[data-id=undo-roll]").click();
        return said.match(/Skill shows \\d+|Luck shows \\d+|plus|minus|blank/g);
    })"""
    seen = {shown for said in show("hero.html", real_dice=False).evaluate(rolls) for shown in said}
    assert seen == {*fsl.FACES, *(f"Skill shows {n}" for n in range(1, 7)), *(f"Luck shows {n}" for n in range(1, 5))}


def test_a_new_page_neither_shows_nor_loses_the_old_ones_play(made, show):
    made(WREN)
    page, other_tab = show("hero.html"), show("hero.html")
    page.get_by_label("Stressed: Hiding").check()
    expect(other_tab.get_by_label("Stressed: Hiding")).to_be_checked()
    made(WREN.replace("value: 9", "value: 11"))
    page.reload()
    expect(page.get_by_label("Stressed: Hiding")).not_to_be_checked()
    hiding = save(page, name="Save those as a file").character.strengths[0]
    assert (hiding.value, hiding.stressed) == (9, True)
    page.reload()
    expect(page.get_by_text("not shown here")).to_be_visible()
    page.on("dialog", lambda question: question.accept())
    button(page, "Discard them").click()
    expect(page.get_by_text("not shown here")).to_have_count(0)


def test_a_page_that_was_made_from_the_saved_file_knows_that_it_arrived(run, made, show):
    made(WREN)
    page = show("hero.html")
    page.get_by_label("Stressed: Hiding").check()
    save(page)
    Path("played.json").rename("first.json")
    run("sheet", "first.json", "-o", "hero.html")
    page.reload()
    page.get_by_label("Stressed: Trails").check()
    save(page)
    run("sheet", "played.json", "-o", "hero.html")
    page.reload()
    expect(page.get_by_label("Stressed: Trails")).to_be_checked()
    expect(page.get_by_text("not shown here")).to_have_count(0)


def test_a_download_that_fails_is_not_called_saved_and_costs_no_play(phone, made, show):
    made(WREN)
    deny_storage(phone)
    phone.add_init_script("HTMLAnchorElement.prototype.click = () => {}")
    page = show("hero.html")
    page.get_by_label("Stressed: Hiding").check()
    button(page, "Save as a file").click()
    assert "saved" not in page.locator(".play").inner_text().lower()
    expect(page.get_by_text("check that you have the file")).to_be_visible()
    assert not page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")
    page.get_by_text("No file?").click()
    Path("copied.json").write_text(page.get_by_label("copy this text").input_value(), "utf-8")
    assert sheetsmith.load("copied.json")[0].character.strengths[0].stressed


def test_without_scripts_it_says_why_it_cannot_be_played(browser, made, show):
    made(WREN)
    expect(show("hero.html").get_by_text("cannot be played")).to_have_count(0)
    with browser.new_context(viewport={"width": 320, "height": 640}, java_script_enabled=False) as preview:
        (page := preview.new_page()).goto(Path("hero.html").resolve().as_uri())
        assert "Open it in a web browser" in page.locator(".notice").inner_text()
        assert page.locator(".notice").bounding_box()["y"] < 400


def test_a_kit_merges_each_file_that_a_page_saves(run, show):
    Path("io.yaml").write_text(IO.replace("نور", "Noor"))
    run("kit", "io.yaml", GOOD / "mezteloc.yaml", "--parts", "sheets,phones", "-o", KIT)
    shutil.copy(KIT / "phones" / "noor-io.html", "sent.html")
    page = show("sent.html")
    edit_row(0, Notes="From the organiser", Large_Print="yes")
    for xp, count in ((2, 1), (4, 2)):
        button(page, "+2 XP").click()
        save(page, SHEETS / "noor-io-played.json")
        assert "warning" not in run("kit", KIT).stderr
        io, _ = party()
        assert (io.xp, len(io.history), io.notes, io.large_print) == (xp, count, "From the organiser", True)
        assert sorted(path.name for path in SHEETS.iterdir()) == ["mezteloc.pdf", "noor-io.pdf"]
    assert sorted(json.loads(path.read_bytes())["xp"] for path in KIT.glob("returned/*/*.json")) == [2, 4]
    expect(show(KIT / "phones" / "noor-io.html").locator(".standing")).to_have_text("4 XP to spend")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_passes_axe_and_fits_a_small_phone_in_large_text(run, needs, show, scheme):
    needs(AXE)
    Path("two.yaml").write_text(f"{WREN}notes: {'W' * 60}\n---\n{IO}".replace("Hiding", "H" * 40), "utf-8")
    run("sheet", "two.yaml", "--title", "Fair Day", "-o", "two.html")
    page, faults = show("two.html"), {}
    page.emulate_media(color_scheme=scheme)
    page.evaluate(AXE.read_text("utf-8"))
    misfits = """() => [
        ...[document.documentElement, ...document.querySelectorAll("dialog")].filter((it) => it.scrollWidth > 320),
        ...[...document.querySelectorAll("button, label, summary, nav a")].filter(
            (it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44),
    ].map((it) => it.outerHTML.slice(0, 80))"""

    def look(name):
        found = axe_faults(page, [*WCAG, "best-practice"])
        for size in ("200%", "100%"):
            page.evaluate("(size) => (document.documentElement.style.fontSize = size)", size)
            found += page.evaluate(misfits)
        faults.update({name: found} if found else {})

    look("the party")
    throw(page, "Trails", 2, 5)
    page.get_by_text("Does the GM deal Stress?").click()
    look("a roll")
    done(page)
    page.get_by_label("I roll real dice").last.check()
    button(page, "Omens").click()
    look("typing dice")
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert faults == {} and (int(ground[4:].split(",")[0]) < 128) == (scheme == "dark")
