"""A seat outlives the browser's storage, and the owner's browser gets the key by itself."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.support import Windows, press, shown_seq
from tests.server.scenes import field
from tests.server.support import Server, Table, listed, wait_for


def afresh(page, path):
    """A new tab, after the browser has erased all that scripts stored, as Safari does."""
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    tab = page.context.new_page()
    page.close()
    tab.goto(path)
    return tab


def links(page):
    page.locator("button.player").first.click()
    return page.get_by_role("dialog", name="Players and links")


def test_a_friends_seat_and_link_come_back(windows, server):
    table = server.table("arena", **field())
    page = afresh(windows.sit(table, "red"), "/")
    page.get_by_role("link", name="Resume").click()
    expect(page).to_have_title(re.compile("Your turn"))
    own = links(page).get_by_role("textbox", name="RED's link")
    expect(own).to_have_value(table.tickets["links"]["red"])
    assert page.evaluate("document.cookie") == ""


def test_a_hosts_rights_come_back_and_cover_only_an_unopened_or_abandoned_seat(windows, server):
    page = windows.open("/?game=arena&pack=reference")
    press(page, "Friend by link")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Clock").select_option(label="3 days a turn")
    page.get_by_role("button", name="Start the game").click()
    unopened = page.get_by_role("textbox", name="BLU's link").input_value()
    address = page.url
    table = Table(server, {"id": address.rpartition("/")[2], "tokens": {}, "host": None})
    expect(page.locator(".roster[data-side=red] .player-name")).to_have_text("Ann")

    # Checking the friend's link takes no seat, and leaves the link and the clock as they were.
    page = afresh(page, unopened)
    press(page, "Go to my seat")
    expect(page).to_have_title(re.compile("Your turn"))
    page = afresh(page, address)
    expect(page).to_have_title(re.compile("Your turn"))
    expect(page.get_by_role("textbox", name="BLU's link")).to_have_value(unopened)
    summary = listed(table)
    assert (summary["players"], summary["clock"]["days"]) == ({"red": "Ann"}, 3)
    assert not summary["clock"]["started"]

    def hand_over_blu():
        page.get_by_label("Hand over BLU").select_option("human")
        page.get_by_role("button", name="Hand over", exact=True).click()

    hand_over_blu()
    expect(page.get_by_text("After step 0, the host gave BLU to a new link.")).to_be_visible()
    link = page.get_by_role("textbox", name="BLU's link")
    expect(link).not_to_have_value(unopened)
    friend = windows.open(link.input_value())
    shown_seq(friend)
    expect(link).to_have_count(0)
    expect(page.locator(".roster[data-side=red] .clock.running")).to_be_visible()
    friend.close()
    expect(page.locator(".roster[data-side=blu] .player")).to_contain_text("away")
    # The links closed when the friend arrived.
    page.locator("button.player").first.click()
    hand_over_blu()
    expect(page.get_by_text("can be handed over after 10 min more")).to_be_visible()


def test_secrets_that_the_first_release_left_in_storage_move_to_the_server(windows, server):
    table = server.table("arena", **field())
    stored = {
        table.id: {"token": table.tokens["red"], **table.tickets},
        "0" * 24: {"token": "that of another folder's game"},
    }
    windows.expected.append("status of 404")
    page = windows.open("/rules/arena")
    page.evaluate("text => localStorage['fireteam.games'] = text", json.dumps(stored))
    page.goto("/history")
    expect(page.get_by_role("link", name="Resume")).to_be_visible()
    assert list(json.loads(page.evaluate("localStorage['fireteam.games']"))) == ["0" * 24]
    page = afresh(page, table.tickets["watch"])
    expect(page).to_have_title(re.compile("Your turn"))
    expect(page.get_by_label("Hand over BLU")).to_be_visible()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
def test_the_browser_that_fireteam_opens_is_the_owners_and_its_address_works_once(
    browser, tmp_path, monkeypatch
):
    opened, stand_in = tmp_path / "opened", tmp_path / "browser"
    stand_in.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    stand_in.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(stand_in))
    with Server(tmp_path, "--browser") as server, Windows(browser, server) as windows:
        address = wait_for(lambda: opened.exists() and opened.read_text().strip())
        assert server.owner["X-Owner-Key"] not in address

        def workshop_after(link):
            page = windows.open(link)
            page.get_by_role("button", name="Play Arena").first.wait_for()
            page.get_by_role("link", name="Workshop").click()
            return page

        expect(workshop_after(address).get_by_text("Make my own").first).to_be_visible()
        expect(workshop_after(address).get_by_label("Owner's key")).to_be_visible()
