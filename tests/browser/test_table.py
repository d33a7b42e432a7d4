import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    assert_accessible,
    caught_up,
    confirm_button,
    pixel_of,
    playing,
    tap,
)
from tests.server.support import wait_for

DUEL = {
    "pack": "reference",
    "map": {"size": [20, 12]},
    "position": {"turn": "red", "units": {"red-scout": [8, 6], "blu-heavy": [12, 6]}},
}
STANDOFF = {
    "pack": "reference",
    "map": {"rows": ["G...W", "G...."]},
    "position": {
        "turn": "mastermind",
        "figures": {"cap": "a1", "iron-man": "a2", "hydra-1": "d1"},
        "ap": {"cap": 2},
    },
}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def log_of(page):
    return page.get_by_role("tabpanel", name="Log")


def test_undo_takes_one_step_off_the_board_and_the_log_even_if_double_clicked(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    table.play("mastermind", "activate hydra", "move hydra-1 d2", "move hydra-1 e2")
    page = windows.sit(table, "mastermind")
    expect(log_of(page)).to_contain_text("to e2")
    with playing(page):
        page.get_by_role("button", name="Undo").dblclick(delay=50)
    expect(log_of(page)).not_to_contain_text("to e2")
    assert caught_up(page, table)["state"]["figures"]["hydra-1"] == "d2"


def test_a_step_can_be_played_while_the_reply_to_the_last_is_on_its_way(windows, server):
    table = server.table("arena", one_screen=True, **DUEL)
    page = windows.sit(table, "red")
    held = []
    page.route("**/steps", lambda route: held.append((route, route.fetch())), times=1)
    for _ in range(2):
        page.locator(".choices").get_by_role("button", name="End turn").click()
        with playing(page):
            page.get_by_role("dialog").get_by_role("button", name="End turn").click()
    route, reply = held[0]
    route.fulfill(response=reply)
    assert table.steps() == ["end", "end"]
    with playing(page):
        press(page, "Undo")
    assert table.steps() == ["end"]


def test_an_event_is_announced_and_its_rule_opens_in_place(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    page = windows.sit(table, "heroes")
    table.play("mastermind", "activate hydra")
    expect(page.get_by_role("log", name="Announcements")).to_contain_text("10 income")
    log_of(page).get_by_role("link", name="Rule S5").click()
    expect(page.get_by_role("dialog")).to_contain_text("S5 Activation")


def test_the_tab_says_whose_turn_it_is_and_a_standing_order_answers_for_a_player(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    page = windows.sit(table, "heroes")
    expect(page).not_to_have_title(re.compile("Your turn"))
    page.get_by_role("tab", name="Orders").click()
    with page.expect_response("**/orders"):
        page.get_by_role("combobox", name="Captain America").select_option("always")
    assert_accessible(page)
    table.play("mastermind", "activate hydra", "attack hydra-1 cap", "end")
    expect(page).to_have_title(re.compile("Your turn"))
    assert table.steps()[2].startswith("react")


def test_chat_reaches_the_other_player_as_text(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    page, other = windows.sit(table, "heroes"), windows.sit(table, "mastermind", phone=True)
    words = "<img src=x> uh, <b>hello</b>"
    page.get_by_role("tab", name="Chat").click()
    page.get_by_label("Message").press_sequentially(words)
    page.keyboard.press("Enter")
    expect(other.get_by_role("tab", name="Chat")).to_have_class("unread")
    tap(other.get_by_role("tab", name="Chat"))
    expect(other.get_by_role("tabpanel", name="Chat")).to_contain_text(f"Heroes: {words}")
    assert_accessible(other)
    assert other.evaluate("document.documentElement.scrollWidth") == 390


def test_real_dice_are_typed_in(windows, server):
    table = server.table("arena", real_dice=True, steps=["attack red-scout blu-heavy"], **DUEL)
    page = windows.sit(table, "red")
    expect(page.locator(".actions")).to_contain_text("Roll 2 dice")
    expect(page.locator("#players")).to_contain_text("real dice")
    page.keyboard.type("44")
    assert_accessible(page)
    with playing(page):
        page.keyboard.press("Enter")
    assert table.steps()[-1] == "roll 4 4"


def test_a_hint_is_explained_and_played_once_with_the_browsers_randomness(windows, server):
    table = server.table("arena", **DUEL)
    page = windows.sit(table, "red")
    with page.expect_response("**/hint") as answered:
        press(page, "Hint")
    hint = answered.value.json()
    step = hint["step"]
    expect(page.locator("#guide")).to_contain_text(f"{hint['action']} {hint['reason']}")
    assert "red-" not in page.locator("#guide").text_content()
    with page.expect_request("**/steps") as sent, playing(page):
        confirm_button(page).dblclick()
    assert re.fullmatch("[0-9a-f]{16}", sent.value.post_data_json["entropy"])
    assert sent.value.post_data_json["step"].split()[0] == step.split()[0]
    assert caught_up(page, table)["seq"] == 1


def test_resigning_ends_the_game_and_both_players_meet_in_the_rematch(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    loser, winner = windows.sit(table, "heroes"), windows.sit(table, "mastermind", theme="dark")
    press(loser, "Menu")
    press(loser, "Resign")
    loser.get_by_role("dialog", name="Resign for").get_by_role("button", name="Resign").click()
    ending = winner.get_by_role("dialog", name="You win!")
    expect(ending).to_contain_text("Heroes resigned at Heroes 0, Mastermind 1.")
    expect(ending).to_contain_text("White spawn points: Heroes 0, Mastermind 1.")
    assert_accessible(winner)
    ending.get_by_role("button", name="Swap sides").click()
    expect(winner.locator("#players")).to_contain_text("Heroesyou")
    loser.get_by_role("dialog").get_by_role("button", name="Join the rematch").click()
    expect(loser.locator("#players")).to_contain_text("Mastermindyou")
    assert winner.url == loser.url != table.tickets["watch"]


def test_a_seat_handed_to_a_bot_plays_on_and_its_player_is_told(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    # The host's browser has played both seats, and so may give up either at once.
    gone = windows.sit(table, "mastermind")
    host = windows.sit(table, "mastermind", owner=True).context.new_page()
    host.goto(table.tickets["links"]["heroes"])
    host.get_by_title("Players and links").click()
    host.get_by_label("Hand over Mastermind").select_option("veteran")
    press(host, "Hand over")
    expect(host).to_have_title(re.compile("Your turn"))
    press(gone, "Watch instead")
    expect(gone.locator("#players")).to_contain_text("Veteran bot")
    expect(gone.get_by_role("button", name="Undo")).to_have_count(0)


def test_the_wheel_zooms_about_the_pointer_and_two_fingers_pinch(windows, server):
    page = windows.sit(server.table("arena", **DUEL), phone=True)

    def inch():
        return pixel_of(page, 11, 6)[0] - pixel_of(page, 10, 6)[0]

    whole, (x, y) = inch(), pixel_of(page, 10, 6)
    touches = page.context.new_cdp_session(page)
    for kind, spread in [("touchStart", 30), ("touchMove", 45), ("touchMove", 60)]:
        fingers = [{"x": x - spread, "y": y}, {"x": x + spread, "y": y}]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_for(lambda: inch() == pytest.approx(2 * whole, rel=0.02))
    spot = pixel_of(page, 12, 7)
    page.mouse.move(*spot)
    page.mouse.wheel(0, -300)
    wait_for(lambda: inch() > 2.1 * whole)
    assert pixel_of(page, 12, 7) == pytest.approx(spot, abs=2)


def test_pressing_end_twice_before_the_server_answers_asks_once(windows, server):
    page = windows.sit(server.table("arena", one_screen=True, **DUEL), "red")
    held = []
    page.route("**/preview", lambda route: held.append(route))
    page.keyboard.type("ee")
    wait_for(lambda: page.title() and len(held) == 2)
    held[0].continue_()
    first = page.get_by_role("dialog").get_attribute("data-key")
    held[1].continue_()
    page.locator(f"dialog:not([data-key='{first}'])").wait_for()
    assert page.locator("dialog").count() == 1
