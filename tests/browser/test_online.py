import re

from playwright.sync_api import expect

from tests.browser.support import Windows, caught_up, pixel_of, playing
from tests.server.support import Server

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
    return page.locator(".choices").get_by_role("button", name=re.compile(name))


def press(page, name):
    with playing(page):
        action(page, name).click()


def click_square(page, square):
    action(page, "^End").wait_for()
    with playing(page):
        page.mouse.click(*pixel_of(page, ord(square[0]) - ord("a") + 0.5, int(square[1]) - 0.5))


def test_three_players_finish_a_game_through_a_crash_in_the_middle_of_a_reaction(browser, tmp_path):
    with Server(tmp_path) as server, Windows(browser, server) as windows:
        windows.expected.append("WebSocket connection to .* failed|net::ERR_")
        table = server.table("strike-teams", dict.fromkeys(SEATS, "human"), **LAST_ROUND)
        mastermind, cap, iron_man = pages = [windows.sit(table, seat) for seat in SEATS]

        press(mastermind, "Hydra")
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
        press(mastermind, "^End")
        caught_up(iron_man, table)
        expect(action(iron_man, "Rest Iron Man")).to_be_visible()
        expect(action(iron_man, "Captain America")).to_have_count(0)
        press(iron_man, "^Iron Man")
        click_square(iron_man, "d3")
        click_square(iron_man, "e3")
        press(iron_man, "^End")
        caught_up(cap, table)
        press(cap, "^Captain America")
        action(cap, "^End").click()
        cap.get_by_role("dialog").get_by_role("button", name="End it").click()

        for page, verdict in zip(
            pages, ["Victory for Heroes", "You win!", "You win!"], strict=True
        ):
            expect(page.get_by_role("dialog", name=verdict)).to_be_visible()
        assert len({page.get_by_role("tabpanel", name="Log").inner_text() for page in pages}) == 1
        assert table.steps().count("react shield-block") == 1
    assert windows.errors == []
