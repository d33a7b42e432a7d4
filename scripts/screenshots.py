"""Remake the README's pictures: `python -m scripts.screenshots`, with Chromium on PATH.

Two veterans play each game to its middle. The page then previews an attack by the first side,
and for the animation plays on for a few steps.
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
from tests.browser.support import Windows, confirm_button, launch, playing
from tests.server.support import Server
from tests.support import ROOT

FOLDER = ROOT / "docs" / "images"
SEED = 3
TURNS = {"strike-teams": range(3, 5), "arena": range(4, 10)}
ATTACKS = {"strike-teams": "attack iron-man", "arena": "attack red-soldier"}
AIM_KEYS = {"strike-teams": "]", "arena": "a"}
STEPS_RECORDED = 4
SIZE = (1280, 800)
ANIMATION_SIZE = (960, 600)
FRAME_SECONDS = 0.06
PAUSE_MS = 450


def is_a_fight(game: fireteam.Game) -> bool:
    return sum(str(step).startswith("attack") for step in game.steps) >= 4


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
            if ours and turn in TURNS[name] and step.startswith(ATTACKS[name]) and is_a_fight(game):
                return game, step
            game.play(step)


def sit_before_an_attack(
    server: Server, windows: Windows, name: str, *, phone: bool = False, speed: int = 0
) -> tuple[Page, str]:
    game, attack = play_until_an_attack(name)
    side, other = game.ruleset.sides
    steps = [str(step) for step in game.steps]
    table = server.table(name, {side: "human", other: "veteran"}, pack=None, steps=steps)
    page = windows.sit(table, side, phone=phone, speed=speed)
    if not phone:
        page.set_viewport_size({"width": SIZE[0], "height": SIZE[1]})
    return page, attack


def press(page: Page, label: str) -> bool:
    """Press an action after a pause, if it is offered."""
    page.wait_for_timeout(PAUSE_MS)
    action = page.locator(f".actions [data-key='{label}']")
    is_offered = action.count() > 0
    if is_offered:
        action.dispatch_event("click")
    return is_offered


def take_screenshot(server: Server, windows: Windows, name: str, *, phone: bool) -> None:
    page, attack = sit_before_an_attack(server, windows, name, phone=phone)
    page.wait_for_timeout(2 * PAUSE_MS)
    for entry in page.locator(f"[data-card={attack.split()[1]}]:not([aria-pressed=true])").all():
        entry.dispatch_event("click")
    page.wait_for_timeout(2 * PAUSE_MS)
    page.get_by_role("application").press(AIM_KEYS[name])
    confirm_button(page).wait_for()
    page.evaluate("document.activeElement.blur()")
    page.screenshot(path=FOLDER / f"{name}{'-phone' * phone}.png", animations="disabled")


def play_the_turn(page: Page) -> None:
    """Each Arena unit attacks if it can, and otherwise moves to a good spot."""
    for _ in range(STEPS_RECORDED):
        if not (press(page, "Aim") or press(page, "Good spot")):
            return
        confirm_button(page).wait_for()
        with playing(page):
            press(page, "confirm")


def record_a_turn(server: Server, windows: Windows, name: str) -> None:
    page, _ = sit_before_an_attack(server, windows, name, speed=1)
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
    play_the_turn(page)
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
