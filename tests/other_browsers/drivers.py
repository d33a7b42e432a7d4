"""Firefox and WebKit behind the same few methods. Start them only through `offline.py`.

Debian has no geckodriver, so Firefox is driven by WebDriver BiDi, which it speaks itself. WebKit
is driven by plain WebDriver. Both take the same description of what a pointer does.
"""

import base64
import io
import itertools
import json
import os
import re
import subprocess
from contextlib import contextmanager, suppress

import httpx
from PIL import ImageGrab
from websockets.sync.client import connect

from tests.server.support import PATIENCE, wait_for

# Nothing else listens in the namespace.
_DRIVER_PORT = 4444
# Longer than any wait inside the page.
_REPLY_SECONDS = 2 * PATIENCE
_FIREFOX = {
    # Without a screen, it believes that there is no mouse.
    "ui.primaryPointerCapabilities": 6,
    "ui.allPointerCapabilities": 6,
    # The rest save processor time.
    "ui.prefersReducedMotion": 1,
    "layout.frame_rate": 10,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "accessibility.force_disabled": 1,
}
# WebKit's driver cannot read the console. But a window that a page of the same origin opens keeps
# the listeners that it is given while still blank, so these hear the first script's errors too.
_OPEN_AND_LISTEN = """(url) => {
    const page = open(url);
    const errors = (page.errors = []);
    const listen = (name, text) => page.addEventListener(name, (e) => errors.push(text(e)), true);
    listen("error", (e) => `${e.message} at ${e.filename ?? e.target.outerHTML}:${e.lineno}`);
    listen("unhandledrejection", (e) => `${e.reason} at ${e.reason?.stack}`);
    listen("securitypolicyviolation", (e) => `${e.violatedDirective} refused ${e.blockedURI}`);
}"""


@contextmanager
def _running(command, log, **environment):
    """A program whose output goes to `log`, and whose home is the folder that holds it."""
    # Without the user's desktop: its buses and screens can be reached through files.
    environment |= {"HOME": str(log.parent), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    environment |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
    with (
        log.open("wb") as output,
        subprocess.Popen(command, stdout=output, stderr=output, env=environment) as process,
    ):

        def find(pattern):
            text = log.read_text(errors="replace")
            assert process.poll() is None, f"{command[0]} has ended:\n{text}"
            return re.findall(pattern, text, re.MULTILINE)

        try:
            yield find
        finally:
            process.terminate()


def _mouse(x, y, *, click):
    actions = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
    if click:
        actions += [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
    return [{"type": "pointer", "id": "mouse", "actions": actions}]


def _call(function, arguments):
    """An expression for the function's result as JSON, which both protocols pass on unchanged."""
    call = f"({function})(...{json.dumps(arguments)})"
    return f"(async () => JSON.stringify((await {call}) ?? null))()"


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self._errors = []
        self.version = self._send("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = {"context": self._send("browsingContext.getTree")["contexts"][0]["context"]}

    @classmethod
    @contextmanager
    def launch(cls, folder):
        (profile := folder / "profile").mkdir()
        lines = [
            f"user_pref({json.dumps(name)}, {json.dumps(value)});"
            for name, value in _FIREFOX.items()
        ]
        (profile / "user.js").write_text("\n".join(lines))
        command = ["firefox-esr", "--headless", "--no-remote", "--profile", profile]
        command += [f"--remote-debugging-port={_DRIVER_PORT}", "about:blank"]
        with _running(command, folder / "firefox.log") as find:
            address = wait_for(lambda: find(r"BiDi listening on (\S+)"))[0]
            with connect(
                f"{address}/session", proxy=None, open_timeout=PATIENCE, max_size=None
            ) as socket:
                yield cls(socket)

    def open(self, url):
        self._send("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", **self._tab, viewport=size)

    def run(self, function, *arguments):
        expression = _call(function, arguments)
        reply = self._send(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=True
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def point(self, x, y, *, click=False):
        self._send("input.performActions", **self._tab, actions=_mouse(x, y, click=click))

    def screenshot(self):
        return base64.b64decode(
            self._send("browsingContext.captureScreenshot", **self._tab)["data"]
        )

    def errors(self):
        self.run("() => {}")  # Errors are read from the socket on the way to a reply.
        return self._errors

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(_REPLY_SECONDS))).get("id") != number:
            if message["params"].get("level") == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


class WebKit:
    def __init__(self, http, display):
        self._http, self._display = http, display
        flags = ["--automation", "--javascript-can-open-windows-automatically=true"]
        wanted = {"webkitgtk:browserOptions": {"args": flags}, "timeouts": {"script": None}}
        session = self._send("POST", "session", capabilities={"alwaysMatch": wanted})
        self.version = session["capabilities"]["browserVersion"]
        http.base_url = http.base_url.join(f"session/{session['sessionId']}")

    @classmethod
    @contextmanager
    def launch(cls, folder):
        # The toolbar would keep the window wider than a phone.
        (settings := folder / ".config" / "gtk-3.0").mkdir(parents=True)
        (settings / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
        (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations = false\n")
        # Only an abstract socket, which belongs to the namespace, so no other display is touched.
        # The screen's own pointer rests at its middle, which must be clear of the window.
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "unix", "-screen", "0", "2600x1000x24"]
        with _running(screen, folder / "screen.log") as find:
            environment = {
                "DISPLAY": ":" + wait_for(lambda: find(r"^\d+$"))[0],
                # With no graphics card, OpenGL would be emulated at several times the cost.
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
                "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
            }
            driver = ["WebKitWebDriver", f"--port={_DRIVER_PORT}"]
            url = f"http://127.0.0.1:{_DRIVER_PORT}"
            with (
                _running(driver, folder / "webkit.log", **environment),
                httpx.Client(base_url=url, timeout=_REPLY_SECONDS, trust_env=False) as http,
            ):

                def answers():
                    with suppress(httpx.ConnectError):
                        return http.get("status")

                wait_for(answers)
                yield cls(http, environment["DISPLAY"])

    def open(self, url):
        self._send("POST", "url", url=str(httpx.URL(url).join("/static/icon.svg")))
        self.run(_OPEN_AND_LISTEN, url)
        wait_for(lambda: len(self._send("GET", "window/handles")) == 2)
        [opened] = self._send("DELETE", "window")
        self._send("POST", "window", handle=opened)

    def resize(self, width, height):
        toolbar = self.run("() => outerHeight - innerHeight")
        self._send("POST", "window/rect", x=0, y=0, width=width, height=height + toolbar)

    def run(self, function, *arguments):
        script = f"return {_call(function, arguments)}"
        return json.loads(self._send("POST", "execute/sync", script=script, args=[]))

    def point(self, x, y, *, click=False):
        self._send("POST", "actions", actions=_mouse(x, y, click=click))

    def screenshot(self):
        # From the screen, as the driver's own command does not always answer.
        box = self.run("() => [0, outerHeight - innerHeight, outerWidth, outerHeight]")
        ImageGrab.grab(box, xdisplay=self._display).save(picture := io.BytesIO(), "PNG")
        return picture.getvalue()

    def errors(self):
        return self.run("() => errors")

    def _send(self, method, route, **body):
        reply = self._http.request(method, route, json=body or None)
        assert reply.is_success, reply.text
        return reply.json()["value"]


BROWSERS = {"firefox": Firefox, "webkit": WebKit}
