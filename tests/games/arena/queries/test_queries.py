"""The answers of `fireteam.arena.Queries` are those of actual play."""

import math
import pickle
from fractions import Fraction
from random import Random

import pytest
from shapely import MultiPolygon, Point

import fireteam
from fireteam.arena import Attack, Move, Place, Queries
from tests.games.arena.support import WALL, pack_with, play, refusal, table


@pytest.fixture
def game():
    return table(
        [WALL],
        red_scout=(8, 3),
        red_soldier=(8.5, 8),
        red_pyro=(12, 13),
        red_sniper=(2, 12),
        blu_pyro=(13, 8),
        blu_scout=(14, 12),
        blu_sniper=(14, 14),
    )


def is_legal(game, step):
    try:
        game.copy().play(step)
    except fireteam.IllegalStep:
        return False
    return True


def test_the_map_cards_and_mode_are_in_the_manuals_units():
    ask = Queries(fireteam.new_game("arena", "reference"))
    assert (ask.map.width, ask.map.height, ask.map.base, len(ask.map.terrain)) == (36, 24, 1, 11)
    assert ask.map.spawns["red"] == ((0, 8), (4, 8), (4, 16), (0, 16))
    scout = ask.classes["scout"]
    assert (scout.move, scout.move_distance, scout.range, scout.dice) == (4, 8, 4, 2)
    assert scout.abilities == {"run": {"factor": 2}, "bat": {"reach": 0.5, "dice": 1}}
    assert ask.classes["sniper"].range == math.inf
    assert (ask.mode.id, ask.mode.quiet_limit) == ("elimination", 20)
    assert [unit.at for unit in ask.units.values()] == [None] * 10
    with pytest.raises(TypeError):
        scout.abilities["bat"]["dice"] = 9


def test_the_view_follows_the_game_and_never_changes_it(game):
    ask, before = Queries(game), game.state()
    ask.reachable("red-scout", origin=(20, 20)).contains((21, 21))
    ask.attack_odds("red-heavy", "blu-scout", origin=(18, 12))
    assert game.state() == before
    play(game, "attack red-pyro blu-scout", "roll 1 2")
    pyro, scout = ask.unit("RED-Pyro"), ask.units["blu-scout"]
    assert (pyro.may_move, pyro.may_attack, scout.health, scout.burning) == (True, False, 10, 2)


def test_distance_sight_and_targets_agree_with_attacks_after_a_move(game):
    ask, rng, seen = Queries(game), Random(0), set()
    for _ in range(60):
        route = ask.shortest_path("red-scout", (rng.uniform(8, 16), rng.uniform(1, 11)))
        if route and route.fits_one_move:
            after, at = game.copy(), route.step().destination
            after.play(route.step())
            while after.waiting == "dice":
                after.play("roll 1")
            for enemy in "blu-pyro", "blu-scout":
                legal = is_legal(after, f"attack red-scout {enemy}")
                gap, sees = (
                    ask.distance("red-scout", enemy, at),
                    ask.has_sight("red-scout", enemy, at),
                )
                assert (gap <= 4 and sees) == legal == (enemy in ask.targets("red-scout", at))
                seen.add((gap <= 4, sees))
    assert len(seen) == 4
    assert ask.distance("red-sniper", (5, 16)) == 4
    assert not ask.has_sight("red-scout", (13, 3))


@pytest.mark.parametrize(
    ("unit", "jump"), [("red-scout", False), ("red-soldier", False), ("red-soldier", True)]
)
def test_the_area_holds_the_points_whose_route_can_be_played(game, unit, jump):
    ask, rng, inside = Queries(game), Random(1), 0
    area = ask.reachable(unit, jump=jump)
    shape = MultiPolygon([(rings[0], rings[1:]) for rings in area.outline])
    for _ in range(80):
        point = round(rng.uniform(4, 14), 2), round(rng.uniform(2, 13), 2)
        route = ask.shortest_path(unit, point, jump=jump)
        legal = route is not None and is_legal(game, route.step())
        assert (point in area) == legal == bool(route and route.fits_one_move)
        if shape.boundary.distance(Point(point)) > 0.1:
            assert shape.contains(Point(point)) == legal
        inside += legal
    assert 10 < inside < 70


def test_a_route_longer_than_a_move_has_its_length(game):
    route = Queries(game).shortest_path("red-soldier", (13, 3))
    corners = [(8.5, 8), *route.path]
    assert route.length == pytest.approx(sum(map(math.dist, corners, corners[1:])))
    assert not route.fits_one_move
    assert refusal(game, route.step()).rule == "A9"


def chances_of_removal(game):
    """By playing out every roll."""
    if game.waiting != "dice":
        return {unit: float(unit not in game.state()["units"]) for unit in game.position.roster()}
    total = dict.fromkeys(game.position.roster(), 0.0)
    for roll, chance in game.outcomes():
        after = game.copy()
        after.play(roll)
        for unit, removal in chances_of_removal(after).items():
            total[unit] += chance * removal
    return total


@pytest.mark.parametrize(
    ("unit", "targets", "steady", "victims"),
    [
        ("red-soldier", ["blu-scout"], False, 2),
        ("red-pyro", ["blu-scout", "blu-sniper"], False, 2),
        ("red-sniper", ["blu-sniper"], True, 1),
    ],
)
def test_the_odds_are_those_of_playing_every_roll(unit, targets, steady, victims):
    units = {"red_soldier": (8, 12), "red_pyro": (12, 13), "red_sniper": (14, 19)}
    game = table(health={"blu-sniper": 5}, blu_scout=(14, 12), blu_sniper=(14, 14), **units)
    odds = Queries(game).attack_odds(unit, targets, steady=steady)
    game.play(Attack(unit, targets, steady))
    played = chances_of_removal(game)
    assert len(odds) == victims
    assert [float(each.defeat) for each in odds] == pytest.approx(
        [played[each.victim] for each in odds]
    )


