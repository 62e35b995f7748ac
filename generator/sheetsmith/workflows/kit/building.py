"""Building: a roster and the settings in, the pages out. It reads no sheet, and changes no character."""

import io
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.origin import Id
from ...core.problems import Problem, refusal
from ...pages.kit.kept import Kept
from ...pages.kit.printed import Printed, print_kit
from ...pages.kit.setup import ADVENTURE, BOOKLETS, INBOX, PHONES, ROSTER, SHEETS, TABLES, Setup
from ...pages.sheet.builder import SheetBuilder
from ...system.checksum import is_unchanged, text_is_unchanged
from ...system.files import Outputs, clear_stale, stamp_of
from ...system.naming import Namer
from .. import unfinished
from ..load import Report
from ..run import Run
from ..sheets import add_print_warnings
from ..sign_ups import settle_sign_ups
from .adventures import with_adventures
from .folder import KitFolder
from .party import read_roster
from .places import BUILT, PORTRAITS
from .record import Built, digest
from .seating import is_waiting, tables_of

Write = Callable[[str, bytes], None]


class Pages(NamedTuple):
    """What was built, from a `report` of the roster. `sheets` and `phones` are names in the kit."""

    report: Report
    entries: list[Entry]
    printed: Printed
    sheets: list[str]
    phones: list[str]
    kept: Kept


def file_names(entries: Sequence[Entry]) -> list[str]:
    """What each character's sheet and phone page are called, without the ending."""
    namer = Namer(Path())
    return [namer.path(f"{entry.character.player} {entry.name}", "").name for entry in entries]


def build(
    folder: KitFolder, run: Run, write: Write, to_send: bool = True, keep: Callable[[str], bool] = lambda name: False
) -> Pages:
    """Give each file to `write`, by its name in the kit. Without `to_send`, only those to print are made.

    A sheet that would come out as it last did is offered to `keep`, and is drawn only if that declines.
    """
    own, catalog, printing = folder.settings, folder.catalog(), folder.printing()
    report = read_roster(folder, folder.change.read(folder.path / ROSTER) or b"", catalog)[1]
    names = dict(zip((entry.place() for entry in report.entries), file_names(report.entries), strict=True))
    report, builder = _of_those_here(report), SheetBuilder(printing)
    settle_sign_ups(report, latest=False)
    # The studio has a place to show what is unfinished, and a button to complete it.
    unfinished.as_drafts(report) if own.draft or run.options.within else unfinished.with_ways_out(report)
    add_print_warnings(report, builder)
    told = {problem.message for problem in run.problems}
    report.problems = [it for it in report.problems if it.severity == "error" or it.message not in told]
    if not (entries := list(map(_as_handed_out, run.usable(report)))):
        raise refusal(
            folder.path / ROSTER, "There is nobody to print for. Add some players, or mark some as no longer away."
        )
    problems: list[Problem] = []
    tables = tables_of(entries, problems, lambda entry: is_waiting(entry, folder.record))
    tables = with_adventures(tables, folder.record) if ADVENTURE in own.parts else tables
    sent = [part for part in (SHEETS, PHONES) if to_send and part in own.parts]
    step, setup = run.progress(len(entries) * (1 + len(sent))), Setup(printing, own.duplex, own.two_sided, own.parts)
    kept = Kept(builder.styles, _secret(folder.built.files))
    printed = print_kit(tables, builder, setup, write, step, kept, folder.built.printed)
    # The sheets and the books may both warn of one template.
    problems += (warning for warning in printed.warnings if warning not in report.problems)
    entries = [entry for table in tables for entry in table.entries]
    sheets = [f"{SHEETS}/{names[entry.place()]}.pdf" for entry in entries if SHEETS in sent]
    phones = [f"{PHONES}/{names[entry.place()]}.html" for entry in entries if PHONES in sent]
    for name, entry in zip(sheets, entries, strict=False):
        if not (kept.is_as_before(entry, name) and keep(name)):
            builder.write([entry], out := io.BytesIO())
            write(name, out.getvalue())
        step()
    if phones:
        # A kit whose pages are cached needs neither Jinja2 nor the Markdown reader.
        from ...pages.phone.builder import PhonePages

        pages = PhonePages(builder.styles)
        for name, entry in zip(phones, entries, strict=True):
            write(name, pages.file([entry]))
            step()
        problems += pages.warnings
    for name, data in folder.copies(_house_pictures(folder, builder)) if to_send else ():
        write(name, data)
    run.stop_on_errors(list(dict.fromkeys(problems)))
    return Pages(report, entries, printed, sheets, phones, kept)


