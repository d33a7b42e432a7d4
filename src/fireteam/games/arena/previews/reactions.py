"""A19: what a reaction would lead to, and the answers that standing orders give."""

from fireteam.engine.protocols.previews import Order
from fireteam.engine.steps import PASS, Step
from fireteam.games.arena.previews.attacks import odds_of
from fireteam.games.arena.previews.messages import ReactionPreview
from fireteam.games.arena.rules.config import Encounter
from fireteam.games.arena.rules.interruptions import (
    encounter_roll,
    encounter_sight,
    next_interruption,
)
from fireteam.games.arena.rules.lengths import line_in_inches, path_in_inches
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.odds import defeat_chance
from fireteam.games.arena.rules.pending import AwaitingReaction, Moving
from fireteam.games.arena.rules.state import ArenaState, Unit, with_unit_at
from fireteam.games.arena.rules.steps import FIRE
from fireteam.games.arena.rules.targets import damage_rolls, targets_from


def offered_reaction(state: ArenaState) -> tuple[Encounter, Unit, Moving]:
    """During a reaction: what is offered, the mover, and the rest of its move."""
    moving, question = state.stack[-2:]
    assert isinstance(moving, Moving)
    assert isinstance(question, AwaitingReaction)
    return question.encounter, state.units[question.mover], moving


def reaction_preview(state: ArenaState) -> ReactionPreview:
    encounter, mover, moving = offered_reaction(state)
    return {
        "odds": odds_of(state, encounter_roll(state, encounter))[0],
        "line": line_in_inches(encounter_sight(state, encounter, mover.x, mover.y).line()),
        "path": path_in_inches(((mover.x, mover.y), *moving.route[1:])),
        "later_movers": sum(may_move(state, unit) for unit in state.units),
    }


def ordered_step(state: ArenaState, order: Order) -> Step | None:
    """The step that the order calls for, or None if the player must be asked."""
    if order == "ask":
        return None
    fires = order == "always" or (order == "to-survive" and _could_prevent_a_defeat(state))
    return FIRE if fires else PASS


def _could_prevent_a_defeat(state: ArenaState) -> bool:
    """Whether the shot could remove a mover that could otherwise remove someone in this turn."""
    encounter, mover, moving = offered_reaction(state)
    if not defeat_chance(state, encounter_roll(state, encounter), mover.health):
        return False
    after, moved = with_unit_at(state, mover, *moving.route[-1])
    rolls = []
    while stop := next_interruption(state, moving):
        moving = stop.rest
        if not stop.is_reaction:
            rolls.append(encounter_roll(state, stop.encounter))
    if not mover.attacked:
        for target in targets_from(after, moved, moved.x, moved.y):
            rolls += damage_rolls(after, moved, moved.x, moved.y, [target], False)
    return any(odds["defeat_with_burn"] for roll in rolls for odds in odds_of(state, roll))
