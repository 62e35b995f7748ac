"""A ticket shop's export, zipped, in the studio."""

import zipfile

from playwright.sync_api import expect

from sign_up_support import FORMS
from studio_support import button, drop


def test_a_cancelled_order_gets_no_seat(visit, folder, tmp_path):
    with zipfile.ZipFile(export := tmp_path / "Friday.csv.zip", "w") as archive:
        archive.write(FORMS / "cancelled.csv", "Friday.csv")
    drop(page := visit("nights"), export)
    expect(page.get_by_label("Attendee Status").locator("option:checked")).to_have_text("Whether they are coming")
    button(page, "Bring in the players").click()
    expect(page.get_by_role("row")).to_have_count(3)
    expect(page.get_by_text("is not coming")).to_contain_text("Colm Reilly")
    assert "Colm" not in (folder / "friday" / "roster.csv").read_text("utf-8")
