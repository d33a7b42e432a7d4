import json
from dataclasses import asdict

import pytest

import fireteam
from fireteam.bots.coach.hints import hint
from fireteam.bots.coach.reviews import review
from fireteam.kernel.game import replay
from tests.support import game_after, run_fireteam

BUDGET = 60


def standoff(*steps, blu_health=4):
    """RED's Heavy cannot fail to remove the Soldier, who cannot fail to remove him a turn later."""
    position = {
        "turn": "red",
        "units": {"red-heavy": [5, 5], "blu-soldier": [10, 5]},
        "health": {"red-heavy": 3, "blu-soldier": blu_health},
    }
    game = fireteam.new_game("arena", "reference", map={"size": [16, 10]}, position=position)
    for step in steps:
        game.play(step)
    return game


def test_a_hint_takes_the_win_and_says_why():
    game = standoff()
    found = hint(game, budget=BUDGET)
    assert any(advice.step.startswith("attack red-heavy blu-soldier") for advice in found.line)
    assert found.reason.endswith(".")
    assert found.chance > 0.95
    assert game.steps == []


def test_a_hint_for_one_hero_is_that_heros_step_and_its_line_can_be_played():
    game = game_after("strike-teams", 0)
    game.play("activate hydra")
    game.play("end")
    found = hint(game, "iron-man", budget=BUDGET)
    assert found.step.startswith("activate iron-man")
    for advice in found.line:
        game.play(advice.step)


@pytest.mark.parametrize(
    ("steps", "seat", "cause"),
    [
        (["resign red"], None, "game is over"),
        (["attack red-heavy blu-soldier"], None, "dice are due"),
        ([], "blu", "waiting for red"),
        ([], "green", "unknown seat"),
    ],
)
def test_a_hint_with_nothing_to_decide_says_so(steps, seat, cause):
    with pytest.raises(fireteam.FireteamError, match=cause):
        hint(standoff(*steps), seat)


def test_a_review_finds_the_thrown_win_and_a_line_that_takes_it():
    game = standoff("end", "attack blu-soldier red-heavy", "roll 1 1 1")
    found = review(game, budget=BUDGET)
    assert len(found.chances) == 4
    assert found.chances[-1] == 0
    [mistake] = found.mistakes
    assert (mistake.side, mistake.at, mistake.played) == ("red", 0, ["end"])
    assert mistake.cost > 0.5
    assert replay(game.setup, [advice.step for advice in mistake.better]).winner == "red"


def test_a_sure_thing_is_no_luck_and_no_mistake():
    found = review(standoff("attack red-heavy blu-soldier", "roll 5 5 5 5"), budget=BUDGET)
    assert found.mistakes == []
    assert found.luck.dice == pytest.approx(0)


def test_an_unlikely_roll_is_put_down_to_the_dice():
    lucky = standoff("attack red-heavy blu-soldier", "roll 5 5 5 5", blu_health=20)
    found = review(lucky, budget=BUDGET)
    assert found.luck.dice > 0.1
    assert found.luck.swings[0].at == 1
    assert found.luck.dice + found.luck.choices == pytest.approx(1 - found.chances[0])


def test_a_game_without_dice_has_no_luck_and_its_progress_reaches_the_end():
    told = []
    game = game_after("strike-teams", 3)
    found = review(game, budget=BUDGET, progress=lambda *done: told.append(done))
    assert found.luck is None
    assert told[-1][0] == told[-1][1]


def test_a_review_that_runs_out_of_time_says_so():
    assert "Time ran out" in review(standoff("end"), seconds=0).summary[-1]


def test_the_commands_print_what_python_returns(tmp_path):
    game = standoff("end")
    game.save(tmp_path / "game.toml")
    done = run_fireteam("hint", tmp_path / "game.toml", "--budget", BUDGET, "--json")
    assert json.loads(done.stdout) == asdict(hint(game, budget=BUDGET))
    done = run_fireteam("review", tmp_path / "game.toml", "--budget", BUDGET)
    assert done.stdout == f"{review(game, budget=BUDGET)}\n"
