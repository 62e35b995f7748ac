"""--watch, driven by a clock whose every pause is a chance for the user to save."""

import shutil

import pytest

from pdfs import drawn, stored
from sheetsmith.cli import watch
from support import GOOD


@pytest.fixture
def user(monkeypatch):
    """Takes what the user does, one step after each rebuild. Ctrl-C follows the last."""

    def user(*steps):
        def pauses():
            for step in steps:
                step()
                yield from range(4)
            raise KeyboardInterrupt

        ticks = pauses()
        monkeypatch.setattr(watch.time, "sleep", lambda seconds: next(ticks))

    return user


def test_a_book_is_rebuilt_on_each_save_and_outlives_a_mistake(run, user, tmp_path):
    template, seen = tmp_path / "mine/fsl/handout.md.j2", []
    template.parent.mkdir(parents=True)
    template.write_text("First")

    def save(text):
        return lambda: (seen.extend(drawn(tmp_path / "mine/h.pdf")), template.write_text(text))

    user(save("{{ oops }}"), save("Second try"), lambda: None)
    result = run("handout", "fsl", "--templates", "mine", "--watch", "-o", "mine/h.pdf")
    assert seen + drawn(tmp_path / "mine/h.pdf") == ["First", "First", "Second try"]
    assert "handout.md.j2:1: error" in result.stderr
    assert result.stderr.count("Watching for changes. Press Ctrl-C to stop.") == 3


def test_a_rulebook_follows_its_text_and_a_style_that_is_added_beside_it(run, user, tmp_path):
    (text := tmp_path / "rules.md").write_text("# Moths\n\n## Light\n\nFly at it.")
    user(
        lambda: text.write_text("# Moths\n\n## Dark\n\nHide."),
        lambda: (tmp_path / "style.yaml").write_text("title: Owls"),
    )
    run("booklet", "rules.md", "--watch")
    cover, page, *_ = drawn(tmp_path / "output/rules-booklet.pdf")
    assert cover.startswith("OWLS") and page.startswith("Dark Hide.")


def test_house_rules_are_read_again(run, user, tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("game: bigfoot\nrules: {starting_value: 7}")
    user(lambda: house.write_text("game: bigfoot\nrules: {starting_value: 11}"))
    run("booklet", "bigfoot", "--rules", house, "--watch", "-o", "b.md")
    assert "Each Strength is worth **11†**" in (tmp_path / "b.md").read_text(encoding="utf-8")


def test_a_sheet_follows_its_character(run, user, tmp_path):
    file = tmp_path / "hero.yaml"
    shutil.copyfile(GOOD / "sasquatch.yaml", file)
    user(lambda: file.write_text(file.read_text().replace("Massive Stride", "Quiet Feet")))
    run("sheet", file, "--watch", "-o", "s.pdf")
    assert "Quiet Feet" in stored(tmp_path / "s.pdf").values()
