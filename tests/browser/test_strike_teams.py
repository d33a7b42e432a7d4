"""The Strike Teams board, played as people play it."""

import re

import pytest
from playwright.sync_api import expect

from fireteam.games.strike_teams.rules.squares import centre, square_named
from tests.browser.support import (
    assert_accessible,
    caught_up,
    confirm_button,
    pixel_of,
    playing,
    press,
    tap,
)
from tests.server.support import wait_for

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
    return page.locator(f".actions [data-key='{label}']")


def marked(page, square):
    """Wait for the engine to mark the board, as a player would, and give the square's pixel."""
    page.locator("[data-menu=ready]").wait_for(state="attached")
    return at(page, square)


def health(page, figure):
    return page.locator(f"[data-figure={figure}] .health")


def chosen(page, figure):
    page.locator(f".figure.chosen[data-figure={figure}]").wait_for()


class Mouse:
    def __init__(self, page):
        self.page = page

    def point(self, square):
        self.page.mouse.click(*marked(self.page, square))

    def choose(self, square):
        self.page.mouse.click(*marked(self.page, square))

    def press(self, label):
        action(self.page, label).click()

    def confirm(self):
        confirm_button(self.page).click()


class Finger(Mouse):
    def point(self, square):
        self.page.touchscreen.tap(*marked(self.page, square))
        self.confirm()

    def choose(self, square):
        self.page.touchscreen.tap(*marked(self.page, square))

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
        marked(self.page, square)
        self.page.get_by_role("application").press("n")

    def press(self, label):
        key = action(self.page, label).get_attribute("aria-keyshortcuts")
        self.page.get_by_role("application").press(key)

    def confirm(self):
        confirm_button(self.page).wait_for()
        self.page.keyboard.press("Enter")


def play_whole_game(table, hands):
    page, point, press = hands.page, hands.point, hands.press

    def play(act, *arguments, steps=1):
        wanted = len(table.steps()) + steps
        act(*arguments)
        wait_for(lambda: len(table.steps()) == wanted)
        caught_up(page, table)

    play(press, "Activate")
    press("Respawn")
    play(hands.confirm)
    play(point, "d1")
    play(point, "a1")
    expect(action(page, "Shield Block")).to_contain_text("1 CP: 0 wounds")
    expect(health(page, "cap")).to_have_attribute("data-loss", "3")
    play(press, "Shield Block")
    chosen(page, "hydra-2")
    play(point, "g1")
    play(press, "End")
    chosen(page, "cap")
    hands.choose("a3")
    chosen(page, "iron-man")
    hands.choose("a1")
    chosen(page, "cap")
    play(point, "c1", steps=2)
    press("Payment")
    expect(action(page, "Slug")).to_contain_text("1 AP+1 CP")
    press("Payment")
    expect(action(page, "Slug")).to_contain_text("2 CP")
    play(point, "d1")
    play(press, "Pass")
    play(press, "End")
    play(press, "Activate")
    press("Jet Boots")
    play(point, "e3")
    play(point, "f3")
    play(point, "h3")
    play(press, "End")
    assert table.steps() == WHOLE_GAME
    expect(page.get_by_role("dialog")).to_contain_text("The Mastermind won, 1 to 0.")


@pytest.mark.parametrize("hands", [Mouse, Finger, Keyboard])
def test_a_game_is_played_to_its_end_through_a_reaction(server, windows, hands):
    table, page = sit(server, windows, phone=hands is Finger)
    play_whole_game(table, hands(page))


HEROES_TURN = ("activate hydra", "end", "activate cap")


