import pytest

from tests.games.strike_teams.support import (
    pack,
    played,
    refusal,
    scene,
    with_card,
)

TOUGH = {"hydra": {"health": 9}}
BLAST = {"attack": {"reach": "ranged", "strength": 3}, "area": {"radius": 1, "strength": 2}}
SHOVE = {"attack": {"reach": "melee", "strength": 1}, "push": {"squares": 3}}


def wounds(game):
    return {figure: count for figure, count in game.state()["wounds"].items() if count}


def test_an_area_spares_allies_and_whoever_is_behind_a_wall_or_too_far():
    figures = "iron-man c2, hydra-1 d1, hydra-2 d2, hydra-3 e1, hydra-4 d3"
    game = scene(
        figures, "activate cap", "use cap trick hydra-1", pack=with_card(**BLAST), walls=["d1-e1"]
    )
    assert wounds(game) == {"hydra-2": 2}
    assert "hydra-1" not in game.state()["figures"]


def test_each_figure_in_an_area_reacts_in_turn_while_the_points_last():
    game = scene(
        "hydra-1 d2, hydra-2 d1, hydra-3 e1",
        "activate cap",
        pack=with_card(**BLAST),
        ap={"hydra": 4},
    )
    played(game, "use cap trick hydra-2", "react dodge")
    assert (game.waiting, wounds(game)) == ("mastermind", {"hydra-2": 2})
    played(game, "react dodge")
    assert (game.waiting, wounds(game)) == ("heroes", {"hydra-2": 2, "hydra-1": 1, "hydra-3": 2})


def test_an_area_round_its_user_takes_no_target_and_needs_an_enemy():
    game = scene("hydra-1 c1", "activate cap", pack=with_card(area={"strength": 2}))
    assert refusal(game, "use cap trick") == "S30: no enemy is close enough for Trick to catch"
    assert refusal(game, "use cap trick hydra-1") == "notation: Trick is written: use cap trick"
    assert wounds(played(game, "move cap b1", "use cap trick")) == {"hydra-1": 2}


@pytest.mark.parametrize(
    ("figures", "walls", "end"),
    [
        ("hydra-1 b2", [], "e5"),
        ("hydra-1 b1", ["c1-d1"], "c1"),
        ("hydra-1 b1, hydra-2 e1", [], "d1"),
        ("cap b1, hydra-1 a1", [], "a1"),
    ],
)
def test_a_push_stops_at_a_wall_a_figure_or_the_edge(figures, walls, end):
    game = scene(
        figures, "activate cap", "use cap trick hydra-1", pack=with_card(**SHOVE), walls=walls
    )
    assert game.state()["figures"]["hydra-1"] == end


def test_a_figure_that_takes_no_wound_is_not_pushed():
    game = scene(
        "hydra-1 b1",
        "activate cap",
        "use cap trick hydra-1",
        "react dodge",
        pack=with_card(**SHOVE),
        ap={"hydra": 2},
    )
    assert game.state()["figures"]["hydra-1"] == "b1"


def test_healing_reaches_an_ally_in_range_and_never_goes_below_no_wounds():
    medic = with_card(heal={"wounds": 4, "range": 2})
    game = scene("iron-man a4, hydra-1 c1", "activate cap", pack=medic, wounds={"iron-man": 3})
    assert refusal(game, "use cap trick iron-man").startswith("S32: Iron Man is not within 2")
    assert refusal(game, "use cap trick hydra-1").startswith("S32: 'hydra-1' is no ally")
    assert wounds(played(game, "move cap a2", "use cap trick iron-man")) == {}


def test_a_card_that_moves_and_attacks_aims_from_where_it_lands_or_does_neither():
    charge = with_card(move={"squares": 3}, attack={"reach": "ranged", "strength": 2})
    game = scene("cap b1, hydra-1 c1", "activate cap", pack=charge)
    assert refusal(game, "use cap trick b2 hydra-1").startswith("S16: Hydra Soldier 1 is too close")
    played(game, "use cap trick a1 hydra-1")
    assert (game.state()["figures"]["cap"], wounds(game)) == ("a1", {"hydra-1": 2})


def test_modifiers_add_up_and_reach_every_attack_of_their_owner():
    lasting = {"name": "Serum", "owner": "cap", "timing": "continuous"}
    cards = {
        "serum": {**lasting, "modify": {"strength": 1, "range": 1, "income": 2}},
        "drill": {**lasting, "modify": {"strength": 1, "health": 2}},
    }
    game = scene(
        "hydra-1 e1, hydra-2 b2",
        "activate cap",
        pack=pack(cards=cards, characters=TOUGH),
        wounds={"cap": 15},
    )
    played(game, "use cap hurl-shield hydra-1", "attack cap hydra-2")
    assert wounds(game) == {"cap": 15, "hydra-1": 6, "hydra-2": 5}
    assert game.state()["ap"]["cap"] == 3
