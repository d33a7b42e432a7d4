"""What the built-in pack `campaign` promises, whatever its balance."""

from fireteam.files.dotted_keys import value_at
from fireteam.files.packs import load_pack
from fireteam.games.strike_teams.content.cards import EFFECT_MODELS
from fireteam.games.strike_teams.content.missions.loadouts import cards_on_offer
from fireteam.games.strike_teams.content.objectives import OBJECTIVE_KINDS
from fireteam.games.strike_teams.ruleset import RULESET
from tests.games.strike_teams.content.missions.support import drawn_game

PACK = load_pack(RULESET, "campaign")


def test_it_keeps_every_value_of_the_rulebook():
    reference, values = load_pack(RULESET, "reference"), PACK.values
    marks = [key for key in reference.rulebook if not key.startswith("missions.")]
    for hero in ("cap", "iron-man"):
        marks.remove(f"characters.{hero}.health")
        starters = [card for card in cards_on_offer(values, hero, 0).values() if not card.build]
        assert values.characters[hero].health + sum(card.slots for card in starters) == 14
    assert list(PACK.rulebook) == marks
    assert [value_at(PACK.data, key) for key in marks] == [
        value_at(reference.data, key) for key in marks
    ]


def test_it_uses_every_effect_and_every_kind_of_objective():
    cards, scenarios = PACK.values.cards.values(), PACK.values.scenarios.values()
    assert {name for card in cards for name in card.effects()} == set(EFFECT_MODELS)
    assert {each.kind for card in scenarios for each in card.objectives} == set(OBJECTIVE_KINDS)


def test_every_scenario_card_can_be_drawn_for_every_team():
    decks = [
        [ident for ident, card in PACK.values.scenarios.items() if card.stage == stage]
        for stage in (1, 2, 3)
    ]
    for seed, scenarios in enumerate(zip(*decks, strict=True)):
        for heroes in (1, 2, 3, 4):
            game = drawn_game(PACK, seed, heroes=heroes, scenarios=list(scenarios))
            assert [stage.rounds for stage in game.position.config.stages] == [4, 4, 4]
