"""The new game's form, for the choices that only some packs have."""

from playwright.sync_api import expect

from tests.browser.support import assert_accessible, press
from tests.browser.test_lobby import start


def test_a_mission_is_drawn_for_the_chosen_team(windows, server):
    page = windows.open("/")
    press(page, "Custom game of Strike Teams")
    packs = page.get_by_label("Pack").locator("option").all_inner_texts()
    assert packs[:3] == ["quick-start", "campaign", "standard (older)"]
    page.get_by_label("Pack").select_option("campaign")
    page.get_by_role("checkbox", name="Iron Man").uncheck()
    expect(page.get_by_role("checkbox", name="Captain America")).to_be_disabled()
    page.get_by_role("checkbox", name="Wick").check()
    page.get_by_label("A player for each character").check()
    page.get_by_label("Mastermind").first.select_option("human")
    page.get_by_label("Length").select_option("1")
    assert_accessible(page)
    assert set(start(page, server)["seats"]) == {"cap", "wick", "mastermind"}


def test_only_the_house_rules_of_the_packs_mode_are_offered(windows):
    page = windows.open("/")
    press(page, "Custom game of Arena")
    expect(page.get_by_label("Captures to win")).to_have_count(1)
    expect(page.get_by_label("Quiet turns")).to_have_count(0)
    page.get_by_label("Pack").select_option("standard")
    expect(page.get_by_label("Captures to win")).to_have_count(0)
    expect(page.get_by_label("Quiet turns")).to_have_count(1)
