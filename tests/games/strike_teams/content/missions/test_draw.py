import hashlib

import pytest

import fireteam
from fireteam.games.strike_teams.content.maps import board_of
from fireteam.games.strike_teams.content.missions.draw import Draw, completed
from fireteam.games.strike_teams.rules.squares import square_named
from tests.games.strike_teams.content.missions.support import (
    CAST,
    PACK,
    drawn,
    drawn_game,
    only_fault,
    small_pack,
)
from tests.games.strike_teams.support import played

EVEN = {"heroes": 0, "mastermind": 0}


def test_a_seed_gives_the_same_mission_on_every_machine():
    sources = [drawn(seed=seed) for seed in range(4)]
    squares = [
        (each.layout.rows, each.layout.walls, each.mission.loadouts, objective.squares)
        for each in sources
        for stage in each.mission.stages
        for objective in stage.objectives
    ]
    assert hashlib.sha256(repr(squares).encode()).hexdigest()[:12] == "9bb8e2693898"


def test_the_seed_decides_all_that_is_left_out():
    draws = [completed(PACK.values, Draw(seed=seed)) for seed in range(40)]
    assert {len(each.heroes) for each in draws} == {1, 2, 3, 4}
    assert {each.heroes[0] for each in draws if len(each.heroes) == 1} == set(CAST)
    assert {each.scenarios[0] for each in draws} == {"hold", "walk"}
    assert {(each.levels.heroes, each.levels.mastermind) for each in draws} == {(0, 0), (1, 1)}


def test_a_completed_draw_gives_the_same_mission_as_its_seed():
    whole = drawn(**completed(PACK.values, Draw(seed=9)).model_dump(exclude_none=True))
    assert (whole.layout, whole.mission) == (drawn(seed=9).layout, drawn(seed=9).mission)


def test_a_loadout_changes_nothing_but_that_characters_cards():
    plain = drawn(heroes=["cap"], levels=EVEN)
    chosen = drawn(heroes=["cap"], levels=EVEN, loadouts={"cap": ["dear", "character"]})
    assert (chosen.layout, chosen.mission.stages) == (plain.layout, plain.mission.stages)
    assert chosen.mission.loadouts == {**plain.mission.loadouts, "cap": ["dear", "character"]}


def test_the_enemy_and_the_map_are_scaled_to_the_team():
    def sizes(heroes):
        source = drawn(heroes=heroes, henchmen=["hydra", "rat"])
        cast = source.pack.characters_in(source.mission)
        groups = {
            key: (each.figures, each.income) for key, each in cast.items() if each.figures > 1
        }
        white = "".join(source.layout.rows).count("W")
        return len(source.layout.tiles), white, cast["boss"].health, groups

    assert sizes(1) == (4, 5, 6, {"hydra": (3, 5)})
    assert sizes(4) == (7, 9, 10, {"hydra": (6, 12), "rat": (2, 12)})


@pytest.mark.parametrize(
    ("draw", "score"),
    [
        ({"heroes": ["scout"]}, (1, 0)),
        ({"heroes": ["cap"]}, (0, 2)),
        ({"heroes": ["cap"], "scenarios": ["walk"]}, (0, 1)),
        ({"heroes": ["cap"], "scenarios": ["hold", "any", "any"]}, (0, 4)),
        ({"heroes": ["scout"], "levels": {"heroes": 1, "mastermind": 1}}, (0, 1)),
        ({"heroes": ["scout"], "levels": {"heroes": 0, "mastermind": 1}}, (2, 0)),
        ({"heroes": ["cap", "scout"]}, (0, 0)),
    ],
)
def test_the_side_that_is_expected_to_trail_gets_a_head_start(draw, score):
    balance = {
        "team": [-12, 0, 0, 0],
        "level": [20, 0, 0, 0],
        "level_lead": [10, 0, 0, 0],
        "characters": {"cap": [30, 0, 0, 0]},
        "scenarios": {"hold": [90, 0, 0, 0]},
    }
    draw = {"levels": EVEN, "scenarios": ["walk", "any", "any"], **draw}
    assert tuple(drawn_game(small_pack(balance=balance), **draw).state()["score"].values()) == score


