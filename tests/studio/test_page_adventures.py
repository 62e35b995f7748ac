"""A night of pregens has an adventure, which only its button changes."""

from playwright.sync_api import expect

from studio_support import button


def test_a_newcomer_of_another_theme_changes_no_story(ask):
    night = ask("nights/pregens", game="fsl", count=2, theme="space")["file"]
    (title,) = ask("nights/preview", file=night)["adventures"]
    ask("nights/pregens", file=night, game="fsl", count=1, theme="fantasy")
    assert ask("nights/preview", file=night)["adventures"] == [title]


def test_the_button_deals_another(ask, visit):
    night = ask("nights/pregens", game="bigfoot", count=2)["file"]
    (title,) = ask("nights/preview", file=night)["adventures"]
    page = visit(f"night/{night}/print")
    expect(named := page.get_by_role("status").filter(has_text="Adventure:")).to_contain_text(title)
    button(page, "Deal another adventure").click()
    expect(named).not_to_contain_text(title)
    expect(named).to_contain_text(ask("nights/preview", file=night)["adventures"][0])
