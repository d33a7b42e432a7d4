"""A verdict on balance is checked with a stronger bot before it is given."""

import json

import pytest

import fireteam
from fireteam.games import RULESETS
from fireteam.lab.matches.study_defaults import study_defaults
from fireteam.lab.matches.tallies import GameRow, Tally, Totals
from fireteam.lab.simulation.checks import planned_check, stronger_bot
from fireteam.lab.simulation.results import Results
from tests.lab.support import duel, made_up
from tests.support import run_fireteam

ARENA = RULESETS["arena"]
USUAL = f"elite:{study_defaults(ARENA).check_budget}"


@pytest.mark.parametrize(
    ("bots", "stronger"),
    [
        ("random,rookie", "veteran"),
        ("level-5", "veteran"),
        ("rookie,veteran", USUAL),
        ("level-6", USUAL),
        ("elite:10", USUAL),
        ("veteran,level-7:5000", "elite:20000"),
        ("elite:999999999", "elite:1000000000"),
    ],
)
def test_the_check_is_by_a_bot_above_those_that_played(bots, stronger):
    assert stronger_bot(ARENA, list(map(fireteam.bot_named, bots.split(",")))).name == stronger


@pytest.mark.parametrize(("games", "checked"), [(1, 1), (8, 2), (60, 15), (10**7, 500)])
def test_a_short_run_has_a_short_check_and_a_long_one_a_bounded_one(games, checked):
    assert planned_check(made_up(1, 0).match, games, None, None).games == checked


@pytest.mark.parametrize(
    ("main", "check", "agreement", "verdict"),
    [
        ((700, 300), (165, 85), "confirmed", "The balance favours RED"),
        ((540, 460), (130, 120), "confirmed", "A slight edge for RED"),
        ((500, 500), (130, 120), "confirmed", "The sides are evenly matched"),
        ((500, 500), (29, 21), "confirmed", "Neither side is clearly ahead"),
        (
            (400, 600),
            (30, 220),
            "confirmed",
            "The balance favours BLU, by an amount that depends on skill",
        ),
        (
            (500, 500),
            (175, 75),
            "depends on skill",
            "The balance depends on skill: the score of RED is 50.0% with veteran, "
            "but 70.0% with elite",
        ),
        (
            (540, 460),
            (120, 130),
            "unconfirmed",
            "Not confirmed: the score of RED is 54.0% with veteran, but 48.0% with elite",
        ),
        (
            (700, 300),
            (0, 0, 50),
            "unconfirmed",
            "Not confirmed: the score of RED is 70.0% with veteran, "
            "but with elite, 100.0% of the games stalled",
        ),
    ],
)
def test_the_verdict_rests_on_both_bots(main, check, agreement, verdict):
    results = made_up(*main, check=made_up(*check, bot="elite"))
    assert (results.to_json()["agreement"], results.verdict) == (agreement, verdict)
    assert ("No warning sign" in results.html()) == (
        agreement == "confirmed" and not results.cautions
    )


def test_one_bot_that_disagrees_with_itself_shows_chance_and_not_skill():
    assert made_up(700, 300, check=made_up(100, 150)).agreement == "unconfirmed"


def test_the_command_checks_balance_unless_told_not_to_and_never_a_match_between_bots(tmp_path):
    def check(*options):
        usual = ("--pack", duel(tmp_path), "--games", 8, "--workers", 1, "--fresh", "--json")
        return json.loads(run_fireteam("simulate", "arena", *usual, *options).stdout)["check"]

    checked = check()
    assert (checked["bots"], checked["games"]) == ([USUAL, USUAL], 2)
    assert check("--check-games", 0) is None
    assert check("--bots", "veteran,rookie") is None


def test_a_named_bot_and_no_check_are_refused_together():
    with pytest.raises(fireteam.FireteamError, match="not both"):
        fireteam.simulate("arena", check_with="elite", check_games=0)


def test_a_thousand_repeats_of_one_game_are_one_sample():
    def results_of(distinct):
        tally = Tally(Totals(fingerprints=set(range(distinct))), [], [GameRow("red", 9, 3)] * 1000)
        return Results(made_up(1, 0).match, tally)

    assert results_of(1).score.low == pytest.approx(made_up(1, 0).score.low)
    assert results_of(1).verdict == "Neither side is clearly ahead"
    assert "count the whole run as 1 of its 1,000 games" in results_of(1).cautions[0]
    assert results_of(50).score.low < results_of(150).score.low < results_of(200).score.low
    assert results_of(200).score == made_up(1000, 0).score
