"""The page checks the dice for itself. A cheating server is played by changing its replies."""

import hashlib
import hmac
import random

import pytest
from playwright.sync_api import expect

from fireteam.files.fair_dice import commitment, fair_roll, stirred
from tests.browser.support import assert_accessible, caught_up, confirm_button, playing, press
from tests.browser.test_table import DUEL
from tests.server.support import wait_for

PASSED, IN_PART, FAILED = "This page checked the dice", "only in part", "The dice failed"
ATTACK = "attack red-scout blu-heavy"


def duel(server, **keys):
    return server.table("arena", **DUEL, **keys)


def attack(page):
    page.locator(".actions [data-key=Aim]").click()
    confirm_button(page).click()


def finish(table):
    if not table.get()["state"]["winner"]:
        table.play("blu", "resign blu")


def report(page):
    """The check's report, in the ending. After a reload, that must be opened again."""
    summary = page.get_by_role("button", name="Summary", exact=True, include_hidden=True)
    summary.wait_for()
    if not page.get_by_role("dialog").count():
        summary.click()
    return page.locator(".dice-report")


def tamper(page, route, change):
    def reply(asked):
        body = asked.fetch().json()
        change(body)
        asked.fulfill(json=body)

    page.route(f"**/{route}", reply)


def reroll(frames, proof):
    """Make the frames' rolls follow from the proof, as a careful cheat would."""
    pool = ""
    for frame in frames:
        shown = (event for event in frame["events"] if "faces" in event)
        for place, step in enumerate(frame["steps"]):
            number = frame["kept"] + place + 1
            pool = stirred(pool, proof["entropy"].get(str(number), ""))
            if step.startswith("roll"):
                roll = fair_roll(proof["secret"], pool, number, len(step.split()) - 1)
                frame["steps"][place], next(shown)["faces"] = str(roll), list(roll.faces)


def test_the_pages_hashes_are_pythons(windows):
    draw = random.Random(1).randbytes
    cases = [(draw(size % 131), draw(size)) for size in [*range(200), 1000, 70_000]]
    found = windows.open("/rules").evaluate(
        """async (cases) => {
            const { sha256, hmacSha256 } = await import("/static/lib/sha256.js");
            const { hex } = await import("/static/lib/hex.js");
            const bytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
            return cases.map(([key, text]) =>
                [sha256(bytes(text)), hmacSha256(bytes(key), bytes(text))].map(hex));
        }""",
        [[part.decode("latin-1") for part in case] for case in cases],
    )
    assert found == [
        [hashlib.sha256(text).hexdigest(), hmac.digest(key, text, "sha256").hex()]
        for key, text in cases
    ]


def test_honest_dice_pass_through_an_undo_lost_messages_and_reloads_without_tls(windows, server):
    windows.expected.append("net::ERR_FAILED")
    table = duel(server)
    page = windows.sit(table, "red")
    page.add_init_script("delete Crypto.prototype.subtle")
    page.reload()
    caught_up(page, table)
    page.get_by_role("button", name="Good spot").wait_for()
    page.get_by_role("application").press("ArrowLeft")
    with playing(page):
        confirm_button(page).click()
    with playing(page):
        press(page, "Undo")

    tries = []

    def lose(route):
        tries.append(route.request.post_data_json["entropy"])
        if len(tries) == 2:
            route.fetch()
        route.abort()

    page.route("**/steps", lose)
    for count in (1, 2):  # First the request is lost, and then the reply.
        page.reload()
        caught_up(page, table)
        with page.expect_event("requestfailed"):
            attack(page)
        assert len(tries) == count
    assert tries[0] == tries[1]
    page.reload()
    caught_up(page, table)
    rolls = sum(step.startswith("roll") for step in table.steps())
    finish(table)
    expect(report(page)).to_contain_text(PASSED)
    expect(report(page)).to_contain_text(f"gives the {rolls} roll")
    particulars = report(page).get_by_text("randomness was used at 1 step.")
    expect(particulars).to_be_hidden()
    report(page).get_by_text("What was checked").click()
    expect(particulars).to_be_visible()
    page.reload()
    expect(report(page)).to_contain_text(PASSED)


