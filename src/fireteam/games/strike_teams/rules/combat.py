"""Resolving abilities on the pending stack: hits, reactions, wounds and defeats (S18 to S20).

An ability pushes its hits, the first on top. Whatever a hit triggers, such as an effect of the
reaction to it, pushes its own hits above the rest, and so is resolved before them.
"""

from fireteam.engine.errors import IllegalStep, unknown
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import (
    NO_DEFENSE,
    NO_TARGET,
    Ability,
    AbilityTiming,
    EffectTiming,
    Trigger,
)
from fireteam.games.strike_teams.rules.config import SIDES, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage, damage_text, defeats
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, as_rule
from fireteam.games.strike_teams.rules.events import Defeated, Passed, Reacted, Wounded
from fireteam.games.strike_teams.rules.markers import leave_markers
from fireteam.games.strike_teams.rules.payment import (
    ability_cost,
    budget,
    check_ready,
    is_ready,
    pay,
    spend,
)
from fireteam.games.strike_teams.rules.scoring import defeat_points
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.steps import React
from fireteam.games.strike_teams.rules.triggers import trigger, trigger_cards


def usable_reactions(state: StrikeState, defender: Figure) -> list[Ability]:
    """S18: those that are ready and affordable. S23, S37: none if just respawned, or stunned."""
    if (state.respawned | state.stunned) & defender.bit:
        return []
    points = budget(state, defender.character)
    reactions = defender.character.reactions
    return [
        each
        for each in reactions
        if ability_cost(state, defender, each) <= points and is_ready(state, each)
    ]


def pending_use(state: StrikeState, pending: PendingHit) -> AbilityUse:
    """The pending hit, as a use of its ability on its defender, from any turret's square (S39)."""
    attacker, ability = pending.attacker, pending.ability
    turret = None if ability.turret is None else state.turret_of(ability)
    origin = state.square_of(attacker) if turret is None else turret.square
    return AbilityUse(attacker, ability, origin, pending.defender)


def hit_of(state: StrikeState, pending: PendingHit) -> Hit:
    return as_rule(pending.effect).hit(state, pending_use(state, pending), pending.defender)


def resolve_hits(state: StrikeState, events: list[Event] | None) -> None:
    """Land hits from the top of the stack, until one's defender can react."""
    while (pending := state.pending_hit()) is not None:
        if usable_reactions(state, pending.defender):
            return
        _land(state, pending, None, events)


def react(state: StrikeState, pending: PendingHit, step: React, events: list[Event] | None) -> None:
    defender, character = pending.defender, pending.defender.character
    reaction = character.abilities.get(step.card)
    if reaction is None or reaction.timing is not AbilityTiming.REACTION:
        known = [each.id for each in character.reactions]
        raise IllegalStep("S18", unknown(f"reaction of {defender.name}:", step.card, known))
    check_ready(state, reaction)
    cost = ability_cost(state, defender, reaction)
    cp = pay(state, character, cost, step.cp)
    spend(state, reaction)
    if events is not None:
        events.append(Reacted(defender.id, reaction.id, reaction.name, cost - cp, cp))
    _land(state, pending, reaction, events)
    resolve_hits(state, events)


def decline(state: StrikeState, pending: PendingHit, events: list[Event] | None) -> None:
    if events is not None:
        events.append(Passed(pending.defender.id))
    _land(state, pending, None, events)
    resolve_hits(state, events)


def _land(
    state: StrikeState, pending: PendingHit, reaction: Ability | None, events: list[Event] | None
) -> None:
    state.pop()
    hit, target = hit_of(state, pending), pending.defender
    defense = NO_DEFENSE if reaction is None else reaction.defense
    dealt = damage(hit, defense)
    is_defeated = defeats(state, target, dealt)
    state.wounds[target.index] += dealt
    if events is not None:
        events.append(
            Wounded(
                target.id,
                square_name(hit.square),
                hit.attacker.id,
                square_name(hit.origin),
                damage_text(hit, defense),
                dealt,
                state.wounds[target.index],
                target.character.health,
                target.character.continuous_cards(EffectTiming.ON_DEFENSE),
            )
        )
    if is_defeated:
        _defeat(state, target, events)
        if state.config.has_triggers:
            trigger_cards(state, pending.attacker, Trigger.DEFEATS, NO_TARGET, events)
        return
    if dealt:
        trigger(state, pending_use(state, pending), EffectTiming.ON_WOUND, events)
    if reaction is not None:
        answer = AbilityUse(target, reaction, state.square_of(target), pending.attacker)
        trigger(state, answer, EffectTiming.ON_USE, events)
    if dealt and state.config.has_triggers:
        trigger_cards(state, target, Trigger.WOUNDED, pending.attacker, events)


def _defeat(state: StrikeState, figure: Figure, events: list[Event] | None) -> None:
    """S20: she leaves the map, and no pending hit by her or on her lands. S25 counts it."""
    square = state.square_of(figure)
    before = 0 if events is None else defeat_points(state, 1 - figure.side)
    state.place(figure, NOWHERE)
    state.wounds[figure.index] = 0
    state.stunned &= ~figure.bit
    state.newly_stunned &= ~figure.bit
    state.defeated |= figure.bit
    state.defeated_this_stage |= figure.bit
    if figure.character.is_group:
        state.henchman_defeats += 1
    if state.acting is figure:
        state.acting = None
    state.pending = tuple(
        [
            each
            for each in state.pending
            if not (isinstance(each, PendingHit) and figure in (each.attacker, each.defender))
        ]
    )
    if events is not None:
        points = defeat_points(state, 1 - figure.side) - before
        events.append(Defeated(figure.id, square_name(square), SIDES[1 - figure.side], points))
    leave_markers(state, figure, square, events)