def test_pointing_shows_costs_damage_and_reasons_before_anything_is_played(server, windows):
    position = {**LAST_ROUND["position"], "round": 3}
    table, page = sit(
        server, windows, *HEROES_TURN, "move cap b1 c1", theme="dark", position=position
    )
    line, labels = page.locator("#prompt"), page.locator(".viewport-map .tag")
    page.mouse.move(*marked(page, "d2"))
    expect(line).to_have_text(
        re.compile(r"^Move 1 square for 2 AP \(climbing\). At worst \d wounds? next turn.$")
    )
    expect(labels).to_have_text(["2 AP"])
    expect(page.locator(".figure.ghost")).to_have_count(1)
    expect(page.locator(".ground .reach.dial")).to_have_count(0)
    page.keyboard.press("d")
    expect(page.locator("#details")).to_contain_text("1 step + 1 penalty = 2 AP")
    page.mouse.move(*marked(page, "e1"))
    expect(line).to_have_text("Hurl Shield defeats Hydra Soldier 1 for 3 AP.")
    expect(health(page, "hydra-1")).to_have_attribute("data-loss", "3")
    expect(page.locator(".preview .skull")).to_have_count(1)
    expect(page.locator("#details")).to_contain_text("Dodge (2 AP): 4 − 1 dodge = 3 wounds")
    expect(page.locator(".table-card")).to_contain_text("on a target 2 to 3 squares away")
    expect(page.locator(".range.hostile")).to_have_count(1)
    page.mouse.move(*at(page, "a3"))
    expect(line).to_have_text("Iron Man stands on that square.")
    expect(page.locator("#details").get_by_role("link", name="Rule S12")).to_be_visible()
    assert_accessible(page)

    # A walk in the place of an attack, and an End that wastes one, both wait to be confirmed.
    page.mouse.click(*at(page, "h1"))
    expect(confirm_button(page)).to_have_text("Move")
    action(page, "End").click()
    expect(page.locator(".table-warning")).to_contain_text("can still attack Hydra Soldier 1")
    expect(action(page, "End")).to_have_count(0)
    assert len(table.steps()) == 4
    with playing(page):
        confirm_button(page).click()
    assert table.steps()[4:] == ["end"]


def test_finishing_a_henchman_needs_confirming_and_a_hint_chooses_its_own(server, windows):
    table, page = sit(server, windows, "activate hydra", "move hydra-1 d1")
    chosen(page, "hydra-1")
    Mouse(page).choose("h1")
    chosen(page, "hydra-2")
    Mouse(page).point("g2")
    expect(page.locator(".table-warning")).to_contain_text("Hydra Soldier 1 will finish")
    assert len(table.steps()) == 2

    seq = table.get()["seq"]
    hint = {"step": "attack hydra-1 cap", "action": "Attack.", "reason": "", "line": []}
    page.route("**/hint", lambda route: route.fulfill(json={**hint, "chance": 0.5, "seq": seq}))
    press(page, "Hint")
    chosen(page, "hydra-1")
    expect(confirm_button(page)).to_have_text("Attack")
    press(page, "Dismiss")
    expect(confirm_button(page)).to_have_count(0)


def test_an_avoidable_defeat_is_not_promised_and_the_line_names_the_reaction(server, windows):
    _table, page = sit(server, windows, *HEROES_TURN, "move cap b1 c1 d1")
    page.mouse.move(*marked(page, "e1"))
    expect(page.locator(".preview .hollow-skull")).to_have_count(1)
    expect(health(page, "hydra-1").locator(".health-avoidable")).to_have_count(1)
    with playing(page):
        Mouse(page).point("e1")
    with playing(page):
        action(page, "Dodge").click()
    expect(page.locator("#prompt")).to_contain_text("Hydra Soldier 1 used Dodge.")


