"""The workshop, used as a designer would use it."""

import json
import re
import tomllib

from playwright.sync_api import expect

from tests.browser.support import assert_accessible
from tests.browser.workshop_support import downloaded, drag, open_section, press, start
from tests.workshop.support import vtt


def test_a_designer_edits_a_card_measures_it_watches_a_game_and_plays_it(windows, server):
    page = start(windows, "Strike Teams", "cards")
    page.get_by_label("Strength").fill("9")
    expect(page.locator(".summary")).to_contain_text("4 → 9")
    press(page, "Measure the effect")
    page.get_by_role("combobox", name="Games").select_option("40")
    for side in ("heroes", "mastermind"):
        page.get_by_label(f"Bot for {side}").select_option("random")
    page.get_by_role("button", name="Compare with").click()
    expect(page.locator(".finding .interval")).to_have_count(4)
    expect(page.frame_locator(".report").get_by_text("Hurl Shield").first).to_be_visible()

    with page.context.expect_page() as opened:
        page.locator(".finding a.button").first.click()
    opened.value.wait_for_url(re.compile("/replay"))
    watched = re.search("/games/([^/]+)", opened.value.url)[1]
    opened.value.locator(".viewport-map").wait_for()
    opened.value.close()

    press(page, "Play it yourself")
    page.locator("dialog button.primary").click()
    page.wait_for_url(re.compile("/games/"))
    for game in (watched, re.search("/games/([^/#]+)", page.url)[1]):
        file = tomllib.loads(server.http.get(f"/api/games/{game}/file").text)
        assert file["content"]["cards"]["hurl-shield"]["attack"]["strength"] == 9


def test_a_mission_gets_a_loadout_and_forces_and_a_card_stuns(windows):
    page = start(windows, "Strike Teams", "cards")
    press(page, "Add stun")
    open_section(page, "missions")
    for label in ("Add loadouts", "Add Captain America to loadouts", "Add cap 1"):
        press(page, label)
    page.get_by_role("textbox", name="Cap 1").fill("hurl-shield")
    press(page, "Add forces")
    press(page, "Add Hydra Soldiers to forces")
    page.get_by_label("Figures").fill("4")
    pack = tomllib.loads(downloaded(page))
    assert pack["cards"] == {"hurl-shield": {"stun": {}}}
    assert pack["missions"]["tutorial"] == {
        "loadouts": {"cap": ["hurl-shield"]},
        "forces": {"hydra": {"figures": 4}},
    }


def test_a_class_is_tuned_for_one_side_which_gets_a_class_of_its_own(windows):
    page = start(windows, "Arena", "measure")
    page.get_by_role("combobox", name="Games").select_option("40")
    page.get_by_label("Check the verdict").select_option("none")
    page.get_by_text("Let the computer tune it").click()
    page.get_by_label("It may change").select_option("classes.scout.health")
    scout = page.get_by_role("group", name="Scout › health")
    scout.get_by_label("From").fill("14")
    scout.get_by_role("combobox").select_option("blu")
    page.get_by_label("Most draws").fill("90")
    assert_accessible(page)

    def shortened(route):
        body = route.request.post_data_json
        assert (body["vary"], body["check"]) == ({"blu:classes.scout.health": [14, 20]}, False)
        quick = {"games": 1, "vary": {"blu:classes.scout.health": [14, 15]}}
        route.continue_(post_data=json.dumps(body | quick))

    page.route("**/api/workshop/jobs", shortened)
    press(page, "Tune")
    expect(page.locator(".finding")).to_contain_text("Scout › health, only for blu: 13 → 1")
    expect(page.locator(".finding")).to_contain_text("at most 90% draws")
    press(page, "Use these values")
    pack = tomllib.loads(downloaded(page))
    assert pack["rosters"] == {"blu": ["blu-scout", "soldier", "pyro", "heavy", "sniper"]}
    assert list(pack["classes"]) == ["blu-scout"]
    assert pack["classes"]["blu-scout"]["health"] in (14, 15)


def test_errors_stand_beside_their_fields_and_stop_a_save_but_lose_no_work(windows):
    page = start(windows, "Arena", "classes", phone=True, theme="dark")
    page.get_by_label("Name").fill("<img src=x>")
    page.get_by_label("Health").fill("0")
    page.get_by_label("Move", exact=True).fill("1.234")
    expect(page.locator("[aria-invalid=true]")).to_have_count(2)
    expect(page.locator("[data-field='classes.scout.move']")).to_contain_text("two decimals")
    press(page, "Save")
    expect(page.locator(".toast")).to_contain_text("cannot be saved")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert_accessible(page)
    page.reload()
    expect(page.locator(".entry h2")).to_have_text("<img src=x>")
    press(page, "Was 13")
    page.get_by_label("Move", exact=True).fill("5")
    press(page, "Save")
    expect(page.locator(".toolbar")).to_contain_text("· Saved")


