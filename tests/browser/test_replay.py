import re

from playwright.sync_api import expect

from tests.browser.support import assert_accessible, open_tab, press, shown_seq

# In the last round Captain America could win by destroying the point beside him. He walks away.
BLUNDER = {
    "pack": "reference",
    "map": {"rows": ["G.W.", "G..."]},
    "position": {"turn": "heroes", "round": 4, "figures": {"cap": "b1", "iron-man": "a2"}},
    "steps": ["activate iron-man rest", "end", "activate cap", "move cap a1", "end"],
}


def replay(windows, server, fragment="", **options):
    table = server.table("strike-teams", **BLUNDER)
    page = windows.open(f"/games/{table.id}/replay{fragment}", **options)
    page.get_by_role("slider").wait_for()
    return page


def play_on(page, server):
    """The state of the game that "Play on from here" starts."""
    press(page, "Play on from here")
    press(page, "Start the game")
    page.wait_for_url(re.compile(r"/games/[\w-]+$"))
    shown_seq(page)
    return server.http.get(f"/api/games/{page.url.rpartition('/')[2]}").json()["state"]


def test_the_slider_and_the_keys_go_both_ways_and_play_starts_again_at_the_end(windows, server):
    page = replay(windows, server)
    log, slider = open_tab(page, "Log"), page.get_by_role("slider")
    slider.fill("4")
    expect(log).to_contain_text("to a1")
    press(page, "Step back")
    expect(log).not_to_contain_text("to a1")
    page.keyboard.press("ArrowRight")
    expect(log).to_contain_text("to a1")
    slider.fill("3")
    slider.press(" ")
    expect(log).to_contain_text("Mastermind won")
    press(page, "Play")
    expect(log).not_to_contain_text("Mastermind won")
    expect(log).to_contain_text("Mastermind won")


def test_playing_on_starts_from_the_moment_shown_or_else_from_the_last_decision(windows, server):
    page = replay(windows, server, "#at=3")
    address = page.url
    page.get_by_text("3 / 5").wait_for()
    state = play_on(page, server)
    assert (state["figures"]["cap"], state["ap"]["cap"], state["winner"]) == ("b1", 6, None)
    page.goto(address.replace("#at=3", "#at=99"))
    page.get_by_text("5 / 5").wait_for()
    state = play_on(page, server)
    assert (state["figures"]["cap"], state["winner"]) == ("a1", None)


def test_on_a_phone_a_mistake_is_explained_and_its_line_uncovers_the_board(windows, server):
    page = replay(windows, server, "#review", phone=True)
    report = open_tab(page, "Review")
    item = report.locator(".review-item").first
    expect(item).to_contain_text("Heroes, round 4")
    expect(item).to_contain_text("Captain America moved to a1")
    expect(item).to_contain_text("Nobody destroyed the white point on c1.")
    puzzles = report.get_by_role("link", name="Puzzles from your mistakes")
    expect(puzzles).to_have_attribute("href", f"/puzzles/from/{page.url.split('/')[-2]}")
    item.get_by_role("button", name="The better line").click()
    expect(page.get_by_role("heading", name="A better line")).to_be_in_viewport(ratio=1)
    expect(page.locator("#drawer")).to_have_count(0)
    page.get_by_role("application").click(trial=True)
    for button in page.locator(".replay-controls").get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=1)


def test_the_review_charts_the_game_and_plays_through_a_better_line(windows, server):
    page = replay(windows, server, "#at=5")
    log, guide = open_tab(page, "Log"), page.locator("#guide")
    press(page, "Review")
    expect(page.get_by_role("img", name=re.compile("win chance of .* to 0%"))).to_be_visible()
    press(page, "Next mistake")
    expect(guide).to_contain_text("Nobody destroyed the white point on c1.")
    expect(log).not_to_contain_text("to a1")
    press(page, "Better line")
    expect(guide).to_contain_text("Step 1 of")
    assert_accessible(page)
    press(page, "Play")
    expect(log).to_contain_text("destroyed the white point")
    press(page, "Back to the game")
    expect(log).not_to_contain_text("destroyed the white point")
    expect(guide).to_contain_text("Mistake 1 of 1")
