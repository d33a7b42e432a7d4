"""One screen that never scrolls, at six sizes."""

import pytest
from playwright.sync_api import expect

from fireteam.files.toml_writing import toml_text
from tests.browser.crowded_positions import crowded_table
from tests.browser.layout_checks import layout_faults
from tests.browser.support import confirm_button
from tests.support import PACKS

LONG = "<b>Wolfeschlegelsteinhausenbergerdorffwelche"


def aim_at_an_enemy(page, game):
    sign, key = {"strike-teams": ("[data-menu=ready]", "]"), "arena": ("[data-key=Aim]", "a")}[game]
    page.locator(sign).wait_for(state="attached")
    page.locator(".viewport-surface").press(key)
    confirm_button(page).wait_for()


@pytest.mark.parametrize(("game", "pack"), PACKS)
def test_the_most_crowded_position_fits_every_screen(windows, server, game, pack):
    table, seat = crowded_table(server, game, pack=pack)
    page = windows.sit(table, seat)
    page.locator(".choices .action").first.wait_for()
    assert layout_faults(page) == {}
    aim_at_an_enemy(page, game)
    assert layout_faults(page) == {}


def test_the_checks_find_a_clipped_a_covered_and_a_lost_action_and_piled_labels(windows, server):
    table, seat = crowded_table(server, "strike-teams", pack="reference")
    page = windows.sit(table, seat)
    page.locator(".choices .action").first.wait_for()
    page.evaluate("""() => {
        const [first, second] = document.querySelectorAll(".choices .action");
        first.querySelector("b").textContent = "word ".repeat(40);
        second.style.translate = "0 2000px";
        document.querySelector("#score").style.pointerEvents = "none";
        const label = document.querySelector("[data-label]");
        label.after(label.cloneNode(true));
    }""")
    faults = " ".join(layout_faults(page)["360 by 640"])
    for kind in ("clipped", "off the screen", "covered", "labels overlap"):
        assert kind in faults


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (
            "strike-teams",
            {
                "characters": {name: {"name": LONG} for name in ("cap", "iron-man", "hydra")},
                "cards": {"hurl-shield": {"name": LONG}},
            },
        ),
        (
            "arena",
            {
                "classes": {name: {"name": LONG} for name in ("scout", "heavy")},
                "rosters": {side: ["scout", "heavy"] * 5 for side in ("red", "blu")},
            },
        ),
    ],
)
def test_long_names_and_the_largest_teams_stay_text_and_fit(windows, server, game, changes):
    text = toml_text({"format": 1, "game": game, "name": "long", "extends": "reference", **changes})
    route = f"/api/workshop/packs/{game}"
    stored = server.http.post(route, json={"text": text}, headers=server.owner).json()
    table, seat = crowded_table(server, game, pack=stored["id"])
    page = windows.sit(table, seat)
    aim_at_an_enemy(page, game)
    expect(page.locator(".roster-name").first).to_contain_text(LONG)
    assert layout_faults(page, may_shorten_words=True) == {}
