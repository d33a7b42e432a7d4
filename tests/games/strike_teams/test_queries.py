"""What `Queries` answers, against what happens in play."""

import dataclasses
from random import Random

import pytest

import fireteam
from fireteam.strike_teams import Attack, Queries, React, Use
from tests.games.strike_teams.support import every_rule, played, scene
from tests.support import bot_step

ROWS = ["G.c..#..", "........", "........", "....X...", "........", "G......W"]


def points(game, figure):
    return Queries(game).figure(figure).points


def test_the_map_and_the_mission_are_in_square_names():
    queries = Queries(scene("", rows=ROWS, walls=["b2-a2"]))
    found = queries.map
    assert (found.width, found.height, len(found.floor), found.solid) == (8, 6, 47, {"f1"})
    assert (found.walls, found.objects["c1"].strength) == ({("a2", "b2")}, 2)
    assert (found.green, found.white, found.control) == (("a1", "a6"), ("h6",), ("e4",))
    (stage,) = queries.mission.stages
    assert (stage.rounds, stage.objectives[0].squares) == (4, ("h6",))
    assert queries.score() == {"heroes": 0, "mastermind": 1}


def test_a_characters_values_include_her_continuous_cards():
    characters = Queries(fireteam.new_game("strike-teams", "clockwork")).characters
    kestrel, baroness = characters["kestrel"], characters["baroness"]
    assert (kestrel.attack.range, baroness.income, baroness.armor) == (4, 9, 1)
    arrow = kestrel.cards["blast-arrow"]
    assert (arrow.cost, arrow.strength, arrow.range, arrow.effects["area"]["radius"]) == (
        3,
        4,
        4,
        1,
    )
    assert (kestrel.cards["dodge"].timing, kestrel.cards["dodge"].dodge) == ("reaction", 2)
    with pytest.raises(TypeError):
        arrow.effects["area"]["radius"] = 3
    with pytest.raises(dataclasses.FrozenInstanceError):
        arrow.cost = 0


def test_the_view_follows_the_game():
    game = scene("")
    queries = Queries(game)
    played(game, "activate iron-man", "use iron-man jet-boots c6")
    flier = queries.figures["iron-man"]
    assert (flier.square, flier.points, "jet-boots" in flier.ready) == ("c6", 4, False)
    assert queries.figures["hydra-1"].square is None


def test_distance_and_sight_take_squares_or_figures():
    queries = Queries(scene("hydra-1 d2", rows=ROWS, walls=["a1-b1"]))
    assert (queries.distance("cap", "Hydra-1"), queries.distance("a1", "H6")) == (3, 7)
    assert (queries.has_sight("cap", "c1"), queries.has_sight("cap", "a3")) == (False, True)
    assert queries.neighbours("cap") == ("a2", "b2")


def test_each_reachable_square_has_a_path_that_plays_at_its_cost():
    game = scene("hydra-1 c2, iron-man b1", "activate cap", rows=ROWS, walls=["b3-b4"])
    queries = Queries(game)
    reachable = queries.reachable("cap")
    assert "b1" not in reachable
    assert queries.cheapest_path("cap", "b1") is None
    for square in set(queries.map.floor) - {"a1", "b1", "c2"}:
        path = queries.cheapest_path("cap", square)
        assert reachable.get(square) == (path.cost if path.cost <= 6 else None)
        if square in reachable:
            after = played(game.copy(), path.step())
            assert (after.state()["figures"]["cap"], points(after, "cap")) == (
                square,
                6 - path.cost,
            )


def test_a_question_from_another_square_is_answered_as_if_the_figure_stood_there():
    here, there = (Queries(scene(f"cap {at}, hydra-1 d3", rows=ROWS)) for at in ("a1", "b3"))
    assert here.reachable("cap", 4, origin="b3") == there.reachable("cap", 4)
    assert here.cheapest_path("cap", "a1", origin="b3") == there.cheapest_path("cap", "a1")
    assert here.attack_odds("cap", "hydra-1", "hurl-shield") is not None
    assert here.attack_odds("cap", "hydra-1") is None
    assert here.attack_odds("cap", "hydra-1", origin="c3").damage == 3
    assert here.figure("cap").square == "a1"


def test_an_attacks_odds_are_what_playing_it_does():
    checked = set().union(*map(reactions_checked_in_a_game, range(6)))
    assert {"", "dodge", "afterimage"} <= checked


def reactions_checked_in_a_game(seed):
    game, rng, checked = fireteam.new_game("strike-teams", "clockwork"), Random(seed), set()
    queries = Queries(game)
    while game.waiting and len(game.steps) < 150:
        step = bot_step(game, rng, "rookie")
        odds = None
        if isinstance(step, Attack | Use) and step.target in queries.figures:
            card = (
                step.card
                and queries.characters[queries.figure(step.figure).character].cards[step.card]
            )
            if not card or card.strength:
                odds = queries.attack_odds(
                    step.figure, step.target, step.card, origin=step.destination
                )
        events = []
        game.play(step, events)
        if odds and not odds.reactions:
            assert next(each.damage for each in events if each.kind == "wounded") == odds.damage
        elif odds:
            assert queries.pending_attack() == dataclasses.replace(odds, others=())
            for reaction, damage in [("", odds.damage), *odds.reactions.items()]:
                events = []
                game.copy().play(React(reaction) if reaction else "pass", events)
                assert events[1].damage == damage
                assert any(each.kind == "defeated" for each in events[2:3]) == (
                    damage >= odds.needed
                )
                checked.add(reaction)
    return checked


