from math import inf
from random import Random

import pytest

import fireteam
from fireteam.engine.steps import PASS
from fireteam.files.packs import pack_from_data
from fireteam.games.strike_teams.ruleset import RULESET
from fireteam.lab.random_packs import random_pack as plausible_pack
from tests.games.strike_teams.support import (
    DUMMY,
    EVERY_RULE,
    ROOMY,
    pack,
    played,
    scene,
    with_card,
)
from tests.games.strike_teams.tactics.support import TACTICS, after_steps, candidates, positions_of
from tests.random_packs import random_pack as extreme_pack

HOUSE_RULES = {"cards_ready_at_activation": True, "respawn_between_activations": True}
CORRIDOR = ["G.......W", "G########"]


def game_of(kind, seed):
    if kind == "clockwork":
        return fireteam.new_game("strike-teams", kind, options=HOUSE_RULES)
    if kind == "every rule":
        return fireteam.new_game("strike-teams", EVERY_RULE)
    if kind == "plausible":
        return fireteam.new_game("strike-teams", plausible_pack(RULESET, Random(seed)))
    data = extreme_pack("strike-teams", Random(seed))
    return fireteam.new_game("strike-teams", pack_from_data(RULESET, data, "extreme"))


def key_after_pass(position):
    is_asked = TACTICS.is_interruption(position)
    return (after_steps(position, [PASS]) if is_asked else position).key()


def ends_of(position):
    """The keys of every position that answers to the pending hits can lead to."""
    if position.pending_hit() is None:
        return {key_after_pass(position)}
    ends = set()
    for step in position.choices():
        if step.kind == "pass" or step.cp is None:
            after = position.copy()
            after.apply(step, None)
            ends |= ends_of(after)
    return ends


@pytest.mark.parametrize(
    ("kind", "seed"),
    [
        ("clockwork", 0),
        *[("every rule", seed) for seed in range(2)],
        *[(kind, seed) for kind in ("plausible", "extreme") for seed in range(4)],
    ],
)
def test_every_candidate_is_the_seats_own_is_legal_and_leads_to_its_outcomes(kind, seed):
    rng = Random(seed)
    for position in positions_of(game_of(kind, seed), rng, 80 if kind == "every rule" else 25):
        before, seat = position.key(), rng.choice(position.deciders())
        found = TACTICS.candidates(position, seat, rng.random() < 0.3, rng, inf)
        assert position.key() == before
        assert any(each.is_obvious for each in found)
        for each in found:
            after = after_steps(position, each.steps(position), seat)
            outcomes = {outcome.key() for outcome in each.outcomes}
            assert outcomes
            assert before not in outcomes
            if position.is_reaction():
                assert outcomes == {key_after_pass(after)}
            elif len(after.pending) <= 4:
                assert outcomes <= ends_of(after)


@pytest.mark.parametrize("seed", range(3))
def test_a_turn_ends_even_if_it_never_chooses_to(seed):
    position, rng = game_of("plausible", seed).position.copy(), Random(seed)
    for _ in range(300):
        if position.turns() > 2:
            return
        found = TACTICS.candidates(position, position.waiting(), False, rng, inf)
        position = rng.choice(found[1:] or found).outcomes[0]
    pytest.fail("two turns took 300 decisions")


def test_past_the_deadline_it_proposes_no_attack_or_move_and_can_still_stop():
    game = fireteam.new_game("strike-teams", "standard")
    assert list(candidates(game, deadline=0.0)) == ["activate hydra; end"]
    assert len(candidates(game, is_wide=True)) > 1.5 * len(candidates(game)) > 15


def test_a_hero_with_nothing_to_do_banks_her_points():
    game = scene("iron-man c1", "activate iron-man", rows=["G#.#W"])
    assert list(candidates(game)) == ["end"]


def test_only_a_wounded_hero_is_offered_a_rest():
    offered = candidates(scene("", wounds={"cap": 3}))
    assert list(offered) == ["activate cap", "activate cap rest", "activate iron-man"]


def test_a_hero_walks_to_a_white_point_and_destroys_it_in_one_candidate():
    game = scene("cap e1, iron-man a2", "activate cap", rows=CORRIDOR)
    assert candidates(game)["move cap f1 g1 h1; destroy cap i1"].is_obvious


