from random import Random

import pytest

import fireteam
from fireteam.games.arena.rules.placement import can_stand
from fireteam.games.arena.rules.targets import can_hit
from fireteam.games.arena.tactics.combat import tables as tables_module
from fireteam.games.arena.tactics.combat.shots import AFTER_MOVE, DIRECT, NONE
from fireteam.games.arena.tactics.combat.tables import tables_of
from fireteam.games.arena.tactics.combat.teams import Teams
from tests.games.arena.support import box, table
from tests.games.arena.tactics.support import inputs_of
from tests.support import game_after

WALL = box(10, 0, 11, 20)


def level_of(game):
    teams = Teams(game.position)
    shot = teams.tables.shots.between(teams.ours[0].home, teams.theirs[0].home.spot)
    return NONE if shot is None else shot.level


@pytest.mark.parametrize(
    ("x", "level"), [(18.07, DIRECT), (18.2, AFTER_MOVE), (21.05, AFTER_MOVE), (21.15, NONE)]
)
def test_a_shot_reaches_as_far_as_a_move_and_a_range(x, level):
    assert level_of(table(red_heavy=(10.1, 12.3), blu_scout=(x, 12.3))) == level


@pytest.mark.parametrize(("health", "level"), [(3, AFTER_MOVE), (2, NONE)])
def test_a_jump_gives_a_shot_only_to_a_unit_that_can_pay_for_it(health, level):
    game = table([WALL], {"red-soldier": health}, red_soldier=(9, 5), blu_heavy=(18, 5))
    assert level_of(game) == level


def test_a_unit_that_can_move_to_a_shot_is_nearly_always_known_to():
    """The rules' own listed moves are the witnesses."""
    rng, terrain = (
        Random(0),
        fireteam.new_game("arena", "standard").setup.pack.data["maps"]["yard"]["terrain"],
    )
    game = table(terrain, red_sniper=(2, 2), blu_heavy=(34, 22))
    known = []
    while len(known) < 60:
        state = game.position
        sniper, heavy = state.units[4], state.units[8]
        for unit in sniper, heavy:
            x, y = rng.randrange(3600), rng.randrange(2400)
            if can_stand(state, unit, x, y):
                unit.x, unit.y = x, y
        ends = [step.corners[-1] for step in state.choices() if step.kind == "move"]
        if any(can_hit(state, sniper, x, y, heavy, heavy.x, heavy.y) for x, y in ends):
            known.append(level_of(game) != NONE)
    assert sum(known) >= 57


def test_games_with_the_same_values_share_their_tables():
    one, two = (
        fireteam.new_game("arena", "standard"),
        fireteam.new_game("arena", "standard", first="blu"),
    )
    other = fireteam.new_game("arena", "standard", map="quarry")
    assert tables_of(one.position.config) is tables_of(two.position.config)
    assert tables_of(one.position.config) is not tables_of(other.position.config)


def test_full_tables_are_made_afresh_and_give_the_same_inputs():
    for steps in 20, 40:
        inputs_of(game_after("arena", steps).position)
    position = game_after("arena", 60).position
    before, full = inputs_of(position), tables_of(position.config)
    full.ground.size += tables_module.MOST_BYTES
    assert inputs_of(position) == before
    assert tables_of(position.config) is not full
