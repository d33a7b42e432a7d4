"""Packs that misuse the keys of S35 to S42."""

import pytest

import fireteam
from tests.games.strike_teams.support import OPEN, pack

MELEE = {"reach": "melee", "strength": 2}
WOUNDED = {"timing": "triggered", "when": "wounded"}
OBJECTIVE = "missions.tutorial.stages.0.objectives.0"


def card(**values):
    return {"cards": {"trick": {"name": "Trick", "owner": "cap", **values}}}


def mission(**values):
    return {"missions": {"tutorial": values}}


def objectives(*entries):
    return mission(stages=[{"name": "Test", "objectives": list(entries)}])


RESCUE = {"kind": "rescue", "squares": ["b1"]}
RUN_TWICE = {
    "characters": {"cap": {"run": {"cost": 1, "squares": 2}}},
    "cards": {"run": {"name": "Run", "owner": "cap", "move": {"squares": 2}}},
}


@pytest.mark.parametrize(
    ("changes", "key", "words"),
    [
        (RUN_TWICE, "characters.cap.run", "already used by cards.run"),
        ({"cards": {"iron-armor": {"slots": 1}}}, "cards.iron-armor.slots", "no wound slots"),
        (card(stun={}, move={"squares": 1}), "cards.trick.stun", "add an attack"),
        (card(throw={}), "cards.trick.throw", "add an attack"),
        (card(turret={"strength": 1}, attack=MELEE), "cards.trick.turret", "only attack"),
        (card(gain={}), "cards.trick.gain", "gains nothing"),
        (card(timing="triggered", gain={"ap": 1}), "cards.trick.when", "is missing"),
        (card(when="wounded", gain={"ap": 1}), "cards.trick.when", "only for"),
        (card(**WOUNDED, cost=1, attack=MELEE), "cards.trick.cost", "no cost"),
        (card(**WOUNDED, move={"squares": 1}), "cards.trick.move", "does not work"),
        (card(**WOUNDED, heal={"wounds": 1, "range": 2}), "cards.trick.heal.range", "its holder"),
        (card(timing="triggered", when="defeats", attack=MELEE), "cards.trick.attack", "wounded"),
        (mission(loadouts={"cap": ["jet-boots"]}), "missions.tutorial.loadouts.cap.0", "card of"),
        (mission(loadouts={"cap": ["character"] * 2}), "missions.tutorial.loadouts.cap.1", "twice"),
        (mission(loadouts={"thor": []}), "missions.tutorial.loadouts.thor", "character of"),
        (mission(forces={"cap": {"figures": 2}}), "missions.tutorial.forces.cap.figures", "one"),
        (mission(forces={"hydra": {"figures": 7}}), "maps.warehouse.rows", "needs 7 white"),
        (objectives({"kind": "rescue"}), f"{OBJECTIVE}.squares", "at least 1"),
        (objectives({**RESCUE, "kind": "escort"}), f"{OBJECTIVE}.squares", "at least 2"),
        (objectives({**RESCUE, "kind": "steal"}), f"{OBJECTIVE}.exit", "is missing"),
        (objectives({**RESCUE, "kind": "steal", "exit": "b1"}), f"{OBJECTIVE}.exit", "twice"),
        (objectives({**RESCUE, "exit": "c1"}), f"{OBJECTIVE}.exit", "has no exit"),
        (objectives({**RESCUE, "squares": ["1b"]}), f"{OBJECTIVE}.squares.0", "not a square"),
        (objectives({**RESCUE, "kind": "defeat", "target": "cap"}), f"{OBJECTIVE}.squares", "no"),
        (objectives(RESCUE, RESCUE), f"{OBJECTIVE[:-1]}1.squares", "already has a captive"),
        (objectives({**RESCUE, "squares": ["a6"]}), "maps.warehouse.rows", "not solid"),
        (objectives({**RESCUE, "squares": ["z9"]}), "maps.warehouse.rows", "on the map"),
        (objectives({**RESCUE, "kind": "demolish"}), "maps.warehouse.rows", "an object"),
        (objectives({**RESCUE, "kind": "spawn-points"}), "maps.warehouse.rows", "a white point"),
    ],
)
def test_the_pack_is_refused_with_its_key_and_cause(changes, key, words):
    with pytest.raises(fireteam.BadFile) as caught:
        pack(**changes)
    assert words in {fault.key: fault.message for fault in caught.value.faults}[key]


def test_a_game_is_refused_on_a_map_that_lacks_an_objectives_square():
    distant = pack(**objectives({**RESCUE, "squares": ["j2"]}))
    position = {"figures": {"cap": "a1", "iron-man": "a6"}}
    with pytest.raises(fireteam.BadFile, match="Test needs j2 to be on the map"):
        fireteam.new_game("strike-teams", distant, map={"rows": OPEN}, position=position)


def test_a_card_may_be_called_run_in_a_pack_where_nobody_has_a_run():
    assert "run" in pack(cards=RUN_TWICE["cards"]).values.cards
