"""Stalls, cut-offs and forced resignations are counted, and are never taken for balance."""

import csv
import io
import json
from collections import Counter

import pytest

import fireteam
from fireteam.lab.comparison.results import Comparison
from fireteam.lab.matches.tallies import GameRow, Tally, Totals
from fireteam.lab.simulation.results import Results
from tests.lab.support import duel, with_lines
from tests.support import run_fireteam

RED, BLU, STALL = (
    GameRow("red", 9, 3),
    GameRow("blu", 9, 3),
    GameRow("draw", 9, 3, ending="stalled"),
)
OUT_OF_RANGE = ("classes.knight.range = 0.5", "classes.rogue.range = 0.5")


@pytest.fixture
def standoff(tmp_path):
    return with_lines(duel(tmp_path), *OUT_OF_RANGE, "options.quiet_turns = 2")


@pytest.fixture
def results_of(tmp_path):
    match = fireteam.simulate("arena", games=1, pack=duel(tmp_path), workers=1).match
    return lambda rows: Results(
        match, Tally(Totals(fingerprints=set(range(200))), uncompressed=rows)
    )


def counted(results):
    return +Counter(results.to_json()["endings"])


def test_the_command_gives_no_verdict_when_every_game_stalls(tmp_path):
    command = ("simulate", "arena", "--option", "quiet_turns=1", "--games", 4, "--workers", 1)
    command += ("--pack", "standard")
    text = run_fireteam(*command, "--fresh", "--csv", tmp_path / "rows.csv").stdout
    assert "No verdict: 100.0% of the games stalled" in text
    assert "Played with map yard, red first, house rules quiet_turns=1." in text
    assert "50.0%" not in text
    rows = list(csv.DictReader(io.StringIO((tmp_path / "rows.csv").read_text())))
    cells = {(row["ending"], row["scored"], row["map"], row["house_rules"]) for row in rows}
    assert cells == {("stalled", "0", "yard", "quiet_turns=1")}


@pytest.mark.parametrize("details", [False, True])
def test_stalls_are_counted_with_or_without_details(standoff, details):
    results = fireteam.simulate("arena", games=60, pack=standoff, details=details, workers=1)
    summary = results.to_json()
    assert results.verdict == "No verdict: 100.0% of the games stalled"
    assert counted(results) == {"stalled": 60}
    assert (summary["conclusive"], summary["interval"], summary["draws"]) == (False, [0, 1], 60)
    assert results.cautions[0].startswith("Quiet-turn draws: 60 of 60 games")
    assert "50.0%" not in results.html().partition("<body>")[2]
    assert [sample.title for sample in results.samples[:1]] == ["A stalled game"] * details


def test_a_draw_by_the_rules_is_scored():
    results = fireteam.simulate("strike-teams", games=30, workers=1, check_games=0)
    assert counted(results) == {"drawn": results.draws, "won": 30 - results.draws}
    assert results.score.value == (results.wins["heroes"] + results.draws / 2) / 30
    assert results.conclusive


def test_a_game_that_is_cut_off_is_not_scored(standoff, monkeypatch):
    monkeypatch.setattr("fireteam.lab.matches.batches.MAX_STEPS", 30)
    results = fireteam.simulate(
        "arena", games=2, pack=standoff, options={"quiet_turns": 0}, workers=1
    )
    assert results.verdict == "No verdict: 100.0% of the games were cut off"
    assert counted(results) == {"cut off": 2}


class Careless:
    """Sets its first base down in the middle of an area that holds two."""

    def choose(self, game):
        return "place red-knight 1,0.5" if not game.steps else game.choices()[0]


class Quitter:
    def choose(self, game):
        return "resign red"


def test_a_forced_resignation_is_told_from_a_chosen_one(tmp_path):
    cramped = with_lines(
        duel(tmp_path),
        'rosters.red = ["knight", "rogue"]',
        "maps.lane.spawns.red = [[0, 0], [2, 0], [2, 1], [0, 1]]",
    )
    settings = {"games": 2, "pack": cramped, "workers": 1, "deadline": 120}
    forced = fireteam.simulate("arena", [Careless, "veteran"], **settings)
    chosen = fireteam.simulate("arena", [Quitter, "veteran"], **settings)
    assert forced.verdict == "No verdict: 100.0% of the games ended in a forced resignation"
    assert counted(forced) == {"forced resignation": 2}
    assert (forced.score.low, forced.score.high) == (0, 1)
    assert counted(chosen) == {"resigned": 2}
    assert (chosen.conclusive, chosen.score.value) == (True, 0)


def test_a_few_stalls_do_not_move_the_score_but_widen_its_interval(results_of):
    played = [RED] * 760 + [BLU] * 190
    score = results_of(played + [STALL] * 50).score
    assert score.value == 0.8
    assert score.low == results_of(played + [BLU] * 50).score.low
    assert score.high == results_of(played + [RED] * 50).score.high


