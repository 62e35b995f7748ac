"""The studio as its command runs it, its routes without a socket, and the ways that a person uses its page."""

import base64
import csv
import io
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import expect

from sheetsmith.studio.app import create_app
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


def messages(answer, key="problems"):
    return [problem["message"] for problem in answer[key]]


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"), newline="")))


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


def drop(page, path, kind=""):
    script = """([name, type, data]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), (it) => it.charCodeAt(0))], name, { type }));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    page.evaluate(script, [path.name, kind, base64.b64encode(path.read_bytes()).decode()])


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
    opened = ask("characters/open", file=file, number=number)
    seen = opened["values"]
    return ask("characters/save", file=file, number=number, game=opened["game"], seen=[seen], values=seen | changes)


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
