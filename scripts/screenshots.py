"""Remake the README's pictures: `python -m scripts.screenshots`, with Chromium on PATH.

Two veterans play each game to its middle. The page then previews an attack by the first side,
and for the animation plays the rest of that turn.
"""

import base64
import io
import random
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page

import fireteam
from fireteam.bots.spec import bot_named
from fireteam.games.strike_teams.rules.squares import centre, square_named
from tests.browser.support import Windows, caught_up, confirm_button, launch, pixel_of, playing
from tests.server.support import Server, Table
from tests.support import ROOT

FOLDER = ROOT / "docs" / "images"
SEED = 3
TURNS = {"strike-teams": range(3, 5), "arena": range(9, 14)}
ATTACKS = {"strike-teams": "attack iron-man", "arena": "attack red-soldier"}
SIZE = (1280, 800)
ANIMATION_SIZE = (960, 600)
FRAME_SECONDS = 0.06
PAUSE_MS = 450


def play_until_an_attack(name: str) -> tuple[fireteam.Game, str]:
    """A game in its middle, and the attack that the first side is about to make."""
    rng = random.Random(SEED)
    while True:
        game = fireteam.new_game(name)
        bots = {side: bot_named("veteran").seated(side, rng) for side in game.ruleset.sides}
        while game.waiting:
            if game.waiting == "dice":
                game.roll(rng)
                continue
            step = str(bots[game.waiting].choose(game.copy()))
            ours, turn = game.waiting == game.ruleset.sides[0], game.position.turns()
            if ours and turn in TURNS[name] and step.startswith(ATTACKS[name]):
                return game, step
            game.play(step)


def sit_before_an_attack(
    server: Server, windows: Windows, name: str, *, phone: bool = False, speed: int = 0
) -> tuple[Table, Page, str]:
    game, attack = play_until_an_attack(name)
    side, other = game.ruleset.sides
    steps = [str(step) for step in game.steps]
    table = server.table(name, {side: "human", other: "veteran"}, steps=steps)
    page = windows.sit(table, side, phone=phone, speed=speed)
    if not phone:
        page.set_viewport_size({"width": SIZE[0], "height": SIZE[1]})
    return table, page, attack


def choose_and_locate(table: Table, page: Page, step: str) -> tuple[float, float]:
    """Choose the piece that makes a move or an attack. Returns the pixel to point at for it."""
    verb, piece, *rest = step.split()
    page.wait_for_timeout(PAUSE_MS)
    entry = page.locator(f".roster-entry[data-key={piece}]:not([aria-pressed=true])")
    if entry.count():
        entry.click()
        page.mouse.move(0, 0)
        page.wait_for_timeout(PAUSE_MS)
    state = table.get()["state"]
    if "figures" in state:
        point = centre(square_named(state["figures"].get(rest[0], rest[0])))
    else:
        point = state["units"][rest[0]] if verb == "attack" else map(float, rest[-1].split(","))
    x, y = pixel_of(page, *point)
    return x, y


def take_screenshot(server: Server, windows: Windows, name: str, *, phone: bool) -> None:
    table, page, attack = sit_before_an_attack(server, windows, name, phone=phone)
    point = page.touchscreen.tap if phone else page.mouse.move
    point(*choose_and_locate(table, page, attack))
    page.wait_for_timeout(3 * PAUSE_MS)
    page.screenshot(path=FOLDER / f"{name}{'-phone' * phone}.png", animations="disabled")


def play_the_turn(table: Table, page: Page, step: str) -> None:
    """A veteran chooses each move and attack, and the mouse plays it."""
    rng = random.Random(SEED)
    while step.split()[0] in ("move", "jump", "attack"):
        pixel = choose_and_locate(table, page, step)
        page.mouse.move(*pixel)
        page.wait_for_timeout(PAUSE_MS)
        with playing(page):
            page.mouse.click(*pixel)
            page.wait_for_timeout(PAUSE_MS)
            if confirm_button(page).count():
                confirm_button(page).click()
        page.mouse.move(0, 0)
        caught_up(page, table)
        game = fireteam.loads(table.get("/file"))
        if game.waiting != game.ruleset.sides[0]:
            return
        step = str(bot_named("veteran").seated(game.waiting, rng).choose(game))


def record_a_turn(server: Server, windows: Windows, name: str) -> None:
    table, page, attack = sit_before_an_attack(server, windows, name, speed=1)
    session = page.context.new_cdp_session(page)
    frames: list[tuple[float, str]] = []

    def keep(frame: dict[str, Any]) -> None:
        time = frame["metadata"]["timestamp"]
        if frames and time - frames[-1][0] < FRAME_SECONDS:
            time = frames.pop()[0]
        frames.append((time, frame["data"]))
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    page.wait_for_timeout(2 * PAUSE_MS)
    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
    play_the_turn(table, page, attack)
    session.send("Page.stopScreencast")
    first, *others = (
        Image.open(io.BytesIO(base64.b64decode(data))).resize(ANIMATION_SIZE) for _, data in frames
    )
    durations = [round(1000 * (end - start)) for (start, _), (end, _) in pairwise(frames)]
    first.save(
        FOLDER / "turn.webp",
        save_all=True,
        append_images=others,
        duration=[*durations, 4 * PAUSE_MS],
        quality=60,
        minimize_size=True,
    )


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch)) as server,
        launch() as browser,
        Windows(browser, server) as windows,
    ):
        for game in TURNS:
            take_screenshot(server, windows, game, phone=False)
        take_screenshot(server, windows, "strike-teams", phone=True)
        record_a_turn(server, windows, "arena")
