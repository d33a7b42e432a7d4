"""Play a game of each kind against a bot: `offline.run_module(this, "firefox", FOLDER)`.

It leaves pictures of each table in the folder, at a desktop's size and at a phone's.
"""

import sys
from pathlib import Path

from tests.other_browsers import short_games
from tests.other_browsers.drivers import BROWSERS
from tests.other_browsers.offline import assert_offline
from tests.other_browsers.page import Page
from tests.other_browsers.players import play_heroes, play_red
from tests.server.support import Server, wait_for

DESKTOP, PHONE = (1280, 800), (360, 640)
GAMES = {
    "strike-teams": (
        "heroes",
        "mastermind",
        play_heroes,
        short_games.STRIKE_TEAMS,
        {"mission": "short"},
    ),
    "arena": ("red", "blu", play_red, short_games.ARENA, {}),
}
_OUT_OF_REACH = """() => [...document.querySelectorAll(".actions button, .roster-entry")]
    .filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return width && !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map((element) => element.textContent)"""


def check_layout(page, pictures):
    for name, size in {"phone": PHONE, "desktop": DESKTOP}.items():
        page.resize(*size)
        pictures.with_suffix(f".{name}.png").write_bytes(page.browser.screenshot())
        extent = "({ scrollWidth, scrollHeight } = document.documentElement) => "
        assert page.browser.run(extent + "[scrollWidth, scrollHeight]") == list(size)
        assert page.browser.run(_OUT_OF_REACH) == []


def play(browser, server, game, folder):
    seat, opponent, player, pack, keys = GAMES[game]
    stored = server.http.post(
        f"/api/workshop/packs/{game}", json={"text": pack}, headers=server.owner
    )
    assert stored.is_success, stored.text
    seats = {seat: "human", opponent: "rookie"}
    table = server.table(game, seats, pack=stored.json()["id"], map="short", **keys)
    page, verbs = Page(browser, table, seat, DESKTOP), []
    try:
        for verb, *_ in player(page):
            if verb == "move" and verb not in verbs:
                page.next_decision()
                check_layout(page, folder / game)
            verbs.append(verb)
        page.wait_for(f"dialog[open] .result[data-side='{table.get()['state']['winner']}']")
        page.wait_for("dialog[open]:not(:has(.thinking))")
    finally:
        (folder / f"{game}.last.png").write_bytes(browser.screenshot())
        assert browser.errors() == [], browser.errors()
    assert {"move", "attack", "end"} <= set(verbs), verbs
    print(game, *verbs)


def check_rulebook_marks(browser, server):
    """WebKit once dropped this underline, for a shorthand that it reads only in part."""
    browser.open(f"{server.url}/rules")
    line = browser.run("""() => {
        const value = Object.assign(document.createElement("span"), { className: "rulebook" });
        return getComputedStyle(document.body.appendChild(value)).textDecorationLine;
    }""")
    assert line == "underline", line


def check_errors_are_heard(browser):
    browser.run("() => { setTimeout(() => reportError(new Error('on purpose'))); }")
    wait_for(lambda: any("on purpose" in error for error in browser.errors()))


def main(name, folder):
    assert_offline()
    with Server(folder) as server, BROWSERS[name].launch(folder) as browser:
        print(name, browser.version)
        for game in GAMES:
            play(browser, server, game, folder)
        check_rulebook_marks(browser, server)
        check_errors_are_heard(browser)
        assert "Traceback" not in server.log, server.log


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
