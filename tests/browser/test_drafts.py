"""A draft is never saved unasked, and never lost untold."""

import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible, shown_seq
from tests.browser.workshop_support import (
    downloaded,
    open_section,
    press,
    saved_pack,
    start,
    written,
)
from tests.server.support import wait_for
from tests.workshop.support import vtt

FILL_THE_STORE = """() => {
    for (let size = 1 << 22, count = 0; size >= 1; )
        try { localStorage[`filler${count++}`] = "x".repeat(size); } catch { size >>= 1; }
}"""
BLOCK_THE_STORE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })
"""


def stored_files(server):
    return {path: path.read_bytes() for path in (server.data / "packs").rglob("*.toml")}


def scout_of(server, page):
    """The Scout in the game that the page has gone to."""
    page.wait_for_url(re.compile("/games/"))
    shown_seq(page)
    game = re.search("/games/([^/#]+)", page.url)[1]
    file = tomllib.loads(server.http.get(f"/api/games/{game}/file").text)
    return file["content"]["classes"]["scout"]


def beside(page, address=None):
    """Another tab of the same browser."""
    other = page.context.new_page()
    other.goto(address or page.url)
    return other


def leaving_is_questioned(page):
    asked = []

    def stay(dialog):
        asked.append(dialog.type)
        dialog.dismiss()

    page.once("dialog", stay)
    page.get_by_role("link", name="Games").click()
    wait_for(lambda: page.wait_for_timeout(1) or asked or page.url.endswith("/history"))
    return asked == ["beforeunload"]


def test_a_trial_plays_the_draft_and_leaves_the_saved_pack_and_the_undo_history(windows, server):
    page = saved_pack(windows, "Tried")
    before = stored_files(server)
    for health in ("21", "22", "23"):
        page.get_by_label("Health").fill(health)
        page.get_by_label("Health").blur()
    press(page, "Undo")
    press(page, "Play it")
    page.get_by_text("House rules and aids").click()
    page.get_by_role("dialog").get_by_label("Quiet turns").fill("7")
    assert_accessible(page)
    with page.expect_request("**/api/workshop/trials") as sent:
        press(page, "Start the game")
    assert sent.value.post_data_json["options"] == {"quiet_turns": 7}
    assert scout_of(server, page)["health"] == 22
    assert stored_files(server) == before

    page.go_back()
    expect(page.get_by_label("Health")).to_have_value("22")
    press(page, "Redo")
    expect(page.get_by_label("Health")).to_have_value("23")
    page.goto("/workshop")
    page.get_by_role("link", name="Open Tried").click()
    for health in ("22", "21", "13"):
        press(page, "Undo")
        expect(page.get_by_label("Health")).to_have_value(health)
    expect(page.locator(".toolbar")).to_contain_text("· Saved")


def test_measuring_printing_importing_and_downloading_save_nothing(windows, server, tmp_path):
    page = saved_pack(windows, "Untouched")
    before = stored_files(server)
    page.get_by_label("Health").fill("21")
    assert "health = 21" in downloaded(page)
    press(page, "Print")
    with page.expect_download():
        press(page, "Make the PDF")
    open_section(page, "measure")
    page.get_by_role("combobox", name="Games").select_option("10000")
    press(page, "Measure its balance")
    press(page, "Cancel")
    expect(page.locator(".job")).to_contain_text("Cancelled.")
    open_section(page, "maps")
    (tmp_path / "mill.dd2vtt").write_text(json.dumps(vtt([(6, 0), (6, 4)])))
    press(page, "Import a map")
    page.get_by_label("File", exact=True).set_input_files(tmp_path / "mill.dd2vtt")
    press(page, "Import")
    press(page, "OK")
    assert stored_files(server) == before
    expect(page.locator(".toolbar")).to_contain_text("Not saved")


@pytest.mark.parametrize("begun", [False, True], ids=["from the saved pack", "from one draft"])
def test_two_tabs_on_one_pack_both_keep_their_edits(windows, begun):
    name = f"Twice{int(begun)}"
    first = saved_pack(windows, name)
    if begun:
        first.get_by_label("Health").fill("20")
    second = beside(first)
    expect(second.get_by_label("Health")).to_have_value("20" if begun else "13")
    first.get_by_label("Health").fill("21")
    expect(second.locator(".draft-notices")).to_contain_text("separate")
    second.get_by_label("Health").fill("22")
    for page, health in ((first, "21"), (second, "22")):
        expect(page.locator(".draft-notices")).to_contain_text("other unsaved changes")
        page.reload()
        expect(page.get_by_label("Health")).to_have_value(health)

    press(second, "Save")
    expect(second.locator(".toolbar")).to_contain_text("· Saved")
    pack_list = beside(first, "/workshop")
    first.close()
    expect(pack_list.get_by_text("A separate draft")).to_be_visible()
    assert_accessible(pack_list)
    pack_list.locator(".pack", has_text="A separate draft").get_by_role("link").click()
    expect(pack_list.get_by_label("Health")).to_have_value("21")
    second.reload()
    expect(second.get_by_label("Health")).to_have_value("22")


def test_a_tab_keeps_its_edit_when_another_goes_on_from_it_or_edits_another_pack(windows):
    first = start(windows, "Arena", "classes")
    first.get_by_label("Health").fill("21")
    second, third = beside(first), beside(first, "/workshop")
    second.get_by_label("Health").fill("22")
    third.get_by_role("region", name="Arena").get_by_label("Make my own from reference").click()
    third.get_by_label("Health").fill("23")
    expect(first.locator(".draft-notices")).to_contain_text("other unsaved changes")
    for page, health in ((first, "21"), (second, "22"), (third, "23")):
        page.reload()
        expect(page.get_by_label("Health")).to_have_value(health)


def test_a_full_store_is_told_at_once_and_the_draft_is_kept_when_there_is_room(windows):
    page = start(windows, "Arena", "classes")
    page.evaluate(FILL_THE_STORE)
    page.get_by_label("Health").fill("21")
    expect(page.get_by_role("alert")).to_contain_text("will be lost when this page closes")
    assert leaving_is_questioned(page)
    page.evaluate("localStorage.removeItem('filler0')")
    page.get_by_label("Health").fill("22")
    expect(page.locator(".draft-notices")).to_be_empty()
    page.reload()
    expect(page.get_by_label("Health")).to_have_value("22")


def test_with_a_blocked_store_a_trial_opens_in_a_new_tab_and_saving_ends_the_risk(windows, server):
    page = windows.open("/workshop")
    page.add_init_script(BLOCK_THE_STORE)
    windows.expected.append("SecurityError")  # The tests' own script sets the animation's speed.
    page.reload()
    page.get_by_role("region", name="Arena").get_by_label("Make my own from reference").click()
    page.get_by_label("Health").fill("21")
    page.go_back()
    expect(
        page.locator(".pack-list").get_by_text("will be lost when this page closes")
    ).to_be_visible()
    # Other tests save packs of this name, in both games. Drafts are listed before them.
    page.get_by_role("region", name="Arena").get_by_label("Open My reference pack").first.click()
    assert leaving_is_questioned(page)
    press(page, "Play it")
    press(page, "Start the game")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Play in a new tab").click()
    assert scout_of(server, opened.value)["health"] == 21
    press(page, "Save")
    expect(page.locator(".toolbar")).to_contain_text("· Saved")
    assert not leaving_is_questioned(page)


def test_an_erased_store_gets_the_open_draft_again(windows):
    page = start(windows, "Arena", "classes")
    page.get_by_label("Health").fill("21")
    assert "health = 21" in downloaded(page)
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_label("Health")).to_have_value("21")


def test_a_closed_draft_comes_back_after_an_erasure_and_a_discarded_one_does_not(windows, server):
    def copies():
        reply = page.context.request.get("/api/workshop/draft-copies")
        return [json.dumps(copy["moment"]) for copy in reply.json().values()]

    def erase_and_return():
        page.goto("/history")
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        page.goto("/workshop")
        page.get_by_role("region", name="Arena").wait_for()

    page = start(windows, "Arena", "classes")
    page.get_by_label("Health").fill("21")
    wait_for(lambda: any("health = 21" in copy for copy in copies()))
    erase_and_return()
    row = page.locator(".pack", has_text="Not saved")
    row.get_by_role("link").click()
    expect(page.get_by_label("Health")).to_have_value("21")
    page.goto("/workshop")
    row.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    wait_for(lambda: copies() == [])
    erase_and_return()
    expect(row).to_have_count(0)


def test_the_drafts_that_the_first_release_left_in_the_browser_open(windows, server):
    page = saved_pack(windows, "Older")
    stored = server.http.get("/api/workshop/packs/arena/older", headers=server.owner).json()

    def checked(text):
        source = {"game": "arena", "text": text}
        reply = server.http.post("/api/workshop/drafts/check", json=source, headers=server.owner)
        return {"text": text, "contents": reply.json()["contents"], "ahead": False}

    new = checked('game = "arena"\nname = "Never saved"\nextends = "reference"\n') | {"ahead": True}
    new["contents"]["classes"]["scout"]["health"] = 31
    edited = checked(stored["text"] + "[classes.scout]\nhealth = 32\n")
    left = {
        "draft.1790000000000": {"moment": new, "stored": None},
        "older": {"moment": edited, "stored": stored},
    }
    page.evaluate("left => localStorage['fireteam.workshop.arena'] = JSON.stringify(left)", left)
    page.goto("/workshop")
    page.get_by_role("link", name="Open Never saved").click()
    expect(page.get_by_label("Health")).to_have_value("31")
    page.get_by_label("Move", exact=True).fill("5")
    page.goto("/workshop")
    page.get_by_role("link", name="Open Never saved").click()
    assert written(page)["classes"]["scout"] == {"health": 31, "move": 5}
    page.goto("/workshop?game=arena&pack=older")
    expect(page.get_by_label("Health")).to_have_value("32")
    press(page, "Save")
    expect(page.locator(".toolbar")).to_contain_text("· Saved")
    page.reload()
    expect(page.locator(".toolbar")).to_contain_text("· Saved")
