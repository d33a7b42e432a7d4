import pytest

import fireteam
from fireteam.bots.coach.win_chances import win_chance
from tests.support import GAMES, PACKS, game_after


def chance_in(game):
    return win_chance(game.ruleset, game.position, rolls=0)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("loser", [0, 1])
def test_a_finished_game_has_an_exact_chance(name, loser):
    game = fireteam.new_game(name, "reference")
    game.play(f"resign {game.ruleset.sides[loser]}")
    assert chance_in(game) == loser


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_an_unfinished_game_is_never_certain(name, pack):
    assert 0 < chance_in(game_after(name, 15, pack)) < 1


def test_wounds_lower_the_heroes_chance():
    def chance(wounds):
        figures = {"cap": "c3", "iron-man": "d3", "hydra-1": "f2", "hydra-2": "f4"}
        position = {"round": 3, "figures": figures, "wounds": {"cap": wounds, "iron-man": wounds}}
        rows = ["G.....W", ".......", "W......", ".......", "W.....W"]
        return chance_in(
            fireteam.new_game("strike-teams", "reference", map={"rows": rows}, position=position)
        )

    assert chance(12) < chance(0)
