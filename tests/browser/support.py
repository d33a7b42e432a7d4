"""Driving the pages as a person does: `page = windows.sit(server.table("arena"), "red")`."""

import json
import os
import re
import shutil
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import sync_playwright

from tests.server.support import PATIENCE, wait_for

PATIENCE_MS = PATIENCE * 1000
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

_DOUBLE_TAP_MS = 500
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Chromium logs every refused request, though refusing a stale or illegal step is no fault.
_REFUSED = r"Failed to load resource: .* status of (409|422)"


def chromium_path():
    named = os.environ.get("FIRETEAM_CHROMIUM")
    return named or next(filter(None, map(shutil.which, _CHROMIUMS)), None)


@contextmanager
def launch():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_path(), args=["--no-proxy-server", "--disable-gpu"]
        )
        yield browser
        browser.close()


class Windows:
    """Console errors and uncaught exceptions gather in `errors`, unless `expected` matches."""

    def __init__(self, browser, server):
        self.errors = []
        self.expected = [_REFUSED]
        self._browser = browser
        self._server = server
        self._contexts = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()

    def open(self, path, *, phone=False, theme="light", speed=0, owner=False, briefing=False):
        """A page in a new profile, with animation off unless it is given a `speed`.

        The profile is the owner's if `owner` is true, and for the workshop unless it is None.
        It has turned the briefing before a game off, unless `briefing` is true.
        """
        motion = {"reduced_motion": "no-preference" if speed else "reduce"}
        device = (PHONE if phone else DESKTOP) | motion
        context = self._browser.new_context(base_url=self._server.url, color_scheme=theme, **device)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        for name, value in {"speed": speed, "briefings": json.dumps(briefing)}.items():
            stored = f"localStorage['fireteam.{name}']"
            context.add_init_script(f"if (origin != 'null') {stored} ??= {value}")
        context.on("console", lambda line: line.type == "error" and self._note(line.text))
        context.on("weberror", lambda fault: self._note(fault.error.stack or str(fault.error)))
        if owner or (owner is not None and path.startswith("/workshop")):
            context.request.post("/api/owner", data={"key": self._server.owner["X-Owner-Key"]})
        page = context.new_page()
        page.goto(path)
        return page

    def sit(self, table, seat=None, **options):
        """A seat's page at a `Server.table`, or a spectator's, once it shows the game."""
        page = self.open(
            table.tickets["links"][seat] if seat else table.tickets["watch"], **options
        )
        caught_up(page, table)
        return page

    def _note(self, text):
        if not any(re.search(pattern, text) for pattern in self.expected):
            self.errors.append(text)


def shown_seq(page):
    """The seq that the page shows, once it has acted out all that it has been sent."""
    return int(page.locator("body[data-seq]:not([data-seq=''])").get_attribute("data-seq"))


def caught_up(page, table):
    """Wait until the page shows the game as the server has it. Returns that position."""
    return wait_for(lambda: (position := table.get())["seq"] == shown_seq(page) and position)


@contextmanager
def playing(page):
    """What is done inside must play a step; leaving waits until the page shows its result."""
    before = shown_seq(page)
    yield
    page.locator(f"body[data-seq]:not([data-seq='']):not([data-seq='{before}'])").wait_for()


def pixel_of(page, x, y):
    """Where a point of the board is in the window, for `page.mouse` and `page.touchscreen`."""
    return page.locator(".viewport-map").evaluate(
        """(map, [x, y]) => {
            map.scrollIntoView({ block: "nearest" });
            const pixel = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
            return [pixel.x, pixel.y];
        }""",
        [x, y],
    )


def tap(button):
    """Tap a button, late enough not to be dropped as the second half of a double tap."""
    button.page.wait_for_timeout(_DOUBLE_TAP_MS)
    button.tap()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_tab(page, name):
    """Open the table's drawer at one of its tabs, such as "Log". Returns what the tab holds."""
    if not page.locator("#drawer").count():
        page.locator("#open-drawer").click()
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel", name=name)


def confirm_button(page):
    return page.locator(".actions [data-key=confirm]")


def assert_accessible(page):
    """No serious or critical axe-core finding on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    report = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
    findings = {
        finding["id"]: [
            f"{node['html'][:160]} {node['failureSummary']}" for node in finding["nodes"]
        ]
        for finding in report["violations"]
        if finding["impact"] in ("serious", "critical")
    }
    assert not findings, json.dumps(findings, indent=1)