def test_each_way_of_cheating_is_named(windows, server):
    table = duel(server)
    page = windows.sit(table, "red")
    with playing(page):
        attack(page)
    finish(table)
    expect(page.get_by_role("dialog")).to_contain_text(PASSED)
    assert_accessible(page)
    entropy = table.get("/dice")["entropy"]
    other = "ab" * 16

    def loaded(frames, _):
        """Dice that no secret gives, so that chance cannot make them the honest ones."""
        frames[1]["steps"][1] = "roll 7 7"
        next(event for event in frames[1]["events"] if "faces" in event)["faces"] = [7, 7]

    def misreported(frames, _):
        next(event for event in frames[1]["events"] if "faces" in event)["faces"] = [7, 7]

    cheats = [
        ({"secret": other, "commitment": commitment(other)}, reroll, "does not match the commit"),
        ({"secret": None}, None, "did not reveal its secret"),
        ({"entropy": {"1": "00"}}, reroll, "Step 1 did not use the randomness that this browser"),
        ({"entropy": entropy | {"2": "00"}}, reroll, "Step 2 has randomness that no person sent"),
        ({}, loaded, "differ from those that this browser was shown"),
        ({"given": 99}, loaded, "Step 2 rolled 7 7, but the secret gives"),
        ({}, misreported, "are not those that were rolled"),
    ]
    for changes, forge, words in cheats:
        proof = table.get("/dice") | changes
        page.unroute_all()
        tamper(page, "dice", lambda body, proof=proof: body.update(proof))
        if forge:
            tamper(page, "frames", lambda body, proof=proof, forge=forge: forge(body, proof))
        page.reload()
        expect(report(page)).to_contain_text(FAILED)
        expect(report(page).get_by_text(words).first).to_be_visible()


def test_a_server_that_swaps_the_pages_entropy_and_then_rolls_by_the_recipe_fails(windows, server):
    table = duel(server)
    page = windows.sit(table, "red")
    page.route(
        "**/steps", lambda it: it.continue_(post_data=it.request.post_data_json | {"entropy": "00"})
    )
    with playing(page):
        attack(page)
    finish(table)
    expect(page.get_by_role("dialog")).to_contain_text("Step 1 did not use the randomness")


def test_a_whole_game_against_a_bot_passes_for_a_spectator(windows, server):
    units = {"red-scout": [2, 2], "blu-sniper": [16, 6], "blu-soldier": [8, 2], "blu-pyro": [5, 5]}
    keys = DUEL | {"position": {"turn": "red", "units": units}}
    table = server.table("arena", {"red": "human", "blu": "veteran"}, **keys)
    page = windows.sit(table)
    while not (state := table.get()["state"])["winner"]:
        if state["waiting"] == "red":
            table.play("red", "end", entropy="c0ffee")
        wait_for(lambda: table.get()["deciders"] != ["blu"])
    expect(report(page)).to_contain_text(PASSED)
    rolls = sum(step.startswith("roll") for step in table.steps())
    expect(report(page)).to_contain_text(f"gives the {rolls} roll")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"steps": [ATTACK, "roll 1 1"]}, "1 roll came with the game, and cannot be checked"),
        ({"steps": [ATTACK]}, "first saw the commitment after"),
        ({"real_dice": True}, "The dice were real, so they cannot be checked"),
    ],
)
def test_what_cannot_be_checked_is_said(windows, server, keys, words):
    table = duel(server, **keys)
    page = windows.sit(table, "red")
    finish(table)
    expect(page.get_by_role("dialog")).to_contain_text(words)
    expect(page.get_by_role("dialog")).not_to_contain_text(PASSED)


def test_a_proof_that_does_not_come_and_an_erased_record_are_no_pass(windows, server):
    windows.expected.append("net::ERR_FAILED")
    table = duel(server)
    page = windows.sit(table, "red")
    with playing(page):
        attack(page)
    page.route("**/dice", lambda route: route.abort(), times=1)
    finish(table)
    ending = page.get_by_role("dialog")
    expect(ending).to_contain_text("The dice could not be checked")
    ending.get_by_role("button", name="Try again").click()
    expect(ending).to_contain_text(PASSED)
    page.add_init_script(f"localStorage.removeItem('fireteam.dice.{table.id}')")
    page.reload()
    expect(report(page)).to_contain_text(IN_PART)
    expect(report(page)).to_contain_text("no record of the randomness sent with 1 step")


def test_a_mistyped_real_die_is_deleted_by_key_or_button_and_enter_confirms(windows, server):
    table = duel(server, real_dice=True, steps=[ATTACK])
    page = windows.sit(table, "red")
    line = page.locator("#prompt")
    page.keyboard.type("45")
    expect(line).to_contain_text("2 of 2: 4, 5")
    page.keyboard.press("Backspace")
    expect(line).to_have_text("1 of 2: 4")
    press(page, "Delete")
    expect(line).to_contain_text("Roll 2 dice")
    press(page, "3")
    page.keyboard.press("Enter")
    expect(line).to_contain_text("2 of 2: 3, 3")
    with playing(page):
        page.keyboard.press("Enter")
    assert table.steps()[1] == "roll 3 3"
