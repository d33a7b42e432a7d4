"""The Arena board, used as people use it. Health is set so that no roll can change a result."""

from playwright.sync_api import expect

from tests.browser.support import (
    assert_accessible,
    caught_up,
    confirm_button,
    pixel_of,
    playing,
    press,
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
    return page.locator(f".actions [data-key='{name}']")


def entry(page, unit):
    return page.locator(f".roster-entry[data-key={unit}]")


def line(page):
    return page.locator("#prompt")


def warning(page):
    return page.locator(".table-warning")


def selected(page, unit):
    """Wait until the unit is selected, and the board knows what it can do."""
    page.locator(f".token.selected[data-unit={unit}]").wait_for()
    page.locator(".reach").first.wait_for(state="attached")


def decisions(table):
    return [step for step in table.steps() if not step.startswith("roll")]


def point_at(page, x, y):
    page.mouse.move(*pixel_of(page, x, y))


def click(page, x, y):
    page.mouse.click(*pixel_of(page, x, y))


def drag(page, start, end):
    point_at(page, *start)
    page.mouse.down()
    page.mouse.move(*pixel_of(page, *end), steps=3)
    page.mouse.up()


def confirm(page):
    with playing(page):
        confirm_button(page).click()


def smallest_unit(page):
    """The least width or height of any unit's figure, in pixels."""
    return page.locator("[data-unit] .figure").evaluate_all(
        """(figures) => Math.min(...figures.flatMap((figure) => {
            const { width, height } = figure.getBoundingClientRect();
            return [width, height];
        }))"""
    )


def covered_units(page):
    """Those on the screen whose base lies under an edge marker."""
    return page.evaluate(
        """() => [...document.querySelectorAll("[data-unit]")].filter((unit) => {
            const a = unit.querySelector(".base").getBoundingClientRect();
            return [...document.querySelectorAll(".edge-marker .plate")].some((marker) => {
                const b = marker.getBoundingClientRect();
                return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            });
        }).map((unit) => unit.dataset.unit)"""
    )


def test_a_game_is_played_to_its_end_by_mouse_through_a_reaction(server, windows):
    table, page = sit(server, windows, speed=20)
    selected(page, "red-soldier")
    point_at(page, 12.5, 5)
    expect(line(page)).to_contain_text("Jump (−2 HP), then 100% to defeat Heavy. At worst")
    expect(line(page)).to_contain_text("% to lose Soldier.")
    expect(page.locator(".reach.by-jump")).to_have_count(1)
    expect(page.locator(".reading")).to_have_text("3.5 in")
    expect(page.locator(".danger")).to_have_count(2)
    page.keyboard.press("d")
    expect(page.locator("#details")).to_contain_text("May draw fire from")
    expect(page.locator("#details")).to_contain_text("Your attacks")
    expect(page.locator("#details")).to_contain_text("Enemy attacks next turn")
    expect(page.locator("#details li")).to_have_count(4)
    assert_accessible(page)
    page.keyboard.press("d")
    click(page, 12.5, 5)
    confirm(page)
    with playing(page):
        action(page, "Fire").click()
    selected(page, "red-soldier")
    expect(page.locator(".reticle")).to_have_count(1)
    expect(page.locator(".health .loss")).to_have_count(0)
    expect(page.locator(".verdict")).to_have_count(0)
    page.locator(".health[data-of=blu-heavy]").click()
    expect(page.locator(".verdict")).to_have_text("100% to defeat")
    expect(page.locator(".health[data-of=blu-heavy]:has(.loss)")).to_have_text("1")
    with playing(page):
        confirm_button(page).dblclick()
    selected(page, "red-pyro")
    expect(page.locator("#score")).to_have_accessible_name("Units standing: RED 2, BLU 1")
    with playing(page):
        drag(page, (4, 16), (8, 16))
    selected(page, "red-pyro")
    # The figure's head is well clear of its base.
    click(page, 11, 15.2)
    confirm(page)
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

    def tap_and_confirm(unit, x, y):
        selected(page, unit)
        assert smallest_unit(page) >= 24
        page.touchscreen.tap(*pixel_of(page, x, y))
        with playing(page):
            tap(confirm_button(page))

    tap_and_confirm("red-soldier", 12.5, 5)
    assert_accessible(page)
    with playing(page):
        tap(action(page, "Hold fire"))
    selected(page, "red-soldier")
    entry(page, "blu-heavy").tap()
    with playing(page):
        tap(confirm_button(page))
    tap_and_confirm("red-pyro", 8, 16)
    selected(page, "red-pyro")
    page.touchscreen.tap(*pixel_of(page, 11, 16))
    confirm_button(page).wait_for()
    with playing(page):
        page.touchscreen.tap(*pixel_of(page, 11, 16))
    assert table.get()["state"]["winner"] == "red"


def test_a_game_is_played_to_its_end_by_keyboard(server, windows):
    table, page = sit(server, windows)

    def key(name, unit):
        selected(page, unit)
        page.keyboard.press(name)

    def enter():
        confirm_button(page).wait_for()
        with playing(page):
            page.keyboard.press("Enter")

    key("n", "red-soldier")
    key("g", "red-pyro")
    expect(line(page)).to_contain_text("Move, then 100% to defeat the Scout")
    enter()
    key("a", "red-pyro")
    enter()
    for _ in range(7):
        key("ArrowRight", "red-soldier")
    expect(page.locator(".reading")).to_have_text("3.5 in")
    expect(line(page)).to_contain_text("Jump (−2 HP)")
    enter()
    with playing(page):
        page.keyboard.press("f")
    key("a", "red-soldier")
    enter()
    assert table.get()["state"]["winner"] == "red"


def test_a_deployment_and_a_turn_of_walking_take_few_clicks_and_are_undone_whole(server, windows):
    table = server.table("arena", one_screen=True, pack="reference")
    page = windows.sit(table, "red")
    page.set_viewport_size({"width": 1280, "height": 800})
    confirm(page)
    expect(page.locator("#turn")).to_contain_text("BLU")
    press(page, "Undo")
    expect(page.locator("#turn")).to_contain_text("RED")
    confirm_button(page).wait_for()
    assert table.steps() == []

    entry(page, "red-heavy").click()
    click(page, 5, 17)
    expect(line(page)).to_have_text(
        "There the RED Heavy would not be wholly inside its spawn area."
    )
    click(page, 0.5, 15.5)
    page.locator("[data-unit=red-heavy][transform^='translate(0.5,15.5)']").wait_for()
    confirm(page)
    expect(page.locator("#turn")).to_contain_text("BLU")
    confirm(page)
    selected(page, "red-scout")
    start = caught_up(page, table)["state"]["units"]
    assert start["red-heavy"] == [0.5, 15.5]
    assert smallest_unit(page) >= 32
    expect(page.locator(".edge-marker")).to_have_count(0)

    def advance():
        action(page, "Advance").click()
        point_at(page, 14, 13)
        expect(page.locator(".ghost")).to_have_count(5)
        click(page, 14, 13)
        expect(line(page)).to_contain_text("Every unit is done")

    advance()
    press(page, "Undo")
    selected(page, "red-scout")
    assert table.get()["state"]["units"] == start

    page.evaluate("window.clicks = 0; addEventListener('pointerdown', () => window.clicks++, true)")
    advance()
    with playing(page):
        action(page, "End turn").click()
    state = table.get()["state"]
    assert page.evaluate("window.clicks") == 3
    assert state["waiting"] == "blu"
    assert all(at != start[unit] for unit, at in state["units"].items() if unit.startswith("red"))

    selected(page, "blu-scout")
    assert smallest_unit(page) >= 32
    page.set_viewport_size({"width": 390, "height": 844})
    entry(page, "blu-heavy").click()
    page.locator(".edge-marker[data-of=red-heavy]").click()
    expect(page.locator(".edge-marker[data-of=red-heavy]")).to_have_count(0)
    assert smallest_unit(page) >= 24
    # A marker keeps clear of a unit at the very edge, even if its own unit is just behind.
    page.locator(".edge-marker").first.wait_for()
    for _ in range(4):
        assert covered_units(page) == []
        page.mouse.move(200, 200)
        page.mouse.down()
        page.mouse.move(165, 200, steps=2)
        page.mouse.up()


def test_pointing_is_explained_and_a_far_click_moves_at_once(server, windows):
    table, page = sit(server, windows)
    selected(page, "red-soldier")
    point_at(page, 18, 5)
    expect(line(page)).to_contain_text("Terrain blocks every line")
    expect(page.locator(".blocker")).to_have_count(1)
    expect(page.locator(".table-card")).to_contain_text(
        "an enemy in sight within 7 in, with 4 dice"
    )
    expect(page.locator(".zone.hostile")).to_have_count(1)
    expect(page.locator(".after-moving")).to_have_count(1)
    click(page, 18, 5)
    expect(line(page)).to_contain_text("Jump (−2 HP), then 100% to defeat Heavy")
    press(page, "Cancel")
    point_at(page, 4, 16)
    expect(page.locator(".zone:not(.hostile)")).to_have_count(1)
    point_at(page, 10.5, 2)
    expect(page.locator(".table-card")).to_contain_text("It blocks sight")

    press(page, "Ruler")
    drag(page, (13, 9), (16, 13))
    expect(page.locator(".reading")).to_have_text("5.00 in")
    page.keyboard.press("Escape")
    drag(page, (8.7, 5), (9.3, 5))
    action(page, "End turn").click()
    expect(warning(page)).to_have_text("No unit has done anything in this turn.")
    press(page, "Cancel")
    assert table.steps() == []

    point_at(page, 9, 7)
    expect(page.locator(".reading")).to_have_text("2.0 in")
    page.wait_for_timeout(150)
    action(page, "Waypoint").click()
    with playing(page):
        click(page, 2, 7)
    selected(page, "red-soldier")
    click(page, 4, 16)
    selected(page, "red-pyro")
    click(page, 4, 7)
    expect(line(page)).to_contain_text("Move part way")
    confirm(page)
    assert table.steps() == ["move red-soldier 9,7 7,7", "move red-pyro 4,11"]


def test_the_same_drag_is_the_same_step_at_every_zoom(server, windows):
    table, page = sit(server, windows, {"units": {"red-pyro": [12, 9], "blu-pyro": [20, 2]}})
    for _ in range(3):
        selected(page, "red-pyro")
        with playing(page):
            drag(page, (12.1, 9.1), (13.73, 9.38))
        assert table.get()["state"]["units"]["red-pyro"] == [13.7, 9.4]
        with playing(page):
            press(page, "Undo")
        press(page, "Zoom in")


def test_a_flame_can_spare_a_target_and_a_lost_attack_must_be_confirmed(server, windows):
    units = {"red-pyro": [5, 5], "red-heavy": [5, 9], "blu-heavy": [7, 6], "blu-soldier": [3, 6]}
    table, page = sit(server, windows, {"units": units}, threats=False)
    selected(page, "red-pyro")
    expect(page.locator(".danger")).to_have_count(0)
    with playing(page):
        click(page, 5, 3.4)
    with playing(page):
        action(page, "Hold fire").click()
    click(page, 5, 9)
    selected(page, "red-heavy")
    click(page, 5, 11)
    expect(warning(page)).to_have_text("The Pyro would lose its attack.")
    assert decisions(table) == ["move red-pyro 5,3.4", "pass"]

    entry(page, "red-pyro").click()
    selected(page, "red-pyro")
    click(page, 7, 6)
    expect(page.locator(".health .loss")).to_have_count(2)
    entry(page, "blu-soldier").click()
    expect(page.locator(".health .loss")).to_have_count(1)
    confirm(page)
    selected(page, "red-heavy")
    action(page, "End turn").click()
    expect(warning(page)).to_have_text("The Heavy could still attack.")
    click(page, 3, 6)
    action(page, "Steady fire").click()
    expect(line(page)).to_contain_text("Gives up the move")
    confirm(page)
    assert decisions(table)[2:] == [
        "attack red-pyro blu-heavy",
        "attack red-heavy blu-soldier steady",
    ]


def test_nothing_is_given_up_without_a_word(server, windows):
    units = {"red-soldier": [5, 14], "red-pyro": [2, 16], "blu-heavy": [12, 14]}
    board = {"size": [24, 18], "terrain": []}
    table = server.table(
        "arena", pack="reference", map=board, position={"units": units}, threats=False
    )
    page = windows.sit(table, "red", phone=True)
    selected(page, "red-soldier")
    expect(page.locator("#objective")).to_contain_text("Defeat every enemy: 4 of 5 down")
    expect(page.locator(".choices button").first).to_contain_text("Aim")
    tap(action(page, "Aim"))
    with playing(page):
        tap(confirm_button(page))
    selected(page, "red-soldier")
    entry(page, "red-pyro").tap()
    expect(line(page)).to_have_text("Pyro: if it acts, the Soldier would lose its move.")
    page.touchscreen.tap(*pixel_of(page, 4.5, 17))
    expect(warning(page)).to_have_text("The Soldier would lose its move.")
    tap(action(page, "End turn"))
    expect(warning(page)).to_have_text("The step that you previewed has not been played.")
    assert decisions(table) == ["attack red-soldier blu-heavy"]


def test_an_advance_warns_of_fire_and_stops_at_the_reaction(server, windows):
    units = {"red-scout": [2, 12], "red-pyro": [8, 14], "blu-heavy": [20, 14]}
    table, page = sit(server, windows, {"units": units})
    selected(page, "red-scout")
    page.keyboard.press("v")
    page.keyboard.press("a")
    expect(warning(page)).to_contain_text("The Heavy may fire.")
    confirm(page)
    with playing(page):
        action(page, "Hold fire").click()
    selected(page, "red-scout")
    assert [step.split()[:2] for step in decisions(table)] == [["move", "red-pyro"], ["pass"]]
    expect(warning(page)).to_have_text("The advance stopped before the Scout moved.")


def test_a_move_towards_an_enemy_is_followed_by_the_attack_on_it(server, windows):
    units = {"red-scout": [13, 15], "blu-pyro": [21, 15], "blu-sniper": [21, 13]}
    table, page = sit(server, windows, {"units": units})
    selected(page, "red-scout")
    click(page, 21, 15)
    confirm(page)
    expect(line(page)).to_contain_text("Attack the Pyro")
    assert len(decisions(table)) == 1
    confirm(page)
    assert decisions(table)[1] == "attack red-scout blu-pyro"


def test_a_hint_selects_its_unit_and_is_dropped_when_dismissed(server, windows):
    units = {"red-scout": [1, 1], "red-heavy": [14, 14], "blu-pyro": [19, 9]}
    table, page = sit(server, windows, {"units": units, "health": {"blu-pyro": 1}})
    selected(page, "red-scout")

    def suggest_the_heavy(route):
        reply = route.fetch().json()
        route.fulfill(json={**reply, "step": "move red-heavy 14,16.5"})

    page.route("**/hint", suggest_the_heavy)
    press(page, "Hint")
    confirm_button(page).wait_for()
    expect(warning(page)).to_be_empty()
    page.locator("#guide").get_by_role("button").first.click()
    expect(confirm_button(page)).to_have_count(0)
    expect(page.locator(".ghost")).to_have_count(0)
    entry(page, "red-scout").click()
    press(page, "Hint")
    selected(page, "red-heavy")
    confirm(page)
    assert table.steps() == ["move red-heavy 14,16.5"]


def test_a_phone_follows_a_unit_into_a_fight_and_shows_every_target(windows, server):
    units = {
        "red-scout": [14, 12],
        "red-heavy": [7, 12],
        "blu-pyro": [22, 11],
        "blu-sniper": [24.5, 13],
    }
    table = server.table(
        "arena", pack="reference", map={"size": [36, 24]}, position={"units": units}
    )
    page = windows.sit(table, "red", phone=True)
    selected(page, "red-scout")
    with playing(page):
        table.play("red", "move red-scout 21,13.5")
    action(page, "Aim").wait_for()
    for unit in ("red-scout", "blu-pyro", "blu-sniper"):
        assert 50 < pixel_of(page, *table.get()["state"]["units"][unit])[0] < 340, unit
