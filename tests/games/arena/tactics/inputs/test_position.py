import pytest

import fireteam
from tests.games.arena.support import WALL, pack_with, play, table
from tests.games.arena.tactics.support import TACTICS, inputs_of, value_of


def whole(game):
    return inputs_of(game.position)["position"][0]


def test_names_sides_and_the_order_of_rosters_change_no_input():
    units = {"scout": (8, 9), "heavy": (9, 13), "sniper": (3, 14)}
    enemies = {"soldier": (17, 12), "pyro": (14, 15), "heavy": (19, 16)}

    def inputs(side, other, prefix, step):
        classes = {f"x{key}": {"name": "X", "extends": key} for key in units | enemies}
        teams = {side: units, other: enemies}
        rosters = {each: [prefix + key for key in team][::step] for each, team in teams.items()}
        places = {f"{each}-{prefix}{key}": at for each in teams for key, at in teams[each].items()}
        game = fireteam.new_game(
            "arena",
            pack_with(classes=classes, rosters=rosters),
            map={"size": [36, 24], "terrain": [WALL]},
            position={"units": places},
            first=side,
        )
        assert game.waiting == side
        return inputs_of(game.position)

    assert inputs("red", "blu", "", 1) == inputs("blu", "red", "x", -1)


def test_a_removed_unit_and_one_that_will_burn_to_death_have_empty_rows():
    enemies = {"blu_sniper": (14, 10), "blu_scout": (14, 14)}
    game = table(red_heavy=(10, 12), health={"blu-sniper": 2}, burning=["blu-sniper"], **enemies)
    assert [any(row.values()) for row in inputs_of(game.position)["theirs"]] == [True] + [False] * 4


def test_the_forecast_tells_who_shoots_first():
    game = table(red_heavy=(10, 12), blu_heavy=(20, 12))
    row = whole(game)
    assert row["strength_gain_after_volley_if_we_advance"] > 0
    assert row["strength_gain_after_volley_if_we_hold"] == 0
    assert row["strength_gain_after_reply_if_we_hold"] == 0
    play(game, "move red-heavy 10,12.1")
    assert whole(game)["strength_gain_after_reply_if_we_hold"] < 0


def test_damage_that_is_half_rolled_is_counted():
    def lead_after(*rolls):
        game = table(red_heavy=(10, 12), blu_heavy=(15, 12))
        play(game, "attack red-heavy blu-heavy", *rolls)
        return whole(game)["strength_lead"]

    assert lead_after("roll 6 5 5 5") > lead_after() > lead_after("roll 6 1 1 1") > 0


@pytest.mark.parametrize(("limit", "turns"), [(20, 19), (6, 5), (0, 19), (0, 39), (1000, 19)])
def test_the_last_quiet_turn_is_marked_and_with_no_near_limit_every_twentieth_is(limit, turns):
    game = table(red_heavy=(2, 2), blu_heavy=(34, 22), options={"quiet_turns": limit})
    play(game, *["end"] * (turns - 1))
    assert not whole(game)["draw_after_this_turn"]
    play(game, "end")
    assert whole(game)["draw_after_this_turn"]


def test_more_health_and_more_units_are_worth_more():
    units = {"red_heavy": (6, 12), "red_soldier": (6, 15), "blu_heavy": (30, 12)}
    hurt = value_of(table(health={"red-heavy": 12}, blu_soldier=(30, 9), **units), "red")
    assert (
        hurt
        < value_of(table(blu_soldier=(30, 9), **units), "red")
        < value_of(table(**units), "red")
    )


def test_a_margin_is_what_the_winner_has_left_and_a_part_of_the_lead_in_a_draw():
    units = {"red_heavy": (10, 12), "red_soldier": (2, 2), "blu_scout": (15, 12)}
    margins = []
    for health in 30, 10:
        won = table(health={"red-heavy": health}, **units)
        play(won, "attack red-heavy blu-scout", "roll 5 5 5 5")
        margins.append(TACTICS.margin(won.position, "red"))
        assert TACTICS.margin(won.position, "blu") == -margins[-1]
        assert TACTICS.immediate_gain(won.position, "red") == 1
    drawn = table(**units)
    play(drawn, *["end"] * 20)
    assert 1 > margins[0] > margins[1] > TACTICS.margin(drawn.position, "red") > 0
