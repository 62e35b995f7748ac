import pytest
from playwright.sync_api import expect

from studio_support import Forked, Routes

expect.set_options(timeout=20_000)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "club").mkdir()
    return tmp_path / "club"


@pytest.fixture
def ask(folder):
    return Routes(folder)


@pytest.fixture
def studio(folder):
    yield (running := Forked(folder))
    running.stop()


@pytest.fixture
def tabs(browser):
    """A browser with a profile of its own. No script may fail, break the security policy or ask another host."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 900}), []
    context.set_default_timeout(20_000)
    context.on("weberror", lambda it: faults.append(it.error))
    context.on("console", lambda it: "Content Security Policy" in it.text and faults.append(it.text))
    context.on("request", lambda it: it.url.startswith("http://127.0.0.1:") or faults.append(it.url))
    context.on("response", lambda it: it.status >= 500 and faults.append(it.url))
    yield context
    context.close()
    assert faults == []


@pytest.fixture
def visit(tabs, studio):
    """Open a screen in a new tab."""

    def visit(screen=""):
        page = tabs.new_page()
        page.goto(f"{studio.address}#/{screen}")
        expect(page.locator("h1")).to_be_visible()
        return page

    return visit


@pytest.fixture
def dealt(ask, visit):
    """A night of eight FSL pregens."""
    page = visit(f"night/{ask('nights/pregens', game='fsl', count=8)['file']}")
    expect(page.get_by_role("row")).to_have_count(9)
    return page
