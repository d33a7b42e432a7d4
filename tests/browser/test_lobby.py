import re

from playwright.sync_api import expect

from fireteam.bots.levels import LEVELS
from tests.browser.support import assert_accessible, open_tab, press, shown_seq
from tests.server.support import bearer

SAVED = 'game = "strike-teams"\npack = "reference"\nsteps = ["activate hydra", "end"]\n'


def start(page, server):
    """Press Start, and return the new game's summary once its table is shown."""
    page.get_by_role("button", name="Start the game").click()
    return started(page, server)


def started(page, server):
    page.wait_for_url(re.compile(r"/games/[\w-]+$"))
    shown_seq(page)
    return server.http.get("/api/games", params={"ids": page.url.rpartition("/")[2]}).json()[0]


def upload(page, name, text):
    page.get_by_role("button", name="Open a game file").wait_for()
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def test_the_dialog_offers_the_ladder_and_describes_the_chosen_level(windows, server):
    page = windows.open("/")
    press(page, "Custom game of Strike Teams")
    menu = page.get_by_label("Mastermind", exact=False).first
    labels = menu.locator("option").all_inner_texts()
    assert [label[:7] for label in labels[2:]] == [f"Level {n}" for n in range(1, 9)]
    assert {"Level 2 (Rookie)", "Level 6 (Veteran)", "Level 8 (Elite)"} <= set(labels)
    menu.select_option(label="Level 3")
    expect(page.get_by_role("dialog")).to_contain_text(LEVELS["level-3"])
    assert start(page, server)["seats"]["mastermind"] == "level-3"
    expect(page.locator(".table-rosters")).to_contain_text("Level 3")


def test_one_press_starts_a_game_against_the_rookie_who_moves_first(windows, server):
    page = windows.open("/")
    page.get_by_role("button", name="Play Strike Teams").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Play Strike Teams").dblclick()
    assert started(page, server)["seats"] == {"heroes": "human", "mastermind": "level-2"}
    assert len(page.request.get("/api/browser/games").json()["games"]) == 1
    expect(page).to_have_title(re.compile("Your turn"))
    expect(open_tab(page, "Log")).to_contain_text("Hydra Soldiers activated")


def test_the_hats_the_pack_and_the_house_rules_reach_the_game(windows, server):
    page = windows.open("/?game=arena&pack=reference", phone=True, theme="dark")
    page.locator("select[name=blu]").select_option("human")
    page.get_by_label("Who owns more hats?").select_option("blu")
    page.get_by_label("Roll real dice").check()
    page.get_by_text("House rules and aids").click()
    page.get_by_label("Chain criticals").check()
    page.get_by_label("Allow hints").uncheck()
    assert_accessible(page)
    game = start(page, server)
    assert (game["deciders"], game["real_dice"], game["one_screen"]) == (["blu"], True, True)
    assert "chain_criticals = true" in server.http.get(f"/api/games/{game['id']}/file").text
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)


def test_a_host_is_given_a_link_for_each_friend(windows, server):
    page = windows.open("/?game=strike-teams&pack=reference")
    page.get_by_label("A player for each").check()
    press(page, "Friend by link")
    page.get_by_label("Your seat").select_option("iron-man")
    assert set(start(page, server)["seats"]) == {"cap", "iron-man", "mastermind"}
    link = page.get_by_role("textbox", name="Captain America's link").input_value()
    players = page.get_by_role("dialog", name="Players and links")
    expect(players).to_contain_text(re.compile(r"Captain America\s*away"))
    assert_accessible(page)
    friend = windows.open(link)
    friend.locator("button.player", has_text="Add your name").click()
    expect(friend.get_by_role("dialog")).to_contain_text(re.compile(r"Captain America\s*you"))
    expect(players).to_have_count(0)
    page.locator("button.player").last.click()
    expect(players).to_contain_text(re.compile(r"Captain America\s*here"))
    assert "#" not in friend.url


def test_a_bad_file_is_explained_and_a_good_one_is_played_on(windows):
    page = windows.open("/history")
    upload(page, "saved.toml", SAVED.replace('"end"', '"activate cap"'))
    expect(page.get_by_role("alert")).to_contain_text("saved.toml: step 2")
    upload(page, "saved.toml", SAVED)
    expect(open_tab(page, "Log")).to_contain_text("Hydra Soldiers finished")
    expect(page).to_have_title(re.compile("Your turn"))


