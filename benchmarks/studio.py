"""The studio in Chromium, beside PDFium drawing the same sheet."""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import pypdfium2
from playwright.sync_api import Page, sync_playwright
from timing import SHEETSMITH, Cost, megabytes, run

ROUNDS = 21
PLAYERS = 360

# Each gives milliseconds, up to the frame that shows the result.
_SHOWN = """
const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const changeIn = (element) => new Promise((done) =>
    new MutationObserver(done).observe(element, { childList: true, subtree: true }));
const start = performance.now();
"""
_PREVIEW = """
const [input, drawn] = [document.getElementById("field-player"), changeIn(document.querySelector(".sheets"))];
input.value = `Player ${round}`;
input.dispatchEvent(new Event("input"));
await drawn;
"""
_TYPE = """
const cell = document.querySelector("tbody").rows[100 + round].querySelector(`[data-column="${column}"]`);
cell.click();
document.activeElement.value = "6";
document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
"""
_CHECKED = f"{_TYPE} await changeIn(cell);"
_SCROLL = 'document.querySelector(".grid").scrollTop = 500 * round;'


def measure(scratch: Path, peers: Path) -> list[str]:
    """PDFium draws the previewed sheet at the preview's size between the rounds."""
    folder = scratch / "club"
    run([SHEETSMITH, "new", "bigfoot", "-o", folder / "hero.yaml"], fresh=folder)
    run([SHEETSMITH, "pregen", "bigfoot", "-n", PLAYERS, "--seed", 1, "-o", folder / "night.csv"])
    with _running(SHEETSMITH, folder) as (_, address):
        return _table(address, folder)


def saving_a_cell(scratch: Path, commands: Sequence[Path], roster: Path) -> list[Cost]:
    """For each version's `sheetsmith` command, the time until a cell's mistake shows, and the server's peak memory."""
    with ExitStack() as stack:
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=shutil.which("chromium"))
        studios, turns = [], []
        for at, command in enumerate(commands):
            (folder := scratch / f"studio-{at}").mkdir()
            shutil.copy(roster, folder / "night.csv")
            studio, address = stack.enter_context(_running(command, folder))
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.goto(f"{address}#/night/night.csv")
            header = page.locator(".grid th", has_text="Trick 1 Tricks Up")
            column = int(header.get_attribute("data-column") or 0)
            studios.append(studio)
            turns.append(partial(_time, page, _CHECKED, column=column))
        times = zip(*([turn(at) for turn in turns] for at in range(ROUNDS)), strict=True)
        return [Cost(statistics.median(own) / 1000, _peak(it)) for own, it in zip(times, studios, strict=True)]


def _peak(studio: subprocess.Popen[str]) -> float:
    """Stop a studio, and give the most memory that it took."""
    studio.kill()
    return megabytes(os.wait4(studio.pid, 0)[2])


@contextmanager
def _running(command: Path, folder: Path) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """A studio, and its address."""
    arguments = [str(command), "studio", str(folder), "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as studio:
        try:
            yield studio, studio.stdout.readline().strip() if studio.stdout else ""
        finally:
            studio.kill()


def _table(address: str, folder: Path) -> list[str]:
    rows = ["| In the studio | Milliseconds | PDFium alone | Times PDFium |", "|---|--:|--:|--:|"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for density, name in ((2, "The preview, on a dense screen"), (1, "The preview, from a key to the screen")):
            page = browser.new_page(viewport={"width": 1440, "height": 900}, device_scale_factor=density)
            page.goto(f"{address}#/character/hero.yaml/0")
            source = page.locator(".sheets img").first.evaluate("(image) => image.src")
            sheet = page.request.get(source.rpartition("/")[0]).body(), int(source.rpartition("=")[2])
            rows.insert(2, _row(name, page, _PREVIEW, sheet))
        page.goto(f"{address}#/night/night.csv")
        page.locator(".grid").wait_for()
        column = (folder / "night" / "roster.csv").read_text("utf-8-sig").split(",").index("Trick 1 Tricks Up")
        rows.append(_row(f"Scrolling a roster of {PLAYERS} by a screen", page, _SCROLL, sheet))
        rows.append(_row("Typing a cell of it", page, _TYPE.replace('"6"', '"7"'), sheet, column))
        rows.append(_row("The same, until it is saved and its mistake shows", page, _CHECKED, sheet, column))
    return rows


def _row(name: str, page: Page, script: str, sheet: tuple[bytes, int], column: int = 0) -> str:
    ours, alone = [], []
    for at in range(ROUNDS):
        ours.append(_time(page, script, at, column))
        alone.append(_draw(*sheet))
    took, pdfium = statistics.median(ours), statistics.median(alone)
    return f"| {name} | {took:.0f} | {pdfium:.0f} | {took / pdfium:.1f} |"


def _time(page: Page, script: str, at: int, column: int) -> float:
    """Milliseconds for one round."""
    timed = f"async ([round, column]) => {{ {_SHOWN} {script} await frame(); return performance.now() - start; }}"
    took: float = page.evaluate(timed, [at, column])
    page.locator("#saving.saved").wait_for()
    page.wait_for_timeout(100)
    return took


def _draw(pdf: bytes, width: int) -> float:
    start = time.perf_counter()
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        document[0].render(scale=width / document[0].get_width())
    return 1000 * (time.perf_counter() - start)
