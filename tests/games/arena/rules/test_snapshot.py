"""A snapshot continues exactly, at each kind of moment that Arena's rules have."""

from random import Random

import pytest

import fireteam
from tests.games.arena.support import everything_about, pack_with, play, table

SKIRMISH = {
    "red_scout": (2, 5),
    "red_soldier": (4, 9),
    "red_pyro": (9, 7.5),
    "red_sniper": (2, 12),
    "blu_pyro": (7, 6.2),
    "blu_heavy": (13, 5),
    "blu_scout": (11, 8),
    "blu_sniper": (12, 10),
}
RUN = "move red-scout 4,5 6,5.1 9,5"
MOMENTS = {
    "a reaction": [RUN],
    "its dice": [RUN, "fire"],
    "its criticals": [RUN, "fire", "roll 6"],
    "a bat hit after a pass": [RUN, "pass"],
    "a jumper under fire": ["jump red-soldier 7,9"],
    "aiming": ["attack red-sniper blu-sniper"],
    "aiming scoped": ["attack red-sniper blu-sniper steady"],
    "a hit while scoped": ["attack red-sniper blu-sniper steady", "roll 6 6 6"],
    "a rocket with splash to come": ["attack red-soldier blu-sniper"],
    "splash from a removed target": ["attack red-soldier blu-sniper", "roll 5 5 5"],
    "a flame at several": ["attack red-pyro blu-scout blu-pyro"],
    "burning": ["attack red-pyro blu-scout", "roll 1 1"],
    "a later turn": ["end", "end"],
    "a resignation in mid-move": [RUN, "resign blu"],
    "a resignation in mid-roll": [RUN, "fire", "roll 6", "resign red"],
}


def assert_continues_exactly(game, steps=12):
    loaded, rng = fireteam.loads(game.snapshot()), Random(1)
    assert game.position.broken_invariants() == []
    for _ in range(steps):
        assert everything_about(loaded) == everything_about(game)
        if not game.waiting:
            return
        step, ours, theirs = rng.choice(game.choices()), [], []
        game.play(step, ours)
        loaded.play(step, theirs)
        assert ours == theirs


@pytest.mark.parametrize("has_house_rules", [False, True])
@pytest.mark.parametrize("moment", MOMENTS)
def test_a_snapshot_continues_exactly(moment, has_house_rules):
    rules = ["chain_criticals", "bat_replaces_shotgun", "flame_rolls_per_target"]
    game = table(options=dict.fromkeys(rules, has_house_rules), **SKIRMISH)
    play(game, *MOMENTS[moment])
    assert_continues_exactly(game, steps=5)


@pytest.mark.parametrize("placed", [0, 3, 5, 9])
def test_a_snapshot_continues_a_deployment(placed):
    game = fireteam.new_game("arena", "reference", first="blu")
    for _ in range(placed):
        game.play(game.choices()[0])
    assert_continues_exactly(game.copy(), steps=3)
    game.play("resign red")
    assert_continues_exactly(game)


def test_a_snapshot_keeps_a_draw_and_a_win():
    drawn = table(options={"quiet_turns": 2}, red_scout=(2, 5), blu_pyro=(20, 5))
    play(drawn, "end", "move blu-pyro 21,5", "end")
    won = table(health={"blu-pyro": 1}, red_scout=(2, 5), blu_pyro=(5, 6.2))
    play(won, "move red-scout 9,5", "roll 1")
    assert (drawn.winner, won.winner) == ("draw", "red")
    assert fireteam.loads(drawn.snapshot()).position.is_stalled()
    assert_continues_exactly(drawn)
    assert_continues_exactly(won)


def test_a_snapshot_keeps_a_table_with_no_unit_left():
    game = table(health={"red-scout": 1}, burning=["red-scout"], red_scout=(2, 5))
    assert game.state()["units"] == {}
    assert_continues_exactly(game)


def test_a_snapshot_keeps_a_walker_that_won_at_a_point_rounded_onto_terrain():
    pack = pack_with(classes={"soldier": {"bat": {}, "move": 10}})
    # The path touches a slope of 5 in 12 all along, so its points seldom fall on hundredths.
    slope, nudged = [[4, 2], [16, 7], [16, 2]], 0
    for along in range(8):
        enemy = (round(7 + 0.12 * along, 2), round(5.2 + 0.05 * along, 2))
        game = table([slope], {"blu-pyro": 1}, pack=pack, red_soldier=(3.9, 2.5), blu_pyro=enemy)
        play(game, "move red-soldier 11.1,5.5", "roll 1")
        soldier = game.position.unit("red-soldier")
        nudged += game.position.board.is_on_terrain(soldier.x, soldier.y)
        assert_continues_exactly(game)
    assert nudged


def test_burning_is_still_credited_to_a_pyro_that_has_since_been_removed():
    game = table(health={"red-pyro": 1}, **SKIRMISH)
    play(game, "attack red-pyro blu-scout", "roll 1 1", "move red-pyro 9,7", "fire", "roll 1")
    assert game.position.snapshot()["removed"] == {"red-pyro": [9, 7.5]}
    events = []
    fireteam.loads(game.snapshot()).play("end", events)
    assert (events[1].source, events[1].origin) == ("red-pyro", (9, 7.5))


def test_a_snapshot_is_readable_and_leaves_out_defaults():
    game = table(red_scout=(2, 5), blu_heavy=(13, 5))
    play(game, "move red-scout 4,5 9,5", "fire", "roll 6")
    assert game.position.snapshot() == {
        "phase": "playing",
        "turn": "red",
        "units": {"red-scout": [5, 5], "blu-heavy": [13, 5]},
        "active": "red-scout",
        "moved": ["red-scout"],
        "reacted": ["blu-heavy"],
        "pending": [
            {"kind": "move", "unit": "red-scout", "path": [[4, 5], [9, 5]]},
            {
                "kind": "damage",
                "unit": "blu-heavy",
                "targets": ["red-scout"],
                "ability": "reaction",
                "total": 6,
                "dice": 1,
            },
        ],
    }
