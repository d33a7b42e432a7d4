"""The Strike Teams board, played as people play it."""

import re

import pytest
from playwright.sync_api import expect

from fireteam.games.strike_teams.rules.squares import centre, square_named
from tests.browser.support import (
    assert_accessible,
    confirm_button,
    pixel_of,
    playing,
    tap,
)

LAST_ROUND = {
    "map": {"rows": ["G.......", "...c....", "G......W"]},
    "position": {
        "round": 4,
        "figures": {"cap": "a1", "iron-man": "a3", "hydra-1": "e1", "hydra-2": "h1"},
        "command": {"heroes": 3},
    },
}
WHOLE_GAME = [
    "activate hydra",
    "respawn hydra-3 h3",
    "move hydra-1 d1",
    "attack hydra-1 cap",
    "react shield-block",
    "move hydra-2 g1",
    "end",
    "activate cap",
    "move cap b1 c1",
    "attack cap hydra-1 cp=2",
    "pass",
    "end",
    "activate iron-man",
    "use iron-man jet-boots e3",
    "move iron-man f3",
    "attack iron-man hydra-3",
    "end",
]


def sit(server, windows, *steps, phone=False, theme="light", speed=0, **keys):
    table = server.table(
        "strike-teams", one_screen=True, **{"pack": "reference", **LAST_ROUND, **keys}
    )
    for step in steps:
        table.play(table.get()["state"]["waiting"], step)
    return table, windows.sit(table, "heroes", phone=phone, theme=theme, speed=speed)


def at(page, square):
    return pixel_of(page, *centre(square_named(square)))


def action(page, label):
    return page.locator(f".choices [data-key='{label}']")


def marked(page, square):
    """Wait for the engine to mark the square, as a player would, and give its pixel."""
    mark = f":not(.outdated) > :is(.reach, .aim)[data-square={square}]"
    page.locator(mark).wait_for(state="attached")
    return at(page, square)


def chosen(page, figure):
    page.locator(f".figure.chosen[data-figure={figure}]").wait_for()


class Mouse:
    def __init__(self, page):
        self.page = page

    def point(self, square):
        self.page.mouse.click(*marked(self.page, square))

    def choose(self, square):
        self.page.mouse.click(*at(self.page, square))

    def press(self, label):
        action(self.page, label).click()

    def confirm(self):
        confirm_button(self.page).click()


class Finger(Mouse):
    def point(self, square):
        self.page.touchscreen.tap(*marked(self.page, square))
        self.confirm()

    def choose(self, square):
        self.page.touchscreen.tap(*at(self.page, square))

    def press(self, label):
        tap(action(self.page, label))

    def confirm(self):
        tap(confirm_button(self.page))


class Keyboard(Mouse):
    def point(self, square):
        marked(self.page, square)
        self.page.get_by_role("application").press("]")
        place = self.page.locator(".cursor .focus").get_attribute("transform")
        here = map(float, re.findall(r"[\d.]+", place))
        right, down = (int(b - a) for a, b in zip(here, centre(square_named(square)), strict=True))
        for key in ["Left"] * -right + ["Right"] * right + ["Up"] * -down + ["Down"] * down:
            self.page.keyboard.press(f"Arrow{key}")
        self.confirm()

    def choose(self, square):
        self.page.get_by_role("application").press("n")

    def press(self, label):
        key = action(self.page, label).get_attribute("aria-keyshortcuts")
        self.page.get_by_role("application").press(key)

    def confirm(self):
        confirm_button(self.page).wait_for()
        self.page.keyboard.press("Enter")


def play_whole_game(table, hands):
    page, point, press = hands.page, hands.point, hands.press

    def play(act, *arguments):
        with playing(page):
            act(*arguments)

    play(point, "e1")
    press("Respawn Hydra Soldier 3")
    play(hands.confirm)
    play(point, "d1")
    play(point, "a1")
    expect(action(page, "Shield Block")).to_contain_text("3 − 4 armor = 0 wounds")
    play(press, "Shield Block")
    chosen(page, "hydra-1")
    hands.choose("h1")
    chosen(page, "hydra-2")
    play(point, "g1")
    play(press, "End")
    play(press, "Captain America")
    play(point, "c1")
    page.get_by_label("Payment").select_option("2")
    expect(action(page, "Slug")).to_contain_text("2 CP")
    play(point, "d1")
    play(press, "Pass")
    play(press, "End")
    play(press, "Iron Man")
    press("Jet Boots")
    play(point, "e3")
    play(point, "f3")
    play(point, "h3")
    play(press, "End")
    assert table.steps() == WHOLE_GAME
    expect(page.locator("#prompt")).to_contain_text("The Mastermind won, 1 to 0.")


@pytest.mark.parametrize("hands", [Mouse, Finger, Keyboard])
def test_a_game_is_played_to_its_end_through_a_reaction(server, windows, hands):
    table, page = sit(server, windows, phone=hands is Finger)
    play_whole_game(table, hands(page))


HEROES_TURN = ("activate hydra", "end", "activate cap")


def test_pointing_shows_costs_sums_and_reasons_before_anything_is_played(server, windows):
    table, page = sit(server, windows, *HEROES_TURN, "move cap b1 c1", theme="dark")
    proposal = page.locator(".proposal")
    page.mouse.move(*marked(page, "d2"))
    expect(proposal).to_contain_text("1 step + 1 penalty = 2 AP")
    expect(page.locator(".figure.ghost")).to_have_count(1)
    page.mouse.move(*marked(page, "e1"))
    expect(proposal).to_contain_text("could pay for Dodge (2 AP): 4 − 1 dodge = 3 wounds, defeated")
    page.mouse.move(*at(page, "h1"))
    expect(proposal.get_by_role("link", name="Rule S16")).to_be_visible()
    assert_accessible(page)
    action(page, "End").click()
    expect(page.get_by_role("dialog")).to_contain_text("can still attack Hydra Soldier 1")
    assert len(table.steps()) == 4


def test_a_drag_plays_the_same_step_at_any_zoom_and_an_illegal_drop_says_why(server, windows):
    table, page = sit(server, windows, *HEROES_TURN)

    def drag(origin, square):
        marked(page, "c2")
        page.mouse.move(*at(page, origin))
        page.mouse.down()
        page.mouse.move(*at(page, square), steps=3)
        page.mouse.up()

    drag("a1", "a3")
    expect(page.locator(".toast")).to_contain_text("Iron Man stands on a3")
    with playing(page):
        drag("a1", "c1")
    page.get_by_role("button", name="Zoom in").click()
    with playing(page):
        drag("c1", "d1")
    assert table.steps()[3:] == ["move cap b1 c1", "move cap d1"]


def test_a_card_that_moves_and_attacks_takes_two_points_and_is_acted_out(server, windows):
    heroes = {"anvil": "a1", "kestrel": "a2", "wick": "a3", "zephyr": "b2"}
    position = {"turn": "heroes", "figures": {**heroes, "wasp-1": "f2"}}
    table, page = sit(
        server, windows, "activate zephyr", pack="clockwork", position=position, speed=4
    )
    Mouse(page).press("Slipstream")
    Mouse(page).point("e1")
    with playing(page):
        Mouse(page).point("f2")
    assert table.steps()[-1] == "use zephyr slipstream e1 wasp-1"
    expect(page.locator("[data-figure=wasp-1]")).to_have_count(0)
    expect(page.locator(".card.spent")).to_contain_text("Slipstream")
    assert_accessible(page)