def test_a_drag_plays_the_same_step_at_any_zoom_and_an_illegal_drop_says_why(server, windows):
    table, page = sit(server, windows, *HEROES_TURN)

    def drag(origin, square):
        marked(page, "c2")
        page.mouse.move(*at(page, origin))
        page.mouse.down()
        page.mouse.move(*at(page, square), steps=3)
        page.mouse.up()

    drag("a1", "a3")
    expect(page.locator("#prompt")).to_contain_text("Iron Man stands on that square")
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
    page.evaluate(
        """() => {
            const zephyr = () => document.querySelector(".roster-entry[data-key=zephyr]");
            window.seen = [];
            new MutationObserver(() => seen.push([
                zephyr().textContent.includes("3 AP"),
                document.querySelector("[data-figure=wasp-1] .health")?.dataset.left,
            ])).observe(document.body, { subtree: true, childList: true, attributes: true });
        }"""
    )
    with playing(page):
        Mouse(page).point("f2")
    # The roster shows the payment while the wasp is still unhurt, and he falls with an empty bar.
    seen = page.evaluate("seen")
    assert seen.index([False, "2"]) < seen.index([True, "2"]) < seen.index([True, "0"])
    assert table.steps()[-1] == "use zephyr slipstream e1 wasp-1"
    expect(page.locator("[data-figure=wasp-1]")).to_have_count(0)
    expect(action(page, "Slipstream")).to_contain_text("Spent")
    assert_accessible(page)


def test_a_new_stage_marks_what_scores_and_respawn_marks_lie_over_the_pads(server, windows):
    heroes = {"anvil": "b4", "kestrel": "c6", "wick": "g7"}
    position = {"round": 4, "turn": "heroes", "figures": heroes, "defeated_this_stage": ["zephyr"]}
    steps = [step for hero in heroes for step in (f"activate {hero}", "end")]
    table = server.table("strike-teams", one_screen=True, pack="clockwork", position=position)
    for step in steps:
        table.play("heroes", step)
    page = windows.sit(table, "heroes", phone=True)
    page.set_viewport_size({"width": 360, "height": 640})
    page.reload()

    def squares(selector):
        found = page.locator(selector).evaluate_all("all => all.map(each => each.dataset.square)")
        return sorted(found)

    x, _ = marked(page, "e10")
    assert at(page, "f10")[0] - x >= 25.9
    assert at(page, "a5")[0] > 0
    assert at(page, "m5")[0] < page.viewport_size["width"]
    assert squares(".scoring") == ["c6", "g7", "k6"]
    assert squares(".covered") == ["c6", "g7"]
    assert squares(".objects ~ * .aim.respawn") == ["e10", "f10", "h10", "i10"]
    with playing(page):
        Finger(page).point("e10")
        summary = page.get_by_role("dialog")
        expect(summary).to_contain_text("Hold the flags: the Heroes scored 2")
        tap(summary.locator("button.primary"))
    assert squares(".scoring") == ["a4", "d1", "j1", "m4"]
    assert squares(".idle > :has(.flag)") == ["c6", "g7", "k6"]
    assert len(squares(".idle > :has(.white-point)")) == 8


def test_an_upright_phone_looks_closer_and_a_hero_waits_in_one_press(server, windows):
    heroes = {"anvil": "e10", "kestrel": "f10", "wick": "h10", "zephyr": "i10", "wasp-1": "j9"}
    position = {"turn": "heroes", "figures": heroes, "wounds": {"kestrel": 9}}
    table = server.table("strike-teams", one_screen=True, pack="clockwork", position=position)
    page = windows.sit(table, "heroes", phone=True)

    def square_pixels():
        return round(marked(page, "f10")[0] - marked(page, "e10")[0])

    wait_for(lambda: square_pixels() == 44)
    assert float(health(page, "kestrel").locator(".health-left").get_attribute("width")) > 0.14
    tap(page.get_by_role("button", name="Fit the board"))
    tap(page.locator(".roster-entry[data-key=anvil]"))
    chosen(page, "anvil")
    Finger(page).press("Wait")
    wait_for(lambda: table.steps() == ["activate anvil", "end"])
    caught_up(page, table)
    assert square_pixels() < 30
    Finger(page).press("Wait")
    expect(page.locator(".table-warning")).to_contain_text("can still attack Wasp 1")
    expect(confirm_button(page)).to_have_text("Wait anyway")
    assert len(table.steps()) == 2
