"""A seat's page in any of `drivers.BROWSERS`, worked with the mouse alone."""

import math
import time

from tests.server.support import PATIENCE, wait_for

CONFIRM = ".actions [data-key=confirm]"
# The briefing, or the summary between stages.
_STORY = "dialog[open]:has(.briefing-side)"
# The page takes two clicks as one when they are this close in place and time.
_DOUBLE_CLICK_PIXELS, _DOUBLE_CLICK_SECONDS = 20, 0.7
_MIDDLE_OF = """(selector) => {
    const element = document.querySelector(selector);
    if (!element) return null;
    if (element.closest("dialog")) element.scrollIntoView({ block: "nearest" });
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return element.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""
_PIXEL_OF = """(...point) => {
    const map = document.querySelector(".viewport-map");
    const { x, y } = new DOMPoint(...point).matrixTransform(map.getScreenCTM());
    return map.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""
_HAS = "(selector) => !!document.querySelector(selector)"
# Waiting inside the page costs far less than asking it again and again.
_UNTIL = """async (...given) => {
    const ends = Date.now() + %d;
    let value;
    while (!(value = (%s)(...given)) && Date.now() < ends)
        await new Promise((resolve) => setTimeout(resolve, 15));
    return value;
}"""


def action(label):
    return f".actions [data-key='{label}']"


class Page:
    def __init__(self, browser, table, seat, size):
        self.browser, self.table, self.seat = browser, table, seat
        self._clicks = []
        browser.open(table.tickets["links"][seat])
        browser.run("() => (localStorage['fireteam.speed'] = 0)")
        self.resize(*size)
        self.wait_for(_STORY)

    def resize(self, width, height):
        self.browser.resize(width, height)
        wait_for(lambda: self.browser.run("() => [innerWidth, innerHeight]") == [width, height])
        self.wait_for_frame()

    def wait_for_frame(self):
        self.browser.run("() => new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")

    def has(self, selector):
        return self.browser.run(_HAS, selector)

    def wait_for(self, selector):
        self._until(_HAS, selector)

    def _until(self, function, *arguments):
        value = self.browser.run(_UNTIL % (PATIENCE * 1000, function), *arguments)
        assert value, f"waited in vain for {arguments}"
        return value

    def press(self, selector):
        """Click an element, once it is there and nothing covers it."""
        self._click(_MIDDLE_OF, selector)

    def pixel_of(self, point):
        """Where a point of the board is in the window; None if it is covered or out of view."""
        return self.browser.run(_PIXEL_OF, *point)

    def click_board(self, point):
        self._click(_PIXEL_OF, *point)

    def _click(self, locate, *arguments):
        pixel = self._until(locate, *arguments)
        near = [when for at, when in self._clicks if math.dist(at, pixel) < _DOUBLE_CLICK_PIXELS]
        if near and (pause := near[-1] + _DOUBLE_CLICK_SECONDS - time.monotonic()) > 0:
            time.sleep(pause)
            pixel = self._until(locate, *arguments)
        self.browser.point(*pixel, click=True)
        self._clicks.append((pixel, time.monotonic()))

    def next_decision(self):
        """The position once it is over, or else is this seat's to decide and on the screen."""
        position = self.table.get(seat=self.seat)
        while not position["state"]["winner"] and self.seat not in position["deciders"]:
            position = self.table.get(f"?after={position['seq']}", self.seat)
        shown = f"body[data-seq='{position['seq']}']"
        self.wait_for(f"{shown}, {_STORY}")
        while self.has(_STORY):
            self.press(f"{_STORY} .story-buttons .primary")
            self.wait_for(shown)
        return position

    def finish_step(self, position):
        """Confirm the step that has been begun, if the page asks. Returns the words of it."""
        unchanged = f"[data-seq='{position['seq']}']"
        self.wait_for(f"body:not({unchanged}), {CONFIRM}")
        if self.has(f"body{unchanged} {CONFIRM}"):
            self.press(CONFIRM)
            self.wait_for(f"body:not({unchanged})")
        frames = self.table.get("/frames")
        return next(each for each in frames if each["seq"] > position["seq"])["steps"][0].split()
