import pickle
import random

import pyspiel
import pytest

import fireteam
import fireteam.adapters.openspiel
from fireteam.bots.spec import bot_named


@pytest.mark.parametrize("name", ["fireteam_strike_teams", "fireteam_arena"])
def test_openspiels_own_check_passes(name):
    game = pyspiel.load_game(name, {"max_decisions": 40})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_dice_are_chance_nodes_and_a_clone_plays_on_alone():
    state, rng = pyspiel.load_game("fireteam_arena").new_initial_state(), random.Random(0)
    while not state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    outcomes = state.chance_outcomes()
    assert sum(chance for _, chance in outcomes) == pytest.approx(1)
    assert state.action_to_string(outcomes[0][0]).startswith("roll 1")
    state.clone().apply_action(outcomes[0][0])
    assert state.chance_outcomes() == outcomes


def test_a_finished_game_pays_the_winner():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("fireteam_strike_teams(pack=reference)")))
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert state.returns() == [-1, 1]


def test_mcts_finds_the_shot_that_wins():
    position = {
        "turn": "red",
        "units": {"red-pyro": [5, 5], "blu-heavy": [8, 5]},
        "health": {"blu-heavy": 1, "red-pyro": 1},
    }
    game = fireteam.new_game(
        "arena", "reference", map={"size": [12, 10]}, position=position, options={"quiet_turns": 2}
    )
    bot = bot_named("mcts:150").seated("red", random.Random(0))
    assert str(bot.choose(game)).startswith("attack red-pyro")


def test_mcts_keeps_to_one_heros_seat():
    game = fireteam.new_game("strike-teams", "standard")
    game.play("activate hydra")
    game.play("end")
    step = bot_named("mcts:3").seated("iron-man", random.Random(0)).choose(game)
    assert step in game.choices("iron-man")


def test_a_pack_that_is_loaded_again_has_its_files_new_values(tmp_path):
    def scouts_health():
        game = pyspiel.load_game("fireteam_arena", {"pack": str(tmp_path / "mine.toml")})
        return game.new_initial_state().episode.game.setup.pack.data["classes"]["scout"]["health"]

    (tmp_path / "mine.toml").write_text('extends = "base.toml"')
    for health in 7, 9:
        (tmp_path / "base.toml").write_text(
            f'extends = "reference"\nclasses.scout.health = {health}'
        )
        assert scouts_health() == health


def test_a_mission_is_drawn_by_its_seed():
    game = pyspiel.load_game("fireteam_strike_teams(pack=campaign,draw=5)")
    drawn = fireteam.new_game("strike-teams", "campaign", draw={"seed": 5})
    assert game.setup.opening.key() == drawn.position.key()
