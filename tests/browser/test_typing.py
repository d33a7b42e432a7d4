"""Typing never plays a step."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import confirm_button, open_tab, playing, press
from tests.browser.test_replay import BLUNDER
from tests.browser.test_table import DUEL, STANDOFF
from tests.server.support import wait_for

EVERY_SHORTCUT = "nice uh?pfagjws123456rcvdlm"
# Whether the page took the key as a shortcut, which it says by cancelling the event.
IS_TAKEN = """(element, keys) => !element.dispatchEvent(
    new KeyboardEvent("keydown", { ...keys, bubbles: true, cancelable: true }))"""


@pytest.fixture
def table(server):
    """The Mastermind can end the activation with `e`, and undo its start with `u`."""
    table = server.table("strike-teams", **STANDOFF)
    table.play("mastermind", "activate hydra")
    return table


def commands_sent(page):
    """Those sent from when the page's actions, and so their shortcuts, have arrived."""
    page.locator(".choices button").first.wait_for()
    sent = []
    page.on("request", lambda it: it.url.endswith(("/steps", "/undo", "/hint")) and sent.append(it))
    return sent


def assert_only_the_board_ends_the_turn(page, table, sent):
    assert not sent
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("application").press("e")
    with playing(page):
        confirm_button(page).click()
    assert len(sent) == 1
    assert table.steps() == ["activate hydra", "end"]


def test_words_typed_after_a_click_on_chat_or_send_go_into_the_box(windows, table):
    page = windows.sit(table, "mastermind")
    sent, box = commands_sent(page), page.get_by_label("Message")
    chat = page.get_by_role("tab", name="Chat")
    table.ask("POST", "/chat", "heroes", text="Hello")
    for approach in (
        page.locator("#open-drawer.unread").click,
        chat.click,
        lambda: press(page, "Send"),
        page.locator(".chat .log").click,
        page.get_by_role("button", name="Send").focus,
        chat.focus,
    ):
        approach()
        before = box.input_value()
        page.keyboard.type("nice")
        assert box.input_value() == before + "nice"
    assert_only_the_board_ends_the_turn(page, table, sent)


def test_keys_play_nothing_from_the_drawer_or_a_dialog(windows, table):
    page = windows.sit(table, "mastermind")
    sent = commands_sent(page)
    open_tab(page, "Log")
    places = page.locator("#drawer :is(button, a, [tabindex]):visible").all()
    assert places
    for place in places:
        place.focus()
        page.keyboard.type(EVERY_SHORTCUT.replace(" ", ""))
    press(page, "Menu")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.type(EVERY_SHORTCUT)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert_only_the_board_ends_the_turn(page, table, sent)


def test_a_key_that_is_modified_held_or_composing_is_no_shortcut(windows, table):
    page = windows.sit(table, "mastermind")
    sent = commands_sent(page)
    for flag in ("ctrlKey", "metaKey", "altKey", "repeat", "isComposing"):
        for place in (page.locator("body"), page.get_by_role("application")):
            for key in "euh":
                assert not place.evaluate(IS_TAKEN, {"key": key, flag: True}), (flag, key)
    assert_only_the_board_ends_the_turn(page, table, sent)


def test_a_hint_that_arrives_in_mid_sentence_leaves_the_words_in_the_box(windows, table):
    page = windows.sit(table, "mastermind")
    held = []
    page.route("**/hint", lambda route: held.append(route))
    press(page, "Hint")
    open_tab(page, "Chat")
    page.get_by_label("Message").press_sequentially("ni")
    wait_for(lambda: page.title() and held)
    held[0].continue_()
    page.locator("#guide").get_by_role("heading", name="Hint").wait_for()
    page.keyboard.type("ce")
    assert page.get_by_label("Message").input_value() == "nice"
    assert table.steps() == ["activate hydra"]


def test_letters_give_no_standing_order_and_so_answer_no_reaction(windows, table):
    table.play("mastermind", "attack hydra-1 cap")
    page = windows.sit(table, "heroes")
    open_tab(page, "Orders")
    order = page.get_by_role("combobox", name="Captain America")
    order.press_sequentially("nice")
    assert order.input_value() == "ask"
    with playing(page):
        order.press("ArrowDown")
    assert table.steps()[2].startswith("react")


def test_digits_in_the_chat_are_not_real_dice(windows, server):
    table = server.table("arena", real_dice=True, steps=["attack red-scout blu-heavy"], **DUEL)
    page = windows.sit(table, "red")
    open_tab(page, "Chat")
    page.keyboard.type("66\n")
    expect(page.locator(".chat .log")).to_contain_text("66")
    expect(page.locator(".actions")).to_contain_text("Roll 2 dice")
    assert table.steps() == ["attack red-scout blu-heavy"]


def test_a_lesson_and_a_replay_take_no_keys_from_the_drawer(windows, server):
    page = windows.open("/lessons/strike-teams")
    press(page, "Show me")
    confirm_button(page).wait_for()
    open_tab(page, "Log")
    for key in ("Enter", "h", "1", "e"):
        assert not page.locator(".log").evaluate(IS_TAKEN, {"key": key})
    page.get_by_role("application").press("Enter")
    page.locator("body[data-task='1.2']").wait_for()

    page.goto(f"/games/{server.table('strike-teams', **BLUNDER).id}/replay")
    page.get_by_text("0 / 5").wait_for()
    open_tab(page, "Log")
    for key in (" ", "End", "ArrowRight"):
        assert not page.locator(".log").evaluate(IS_TAKEN, {"key": key})
    page.get_by_role("application").press("End")
    page.get_by_text("5 / 5").wait_for()


def test_keys_work_again_the_moment_that_a_dialog_has_closed(windows, table):
    page = windows.sit(table, "mastermind")
    press(page, "Menu")
    assert page.locator("body").evaluate(
        f"body => (body.querySelector('dialog').close(), ({IS_TAKEN})(body, {{ key: '?' }}))"
    )
