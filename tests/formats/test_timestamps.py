"""The order in which a form's answers were sent."""

import pytest

from sheetsmith.formats.roster.timestamps import moments


@pytest.mark.parametrize(
    "in_order",
    [
        ["3/9/2026 9:05:00", "3/9/2026 10:00:00", "3/10/2026 8:00:00"],
        ["12/31/2025 23:59:59", "1/1/2026 0:00:00"],
        ["28/02/2026 10:00", "01/03/2026 09:00"],
        ["10/3/2026", "11/3/2026", "2/4/2026"],
        ["3/10/2026", "3/11/2026", "4/2/2026"],
        ["31.12.25 18.30", "1. 1. 26 9.15"],
        ["2026-03-09T09:05:00Z", "2026-03-09T10:00:00Z", "2026-10-01"],
        [
            "2026/03/09 12:10:00 AM EST",
            "2026/03/09 11:00:00 AM EST",
            "2026/03/09 12:05:00 PM EST",
            "2026/03/09 1:00 PM",
        ],
        ["3/9/26 11:00 a.m.", "3/9/2026 1:00 p.m."],
        ["3/9/2026 11:00:00\u202fAM", "3/9/2026 1:00:00\u202fPM"],
        ["2026/03/09 11:00:00 a.\u00a0m.", "2026/03/09 1:00:00 p.\u00a0m."],
    ],
)
def test_times_sort_as_they_were_sent(in_order):
    found = moments(reversed(in_order))
    assert sorted(found, key=found.get) == in_order and len(set(found.values())) == len(in_order)


def test_what_is_no_time_is_left_out():
    assert list(moments(["", "yesterday", "10:30", "42", "3/9/2026"])) == ["3/9/2026"] and moments([]) == {}
