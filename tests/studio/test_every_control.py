"""Each control that a form declares is the first to be used in an empty folder, and is then emptied again."""

import io
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect

from sheetsmith.layout.fonts import text_face
from sheetsmith.workflows.kit.settings import FILE_KEYS
from studio_support import button, choose_files, field, messages, saved

GAMES = ["bigfoot", "fsl"]
FORMS = {"characters": "new", "rules": "rules", "style": "style"}
TYPED = {
    "number": ["0", "1", "lots"],
    "die": ["d6", "0"],
    "text": ["no", "0", "Agent #7: [x]"],
    "long": ["# Snacks\n\nRule #1: share\n\n- always", "false"],
    "colour": ["#112233", "blurple"],
}
NIGHT = {"game": ["fsl"], "encoding": ["cp1252"], "theme": ["space"], "parts": ["gm"]}
"""The choices of a night that take only some texts."""


def controls(fields, path=()):
    """The path and the declaration of each. A list is tried by its first item."""
    for declared in fields:
        at = (*path, declared.get("key", 0))
        inner = declared.get("fields") or ([declared["item"]] if "item" in declared else [])
        yield from controls(inner, at) if inner else [(at, declared)]


def values_for(control):
    return [not control["usual"]] if control["type"] == "tick" else control.get("choices") or TYPED[control["type"]]


def nested(path, value):
    for step in reversed(path):
        value = [value] if step == 0 else {step: value}
    return value


def upload_for(control):
    if "image" not in control["accepts"]:
        return "Slab.ttf", text_face("slab").path.read_bytes()
    Image.new("RGB", (60, 40), "purple").save(out := io.BytesIO(), "PNG")
    return "Goat.png", out.getvalue()


def empty(folder):
    for path in folder.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("form", FORMS)
def test_each_control_is_saved_and_emptied(ask, folder, form, game):
    found = list(controls(ask(f"{form}/open", game=game)["form"]))
    assert len(found) > 5
    for path, control in found:
        for value in [None] if control["type"] == "file" else values_for(control):
            empty(folder)
            if value is None:
                answer = ask(f"{form}/save", upload_for(control), game=game, seen=[{}], field=".".join(path))
                assert answer["values"], path
            else:
                answer = ask(f"{form}/save", game=game, seen=[{}], values=nested(path, value))
                assert answer["values"] == nested(path, value)
            where = {"game": game, **{name: answer[name] for name in ("file", "key") if name in answer}}
            assert ask(f"{form}/open", **where)["values"] == answer["values"]
            ask(f"{form}/save", **where, seen=[answer["values"]], values={})
            assert ask(f"{form}/open", **where)["values"] == {}, path
            listing = ask("characters/list")
            assert listing["problems"] == [] and len(listing["files"]) == (form == "characters"), path


@pytest.mark.parametrize("game", GAMES)
def test_each_choice_of_a_night_is_saved_and_emptied(ask, folder, game):
    contents = {"rules": f"game: {game}\ntitle: Ours\n", "columns": f"game: {game}\ncolumns:\n  Who: player\n"}
    for path, control in controls(ask("nights/form")["form"]):
        empty(folder)
        night, key = ask("nights/pregens", game=game, count=1)["file"], path[0]
        values = NIGHT.get(key) or values_for(control)
        if key in FILE_KEYS:
            (own := folder / "own").mkdir()
            name, data = upload_for({"accepts": "image" if key == "logo" else ""})
            name, data = (name, data) if key in ("logo", "font") else ("ours.yaml", contents.get(key, "").encode())
            name, data = ("game.yaml", b"fields: {mood: {kind: text}}") if key == "games" else (name, data)
            (own / name).write_bytes(data)
            values = ["../own" if key in ("templates", "games") else f"../own/{name}"]
        for value in values:
            answer = ask("nights/settings", file=night, settings=nested(path, value), status=None)
            if value == "lots" or (value == "0" and key in ("seats", "tables", "adventure")):
                assert messages(answer)[0].startswith(control["label"])
                continue
            wanted = int(value) if control["type"] == "number" else value
            assert {key: ask("nights/open", file=night)["settings"][key]} == nested(path, wanted), answer
        ask("nights/settings", file=night, settings={key: ""})


def use(page, path, control, tmp_path):
    """As a person would. Gives the value that the control then holds."""
    box = field(page, ".".join(map(str, path)))
    for at in (at for at, step in enumerate(path) if step == 0 and not box.count()):
        page.locator(f'[id="add-{".".join(map(str, path[:at]))}"]').click()
    if not box.is_visible():
        page.locator(".row", has=box).first.locator(".tools button").first.click()
    if control["type"] == "file":
        name, data = upload_for(control)
        (tmp_path / name).write_bytes(data)
        choose_files(page, f"Add {control['label']}", tmp_path / name)
        expect(button(page, f"Replace {control['label']}")).to_be_visible()
        return f"{path[-1]}-{name.lower()}"
    value = values_for(control)[0]
    {"tick": box.set_checked, "choice": box.select_option}.get(control["type"], box.fill)(value)
    return value


@pytest.mark.parametrize("form", FORMS)
def test_each_kind_of_control_in_the_page(ask, tabs, visit, folder, tmp_path, form):
    kinds = {}
    for game in GAMES:
        for path, control in controls(ask(f"{form}/open", game=game)["form"]):
            # A portrait has a button of its own, and a choice among a list's names has none while that is empty.
            if path != ("portrait",) and "names" not in control:
                kinds.setdefault((control["type"], control.get("usual") is True, len(path)), (game, path, control))
    assert len(kinds) > 3
    # Each page is closed before its preview would come.
    tabs.route("**/preview", lambda route: None)
    for game, path, control in kinds.values():
        page = visit(f"{FORMS[form]}/{game}")
        value = use(page, path, control, tmp_path)
        saved(page)
        page.close()
        where = {"file": ask("characters/list")["files"][0]["name"]} if form == "characters" else {}
        assert ask(f"{form}/open", game=game, **where)["values"] == nested(path, value)
        empty(folder)


def test_each_kind_of_a_nights_choices_in_the_page(ask, visit):
    night = ask("nights/pregens", game="fsl", count=1)["file"]
    page = visit(f"night/{night}/print")
    page.get_by_label("Title on every page").fill("0")
    page.locator("#paper").select_option("a4")
    page.get_by_label("Black and white").check()
    page.get_by_label("Your printer prints on").select_option("one")
    page.get_by_label("Name tents").set_checked(False)
    saved(page)
    button(page, "More choices").click()
    field(page, "spare").fill("0")
    field(page, "draft").uncheck()
    page.locator("#add-theme").click()
    field(page, "theme.0").fill("space")
    button(page, "Save", exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    settings = ask("nights/open", file=night)["settings"]
    wanted = {"title": "0", "paper": "a4", "mono": True, "two_sided": False, "spare": 0, "draft": False}
    assert settings.items() >= wanted.items() and settings["theme"] == ["space"] and "tents" not in settings["parts"]
