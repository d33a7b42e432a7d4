"""The campaign's rules and respawning at any time, played on the Strike Teams board."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout_checks import layout_faults
from tests.browser.support import caught_up, open_tab, playing, press
from tests.browser.test_strike_teams import Finger, Keyboard, Mouse, action
from tests.server.support import wait_for
from tests.server.tables.test_interruptions import ONE_DOWN

RAID = """
format = 1
game = "strike-teams"
name = "Raid"
extends = "reference"
characters.cap = { income = 12, run = { cost = 1, squares = 3 } }
cards.tripod = { name = "Tripod", owner = "cap", cost = 1, turret = { strength = 1 }, stun = {} }

[[missions.tutorial.stages]]
name = "Raid"
objectives = [
    { kind = "rescue", squares = ["f1"] },
    { kind = "steal", squares = ["e2"], exit = "e3" },
]
"""


@pytest.mark.parametrize("hand", [Mouse, Finger, Keyboard])
def test_a_hero_runs_frees_steals_and_sets_a_turret(server, windows, hand):
    route = "/api/workshop/packs/strike-teams"
    pack = server.http.post(route, json={"text": RAID}, headers=server.owner).json()["id"]
    position = {"turn": "heroes", "figures": {"cap": "a1", "iron-man": "a3", "hydra-1": "h3"}}
    table = server.table(
        "strike-teams",
        pack=pack,
        map={"rows": ["G......W", "........", "G......."]},
        position=position,
    )
    page = windows.sit(table, "heroes", phone=hand is Finger, speed=4 * (hand is Mouse))
    player = hand(page)
    player.point("e1")
    expect(action(page, "Free captive")).to_be_visible()
    for square, carried in (("f1", 0), ("e2", 1), ("e3", 0)):
        with playing(page):
            player.point(square)
        expect(page.locator("[data-figure=cap] .carried")).to_have_count(carried)
    player.press("Tripod")
    expect(page.locator(".preview .tag.stun")).to_be_visible()
    with playing(page):
        player.confirm()
    expect(page.locator("[data-figure=hydra-1] .stun-stars")).to_be_visible()
    expect(page.locator(".turret-aim")).to_have_count(1)
    expect(page.locator(".captive-marker, .case-marker")).to_have_count(0)
    assert table.steps()[:4] == ["activate cap", "use cap run d1", "move cap e1", "free cap f1"]


def test_a_queued_move_waits_for_her_pass_is_undone_whole_and_stops_at_her_respawn(server, windows):
    table = server.table("strike-teams", **ONE_DOWN)
    heroes, mastermind = windows.sit(table, "heroes"), windows.sit(table, "mastermind")
    open_tab(mastermind, "Orders").get_by_label("Respawning").select_option(label="Always ask")
    Mouse(heroes).point("b1")
    for steps in (1, 3):
        wait_for(lambda steps=steps: len(caught_up(mastermind, table) and table.steps()) == steps)
        expect(heroes.locator("#turn")).to_contain_text("Your turn")
        with playing(mastermind):
            action(mastermind, "Pass").click()
    assert table.steps() == ["activate cap", "pass", "move cap b1", "pass"]
    expect(open_tab(heroes, "Log").locator("li").last).to_contain_text("moved")
    press(heroes, "Undo")
    wait_for(lambda: table.steps() == [])
    caught_up(heroes, table)
    Mouse(heroes).point("b1")
    expect(action(mastermind, "Pass")).to_be_visible()
    Mouse(mastermind).point("f1")
    expect(heroes.get_by_text("The other side acted in between").first).to_be_visible()
    expect(action(heroes, "End")).to_be_visible()
    assert table.steps() == ["activate cap", "respawn hydra-2 f1"]


def test_two_objectives_and_the_next_point_fit_every_screen(server, windows):
    route = "/api/workshop/packs/strike-teams"
    pack = server.http.post(route, json={"text": RAID}, headers=server.owner).json()["id"]
    position = {"turn": "heroes", "figures": {"cap": "a1", "iron-man": "a3"}, "henchman_defeats": 1}
    rows = ["G......W", "........", "G......."]
    table = server.table("strike-teams", pack=pack, map={"rows": rows}, position=position)
    page = windows.sit(table, "mastermind")
    expect(page.locator(".objective")).to_have_count(3)
    assert layout_faults(page) == {}


def test_a_reaction_shows_a_mixed_price_and_its_wounds_whole_on_a_phone(server, windows):
    figures = {"cap": "a1", "iron-man": "a2", "hydra-1": "d1"}
    table = server.table(
        "strike-teams",
        pack="reference",
        map={"rows": ["G....W", "G....."]},
        position={"figures": figures, "ap": {"cap": 1}, "command": {"heroes": 2}},
        steps=["activate hydra", "attack hydra-1 cap"],
    )
    words = action(windows.sit(table, "heroes", phone=True), "Dodge").locator("small")
    expect(words).to_contain_text("1 AP+1 CP")
    assert words.evaluate("(each) => each.scrollWidth <= each.clientWidth")


def test_the_boxes_of_a_single_missions_team_stay_where_they_are(windows):
    page = windows.open("/")
    page.get_by_role("button", name="A single mission").click()
    box = page.get_by_role("checkbox", name="Iron Man")
    box.hover()
    before = box.bounding_box()
    box.uncheck()
    expect(page.get_by_role("checkbox", name="Captain America")).to_be_disabled()
    assert box.bounding_box() == before
