"""A19: what a reaction would lead to, and the answers that standing orders give."""

from fireteam.engine.protocols.previews import Order
from fireteam.engine.steps import PASS, Step
from fireteam.games.arena.previews.attacks import odds_of
from fireteam.games.arena.previews.messages import Reaction
from fireteam.games.arena.previews.moves import with_unit_at
from fireteam.games.arena.rules.events import segment
from fireteam.games.arena.rules.interruptions import next_interruption, passing_sight
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.odds import defeat_chance
from fireteam.games.arena.rules.pending import AwaitingReaction, Moving
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import FIRE, spots
from fireteam.games.arena.rules.targets import (
    bat_volley,
    reaction_volley,
    targets_from,
    volleys,
)


def asked(state: ArenaState) -> tuple[Unit, Unit, Moving]:
    """During a reaction: the gunner, the mover, and the rest of its move."""
    moving, question = state.stack[-2:]
    assert isinstance(moving, Moving)
    assert isinstance(question, AwaitingReaction)
    return state.units[question.gunner], state.units[question.mover], moving


def reaction(state: ArenaState) -> Reaction:
    gunner, mover, moving = asked(state)
    return {
        "odds": odds_of(state, reaction_volley(gunner, mover))[0],
        "line": segment(passing_sight(state, mover, mover.x, mover.y, gunner, True).line()),
        "path": spots(((mover.x, mover.y), *moving.route[moving.leg + 1 :])),
        "later_movers": sum(may_move(state, unit) for unit in state.units),
    }


def answer(state: ArenaState, order: Order) -> Step | None:
    """A shot always does damage, so something is always at stake, and "ask" always asks."""
    if order == "ask":
        return None
    fires = order == "always" or (order == "to-survive" and _could_prevent_a_defeat(state))
    return FIRE if fires else PASS


def _could_prevent_a_defeat(state: ArenaState) -> bool:
    """Whether the shot could remove a mover that could otherwise remove someone in this turn."""
    gunner, mover, moving = asked(state)
    if not defeat_chance(state, reaction_volley(gunner, mover), mover.health):
        return False
    after, ghost = with_unit_at(state, mover, moving.route[-1])
    blows = []
    while stop := next_interruption(state, moving):
        moving = stop.rest
        if not stop.is_reaction:
            blows.append(bat_volley(mover, state.units[stop.enemy]))
    if not mover.attacked:
        for target in targets_from(after, ghost, ghost.x, ghost.y):
            blows += volleys(after, ghost, ghost.x, ghost.y, [target], False)
    return any(odds["defeat_with_burn"] for blow in blows for odds in odds_of(state, blow))
