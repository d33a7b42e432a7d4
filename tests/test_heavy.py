"""The work for a heavy input is bounded, and what is left out is the least useful."""

import json
from random import Random

import pytest
import shapely

import fireteam
from fireteam.engine import limits
from fireteam.games.arena.paths.areas.reach import reachable
from fireteam.games.arena.paths.finder import route
from fireteam.games.arena.paths.obstacles import SearchBudget
from tests import heavy
from tests.games.arena.support import box
from tests.games.strike_teams.support import pack


def test_millions_of_legal_steps_are_listed_as_a_share_for_each_figure_and_card():
    game = fireteam.loads(heavy.many_cards_game())
    choices = game.choices()
    words = [str(step).split() for step in choices]
    assert len(set(choices)) == len(choices) <= limits.CHOICES
    uses = {tuple(step[1:3]) for step in words if step[0] == "use" and "trick" in step[2]}
    assert len(uses) == heavy.HENCHMEN * heavy.CARDS
    assert {step[0] for step in words} == {"use", "attack", "move", "end"}
    for step in Random(1).sample(choices, 50):
        game.copy().play(step)
    game.play("use hydra-1 trick-186 b3 a1")


def test_an_environment_with_too_many_actions_is_refused():
    game = fireteam.loads(heavy.many_cards_game())
    with pytest.raises(fireteam.FireteamError, match="limit is 10,000,000"):
        game.ruleset.encoding.codec(game.setup.opening)


def test_thousands_of_places_to_respawn_are_listed_within_the_limit():
    position = {"figures": {"cap": "a1", "iron-man": "b1"}, "command": {"mastermind": 3}}
    rows = ["GG" + "W" * 62, *["W" * 64] * 63]
    game = fireteam.new_game("strike-teams", "reference", map={"rows": rows}, position=position)
    game.play("activate hydra")
    choices = game.choices()
    assert len(choices) <= limits.CHOICES
    assert len({str(step).split()[1] for step in choices[:-1]}) == 6


def test_a_menu_of_long_shots_among_thousands_of_objects_marks_the_enemies_and_the_nearest():
    shot = {"name": "Shot", "owner": "hydra", "attack": {"reach": "ranged", "strength": 9}}
    scope = {"name": "Scope", "owner": "hydra", "timing": "continuous", "modify": {"range": 6}}
    cards = {f"shot-{n}": shot for n in range(5)} | {f"scope-{n}": scope for n in range(6)}
    rows = ["GG" + "c" * 38, *["c" * 40] * 38, "c" * 34 + "W" * 6]
    game = fireteam.new_game("strike-teams", pack(cards=cards), map={"rows": rows})
    game.play("activate hydra")
    query = {"kind": "menu", "figure": "hydra-1", "begun": None, "cp": 0}
    options = game.ruleset.previews.preview(game.position, query)["options"]
    shots = [option["marks"] for option in options if option["intent"]["verb"] == "use"]
    marked = {mark["square"] for mark in shots[-1]}
    assert {"a1", "b1", "ai32"} <= marked
    assert "ai31" not in marked
    game.play("use hydra-1 shot-0 ai31")


def test_a_long_move_among_posts_is_shaded_in_a_few_steps(monkeypatch):
    state = fireteam.loads(heavy.many_posts_game()).position
    steps, buffer = [], shapely.buffer
    monkeypatch.setattr(shapely, "buffer", lambda *a, **k: steps.append(1) or buffer(*a, **k))
    polygons = reachable(state, state.unit("red-soldier"))
    assert 4 <= len(steps) < 12
    area = shapely.MultiPolygon([(rings[0], rings[1:]) for rings in polygons])
    assert area.contains(shapely.MultiPoint([(1, 1), (67, 1), (9.2, 6.2)]))
    assert not area.intersects(shapely.MultiPoint([(8.2, 5.2), (65, 57)]))


def test_among_posts_a_route_is_found_and_the_search_for_an_impossible_one_ends():
    walls = [box(1, 1, 4, 1.1), box(1, 4, 4, 4.1), box(1, 1, 1.1, 4), box(4, 1, 4.1, 4)]
    text = heavy.many_posts_game().replace("terrain = [", f"terrain = {json.dumps(walls)[:-1]},")
    state = fireteam.loads(text).position
    soldier, budget = state.unit("red-soldier"), SearchBudget()
    assert route(state, soldier, 950, 5370, limit=5000.0, budget=budget)[-1] == (950, 5370)
    assert route(state, soldier, 250, 250, limit=40_000.0, budget=budget) is None
    assert -10_000 < budget.tangents <= 0
