"""The draft, the point and the specialists on the Arena board."""

import tomllib

import pytest
from playwright.sync_api import expect

from fireteam.files.toml_writing import toml_text
from tests.browser.support import assert_accessible, confirm_button, pixel_of, playing, tap
from tests.browser.test_arena import (
    action,
    click,
    confirm,
    decisions,
    entry,
    line,
    point_at,
    selected,
    warning,
)
from tests.browser.workshop_support import downloaded, drag, press, start
from tests.games.arena.previews.support import HILL, SPECIALIST_PACK
from tests.games.arena.support import box

BATTLE = {
    "turn": "red",
    "turn_number": 5,
    "phase": "playing",
    "units": {
        "red-demoman": [4, 10],
        "red-medic": [9, 16],
        "red-engineer": [8, 13],
        "blu-demoman": [22, 2],
    },
    "health": {"red-medic": 12, "red-engineer": 4},
    "returns_in": {"blu-spy": 2},
    "traps": [{"unit": "blu-demoman", "at": [7.5, 9]}],
    "counters": {"blu": 2, "blu_owns": 1},
}


def stored_pack(server, **changes):
    pack = {"format": 1, "game": "arena", "name": "hill", "extends": "reference"}
    body = {"text": toml_text(pack | SPECIALIST_PACK | changes)}
    route = "/api/workshop/packs/arena"
    return server.http.post(route, json=body, headers=server.owner).json()["id"]


@pytest.fixture(scope="module")
def pack(server):
    return stored_pack(server)


def test_a_team_is_drafted_by_touch_and_keys_and_the_rest_are_gone(server, windows):
    table = server.table(
        "arena", one_screen=True, pack=stored_pack(server, draft=2), map=HILL, first="red"
    )
    page = windows.sit(table, "red", phone=True)
    expect(page.locator(".draft-tile")).to_have_count(5)
    page.locator(".draft-tile[data-key=red-engineer]").tap()
    expect(page.locator(".draft-card .card-title")).to_have_text(["Engineer", "Sentry"])
    assert_accessible(page)
    with playing(page):
        confirm_button(page).tap()
    expect(line(page)).to_contain_text("BLU picks 2 classes.")
    for keys in (["2"], ["2", "ArrowDown"], ["n", "n"]):
        for key in keys:
            page.locator(".viewport-surface").press(key)
        with playing(page):
            page.keyboard.press("Enter")
    picks = ["red-engineer", "blu-medic", "blu-heavy", "red-medic"]
    assert decisions(table) == [f"pick {unit}" for unit in picks]
    expect(page.locator(".draft")).to_have_count(0)
    expect(page.locator(".roster-entry")).to_have_count(4)
    expect(page.locator("[data-unit]")).to_have_count(2)


def test_a_small_phone_shows_every_class_and_its_whole_name(server, windows):
    table = server.table("arena", one_screen=True, pack="nine-classes")
    page = windows.sit(table, "red", phone=True)
    expect(page.locator(".draft-tile")).to_have_count(9)
    clipped = """(all) => all.filter((each) => each.scrollWidth > each.clientWidth
        || each.scrollHeight > each.clientHeight + 1).map((each) => each.textContent)"""
    # The lower height leaves the board as little room as a lesson does.
    for height in (640, 540):
        page.set_viewport_size({"width": 360, "height": height})
        assert page.locator(".draft-pool, .draft-words > b").evaluate_all(clipped) == []


def test_the_emblem_of_the_point_is_drawn_over_terrain_in_its_middle(server, windows, pack):
    board = HILL | {"terrain": [box(11.5, 9.5, 12.5, 10.5)]}
    table = server.table("arena", one_screen=True, pack=pack, map=board, position=BATTLE)
    page = windows.sit(table, "red")
    expect(page.locator(".terrain ~ .signs .held[data-side=blu] .emblem")).to_be_visible()
    expect(page.locator(".items .emblem")).to_have_count(0)


def test_a_trap_a_heal_and_a_sentry_save_the_point_by_mouse_and_keys(server, windows, pack):
    table = server.table("arena", one_screen=True, pack=pack, map=HILL, position=BATTLE)
    page = windows.sit(table, "red", speed=20)
    selected(page, "red-demoman")
    expect(entry(page, "blu-spy")).to_contain_text("in\u00a02")
    expect(page.locator(".items .point.held[data-side=blu] .gained")).to_have_count(2)
    page.keyboard.press("e")
    expect(warning(page)).to_have_text(
        "Ending the turn loses the game: BLU gains its last capture."
    )
    page.keyboard.press("Escape")
    point_at(page, 7, 10)
    expect(warning(page)).to_have_text("The Demoman would set off a trap: about 4 damage.")
    action(page, "Lay trap").click()
    with playing(page):
        click(page, 4, 12)
    expect(page.locator(".items .trap")).to_have_count(2)

    entry(page, "red-medic").click()
    action(page, "Heal").click()
    expect(line(page)).to_have_text("Heal the Engineer: +9 health, to 13 of 15.")
    expect(page.locator(".health[data-of=red-engineer] .gain")).to_have_count(1)
    confirm(page)
    selected(page, "red-medic")
    point_at(page, 12, 16)
    expect(page.locator(".reading")).to_have_text("3.0 in · +4 health")
    with playing(page):
        click(page, 12, 16)
    expect(page.locator(".items .health-pack.gone")).to_have_text("6")

    entry(page, "red-engineer").click()
    selected(page, "red-engineer")
    point_at(page, 10.8, 11.2)
    expect(line(page)).to_contain_text("Take the point")
    with playing(page):
        click(page, 10.8, 11.2)
    action(page, "Build").wait_for()
    for key in ("b", *["ArrowUp"] * 3):
        page.keyboard.press(key)
    expect(line(page)).to_contain_text("Build the Sentry")
    confirm_button(page).wait_for()
    with playing(page):
        page.keyboard.press("Enter")
    expect(entry(page, "red-sentry")).to_be_visible()
    with playing(page):
        page.keyboard.press("e")
    expect(page.locator("#objective")).to_contain_text("RED owns it")
    assert decisions(table) == [
        "trap red-demoman 4,12",
        "heal red-medic red-engineer",
        "move red-medic 12,16",
        "move red-engineer 10.8,11.2",
        "build red-engineer 10.8,9.7",
        "end",
    ]


def test_a_trap_is_laid_by_two_taps(server, windows, pack):
    table = server.table("arena", one_screen=True, pack=pack, map=HILL, position=BATTLE)
    page = windows.sit(table, "red", phone=True)
    action(page, "Lay trap").tap()
    page.touchscreen.tap(*pixel_of(page, 5, 12))
    expect(page.locator(".trap.planned")).to_have_count(1)
    assert decisions(table) == []
    with playing(page):
        tap(confirm_button(page))
    assert decisions(table) == ["trap red-demoman 5,12"]


def test_the_map_editor_places_the_point_and_mirrors_health_packs(windows):
    page = start(windows, "Arena", "maps")
    press(page, "Point")
    click(page, 18, 8)
    page.get_by_label("The point's radius").fill("1.25")
    press(page, "Health pack")
    for spot in (2, 2), (8, 1):
        click(page, *spot)
    press(page, "Move")
    drag(page, (2, 2), (3, 2))
    click(page, 8, 1)
    press(page, "Remove shape")
    expect(page.locator(".canvas .map-pack")).to_have_count(2)
    yard = tomllib.loads(downloaded(page))["maps"]["yard"]
    assert yard == {"point": {"at": [18, 8], "radius": 1.25}, "health_packs": [[3, 2], [33, 22]]}
