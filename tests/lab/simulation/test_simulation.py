import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

import fireteam
from fireteam.lab.matches.tallies import Batch, GameRow, Tally
from fireteam.lab.simulation.simulate import simulate
from fireteam.lab.tournaments import tournament
from tests.lab.support import duel
from tests.support import run_fireteam


def test_the_commands_figures_are_those_of_the_games_that_it_saves(tmp_path):
    done = run_fireteam(
        *("simulate", "arena", "--pack", duel(tmp_path), "--bots", "veteran,random", "--swap"),
        *("--games", 6, "--workers", 1, "--option", "quiet_turns=6", "--first", "blu", "--fresh"),
        *("--save", tmp_path / "games", "--csv", tmp_path / "rows.csv", "--json"),
    )
    summary = json.loads(done.stdout)
    games = [fireteam.load(path) for path in sorted((tmp_path / "games").iterdir())]
    winners = [game.winner for game in games]
    assert summary["games"] == len(games) == 6
    assert summary["steps"] == sum(len(game.steps) for game in games)
    assert Counter(summary["wins"], draw=summary["draws"]) == Counter(winners)
    by_a = sum(winner == side for winner, side in zip(winners, ["red", "blu"] * 3, strict=True))
    assert summary["score"] == pytest.approx((by_a + summary["draws"] / 2) / 6)
    assert games[0].setup.keys == {"first": "blu", "options": {"quiet_turns": 6}}
    assert len((tmp_path / "rows.csv").read_text().splitlines()) == 7


def test_another_seed_gives_other_games():
    one, other = (simulate("strike-teams", "random", 3, seed=seed, workers=1) for seed in (1, 2))
    assert one.tally.totals.fingerprints.isdisjoint(other.tally.totals.fingerprints)


@pytest.mark.parametrize(("name", "level"), [("veteran", "level-6"), ("elite:300", "level-8:300")])
def test_a_bot_opens_more_widely_against_itself_than_against_another(name, level):
    """The two names are of one level, but only one name on both sides measures balance."""
    itself, another = (
        simulate("strike-teams", bots, 24, pack="standard", check_games=0, workers=1).variety
        for bots in ([name], [name, level])
    )
    assert itself.distinct_openings > another.distinct_openings


def test_alternating_tells_going_first_from_being_red(tmp_path):
    results = simulate("arena", games=120, pack=duel(tmp_path, 16), first="alternate", workers=1)
    assert [row["first"] for row in results.rows()][:4] == ["red", "blu", "red", "blu"]
    assert results.first_score.low > 0.55
    assert abs(results.side_score("red").value - 0.5) < 0.15


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ({"games": 0}, "from 1 to"),
        ({"games": 2.5}, "whole number"),
        ({"workers": -1}, "from 1 to"),
        ({"deadline": float("nan")}, "0.01 to"),
        ({"bots": "random,random,random"}, "tournament"),
        ({"sead": 1}, "did you mean 'seed'"),
        ({"map": "moon"}, "moon"),
        ({"first": "alternate"}, "leave it out"),
        ({"cluster": "foo://127.0.0.1:1"}, "tcp://HOST:PORT"),
        ({"save": __file__}, "name a folder"),
    ],
)
def test_a_bad_argument_is_refused_with_how_to_fix_it(arguments, fix):
    with pytest.raises(fireteam.FireteamError, match=fix):
        simulate("strike-teams", **arguments)


def test_a_report_with_nowhere_to_go_is_refused_before_any_game(tmp_path):
    done = run_fireteam(
        "simulate", "arena", "--games", 10**7, "--report", tmp_path / "no" / "r.html"
    )
    assert done.returncode == 2
    assert "no folder" in done.stderr


def test_a_script_without_a_main_guard_can_pass_its_own_failing_bot(tmp_path):
    (tmp_path / "script.py").write_text(
        "import json, random\n"
        "from fireteam.lab.simulation.simulate import simulate\n"
        "class Shaky:\n"
        "    def choose(self, game):\n"
        "        print('thinking')\n"
        "        return 'fly' if len(game.steps) == 0 else random.choice(game.choices())\n"
        "results = simulate('strike-teams', ['random', Shaky()], 3, workers=1, deadline=120)\n"
        "print(json.dumps(results.to_json()))\n"
    )
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, check=True
    )
    summary = json.loads(done.stdout)
    assert (summary["fallbacks"], summary["fallbacks_by_bot"]) == (3, [0, 3])
    assert any("fallbacks" in caution and "'fly'" in caution for caution in summary["cautions"])


def test_rows_take_a_few_bytes_each_and_come_back_whole():
    rows = [GameRow(("red", "blu")[n % 7 > 3], 100 + n * n % 251, n % 23) for n in range(20_500)]
    tally = Tally()
    for start in range(0, len(rows), 700):
        tally.add(Batch(start, rows[start : start + 700]))
    assert list(tally.rows()) == rows
    assert sum(map(len, tally.compressed)) < 5 * len(rows)


@pytest.mark.parametrize("name", ["strike-teams", "arena"])
def test_a_game_is_played_from_generators_seeded_by_its_number(name, tmp_path):
    simulate(name, "random", 2, pack="reference", seed=7, workers=1, save=tmp_path)
    game, dice = fireteam.new_game(name, "reference"), Random("7/1")
    bots = {
        side: fireteam.bot_named("random").seated(side, Random(f"7/1/{place}"))
        for place, side in enumerate(game.ruleset.sides)
    }
    while game.waiting:
        game.roll(dice) if game.waiting == "dice" else game.play(bots[game.waiting].choose(game))
    assert fireteam.load(tmp_path / "game-0002.toml").steps == game.steps


def test_a_plain_simulation_loads_no_heavy_library_that_it_does_not_use():
    script = (
        "import sys, fireteam\n"
        "fireteam.simulate('strike-teams', 'random', 1, workers=1, check_games=0)\n"
        "print(*{'asyncio', 'jinja2', 'numpy', 'psutil'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == []


def test_a_tournament_puts_the_stronger_bot_first_and_tells_namesakes_apart(tmp_path):
    outcome = tournament("arena", "random,veteran,random", 20, pack=duel(tmp_path), workers=1)
    best, *others = outcome.standings
    assert best.bot == "veteran"
    assert {standing.bot for standing in others} == {"random", "random #2"}
    assert best.rating.low > max(standing.rating.value for standing in others)
    assert best.wins + best.draws + best.losses == 40
    assert "veteran leads" in outcome.html()
    assert outcome.csv().splitlines()[1].startswith("veteran,")
