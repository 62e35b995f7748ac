"""Sheets: a batch, one alone, and a large pack."""

import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from timing import NO_CACHE, SHEETSMITH, Cost, medians, one_core, run

BATCH, PACK = 1_000, 10_000
_STARTERS = Path(__file__).parents[1] / "data" / "new-game"
_FOLDERS = {"Lamplight, as a folder": _STARTERS / "lamplight", "Bigfoot, as a folder": _STARTERS / "bigfoot"}
_PEERS = Path(__file__).with_name("peers.py")
# This runs apart, since a child's peak memory counts what its parent held when it started.
_VALUES = """
import json, sys, pypdf, sheetsmith
from sheetsmith.core.sheet import field_name, leaves
data = (entry.game.to_sheet(entry.game.dump(entry.character)) for entry in sheetsmith.load(sys.argv[1]))
fields = pypdf.PdfReader(sys.argv[2]).get_fields()
values = [{field_name(at): str(it) for at, it in leaves(one) if it and field_name(at) in fields} for one in data]
json.dump(values, sys.stdout)
"""


def measure(scratch: Path, peers: Path) -> list[str]:
    """Markdown tables of all four."""
    for count, name in ((1, "one.yaml"), (BATCH, "batch.csv"), (PACK, "pack.csv")):
        run([SHEETSMITH, "pregen", "bigfoot", "-n", count, "--seed", 1, "-o", scratch / name])
    run([SHEETSMITH, "blank", "bigfoot", "-o", scratch / "blank.pdf"])
    values = subprocess.check_output([sys.executable, "-c", _VALUES, scratch / "batch.csv", scratch / "blank.pdf"])
    (scratch / "batch.json").write_bytes(values)
    (scratch / "values.json").write_text(json.dumps(json.loads(values)[0]))
    pack = _pack(scratch)
    return [*_batch(scratch, peers), "", *folder_game(scratch), "", *_one(scratch, peers), "", *pack]


def _batch(scratch: Path, peers: Path) -> list[str]:
    out = scratch / "out"
    theirs = {
        name: run(
            [peers / "python", _PEERS, name.lower(), scratch / "blank.pdf", scratch / "batch.json", out], fresh=out
        )
        for name in ("pypdf", "PyMuPDF")
    }
    ours = partial(run, [SHEETSMITH, "sheet", scratch / "batch.csv", "-o", out], fresh=out)
    first, later, floor = medians(5, partial(ours, NO_CACHE), ours, partial(_rewrite, out))
    with one_core():
        (alone,) = medians(5, ours)
    faster = min(cost.seconds for cost in theirs.values())
    rows = {
        "Sheetsmith": later,
        "Sheetsmith, first run": first,
        "Sheetsmith, one core": alone,
        **{f"{name}, in a loop": cost.seconds for name, cost in theirs.items()},
        "Writing the same bytes": floor,
    }
    return _table(f"{BATCH:,} characters to {BATCH:,} files", "the faster peer", rows, faster)


def folder_game(scratch: Path) -> list[str]:
    """A game that a folder describes, beside one in Python."""
    out, commands = scratch / "out", {}
    for name, game in (("Bigfoot, in Python", "bigfoot"), *_FOLDERS.items()):
        roster = scratch / f"game-{len(commands)}.csv"
        run([SHEETSMITH, "pregen", game, "-n", BATCH, "--seed", 1, "-o", roster])
        commands[name] = partial(run, [SHEETSMITH, "sheet", roster, "--game", game, "-o", out], fresh=out)
    times = medians(5, *commands.values())
    with one_core():
        alone = medians(5, *commands.values())
    lines = [f"| {BATCH:,} characters to {BATCH:,} files | Seconds | Times as long | On one core | Times as long |"]
    lines.append("|---|--:|--:|--:|--:|")
    for name, it, one in zip(commands, times, alone, strict=True):
        lines.append(f"| {name} | {it:.2f} | {it / times[0]:.2f} | {one:.2f} | {one / alone[0]:.2f} |")
    return lines


def _rewrite(folder: Path) -> Cost:
    """The time to write a folder's files again from memory."""
    files = {path: path.read_bytes() for path in folder.iterdir()}
    for path in files:
        path.unlink()
    start = time.perf_counter()
    for path, data in files.items():
        path.write_bytes(data)
    return Cost(time.perf_counter() - start, 0)


def _one(scratch: Path, peers: Path) -> list[str]:
    out = scratch / "out"
    ours = partial(run, [SHEETSMITH, "sheet", scratch / "one.yaml", "-o", out / "ours.pdf"], fresh=out)
    fill = [peers / "pypdfform", "fill", scratch / "blank.pdf", "-f", scratch / "values.json", "-o", out / "theirs.pdf"]
    later, first, theirs = medians(9, ours, partial(ours, NO_CACHE), partial(run, fill, fresh=out))
    rows = {"Sheetsmith": later, "Sheetsmith, first run": first, "`pypdfform fill`": theirs}
    return _table("One sheet, whole command", "the peer", rows, theirs)


def _pack(scratch: Path) -> list[str]:
    lines = ["| One pack | Seconds | Times the smaller | Peak memory | A sheet |", "|---|--:|--:|--:|--:|"]
    out, smaller = scratch / "out", 0.0
    for count, roster in ((BATCH, "batch.csv"), (PACK, "pack.csv")):
        command = [SHEETSMITH, "sheet", scratch / roster, "-o", out / "pack.pdf"]
        seconds, megabytes = sorted(run(command, fresh=out) for _ in range(3))[1]
        smaller = smaller or seconds
        size = (out / "pack.pdf").stat().st_size / count / 1000
        lines.append(
            f"| {count:,} characters | {seconds:.2f} | {seconds / smaller:.1f} | {megabytes:.0f} MB | {size:.1f} KB |"
        )
    return lines


def _table(work: str, beside: str, rows: dict[str, float], peer: float) -> list[str]:
    head = [f"| {work} | Seconds | Times as fast as {beside} |", "|---|--:|--:|"]
    return head + [f"| {name} | {seconds:.2f} | {peer / seconds:.1f} |" for name, seconds in rows.items()]
