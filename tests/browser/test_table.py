import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    assert_accessible,
    caught_up,
    confirm_button,
    open_tab,
    pixel_of,
    playing,
    press,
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


def right_edge(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"]


def test_undo_takes_one_step_off_the_board_and_the_log_even_if_double_clicked(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    table.play("mastermind", "activate hydra", "move hydra-1 d2", "move hydra-1 e2")
    page = windows.sit(table, "mastermind")
    log = open_tab(page, "Log")
    expect(log).to_contain_text("to e2")
    with playing(page):
        page.get_by_role("button", name="Undo").dblclick(delay=50)
    expect(log).not_to_contain_text("to e2")
    assert caught_up(page, table)["state"]["figures"]["hydra-1"] == "d2"


def test_a_step_can_be_played_while_the_reply_to_the_last_is_on_its_way(windows, server):
    table = server.table("arena", one_screen=True, **DUEL)
    page = windows.sit(table, "red")
    held = []
    page.route("**/steps", lambda route: held.append((route, route.fetch())), times=1)
    for _ in range(2):
        page.locator(".actions [data-key='End turn']").click()
        with playing(page):
            confirm_button(page).click()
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
    open_tab(page, "Log").get_by_role("link", name="Rule S5").click()
    expect(page.get_by_role("dialog")).to_contain_text("S5 Activation")


def test_the_tab_says_whose_turn_it_is_and_a_standing_order_answers_for_a_player(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    page = windows.sit(table, "heroes")
    expect(page).not_to_have_title(re.compile("Your turn"))
    open_tab(page, "Orders")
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
    open_tab(page, "Chat")
    page.get_by_label("Message").press_sequentially(words)
    page.keyboard.press("Enter")
    expect(other.locator(".toast")).to_have_text(f"Heroes: {words}")
    panel, send = page.locator("#drawer"), page.get_by_role("button", name="Send")
    assert right_edge(send) <= right_edge(panel)
    expect(other.locator("#open-drawer.unread")).to_have_accessible_name("Chat")
    tap(other.locator("#open-drawer"))
    expect(other.get_by_role("tabpanel", name="Chat")).to_contain_text(f"Heroes: {words}")
    assert_accessible(other)
    assert other.evaluate("document.documentElement.scrollWidth") == 390


def test_real_dice_are_typed_in(windows, server):
    table = server.table("arena", real_dice=True, steps=["attack red-scout blu-heavy"], **DUEL)
    page = windows.sit(table, "red")
    expect(page.locator(".actions")).to_contain_text("Roll 2 dice")
    expect(page.locator(".site-header")).to_contain_text("Real dice")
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


def test_dismissing_a_hint_drops_its_step(windows, server):
    page = windows.sit(server.table("arena", **DUEL), "red")
    press(page, "Hint")
    confirm_button(page).wait_for()
    press(page, "Dismiss")
    expect(confirm_button(page)).to_have_count(0)


def test_a_click_with_the_network_down_is_refused_until_it_is_back(windows, server):
    windows.expected.append("ERR_INTERNET_DISCONNECTED")
    table = server.table("strike-teams", **STANDOFF)
    table.play("mastermind", "activate hydra")
    page = windows.sit(table, "mastermind")
    page.locator("[data-menu=ready]").wait_for()
    page.context.set_offline(True)
    page.mouse.click(*pixel_of(page, 3.5, 1.5))
    expect(page.locator(".toast.error")).to_contain_text("nothing was played")
    page.context.set_offline(False)
    expect(page.locator(".toast")).to_contain_text("Connected again. Nothing was played")
    assert caught_up(page, table)["seq"] == 1


def test_an_old_game_that_could_not_be_rebuilt_says_so_and_can_be_downloaded(windows, server):
    table = server.table("arena", **DUEL)
    with table.socket() as socket:
        welcome = socket.next("welcome")
    del welcome["scene"]["briefings"]
    page = windows.open("/rules/arena")
    page.route_web_socket(
        "**/socket", lambda ws: ws.on_message(lambda _: ws.send(json.dumps(welcome)))
    )
    for address in (f"/games/{table.id}", f"/games/{table.id}/replay"):
        page.goto(address)
        expect(page.get_by_role("alert")).to_contain_text("could not replay it")
        expect(page.get_by_role("link", name="Download the game")).to_be_visible()


def test_a_friends_undo_is_told(windows, server):
    table = server.table("arena", **DUEL)
    table.play("red", "end")
    page = windows.sit(table, "blu")
    table.ask("POST", "/undo", "red", seq=1)
    expect(page.locator(".toast")).to_contain_text("RED took back a step.")
    expect(page.locator("#turn")).to_contain_text("RED to play")


def test_pointing_and_a_long_press_show_a_card_and_play_nothing(windows, server):
    table = server.table("arena", **DUEL)
    page, phone = windows.sit(table, "red"), windows.sit(table, "red", phone=True)
    page.mouse.move(*pixel_of(page, 12, 6))
    expect(page.locator(".table-card")).to_contain_text("BLU Heavy")
    page.mouse.move(0, 0)
    expect(page.locator(".table-card")).to_be_empty()
    touches = phone.context.new_cdp_session(phone)
    box = phone.locator(".roster-entry[data-key=blu-heavy]").bounding_box()
    for x, y in [pixel_of(phone, 12, 6), (box["x"] + 10, box["y"] + 10)]:
        finger = [{"x": x, "y": y}]
        touches.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
        expect(phone.locator(".table-card")).to_contain_text("BLU Heavy")
        touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        press(phone, "Close the card")
        expect(confirm_button(phone)).to_have_count(0)
    assert table.steps() == []


def test_resigning_ends_the_game_and_both_players_meet_in_the_rematch(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    loser, winner = windows.sit(table, "heroes"), windows.sit(table, "mastermind", theme="dark")
    press(loser, "Menu")
    press(loser, "Resign")
    loser.get_by_role("dialog", name="Resign for").get_by_role("button", name="Resign").click()
    ending = winner.get_by_role("dialog", name="You win!")
    expect(ending).to_contain_text("Heroes resigned at Heroes 0, Mastermind 1.")
    expect(ending).to_contain_text("White points: Heroes 0, Mastermind 1.")
    assert_accessible(winner)
    ending.get_by_role("button", name="Swap sides").click()
    expect(winner.locator(".roster.near")).to_have_attribute("data-side", "heroes")
    loser.get_by_role("dialog").get_by_role("button", name="Join the rematch").click()
    expect(loser.locator(".roster.near")).to_have_attribute("data-side", "mastermind")
    assert winner.url == loser.url != table.tickets["watch"]


def test_a_seat_handed_to_a_bot_plays_on_and_its_player_is_told(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    # The host's browser has played both seats, and so may give up either at once.
    gone = windows.sit(table, "mastermind")
    host = windows.sit(table, "mastermind", owner=True).context.new_page()
    host.goto(table.tickets["links"]["heroes"])
    press(host, "Play that seat here")
    press(host, "Menu")
    press(host, "Players and links")
    host.get_by_label("Hand over Mastermind").select_option("veteran")
    press(host, "Hand over")
    expect(host).to_have_title(re.compile("Your turn"))
    press(gone, "Watch instead")
    expect(gone.locator(".roster[data-side=mastermind]")).to_contain_text("Veteran")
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


def test_pressing_a_button_twice_before_the_server_answers_opens_one_dialog(windows, server):
    page = windows.sit(server.table("arena", one_screen=True, **DUEL), "red")
    held = []
    page.route("**/catalog", lambda route: held.append(route))
    page.locator("button.player").first.dblclick()
    wait_for(lambda: page.title() and len(held) == 2)
    held[0].continue_()
    first = page.get_by_role("dialog").get_attribute("data-key")
    held[1].continue_()
    page.locator(f"dialog:not([data-key='{first}'])").wait_for()
    assert page.locator("dialog").count() == 1
