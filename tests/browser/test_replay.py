import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible, shown_seq

# In the last round Captain America could win by destroying the point beside him. He walks away.
BLUNDER = {
    "pack": "reference",
    "map": {"rows": ["G.W.", "G..."]},
    "position": {"turn": "heroes", "round": 4, "figures": {"cap": "b1", "iron-man": "a2"}},
    "steps": ["activate iron-man rest", "end", "activate cap", "move cap a1", "end"],
}


@pytest.fixture
def page(windows, server):
    table = server.table("strike-teams", **BLUNDER)
    page = windows.open(f"/games/{table.id}/replay")
    page.get_by_text("0 / 5").wait_for()
    return page


def test_the_slider_and_the_keys_go_both_ways(page):
    log = page.get_by_role("tabpanel", name="Log")
    page.get_by_role("slider").fill("4")
    expect(log).to_contain_text("to a1")
    page.get_by_role("button", name="Step back").click()
    expect(log).not_to_contain_text("to a1")
    page.keyboard.press("ArrowRight")
    expect(log).to_contain_text("to a1")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(log).to_contain_text("Mastermind won")


def test_playing_on_starts_a_new_game_from_that_moment(page, server):
    page.get_by_role("slider").fill("3")
    page.get_by_text("3 / 5").wait_for()
    page.get_by_role("button", name="Play on from here").click()
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url(re.compile(r"/games/[\w-]+$"))
    shown_seq(page)
    state = server.http.get(f"/api/games/{page.url.rpartition('/')[2]}").json()["state"]
    assert (state["figures"]["cap"], state["ap"]["cap"], state["winner"]) == ("b1", 6, None)


def test_on_a_phone_a_mistake_is_explained_and_its_line_brings_the_board_into_view(windows, server):
    table = server.table("strike-teams", **BLUNDER)
    page = windows.open(f"/games/{table.id}/replay#review", phone=True)
    lesson = page.locator(".review-item").first
    expect(lesson).to_contain_text("Heroes, round 4")
    expect(lesson).to_contain_text("Captain America moved to a1")
    expect(lesson).to_contain_text("Nobody destroyed the white point on c1.")
    lesson.get_by_role("button", name="The better line").click()
    expect(page.get_by_role("heading", name="A better line")).to_be_in_viewport()


def test_the_review_charts_the_game_and_plays_through_a_better_line(page):
    page.get_by_role("tab", name="Review").click()
    page.get_by_role("button", name="Review this game").click()
    expect(page.get_by_role("img", name=re.compile("win chance of .* to 0%"))).to_be_visible()
    page.get_by_role("button", name="The better line").first.click()
    page.get_by_role("heading", name="A better line").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Play it through").click()
    page.get_by_role("tab", name="Log").click()
    log = page.get_by_role("tabpanel", name="Log")
    expect(log).to_contain_text("destroyed the white point")
    page.get_by_role("button", name="Back to the game").click()
    expect(log).not_to_contain_text("destroyed the white point")
