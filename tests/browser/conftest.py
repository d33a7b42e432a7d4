"""One server for each worker, a browser for each module, and fresh windows for each test."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PATIENCE_MS, Windows, chromium_path, launch
from tests.server.support import Server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium():
    if not chromium_path():
        pytest.skip("no Chromium on PATH; install one, or name it in FIRETEAM_CHROMIUM")


# Playwright holds this thread's event loop, so it must stop before another module's asyncio.run.
@pytest.fixture(scope="module")
def browser(chromium):
    with launch() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def windows(browser, server):
    """Opens pages, each in a browser profile of its own. Any console error fails the test."""
    with Windows(browser, server) as opened:
        yield opened
    assert opened.errors == []


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
