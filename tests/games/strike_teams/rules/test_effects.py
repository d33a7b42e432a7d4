"""Abilities as records: new kinds of effect, nested triggers and shared cards."""

import fireteam
from fireteam.games.strike_teams.rules.abilities import (
    NO_DEFENSE,
    Ability,
    AbilityTiming,
    AttackValues,
    Defense,
)
from fireteam.games.strike_teams.rules.effect_base import EffectRule
from fireteam.games.strike_teams.rules.effects import AttackEffect, DefendEffect, PushEffect
from tests.games.strike_teams.support import choices, log, pack, played, refusal, scene, with_card
from tests.games.strike_teams.tactics.support import candidates

BLAST = {"attack": {"reach": "ranged", "strength": 2}, "area": {"strength": 1}}


def give(game, holder, ident, timing, effects):
    """Add an ability that costs 1 and is never spent, of a kind that no pack can describe."""
    character = game.position.config.character_by_id[holder]
    ability = character.abilities[ident] = Ability(ident, ident.title(), timing, 1, 0, effects)
    held = character.powers if timing is AbilityTiming.ACTION else character.reactions
    ability.index = len(held)
    held.append(ability)


def blast_with_a_counter(**position):
    """Cap blasts two henchmen, who can answer with a shot that pushes him."""
    position = {"ap": {"hydra": 4}, **position}
    game = scene("cap b1, hydra-1 d1, hydra-2 e2", pack=with_card(**BLAST), **position)
    shot = AttackEffect(AttackValues(4, 3, NO_DEFENSE))
    effects = [shot, PushEffect(1), DefendEffect(Defense(1))]
    give(game, "hydra", "counter", AbilityTiming.REACTION, effects)
    return played(game, "activate cap", "use cap trick hydra-1")


def stack(game):
    return [(hit["attacker"], hit["target"]) for hit in game.state()["pending"]]


def test_a_counter_attack_is_resolved_before_the_rest_of_the_blast_that_caused_it():
    game = blast_with_a_counter()
    assert stack(game) == [("cap", "hydra-1"), ("cap", "hydra-2")]
    game.play("react counter")
    assert stack(game) == [("hydra-1", "cap"), ("cap", "hydra-2")]
    assert (game.waiting, game.position.deciders()) == ("heroes", ["cap"])
    assert game.position.broken_invariants() == []
    assert log(game, "react dodge")[1:] == [
        "Captain America took 4 − 2 dodge = 2 wounds (12 of 14 health left).",
        "Captain America was pushed 1 square from b1 to a1.",
    ]
    assert (stack(game), game.waiting) == ([("cap", "hydra-2")], "mastermind")
    wounds = played(game, "pass").state()["wounds"]
    assert (wounds["hydra-1"], wounds["hydra-2"], stack(game)) == (1, 1, [])


def test_a_counter_attack_can_itself_be_countered():
    game = blast_with_a_counter()
    give(
        game,
        "cap",
        "riposte",
        AbilityTiming.REACTION,
        [AttackEffect(AttackValues(1, 3, NO_DEFENSE))],
    )
    played(game, "react counter", "react riposte")
    assert game.state()["pending"] == [
        {"attacker": "cap", "target": "hydra-1", "card": "riposte"},
        {"attacker": "cap", "target": "hydra-2", "card": "trick", "effect": "area"},
    ]


def test_the_rest_of_a_blast_is_lost_if_its_user_is_defeated():
    game = played(blast_with_a_counter(wounds={"cap": 13}), "react counter", "pass")
    assert (stack(game), game.state()["wounds"]["hydra-2"], choices(game)) == ([], 0, ["end"])


class GainPoints(EffectRule):
    def __init__(self, points):
        super().__init__("gain")
        self.points = points

    def apply(self, state, use, events):
        state.command[use.user.side] += self.points


def test_bots_try_a_kind_of_effect_that_they_have_never_met():
    def dials(points):
        game = scene("", "activate cap", rows=["G#", *["##"] * 4, "G#"], command={"heroes": 3})
        give(game, "cap", "rally", AbilityTiming.ACTION, [GainPoints(points)])
        assert "use cap rally" in choices(game)
        return {steps: each.outcomes[0].command[0] for steps, each in candidates(game).items()}

    assert (dials(3), dials(-1)) == ({"end": 3, "use cap rally": 6}, {"end": 3})


def test_each_holder_of_a_shared_card_spends_her_own_copy():
    shared = pack(cards={"jet-boots": {"shared_with": ["cap"]}})
    game = scene("", "activate cap", "use cap jet-boots c1", pack=shared)
    assert refusal(game, "use cap jet-boots e1").startswith("S7")
    played(game, "end", "activate iron-man", "use iron-man jet-boots c6")
    assert game.state()["spent"] == {"cap": ["jet-boots"], "iron-man": ["jet-boots"], "hydra": []}


def test_a_shared_card_is_saved_with_a_game_that_its_owner_is_not_in():
    solo = pack(
        cards={"jet-boots": {"shared_with": ["cap"]}},
        missions={"tutorial": {"characters": ["cap", "hydra"]}},
    )
    game = fireteam.new_game("strike-teams", solo)
    played(game, "activate hydra", "end", "activate cap", "use cap jet-boots c1")
    assert fireteam.loads(game.dumps()).key() == fireteam.loads(game.snapshot()).key() == game.key()
