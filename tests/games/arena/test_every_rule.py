"""A23 to A33 in all that describes a position: snapshots, keys, choices, queries and pictures."""

from collections import Counter
from random import Random

import pytest

import fireteam
from fireteam.arena import Build, Heal, LayTrap, Pick, Queries
from fireteam.games.arena.ruleset import RULESET
from tests.games.arena.support import every_rule_pack, every_rule_table, play

UNITS = {
    "red-demoman": [6, 2],
    "red-medic": [6, 8],
    "red-engineer": [2, 8.5],
    "red-spy": [9, 5],
    "blu-demoman": [14, 5],
    "blu-scout": [10.2, 5],
}
TRAP = {"unit": "blu-demoman", "at": [8, 8]}


def random_moments(seed, **changes):
    """The game and the latest step's events. Each kind of step is as likely as any other."""
    game, rng = fireteam.new_game("arena", every_rule_pack(**changes)), Random(seed)
    while game.waiting:
        steps, events = game.choices(), []
        if game.waiting == "dice":
            steps = ["roll " + " ".join(rng.choices("123456", k=game.position.dice_due()))]
        else:
            kind = rng.choice(sorted({step.kind for step in steps} - {"end"}) or ["end"])
            steps = [step for step in steps if step.kind == kind]
        game.play(rng.choice(steps), events)
        yield game, events


def test_random_play_meets_every_rule_and_each_position_can_be_written_and_read():
    seen, keys = Counter(), {}
    for seed, mode in enumerate(["king-of-the-hill"] * 3 + ["control-point"]):
        codec = None
        for game, events in random_moments(seed, mode=mode):
            position = game.position
            assert position.broken_invariants() == []
            kinds = [event.to_json(position.names())["kind"] for event in events]
            seen.update(kinds)
            if game.winner is None:
                assert keys.setdefault(game.key(), game.choices()) == game.choices()
            if any(seen[kind] <= 3 for kind in kinds) or game.winner:
                loaded = fireteam.loads(game.snapshot())
                assert (loaded.state(), loaded.key()) == (game.state(), game.key())
                codec = codec or RULESET.encoding.codec(position)
                observed = list(codec.observe(position, "blu"))
                assert observed == list(codec.observe(loaded.position, "blu"))
                assert len(observed) == codec.observation_size
                assert all(0 <= value <= 1 for value in observed)
                actions = codec.actions(position)
                assert list(actions) == sorted(actions)
                assert max(actions, default=0) < codec.action_count
                assert list(actions.values()) == position.choices()
        assert game.winner in ("red", "blu")
    assert seen.keys() >= {
        *("picked", "point-opened", "point-taken", "captured", "respawned", "healed", "built"),
        *("trap-laid", "trap-triggered", "trap-removed", "cloaked", "uncloaked"),
        *("health-pack-taken", "health-pack-returned"),
    }


@pytest.mark.parametrize(
    ("steps", "dice", "cause"),
    [
        (["attack red-spy blu-scout"], 5, "backstab"),
        (["move red-demoman 9.5,3.5", "attack red-demoman blu-demoman"], 2, "lob"),
        (["move red-medic 7,8"], 3, "traps"),
    ],
)
def test_a_snapshot_keeps_the_dice_of_a_roll_that_is_due(steps, dice, cause):
    game = every_rule_table(UNITS, cloaked=["red-spy"], traps=[TRAP])
    play(game, *steps)
    loaded, events = fireteam.loads(game.snapshot()), []
    loaded.play("roll" + " 1" * dice, events)
    assert events[0].cause == cause
    assert loaded.state() == play(game, "roll" + " 1" * dice)


def test_every_new_part_of_a_position_changes_its_key_and_its_observation():
    changes = [
        {},
        {"turn_number": 3},
        {"counters": {"red": 1}},
        {"counters": {"red_owns": 1}},
        {"counters": {"blu_owns": 1}},
        {"cloaked": ["red-spy"]},
        {"traps": [TRAP]},
        {"traps": [{**TRAP, "at": [8, 7]}]},
        {"traps": [{**TRAP, "unit": "red-demoman"}]},
        {"returns_in": {"blu-spy": 1}},
        {"returns_in": {"blu-spy": 2}},
        {"health_pack_waits": [0, 1]},
        {"health_pack_waits": [2, 0]},
    ]
    games = [every_rule_table(UNITS, **change) for change in changes]
    codec = RULESET.encoding.codec(games[0].position)
    assert len({game.key() for game in games}) == len(changes)
    assert len({tuple(codec.observe(game.position, "red")) for game in games}) == len(changes)


