"""The exact odds of Arena's puzzles, against arithmetic and against brute force."""

import math
import random
from fractions import Fraction

import pytest

import fireteam
from fireteam.engine.protocols.puzzles import TooHard
from fireteam.games.arena.puzzles import finding
from fireteam.games.arena.puzzles.chances import CERTAIN, Budget
from fireteam.games.arena.puzzles.every_move import bound_over_every_move
from fireteam.games.arena.ruleset import RULESET
from tests.games.arena.support import WALL, box, pack_with, table

PUZZLES = RULESET.puzzles


def solver_for(game, *names):
    return PUZZLES.solver(game.position, {"remove": list(names)})


def chance(game, *names):
    return solver_for(game, *names).chance(game.position)


def at_least(dice, total, critical_from=6):
    return fireteam.DamageOdds(dice, critical_from).at_least(total)


def bound(game, *names):
    goal = tuple(sorted(game.position.unit(name).index for name in names))
    return Fraction(bound_over_every_move(game.position, goal, Budget(10**6)).at_start(), CERTAIN)


def brute_force(game, names, kinds, known):
    """Every listed step of those kinds, and every throw of the dice, in floating point."""
    if not set(names) & set(game.position.standing()):
        return 1.0
    if game.waiting is None or game.position.turns() > 1:
        return 0.0

    def after(step):
        other = game.copy()
        other.play(step)
        return brute_force(other, names, kinds, known)

    if game.key() not in known:
        if game.waiting == "dice":
            value = sum(odds * after(roll) for roll, odds in game.outcomes())
        elif game.position.is_reaction():
            value = min(map(after, game.choices()))
        else:
            value = max(after(step) for step in game.choices() if step.kind in kinds)
        known[game.key()] = value
    return known[game.key()]


def test_a_heavy_in_range_fires_steady():
    game = table(red_heavy=(2, 5), blu_soldier=(8, 5))
    assert chance(game, "blu-soldier") == at_least(4, 20, 5)
    assert str(solver_for(game, "blu-soldier").best_step(game.position)).endswith("steady")


def test_a_sniper_backs_out_of_close_range_and_must_then_aim_without_his_scope():
    game = table(red_sniper=(10, 5), blu_soldier=(14, 5))
    assert chance(game, "blu-soldier") == Fraction(26, 36) * at_least(5, 20)


def test_a_scout_bats_and_shoots():
    game = table(red_scout=(2, 5), blu_sniper=(9, 5))
    assert chance(game, "blu-sniper") == at_least(3, 13) == bound(game, "blu-sniper")


def test_a_bat_that_replaces_the_shotgun_adds_nothing():
    game = table(red_scout=(2, 5), blu_sniper=(9, 5), options={"bat_replaces_shotgun": True})
    assert chance(game, "blu-sniper") == at_least(2, 13) == bound(game, "blu-sniper")


def test_burning_counts_against_all_but_a_pyro():
    units = {"red_pyro": (2, 5), "blu_pyro": (5, 5), "blu_scout": (5, 7)}
    game = table(health={"blu-pyro": 9, "blu-scout": 9}, **units)
    assert chance(game, "blu-scout") == at_least(2, 7)
    assert chance(game, "blu-pyro", "blu-scout") == at_least(2, 9)


def test_splash_reaches_an_enemy_who_is_out_of_range():
    units = {"red_soldier": (2, 5), "blu_pyro": (15.5, 5), "blu_scout": (18, 5)}
    game = table(health={"blu-scout": 3}, **units)
    assert chance(game, "blu-scout") == Fraction(2, 3) == bound(game, "blu-scout")


def test_a_soldier_jumps_a_wall_only_if_he_can_pay():
    units = {"red_soldier": (9, 2), "blu_scout": (15, 2)}
    assert chance(table([WALL], **units), "blu-scout") == at_least(3, 13)
    assert chance(table([WALL], {"red-soldier": 2}, **units), "blu-scout") == 0


def test_a_reaction_may_remove_the_mover_before_it_shoots():
    game = table(health={"red-pyro": 4, "blu-heavy": 9}, red_pyro=(2, 5), blu_heavy=(10, 5))
    assert chance(game, "blu-heavy") == Fraction(1, 2) * at_least(2, 7)
    assert bound(game, "blu-heavy") == at_least(2, 7)


def test_an_ally_steps_out_of_the_snipers_line():
    game = table(red_sniper=(2, 5), red_pyro=(6, 5), blu_soldier=(30, 5))
    assert chance(game, "blu-soldier") == Fraction(103, 108) * at_least(5, 20)


def test_an_enemy_in_the_line_is_removed_first():
    corridor = [box(0, 0, 20, 4.4), box(0, 5.6, 20, 24)]
    units = {"red_sniper": (1, 5), "blu_scout": (19, 5), "blu_soldier": (34, 5)}
    game = table(corridor, {"blu-scout": 1}, **units)
    assert chance(game, "blu-soldier") == 0
    game = table(corridor, {"blu-scout": 1}, red_pyro=(22, 6.5), **units)
    assert chance(game, "blu-soldier") == Fraction(103, 108) * at_least(5, 20)


