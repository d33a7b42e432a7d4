"""A short campaign, from the lobby to its ending."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import Windows, assert_accessible, caught_up, press, tap
from tests.campaigns.support import StoredCampaign, new_campaign, stand_still, store_pack
from tests.server.support import Server

_SERVER_DOWN = r"ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE|WebSocket connection"


@pytest.fixture(scope="module")
def own_server(chromium, tmp_path_factory):
    """One that can be killed, and that offers the short campaign."""
    folder = tmp_path_factory.mktemp("campaign")
    store_pack(folder / "data")
    with Server(folder) as running:
        yield running


@pytest.fixture
def pages(browser, own_server):
    with Windows(browser, own_server) as opened:
        yield opened
    assert opened.errors == []


def shown_campaign(page, server):
    """The campaign that the page shows, with the secrets that its browser has."""
    page.locator("#loadouts").wait_for()
    secrets = page.request.put(f"/api/browser/campaigns/{page.url.split('/')[-1]}").json()
    return StoredCampaign(server, secrets)


def play_mission(page, campaign, number, verdict):
    press(page, f"Play mission {number}")
    page.wait_for_url("**/games/*")
    caught_up(page, table := campaign.table())
    stand_still(table)
    return page.get_by_role("dialog", name=verdict).get_by_role(
        "button", name="Back to the campaign"
    )


def card(page, name):
    return page.locator(".offer").get_by_role("button", name=re.compile(f"^{name}"))


def test_a_campaign_is_played_to_its_end_across_a_restart(pages, own_server, tmp_path):
    page = pages.open("/")
    page.get_by_role("link", name="Play the campaign").click()
    page.get_by_label("Pack").select_option("short")
    expect(page.get_by_role("heading", level=1)).to_have_text("The Cellar")
    press(page, "Bob")
    page.get_by_role("button", name="Against a person").click()
    page.get_by_label("Where").select_option("At one screen")
    assert_accessible(page)
    press(page, "Start the campaign")
    campaign = shown_campaign(page, own_server)
    assert list(campaign.loadouts()) == ["ann", "boss", "rat"]

    card(page, "Soar").click()
    expect(page.locator(".toast")).to_contain_text("Soar needs level 1")
    # The button keeps the focus as its card moves up.
    page.get_by_role("button", name="Fill Dash earlier").focus()
    for order in ["Character Card", "Dash", "Hop"], ["Dash", "Character Card", "Hop"]:
        page.keyboard.press("Enter")
        expect(page.locator(".wound-name b")).to_have_text(order)
    assert_accessible(page)
    back = play_mission(page, campaign, 1, "Victory for Mastermind")

    back.wait_for()
    pages.expected.append(_SERVER_DOWN)
    own_server.kill()
    own_server.start()
    back.click()
    expect(page.locator(".mission-path .played")).to_contain_text("Mastermind4 to 0")
    expect(page.locator(".side-level[data-side=mastermind]")).to_contain_text("Level 1")
    expect(page.locator("#briefing")).to_contain_text("The stairs are lost.")
    expect(page.locator(".wound-name b").first).to_have_text("Dash")
    page.get_by_role("button", name=re.compile("^Chase")).click()
    play_mission(page, campaign, 2, "Victory for Heroes").click()

    card(page, "Vault").click()
    expect(card(page, "Vault")).to_have_attribute("aria-pressed", "false")
    card(page, "Soar").click()
    expect(card(page, "Soar")).to_have_attribute("aria-pressed", "true")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    download.value.save_as(exported := tmp_path / "mine.toml")
    page.goto("/")
    page.locator("#campaigns").get_by_role("link", name="Continue").click()
    play_mission(page, campaign, 3, "Victory for Heroes").click()
    expect(page.locator("#ending")).to_contain_text("The cellar is clear.")

    bad = tmp_path / "bad.toml"
    bad.write_text(exported.read_text().replace('"soar"', '"skip"', 1))
    page.goto("/campaigns?pack=short")
    page.get_by_label("Campaign file").set_input_files(bad)
    expect(page.locator("#earlier .notice")).to_contain_text("Skip is not a card of Ann")
    page.get_by_label("Campaign file").set_input_files(exported)
    expect(card(page, "Soar")).to_have_attribute("aria-pressed", "true")


def test_friends_go_to_the_table_together_once_both_are_ready(pages, own_server):
    campaign = new_campaign(own_server, {"ann": "human", "bob": "human", "mastermind": "level-1"})
    ann = pages.open(campaign.tickets["links"]["ann"])
    press(ann, "I am ready")
    expect(ann.locator(".play-bar")).to_contain_text("Waiting for")
    bob = pages.open(campaign.tickets["links"]["bob"], phone=True, theme="dark")
    expect(bob.locator("#party [data-key=ann]")).to_contain_text("Ready")
    card(bob, "Skip").tap()
    expect(card(bob, "Skip")).to_have_attribute("aria-pressed", "false")
    assert bob.evaluate("document.documentElement.scrollWidth") == 390
    assert_accessible(bob)
    bob.locator("#loadouts").get_by_role("button", name="Ann").tap()
    expect(bob.locator(".builder button")).to_have_count(0)
    tap(bob.get_by_role("button", name="Play mission 1"))
    for page in ann, bob:
        page.wait_for_url("**/games/*")
        caught_up(page, campaign.table())
    assert 'bob = ["character"]' in campaign.table().get("/file")
