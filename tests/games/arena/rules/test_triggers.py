"""An ability that the rules have never heard of, whose rolls nest inside one another."""

import pytest

import fireteam
from fireteam.games.arena.content import game_config
from fireteam.games.arena.rules.classes import TAKES_DAMAGE, UnitClass
from fireteam.games.arena.rules.triggers import DamageTrigger, await_damage
from fireteam.games.arena.rules.wording import WORDING, Wording
from tests.games.arena.support import everything_about, play, table


class Counterattack(DamageTrigger):
    """A unit that survives damage rolls a die against whoever dealt it."""

    def __init__(self):
        super().__init__("counter", TAKES_DAMAGE, 1)

    def take_effect(self, state, roll, victim, events):
        if victim.on_table:
            await_damage(state, self.roll(victim, [roll.attacker]))


@pytest.fixture(autouse=True)
def _everyone_but_the_scout_counters(monkeypatch):
    def unit_class(key, *values):
        return UnitClass(key, *values[:-1], values[-1] + [Counterattack()] * (key != "scout"))

    monkeypatch.setattr(game_config, "UnitClass", unit_class)
    monkeypatch.setitem(WORDING, "counter", Wording("Counter", "A11", damage="the counter"))


def pending_after(game, *steps):
    state = play(game, *steps)
    assert game.position.broken_invariants() == []
    assert everything_about(fireteam.loads(game.snapshot())) == everything_about(game)
    return [(each["unit"], each.get("ability", each["kind"])) for each in state["pending"]]


def test_nested_rolls_are_resolved_before_the_attack_goes_on():
    game = table(
        health={"red-soldier": 3},
        red_soldier=(2, 5),
        red_scout=(2, 20),
        blu_pyro=(9, 5),
        blu_scout=(9, 7),
    )
    splash = ("red-soldier", "splash")
    assert pending_after(game, "attack red-soldier blu-pyro", "roll 1 1 1") == [
        splash,
        ("blu-pyro", "counter"),
    ]
    assert pending_after(game, "roll 2") == [splash, ("red-soldier", "counter")]
    assert pending_after(game, "roll 1", "roll 1") == [splash]
    assert play(game, "roll 4")["health"] == {"red-scout": 13, "blu-scout": 9, "blu-pyro": 14}


def test_a_mover_that_a_nested_roll_removes_goes_no_further():
    game = table(health={"red-scout": 3}, red_scout=(2, 5), red_pyro=(2, 20), blu_pyro=(5, 6.2))
    assert pending_after(game, "move red-scout 9,5", "roll 1") == [
        ("red-scout", "move"),
        ("blu-pyro", "counter"),
    ]
    assert pending_after(game.copy(), "roll 2") == []
    assert pending_after(game, "roll 3") == []
    assert (game.waiting, list(game.state()["units"])) == ("red", ["red-pyro", "blu-pyro"])


def test_a_roll_is_cancelled_if_its_victim_is_removed_while_it_waits():
    units = {"red_pyro": (2, 5), "red_scout": (2, 20), "blu_heavy": (4, 5), "blu_sniper": (2, 7)}
    game = table(health={"red-pyro": 1}, **units)
    assert len(pending_after(game, "attack red-pyro", "roll 1 1")) == 2
    assert pending_after(game, "roll 1") == []