def test_choices_lead_onto_the_point_and_to_a_health_pack_only_when_hurt():
    def ends(**position):
        choices = every_rule_table(UNITS, **position).choices()
        return {s.destination for s in choices if s.kind == "move" and s.unit == "red-medic"}

    assert (8, 5) in ends()
    assert (8, 9) in ends(health={"red-medic": 5})
    assert ends(health={"red-medic": 5}) > ends()
    assert ends(health={"red-medic": 5}, health_pack_waits=[1, 1]) == ends()


def test_a_bot_can_make_each_step_and_ask_where_it_is_legal():
    game = every_rule_table(UNITS, health={"red-spy": 3}, cloaked=["red-spy"], traps=[TRAP])
    queries = Queries(game)
    assert queries.heal_targets("red-medic") == ("red-spy",)
    assert queries.heal_targets("red-medic", origin=(1, 1)) == ()
    assert [queries.can_lay_trap("red-demoman", at) for at in [(7, 3), (4.2, 3)]] == [True, False]
    assert [queries.can_build("red-engineer", at) for at in [(2, 7), (2, 5)]] == [True, False]
    assert queries.traps_under("red-medic") == ()
    assert queries.traps_under("red-medic", origin=(7, 8)) == queries.traps
    assert (queries.is_on_point("red-spy"), queries.is_on_point("red-medic")) == (True, False)
    assert queries.attack_odds("red-spy", "blu-scout")[0].cause == "backstab"
    assert (queries.unit("red-spy").cloaked, queries.unit("red-pyro").picked) == (True, False)
    steps = (
        Heal("red-medic", "red-spy"),
        LayTrap("red-demoman", (7, 3)),
        Build("red-engineer", (2, 7)),
    )
    for step in steps:
        assert isinstance(game.parse(str(step)), type(step))
        assert game.play(step) == game.parse(str(step))
    assert [trap.at for trap in queries.traps] == [(8, 8), (7, 3)]
    play(game, "move red-spy 8,1", "end")
    assert [pack.returns_in for pack in queries.health_packs] == [2, 0]
    play(game, "move blu-scout 8,5", "end")
    point = queries.point
    assert (point.units, point.owner, point.leader) == (("blu-scout",), "blu", "blu")
    assert Pick("RED-Spy") in fireteam.new_game("arena", every_rule_pack()).choices()


def test_the_text_board_shows_the_point_the_health_packs_and_the_traps():
    text = str(every_rule_table(UNITS, traps=[TRAP], health_pack_waits=[0, 2]))
    rows = {line[:3].strip(): line[5:] for line in text.splitlines() if line[4:5] == "|"}
    assert [rows[y][16] for y in "1489"] == ["+", "o", "x", "."]
    assert "blu-demoman's trap at 8,8, radius 1" in text
    assert "health pack at 8,9, back in turn 3" in text
    assert "red-pyro" not in text


def test_units_that_were_not_picked_count_nowhere():
    game = every_rule_table(UNITS)
    assert set(game.position.roster()) == {*UNITS, "red-sentry"}
    assert "RED has 4 of 4 units and 62 of 62 health." in game.position.mode.standings(
        game.position
    )


def test_the_print_out_has_the_sentry_and_the_markers():
    values = every_rule_pack().values
    cards = {card.title: card for card in RULESET.workshop.cards(values)}
    assert [line.text for line in cards["Sentry"].entries if line.label == "Move"] == ["none"]
    assert "sentry within 1 in" in cards["Engineer"].entries[-1].text
    tokens = Counter(token.label for token in RULESET.workshop.tokens(values, ["room"]))
    wanted = {"BLU Sentry": 1, "RED Trap": 2, "RED Capture": 4, "Health pack": 2}
    assert {label: tokens[label] for label in wanted} == wanted
