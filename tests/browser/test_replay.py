import re

from playwright.sync_api import expect

from tests.browser.support import assert_accessible, open_tab, press, shown_seq
from tests.browser.test_table import DUEL
from tests.server.tables.test_interruptions import ONE_DOWN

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


def test_a_silent_pass_takes_no_step_of_its_own(windows, server):
    steps = ["activate cap", "pass", "move cap b1", "pass"]
    table = server.table("strike-teams", **ONE_DOWN, steps=steps)
    page = windows.open(f"/games/{table.id}/replay")
    line = page.locator(".replay-line")
    expect(line).to_contain_text("0 / 2")
    for _ in range(2):
        press(page, "Step forward")
    expect(line).to_contain_text(re.compile(r"moved.*2 / 2"))
    press(page, "Step back")
    expect(line).to_contain_text(re.compile(r"activate.*1 / 2"))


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


def arrows(page, plan, kind):
    return page.locator(f".viewport .plan-arrows .{plan}[data-kind={kind}]")


def test_on_a_phone_the_review_opens_at_a_mistake_and_draws_it_before_its_words(windows, server):
    page = replay(windows, server, "#review", phone=True)
    guide = page.locator("#guide")
    expect(guide).to_contain_text("Heroes, round 4")
    expect(guide.get_by_text("The better plan destroys")).to_be_in_viewport(ratio=1)
    played, better = arrows(page, "played", "move"), arrows(page, "better", "attack")
    expect(played).to_have_attribute("data-piece", "cap")
    for arrow in played, better:
        expect(arrow).to_be_in_viewport(ratio=1)
    expect(played.locator(".plan-ink")).not_to_have_css("stroke-dasharray", "none")
    expect(better.locator(".plan-ink").first).to_have_css("stroke-dasharray", "none")
    press(page, "Better")
    expect(played).to_have_count(0)
    words = guide.get_by_text("Captain America moved to a1")
    expect(words).to_be_hidden()
    guide.get_by_text("More").click()
    expect(words).to_be_visible()
    press(page, "Full review")
    report = page.get_by_role("tabpanel", name="Review")
    puzzles = report.get_by_role("link", name="Puzzles from your mistakes")
    expect(puzzles).to_have_attribute("href", f"/puzzles/from/{page.url.split('/')[-2]}")
    expect(report).not_to_contain_text("Captain America moved to a1")
    press(page, "Show it")
    expect(page.locator("#drawer")).to_have_count(0)
    press(page, "Better line")
    expect(page.get_by_role("heading", name="A better line")).to_be_in_viewport(ratio=1)
    expect(better).to_have_count(1)
    page.get_by_role("application").click(trial=True)
    for button in page.locator(".replay-controls").get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=1)


def test_a_player_starts_at_her_own_mistake_with_only_what_differs_drawn(windows, server):
    """The coach's reply is written here, so that each side has a mistake with a known plan."""
    units = {"red-scout": [2, 2], "blu-heavy": [8, 2], "blu-sniper": [16, 6], "blu-pyro": [5, 5]}
    shared = "move blu-sniper 16,5"
    played = [shared, "move blu-heavy 9,2", "move blu-pyro 6,5", "end"]
    better = [shared, "move blu-heavy 7,2", "attack blu-heavy red-scout", "roll 1 1 1 1"]
    keys = DUEL | {"position": {"turn": "red", "units": units}}
    table = server.table("arena", steps=["end", *played, "resign red"], **keys)

    def mistake(side, at, played, better):
        words = dict.fromkeys(("title", "what_was_played", "allowed", "better_plan"), side)
        return words | {
            "side": side,
            "at": at,
            "played": played,
            "better": [{"step": s, "action": "Go 1 in to 16,5.25.", "reason": ""} for s in better],
            "chance_played": 0.2,
            "chance_better": 0.6,
            "gains": "That plan hits. It also hides.",
        }

    review = {
        "sides": ["red", "blu"],
        "chances": [0.5] * 7,
        "summary": ["It was even."],
        "mistakes": [mistake("red", 0, ["end"], ["end"]), mistake("blu", 1, played, better)],
    }
    page = windows.sit(table, "blu")
    page.route("**/review", lambda route: route.fulfill(json={"review": review}))
    page.goto(f"/games/{table.id}/replay#review")
    guide = page.locator("#guide")
    expect(guide).to_contain_text("Mistake 2 of 2")
    expect(guide.locator("p").first).to_have_text(
        "Win chance 20% instead of 60%. The better plan hits."
    )
    expect(arrows(page, "better", "attack")).to_have_attribute("data-piece", "blu-heavy")
    expect(arrows(page, "better", "move")).to_have_attribute("data-piece", "blu-heavy")
    expect(arrows(page, "played", "move")).to_have_count(2)
    expect(page.locator(".plan-faint")).to_have_attribute("data-piece", "blu-pyro")
    press(page, "Better line")
    expect(guide.locator("p")).to_have_text("Go 1 in.")
    press(page, "Back to the game")
    press(page, "End")
    expect(guide).to_contain_text("It was even.")
    press(page, "Full review")
    expect(page.get_by_role("tabpanel", name="Review")).to_contain_text("It was even.")
    expect(guide).not_to_contain_text("It was even.")


def test_the_review_charts_the_game_and_plays_through_a_better_line(windows, server):
    page = replay(windows, server, "#at=5")
    log, guide = open_tab(page, "Log"), page.locator("#guide")
    press(page, "Review")
    expect(page.get_by_role("img", name=re.compile("win chance of .* to 0%"))).to_be_visible()
    expect(guide).to_contain_text("Mistake 1 of 1")
    press(page, "End")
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