def test_a_listed_game_keeps_its_title_as_text_and_can_be_saved_resumed_and_deleted(
    windows, server
):
    title = "<b>Tom & Jerry</b>"
    table = server.table("strike-teams", one_screen=True, title=title, steps=["activate hydra"])
    page = windows.open("/history", owner=True)
    row = page.get_by_role("listitem").filter(has_text=title)
    with page.expect_download() as download:
        row.get_by_role("link", name="Download").click()
    assert '"activate hydra"' in download.value.path().read_text()
    assert_accessible(page)
    row.get_by_role("button", name="Resume").click()
    page.get_by_role("button", name="Resume here").click()
    expect(page).to_have_title(re.compile("Your turn"))
    page.goto("/history")
    row.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(row).to_have_count(0)
    assert table.ask("GET").status_code == 404


def test_a_chosen_theme_lasts_and_the_rules_are_readable_in_it(windows):
    page = windows.open("/history", phone=True)
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Theme").select_option("dark")
    page.goto("/rules/arena#A8")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.locator("#A8")).to_be_in_viewport()
    assert_accessible(page)


def test_a_link_to_no_game_says_so(windows):
    windows.expected.append("status of 404")
    expect(windows.open("/games/nothing").get_by_text("No game is stored")).to_be_visible()


def test_deleting_the_last_game_leaves_an_invitation_to_start_one(windows):
    page = windows.open("/history")
    upload(page, "saved.toml", SAVED)
    shown_seq(page)
    page.goto("/history")
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("No games yet")).to_be_visible()


def new_game(page, game, seats, *, resigning=False, **keys):
    """One that this browser makes, with its first seat taken."""
    links = page.request.post("/api/games", data={"game": game, "seats": seats, **keys}).json()
    seat, token = next(iter(links["tokens"].items()))
    page.request.put(f"/api/browser/games/{links['id']}", data={"token": token})
    if resigning:
        route, step = f"/api/games/{links['id']}", f"resign {seat}"
        body = {"seq": page.request.get(route).json()["seq"], "step": step}
        assert page.request.post(f"{route}/steps", headers=bearer(token), data=body).ok
    return links


def test_the_front_page_leads_with_your_turn_and_suggests_a_level_from_your_results(
    windows, server
):
    page = windows.open("/history", phone=True, owner=True)
    page.set_viewport_size({"width": 360, "height": 640})
    rookie = {"red": "human", "blu": "rookie"}
    for _ in range(2):
        new_game(page, "arena", rookie, resigning=True)
    new_game(
        page, "arena", rookie, resigning=True, steps=[server.table("arena").get()["choices"][0]]
    )
    server.table("arena", rookie).play("red", "resign red")
    new_game(page, "arena", rookie, title="W" * 60)
    new_game(page, "strike-teams", {"heroes": "human", "mastermind": "human"})
    page.goto("/")
    arena = page.get_by_role("region", name="Arena")
    expect(arena.get_by_role("button", name="Level 2: 0 won, 0 drawn, 2 lost")).to_be_visible()
    expect(page.get_by_role("button", name="Play Arena")).to_contain_text("Level 1")
    expect(page.get_by_role("button", name="Play Strike Teams")).to_contain_text("Level 2")
    expect(page.locator("#recent li").first).to_contain_text("WWWYour turn")
    for path in "/", "/history":
        page.goto(path)
        expect(page.locator(".game-list img").first).not_to_have_js_property("naturalWidth", 0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert_accessible(page)
    # The owner's list also has the games that other tests left on this server.
    while (more := page.get_by_role("button", name="Show more")).count():
        more.click()
    expect(page.get_by_role("listitem").filter(has_text="You lost")).to_have_count(3)
    expect(page.get_by_role("listitem").filter(has_text="Waiting")).to_contain_text("Round 1 of")


def test_the_suggested_level_rises_with_a_win_and_falls_after_two_losses_in_a_row(windows):
    levels = {
        "": 2,
        "2w": 3,
        "2w 3l": 3,
        "2w 3l 3l": 2,
        "2w 3l 3d 3l": 3,
        "6w 1w": 7,
        "8l 8l": 2,
        "8w": 8,
        "2l 2l 1l 1l": 1,
    }
    suggest = """async (games) => {
        const { suggestedLevel } = await import("/static/lobby/ladder.js");
        const outcomes = { w: "won", d: "drawn", l: "lost" };
        const result = ([level, letter]) => ({ level: level - 1, outcome: outcomes[letter] });
        return games.map((text) => suggestedLevel((text.match(/\\S+/g) ?? []).map(result), 8) + 1);
    }"""
    assert windows.open("/rules/arena").evaluate(suggest, list(levels)) == list(levels.values())
