from playwright.sync_api import expect

from tests.browser.support import (
    Windows,
    assert_accessible,
    caught_up,
    confirm_button,
    open_tab,
    pixel_of,
    playing,
)
from tests.server.scenes import RUN_PAST_HEAVY, field
from tests.server.support import Server, join

LAST_ROUND = {
    "pack": "reference",
    "map": {"rows": ["G.....", "......", "G...W."]},
    "position": {
        "turn": "mastermind",
        "round": 4,
        "figures": {"cap": "a1", "iron-man": "a3", "hydra-1": "d1"},
        "ap": {"cap": 1},
    },
}
SEATS = ("mastermind", "cap", "iron-man")


def action(page, name):
    return page.locator(f".actions [data-key='{name}']")


def press(page, name):
    with playing(page):
        action(page, name).click()


def click_square(page, square):
    page.locator(".viewport-map [data-menu=ready]").wait_for(state="attached")
    with playing(page):
        page.mouse.click(*pixel_of(page, ord(square[0]) - ord("a") + 0.5, int(square[1]) - 0.5))


def test_three_players_finish_a_game_through_a_crash_in_the_middle_of_a_reaction(browser, tmp_path):
    with Server(tmp_path) as server, Windows(browser, server) as windows:
        windows.expected.append("WebSocket connection to .* failed|net::ERR_")
        table = server.table("strike-teams", dict.fromkeys(SEATS, "human"), **LAST_ROUND)
        mastermind, cap, iron_man = pages = [windows.sit(table, seat) for seat in SEATS]

        press(mastermind, "Activate")
        click_square(mastermind, "a1")
        expect(action(cap, "Shield Block")).to_be_visible()
        caught_up(iron_man, table)
        expect(action(iron_man, "Shield Block")).to_have_count(0)

        server.kill()
        for page in pages:
            expect(page.get_by_role("alert")).to_contain_text("connection is lost")
        expect(action(cap, "Shield Block")).to_have_count(0)
        server.start()
        for page in pages:
            expect(page.get_by_role("alert")).to_be_hidden()

        press(cap, "Shield Block")
        caught_up(mastermind, table)
        press(mastermind, "End")
        caught_up(iron_man, table)
        for page, hero in (iron_man, "iron-man"), (cap, "cap"):
            expect(page.locator(".figure.chosen")).to_have_attribute("data-figure", hero)
        press(iron_man, "Activate")
        click_square(iron_man, "d3")
        click_square(iron_man, "e3")
        press(iron_man, "End")
        caught_up(cap, table)
        press(cap, "Activate")
        action(cap, "End").click()
        confirm_button(cap).click()

        for page, verdict in zip(
            pages, ["Victory for Heroes", "You win!", "You win!"], strict=True
        ):
            expect(page.get_by_role("dialog", name=verdict)).to_be_visible()
            page.keyboard.press("Escape")
        assert len({open_tab(page, "Log").inner_text() for page in pages}) == 1
        assert table.steps().count("react shield-block") == 1
    assert windows.errors == []


FAKE_NOTIFICATIONS = """
window.notified = [];
window.Notification = class {
  static permission = "default";
  static async requestPermission() { Notification.permission = "granted"; }
  constructor(title) { notified.push(title); }
  close() {}
};
"""
RECORDED_SOUND = "export function playSound(name) { (window.sounds ??= []).push(name);"


def listening_page(windows, table, seat):
    """A seat's page that records its sounds and notifications."""
    page = windows.open("/static/icon.svg")

    def record(route):
        reply = route.fetch()
        source = reply.text().replace("export function playSound(name) {", RECORDED_SOUND)
        route.fulfill(response=reply, body=source)

    page.route("**/sounds.js", record)
    page.add_init_script(FAKE_NOTIFICATIONS)
    page.goto(table.tickets["links"][seat])
    caught_up(page, table)
    return page


def heard(page, sound):
    return page.evaluate("window.sounds ?? []").count(sound)


def test_a_player_is_named_and_is_called_once_a_turn_by_sound_and_notification(windows, server):
    table = server.table("arena", **field())
    page = listening_page(windows, table, "blu")
    page.get_by_role("button", name="Add your name").click()
    page.get_by_label("Your name").fill("<i>Ben</i>")
    assert page.evaluate("Notification.permission") == "default"
    page.get_by_label("Notify me").click()
    expect(page.get_by_label("Notify me")).to_be_checked()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator(".roster[data-side=blu] .player-name")).to_have_text("<i>Ben</i>")
    table.ask("PUT", "/name", "red", name="<b>Ann</b>")
    table.ask("POST", "/chat", "red", text="hello")
    expect(open_tab(page, "Chat")).to_contain_text("<b>Ann</b>: hello")
    assert heard(page, "chat") == 1

    def after(seat, step):
        table.play(seat, step)
        caught_up(page, table)
        return heard(page, "turn"), page.evaluate("notified")

    table.ask("PUT", "/orders", "blu", orders={"blu-heavy": "never"})
    assert after("red", RUN_PAST_HEAVY) == (0, [])
    expect(open_tab(page, "Log")).to_contain_text("on your standing order")
    assert after("red", "end") == (1, [])
    assert after("blu", "move blu-heavy 9,12") == after("blu", "end") == (1, [])
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    assert after("red", "end") == (2, ["Your turn"])


def test_the_clock_counts_down_whatever_the_date_warns_and_ends_the_game(windows, server):
    table = server.table("arena", clock={"minutes": 0.05}, **field())
    page = listening_page(windows, table, "red")
    clock = page.locator(".roster[data-side=red] .clock")
    expect(clock).to_have_text("0:03")
    page.evaluate("""() => {
        Date.now = () => 0;
        window.shown = new Set();
        const clock = document.querySelector(".roster[data-side=red] .clock");
        const changes = { subtree: true, childList: true, characterData: true };
        new MutationObserver(() => shown.add(clock.textContent)).observe(clock, changes);
    }""")
    join(table, "blu")
    expect(page.get_by_role("dialog")).to_contain_text("RED ran out of time")
    shown = page.evaluate("[...shown]")
    assert (shown[-1], len(shown) > 1, heard(page, "lowTime")) == ("0:00", True, 1)
    assert shown == sorted(shown, reverse=True)
