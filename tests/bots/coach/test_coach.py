import json
import re
from dataclasses import asdict
from random import Random

import pytest

import fireteam
from fireteam.bots.coach.advice import summaries
from fireteam.bots.coach.hints import hint
from fireteam.bots.coach.reviews import review
from fireteam.bots.coach.win_chances import WinChances
from fireteam.engine.game import replay
from fireteam.engine.protocols.explanations import Line, Variation
from tests.bots.coach.claims import NOTATION
from tests.games.arena.support import pack_with
from tests.support import GAMES, game_after, run_fireteam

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


def test_a_mistake_says_what_was_played_what_it_allowed_and_what_is_better():
    [mistake] = review(standoff("end"), budget=BUDGET).mistakes
    assert mistake.title == "RED, round 1"
    assert mistake.what_was_played == "The turn ended with no move or attack."
    assert "BLU Soldier was not attacked, and kept its 4 health." in mistake.allowed
    assert "RED Heavy ended on 3 health, open to BLU Soldier." in mistake.allowed
    assert "attacks BLU Soldier" in mistake.better_plan
    assert "100% to defeat" in mistake.gains


def game_of_an_idle_side(name):
    """The first side only ever ends its turn or passes, against the veteran."""
    units = {"red-heavy": [5, 3], "red-soldier": [5, 7], "blu-heavy": [11, 3], "blu-pyro": [11, 7]}
    keys = {"map": {"size": [16, 10]}, "position": {"units": units}} if name == "arena" else {}
    game, rng = fireteam.new_game(name, "standard", **keys), Random(1)
    idle, other = game.ruleset.sides
    veteran = fireteam.bot_named("veteran").seated(other, rng)
    while game.waiting:
        if game.waiting == "dice":
            game.roll(rng)
        elif game.waiting == idle:
            game.play(min(game.choices(), key=game.ruleset.explanations.is_action))
        else:
            game.play(veteran.choose(game))
    return game


@pytest.mark.parametrize("name", GAMES)
def test_a_review_is_repeatable_and_in_words_and_its_numbers_add_up(name):
    game = game_of_an_idle_side(name)
    found = review(game, budget=BUDGET)
    assert found == review(fireteam.loads(game.dumps()), budget=BUDGET)
    assert not NOTATION.search(str(found))
    assert found.mistakes
    assert len({(each.side, each.allowed) for each in found.mistakes}) == len(found.mistakes)
    for mistake in found.mistakes:
        before, after = map(int, re.search(r"(\d+)% instead of (\d+)%", str(mistake)).groups())
        assert f"{mistake.cost:.0%}" == f"{after - before}%"
        there = replay(game.setup, [str(step) for step in game.steps[: mistake.at]])
        assert there.waiting == mistake.side
        if name == "strike-teams":
            assert mistake.moment == f"round {there.state()['round']}"
        for advice in mistake.better:
            there.play(advice.step)


@pytest.mark.parametrize(
    ("unit", "odds"),
    [
        ("red-heavy", "16.3 damage on average, 100% to defeat"),
        # The mean is exactly 12.25, which the browser rounds up.
        ("red-soldier", "12.3 damage on average, 100% to defeat"),
        ("red-sniper", "72% to hit, 14.7 damage on average, 72% to defeat"),
    ],
)
def test_an_attack_has_the_average_of_its_preview_however_little_health_is_left(unit, odds):
    position = {"units": {unit: [2, 5], "blu-scout": [9, 5]}, "health": {"blu-scout": 2}}
    game = fireteam.new_game("arena", "reference", map={"size": [16, 10]}, position=position)
    line = Line(game.position, [game.parse(f"attack {unit} blu-scout")])
    variation = Variation("red", line, Line(line.end), Line(line.end))
    assert game.ruleset.explanations.reason(variation, 0) == f"BLU Scout has 2 health: {odds}."


def test_a_hint_is_repeatable_and_in_words_at_every_step_of_a_round():
    game = fireteam.new_game("strike-teams", "standard")
    while game.state()["round"] == 1:
        found = hint(game, budget=BUDGET)
        assert found == hint(game, budget=BUDGET)
        assert not NOTATION.search(str(found))
        assert not re.search(r"\d points", str(found))
        game.play(found.step)


