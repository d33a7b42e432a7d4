import pytest

from fireteam.games.strike_teams.previews import PREVIEWS
from tests.games.strike_teams.support import (
    OPEN,
    scene,
)


def answer(game, **orders):
    step = PREVIEWS.standing_answer(game.position, orders)
    return step and str(step)


def rocket(wounds):
    steps = ("activate hydra", "use hydra-1 concussion-rocket cap")
    return scene("hydra-1 c1", *steps, turn="mastermind", ap={"cap": 2}, wounds={"cap": wounds})


@pytest.mark.parametrize(
    ("order", "wounds", "expected"),
    [
        ("ask", 0, None),
        ("always", 0, "react shield-block"),
        ("never", 9, "pass"),
        ("to-survive", 8, "pass"),
        ("to-survive", 9, "react shield-block"),
    ],
)
def test_a_standing_order_answers_for_its_hero(order, wounds, expected):
    assert answer(rocket(wounds), cap=order) == expected


def test_another_heros_order_answers_nothing():
    assert answer(rocket(0), **{"iron-man": "never"}) is None


def test_the_table_passes_when_no_reaction_could_save_her():
    assert answer(rocket(13), cap="always") == "pass"


def test_the_table_passes_when_the_attack_does_nothing_anyway():
    rows = [*OPEN[:5], "G.b....W"]
    game = scene(
        "hydra-1 d6", "activate iron-man", "attack iron-man hydra-1", rows=rows, ap={"hydra": 2}
    )
    assert (game.waiting, answer(game)) == ("mastermind", "pass")
