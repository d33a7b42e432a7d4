"""Seeded games on `reference`, boiled down to a hash that is the same compiled and interpreted.

A speed-up or a refactor must leave every signature as it is. Only a deliberate change to a rule,
to `choices()` or to a bot may replace one, and its commit says which.
"""

import hashlib
from random import Random

import pytest

import fireteam

SIGNATURES = {
    ("strike-teams", "random", 10): "9f83ec6252937d13",
    ("strike-teams", "rookie", 2): "f1077106f0a8cb47",
    ("strike-teams", "veteran", 3): "a108fdd1306b1015",
    ("strike-teams", "elite:300", 1): "cb28e7e55210c4df",
    ("arena", "random", 2): "ab8a43727767fceb",
    ("arena", "rookie", 1): "814eb84f150622a4",
    ("arena", "veteran", 2): "9f04f994f9c4f497",
    ("arena", "elite:100", 1): "24a3343f39dd9ba0",
}


def signature(name, bot, games):
    digest = hashlib.sha256()
    for seed in range(games):
        game, dice = fireteam.new_game(name, "reference"), Random(seed)
        bots = {
            side: fireteam.bot_named(bot).seated(side, Random(f"{seed}/{side}"))
            for side in game.ruleset.sides
        }
        while game.waiting:
            if game.waiting == "dice":
                game.roll(dice)
            else:
                game.play(bots[game.waiting].choose(game.copy()))
        digest.update(f"{[str(step) for step in game.steps]} {game.state()}".encode())
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("match", SIGNATURES, ids=lambda match: f"{match[0]}-{match[1]}")
def test_play_has_not_changed(match):
    assert signature(*match) == SIGNATURES[match]
