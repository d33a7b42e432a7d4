import random
from itertools import combinations

import pytest

import fireteam
from fireteam.games.arena.previews import PREVIEWS
from tests.games.arena.previews.support import SHAPES, ask, can_play
from tests.games.arena.support import WALL, box, pack_with, play, table
from tests.support import game_after


def melee(seed):
    """Ten units crowded round a wall, with health enough that nobody falls."""
    rng = random.Random(seed)
    spots = rng.sample([(x + 0.3, y) for x in (4, 6, 8, 12, 14, 16) for y in range(3, 16, 2)], 10)
    ids = fireteam.new_game("arena", "reference").position.roster()
    return table([WALL], **dict(zip(ids, spots, strict=True))), rng


def outcome_of(game, step):
    """The game and events after the step, with every shot taken and every die a 1."""
    game, events = game.copy(), []
    game.play(step, events)
    while game.waiting != "red":
        game.play("fire" if game.waiting == "blu" else "roll" + " 1" * game.state()["dice"], events)
    return game, events


@pytest.mark.parametrize("seed", range(6))
def test_a_move_turns_out_as_its_preview_said(seed):
    game, rng = melee(seed)
    units, legal = game.state()["units"], 0
    enemies = [unit for unit in units if unit.startswith("blu")]
    for unit in [unit for unit in units if unit.startswith("red")] * 6:
        to = [round(value + rng.uniform(-4, 4), 2) for value in units[unit]]
        preview = ask(game, "route", unit=unit, points=[to])
        assert can_play(game, preview["step"])
        legal += list(preview["path"][-1]) == to
        after, events = outcome_of(game, preview["step"])
        assert after.state()["units"][unit] == list(preview["path"][-1])
        blows = [(each.source, each.unit, each.cause) for each in events if each.kind == "damaged"]
        odds = [hazard["odds"] for hazard in preview["hazards"]]
        assert blows == [(each["attacker"], each["victim"], each["cause"]) for each in odds]
        shots, threats = preview["exchange"]["shots"], preview["exchange"]["threats"]
        targets = [enemy for enemy in enemies if can_play(after, f"attack {unit} {enemy}")]
        assert targets == [shot["odds"]["victim"] for shot in shots]
        after.play("end")
        attackers = [enemy for enemy in enemies if can_play(after, f"attack {enemy} {unit}")]
        assert attackers == [threat["odds"]["attacker"] for threat in threats]
    assert legal > 5


def chance_of_removing(game, victim):
    """By playing out every roll."""
    if victim not in game.state()["units"] or game.waiting != "dice":
        return float(victim not in game.state()["units"])
    total = 0
    for roll, chance in game.position.outcomes():
        branch = game.copy()
        branch.play(roll)
        total += chance * chance_of_removing(branch, victim)
    return total


@pytest.mark.parametrize("attacker", ["red-scout", "red-heavy", "red-sniper"])
def test_the_odds_shown_are_those_of_playing_every_roll(attacker):
    game = table(health={"blu-pyro": 11}, blu_pyro=(9, 5), **{attacker: (5, 5)})
    for manner in ask(game, "step", step=f"attack {attacker} blu-pyro")["manners"]:
        rolled = game.copy()
        rolled.play(manner["step"])
        assert manner["odds"][0]["defeat"] == pytest.approx(chance_of_removing(rolled, "blu-pyro"))


def test_a_jump_is_offered_only_where_a_walk_falls_short():
    game = table([WALL], red_soldier=(9, 5), blu_pyro=(30, 5))
    assert ask(game, "route", unit="red-soldier", points=[[7, 5]])["cost"] is None
    leap = ask(game, "route", unit="red-soldier", points=[[12, 5]])
    assert (leap["step"], leap["cost"]) == ("jump red-soldier 12,5", 2)


def test_a_route_bends_round_terrain_and_through_waypoints():
    game = table([WALL], red_pyro=(9.2, 9.5), blu_pyro=(30, 5))
    preview = ask(game, "route", unit="red-pyro", points=[[9, 10], [11.8, 9.5]])
    assert preview["refusal"] is None
    assert preview["path"][1] == (9, 10)
    assert len(preview["path"]) > 3
    weave = ask(game, "route", unit="red-pyro", points=[[8, 9], [8, 9], [8, 8], [8, 9], [8, 9]])
    assert weave["step"] == "move red-pyro 8,9 8,8 8,9"


