"""An edited sheet beside the file that it was drawn from, such as wren.pdf and wren.yaml. They are one character."""

from dataclasses import replace
from pathlib import Path

from ..core.entry import Entry
from ..core.origin import origin_of
from ..core.problems import Problem
from .identity import Candidates, as_handed_out
from .load import Report
from .unfinished import is_broken
from .versions import misread, take_sheet


def join_twins(report: Report) -> None:
    """Leave one entry for each pair, with the edits of both. Its file is the sheet, unless that has nothing new."""
    for pdf, twin in report.twins.items():
        rows, sheets = ([entry for entry in report.entries if entry.source == path] for path in (twin, pdf))
        candidates = Candidates(rows)
        for sheet in sheets:
            likely, sure = candidates.match(as_handed_out(sheet), may_be_renamed=True)
            is_the_one = len(rows) == len(sheets) == 1 and rows[0].game.id == sheet.game.id
            row = rows[0] if is_the_one else rows[likely[0]] if sure else None
            if row and any(row is it for it in report.entries) and not (is_broken(row) or misread(sheet)):
                path, held, gone = (twin, rows, row) if _join(report, row, sheet) == pdf else (pdf, sheets, sheet)
                report.joined.setdefault(path, {})[next(at for at, it in enumerate(held) if it is gone)] = gone


def _join(report: Report, row: Entry, sheet: Entry) -> Path | None:
    """Gives the file of the entry that is left."""
    housed = replace(row, game=sheet.game) if sheet.game.house and not row.game.house else row
    merged, said = take_sheet(housed, sheet, {})
    if merged is None:
        said = [Problem(it.place, it.message, hint=it.hint) for it in said]
    elif merged.character != row.character:
        # The next sheet has all that the file has now, so only what differs from that will count as its edits.
        past = sheet.past and sheet.past._replace(origin=origin_of(housed), handed_out=None)
        merged = replace(merged, source=sheet.source, places=sheet.places, past=past, problems=sheet.problems)
    kept = merged or housed
    report.entries = [kept if it is row else it for it in report.entries if it is not sheet]
    report.problems = [
        it for it in report.problems if it in kept.problems or it not in (*row.problems, *sheet.problems)
    ]
    report.problems += said
    return kept.source
