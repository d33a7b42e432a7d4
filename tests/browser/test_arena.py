"""The Arena board, used as people use it. Health is set so that no roll can change a result."""

from playwright.sync_api import expect

from tests.browser.support import (
    assert_accessible,
    confirm_button,
    pixel_of,
    playing,
    tap,
)
from tests.games.arena.support import WALL

SKIRMISH = {
    "units": {
        "red-soldier": [9, 5],
        "red-pyro": [4, 16],
        "blu-heavy": [18, 5],
        "blu-scout": [11, 16],
    },
    "health": {"blu-heavy": 1, "blu-scout": 1},
}


def sit(server, windows, position=SKIRMISH, phone=False, speed=0, **keys):
    board = {"size": [24, 18], "terrain": [WALL]}
    table = server.table(
        "arena", one_screen=True, pack="reference", map=board, position=position, **keys
    )
    return table, windows.sit(table, "red", phone=phone, speed=speed)


def action(page, name):
    return page.locator(".choices").get_by_role("button", name=name)


def proposal(page):
    return page.locator(".proposal")


def decisions(table):
    return [step for step in table.steps() if not step.startswith("roll")]


def click(page, x, y):
    page.mouse.click(*pixel_of(page, x, y))


def drag(page, start, end):
    page.mouse.move(*pixel_of(page, *start))
    page.mouse.down()
    page.mouse.move(*pixel_of(page, *end), steps=3)
    page.mouse.up()


def take_up(page, x, y):
    click(page, x, y)
    action(page, "Go to").wait_for()


def test_a_game_is_played_to_its_end_by_mouse_through_a_reaction(server, windows):
    table, page = sit(server, windows, speed=20)
    take_up(page, 9, 5)
    page.mouse.move(*pixel_of(page, 12.5, 5))
    expect(proposal(page)).to_contain_text("for 2 health")
    expect(proposal(page)).to_contain_text("May draw fire from BLU Heavy")
    assert_accessible(page)
    click(page, 12.5, 5)
    with playing(page):
        confirm_button(page).click()
    with playing(page):
        action(page, "Fire").first.click()
    action(page, "Attack Heavy").wait_for()
    click(page, 18, 5)
    expect(proposal(page)).to_contain_text("100% to defeat")
    with playing(page):
        confirm_button(page).dblclick()
    with playing(page):
        drag(page, (4, 16), (8, 16))
    action(page, "Attack Scout").click()
    with playing(page):
        confirm_button(page).click()
    assert decisions(table) == [
        "jump red-soldier 12.5,5",
        "fire",
        "attack red-soldier blu-heavy",
        "move red-pyro 8,16",
        "attack red-pyro",
    ]
    assert table.get()["state"]["winner"] == "red"