def test_a_blocked_attack_points_at_the_blocker():
    game = table([[[1, 1], [2, 1], [2, 2]], WALL], red_sniper=(2, 5), blu_pyro=(30, 5))
    preview = ask(game, "step", step="attack red-sniper blu-pyro")
    assert (preview["blocking_terrain"], preview["lines"]) == ([1], [])
    assert [manner["refusal"]["rule"] for manner in preview["manners"]] == ["A8", "A8"]


def test_ending_a_turn_names_only_units_that_have_a_target():
    game = table(red_scout=(2, 5), red_sniper=(2, 9), blu_pyro=(30, 5))
    assert ask(game, "step", step="end")["unused"] == ["red-sniper"]


def test_a_proposed_deployment_in_a_narrow_spawn_area_hides_no_figure():
    spawns = {"red": box(0, 5.5, 3.5, 10.5), "blu": box(16.5, 5.5, 20, 10.5)}
    game = fireteam.new_game("arena", "reference", map={"size": [20, 16], "spawns": spawns})
    for _ in spawns:
        answer = ask(game, "deployment", places={})
        for (x, y), (other_x, other_y) in combinations(answer["places"].values(), 2):
            assert abs(x - other_x) >= 0.9 or abs(y - other_y) >= 1.8
        state = play(game, *answer["steps"])
    assert state["phase"] == "playing"


def test_a_ready_deployment_fits_round_units_placed_by_hand():
    game = fireteam.new_game("arena", "reference")
    steps = ask(game, "deployment", places={"red-heavy": [3.2, 12.1]})["steps"]
    state = play(game, *steps)
    assert (state["waiting"], state["units"]["red-heavy"]) == ("blu", [3.2, 12.1])
    assert ask(game, "deployment", places={"blu-heavy": [9, 9]})["refusal"]["rule"] == "A3"


@pytest.mark.parametrize("steps", [0, 7, 40, 90, 10_000])
def test_every_question_has_an_answer_at_any_moment(steps):
    game = game_after("arena", steps)
    SHAPES["view"].validate_python(PREVIEWS.view(game.position))
    ask(game, "deployment", places={})
    ask(game, "zones")
    ask(game, "advance", point=[18, 12])
    for unit in ("red-soldier", "blu-pyro"):
        ask(game, "unit", unit=unit)
        ask(game, "route", unit=unit, points=[[5, 5], [5, 5], [18, 12]])
        ask(game, "step", step=f"attack {unit} {unit} blu-scout")
        for destination in ask(game, "destinations", unit=unit)["destinations"]:
            assert can_play(game, destination["step"])


@pytest.mark.parametrize(
    ("order", "health", "answer"),
    [
        ("ask", {}, None),
        ("always", {}, "fire"),
        ("never", {}, "pass"),
        ("to-survive", {"blu-heavy": 5}, "pass"),
        ("to-survive", {"red-pyro": 3}, "pass"),
        ("to-survive", {"red-pyro": 3, "blu-heavy": 5}, "fire"),
    ],
)
def test_standing_orders_answer_for_the_heavy(order, health, answer):
    game = table(health=health, red_pyro=(3, 5), blu_heavy=(10, 5))
    game.play("move red-pyro 7,5")
    step = PREVIEWS.standing_answer(game.position, {"blu-heavy": order})
    assert (step and str(step)) == answer


def test_a_card_marks_the_rulebooks_values_until_a_pack_changes_them():
    def marked(pack):
        card = PREVIEWS.scene(fireteam.new_game("arena", pack).position, pack)["cards"]["sniper"]
        phrases = [
            *card["summary"],
            *(w for trait in card["traits"] for w in trait["words"]),
        ]
        return [phrase["text"] for phrase in phrases if phrase["rulebook"]]

    assert marked(pack_with()) == ["any", "5 dice", "6", "2 dice", "3 dice", "1 die"]
    changed = pack_with(classes={"sniper": {"dice": 6, "aim": {"needs": 7}}})
    assert marked(changed) == ["any", "2 dice", "3 dice", "1 die"]
