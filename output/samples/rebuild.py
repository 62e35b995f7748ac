"""Rebuilds the samples in this folder, and the README's pictures of them. It needs the `test` extra and Chromium."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

HERE = Path(__file__).parent
DATA = HERE.parent.parent / "data"
HACK = HERE.parent.parent / "docs" / "example-hack"
EXAMPLES = {"bigfoot": "sasquatch", "fsl": "mezteloc"}
_EDGE = "#b8b8b8"


def make(command: str, subject: object, output: Path, *options: str) -> None:
    arguments = [command, subject, "-o", output, "--paper", "letter", "--force", *options]
    subprocess.run([sys.executable, "-m", "sheetsmith", *map(str, arguments)], check=True)


def picture(pdf: Path, pages: list[int], name: str, scale: float = 1.6) -> None:
    """Pages side by side, each with a thin edge."""
    document = pypdfium2.PdfDocument(pdf)
    images = [ImageOps.expand(document[page].render(scale=scale).to_pil(), 1, _EDGE) for page in pages]
    whole = Image.new("RGB", (sum(image.width for image in images), images[0].height))
    for index, image in enumerate(images):
        whole.paste(image, (index * image.width, 0))
    whole.quantize(96, dither=Image.Dither.NONE).save(HERE / name, optimize=True)


def studio_picture(character: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copy(character, folder)
        command = [sys.executable, "-m", "sheetsmith", "studio", folder, "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
            try:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1300, "height": 824}, device_scale_factor=1.5)
                page.goto(f"{studio.stdout.readline().strip()}#/character/{character.name}/0")
                page.locator(".sheets img").wait_for()
                page.screenshot(path=HERE / "studio.png")
            finally:
                studio.kill()
    Image.open(HERE / "studio.png").convert("RGB").quantize(dither=Image.Dither.NONE).save(HERE / "studio.png")


def main() -> None:
    for game, example in EXAMPLES.items():
        character = DATA / game / "examples" / f"{example}.yaml"
        make("sheet", character, HERE / f"{game}-sheet.pdf")
        for command in ("blank", "booklet", "handout"):
            make(command, game, HERE / f"{game}-{command}.pdf")
        with tempfile.TemporaryDirectory() as scratch:
            flat = Path(scratch, "flat.pdf")
            make("sheet", character, flat, "--flatten")
            picture(flat, [0], f"{game}-sheet.png")
    with tempfile.TemporaryDirectory() as scratch:
        make(
            "pregen",
            DATA / "new-game" / "lamplight",
            flat := Path(scratch, "flat.pdf"),
            "-n",
            "1",
            "--seed",
            "1",
            "--flatten",
        )
        picture(flat, [0], "lamplight-sheet.png")
    hack = ("--templates", str(HACK))
    make("booklet", "bigfoot", HERE / "tidepool-booklet.pdf", *hack)
    with tempfile.TemporaryDirectory() as scratch:
        flat, words = Path(scratch, "flat.pdf"), ("--words", str(HACK / "pregens.yaml"))
        make("pregen", "bigfoot", flat, "-n", "1", "--seed", "1", "--flatten", *hack, *words)
        picture(flat, [0], "tidepool-sheet.png")
    picture(HERE / "tidepool-booklet.pdf", [0], "tidepool-cover.png", 2.07)
    picture(HERE / "bigfoot-booklet.pdf", [0, 3, 4], "booklet-spread.png")
    studio_picture(DATA / "bigfoot" / "examples" / "sasquatch.yaml")


if __name__ == "__main__":
    main()
