"""The studio as its command runs it, its routes without a socket, and the ways that a person uses its page."""

import base64
import csv
import gc
import io
import json
import multiprocessing
import os
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from playwright.sync_api import expect

import pdfium_forms
from pdfs import drawn, squeezed, stored
from sheetsmith.catalog import Catalog
from sheetsmith.cli import cli
from sheetsmith.studio.app import create_app
from sheetsmith.studio.forms import character_form
from sheetsmith.workflows.workspace.folder import Folder
from support import TESTS

SIGN_UPS = TESTS / "samples" / "sign-ups"
WREN = """\
# Wren, for Friday
game: bigfoot
name: Wren  # not "Ren"
descriptor: Nervous
noun: Park Ranger
strengths:
  # the best one first
  - Hears Every Twig
  - Quick to Hide
  - Knows the Trails
  - First Aid
struggle: Small Talk
tricks:
  - {name: Big Torch, tricks_up: Knows the Trails}
"""
IO = "game: fsl\nname: Io\nplayer: Sam\ntag: lucky\npositive_traits: [Maps, Oars, Songs]\nnegative_traits: [Geese]\n"
ASH = (
    "game: fsl\nname: Ash\nplayer: Noor\ntag: skilled\npositive_traits: [Locks, Lies, Knots]\nnegative_traits: [Dogs]\n"
)


class Running:
    """`sheetsmith studio` on a folder."""

    def __init__(self, folder, *options, **environment):
        self.folder, self._options, self._environment = folder, options, environment
        self.start()

    def start(self):
        command = [sys.executable, "-m", "sheetsmith", "studio", self.folder, "--no-browser", *self._options]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | self._environment)
        self.address = self._process.stdout.readline().strip()

    def stop(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()


class Forked(Running):
    """The same command in a copy of this process, which has already loaded what each new studio would."""

    def start(self):
        for game in Catalog().values():
            character_form(game)
        ours, theirs = os.pipe()
        self._process = multiprocessing.get_context("fork").Process(target=self._serve, args=[theirs], daemon=True)
        self._process.start()
        os.close(theirs)
        with os.fdopen(ours) as said:
            self.address = said.readline().strip()

    def _serve(self, pipe):
        # Looking for garbage in what it inherits would copy all of that memory.
        gc.freeze()
        sys.stdout = os.fdopen(pipe, "w")
        cli(["studio", str(self.folder), "--no-browser"])

    def stop(self):
        self._process.kill()
        self._process.join()


class Routes:
    def __init__(self, folder):
        self.folder, self.client = folder, create_app(Folder(folder)).test_client()

    def __call__(self, route, *files, status=200, **body):
        """A file is a path, or a name with bytes."""
        named = [(it.name, it.read_bytes()) if isinstance(it, Path) else it for it in files]
        form = {"json": json.dumps(body), "files": [(io.BytesIO(data), name) for name, data in named]}
        response = self.client.post(f"/{route}", **({"data": form} if files else {"json": body}))
        assert status is None or response.status_code == status, response.json
        assert response.status_code < 500, response.json
        return response.json

    def download(self, document):
        return self.client.get(f"/documents/{document['number']}").data

    def made(self, night, wanted="print.pdf"):
        """The bytes of a night's file, or with "" of its ZIP, as a download gives them."""
        return self.download(self("nights/make", file=night, wanted=wanted)["document"])

    def on_row(self, route, night, row, **body):
        return self(f"nights/{route}", file=night, row=row, cells=self("nights/open", file=night)["rows"][row], **body)


def messages(answer, key="problems"):
    return [problem["message"] for problem in answer[key]]


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"), newline="")))


def unzipped(data):
    """A kit's files, by their names in it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def sheet_in(files, who):
    (sheet,) = (data for name, data in files.items() if name.startswith("sheets/") and name.endswith(f"{who}.pdf"))
    return sheet


def sheet_of(ask, night, who):
    """Someone's sheet, from a download of the whole kit."""
    return sheet_in(unzipped(ask.made(night, "")), who)


def printed_in(files, who):
    """The fields of someone's sheet in a kit, whose print file must have a page with the same letters."""
    sheet = sheet_in(files, who)
    assert sorted(squeezed(drawn(sheet)[0])) in [sorted(squeezed(page)) for page in drawn(files["print.pdf"])]
    return stored(sheet)


def typed_into(sheet, to, appending=False, **fields):
    """A sheet as a player saves it. In a field's name, __ stands for a dash."""
    if isinstance(sheet, bytes):
        to.write_bytes(sheet)
    values = {name.replace("__", "-"): value for name, value in fields.items()}
    return pdfium_forms.edit(to if isinstance(sheet, bytes) else sheet, to, values, appending)


def button(page, name, exact=False):
    return page.get_by_role("button", name=name, exact=exact).first


def link(page, name):
    return page.get_by_role("link", name=name).first


def field(page, path):
    return page.locator(f'[id="field-{path}"]')


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def downloaded(page, name):
    """The bytes that a button downloads."""
    with page.expect_download() as waiting:
        button(page, name).click()
    return Path(waiting.value.path()).read_bytes()


def choose_files(page, name, *paths):
    with page.expect_file_chooser() as waiting:
        button(page, name).click()
    waiting.value.set_files(paths)


def drop(page, *paths, kind=""):
    script = """([type, files]) => {
        const dataTransfer = new DataTransfer();
        for (const [name, data] of files) {
            dataTransfer.items.add(new File([Uint8Array.from(atob(data), (it) => it.charCodeAt(0))], name, { type }));
        }
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    page.evaluate(script, [kind, [[it.name, base64.b64encode(it.read_bytes()).decode()] for it in paths]])


def drag_in(page, *paths):
    """As from a file manager, which is the only way to drop a folder."""
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 300, "data": data})


def eventually(page, holds):
    """Wait for something outside the page, such as a file."""
    deadline = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < deadline
        page.wait_for_timeout(30)


def previewed(page):
    """The PDF whose picture is beside the form."""
    source = page.locator(".sheets img").first.evaluate("(image) => image.src")
    return page.request.get(source.rpartition("/")[0]).body()


def edit(ask, file, number=0, **changes):
    opened = ask("characters/open", file=file, key=str(number))
    seen = opened["values"]
    return ask("characters/save", file=file, key=opened["key"], game=opened["game"], seen=[seen], values=seen | changes)


def bring_in(ask, upload, file=""):
    matching = ask("nights/match", upload, file=file)
    columns = {
        it["question"]: it["meanings"] if len(it["meanings"]) > 1 else it["meanings"][0]
        for it in matching.get("columns", ())
    }
    return ask(
        "nights/bring-in-rows",
        upload,
        file=file,
        latest=True,
        map=columns and {"game": matching["game"], "columns": columns},
    )
