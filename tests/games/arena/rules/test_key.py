"""Keys are equal if play goes on in the same way, and otherwise differ."""

from random import Random

import pytest

from tests.games.arena.support import WALL, pack_with, table

UNITS = {"red_scout": (2, 5), "red_heavy": (2, 9), "blu_heavy": (9, 9), "blu_pyro": (30, 20)}
SCOUT = ["move red-scout 1,1"]
HEAVY = ["attack red-heavy blu-heavy", "roll 1 2 3 4"]


def key_after(*steps, **keys):
    game = table(**UNITS | keys)
    for step in steps:
        game.play(step)
        if game.position.is_reaction():
            game.play("pass")
    return game.key()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([*SCOUT, *HEAVY, "end"], [*HEAVY, *SCOUT, "end"]),
        (SCOUT, ["move red-scout 2,2 1,1"]),
        (HEAVY, ["attack red-heavy blu-heavy", "roll 4 4 1 1"]),
        (["end"], ["move red-scout 2,4 2,5", "end"]),
        ([*HEAVY, "end"], ["end", "end", *HEAVY, "end"]),
    ],
)
def test_history_that_no_longer_matters_is_left_out(one, other):
    assert key_after(*one) == key_after(*other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([], ["move red-scout 2,4 2,5"]),
        ([*SCOUT, *HEAVY], [*HEAVY, *SCOUT]),
        ([], ["end", "end"]),
        (["end"], ["move red-heavy 2,8 2,9", "end"]),
        (["attack red-heavy blu-heavy"], ["attack red-heavy blu-heavy steady"]),
        ([HEAVY[0], "roll 6 1 1 1"], [HEAVY[0], "roll 6 1 1 2"]),
        (["resign red"], ["resign blu"]),
    ],
)
def test_whatever_affects_play_changes_the_key(one, other):
    assert key_after(*one) != key_after(*other)


def test_quiet_turns_do_not_matter_if_they_never_draw():
    options = {"quiet_turns": 0}
    assert key_after("end", options=options) == key_after("end", "end", "end", options=options)


def test_the_key_covers_values_but_not_titles_or_how_they_were_written():
    def key_with(**changes):
        return key_after(pack=pack_with(**changes))

    same = [
        key_with(),
        key_with(name="Another", classes={"scout": {"name": "Runner"}, "sniper": {"move": 4.0}}),
        key_with(remove=["classes.soldier.splash"], classes={"soldier": {"splash": {}}}),
    ]
    others = [
        key_with(classes={"sniper": {"aim": {"needs": 7}}}),
        key_with(base=0.8),
        key_after(terrain=[WALL]),
        key_after(options={"chain_criticals": True}),
    ]
    assert len(set(same)) == 1
    assert len({same[0], *others}) == 1 + len(others)


def test_positions_that_share_a_key_have_the_same_choices():
    seen, shared, rng = {}, 0, Random(0)
    opening = table(red_pyro=(6, 9), red_heavy=(4, 7), blu_heavy=(9, 9), blu_scout=(8, 7))
    for _ in range(60):
        game = opening.copy()
        for _ in range(8):
            steps = [step for step in game.choices() if step.kind != "move"]
            game.play(steps[0] if game.waiting == "dice" else rng.choice(steps))
            shared += seen.setdefault(game.key(), (game.steps, game.choices()))[0] != game.steps
            assert seen[game.key()][1] == game.choices()
    assert shared > 20
