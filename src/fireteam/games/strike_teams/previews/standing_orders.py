"""Standing orders: answering an attack for a player, and when to ask her about respawning."""

from collections.abc import Mapping
from functools import partial

from fireteam.engine.protocols.previews import Order
from fireteam.engine.steps import PASS, Step
from fireteam.games.strike_teams.rules.combat import hit_of, usable_reactions
from fireteam.games.strike_teams.rules.config import HEROES
from fireteam.games.strike_teams.rules.damage import damage, is_lethal
from fireteam.games.strike_teams.rules.payment import ability_cost, budget
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.state import NOBODY, StrikeState
from fireteam.games.strike_teams.rules.steps import React
from fireteam.games.strike_teams.rules.turn import can_act, is_due


def standing_answer(state: StrikeState, orders: Mapping[str, Order]) -> Step | None:
    pending = state.pending_hit()
    if pending is None or state.result is not None:
        return None
    hit, defender = hit_of(state, pending), pending.defender
    usable = usable_reactions(state, defender)
    helpful = [
        reaction
        for reaction in usable
        if damage(hit, reaction.defense) < damage(hit)
        and not is_lethal(state, hit, reaction.defense)
    ]
    if not is_lethal(state, hit):
        gaining = [each for each in usable if each.gain_ap or each.gain_cp]
        helpful += [each for each in gaining if each not in helpful]
    cost = partial(ability_cost, state, defender)
    order = orders.get(defender.character.id, "ask")
    if not helpful or order == "never" or (order == "to-survive" and not is_lethal(state, hit)):
        return PASS
    if order == "ask":
        return None
    if order == "always":
        return React(min(helpful, key=lambda each: (damage(hit, each.defense), cost(each))).id)
    return React(min(helpful, key=lambda each: (cost(each), damage(hit, each.defense))).id)


def _moments(state: StrikeState) -> set[tuple[str, int]]:
    """What makes a respawn worth a thought. Each is asked about once, when it comes to be so."""
    found = {("defeats", state.henchman_defeats), ("respawned", int(state.respawned))}
    hero = state.active
    if hero is None or hero.side != HEROES or not can_act(state, figure := hero.figures[0]):
        return found
    if budget(state, hero) >= DESTROY_COST:
        points = destroyable(state, figure, state.square_of(figure))
        found |= {("point at risk", at) for at in points if state.side_at(at) == NOBODY}
    stages = state.config.stages
    has_next_round = state.stage < len(stages) - 1 or state.round < stages[-1].rounds
    heroes = state.config.characters_by_side[HEROES]
    if has_next_round and not any(is_due(state, each) for each in heroes):
        # S23: a henchman who comes back any later misses the next round too.
        found.add(("last hero", state.round))
    return found


def respawn_question(state: StrikeState) -> str:
    """It names what she would lose by passing, if anything."""
    kinds = {kind for kind, _ in _moments(state)}
    if "point at risk" in kinds:
        return "A hero can destroy a free white point. Respawn first, or pass?"
    if "last hero" in kinds:
        return "The last hero is acting. Respawn now, to act next round, or pass?"
    return "Respawn in the Heroes' turn? Choose a white point, or pass."


def is_respawn_worth_asking(state: StrikeState, before: StrikeState) -> bool:
    """A henchman has fallen or come back, a free point is at risk, or the last hero has begun."""
    return not _moments(state) <= _moments(before)
