"""Small Arena positions for tests."""

from pathlib import Path

import pytest

import fireteam
from fireteam.files.packs import pack_from_data
from fireteam.games.arena.ruleset import RULESET

WALL = [[10, 0], [11, 0], [11, 10], [10, 10]]


def pack_with(**changes):
    return pack_from_data(RULESET, {"extends": "reference", **changes}, "test")


def table(terrain=(), health=None, burning=(), pack="reference", options=None, **units):
    """RED to play, with units given as `red_scout=(2, 5)`."""
    position = {
        "units": {name.replace("_", "-"): at for name, at in units.items()},
        "health": health or {},
        "burning": list(burning),
    }
    board = {"size": [36, 24], "terrain": list(terrain)}
    return fireteam.new_game("arena", pack, map=board, position=position, options=options)


def play(game, *steps):
    """Play the steps, and return the state."""
    for step in steps:
        game.play(step)
    return game.state()


def refusal(game, step):
    """Why the step is refused, having checked that it changed nothing."""
    before = game.state()
    with pytest.raises(fireteam.IllegalStep) as caught:
        game.play(step)
    assert game.state() == before
    return caught.value


def faults_of(make, **keys):
    """The message for each key that `make(**keys)` refuses."""
    with pytest.raises(fireteam.BadFile) as caught:
        make(**keys)
    return {fault.key: fault.message for fault in caught.value.faults}


def everything_about(game):
    """All that a game continued from a snapshot must share with the original."""
    position, ruleset = game.position, game.ruleset
    codec = ruleset.encoding.codec(position)
    return {
        "state": game.state(),
        "key": game.key(),
        "choices": game.choices(),
        "outcomes": game.outcomes(),
        "turns": position.turns(),
        "view": ruleset.previews.view(position),
        "observation": codec.observe(position, "red"),
        "snapshot": game.snapshot(),
        "broken": position.broken_invariants(),
    }


def box(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def every_rule_pack(**changes):
    """A pack that uses A23 to A33."""
    data = {"extends": "every_rule.toml", **changes}
    return pack_from_data(RULESET, data, "test", Path(__file__).parent)


def every_rule_table(units, **position):
    """RED's turn has begun, on that pack's map."""
    position = {"phase": "playing", "units": units, **position}
    return fireteam.new_game("arena", every_rule_pack(), position=position)
