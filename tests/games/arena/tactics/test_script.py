import math
from random import Random

import pytest

import fireteam
from fireteam.games.arena.ruleset import RULESET
from tests.games.arena.support import WALL, box, pack_with, play, table


def turn_of(game, script, seed=0):
    """Play out the turn with a script, and return its steps."""
    rng, steps = Random(seed), []
    turn = game.position.turns()
    while game.waiting and game.position.turns() == turn:
        if game.waiting == "dice":
            game.roll(rng)
        else:
            steps.append(str(game.play(script.choose(game.position, game.waiting))))
    return steps


def veteran(seed=0):
    return RULESET.tactics.veteran(Random(seed))


def finished(game, red, blu):
    while game.waiting:
        turn_of(game, red if game.waiting == "red" else blu, game.position.turns())
    return game


class Idle:
    def choose(self, position, seat):
        return position.choices()[0]


def test_the_veteran_finishes_the_wounded_enemy():
    game = table(red_heavy=(10, 10), blu_heavy=(15, 8), blu_pyro=(15, 12), health={"blu-pyro": 4})
    assert turn_of(game, veteran())[0].startswith("attack red-heavy blu-pyro")


def test_the_sniper_scopes_in_when_he_has_nothing_to_fear():
    game = table(red_sniper=(2, 2), blu_heavy=(30, 20))
    assert turn_of(game, veteran())[0] == "attack red-sniper blu-heavy steady"


def test_the_soldier_shoots_and_then_steps_out_of_the_heavys_reach():
    game = table(red_soldier=(10, 12), blu_heavy=(19.5, 12))
    assert turn_of(game, veteran())[0] == "attack red-soldier blu-heavy"
    assert math.dist(game.state()["units"]["red-soldier"], (19.5, 12)) > 3 + 7 + 1


def test_the_soldier_jumps_a_wall_for_a_sure_removal():
    wall = box(10, 0, 11, 20)
    game = table([wall], red_soldier=(9, 5), blu_sniper=(18, 5), health={"blu-sniper": 3})
    assert turn_of(game, veteran())[0].startswith("jump")
    assert game.winner == "red"


def test_the_scout_uses_both_bat_and_shotgun():
    game = table(red_scout=(10, 12), blu_soldier=(14, 12))
    turn_of(game, veteran())
    rolls = [step.faces for step in game.steps if str(step).startswith("roll")]
    assert {1, 2} <= {len(faces) for faces in rolls}
    assert any(str(step).startswith("move") for step in game.steps)


def test_the_pyro_finds_the_place_that_flames_two():
    game = table(red_pyro=(10, 12), blu_sniper=(15, 9), blu_scout=(15, 15))
    assert "attack red-pyro blu-scout blu-sniper" in turn_of(game, veteran())


def test_the_veteran_hunts_down_an_enemy_behind_a_long_wall():
    game = table([box(10, 0, 11, 12)], red_heavy=(8, 2), blu_pyro=(13, 2))
    assert finished(game, veteran(), Idle()).winner == "red"


def test_two_veterans_break_a_stand_off():
    game = table(red_heavy=(5, 12), blu_heavy=(25, 12))
    assert finished(game, veteran(1), veteran(2)).winner in ("red", "blu")


def test_a_seed_repeats_a_deployment_and_another_seed_changes_it():
    def deployed(seed):
        return turn_of(fireteam.new_game("arena"), veteran(seed))

    assert deployed(1) == deployed(1) != deployed(2)


def test_explorers_draft_different_turns():
    game = table(
        [WALL], red_scout=(6, 12), red_soldier=(4, 9), blu_heavy=(17, 13), blu_pyro=(15, 8)
    )
    drafts = {
        tuple(turn_of(game.copy(), RULESET.tactics.explorer(Random(seed)))) for seed in range(10)
    }
    assert len(drafts) >= 6


ODD_CLASSES = {
    "blob": {"name": "Blob", "health": 1, "move": 0.1, "range": 0, "dice": 1},
    "swiss": {
        "name": "Swiss",
        "health": 40,
        "move": 3,
        "range": 4,
        "dice": 2,
        **{trait: {} for trait in ["bat", "jump", "splash", "flame", "reaction", "steady", "aim"]},
        "close": {"range": 1, "dice": 3},
    },
}
SWITCHES = ["bat_replaces_shotgun", "flame_rolls_per_target", "terrain_stops_splash"]


@pytest.mark.parametrize(("base", "switched"), [(0.2, False), (2, True)])
@pytest.mark.parametrize("script", ["rookie", "veteran", "explorer"])
def test_a_script_plays_an_odd_pack_to_its_end(script, base, switched):
    rosters = {"red": ["swiss", "blob", "scout"], "blu": ["swiss", "swiss"]}
    pack = pack_with(base=base, classes=ODD_CLASSES, rosters=rosters)
    spawns = {"red": box(0, 0, 4, 9), "blu": box(10, 0, 14, 9)}
    board = {"size": [14, 9], "terrain": [box(6, 3, 8, 6)], "spawns": spawns}
    game = fireteam.new_game("arena", pack, map=board, options=dict.fromkeys(SWITCHES, switched))
    player = getattr(RULESET.tactics, script)(Random(1))
    assert finished(game, player, player).winner


def test_a_first_turn_among_660_pillars_goes_towards_the_enemy():
    pillars = [[[x, y], [x + 1, y], [x, y + 1]] for x in range(8, 173, 5) for y in range(3, 103, 5)]
    position = {"units": {"red-pyro": [2, 50], "blu-heavy": [178, 50]}}
    game = fireteam.new_game(
        "arena", map={"size": [180, 105], "terrain": pillars}, position=position
    )
    assert len(pillars) == 660
    turn_of(game, veteran())
    assert game.state()["units"]["red-pyro"][0] > 5


def test_features_change_sign_with_the_sides():
    red = table(red_heavy=(10, 12), red_pyro=(8, 9), blu_soldier=(18, 12))
    blu = table(blu_heavy=(26, 12), blu_pyro=(28, 15), red_soldier=(18, 12))
    blu.play("end")
    mirrored = [-feature for feature in RULESET.tactics.features(blu.position)]
    assert RULESET.tactics.features(red.position) == pytest.approx(mirrored)
    assert len(mirrored) == len(RULESET.tactics.feature_names())
    assert mirrored[0] > 0


def test_features_count_damage_that_is_half_rolled():
    def strength_after(roll):
        game = table(red_heavy=(10, 12), blu_heavy=(15, 12))
        play(game, "attack red-heavy blu-heavy", roll)
        return RULESET.tactics.features(game.position)[0]

    assert strength_after("roll 6 5 5 5") > strength_after("roll 6 1 1 1") > 0


def test_a_lead_is_worth_less_as_a_draw_nears_and_less_still_from_afar():
    def lead_after(turns, x):
        game = table(red_heavy=(x, 12), red_pyro=(2, 2), blu_pyro=(34, 12))
        play(game, *["end"] * turns)
        return RULESET.tactics.features(game.position)[0]

    assert lead_after(0, 5) > lead_after(16, 20) > lead_after(16, 5) > 0