def test_odds_cover_objects_and_everyone_in_an_area():
    figures = {"anvil": "a1", "kestrel": "a3", "wick": "h6", "zephyr": "h5"}
    figures |= {"wasp-1": "b2", "wasp-2": "c3", "wasp-3": "b1"}
    position = {"figures": figures}
    queries = Queries(
        fireteam.new_game("strike-teams", "clockwork", map={"rows": ROWS}, position=position)
    )
    slam = queries.attack_odds("anvil", "wasp-3", "ground-slam")
    assert (slam.damage, [other.target for other in slam.others]) == (4, ["wasp-1"])
    assert queries.attack_odds("anvil", "wasp-2", "ground-slam") is None
    crate = queries.attack_odds("kestrel", "c1")
    assert (crate.obstruction, crate.damage, crate.needed) == (1, 2, 2)
    assert queries.attack_odds("kestrel", "d3") is None
    assert queries.attack_odds("anvil", "wasp-1", "ground-slam", origin="g3") is None
    assert queries.attack_odds("kestrel", "sentry-1", "blast-arrow") is None
    assert queries.attack_odds("kestrel", "anvil", "blast-arrow") is None


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda _: Queries(fireteam.new_game("arena", "standard")), "not Arena"),
        (lambda queries: queries.reachable("cpa"), "did you mean 'cap'"),
        (lambda queries: queries.reachable("cap", -1), "whole number"),
        (lambda queries: queries.reachable("hydra-2"), "is defeated"),
        (lambda queries: queries.reachable("cap", origin="f1"), "it is solid"),
        (lambda queries: queries.reachable("cap", origin="a6"), "Iron Man stands there"),
        (lambda queries: queries.distance("a1", "i1"), "from a1 to h6"),
        (lambda queries: queries.attack_odds("cap", "hydar-1"), "not a figure"),
        (lambda queries: queries.attack_odds("cap", "hydra-1", "rocket"), "unknown card"),
        (lambda queries: queries.attack_odds("iron-man", "hydra-1", "jet-boots"), "no attack"),
    ],
)
def test_a_bad_question_gets_its_cause(ask, words):
    with pytest.raises(fireteam.FireteamError, match=words):
        ask(Queries(scene("hydra-1 c3", rows=ROWS)))


def test_cards_and_figures_have_their_loadout_wound_slots_and_stun():
    queries = Queries(every_rule("", "activate ada", "use ada run a3", wounds={"ada": 5}))
    ada, cards = queries.figure("ada"), queries.characters["ada"].cards
    assert list(cards) == ["dodge", "run", "march", "jolt", "heave", "brace", "rally"]
    assert (cards["jolt"].full_at, cards["rally"].full_at) == (1, None)
    assert (cards["rally"].when, cards["run"].move) == ("defeats", 3)
    assert (ada.health, ada.attack_cost, ada.costs["jolt"], ada.costs["heave"]) == (8, 3, 2, 2)
    assert not {"run", "march"} & set(ada.ready)
    assert Queries(every_rule("", stunned=["ada"])).figure("ada").stunned
    assert queries.mission.head_start == {"heroes": 0, "mastermind": 1}


def test_a_runs_destinations_are_those_that_can_be_played():
    game = every_rule("guard-1 c4", "activate ada")
    listed = {step.destination for step in game.choices() if getattr(step, "card", "") == "run"}
    assert set(Queries(game).destinations("ada", "run")) == listed != set()


def test_turrets_markers_and_tasks_are_in_ids_and_square_names():
    turrets = [{"owner": "bo", "card": "tripod", "square": "e2"}]
    markers = [{"kind": "case", "carrier": "ada"}, {"kind": "case", "square": "a3"}]
    queries = Queries(every_rule("vex g3", stage=2, turrets=turrets, markers=markers))
    assert [dataclasses.astuple(each) for each in queries.turrets + queries.markers] == [
        ("bo", "tripod", "e2", 2, 3, "vex"),
        ("case", 0, "a1", "ada"),
        ("case", 0, "a3", None),
    ]
    tasks = [(each.verb, each.square, each.figures) for each in queries.tasks("heroes")]
    assert tasks == [("deliver", "b2", ("ada",)), ("pick up", "a3", ("bo",))]
    assert queries.mission.stages[1].objectives[0].exit == "b2"


def test_a_throws_odds_need_an_object_which_then_gives_no_cover():
    queries = Queries(every_rule("ada c2, guard-1 e2, guard-2 b4"))
    assert queries.attack_odds("ada", "guard-1", "heave", origin="b1").obstruction == 2
    assert queries.attack_odds("ada", "guard-2", "heave", origin="a2").obstruction == 0
    assert queries.attack_odds("ada", "b3", "heave", origin="a1") is None