def _secret(files: Mapping[str, str]) -> bytes:
    """The digests of one build's files, which nobody could give without them."""
    return "".join(sorted(files.values())).encode()


def _of_those_here(report: Report) -> Report:
    """Someone who is away gets no pages, so what they lack holds up nobody."""
    theirs = {it for entry in report.entries if entry.character.away for it in entry.problems if it.missing}
    return Report(
        [it for it in report.entries if not it.character.away], [it for it in report.problems if it not in theirs]
    )


def _as_handed_out(entry: Entry) -> Entry:
    """A sheet does not change when someone else joins, so it names no edition of the roster."""
    return replace(entry, character=replace(entry.character, sheetsmith_id=str(Id.of(entry)._replace(edition=0))))


def _house_pictures(folder: KitFolder, builder: SheetBuilder) -> dict[AnyGame, dict[str, Path]]:
    games = [game for game in folder.catalog().values() if game.house and game.house.text]
    if not games:
        return {}
    from ...pages.texts import house_pictures

    return {game: house_pictures(game, builder.styles.pictures) for game in games}


def write_kit(folder: KitFolder, run: Run, is_to_print: bool = True) -> tuple[Pages, list[str]]:
    """Build the pages in the folder, and make its change with them, all or none. Gives the names of the pages' files.

    Unless they are `is_to_print`, the next changes.pdf has what changed in this build as well.
    """
    change, last, files = folder.change, folder.built, dict[str, str]()
    for name in (SHEETS, PHONES, TABLES, BOOKLETS, PORTRAITS, INBOX):
        clear_stale(folder.path / name)
    with Outputs(force=True, journal=folder.path) as outputs:

        def replace_file(name: str, data: bytes | None) -> None:
            path = folder.path / name
            stamp = change.stamps.get(path, stamp_of(path))
            held = path.read_bytes() if stamp and path.is_file() else None
            is_ours = (
                held is None or digest(held) == last.files.get(name) or is_unchanged(held) or text_is_unchanged(held)
            )
            if change.after.pop(path, b"") is not None and held not in (None, data) and not is_ours:
                folder.say(path, f"This file was edited, so it is kept as {folder.keep(path.name, held or b'')}.")
            if held != data:
                outputs.allow(path, stamp)
                outputs.remove(path) if data is None else outputs.write(path, data)
            files.update({} if data is None else {name: digest(data)})

        def keep_file(name: str) -> bool:
            path = folder.path / name
            if path not in change.after and path.is_file() and digest(path.read_bytes()) == last.files.get(name):
                files[name] = last.files[name]
            return name in files

        pages = build(folder, run, replace_file, keep=keep_file)
        for name in sorted(last.files.keys() - files.keys()):
            replace_file(name, None)
        for name in (job.file for job in pages.printed.jobs[1:] if last.printed is not None):
            if last.files.get(name) != files[name]:
                folder.say(folder.path / name, "This booklet is new or has changed, so print it too.", "note")
        still_right = last.printed and list((Counter(last.printed) & Counter(pages.printed.digests)).elements())
        change.write(
            folder.path / BUILT, Built(files, pages.printed.digests if is_to_print else still_right).to_bytes()
        )
        if (roster := change.after.get(folder.path / ROSTER)) is not None:
            change.write(folder.path / ROSTER, roster)
        problems, folder.problems = list(dict.fromkeys(folder.problems)), []
        run.stop_on_errors([it for it in problems if it not in run.problems])
        change.stage(outputs)
    pages.kept.save(_secret(files))
    _tidy(folder.path, last.files.keys() - files.keys())
    return pages, [name for name in files if not name.startswith(".")]


def _tidy(kit: Path, removed: set[str]) -> None:
    """The inbox is there to be found, and a folder of pages that are no longer wanted is not."""
    with suppress(OSError):
        (kit / INBOX).mkdir(exist_ok=True)
    for folder in sorted({it for name in removed for it in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (kit / folder).rmdir()
