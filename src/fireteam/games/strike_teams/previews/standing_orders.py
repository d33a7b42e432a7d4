"""Standing orders: answering an attack for a player who has said how."""

from collections.abc import Mapping

from fireteam.engine.protocols.previews import Order
from fireteam.engine.steps import PASS, Step
from fireteam.games.strike_teams.rules.combat import hit_of, usable_reactions
from fireteam.games.strike_teams.rules.damage import damage, is_lethal
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import React


def standing_answer(state: StrikeState, orders: Mapping[str, Order]) -> Step | None:
    pending = state.pending_hit()
    if pending is None or state.result is not None:
        return None
    hit, defender = hit_of(state, pending), pending.defender

    helpful = [
        reaction
        for reaction in usable_reactions(state, defender)
        if damage(hit, reaction.defense) < damage(hit)
        and not is_lethal(state, hit, reaction.defense)
    ]
    order = orders.get(defender.character.id, "ask")
    if not helpful or order == "never" or (order == "to-survive" and not is_lethal(state, hit)):
        return PASS
    if order == "ask":
        return None
    if order == "always":
        return React(min(helpful, key=lambda each: (damage(hit, each.defense), each.cost)).id)
    return React(min(helpful, key=lambda each: (each.cost, damage(hit, each.defense))).id)
