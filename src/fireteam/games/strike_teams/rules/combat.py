"""Resolving abilities on the pending stack: hits, reactions, wounds and rubble (S18, S20, S21).

An ability pushes its hits, the first on top. Whatever a hit triggers, such as an effect of the
reaction to it, pushes its own hits above the rest, and so is resolved before them.
"""

from fireteam.engine.errors import IllegalStep, unknown
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import (
    NO_DEFENSE,
    Ability,
    AbilityTiming,
    EffectTiming,
)
from fireteam.games.strike_teams.rules.config import SIDES, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage, damage_text, defeats, destroys
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, as_rule
from fireteam.games.strike_teams.rules.events import Defeated, ObjectHit, Passed, Reacted, Wounded
from fireteam.games.strike_teams.rules.payment import budget, check_ready, is_ready, pay_for
from fireteam.games.strike_teams.rules.scoring import defeat_points
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.steps import React


def usable_reactions(state: StrikeState, defender: Figure) -> list[Ability]:
    """S18: those that are ready and affordable. S23: none in the round of a henchman's return."""
    if state.respawned & defender.bit:
        return []
    points = budget(state, defender.character)
    reactions = defender.character.reactions
    return [each for each in reactions if each.cost <= points and is_ready(state, each)]


def pending_use(state: StrikeState, pending: PendingHit) -> AbilityUse:
    """The pending hit, as a use of its ability on its defender."""
    attacker = pending.attacker
    return AbilityUse(attacker, pending.ability, state.square_of(attacker), pending.defender)


def hit_of(state: StrikeState, pending: PendingHit) -> Hit:
    return as_rule(pending.effect).hit(state, pending_use(state, pending), pending.defender)


def trigger(
    state: StrikeState, use: AbilityUse, timing: EffectTiming, events: list[Event] | None
) -> None:
    """S29: apply the ability's effects that have this timing, in order, and push their hits."""
    rules = [as_rule(effect) for effect in use.ability.effects if effect.timing is timing]
    for rule in rules:
        rule.apply(state, use, events)
    hits: list[PendingHit] = []
    for rule in rules:
        for victim in rule.victims(state, use):
            if isinstance(victim, Figure):
                hits.append(PendingHit(use.user, use.ability, rule, victim))
            else:
                _hit_object(state, rule.hit(state, use, victim), events)
    for hit in reversed(hits):
        state.push(hit)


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
    cp = pay_for(state, character, reaction, step.cp)
    if events is not None:
        events.append(Reacted(defender.id, reaction.id, reaction.name, reaction.cost - cp, cp))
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
        return
    if dealt:
        trigger(state, pending_use(state, pending), EffectTiming.ON_WOUND, events)
    if reaction is not None:
        answer = AbilityUse(target, reaction, state.square_of(target), pending.attacker)
        trigger(state, answer, EffectTiming.ON_USE, events)


def _defeat(state: StrikeState, figure: Figure, events: list[Event] | None) -> None:
    """S20: she leaves the map, and no pending hit by her or on her lands. S25 counts it."""
    square = state.square_of(figure)
    before = 0 if events is None else defeat_points(state, 1 - figure.side)
    state.place(figure, NOWHERE)
    state.wounds[figure.index] = 0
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


def _hit_object(state: StrikeState, hit: Hit, events: list[Event] | None) -> None:
    """S21: lesser damage is lost."""
    destroyed = destroys(state, hit)
    if destroyed:
        state.make_rubble(hit.square)
    if events is not None:
        material = state.config.board.objects[hit.square].material
        name = square_name(hit.square)
        events.append(ObjectHit(material.id, name, damage_text(hit), material.strength, destroyed))
