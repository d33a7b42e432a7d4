"""The briefing, the summary between stages, "while you were away", and the ending."""

import re

from playwright.sync_api import expect

from tests.browser.support import assert_accessible, caught_up, open_tab, press
from tests.browser.test_table import DUEL, STANDOFF

# At this speed no cue ends by itself during a test.
CRAWL = 0.0001
BURNING = DUEL | {"position": DUEL["position"] | {"burning": ["blu-heavy"]}}
LAST_ROUND = {
    "pack": "clockwork",
    "position": {
        "turn": "heroes",
        "round": 4,
        "figures": {
            "anvil": "g7",
            "kestrel": "e10",
            "wick": "f10",
            "zephyr": "h10",
            "baroness": "g1",
        },
        "activated": ["anvil", "kestrel", "wick", "zephyr"],
        "active": "anvil",
    },
}


def test_the_briefing_comes_once_and_the_other_side_is_not_animated_behind_it(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    page = windows.sit(table, "heroes", briefing=True, phone=True)
    briefing = page.get_by_role("dialog")
    expect(briefing.get_by_role("heading", level=3).first).to_contain_text("Heroes: your side")
    assert_accessible(page)
    table.play("mastermind", "activate hydra")
    expect(page.locator("body")).to_have_attribute("data-seq", "")
    points = page.locator(".roster-entry[data-key=hydra] .roster-points")
    expect(points).to_have_text("0 AP")
    press(page, "Begin")
    expect(points).to_have_text("10 AP")
    page.reload()
    caught_up(page, table)
    expect(briefing).to_have_count(0)
    page.locator("#objective").click()
    expect(briefing).to_contain_text("White points: Heroes 0, Mastermind 1.")


def test_a_friends_briefing_shows_her_clock_and_asks_her_name(windows, server):
    table = server.table("arena", clock={"minutes": 10}, **DUEL)
    host, friend = windows.sit(table, "blu"), windows.sit(table, "red", briefing=True)
    expect(host.locator(".toast")).to_contain_text("has joined")
    briefing = friend.get_by_role("dialog")
    expect(briefing.locator(".clock.running")).to_be_visible()
    briefing.get_by_label("Your name").fill("Dana")
    expect(host.locator(".roster[data-side=red]")).to_contain_text("Dana")


def test_a_turn_played_before_the_page_loaded_is_shown_after_the_briefing(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    table.play("mastermind", "activate hydra")
    page = windows.open(table.tickets["links"]["heroes"], briefing=True)
    expect(page.get_by_role("list", name="Key to the board")).to_contain_text("point")
    points = page.locator(".roster-entry[data-key=hydra] .roster-points")
    expect(points).to_have_text("0 AP")
    press(page, "Begin")
    expect(points).to_have_text("10 AP")
    expect(page.locator("#guide")).to_have_count(0)


def test_a_stages_summary_waits_for_the_player_even_if_she_skips_to_it(windows, server):
    table = server.table("strike-teams", **LAST_ROUND)
    page = windows.sit(table, "heroes", speed=CRAWL)
    table.play("heroes", "end")
    press(page, "Skip ahead")
    summary = page.get_by_role("dialog", name="Stage 1 is over")
    expect(summary).to_contain_text("the Heroes scored 1, and the Mastermind 0")
    expect(summary).to_contain_text("Burst the boilers")
    table.play("mastermind", "activate baroness")
    expect(page.locator("body")).to_have_attribute("data-seq", "")
    expect(page.locator("#prompt .event")).to_have_count(0)
    press(page, "Begin stage 2")
    expect(page.locator("#prompt .event")).to_contain_text("Baroness")
    expect(page.locator("#objective")).to_contain_text(re.compile("boiler", re.IGNORECASE))


def test_a_turn_opens_with_what_the_last_one_cost(windows, server):
    table = server.table("arena", **BURNING)
    page = windows.sit(table, "blu")
    table.play("red", "end")
    expect(page.locator(".recap")).to_have_text("Last turn: BLU Heavy lost 2 health.")


def test_a_returning_player_is_told_what_she_missed_and_can_watch_it(windows, server):
    table = server.table("arena", **BURNING)
    page = windows.sit(table, "blu", speed=CRAWL)
    page.goto("/rules/arena")
    table.play("red", "end")
    page.goto(table.tickets["links"]["blu"])
    expect(page.locator("#guide")).to_contain_text("1 step was played. BLU Heavy lost 2 health.")
    heavy = page.locator(".roster-entry[data-key=blu-heavy] .roster-health")
    expect(heavy).to_have_text("28")
    press(page, "Watch it")
    expect(heavy).to_have_text("30")
    page.keyboard.press("Escape")
    expect(heavy).to_have_text("28")
    expect(open_tab(page, "Log").get_by_text("BLU Heavy took")).to_have_count(1)
    page.reload()
    caught_up(page, table)
    expect(page.locator("#guide")).to_have_count(0)


def test_the_ending_shows_the_turning_point_and_leads_to_it(windows, server):
    units = {"red-heavy": [5, 5], "blu-soldier": [10, 5]}
    position = {"turn": "red", "units": units, "health": {"red-heavy": 3, "blu-soldier": 4}}
    table = server.table("arena", **DUEL | {"position": position})
    page = windows.sit(table, "red", phone=True)
    table.play("red", "end")
    table.play("blu", "attack blu-soldier red-heavy")
    ending = page.get_by_role("dialog", name="Victory for BLU")
    expect(ending).to_contain_text("The win chance for BLU rose from")
    assert_accessible(page)
    ending.get_by_role("link", name="Watch it").click()
    expect(page).to_have_url(re.compile("replay#at=0"))


def test_a_win_against_a_bot_offers_the_next_level(windows, server):
    position = DUEL["position"] | {"health": {"blu-heavy": 1}}
    table = server.table(
        "arena", {"red": "human", "blu": "rookie"}, **DUEL | {"position": position}
    )
    page = windows.sit(table, "red")
    table.play("red", "attack red-scout blu-heavy")
    ending = page.get_by_role("dialog", name="You win!")
    expect(ending.get_by_role("link", name="Review")).to_be_visible()
    ending.get_by_role("button", name="Play Level 3").click()
    expect(page.locator(".roster[data-side=blu]")).to_contain_text("Level 3")
