"""The daily puzzle, the streak, the puzzle's table, and puzzles from a game of one's own."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.support import assert_accessible, confirm_button, press
from tests.lab.puzzles.test_exercises import lost_game


def moves_made(page):
    return int(page.locator("body[data-moves]:not([data-moves=''])").get_attribute("data-moves"))


def solve_by_hints(page):
    while not page.get_by_role("heading", name="Solved", exact=True).count():
        made = moves_made(page)
        page.keyboard.press("h")
        expect(page.locator("#guide")).to_contain_text("Hint:")
        confirm_button(page).click()
        page.locator(f"body[data-moves='{made + 1}']").wait_for()


def move_far_from_utc(page):
    zone = {"timezoneId": "Pacific/Honolulu"}
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", zone)


def set_clock(page, when):
    """To a time in the browser's own zone."""
    page.clock.set_fixed_time(page.evaluate("when => Date.parse(when)", when) / 1000)


def test_a_daily_puzzle_begun_before_midnight_counts_for_its_day_in_every_tab(windows, server):
    listed = [each for each in server.http.get("/api/puzzles").json() if each["game"] == "arena"]
    first = next(each for each in listed if each["id"] == "arena-1")
    day = 190 * len(listed) + first["day"]
    dates = [date(1970, 1, 1) + timedelta(day + n) for n in range(3)]
    overview = windows.open("/history", phone=True)
    move_far_from_utc(overview)
    set_clock(overview, f"{dates[0]}T23:59")
    overview.evaluate(f"localStorage['fireteam.daily.{day - 1}.strike-teams'] = true")
    overview.get_by_role("link", name="Puzzles").click()
    expect(overview.locator("#streak")).to_contain_text("1-day streak. Solve one today")
    expect(overview.locator("#daily a").last).to_have_attribute("href", "/puzzles/arena-1")
    assert_accessible(overview)

    page = overview.context.new_page()
    move_far_from_utc(page)
    page.goto("/puzzles/arena-1")
    expect(page.locator("#guide")).to_contain_text("Today's puzzle")
    expect(page.locator("#objective")).to_contain_text("Remove the BLU Soldier")
    set_clock(page, f"{dates[1]}T00:01")
    solve_by_hints(page)
    expect(page.locator("#guide")).to_contain_text("Your streak is 2 days.")
    assert_accessible(page)

    expect(overview.locator("#streak")).to_contain_text("2-day streak. Solve one today")
    expect(overview.locator("#daily a").last).not_to_have_attribute("href", "/puzzles/arena-1")
    expect(overview.get_by_role("link", name="Puzzle 1, solved with help")).to_have_count(1)
    set_clock(page, f"{dates[2]}T00:01")
    overview.reload()
    expect(overview.locator("#streak")).to_contain_text("Solve one to start a streak")
    confirm_button(page).click()
    page.wait_for_url("**/puzzles/arena-2")


def test_a_failure_says_why_and_the_solution_plays_through(windows):
    page = windows.open("/puzzles/strike-teams-97")
    page.locator(".viewport-map [data-menu=ready]").wait_for(state="attached")
    page.locator(".actions [data-key=End]").click()
    confirm_button(page).click()
    expect(page.locator("#guide")).to_contain_text("leaves no way to the goal. The reply:")
    press(page, "Try again")
    expect(page.locator("#guide")).to_contain_text("save a draw")
    press(page, "Menu")
    press(page, "Show the solution")
    for step in range(1, 4):
        expect(page.locator("#guide")).to_contain_text(f"step {step} of 4")
        page.locator(f"body[data-moves='{step}']").wait_for()
        page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_contain_text("That is the whole solution.")
    assert page.evaluate("localStorage['fireteam.puzzle.strike-teams-97']") == '"helped"'


def test_a_lost_game_gives_puzzles_for_the_players_side_only(windows):
    page = windows.open("/history")
    steps = [str(step) for step in lost_game("strike-teams").steps]
    seats = {"heroes": "human", "mastermind": "level-4"}
    game = {"game": "strike-teams", "pack": "standard", "seats": seats, "steps": steps}
    page.request.post("/api/games", data=game)
    page.reload()
    page.get_by_role("listitem").get_by_role("link", name="Puzzles").click()
    cards = page.locator(".puzzle-card")
    expect(cards.first).to_contain_text("Heroes")
    expect(cards.filter(has_not_text="Heroes")).to_have_count(0)
    first = cards.first.get_attribute("href")
    expect(page.get_by_role("link", name="Solve the next one")).to_have_attribute("href", first)
    cards.filter(has_text="Find a better reaction").first.click()
    solve_by_hints(page)
    press(page, "Menu")
    page.get_by_role("link", name="Leave the puzzle").click()
    expect(cards.filter(has_text="Solved")).to_have_count(1)