@pytest.mark.parametrize(
    ("moves", "simple"),
    [(["b1", "c1", "b1"], ["move cap b1"]), (["b1", "a1"], [])],
)
def test_a_plan_moves_a_figure_straight_to_where_it_stops(moves, simple):
    position = {"turn": "heroes", "figures": {"cap": "a1", "iron-man": "e1"}}
    game = fireteam.new_game(
        "strike-teams", "reference", map={"rows": ["G...GW"]}, position=position
    )
    steps = ["activate cap", *(f"move cap {square}" for square in moves), "end"]
    line = game.ruleset.explanations.simplified(Line(game.position, map(game.parse, steps)))
    assert [str(step) for step in line.steps] == ["activate cap", *simple, "end"]


@pytest.mark.parametrize(
    ("better", "told"),
    [
        (
            ["move red-heavy 2,3", "move red-pyro 3,6"],
            "RED Heavy moves 1 in to 2,3. The others act as they did.",
        ),
        # The Heavy no longer moves, so the others do not all act as they did.
        (["move red-pyro 3,6"], "RED Pyro moves 1 in to 3,6."),
    ],
)
def test_a_better_plan_leaves_out_only_what_is_truly_unchanged(better, told):
    units = {"red-heavy": [2, 2], "red-pyro": [2, 6], "blu-pyro": [14, 6]}
    game = fireteam.new_game("arena", "standard", map={"size": [16, 10]}, position={"units": units})
    played = ["move red-heavy 3,2", "move red-pyro 3,6"]
    lines = [Line(game.position, map(game.parse, [*steps, "end"])) for steps in (played, better)]
    variations = [Variation("red", line, Line(line.end), Line(line.end)) for line in lines]
    what_was_played, better_plan = summaries(game.ruleset.explanations, *variations, "")
    assert what_was_played.startswith("RED Heavy moved 1 in to 3,2.")
    assert better_plan == told


def test_a_turn_that_was_never_finished_is_not_judged():
    assert review(standoff("move red-heavy 4,5", "resign red"), budget=BUDGET).mistakes == []


def test_a_sure_thing_is_no_luck_and_no_mistake():
    found = review(standoff("attack red-heavy blu-soldier", "roll 5 5 5 5"), budget=BUDGET)
    assert found.mistakes == []
    assert found.luck.dice == pytest.approx(0)


def test_an_unlikely_roll_is_put_down_to_the_dice():
    lucky = standoff("attack red-heavy blu-soldier", "roll 5 5 5 5", blu_health=20)
    found = review(lucky, budget=BUDGET)
    assert found.luck.dice > 0.1
    assert found.luck.swings[0].at == 1
    assert found.luck.swings[0].text.startswith("RED Heavy attacked BLU Soldier.")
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


def chained(critical_from, dice, *steps):
    """Two Heavies in range of each other, whose criticals chain."""
    heavy = {"dice": dice, "steady": {"critical_from": critical_from}}
    game = fireteam.new_game(
        "arena",
        pack_with(classes={"heavy": heavy}),
        map={"size": [24, 12]},
        options={"chain_criticals": True},
        position={"units": {"red-heavy": [3, 6], "blu-heavy": [9, 6]}},
    )
    for step in steps:
        game.play(step)
    return game


@pytest.mark.timeout(120)
@pytest.mark.parametrize(("critical_from", "dice"), [(2, 20), (2, 1), (3, 4), (4, 4), (5, 4)])
def test_chained_criticals_get_a_hint_and_a_review(critical_from, dice):
    found = hint(chained(critical_from, dice), budget=BUDGET)
    assert found.step.startswith("attack red-heavy blu-heavy")
    shot = "end", "attack blu-heavy red-heavy steady", "roll" + " 1" * dice
    game = chained(critical_from, dice, *shot, "end", "end", "resign red")
    found = review(game, budget=BUDGET)
    assert found.summary[0] == "BLU won, as RED resigned."
    assert found.luck.dice > 0
    for mistake in found.mistakes:
        line = [*map(str, game.steps[: mistake.at]), *(each.step for each in mistake.better)]
        assert replay(game.setup, line).waiting != "dice"


def test_a_hint_with_no_time_is_the_veterans_first_step_and_the_chance_as_it_stands():
    game = game_after("strike-teams", 0)
    found = hint(game, budget=10**9, seconds=0)
    assert [advice.step for advice in found.line] == ["activate hydra"]
    assert found.chance == pytest.approx(1 - review(game).chances[0])


def test_a_review_with_no_time_does_not_read_a_long_game_and_says_so():
    game = game_after("arena", 60)
    found = review(game, seconds=0)
    assert found.summary[-2].startswith("Time ran out after 1 of 60 steps.")
    assert found.summary[-1] == "Time ran out before any decision was judged."
    assert len(found.chances) == 61
    assert found.chances[-1] == WinChances(game.ruleset).of(game.position, "red", rolls=0)
