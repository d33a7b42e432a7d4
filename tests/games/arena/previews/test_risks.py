"""The forecast of the enemy's next turn, and the moves that are offered in the light of it."""

import random

import pytest
import shapely

from fireteam.engine import dice
from tests.games.arena.previews.support import ask, can_play
from tests.games.arena.support import WALL, table


def risk_at(game, unit, x, y):
    return ask(game, "route", unit=unit, points=[[x, y]])["risk"]


def could_attack(game, enemy, victim):
    """From where it stands, or after any of the moves that bots choose from."""
    for step in [None, *(str(each) for each in game.position.choices())]:
        after = game.copy()
        if step and step.split()[:2] in (["move", enemy], ["jump", enemy]):
            after.play(step)
        if can_play(after, f"attack {enemy} {victim}"):
            return True
    return False


@pytest.mark.parametrize(
    ("enemy", "start"),
    [
        ("blu-scout", (16, 5)),
        ("blu-soldier", (16, 5)),
        ("blu-heavy", (13, 9)),
        ("blu-sniper", (12, 5)),
    ],
)
def test_no_attack_after_a_move_is_missing_from_the_risk_or_from_the_shading(enemy, start):
    rng, seen = random.Random(1), set()
    for _ in range(10):
        at = round(rng.uniform(1, 9), 1), round(rng.uniform(1, 14), 1)
        game = table([WALL], red_pyro=at, **{enemy: start})
        threats = ask(game, "unit", unit="red-pyro")["risk"]["threats"]
        rings = map(shapely.Polygon, ask(game, "threat", unit=enemy)["zone"]["area"])
        is_shaded = sum(ring.contains(shapely.Point(at)) for ring in rings) % 2 == 1
        game.play("end")
        assert bool(threats) >= could_attack(game, enemy, "red-pyro")
        assert is_shaded == bool(threats)
        if threats and threats[0]["moves"]:
            game.play(ask(game, "approach", unit=enemy, target="red-pyro")["step"])
            if game.waiting == "dice":
                game.play("roll 1")
            assert can_play(game, f"attack {enemy} red-pyro")
        seen.add(bool(threats))
    assert seen == {True, False}


def test_the_risk_ends_where_a_move_and_a_shot_do_and_adds_up_every_roll():
    game = table(red_scout=(5, 5), blu_scout=(20, 5))
    assert risk_at(game, "red-scout", 6.9, 5) == {"threats": [], "damage": 0, "defeat": 0}
    shot = risk_at(game, "red-scout", 7.1, 5)
    assert [(each["moves"], each["odds"]["dice"]) for each in shot["threats"]] == [(True, 2)]
    with_bat = risk_at(game, "red-scout", 11, 5)
    assert with_bat["damage"] == pytest.approx(dice.average(3, 6, False))
    assert with_bat["defeat"] == pytest.approx(dice.chance_of(3, 6, False, 13))


def test_the_risk_allows_for_a_miss_and_for_burning():
    sniped = risk_at(table(red_scout=(5, 5), blu_sniper=(30, 5)), "red-scout", 6, 5)
    assert sniped["defeat"] == pytest.approx(206 / 216 * dice.chance_of(5, 6, False, 13))
    burnt = risk_at(table(red_scout=(5, 5), blu_pyro=(14, 5)), "red-scout", 6, 5)
    assert burnt["defeat"] == pytest.approx(dice.chance_of(2, 6, False, 11))


def test_an_enemy_that_is_defeated_first_does_not_strike_back():
    game = table(health={"red-soldier": 1, "blu-pyro": 7}, red_soldier=(6, 5), blu_pyro=(17, 5))
    move = ask(game, "route", unit="red-soldier", points=[[9.5, 5]])
    wins = float(dice.chance_of(3, 6, False, 7))
    assert (move["attack"]["target"], move["attack"]["defeat"]) == ("blu-pyro", pytest.approx(wins))
    assert move["risk"]["defeat"] == pytest.approx(1 - wins)
    assert not move["is_reckless"]


def test_deadly_spots_are_offered_last_and_are_reckless_only_if_another_is_safe():
    game = table(health={"red-scout": 2}, red_scout=(12, 12), blu_pyro=(22, 12))
    offered = ask(game, "destinations", unit="red-scout")["destinations"]
    moves = [ask(game, "step", step=each["step"]) for each in offered]
    deadly = [move["risk"]["defeat"] > 0.5 for move in moves]
    assert deadly == sorted(deadly) == [move["is_reckless"] for move in moves]
    assert set(deadly) == {False, True}
    assert "to attack the Pyro" in [each["purpose"] for each in offered]

    cornered = table(health={"red-scout": 2}, red_scout=(12, 12), blu_sniper=(30, 12))
    move = ask(cornered, "route", unit="red-scout", points=[[13, 12]])
    assert (move["risk"]["defeat"] > 0.9, move["is_reckless"]) == (True, False)


def test_an_enemy_beyond_a_move_and_a_shot_is_walked_towards():
    game = table(red_heavy=(5, 5), blu_pyro=(25, 5))
    end = ask(game, "approach", unit="red-heavy", target="blu-pyro")["path"][-1]
    assert end == pytest.approx((8, 5), abs=0.11)


def test_the_log_the_status_and_the_review_count_the_same_rounds():
    game, headings = table(red_heavy=(5, 5), blu_pyro=(25, 5)), []
    for _ in range(3):
        events = []
        game.play("end", events)
        headings.append(events[-1].tell(game.position.names()))
    assert headings == ["Round 1: BLU's turn.", "Round 2: RED's turn.", "Round 2: BLU's turn."]
    assert game.ruleset.explanations.moment(game.position) == "round 2"
    assert game.ruleset.previews.view(game.position)["status"]["round"] == "Round 2"
