import pytest

import fireteam
from fireteam.bots.search.evaluation import win_chance
from fireteam.bots.search.trials import sampled
from fireteam.engine.steps import Roll
from tests.support import GAMES, PACKS, game_after


def chance_in(game):
    return win_chance(game.ruleset, game.position)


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


def test_each_outcome_is_sampled_in_proportion_to_its_chance():
    outcomes = [(Roll((1,)), 0.25), (Roll((2,)), 0.5), (Roll((3,)), 0.25)]
    faces = [sampled(outcomes, (index + 0.5) / 8).faces[0] for index in range(8)]
    assert faces == [1, 1, 2, 2, 2, 2, 3, 3]