@pytest.mark.parametrize("options", [{}, {"flame_rolls_per_target": True}])
def test_the_order_and_targets_of_attacks_are_those_of_brute_force(options):
    units = {"red_soldier": (2, 5), "red_pyro": (8, 8), "blu_scout": (8, 5), "blu_sniper": (10, 6)}
    game = table(health={"blu-scout": 9, "blu-sniper": 10}, options=options, **units)
    names = ["blu-scout", "blu-sniper"]
    expected = brute_force(game, names, ("attack", "end"), {})
    assert 0.1 < expected < 0.99
    assert float(chance(game, *names)) == pytest.approx(expected, abs=1e-12)


def test_chained_criticals_are_exact():
    game = table(red_heavy=(2, 5), blu_heavy=(8, 5), options={"chain_criticals": True})
    assert chance(game, "blu-heavy") == fireteam.DamageOdds(4, 5, chain=True).at_least(30)


def test_the_chance_while_dice_are_due_is_the_mean_of_those_after_them():
    game = table(red_soldier=(2, 5), red_scout=(4, 9), blu_soldier=(8, 5), blu_scout=(9, 7))
    solver = solver_for(game, "blu-soldier")
    game.play("attack red-soldier blu-soldier")
    for roll in "roll 6 6 1", "roll 1 1", "roll 2":
        mean = 0.0
        for each, odds in game.outcomes():
            after = game.copy()
            after.play(each)
            mean += odds * solver.chance(after.position)
        assert float(solver.chance(game.position)) == pytest.approx(mean, abs=1e-12)
        game.play(roll)


@pytest.mark.parametrize("mover", ["scout", "soldier", "pyro", "sniper", "odd"])
def test_no_move_beats_the_bound_over_every_move(mover):
    odd = {"name": "Odd", "health": 9, "move": 3, "range": 4, "dice": 1, "flame": {"burn": 1}}
    odd |= {"splash": {"range": 2, "dice": 2}, "close": {"range": 2, "dice": 2}}
    pack = pack_with(classes={"odd": odd}, rosters={"red": [mover]})
    units = {f"red_{mover}": (8, 10), "blu_scout": (13, 11), "blu_sniper": (14, 13)}
    game = table([WALL], {"blu-scout": 5, "blu-sniper": 4}, pack=pack, **units)
    rng, best = random.Random(1), 0.0
    names = ["blu-scout"] if mover == "sniper" else ["blu-scout", "blu-sniper"]
    for _ in range(150):
        away, angle, other = rng.uniform(0, 8), rng.uniform(0, math.tau), game.copy()
        x, y = 8 + away * math.cos(angle), 10 + away * math.sin(angle)
        try:
            other.play(f"move red-{mover} {x:.2f},{y:.2f}")
        except fireteam.IllegalStep:
            continue
        best = max(best, brute_force(other, names, ("attack", "end"), {}))
    assert 0 < best <= float(chance(game, *names)) + 1e-12
    assert chance(game, *names) <= bound(game, *names)


def test_a_position_where_the_obvious_plan_is_best_is_no_puzzle():
    game = table(red_soldier=(2, 5), red_heavy=(3, 8), blu_soldier=(8, 6))
    assert chance(game, "blu-soldier") > 0.9
    assert PUZZLES.find(game.position) is None


def test_a_puzzle_has_its_goal_its_proof_and_a_line_that_reaches_the_goal():
    game = table([WALL], red_soldier=(9, 2), red_heavy=(21, 2), blu_heavy=(15, 2))
    found = PUZZLES.find(game.position)
    assert found.goal == "RED to play. Find the best chance to win this turn."
    assert found.proof.obvious == at_least(4, 30, 5)
    assert found.proof.chance > 0.5
    assert found.proof.every_move
    for step in found.answer:
        game.play(step)
    assert game.winner == "red"


def test_a_plan_that_falls_short_of_the_bound_is_not_called_proved():
    units = {"red_soldier": (9, 2), "red_heavy": (21, 2), "blu_heavy": (15, 2)}
    game = table([WALL], red_sniper=(1, 1), **units)
    assert not PUZZLES.find(game.position).proof.every_move


def test_past_its_limit_a_solver_refuses_and_finding_gives_up(monkeypatch):
    monkeypatch.setattr(finding, "FINDING_POSITIONS", 20)
    monkeypatch.setattr(finding, "JUDGING_POSITIONS", 20)
    game = table([WALL], red_soldier=(9, 2), red_heavy=(21, 2), blu_heavy=(15, 2))
    assert PUZZLES.find(game.position) is None
    with pytest.raises(TooHard, match="limit of 20 positions"):
        chance(game, "blu-heavy")


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"remove": ["blu-sout"]}, "terms.remove: .*did you mean 'blu-scout'"),
        ({"remove": ["red-heavy"]}, "terms.remove: unknown enemy"),
        ({"remove": []}, "terms.remove: should have at least 1 item"),
        ({}, "terms.remove: is missing"),
    ],
)
def test_wrong_terms_are_refused_by_key(terms, message):
    with pytest.raises(fireteam.BadFile, match=message):
        PUZZLES.solver(table(red_heavy=(2, 5), blu_scout=(8, 5)).position, terms)
