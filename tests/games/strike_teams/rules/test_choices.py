"""Positions with more legal steps than `choices()` may list."""

import pytest

from fireteam.engine import limits
from tests.games.strike_teams.support import pack, scene

DASH = {"name": "Dash", "owner": "hydra", "cost": 6, "move": {"squares": 8}}
RICH = {"turn": "mastermind", "active": "hydra", "ap": {"hydra": 12}, "command": {"mastermind": 12}}


def crowd(cards, squares):
    """Twelve henchmen who each have that many dashes, and twelve of their allies."""
    guards = {
        "name": "Guards",
        "role": "henchmen",
        "figures": 12,
        "income": 1,
        "health": 1,
        "attack": {"reach": "melee", "strength": 1},
    }
    rows = ["GG" + "W" * 24, *["." * 26] * 39]
    made = pack(
        characters={"hydra": {"figures": 12}, "guard": guards},
        cards={f"dash-{n}": DASH for n in range(cards)},
        maps={"field": {"rows": rows}},
    )
    ids = [f"{group}-{n}" for n in range(1, 13) for group in ("hydra", "guard")]
    placed = ", ".join(map(" ".join, zip(ids, squares, strict=False)))
    return scene(placed, pack=made, rows=rows, **RICH)


@pytest.mark.parametrize("cards", [1, 4, 8, 12])
def test_an_environment_offers_just_the_listed_steps_that_pay_ap_first(cards):
    game = crowd(cards, [f"m{row}" for row in range(10, 34, 2)])
    offered = game.ruleset.encoding.codec(game.position).actions(game.position).values()
    assert set(offered) == {step for step in game.choices() if "cp=" not in str(step)}


def test_the_limit_holds_when_advances_across_allies_are_many():
    game = crowd(20, [f"{column}{10 + n}" for n, column in enumerate("bcdefghijklmnopqrstuvwxy")])
    choices = game.choices()
    assert len(choices) <= limits.CHOICES
    assert len({(step.figure, step.card) for step in choices if step.kind == "use"}) == 12 * 20
