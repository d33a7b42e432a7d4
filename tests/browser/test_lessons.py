import re

import pytest
from playwright.sync_api import expect

from fireteam.server.tasks.lessons import load_lesson
from tests.browser.support import assert_accessible, confirm_button
from tests.support import GAMES


def reach(page, chapter, task):
    expect(page.locator("body")).to_have_attribute("data-task", f"{chapter}.{task}")


@pytest.mark.parametrize("game", GAMES)
def test_a_learner_finishes_the_lesson_and_is_offered_a_game(windows, game):
    page = windows.open(f"/lessons/{game}", phone=game == "arena")
    for number, chapter in enumerate(load_lesson(game).chapters, 1):
        for done in range(len(chapter.tasks)):
            reach(page, number, done + 1)
            page.get_by_role("button", name="Show me").click()
            confirm_button(page).click()
        reach(page, number, len(chapter.tasks) + 1)
        if number == 1:
            assert_accessible(page)
        confirm_button(page).click()
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()


def test_a_step_off_the_lesson_is_explained_and_the_task_stays(windows):
    page = windows.open("/lessons/arena#4")
    page.get_by_role("button", name=re.compile("^Fire")).click()
    expect(page.get_by_role("status")).to_contain_text("Hold your fire")
    page.get_by_role("button", name="Hold fire").click()
    reach(page, 4, 2)
    expect(page.get_by_role("status")).to_be_empty()
