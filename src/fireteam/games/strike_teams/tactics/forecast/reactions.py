"""The reactions worth making to a hit, and where an attack may lead."""

from typing import Final

from fireteam.engine.state import State
from fireteam.engine.steps import PASS
from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.combat import hit_of, usable_reactions
from fireteam.games.strike_teams.rules.damage import Hit, damage, is_lethal
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.steps import React

# Ways for every defender in an area to react alike.
PASSIVE: Final = 0
ONLY_TO_SURVIVE: Final = 1
STRONGEST: Final = 2


def useful_reactions(state: StrikeState, pending: PendingHit) -> list[Ability]:
    """Those that stop a wound and leave her standing, unless another does as much for as little."""
    hit = hit_of(state, pending)
    useful: list[Ability] = []
    for each in usable_reactions(state, pending.defender):
        if damage(hit, each.defense) == damage(hit) or is_lethal(state, hit, each.defense):
            continue
        if not useful:
            useful.append(each)
        elif not any(_is_as_good(hit, other, each) for other in useful):
            useful = [other for other in useful if not _is_as_good(hit, each, other)]
            useful.append(each)
    return useful


def _is_as_good(hit: Hit, first: Ability, second: Ability) -> bool:
    """A card is never as good as the Character Card's reaction, since it is spent."""
    stops_as_much = damage(hit, first.defense) <= damage(hit, second.defense)
    return stops_as_much and first.cost <= second.cost and (first.bit == 0 or second.bit != 0)


def is_interrupted(state: StrikeState) -> bool:
    """S23: whether the Mastermind is being asked if she will respawn, in the Heroes' turn."""
    return len(state.pending) > 0 and state.pending_hit() is None and state.result is None


def pass_interruption(state: StrikeState) -> StrikeState:
    """The same position, changed as if she had passed, if she is being asked."""
    while is_interrupted(state):
        state.apply(PASS, None)
    return state


def with_hits_settled(state: StrikeState, way: int) -> StrikeState:
    """A copy in which every pending hit has been answered in that way."""
    state = state.copy()
    while (pending := state.pending_hit()) is not None:
        hit = hit_of(state, pending)
        best: Ability | None = None
        if way == STRONGEST or (way == ONLY_TO_SURVIVE and is_lethal(state, hit)):
            for each in useful_reactions(state, pending):
                if best is None or damage(hit, each.defense) < damage(hit, best.defense):
                    best = each
        state.apply(PASS if best is None else React(best.id), None)
    return pass_interruption(state)


def after_reactions(state: StrikeState) -> list[State]:
    """Where the defenders' answers lead. The position itself may be changed, and returned."""
    pending = state.pending_hit()
    if pending is None:
        return [pass_interruption(state)]
    outcomes: list[State] = []
    if len(state.pending) > 1:
        for way in (PASSIVE, ONLY_TO_SURVIVE, STRONGEST):
            outcomes.append(with_hits_settled(state, way))
        return outcomes
    for each in useful_reactions(state, pending):
        after = state.copy()
        after.apply(React(each.id), None)
        outcomes.append(_settled(after))
    state.apply(PASS, None)
    outcomes.append(_settled(state))
    return outcomes


def _settled(state: StrikeState) -> StrikeState:
    """S40: a wound may trigger a hit in return, which is met as strongly as it can be."""
    return with_hits_settled(state, STRONGEST) if len(state.pending) else state
