"""What the table says of the point, the draft and units that return."""

import pytest

import fireteam
from fireteam.games.arena.previews import PREVIEWS
from tests.games.arena.previews.support import HILL, SPECIALIST_PACK, ask, on_the_hill, view_of
from tests.games.arena.support import pack_with, play

ON, NEAR, FAR = [13, 10], [8, 10], [1, 17]


def objectives(game):
    return [f"{each['text']} {each['progress']}" for each in view_of(game)["status"]["objectives"]]


@pytest.mark.parametrize(
    ("mode", "red", "blu", "position", "state", "text"),
    [
        ("control-point", ON, FAR, {"turn_number": 1}, "locked", "opens in 2 turns"),
        ("control-point", NEAR, FAR, {}, "open", "nobody has it"),
        ("control-point", ON, FAR, {}, "held", "RED holds it"),
        ("control-point", ON, [11, 10], {}, "contested", "contested"),
        ("king-of-the-hill", ON, FAR, {}, "open", "RED is taking it"),
        ("king-of-the-hill", NEAR, FAR, {"counters": {"blu_owns": 1}}, "held", "BLU owns it"),
        (
            "king-of-the-hill",
            ON,
            FAR,
            {"counters": {"blu_owns": 1}},
            "contested",
            "RED is taking it",
        ),
    ],
)
def test_the_view_says_how_the_point_stands(mode, red, blu, position, state, text):
    game = on_the_hill({"red-medic": red, "blu-medic": blu}, mode, **position)
    point = view_of(game)["point"]
    assert (point["state"], point["text"]) == (state, text)
    assert objectives(game)[0] == f"Point, first to 3: {text}"


def test_the_status_has_the_captures_the_turns_left_and_who_would_win_on_time():
    game = on_the_hill({"red-medic": NEAR, "blu-medic": FAR}, counters={"blu": 2})
    assert view_of(game)["status"]["score"] == {"red": 0, "blu": 2}
    assert objectives(game)[1] == "16 turns left: BLU is ahead"
    game = on_the_hill({"red-medic": NEAR, "blu-medic": FAR}, turn_number=20, turn="blu")
    assert objectives(game)[1] == "Last turn: RED is ahead"


def test_nobody_is_called_ahead_on_a_tie_break_until_time_is_short():
    units = {"red-medic": NEAR, "blu-medic": FAR}
    assert objectives(on_the_hill(units, turn_number=9))[1] == "12 turns left: captures level"
    assert objectives(on_the_hill(units, turn_number=11))[1] == "10 turns left: RED is ahead"


@pytest.mark.parametrize(
    ("start", "end", "blu", "turn", "change"),
    [
        (NEAR, "10,10", FAR, 5, "takes"),
        (NEAR, "9.99,10", FAR, 5, None),
        (NEAR, "10,10", FAR, 1, "waits"),
        (NEAR, "10,10", ON, 5, "contests"),
        (ON, "12,10", FAR, 5, "holds"),
        (ON, "15,10", FAR, 5, "leaves"),
    ],
)
def test_a_move_says_what_it_does_about_the_point(start, end, blu, turn, change):
    game = on_the_hill({"red-medic": start, "blu-medic": blu}, "control-point", turn_number=turn)
    assert ask(game, "step", step=f"move red-medic {end}")["point"] == change


def test_a_good_spot_is_on_the_point():
    game = on_the_hill({"red-medic": NEAR, "blu-medic": [23, 1]})
    best = ask(game, "destinations", unit="red-medic")["destinations"][0]
    assert ask(game, "step", step=best["step"])["point"] == "takes"


def test_a_deadly_move_is_advised_only_to_stop_the_last_capture():
    def is_reckless(captures):
        units = {"red-medic": [7, 10], "blu-medic": [13, 9], "blu-heavy": [19, 13]}
        game = on_the_hill(units, "control-point", counters={"blu": captures})
        return ask(game, "step", step="move red-medic 10.5,10")["is_reckless"]

    assert (is_reckless(1), is_reckless(2)) == (True, False)


def test_ending_a_turn_warns_of_a_loss_and_of_a_capture_that_could_be_stopped():
    def warning(red, **position):
        game = on_the_hill({"red-medic": red, "blu-medic": ON}, "control-point", **position)
        told = ask(game, "step", step="end")["point_warning"]
        assert (play(game, "end")["winner"] == "blu") == ("loses the game" in (told or ""))
        return told

    assert warning(FAR, counters={"blu": 2}).endswith("BLU gains its last capture.")
    assert warning([11, 10], counters={"blu": 2}) is None
    assert warning(NEAR) == "BLU gains a capture, unless the Medic contests the point."
    assert warning(FAR) is None
    assert warning(FAR, turn_number=20).endswith("BLU wins on time.")


def test_an_enemy_that_is_about_to_return_is_a_threat():
    def attackers(wait):
        units = {"red-medic": [17, 10], "blu-medic": FAR}
        game = on_the_hill(units, returns_in={"blu-heavy": wait})
        assert view_of(game)["units"]["blu-heavy"]["returns_in"] == wait
        threats = ask(game, "unit", unit="red-medic")["risk"]["threats"]
        return [threat["odds"]["attacker"] for threat in threats]

    assert (attackers(1), attackers(2)) == (["blu-heavy"], [])


def test_only_picked_units_are_in_view_and_the_briefing_has_the_numbers():
    pack = pack_with(**SPECIALIST_PACK, draft=2)
    game = fireteam.new_game("arena", pack, map=HILL, first="blu")
    [briefing] = PREVIEWS.scene(game.position, pack)["briefings"]
    assert briefing["goals"]["red"].startswith("Start 3 of your turns owning the point")
    notes = " ".join(briefing["notes"])
    assert all(each in notes for each in ("turn 3,", "missing 2", "After 20 turns", "8 health"))
    assert "House rule" not in notes
    play(game, "pick blu-engineer")
    assert view_of(game)["draft"] == {"order": ["blu", "red", "red", "blu"], "made": 1}
    play(game, "pick red-spy", "pick red-heavy", "pick blu-spy")
    shown = view_of(game)
    present = {name for name, unit in shown["units"].items() if not unit.get("absent")}
    assert present == {"blu-engineer", "red-spy", "red-heavy", "blu-spy"}
    assert (shown["phase"], "draft" in shown) == ("deploying", False)
    assert set(ask(game, "deployment", places={})["places"]) == {"blu-engineer", "blu-spy"}
