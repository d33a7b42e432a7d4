from collections import Counter
from random import Random

import pytest

import fireteam
from fireteam.bots.spec import bot_named, bot_spec
from tests.support import game_after


@pytest.mark.parametrize(
    ("written", "name", "budget"),
    [
        (" Veteran ", "veteran", None),
        ("elite", "elite", None),
        ("Level-3", "level-3", None),
        ("level-7:900", "level-7:900", 900),
        ("ELITE: 20_000", "elite:20000", 20000),
    ],
)
def test_a_name_is_read_however_it_is_typed(written, name, budget):
    spec = bot_named(written)
    assert (spec.name, spec.budget) == (name, budget)


@pytest.mark.parametrize(
    ("written", "fix"),
    [
        ("vetran", "did you mean 'veteran'"),
        ("", "path/to/file.py:ClassName"),
        ("elite:0", "from 1 to"),
        ("elite:-5", "from 1 to"),
        ("elite:" + "9" * 5000, "from 1 to"),
        ("rookie:10", "takes no budget"),
        ("level-9", "did you mean 'level-"),
        ("level-6:10", "takes no budget"),
        ("random@mine.npz", "uses no weights"),
        ("veteran@absent.npz", "absent.npz: cannot be read"),
        ("veteran@", "name a file of weights"),
        ("mine.py", "mine.py:MyBot"),
        ("absent.py:Mine", "cannot be read"),
    ],
)
def test_a_bad_name_is_refused_with_how_to_fix_it(written, fix):
    with pytest.raises(fireteam.FireteamError, match=fix):
        bot_named(written)


def test_a_request_cannot_name_a_file_even_one_that_exists(tmp_path):
    (tmp_path / "mine.py").write_text("class Mine: pass")
    with pytest.raises(fireteam.FireteamError, match="only on the command line"):
        bot_named(f"{tmp_path}/mine.py:Mine", files=False)


def test_a_request_cannot_name_weights_even_those_that_exist(tmp_path):
    (tmp_path / "mine.npz").touch()
    with pytest.raises(fireteam.FireteamError, match="only on the command line"):
        bot_named(f"veteran@{tmp_path}/mine.npz", files=False)


def test_naming_a_file_runs_none_of_it(tmp_path):
    (tmp_path / "mine.py").write_text("raise SystemExit")
    assert bot_named(f"{tmp_path}/mine.py:Mine:7").budget == 7


def test_an_object_without_choose_is_no_bot():
    with pytest.raises(fireteam.FireteamError, match="choose"):
        bot_spec(object())


def test_start_is_given_the_seat_the_generator_and_the_budget(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Mine:\n"
        "    def start(self, *given): self.given = given\n"
        "    def choose(self, game): pass\n"
    )
    rng = Random(0)
    assert bot_named(f"{tmp_path}/mine.py:Mine:7").seated("cap", rng).given == ("cap", rng, 7)


def test_random_picks_uniformly_from_the_choices():
    game = game_after("strike-teams", 0)
    game.play("activate hydra")
    game.play("end")
    bot, choices = bot_named("random").seated("heroes", Random(0)), game.choices()
    picks = Counter(bot.choose(game) for _ in range(500 * len(choices)))
    assert set(picks) == set(choices)
    assert all(400 < count < 600 for count in picks.values())


@pytest.mark.parametrize("name", ["random", "veteran"])
def test_a_bot_with_no_room_left_to_deploy_resigns(name):
    spawns = {"red": [[0, 0], [1, 0], [1, 5], [0, 5]], "blu": [[5, 0], [9, 0], [9, 9], [5, 9]]}
    game = fireteam.new_game("arena", "reference", map={"size": [9, 9], "spawns": spawns})
    for unit, y in [("scout", 1), ("soldier", 2.5), ("pyro", 4)]:
        game.play(f"place red-{unit} 0.5,{y}")
    assert str(bot_named(name).seated("red", Random(0)).choose(game)) == "resign red"