@pytest.mark.parametrize(
    ("stalls", "verdict"),
    [
        (20, "The sides are evenly matched"),
        (160, "Neither side is clearly ahead"),
        (500, "Neither side is clearly ahead, and 20.0% of the games stalled"),
        (3000, "No verdict: 60.0% of the games stalled"),
    ],
)
def test_the_more_games_stall_the_less_is_claimed(results_of, stalls, verdict):
    assert results_of([RED, BLU] * 1000 + [STALL] * stalls).verdict == verdict


def test_two_stalled_packs_are_not_called_alike(standoff):
    tougher = with_lines(standoff, "classes.knight.health = 40", file="tougher.toml")
    found = fireteam.compare("arena", standoff, tougher, games=20, workers=1)
    assert found.verdict == "No verdict: with each pack, 100.0% of the games stalled."
    assert (found.differs, found.difference.low, found.difference.high) == (False, -1, 1)
    assert "No difference" not in found.html()


def test_a_side_that_wins_more_is_ahead_however_the_stalls_might_have_gone(results_of):
    results = results_of([RED] * 450 + [BLU] * 250 + [STALL] * 300)
    assert results.side_score("red").covers(0.5)
    assert results.to_json()["sides_by_the_rules"]["red"]["value"] == 0.6
    assert results.verdict == "The balance favours RED, and 30.0% of the games stalled"


def test_wins_that_turn_into_stalls_cost_half_a_point_and_the_verdict_says_so(results_of):
    before = results_of([RED] * 600 + [BLU] * 400)
    found = Comparison(before, results_of([STALL] * 120 + [RED] * 480 + [BLU] * 400))
    assert found.difference.value == pytest.approx(-0.06)
    assert found.verdict.endswith("Stalls, counted as draws, went from 0.0% to 12.0%.")
    assert ("count stalls as draws" in found.html(), "not scored" in found.html()) == (True, False)
    assert found.cautions[0].startswith("With the second pack. Quiet-turn draws")


def test_stalls_that_both_packs_have_do_not_hide_a_change(results_of):
    before = results_of([STALL] * 200 + [RED] * 400 + [BLU] * 400)
    assert Comparison(before, results_of([STALL] * 200 + [RED] * 460 + [BLU] * 340)).differs


def test_wins_that_turn_into_cut_off_games_are_not_a_change_of_balance(results_of):
    before, cut_off = results_of([RED] * 600 + [BLU] * 400), STALL._replace(ending="cut off")
    found = Comparison(before, results_of([cut_off] * 90 + [RED] * 510 + [BLU] * 400))
    assert not found.differs
    assert found.difference.value == pytest.approx(510 / 910 - 0.6)


def test_a_second_opinion_that_stalls_is_no_all_clear(results_of):
    even = results_of([RED, BLU] * 100)
    [caution] = Results(even.match, even.tally, results_of([STALL] * 200)).cautions
    assert caution == "No second opinion: with veteran on both sides, 100.0% of the games stalled."


def test_a_tournament_of_stalls_rates_nobody(standoff):
    outcome = fireteam.tournament("arena", "rookie,veteran", 4, pack=standoff, workers=1)
    assert "<h1>No verdict: between rookie and veteran, 100.0% of" in outcome.html()
    assert counted(outcome) == {"stalled": 4}
    assert [(each.draws, each.unscored) for each in outcome.standings] == [(0, 4)] * 2
    assert "1500" not in str(outcome)


def test_tune_does_not_succeed_through_stalls(standoff, tmp_path):
    done = run_fireteam(
        *("tune", "arena", "--pack", standoff, "--vary", "classes.knight.health=10:14"),
        *("--out", tmp_path / "out.toml", "--games", 20, "--workers", 1, "--fresh", "--json"),
    )
    summary = json.loads(done.stdout)
    assert (done.returncode, summary["reached"], summary["changes"]) == (1, False, {})
    assert summary["verdict"].endswith("was not met: 100.0% of the games stalled.")


def test_tune_does_not_choose_values_that_stall(tmp_path):
    pack = with_lines(duel(tmp_path), OUT_OF_RANGE[1], "options.quiet_turns = 4")
    vary = {"classes.knight.range": (0.5, 20, 19.5)}
    tuning = fireteam.tune("arena", vary, pack=pack, games=10, workers=1)
    assert (tuning.reached, tuning.changes, tuning.score.value) == (False, {}, 1)
    assert [trial.unscored for trial in tuning.trials] == [0, 10]


class Broken:
    def choose(self, game):
        raise ValueError


def test_there_is_no_verdict_on_a_bot_whose_steps_were_played_for_it(tmp_path):
    results = fireteam.simulate(
        "arena", ["veteran", Broken], 2, pack=duel(tmp_path), deadline=120, workers=1
    )
    assert results.verdict == "No verdict: 100.0% of the steps of Broken were random fallbacks"
    assert results.score.is_measured


def test_a_match_between_unequal_bots_is_no_verdict_on_balance():
    results = fireteam.simulate("strike-teams", "veteran,random", 10, swap=True, workers=1)
    assert results.side_score("heroes").value == 0.5
    assert results.verdict == "veteran (A) is ahead of random (B)"