def test_forms_and_toml_edit_one_pack_and_a_new_id_is_followed(windows):
    page = start(windows, "Strike Teams", "toml")
    source = page.get_by_label("The pack as TOML")
    source.fill(source.input_value() + "[characters.cap]\nincome = 7  # from my box\n")
    open_section(page, "characters")
    expect(page.get_by_label("Income")).to_have_value("7")
    page.get_by_label("Income").fill("8")
    assert "income = 8  # from my box" in downloaded(page)
    press(page, "Change the id cap")
    page.locator("dialog input").fill("Steve")
    press(page, "OK")
    assert tomllib.loads(downloaded(page))["cards"]["hurl-shield"] == {"owner": "steve"}
    open_section(page, "cards")
    press(page, "New card")
    page.locator("dialog input").fill("First Aid")
    press(page, "OK")
    expect(page.locator(".entry")).to_contain_text("Has no effect")
    press(page, "Add heal")
    aid = {"name": "First Aid", "owner": "steve", "heal": {"wounds": 1}}
    assert tomllib.loads(downloaded(page))["cards"]["first-aid"] == aid
    expect(page.locator(".bad")).to_have_count(0)


def test_squares_and_walls_are_painted_with_a_mirror_and_a_stroke_is_undone_whole(windows):
    page = start(windows, "Strike Teams", "maps")
    page.get_by_label("Mirror").select_option("across")
    drag(page, (3.5, 1.5), (4.5, 1.5))
    press(page, "Wall")
    drag(page, (2, 2), (4, 2))
    page.get_by_role("application").press("Shift+ArrowRight")
    painted = tomllib.loads(downloaded(page))["maps"]["warehouse"]
    assert painted["rows"][1] == "G..##.....##..."
    assert painted["walls"][20:] == ["c2-c3", "m2-m3", "d2-d3", "l2-l3", "a1-b1", "n1-o1"]
    for _ in range(3):
        page.keyboard.press("Control+z")
    assert "maps" not in tomllib.loads(downloaded(page))
    press(page, "Redo")
    assert tomllib.loads(downloaded(page))["maps"]["warehouse"] == {"rows": painted["rows"]}
    assert_accessible(page)


def test_terrain_keeps_its_mirror_image_and_faults_are_marked_on_the_map(windows):
    page = start(windows, "Arena", "maps")
    press(page, "Box")
    drag(page, (2, 2), (4, 3))
    press(page, "Move")
    drag(page, (3, 2.5), (4, 2.5))
    assert tomllib.loads(downloaded(page))["maps"]["yard"]["terrain"][11:] == [
        [[3, 2], [5, 2], [5, 3], [3, 3]],
        [[33, 22], [31, 22], [31, 21], [33, 21]],
    ]
    drag(page, (5, 2), (1, 2.5))
    expect(page.locator(".canvas .faulty")).to_have_count(2)


def test_a_pack_is_uploaded_and_a_map_imported_into_it(windows, tmp_path):
    (tmp_path / "mine.toml").write_text('game = "arena"\nextends = "reference"\n', "utf-16")
    (tmp_path / "Old mill.dd2vtt").write_text(json.dumps(vtt([(6, 0), (6, 4)], lights=[{}])))
    page = windows.open("/workshop")
    page.get_by_label("Pack file").set_input_files(tmp_path / "mine.toml")
    open_section(page, "maps")
    press(page, "Import a map")
    page.get_by_label("File", exact=True).set_input_files(tmp_path / "Old mill.dd2vtt")
    press(page, "Import")
    expect(page.locator("dialog")).to_contain_text("Not carried over: lights (1)")
    press(page, "OK")
    assert list(tomllib.loads(downloaded(page))["maps"]) == ["old-mill"]


def test_a_save_over_someone_elses_change_keeps_both(windows):
    first = start(windows, "Arena", "about")
    first.get_by_label("Name").fill("Contested")
    press(first, "Save")
    first.wait_for_url(re.compile("pack=contested#"))
    second = windows.open(first.url, owner=True)
    for page in (second, first):
        page.get_by_label("Description").fill(f"From {id(page)}")
        press(page, "Save")
        expect(second.locator(".toolbar")).to_contain_text("· Saved")
    press(first, "Save as a copy")
    first.wait_for_url(re.compile("pack=contested-2"))
    second.reload()
    expect(second.get_by_label("Description")).to_have_value(f"From {id(second)}")
