"""The studio in Chromium, beside PDFium drawing the same sheet. The goal for the preview is five times that at most."""

import shutil
import statistics
import subprocess
import time
from pathlib import Path

import pypdfium2
from playwright.sync_api import Page, sync_playwright
from timing import SHEETSMITH, run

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
    command = [str(SHEETSMITH), "studio", str(folder), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as studio:
        try:
            return _table(studio.stdout.readline().strip(), folder)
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
    timed = f"async ([round, column]) => {{ {_SHOWN} {script} await frame(); return performance.now() - start; }}"
    ours, alone = [], []
    for at in range(ROUNDS):
        ours.append(page.evaluate(timed, [at, column]))
        page.locator("#saving.saved").wait_for()
        page.wait_for_timeout(100)
        alone.append(_draw(*sheet))
    took, pdfium = statistics.median(ours), statistics.median(alone)
    return f"| {name} | {took:.0f} | {pdfium:.0f} | {took / pdfium:.1f} |"


def _draw(pdf: bytes, width: int) -> float:
    start = time.perf_counter()
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        document[0].render(scale=width / document[0].get_width())
    return 1000 * (time.perf_counter() - start)
