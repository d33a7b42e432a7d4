"""Candidates for the point, the draft, and what takes the place of an attack."""

from random import Random

import pytest

import fireteam
from tests.games.arena.support import box, play
from tests.games.arena.tactics.candidates.test_decisions import after, check_play
from tests.games.arena.tactics.support import candidates_of, inputs_of, nine_classes, point_table


def by_steps(game):
    found = {" / ".join(map(str, each.steps(game.position))): each for each in candidates_of(game)}
    return {steps: each for steps, each in found.items() if steps}


def kinds(game):
    return {" ".join(step.split()[0] for step in steps.split(" / ")) for steps in by_steps(game)}


def assert_estimates_are_exact(game):
    for each in by_steps(game).values():
        end = after(game.position, each.steps(game.position))
        if not end.stack:
            assert [outcome.key() for outcome in each.outcomes] == [end.key()]


def test_a_medic_heals_from_where_he_stands_or_after_a_move_and_never_just_stays():
    hurt = {"health": {"red-heavy": 10, "red-pyro": 15}}
    units = {"red_medic": (3, 3), "red_heavy": (9, 3), "red_pyro": (3, 5), "blu_pyro": (22, 16)}
    game = point_table(position=hurt | {"finished": ["red-heavy", "red-pyro"]}, **units)
    assert kinds(game) == {"heal", "move heal", "move"}
    assert_estimates_are_exact(game)


def test_traps_are_laid_on_the_point_and_one_beyond_the_most_is_optional():
    game = point_table(red_demoman=(8, 9), blu_pyro=(22, 16))
    laid = [each.outcomes[0].traps for each in by_steps(game).values()]
    assert any(game.position.board.is_on_point(t.area.x, t.area.y) for each in laid for t in each)
    assert kinds(game) == {"trap", "move"}
    assert_estimates_are_exact(game)
    traps = [{"unit": "red-demoman", "at": [2, y]} for y in (2, 16)]
    full = point_table(position={"traps": traps}, red_demoman=(8, 9), blu_pyro=(22, 16))
    assert kinds(full) == {"trap", "move", "skip"}


def test_a_sentry_is_built_only_where_it_covers_the_point_or_an_enemy_is_near():
    assert "build" not in kinds(point_table(red_engineer=(1, 1), blu_pyro=(22, 16)))
    assert "build" in kinds(point_table(red_engineer=(1, 1), blu_pyro=(1, 15)))
    game = point_table(red_engineer=(6, 9), blu_pyro=(23, 17), terrain=[box(19, 12, 20, 18)])
    assert "build" in kinds(game)
    assert_estimates_are_exact(game)


def test_a_move_onto_a_health_pack_is_offered_with_its_health():
    hurt = {"health": {"red-pyro": 5}}
    game = point_table(packs=[[3, 2]], position=hurt, red_pyro=(6, 4), blu_pyro=(22, 16))
    assert {each.outcomes[0].unit("red-pyro").health for each in by_steps(game).values()} == {5, 13}
    assert_estimates_are_exact(game)


def test_a_move_onto_a_trap_has_its_odds_and_uses_the_trap_up():
    traps = [{"unit": "blu-demoman", "at": [10.5, 9]}]
    position = {"traps": traps, "health": {"red-heavy": 11}}
    game = point_table(position=position, red_heavy=(7.5, 9), blu_demoman=(23, 17))
    trapped = [each for each in by_steps(game).values() if not each.outcomes[0].traps]
    assert trapped
    for each in trapped:
        assert after(game.position, each.steps(game.position)).dice_due() == 3
        assert each.outcomes[0].winner() == "blu"
        assert each.chances[0] == pytest.approx(fireteam.DamageOdds(3).at_least(11))


def test_a_spy_may_keep_his_cloak_and_loses_it_by_a_backstab_with_its_dice():
    game = point_table(position={"cloaked": ["red-spy"]}, red_spy=(4, 2), blu_heavy=(8, 2))
    assert kinds(game) == {"attack", "move attack", "move", "skip"}
    for steps, each in by_steps(game).items():
        assert {end.unit("red-spy").cloaked for end in each.outcomes} == {"attack" not in steps}
    stab = next(each for steps, each in by_steps(game).items() if " / attack" in steps)
    assert stab.chances[-1] == pytest.approx(fireteam.DamageOdds(6).at_least(30))


def test_a_demoman_may_lob_over_a_wall_or_walk_to_a_full_shot():
    game = point_table([box(5, 0, 6, 4)], red_demoman=(4, 2.5), blu_heavy=(8, 2.5))
    ends = [after(game.position, each.steps(game.position)) for each in by_steps(game).values()]
    assert 1 in {end.dice_due() for end in ends}
    healths = {each.outcomes[0].unit("blu-heavy").health for each in by_steps(game).values()}
    assert {26, 18} <= healths


def test_each_pick_is_judged_by_whole_teams_that_include_it():
    game = fireteam.new_game("arena", nine_classes(draft=3))
    play(game, "pick red-spy", "pick blu-heavy")
    picks = by_steps(game)
    assert set(picks) == set(map(str, game.choices()))
    for step, each in picks.items():
        for end in each.outcomes:
            assert [len(end.fielded(side)) for side in (0, 1)] == [3, 3]
            assert end.unit(step.split()[1]).picked
    assert [any(row.values()) for row in inputs_of(game.position)["ours"]] == [True] * 3 + [False]


def test_candidates_are_legal_in_a_fight_between_the_added_classes():
    places = {"demoman": (7, 6), "engineer": (8, 9), "medic": (6, 9), "spy": (8, 12)}
    units = {f"red_{key}": at for key, at in places.items()}
    units |= {f"blu_{key}": (24 - x, 18 - y) for key, (x, y) in places.items()}
    position = {"cloaked": ["red-spy", "blu-spy"]}
    game = point_table([box(11, 4, 13, 6)], "king-of-the-hill", [[12, 14]], position, **units)
    check_play(game.position.copy(), Random(0), 30)
