"""Previews of lobs, traps, healing, building, cloaks and health packs."""

from math import dist

import pytest
from shapely import Point, Polygon

from tests.games.arena.previews.support import ask, can_play, on_the_hill, view_of
from tests.games.arena.support import play

AWAY = {"blu-medic": [23, 17]}


def covers(area, x, y):
    return sum(Polygon(ring).contains(Point(x, y)) for ring in area) % 2 == 1


def threats(risk):
    return {each["odds"]["attacker"]: each["odds"]["dice"] for each in risk["threats"]}


def test_a_lob_is_named_and_its_zone_goes_over_terrain():
    game = on_the_hill({"red-demoman": [4, 2], "blu-medic": [9, 2]})
    attack = ask(game, "step", step="attack red-demoman blu-medic")
    [manner] = attack["manners"]
    assert (manner["name"], manner["odds"][0]["dice"], attack["is_lobbed"]) == ("Lob", 2, True)
    assert len(attack["lines"]) == 1
    zones = ask(game, "zones")["zones"]
    assert covers(zones["red-demoman"]["area"], 9, 2)
    assert not covers(zones["blu-medic"]["area"], 5, 2)


@pytest.mark.parametrize(("demoman", "dice"), [([4, 1], 2), ([5, 5], 3)])
def test_an_enemy_lobs_only_if_it_cannot_walk_into_sight(demoman, dice):
    game = on_the_hill({"red-medic": [8, 3], "blu-demoman": demoman})
    assert threats(ask(game, "unit", unit="red-medic")["risk"]) == {"blu-demoman": dice}


@pytest.mark.parametrize(("unit", "ability"), [("demoman", "traps"), ("engineer", "build")])
def test_any_spot_leads_to_a_legal_step_and_the_outline_is_the_rules(unit, ability):
    unit = f"red-{unit}"
    game = on_the_hill({unit: [5, 5], "blu-medic": [4, 6.5]})
    [offer] = ask(game, "unit", unit=unit)["supports"]
    legal = set()
    for spot in [(5, 5), (6.5, 4), (4, 6.2), (-9, 5), (5, 3.4), (3.6, 4), (8, 5), (20, 20)]:
        preview = ask(game, "spot", unit=unit, ability=ability, point=spot)
        assert can_play(game, preview["step"]), spot
        is_legal = can_play(game, f"{preview['step'].rsplit(' ', 1)[0]} {spot[0]},{spot[1]}")
        assert covers(offer["ground"], *spot) == is_legal == (dist(preview["at"], spot) < 0.005)
        legal.add(is_legal)
    assert legal == {True, False}


def test_one_trap_too_many_shows_which_goes():
    game = on_the_hill(
        {"red-demoman": [4, 10], **AWAY}, traps=[{"unit": "red-demoman", "at": [9, 9]}]
    )
    assert view_of(game)["traps"] == [{"owner": "red-demoman", "at": (9, 9), "radius": 1}]
    assert ask(game, "step", step="trap red-demoman 5,12")["replaced"] == (9, 9)


def test_a_move_counts_a_health_pack_before_a_trap():
    def move(to, waits):
        game = on_the_hill(
            {"red-medic": [9, 16], "blu-demoman": [23, 1]},
            health={"red-medic": 3},
            traps=[{"unit": "blu-demoman", "at": [12, 16]}],
            health_pack_waits=[waits],
        )
        preview = ask(game, "step", step=f"move red-medic {to}")
        return len(preview["traps"]), preview["health_gain"], preview["risk"]["defeat"]

    assert move("12,16", 2) == (1, 0, pytest.approx(4 / 6))
    # To lose 11 health, one die must be a 6 and its critical a 5 or a 6.
    assert move("12,16", 0) == (1, 8, pytest.approx(2 / 36))
    assert move("13.6,16", 0) == (0, 0, 0)


def test_healing_is_offered_for_the_worst_hurt_and_is_not_wasted_unawares():
    units = {"red-medic": [4, 10], "red-spy": [4, 12], "red-heavy": [6, 10], **AWAY}
    game = on_the_hill(units, health={"red-spy": 10, "red-heavy": 15})
    [offer] = ask(game, "unit", unit="red-medic")["supports"]
    assert offer["allies"] == ["red-heavy", "red-spy"]
    assert ask(game, "step", step="end")["unused"] == ["red-medic"]
    assert ask(game, "step", step="move red-medic 4,9")["forfeits"] == []
    assert ask(game, "step", step="move red-medic 1,6")["forfeits"] == ["red-medic"]
    assert ask(game, "step", step="heal red-medic blu-medic")["refusal"]["rule"] == "A30"
    heal = ask(game, "step", step="heal red-medic red-spy")
    assert (heal["gain"], heal["outcome"]) == (3, "+3 health, to 13 of 13")
    assert play(game, heal["step"])["health"]["red-spy"] == 13


def test_a_sentry_is_in_view_only_once_built_and_threatens_only_from_where_it_stands():
    game = on_the_hill({"red-engineer": [8, 10], "blu-medic": [15, 10], "blu-heavy": [17, 12]})
    assert view_of(game)["units"]["red-sentry"]["absent"]
    preview = ask(game, "step", step="build red-engineer 10,10")
    assert preview["outcome"] == "it covers the Medic"
    assert covers(preview["zone"], 15, 10)
    play(game, preview["step"], "end")
    assert "absent" not in view_of(game)["units"]["red-sentry"]
    assert ask(game, "unit", unit="red-sentry")["reach"] == []
    assert not covers(ask(game, "threat", unit="red-sentry")["zone"]["area"], 17, 12)
    risks = [threats(ask(game, "unit", unit=unit)["risk"]) for unit in ("blu-medic", "blu-heavy")]
    assert ["red-sentry" in each for each in risks] == [True, False]


def test_a_spy_is_safe_from_afar_unless_he_attacks():
    units = {"red-spy": [4, 10], "blu-heavy": [13, 10]}
    game = on_the_hill(units, cloaked=["red-spy"])
    sneak = ask(game, "step", step="move red-spy 6.5,10")
    assert (sneak["stays_cloaked"], sneak["hazards"], sneak["risk"]["threats"]) == (True, [], [])
    shoot = ask(game, "approach", unit="red-spy", target="blu-heavy")
    assert (shoot["stays_cloaked"], threats(shoot["risk"])) == (False, {"blu-heavy": 4})
    zone = ask(game, "zones")["zones"]["blu-heavy"]
    hidden = zone["against_cloaked"]["red-spy"]
    assert [covers(zone["area"], 9, 10), covers(hidden, 9, 10), covers(hidden, 10.5, 10)] == [
        True,
        False,
        True,
    ]
    # He has his cloak back by the enemy's turn, if he does not attack in this one.
    game = on_the_hill({**units, "red-spy": [6, 10]}, cloaked=[])
    assert ask(game, "unit", unit="red-spy")["risk"]["threats"] == []


def test_a_backstab_is_offered_and_feared():
    units = {"red-spy": [8, 10], "blu-heavy": [13, 10], "red-medic": [4, 16], "blu-spy": [9, 16]}
    game = on_the_hill(units, cloaked=["red-spy", "blu-spy"])
    assert threats(ask(game, "unit", unit="red-medic")["risk"])["blu-spy"] == 5
    play(game, ask(game, "approach", unit="red-spy", target="blu-heavy")["step"])
    attack = ask(game, "step", step="attack red-spy blu-heavy")
    [manner] = attack["manners"]
    assert (manner["name"], manner["odds"][0]["dice"], attack["uncloaks"]) == ("Backstab", 5, True)
