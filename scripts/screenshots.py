"""Remake the README's pictures: `python -m scripts.screenshots`, with Chromium on PATH.

Two veterans play each game to its middle. The page then previews an attack by the first side.
"""

import random
import tempfile
from pathlib import Path

import fireteam
from fireteam.bots.spec import bot_named
from tests.browser.support import Windows, confirm_button, launch, shown_seq
from tests.server.support import Server
from tests.support import ROOT

FOLDER = ROOT / "docs" / "images"
SEED = 3
TURNS = {"strike-teams": range(3, 5), "arena": range(9, 14)}
ATTACKS = {"strike-teams": "attack iron-man", "arena": "attack red-soldier"}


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


def take_screenshot(server: Server, windows: Windows, name: str) -> None:
    game, attack = play_until_an_attack(name)
    side, other = game.ruleset.sides
    steps = [str(step) for step in game.steps]
    page = windows.sit(server.table(name, {side: "human", other: "veteran"}, steps=steps), side)
    # A hint is the one way to preview a given step that is the same on every board.
    hint = {"seq": shown_seq(page), "step": attack, "reason": "", "line": []}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    page.get_by_role("button", name="Hint").click()
    confirm_button(page).wait_for()
    page.get_by_role("button", name="Dismiss").click()
    page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch)) as server,
        launch() as browser,
        Windows(browser, server) as windows,
    ):
        for game in TURNS:
            take_screenshot(server, windows, game)
