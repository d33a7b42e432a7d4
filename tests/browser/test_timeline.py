"""The state changes first, and its animation can be cancelled at any point."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import caught_up, open_tab, playing, press
from tests.browser.test_table import DUEL, STANDOFF
from tests.server.support import bearer

# At this speed no cue ends by itself during a test.
CRAWL = 0.0001
HYDRA_ON = "[data-figure=hydra-1][transform='translate({})']"
MOTIONS = (
    "document.querySelector('.viewport-map').getAnimations({ subtree: true })"
    ".filter((each) => !(each instanceof CSSAnimation)).length"
)


@pytest.fixture
def table(server):
    table = server.table("strike-teams", **STANDOFF)
    table.play("mastermind", "activate hydra")
    return table


def start_moving(windows, table, seat=None):
    """A page on which a henchman has set off for d2, and will not arrive."""
    page = windows.sit(table, seat, speed=CRAWL)
    table.play("mastermind", "move hydra-1 d2")
    expect(page.locator("#prompt .event")).to_contain_text("to d2")
    assert page.evaluate(MOTIONS) > 0
    return page


def assert_at_rest(page, table, centre):
    caught_up(page, table)
    expect(page.locator(HYDRA_ON.format(centre))).to_have_count(1)
    expect(page.locator("#prompt .event")).to_have_count(0)
    assert page.evaluate(MOTIONS) == 0


def test_an_undo_cancels_the_animation_of_the_step_that_it_takes_back(windows, table):
    page = start_moving(windows, table)
    headers = bearer(table.tokens["mastermind"])
    body = {"seq": table.get()["seq"]}
    table.server.http.post(f"/api/games/{table.id}/undo", json=body, headers=headers)
    assert_at_rest(page, table, "3.5 0.5")
    expect(open_tab(page, "Log")).not_to_contain_text("to d2")


def test_asking_for_reduced_motion_cancels_what_is_moving(windows, table):
    page = start_moving(windows, table)
    page.emulate_media(reduced_motion="reduce")
    assert_at_rest(page, table, "3.5 1.5")


def test_other_players_updates_wait_their_turn_until_they_are_skipped(windows, table):
    page = start_moving(windows, table)
    table.play("mastermind", "move hydra-1 c2", "move hydra-1 d2", "move hydra-1 e2")
    log = open_tab(page, "Log")
    page.get_by_role("button", name="Skip ahead").wait_for()
    expect(log).not_to_contain_text("to c2")
    press(page, "Skip ahead")
    assert_at_rest(page, table, "4.5 1.5")
    expect(log).to_contain_text("to c2")


def test_a_players_own_update_cuts_in_and_the_ending_states_the_standing_once(windows, table):
    page = start_moving(windows, table, "heroes")
    table.play("heroes", "resign heroes")
    expect(page.locator("#prompt .event")).to_contain_text("resigned")
    assert page.evaluate(MOTIONS) == 0
    page.emulate_media(reduced_motion="reduce")
    ending = page.get_by_role("dialog", name="Victory for Mastermind")
    expect(ending.get_by_text("resigned")).to_have_text(
        "Heroes resigned at Heroes 0, Mastermind 1."
    )
    expect(ending).to_contain_text("Defeats")


def test_seeking_cancels_a_replays_animation_with_its_effects(windows, server):
    position = {"turn": "red", "units": {"red-scout": [8, 6], "blu-pyro": [18, 6]}}
    table = server.table("arena", **DUEL | {"position": position})
    table.play("red", "move red-scout 8,2")
    page = windows.open(f"/games/{table.id}/replay", speed=CRAWL)
    press(page, "Step forward")
    expect(page.locator(".effects .dust")).to_have_count(1)
    press(page, "Start")
    expect(page.locator("[data-unit=red-scout][transform^='translate(8,6)']")).to_have_count(1)
    expect(page.locator(".effects *")).to_have_count(0)
    assert page.evaluate(MOTIONS) == 0


def test_a_listener_hears_each_cue_in_order_and_none_after_a_cancel(windows):
    heard = windows.open("/rules/arena", speed=1).evaluate("""async () => {
        const { Timeline } = await import("/static/ui/animation-timeline.js");
        const heard = [];
        const timeline = new Timeline((wasCancelled) => heard.push(`idle ${wasCancelled}`));
        timeline.listen(({ event }, isNew) => heard.push(`${event} ${isNew}`));
        const cues = (events, duration) => [...events].map((event) => ({ event, duration }));
        await timeline.play(cues("aab", 1));
        const dropped = [timeline.play(cues("cd", 5)), timeline.play(cues("e", 5))];
        timeline.cancel();
        await Promise.all(dropped);
        await timeline.play(cues("f", 30));
        return heard;
    }""")
    assert heard == [
        *["a true", "a false", "b true", "idle false"],
        *["c true", "idle true"],
        *["f true", "idle false"],
    ]


def test_an_update_leaves_typing_and_scrolling_as_they_were(windows, server):
    table = server.table("strike-teams", **STANDOFF)
    table.play("mastermind", "activate hydra")
    page = windows.sit(table, "heroes")
    rules = open_tab(page, "Rules").locator(".prose")
    expect(rules).to_contain_text("S5 Activation")
    rules.evaluate("rules => rules.scrollTop = 40")
    with playing(page):
        table.play("mastermind", "move hydra-1 e1")
    assert rules.evaluate("rules => rules.scrollTop") == 40
    box = open_tab(page, "Chat").get_by_label("Message")
    box.press_sequentially("nce")
    box.evaluate("box => box.setSelectionRange(1, 1)")
    with playing(page):
        table.play("mastermind", "move hydra-1 d2")
    page.keyboard.type("i")
    assert box.input_value() == "nice"
    announcements = page.get_by_role("log", name="Announcements")
    expect(announcements.get_by_text("to d2")).to_have_count(1)


def test_a_splash_spreads_from_its_target_when_each_roll_is_an_update(windows, server):
    units = {"red-soldier": [6, 6], "blu-heavy": [11, 6], "blu-pyro": [12, 7.2]}
    keys = DUEL | {"position": {"units": units, "health": {"blu-heavy": 1}}}
    table = server.table("arena", real_dice=True, one_screen=True, **keys)
    table.play("red", "attack red-soldier blu-heavy", "roll 1 1 1", "roll 1")
    page = windows.open(f"/games/{table.id}/replay", speed=1)
    page.get_by_role("slider").fill("2")
    page.evaluate("""() => new MutationObserver(() => {
        const box = document.querySelector(".effects .burst")?.getBBox();
        if (box) window.blast = [box.x + box.width / 2, box.y + box.height / 2];
    }).observe(document.body, { subtree: true, childList: true })""")
    press(page, "Step forward")
    expect(open_tab(page, "Log")).to_contain_text("took 1 from splash")
    assert page.evaluate("window.blast") == pytest.approx([11, 6], abs=0.01)


def test_the_tab_says_that_it_is_a_players_turn_all_through_their_own_move(windows, table):
    assert "Your turn" in start_moving(windows, table, "mastermind").title()