def test_a_game_is_played_to_its_end_by_touch_on_a_phone(server, windows):
    table, page = sit(server, windows, phone=True)

    def tap_and_confirm(x, y):
        action(page, "Go to").wait_for()
        page.touchscreen.tap(*pixel_of(page, x, y))
        with playing(page):
            tap(confirm_button(page))

    page.touchscreen.tap(*pixel_of(page, 9, 5))
    tap_and_confirm(12.5, 5)
    assert_accessible(page)
    with playing(page):
        tap(action(page, "Hold fire"))
    tap_and_confirm(18, 5)
    tap(action(page, "Pyro"))
    tap_and_confirm(8, 16)
    tap_and_confirm(11, 16)
    assert table.get()["state"]["winner"] == "red"
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_game_is_played_to_its_end_by_keyboard(server, windows):
    table, page = sit(server, windows)

    def press(key, once_there_is):
        once_there_is.wait_for()
        page.keyboard.press(key)

    def confirm():
        with playing(page):
            press("Enter", confirm_button(page))

    press("3", action(page, "Pyro"))
    press("g", action(page, "Go to"))
    wanted = page.get_by_role("button", name="In range of the BLU Scout", exact=True)
    wanted.wait_for()
    while not wanted.evaluate("button => button === document.activeElement"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    confirm()
    press("a", action(page, "Attack Scout"))
    confirm()
    press("2", action(page, "Soldier"))
    for _ in range(7):
        press("ArrowRight", action(page, "Go to"))
    expect(proposal(page)).to_contain_text("Rocket Jump to 12.5,5")
    confirm()
    with playing(page):
        press("f", action(page, "Hold fire"))
    press("a", action(page, "Attack Heavy"))
    confirm()
    assert table.get()["state"]["winner"] == "red"


def test_a_ready_deployment_is_adjusted_and_played(server, windows):
    table = server.table("arena", one_screen=True, pack="reference")
    page = windows.sit(table, "red")
    action(page, "Heavy").click()
    click(page, 5, 20)
    expect(page.locator(".toast")).to_contain_text("not be wholly inside its spawn area")
    click(page, 0.5, 15.5)
    page.locator("[data-unit=red-heavy][transform^='translate(0.5,15.5)']").wait_for()
    confirm_button(page).click()
    expect(page.locator("#prompt")).to_contain_text("BLU deploys")
    confirm_button(page).click()
    expect(page.locator("#prompt")).to_contain_text("RED's turn")
    assert table.get()["state"]["units"]["red-heavy"] == [0.5, 15.5]


def test_pointing_is_explained_and_only_a_legal_drop_is_played(server, windows):
    table, page = sit(server, windows)
    drag(page, (4, 16), (4, 8))
    expect(page.locator(".toast")).to_contain_text("moves at most 5 in")
    expect(page.locator(".ghost")).to_have_count(0)
    drag(page, (3.7, 16), (4.3, 16))

    click(page, 4, 7)
    expect(proposal(page)).to_contain_text("As far as it can: Move to 4,11")
    page.keyboard.press("Escape")
    take_up(page, 9, 5)
    page.mouse.move(*pixel_of(page, 18, 5))
    expect(proposal(page)).to_contain_text("Terrain blocks every line")
    expect(page.locator(".blocker")).to_have_count(1)

    page.get_by_role("button", name="Ruler").click()
    drag(page, (13, 9), (16, 13))
    expect(page.locator(".ruler")).to_have_text("5.00 in")
    page.keyboard.press("Escape")
    assert table.steps() == []

    page.keyboard.down("Shift")
    click(page, 9, 7)
    page.keyboard.up("Shift")
    with playing(page):
        click(page, 7, 7)
    assert table.steps() == ["move red-soldier 9,7 7,7"]


def test_the_same_drag_is_the_same_step_at_every_zoom(server, windows):
    table, page = sit(server, windows, {"units": {"red-pyro": [12, 9], "blu-pyro": [20, 2]}})
    for _ in range(3):
        with playing(page):
            drag(page, (12.1, 9.1), (13.73, 10.38))
        assert table.get()["state"]["units"]["red-pyro"] == [13.7, 10.4]
        with playing(page):
            page.get_by_role("button", name="Undo").click()
        page.get_by_role("button", name="Zoom in").click()


def test_a_flame_can_spare_a_target_and_an_unused_attack_is_queried(server, windows):
    units = {"red-pyro": [5, 5], "red-heavy": [5, 9], "blu-heavy": [7, 6], "blu-soldier": [3, 6]}
    table, page = sit(server, windows, {"units": units}, threats=False)
    take_up(page, 5, 5)
    expect(page.locator(".threat")).to_have_count(0)
    click(page, 7, 6)
    action(page, "BLU Soldier").click()
    expect(action(page, "BLU Soldier")).to_have_attribute("aria-pressed", "false")
    with playing(page):
        confirm_button(page).click()
    action(page, "End turn").click()
    expect(page.get_by_role("dialog")).to_contain_text("The RED Heavy could still attack")
    page.get_by_role("button", name="Go back").click()
    click(page, 5, 9)
    action(page, "Attack Soldier").click()
    action(page, "Steady fire").click()
    expect(proposal(page)).to_contain_text("Gives up the move")
    with playing(page):
        confirm_button(page).click()
    assert decisions(table) == ["attack red-pyro blu-heavy", "attack red-heavy blu-soldier steady"]
