import contextlib
from math import inf
from random import Random

import pytest

import fireteam
from fireteam.engine.dice import totals
from fireteam.engine.game import throw
from fireteam.engine.protocols.tactics import Skip, apply_planned
from fireteam.files.packs import pack_from_data
from fireteam.games.arena.ruleset import RULESET
from fireteam.lab.random_packs import random_setup
from tests.games.arena.support import play, table
from tests.games.arena.tactics.support import TACTICS, candidates_of, inputs_of
from tests.random_packs import random_pack


def extreme_opening(seed):
    rng = Random(seed)
    while True:
        with contextlib.suppress(fireteam.BadFile):
            pack = pack_from_data(RULESET, random_pack("arena", rng), "extreme")
            return fireteam.new_game("arena", pack).position


def after(position, steps):
    """The position once the steps are played, as far as any roll or reaction."""
    position, side = position.copy(), position.waiting()
    for step in steps:
        apply_planned(position, step)
        if position.waiting() != side:
            break
    return position


def check_decision(position, rng):
    """Returns where a possible candidate leads, and prefers one that rolls dice."""
    candidates = TACTICS.candidates(position, position.waiting(), rng.random() < 0.2, rng, inf)
    possible = [(each, steps) for each in candidates if (steps := each.steps(position))]
    assert any(each.is_obvious for each, _ in possible)
    for each in candidates:
        assert sum(each.chances) == pytest.approx(1)
        assert all(not outcome.dice_due() for outcome in each.outcomes)
    ends = [after(position, steps) for _, steps in possible]
    assert all(end.key() != position.key() for end in ends)
    gains = [TACTICS.immediate_gain(end, position.waiting()) for end in ends]
    return rng.choice([ends[gains.index(max(gains))]] * 2 + [rng.choice(ends)])


def check_play(position, rng, decisions):
    in_this_turn, turn = 0, 0
    for _ in range(decisions):
        if position.waiting() is None:
            break
        inputs_of(position)
        if position.waiting() == "dice":
            position.apply(throw(position.dice_due(), rng), None)
            continue
        in_this_turn, turn = in_this_turn + 1 if position.turns() == turn else 1, position.turns()
        assert in_this_turn <= 3 * len(position.units)
        position = check_decision(position, rng)


@pytest.mark.parametrize("seed", range(6))
def test_candidates_are_legal_and_turns_end_on_an_extreme_pack(seed):
    check_play(extreme_opening(seed), Random(seed), 20)


@pytest.mark.parametrize("seed", range(3))
def test_candidates_are_legal_and_turns_end_on_a_training_pack(seed):
    check_play(random_setup(RULESET, Random(seed)).opening.copy(), Random(seed), 80)


def test_a_move_without_dice_leads_to_the_very_position_that_was_estimated():
    game = table(red_soldier=(6, 12), red_pyro=(5, 9), blu_sniper=(30, 12), blu_pyro=(28, 8))
    play(game, "move red-pyro 6,9")
    candidates = candidates_of(game, is_wide=True)
    assert len(candidates) > len(candidates_of(game)) > 4
    for each in candidates:
        assert [after(game.position, each.steps(game.position)).key()] == [
            outcome.key() for outcome in each.outcomes
        ]


def test_an_attack_has_a_miss_a_wound_and_a_removal_at_their_exact_odds():
    game = table(red_sniper=(2, 2), blu_soldier=(30, 2), blu_scout=(34, 22))
    (shot,) = [
        each
        for each in candidates_of(game)
        if str(each.steps(game.position)[0]) == "attack red-sniper blu-soldier"
    ]
    hits, removes = 13 / 18, fireteam.DamageOdds(5).at_least(20)
    assert shot.chances == pytest.approx([1 - hits, hits * (1 - removes), hits * removes])
    left = sum((20 - total) * chance for total, chance in totals(5, 6, False, 19).items())
    healths = [each.unit("blu-soldier").health for each in shot.outcomes]
    assert healths == [20, round(left / (1 - removes)), 0]


def test_of_attacks_a_beginner_is_sure_to_notice_only_the_plain_one_on_the_nearest_enemy():
    game = table(red_heavy=(10, 12), blu_pyro=(14, 12), blu_sniper=(16, 15), blu_scout=(10, 2))
    obvious = [each.steps(game.position) for each in candidates_of(game) if each.is_obvious]
    assert [[str(step) for step in steps] for steps in obvious] == [["attack red-heavy blu-pyro"]]


def test_a_sure_win_is_the_only_thing_offered():
    game = table(red_heavy=(10, 12), blu_scout=(20, 12), health={"blu-scout": 4})
    assert {each.steps(game.position)[-1].kind for each in candidates_of(game)} == {"attack"}


def test_a_unit_that_stays_is_passed_over_and_then_the_turn_ends():
    position = table(red_heavy=(2, 2), red_pyro=(2, 6), blu_pyro=(34, 22)).position
    steps = []
    while position.waiting() == "red":
        first = TACTICS.candidates(position, "red", False, Random(0), inf)[0]
        steps += first.steps(position)
        position = first.outcomes[0]
    assert [str(step) for step in steps] == ["skip red-heavy", "skip red-pyro", "end"]


def test_past_the_deadline_no_move_is_sought():
    game = table(red_heavy=(2, 2), blu_pyro=(34, 22))
    (only,) = candidates_of(game, is_wide=True, deadline=0.0)
    assert only.steps(game.position) == [Skip("red-heavy")]


def test_a_reaction_is_passed_only_while_another_enemy_may_still_move():
    def answers(**allies):
        game = table(red_pyro=(10, 12), blu_heavy=(20, 12), **allies)
        play(game, "move red-pyro 14,12")
        return [str(each.steps(game.position)[0]) for each in candidates_of(game)]

    assert answers() == ["fire"]
    assert answers(red_scout=(9, 9)) == ["fire", "pass"]