def test_a_hero_flies_to_a_white_point_that_she_cannot_walk_to():
    game = scene("cap a2, iron-man c1", "activate iron-man", rows=CORRIDOR)
    steps = "move iron-man d1; use iron-man jet-boots h1; destroy iron-man i1"
    assert not candidates(game)[steps].is_obvious


def test_a_beginner_who_forgets_her_cards_can_still_walk_to_the_goal():
    game = scene("cap a2, iron-man a1", "activate iron-man", rows=CORRIDOR)
    assert candidates(game)["move iron-man b1 c1 d1 e1 f1 g1; end"].is_obvious


def test_an_attack_leads_to_each_reaction_that_would_help():
    game = scene("cap c3, hydra-1 e3", "activate hydra", turn="mastermind", ap={"cap": 2})
    rocket = candidates(game)["use hydra-1 concussion-rocket cap"]
    assert (sorted(each.wounds[0] for each in rocket.outcomes), rocket.chances) == ([1, 3, 5], [])


def test_no_reaction_is_offered_that_would_not_save_the_figure():
    game = scene("cap c3, hydra-1 e3", turn="mastermind", ap={"cap": 2}, wounds={"cap": 12})
    played(game, "activate hydra", "use hydra-1 concussion-rocket cap")
    assert list(candidates(game)) == ["pass", "react shield-block"]


def test_a_henchman_may_move_after_his_attack_but_does_not_wander_before_it():
    def moves(*steps):
        game = scene("cap c3, hydra-1 f3", "activate hydra", *steps, turn="mastermind")
        return [each for each in candidates(game) if each.startswith("move") and ";" not in each]

    assert moves("attack hydra-1 cap")
    assert not moves("move hydra-1 e3")


def test_a_henchman_is_offered_the_door_that_a_hero_must_pass():
    rows = ["G..#...", ".......", "G..#..W"]
    game = scene("iron-man a3, hydra-1 f2", "activate hydra", rows=rows, turn="mastermind")
    assert any(each.outcomes[0].squares[2] == 64 + 3 for each in candidates(game).values())


def test_a_fallen_henchman_is_offered_a_return():
    game = scene("", "activate hydra", turn="mastermind")
    assert "respawn hydra-1 h6" in candidates(game)


@pytest.mark.parametrize(
    ("effects", "steps"),
    [
        ({"heal": {"wounds": 3, "range": 2}}, "use cap trick iron-man"),
        ({"area": {"strength": 3}}, "move cap b1; use cap trick"),
        ({"attack": {"reach": "ranged", "strength": 2}, "push": {}}, "use cap trick hydra-1"),
        (
            {"move": {"squares": 1}, "attack": {"reach": "melee", "strength": 3}},
            "use cap trick b1 hydra-1",
        ),
    ],
)
def test_each_kind_of_card_is_proposed(effects, steps):
    rows = ["G..W", "G###"]
    game = scene(
        "iron-man a2, hydra-1 c1", rows=rows, pack=with_card(**effects), wounds={"iron-man": 4}
    )
    assert steps in candidates(played(game, "activate cap"))


def mission(**objective):
    stages = [{"name": "Only", "objectives": [objective]}]
    return pack(missions={"tutorial": {"stages": stages}})


def test_an_object_is_attacked_if_that_scores():
    rows, demolish = ["G..c...W", "G#######"], mission(kind="demolish", target="crate")
    game = scene("iron-man a1, cap a2", "activate iron-man", rows=rows, pack=demolish)
    assert "attack iron-man d1" in candidates(game)


def test_a_control_square_is_taken_even_in_the_last_round():
    rows, control = ["G..X...W", "G#######"], mission(kind="control")
    game = scene("iron-man a2", "activate cap", rows=rows, pack=control, round=4)
    assert candidates(game)["move cap b1 c1 d1; end"].is_obvious


def test_a_defeated_villain_chooses_where_to_return():
    boss = pack(characters={"boss": {**DUMMY, "role": "villain"}}, maps=ROOMY)
    assert "respawn boss h6" in candidates(scene("", turn="mastermind", pack=boss))
