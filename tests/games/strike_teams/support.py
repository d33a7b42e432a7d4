"""Small Strike Teams positions: `game = scene("cap a1, hydra-1 b1")`."""

from pathlib import Path

import pytest

import fireteam
from fireteam.engine.errors import IllegalStep
from fireteam.files.packs import pack_from_data
from fireteam.games.strike_teams.ruleset import RULESET

OPEN = ["G.......", "........", "........", "........", "........", "G......W"]
ROOMY = {"roomy": {"rows": ["GG" + "W" * 9]}}
"""A first map for a pack that adds figures, as the warehouse has no point to spare."""
EVERY_RULE = Path(__file__).with_name("every_rule.toml")
"""A small pack that uses each of S35 to S42."""
DUMMY = {"name": "Dummy", "income": 6, "health": 10, "attack": {"reach": "melee", "strength": 3}}


def pack(**changes):
    """The reference pack, with changes."""
    return pack_from_data(RULESET, {"extends": "reference", **changes}, "test")


def with_card(owner="cap", **effects):
    """The reference pack with one more card, `trick`, which costs 1."""
    return pack(cards={"trick": {"name": "Trick", "owner": owner, "cost": 1, **effects}})


def scene(
    figures, *steps, rows=OPEN, walls=(), turn="heroes", pack="reference", options=None, **position
):
    """A game after these steps. Heroes who are not placed wait on the first column."""
    placed = {"cap": "a1", "iron-man": "a6"}
    placed.update(pair.split() for pair in figures.split(",") if pair)
    game = fireteam.new_game(
        "strike-teams",
        pack,
        map={"rows": rows, "walls": list(walls)},
        position={"turn": turn, "figures": placed, **position},
        options=options,
    )
    return played(game, *steps)


def played(game, *steps):
    for step in steps:
        game.play(step)
    return game


def refusal(game, step):
    """Why the step is refused, as "S12: ...". It must have changed nothing."""
    before = game.state(), choices(game)
    with pytest.raises(IllegalStep) as caught:
        game.play(step)
    assert (game.state(), choices(game)) == before
    return str(caught.value)


def choices(game, seat=None):
    return [str(step) for step in game.choices(seat)]


def log(game, step):
    events = []
    game.play(step, events)
    return [event.tell(game.position.names()) for event in events]


HEROES_IDLE = ("activate cap", "end", "activate iron-man", "end")
HYDRA_IDLE = ("activate hydra", "end")


def every_rule(figures, *steps, turn="heroes", **position):
    """A game on `EVERY_RULE` after these steps. The Mastermind has no AP to respawn with."""
    placed = {"ada": "a1", "bo": "a5"}
    placed.update(pair.split() for pair in figures.split(",") if pair)
    table = {"turn": turn, "figures": placed, **position}
    return played(fireteam.new_game("strike-teams", EVERY_RULE, position=table), *steps)
