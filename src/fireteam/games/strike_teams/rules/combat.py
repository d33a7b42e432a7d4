"""Reactions, wounds, pushes and rubble (S18, S20, S21, S31)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fireteam.engine.errors import IllegalStep, unknown
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules import events as told
from fireteam.games.strike_teams.rules.movement import heading, path_names
from fireteam.games.strike_teams.rules.payment import budget, check_ready, is_ready, pay_for
from fireteam.games.strike_teams.rules.pending import AwaitingDefense, Hit
from fireteam.games.strike_teams.rules.scenario import NO_DEFENSE, SIDES, Defense, Figure, Reaction
from fireteam.games.strike_teams.rules.scoring import defeat_points
from fireteam.games.strike_teams.rules.sight import damage, defeats, destroys, sum_of
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.steps import React

if TYPE_CHECKING:
    from fireteam.games.strike_teams.rules.state import StrikeState


def usable_reactions(state: StrikeState, defender: Figure) -> list[Reaction]:
    """S18: those that are ready and affordable. S23: none in the round of a henchman's return."""
    if state.returned & defender.bit:
        return []
    points = budget(state, defender.character)
    reactions = defender.character.reactions
    return [each for each in reactions if each.cost <= points and is_ready(state, each)]


def strike(state: StrikeState, hits: list[Hit], events: list[Event] | None) -> None:
    """Land the hits in order, stopping at each one whose target can react."""
    waiting = []
    for hit in hits:
        target = hit.target
        if target is None:
            _hit_object(state, hit, events)
        else:
            waiting.append(AwaitingDefense(hit, target))
    waiting.reverse()
    state.pending = tuple(waiting)
    _land_undefended(state, events)


def _land_undefended(state: StrikeState, events: list[Event] | None) -> None:
    awaited = state.awaited_defense()
    while awaited is not None and not usable_reactions(state, awaited.defender):
        _land(state, awaited, NO_DEFENSE, events)
        awaited = state.awaited_defense()


def react(
    state: StrikeState, awaited: AwaitingDefense, step: React, events: list[Event] | None
) -> None:
    defender = awaited.defender
    reactions = defender.character.reactions
    named = [each for each in reactions if each.id == step.reaction]
    if not named:
        cause = unknown(f"reaction of {defender.name}:", step.reaction, [r.id for r in reactions])
        raise IllegalStep("S18", cause)
    reaction = named[0]
    check_ready(state, reaction)
    cp = pay_for(state, defender.character, reaction, step.cp)
    if events is not None:
        events.append(told.Reacted(defender.id, reaction.id, reaction.name, reaction.cost - cp, cp))
    _land(state, awaited, reaction.defense, events)
    _land_undefended(state, events)


def decline(state: StrikeState, awaited: AwaitingDefense, events: list[Event] | None) -> None:
    if events is not None:
        events.append(told.Passed(awaited.defender.id))
    _land(state, awaited, NO_DEFENSE, events)
    _land_undefended(state, events)


def _land(
    state: StrikeState, awaited: AwaitingDefense, reaction: Defense, events: list[Event] | None
) -> None:
    state.pending = state.pending[:-1]
    hit, target = awaited.hit, awaited.defender
    dealt = damage(hit, reaction)
    falls = defeats(state, target, dealt)
    state.wounds[target.index] += dealt
    if events is not None:
        events.append(
            told.Wounded(
                target.id,
                square_name(hit.square),
                hit.attacker.id,
                square_name(hit.origin),
                sum_of(hit, reaction),
                dealt,
                state.wounds[target.index],
                target.character.health,
                list(target.character.defense_cards),
            )
        )
    if falls:
        _defeat(state, target, events)
    elif dealt and hit.power.push:
        _push(state, hit, target, events)


def _defeat(state: StrikeState, figure: Figure, events: list[Event] | None) -> None:
    """S20: she leaves the map. S25 counts it."""
    square = state.at[figure.index]
    before = 0 if events is None else defeat_points(state, 1 - figure.side)
    state.at[figure.index] = NOWHERE
    state.wounds[figure.index] = 0
    state.fallen |= figure.bit
    state.fallen_this_stage |= figure.bit
    if figure.character.is_group:
        state.henchman_defeats += 1
    if events is not None:
        points = defeat_points(state, 1 - figure.side) - before
        events.append(told.Defeated(figure.id, square_name(square), SIDES[1 - figure.side], points))


def push_path(state: StrikeState, hit: Hit) -> list[int]:
    """S31: straight away from the attacker, until a wall, the map's edge or a figure."""
    stride = heading(hit.origin, hit.square)
    squares = []
    square = hit.square
    for _ in range(hit.power.push):
        beyond = square + stride
        if beyond not in state.scenario.board.neighbours(square):
            break
        if state.figure_at(beyond) is not None:
            break
        squares.append(beyond)
        square = beyond
    return squares


def _push(state: StrikeState, hit: Hit, target: Figure, events: list[Event] | None) -> None:
    squares = push_path(state, hit)
    if squares:
        state.at[target.index] = squares[-1]
        if events is not None:
            events.append(told.Pushed(target.id, path_names(hit.square, squares)))


def _hit_object(state: StrikeState, hit: Hit, events: list[Event] | None) -> None:
    """S21: lesser damage is lost."""
    destroyed = destroys(state, hit)
    if destroyed:
        state.rubble = state.rubble | {hit.square}
    if events is not None:
        material = state.scenario.board.objects[hit.square]
        name = square_name(hit.square)
        events.append(told.ObjectHit(material.id, name, sum_of(hit), material.strength, destroyed))
