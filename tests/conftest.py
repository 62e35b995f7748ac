import gc
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from sheetsmith.cli import cli
from support import ROOT

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--require-viewers", action="store_true", help="fail, not skip, where a viewer is missing")


def pytest_collection_finish():
    """Collect garbage seldom, as the real command does. At Python's usual rate that is a fifth of the tests' time."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 100)


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Keep the tests out of the user's cache, and on one paper size."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHEETSMITH_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        patch.setenv("LC_PAPER", "en_US")
        patch.delenv("LC_ALL", raising=False)
        yield


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty folder. `code` is the exit code that it must give, or None for any."""
    monkeypatch.chdir(tmp_path)

    def run(*args, code=0, input=None):
        result = CliRunner().invoke(cli, [str(arg) for arg in args], input=input, catch_exceptions=False)
        assert code is None or result.exit_code == code, result.output
        return result

    return run


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Fills the current folder by some work the first time that it is asked for, and after that by copying."""
    copies = {}

    def made_once(work, *args):
        # One test's files must not reach the others through the copy.
        assert not any(Path().iterdir())
        if work in copies:
            shutil.copytree(copies[work], ".", dirs_exist_ok=True)
        else:
            work(*args)
            copies[work] = shutil.copytree(".", tmp_path_factory.mktemp("made") / "once")

    return made_once


@pytest.fixture
def on_terminal(tmp_path):
    """Run the real command on a pseudo-terminal, and give all that it showed."""

    def on_terminal(*args):
        ours, theirs = os.openpty()
        command, shown = [sys.executable, "-m", "sheetsmith", *map(str, args)], b""
        with subprocess.Popen(command, cwd=tmp_path, stdin=theirs, stdout=theirs, stderr=theirs):
            os.close(theirs)
            with suppress(OSError):  # Linux reports the far end's closing as an error.
                while data := os.read(ours, 4096):
                    shown += data
        os.close(ours)
        return shown.decode()

    return on_terminal


@pytest.fixture(scope="session")
def example_game(tmp_path_factory):
    """A folder for PYTHONPATH, with the guide's example game installed in it."""
    source, site = tmp_path_factory.mktemp("source") / "game", tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "docs" / "example-game", source)
    pip = [sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check", "install", "--quiet"]
    subprocess.run([*pip, "--no-index", "--no-deps", "--no-build-isolation", "--target", site, source], check=True)
    shutil.rmtree(source)
    return site


@pytest.fixture(scope="session")
def needs(request):
    """The path of a program, or of a file, that a test of the `viewers` group cannot do without."""

    def needs(thing):
        found = (thing if thing.exists() else None) if isinstance(thing, Path) else shutil.which(thing)
        if not found:
            (pytest.fail if request.config.getoption("--require-viewers") else pytest.skip)(f"{thing} is not installed")
        return str(found)

    return needs


@pytest.fixture(scope="session")
def browser(needs):
    program = needs("chromium-headless-shell")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