def test_odds_are_exact_and_depend_on_the_origin(game):
    ask = Queries(game)
    [far] = ask.attack_odds("red-sniper", "blu-sniper", origin=(30, 14))
    [near] = ask.attack_odds("red-sniper", "blu-sniper", origin=(17, 14), steady=True)
    assert (far.hit, far.damage.dice, far.mean) == (Fraction(13, 18), 5, Fraction(13 * 5 * 49, 216))
    assert (near.hit, near.damage.dice) == (Fraction(103, 108), 1)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (lambda ask: ask.unit("red-scot"), "did you mean 'red-scout'"),
        (lambda ask: ask.distance("red-scout", "blu-heavy"), "not on the table"),
        (lambda ask: ask.distance("red-scout", (1, math.nan)), "not a point"),
        (lambda ask: ask.shortest_path("red-scout", "c3"), "not a point"),
        (lambda ask: ask.has_sight("red-scout", (1e30, 1)), "not a point"),
        (lambda ask: ask.targets("red-scout", origin=(0, 0)), "not wholly on the table"),
        (lambda ask: ask.reachable("red-scout", origin=(10.5, 5)), "on terrain"),
        (lambda ask: ask.reachable("red-scout", jump=True), "no Rocket Jump"),
        (lambda ask: ask.attack_odds("red-scout", "blu-sniper"), "A7"),
        (lambda ask: ask.attack_odds("red-scout", "blu-pyro", steady=True), "no steady attack"),
        (lambda ask: ask.targets(ask.unit("red-scout")), "give a unit's id.* not UnitInfo"),
        (lambda ask: Move("red-scout", (3, 4)), "not a point"),
        (lambda ask: Move("red-scout", []), "the path is empty"),
        (
            lambda ask: Queries(fireteam.new_game("strike-teams", "standard")),
            "the game is Strike Teams",
        ),
    ],
)
def test_a_bad_question_is_told_its_cause(game, question, cause):
    with pytest.raises(fireteam.FireteamError, match=cause):
        question(Queries(game))


def test_steps_have_fields_in_inches_and_equal_their_text(game):
    place, move = game.parse("place red-scout 3,4.5"), game.parse("jump red-soldier 9,8 12.25,6")
    assert isinstance(place, Place)
    assert isinstance(move, Move)
    assert (place.kind, place.unit, place.destination) == ("place", "red-scout", (3, 4.5))
    assert (move.kind, move.path, move.destination) == ("jump", ((9, 8), (12.25, 6)), (12.25, 6))
    assert [game.parse(text).target for text in ("attack a b", "attack a")] == ["b", None]
    for step in game.choices():
        assert step == game.parse(str(step)) == pickle.loads(pickle.dumps(step))


@pytest.mark.parametrize(
    ("made", "text"),
    [
        (Place("RED-Scout", (3, 4.5)), "place red-scout 3,4.5"),
        (Move("red-scout", [(3, 4)]), "move red-scout 3,4"),
        (Move("red-soldier", ((9, 8), [12.254, 6]), jump=True), "jump red-soldier 9,8 12.25,6"),
        (Attack("red-sniper", "blu-scout", steady=True), "attack red-sniper blu-scout steady"),
        (Attack("red-pyro", ["blu-scout", "blu-sniper"]), "attack red-pyro blu-scout blu-sniper"),
        (Attack("red-pyro"), "attack red-pyro"),
    ],
)
def test_a_step_made_in_inches_is_the_step_that_its_text_spells(game, made, text):
    parsed = game.parse(text)
    assert (type(made), made.arguments()) == (type(parsed), parsed.arguments())
    assert pickle.loads(pickle.dumps(made)) == parsed
    assert sum(isinstance(parsed, kind) for kind in (Place, Move, Attack)) == 1


def test_a_listed_step_is_matched_and_remade_from_its_fields(game):
    remade = []
    for step in game.choices():
        match step:
            case Move(unit=unit, path=path, jump=jump):
                remade.append(Move(unit, path, jump))
            case Attack(unit=unit, targets=targets, steady=steady):
                remade.append(Attack(unit, targets, steady))
    assert remade == [step for step in game.choices() if step.kind != "end"]


def test_a_unit_does_not_hide_the_point_where_it_stands(game):
    ask = Queries(game)
    for enemy in "blu-pyro", "blu-scout", "blu-sniper":
        for unit in "red-scout", "red-sniper":
            assert ask.has_sight(unit, ask.unit(enemy).at) == ask.has_sight(unit, enemy)
    assert ask.has_sight("blu-pyro", (14, 12))


def test_records_can_be_keys(game):
    ask = Queries(game)
    records = [ask.map, ask.mode, *ask.classes.values(), *ask.units.values()]
    records += [ask.shortest_path("red-scout", (5, 5)), *ask.attack_odds("red-pyro", [])]
    assert len({*records, ask.unit("red-scout")}) == len(records)


def test_a_listed_step_means_the_same_in_a_game_with_other_rosters(game):
    step = next(each for each in game.choices() if each.kind == "move" and each.unit == "red-pyro")
    other = table(
        pack=pack_with(rosters={"red": ["pyro"], "blu": ["pyro"] * 3}),
        red_pyro=(12, 13),
        blu_pyro_2=(30, 3),
    )
    assert tuple(play(other, step)["units"]["red-pyro"]) == step.destination
