"""Markdown that is dropped on the studio becomes a booklet, which is kept, updated and deleted."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from pdfs import drawn
from studio_support import WREN, button, choose_files, downloaded, drag_in, drop, link, messages

OWLS = b"# Night Owls\n\n## Hunting\n\nRoll two dice.\n"


def moon():
    Image.new("RGB", (400, 400), "gold").save(out := io.BytesIO(), "PNG", dpi=(300, 300))
    return out.getvalue()


@pytest.fixture
def vault(tmp_path):
    for name in ("art", ".obsidian", ".trash"):
        (tmp_path / "Owl Vault" / name).mkdir(parents=True)
    texts = {
        "1 start.md": "# Night Owls\n\nFirst line\nSecond line\n\n![A moon](art/moon.png)\n",
        "2 hunt.md": "## Hunting\n\nRoll two dice. %% The mouse lies. %%\n",
        "style.yaml": "accent: '#123456'\n",
        "players.csv": "Player\nSam\n",
        ".obsidian/workspace.json": "{}",
        ".trash/old.md": "Thrown away",
    }
    for name, text in texts.items():
        (tmp_path / "Owl Vault" / name).write_text(text)
    (tmp_path / "Owl Vault" / "art" / "moon.png").write_bytes(moon())
    return tmp_path / "Owl Vault"


def kept(folder):
    place = folder / "rulebooks"
    return sorted(it.relative_to(place).as_posix() for it in place.rglob("*") if it.is_file())


def send(ask, files, **body):
    return ask("drop", *((name.rpartition("/")[2], data) for name, data in files.items()), paths=list(files), **body)


def words(page):
    return " ".join(drawn(downloaded(page, "Download")))


@pytest.mark.parametrize("way", ["dropped", "chosen"])
def test_a_vault_becomes_a_booklet(visit, folder, vault, way):
    page = visit("rulebooks" if way == "chosen" else "")
    if way == "chosen":
        with page.expect_file_chooser() as waiting:
            button(page, "Choose a folder").click()
        waiting.value.set_files(vault)
    else:
        drag_in(page, vault)
    expect(page.get_by_alt_text("Owl vault booklet, page 1", exact=True)).to_be_visible()
    names = [".obsidian/.empty", "1 start.md", "2 hunt.md", "art/moon.png", "style.yaml"]
    assert kept(folder) == [f"owl-vault/{it}" for it in names]
    text = words(page)
    assert "Roll two dice." in text and "mouse" not in text and "Thrown" not in text
    html = downloaded(page, "Web page").decode()
    assert re.search(r"First line<br ?/?>\s*Second line", html) and "#123456" in html and "data:image/" in html
    expect(page.locator("main .problems")).to_have_count(0)


def test_every_piece_is_downloaded_after_a_restart(visit, studio, tmp_path):
    (file := tmp_path / "owls.md").write_bytes(OWLS)
    choose_files(page := visit("rulebooks"), "Choose files", file)
    expect(page.locator("h1")).to_have_text("Owls")
    page.close()
    studio.stop()
    studio.start()
    link(page := visit("rulebooks"), "Owls").click()
    found = []
    for control in ("#piece-handout", "#piece-pages", "#piece-saddle", "#piece-zine", "#large-print"):
        page.locator(control).check()
        found.append(pdf := downloaded(page, "Download"))
        assert "Roll two dice." in " ".join(drawn(pdf)), control
    assert len(set(found)) == 5


def test_a_newer_copy_and_a_deletion_can_be_undone(visit, folder, tmp_path):
    (file := tmp_path / "owls.md").write_bytes(OWLS)
    (newer := tmp_path / "owls (1).md").write_bytes(OWLS.replace(b"two", b"three"))
    drop(page := visit(), file)
    expect(page.locator("h1")).to_have_text("Owls")
    link(page, "Characters").click()
    expect(page.locator(".welcome")).to_be_visible()
    drop(page, newer)
    button(page, "Update that rulebook").click()
    expect(page.locator("h1")).to_have_text("Owls")
    assert "three dice" in words(page) and kept(folder) == ["owls/owls.md"]
    button(page, "Undo").click()
    expect(page.locator("#notice")).to_contain_text("Undone: Update")
    assert "two dice" in words(page)
    button(page, "Delete this rulebook").click()
    expect(page.locator("h1")).to_have_text("Rulebooks")
    assert not (folder / "rulebooks").exists()
    button(page, "Undo").click()
    expect(link(page, "Owls")).to_be_visible()
    drop(page, newer)
    button(page, "Begin another rulebook").click()
    expect(page.locator("h1")).to_have_text("Owls 2")
    assert kept(folder) == ["owls-2/owls (1).md", "owls/owls.md"]


def test_a_missing_picture_is_told_and_can_be_dropped(visit, tmp_path):
    (file := tmp_path / "owls.md").write_text("# Owls <b>&</b> mice\n\n![A moon](moon.png)\n")
    (tmp_path / "moon.png").write_bytes(moon())
    drop(page := visit(), file)
    expect(page.locator(".facts")).to_contain_text(re.compile(r"owls\.md.*moon\.png"))
    drop(page, tmp_path / "moon.png", kind="image/png")
    expect(page.get_by_text("Pictures and other files (1)")).to_be_visible()
    expect(page.locator(".thumbnails")).to_be_visible()
    expect(page.locator("main .problems")).to_have_count(0)


def test_a_newer_folder_replaces_the_text_and_keeps_the_rest(ask, folder):
    send(ask, {"V/a.md": OWLS, "V/Part/b.md": b"B", "V/art/x.png": b"1", "V/.obsidian/app.json": b"{}"})
    before = kept(folder)
    assert send(ask, newer := {"V/c.md": OWLS, "V/part/B.md": b"C"})["known"] == "v"
    assert messages(send(ask, newer, rulebook="v")) == ['Removed "a.md", which the newer copy does not have.']
    assert kept(folder) == ["v/Part/b.md", "v/art/x.png", "v/c.md"]
    assert not (folder / "rulebooks" / "v" / ".obsidian").exists()
    ask("undo", screen="rulebook", name="v")
    assert kept(folder) == before


def test_parts_of_a_book_go_to_their_places(ask, folder):
    send(ask, {"V/a.md": OWLS, "V/part/b.md": b"B", "V/art/x.png": b"1"})
    for files in ({"x.png": b"2"}, {"art/y.png": b"3"}, {"part/c.md": b"C"}, {"d.md": b"D"}):
        assert send(ask, files, rulebook="v")["isChanged"]
    assert kept(folder) == ["v/a.md", "v/art/x.png", "v/art/y.png", "v/d.md", "v/part/b.md", "v/part/c.md"]
    assert (folder / "rulebooks/v/art/x.png").read_bytes() == b"2"
    assert not send(ask, {"d.md": b"D"}, rulebook="v")["isChanged"]
    ask("rulebooks/remove", name="v", file="d.md")
    assert "d.md" not in ask("rulebooks/open", name="v")["texts"]


def test_a_website_keeps_its_settings_and_what_it_includes(ask):
    site = {"_config.yml": b"title: Barn Owls", "_includes/box.html": b"<p>Hoot</p>", "10.md": b"Ten", "2.md": b"Two"}
    send(ask, {f"Site/{name}": data for name, data in (site | {"index.md": b"{% include box.html %}"}).items()})
    assert ask("rulebooks/open", name="site")["texts"] == ["index.md", "2.md", "10.md"]
    document = ask("rulebooks/preview", name="site", piece="web")["document"]
    assert document["name"] == "site-booklet.html"
    assert all(it in ask.download(document) for it in (b"Barn Owls", b"Hoot"))


def test_the_last_text_is_not_removed(ask):
    send(ask, {"owls.md": OWLS})
    assert "all the text" in messages(ask("rulebooks/remove", name="owls", file="owls.md", status=422))[0]


def test_characters_come_before_markdown(ask, folder):
    send(ask, {"owls.md": OWLS})
    answer = send(ask, {"wren.yaml": WREN.encode(), "wren.md": b"# Wren"}, rulebook="owls")
    assert answer["characters"] and "Markdown is left out" in messages(answer)[0]
    assert kept(folder) == ["owls/owls.md"]


@pytest.mark.parametrize("path", ["../x.md", "a/../../x.md", "/x.md", "V/C:/x.md", "a\\..\\..\\x.md", "x\0.md"])
def test_no_path_leads_out_of_a_book(ask, folder, path):
    send(ask, {"owls.md": OWLS})
    ask("drop", ("x.md", OWLS), paths=[path], rulebook="owls", status=422)
    assert [it.name for it in folder.parent.rglob("*.md")] == ["owls.md"]


def test_nothing_outside_a_book_is_read_or_removed(ask, folder):
    send(ask, {"owls.md": OWLS})
    (secret := folder / "secret.md").write_text("Secret")
    ask("rulebooks/remove", name="owls", file="../../secret.md", status=422)
    ask("rulebooks/remove", name="..", status=422)
    (folder / "rulebooks" / "owls" / "more.md").symlink_to(secret)
    assert "leads out" in messages(ask("rulebooks/preview", name="owls", piece="pages", status=422))[0]
    ask("drop", ("more.md", OWLS), rulebook="owls", status=422)
    assert secret.read_text() == "Secret"


@pytest.mark.parametrize(
    "files",
    [
        {"owls.md": OWLS + b"\n![A moon](../../moon.png)\n"},
        {"owls.md": OWLS, "style.yaml": b"logo: ../../moon.png\n"},
        {"owls.md.j2": OWLS + b"\n{% include '../../secret.md' %}\n"},
    ],
)
def test_a_book_names_no_file_outside_it(ask, folder, files):
    (folder / "moon.png").write_bytes(moon())
    (folder / "secret.md").write_text("Secret")
    send(ask, files)
    answer = ask("rulebooks/preview", name="owls", piece="web", status=None)
    assert answer.get("problems") or answer["warnings"]
    assert "document" not in answer or not re.search(b"Secret|data:image/jp", ask.download(answer["document"]))


def test_a_template_runs_in_the_sandbox(ask):
    send(ask, {"owls.md.j2": b"# Owls\n\nRoll {{ 6 * 7 }} dice.\n"})
    pdf = ask.download(ask("rulebooks/preview", name="owls", piece="pages")["document"])
    assert "Roll 42 dice." in " ".join(drawn(pdf))
    send(ask, {"owls.md.j2": b"# Owls\n\n{{ ''.__class__.__mro__ }}\n"}, rulebook="owls")
    assert ask("rulebooks/preview", name="owls", piece="pages", status=422)["problems"][0]["where"].startswith("owls")
    assert ask("rulebooks/list")["books"][0]["name"] == "owls"
