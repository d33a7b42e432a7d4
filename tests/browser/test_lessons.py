import pytest
from playwright.sync_api import expect

from fireteam.games.strike_teams.rules.squares import centre, square_named
from fireteam.server.tasks.lesson_files import load_lesson
from tests.browser.support import assert_accessible, confirm_button, pixel_of, press


def reach(page, chapter, task):
    expect(page.locator("body")).to_have_attribute("data-task", f"{chapter}.{task}")


def action(page, label):
    return page.locator(f".actions [data-key='{label}']")


def click_square(page, square):
    page.locator(".viewport-map [data-menu=ready]").wait_for(state="attached")
    page.mouse.click(*pixel_of(page, *centre(square_named(square))))


def on_a_small_phone(windows, path):
    page = windows.open(path, phone=True)
    page.set_viewport_size({"width": 360, "height": 640})
    return page


def finish(page, game, pack, first=1):
    """Do every task from this chapter on as "Show me" suggests, and stop at the ending."""
    guide = page.locator("#guide")
    for number, chapter in enumerate(load_lesson(game, pack).chapters[first - 1 :], first):
        if number > first:
            confirm_button(page).click()
        for done, task in enumerate(chapter.tasks):
            reach(page, number, done + 1)
            assert guide.evaluate("box => box.scrollHeight <= box.clientHeight"), task.say
            press(page, "Show me")
            confirm_button(page).click()
        reach(page, number, len(chapter.tasks) + 1)


@pytest.mark.parametrize(("game", "pack"), [("strike-teams", "quick-start"), ("arena", "classic")])
def test_a_learner_finishes_the_lesson_on_a_small_phone_and_starts_a_game(windows, game, pack):
    page = on_a_small_phone(windows, f"/lessons/{game}")
    finish(page, game, pack)
    assert_accessible(page)
    confirm_button(page).click()
    page.wait_for_url("**/games/*")
    expect(page.locator(".roster.far")).to_contain_text("Level 2")


def test_the_first_lesson_leads_to_the_next_and_that_to_the_campaign(windows):
    page = on_a_small_phone(windows, "/lessons/strike-teams#7")
    finish(page, "strike-teams", "quick-start", 7)
    action(page, "Next lesson").click()
    reach(page, 1, 1)
    press(page, "Chapters")
    press(page, "6. Hold, and go up a level")
    finish(page, "strike-teams", "campaign", 6)
    expect(action(page, "Next lesson")).to_have_count(0)
    confirm_button(page).click()
    page.wait_for_url("**/campaigns?pack=campaign")


def test_the_lobby_offers_a_further_lesson_which_ends_in_a_game_on_its_own_pack(windows):
    page = on_a_small_phone(windows, "/")
    page.get_by_role("link", name="Learn the nine-classes rules").click()
    reach(page, 1, 1)
    press(page, "Chapters")
    press(page, "6. King of the Hill")
    finish(page, "arena", "nine-classes", 6)
    with page.expect_request("**/api/games") as sent:
        confirm_button(page).click()
    assert sent.value.post_data_json["pack"] == "nine-classes"
    page.wait_for_url("**/games/*")


def test_a_wrong_answer_is_explained_beside_the_task_and_any_right_one_goes_on(windows):
    page = windows.open("/lessons/strike-teams")
    guide = page.locator("#guide")
    # The click first activates him, which does the first task.
    click_square(page, "b1")
    expect(guide).to_contain_text("Hydra Soldier 1 is 3 squares away")
    expect(guide).to_contain_text("Move him beside the soldier")
    click_square(page, "e3")
    reach(page, 1, 3)
    expect(guide).not_to_contain_text("3 squares away")
    click_square(page, "e2")
    reach(page, 1, 4)
    press(page, "Chapters")
    press(page, "5. Be the Mastermind")
    reach(page, 5, 1)


def test_a_group_advance_is_one_answer(windows):
    page = windows.open("/lessons/arena")
    for task in (1, 2, 3):
        reach(page, 1, task)
        press(page, "Show me")
        confirm_button(page).click()
    reach(page, 1, 4)
    action(page, "Advance").click()
    with page.expect_request("**/lessons/arena/1") as sent:
        page.mouse.click(*pixel_of(page, 8, 9))
    assert sent.value.post_data_json["steps"][-1].count("move") == 4
    reach(page, 1, 5)
