"""One server and one browser for each worker, and fresh windows for each test."""

import pytest

from tests.browser.support import PATIENCE_MS, Windows, chromium_path, launch
from tests.server.support import Server


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not chromium_path():
        pytest.skip("no Chromium on PATH; install one, or name it in FIRETEAM_CHROMIUM")
    playwright.expect.set_options(timeout=PATIENCE_MS)
    with launch() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def windows(browser, server):
    """Opens pages, each in a browser profile of its own. Any console error fails the test."""
    with Windows(browser, server.url) as opened:
        yield opened
    assert opened.errors == []


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