@pytest.mark.parametrize("seed", range(4))
def test_markers_lie_on_free_squares_at_about_their_walking_distances(seed):
    source = drawn(seed=seed, heroes=4, scenarios=["walk", "take"])
    board = board_of(source.layout, PACK.values, False)
    [[escort], [steal, demolish]] = [stage.objectives for stage in source.mission.stages]

    def steps(origin, name):
        return board.steps_from((square_named(origin),))[square_named(name)]

    start, middle, end = escort.squares
    assert 5 <= steps(start, end) <= 7
    assert {steps(start, middle), steps(middle, end)} <= {2, 3, 4}
    assert 4 <= steps(end, steal.squares[0]) <= 6
    markers = {square_named(name) for name in (*escort.squares, *steal.squares, steal.exit)}
    assert len(markers - {*board.objects, *board.white, *board.green}) == 5
    radios = [at for at, each in board.objects.items() if each.material.id == "radio"]
    assert radios == [square_named(name) for name in demolish.squares]
    assert len(radios) == 4


def test_a_card_names_those_who_take_part():
    stage = drawn(heroes=["medic"]).mission.stages[2]
    assert [each.target for each in stage.objectives] == ["boss", "medic"]
    assert stage.description == "Boss wants Medic. {Braces} stay."


def test_a_saved_game_carries_its_map_and_mission_and_nothing_to_draw_from(tmp_path):
    game = drawn_game(heroes=["cap"], henchmen=["hydra"], loadouts={"cap": ["cheap"]})
    played(game, "activate boss", "end").save(path := tmp_path / "game.toml")
    loaded = fireteam.load(path)
    assert loaded.state() == game.state()
    kept = loaded.setup.pack.values
    assert (loaded.setup.keys, kept.tiles, kept.scenarios) == ({}, {}, {})
    assert list(kept.cards_of("cap")) == ["cheap"]
    assert kept.characters["hydra"].figures == 6


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        ({"seed": -1}, "draw.seed: should be greater than or equal to 0"),
        ({"heroes": 5}, "draw.heroes: should be less than or equal to 4"),
        ({"heroes": True}, "draw.heroes: should be a number"),
        ({"heroes": "cap"}, "draw.heroes: should be a list"),
        ({"heroes": []}, "draw.heroes: should have at least 1 item"),
        ({"heroes": ["boss"]}, "draw.heroes.0: unknown hero 'boss'"),
        ({"heroes": ["cap", "cap"]}, "draw.heroes.1: 'cap' is listed twice"),
        ({"villain": "cap"}, "draw.villain: unknown villain 'cap'; use boss"),
        ({"villian": "boss"}, "draw.villian: unknown key 'villian'; did you mean 'villain'?"),
        ({"henchmen": ["rats"]}, "draw.henchmen.0: unknown group of henchmen 'rats'; did you"),
        ({"scenarios": ["hunt"]}, "draw.scenarios.0: 'hunt' is a card for stage 3; for stage 1"),
        ({"scenarios": ["any", "x"]}, "draw.scenarios.1: unknown scenario card 'x'; use take"),
        ({"levels": {"heroes": 2}}, "draw.levels.heroes: the pack's highest level is 1"),
        ({"heroes": ["scout"], "loadouts": {"cap": []}}, "draw.loadouts.cap: 'cap' is not in"),
        (
            {"heroes": ["cap"], "levels": {"mastermind": 1}, "loadouts": {"cap": ["late"]}},
            "draw.loadouts.cap.0: Trick needs level 1",
        ),
    ],
)
def test_an_impossible_draw_is_refused_with_its_cause(draw, fault):
    assert only_fault(drawn_game, **draw).startswith(fault)


@pytest.mark.parametrize(
    ("pack", "keys", "fault"),
    [
        ("reference", {"draw": {"seed": 1}}, "draw: this pack has no scenario cards"),
        (PACK, {"draw": 7}, "draw: should be a table"),
        (PACK, {"draw": {}}, "draw.seed: is missing"),
        (PACK, {"draw": {"seed": 1}, "map": "warehouse"}, "map: a draw makes its own map"),
    ],
)
def test_a_draw_that_cannot_apply_is_refused(pack, keys, fault):
    assert only_fault(fireteam.new_game, "strike-teams", pack, **keys).startswith(fault)
