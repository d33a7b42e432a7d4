"""Respawning, and destroying spawn points (S22 to S24, S27)."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.config import HEROES, Character, Figure
from fireteam.games.strike_teams.rules.events import (
    HeldBack,
    HenchmanRespawned,
    Respawned,
    SpawnDestroyed,
)
from fireteam.games.strike_teams.rules.markers import end_move
from fireteam.games.strike_teams.rules.payment import pay
from fireteam.games.strike_teams.rules.respawn_options import (
    reinforcements,
    respawn_cost,
    respawn_rule,
    respawn_squares,
    spawn_points,
)
from fireteam.games.strike_teams.rules.squares import distance, square_name
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Destroy, Respawn
from fireteam.games.strike_teams.rules.turn import (
    begin_activation,
    check_can_act,
    check_due,
    check_not_stunned,
    close_activation,
    offer_reinforcements,
    pass_turn_if_over,
    start_acting,
)

DESTROY_COST: Final = 3


def respawn(state: StrikeState, figure: Figure, step: Respawn, events: list[Event] | None) -> None:
    character = figure.character
    if state.is_on_map(figure):
        raise IllegalStep(respawn_rule(figure), f"{figure.name} is not defeated", [figure.id])
    if not character.is_group:
        check_due(state, character)
    elif state.active is not character and not state.pending:
        _check_moment(state, character)
    _check_place(state, figure, step.square_number)
    cost = respawn_cost(figure)
    cp = pay(state, character, cost, step.cp)

    if events is not None:
        events.append(
            HenchmanRespawned(figure.id, step.square, cost - cp, cp)
            if character.is_group
            else Respawned(figure.id, step.square)
        )
    end_move(state, figure, step.square_number, events)
    if not character.is_group:
        state.protected |= figure.bit
        begin_activation(state, character)
        close_activation(state, events)
        return
    state.respawned |= figure.bit
    if state.pending:
        state.pop()
        offer_reinforcements(state)
    pass_turn_if_over(state, events)


def _check_moment(state: StrikeState, group: Character) -> None:
    """S23, for a group that is not active, when the Mastermind is not being asked."""
    if not state.config.respawn_at_any_time:
        raise IllegalStep("S23", f"{group.name} respawn only during their own activation")
    if state.turn == HEROES and reinforcements(state):
        raise IllegalStep("S23", "the Mastermind passed, and is asked again after the next step")


def decline_reinforcements(state: StrikeState, events: list[Event] | None) -> None:
    """The Mastermind declines to respawn. If she is asked before every step, it is not told."""
    state.pop()
    if events is not None and not state.config.respawn_at_any_time:
        events.append(HeldBack())
    # A henchman who has just returned may have taken a defeated hero's last free square.
    pass_turn_if_over(state, events)


def _check_place(state: StrikeState, figure: Figure, square: int) -> None:
    allowed = respawn_squares(state, figure)
    if square in allowed:
        return
    rule, name = respawn_rule(figure), square_name(square)
    state.config.board.check_on_map(square, rule)
    point = "green point" if figure.side == HEROES else "standing white point"
    other = state.figure_at(square)
    if other is not None:
        cause = f"{other.name} stands on {name}"
    elif allowed and allowed[0] not in spawn_points(state, figure):
        cause = f"{name} is not one of the free squares nearest to a {point}"
    else:
        cause = f"{name} is not a {point}"
    names = [square_name(each) for each in allowed[:12]]
    fix = f"use {', '.join(names)}" if names else f"no {point} is free"
    raise IllegalStep(rule, f"{cause}; {fix}", [name])


def destroyable(state: StrikeState, figure: Figure, origin: i64) -> list[int]:
    """S24: the standing white points adjacent to a hero's square."""
    if figure.side != HEROES or state.is_stunned(figure):
        return []
    return [point for point in state.spawns if state.config.board.adjacent(origin, point)]


def destroy(state: StrikeState, figure: Figure, step: Destroy, events: list[Event] | None) -> None:
    if figure.side != HEROES:
        raise IllegalStep("S24", "only a hero can destroy a spawn point")
    check_can_act(state, figure)
    check_not_stunned(state, figure)
    origin, square, name = state.square_of(figure), step.square_number, step.square
    if square not in destroyable(state, figure, origin):
        away = distance(origin, square)
        if square not in state.spawns:
            cause = f"no white point stands on {name}"
        elif away == 0:
            cause = f"{figure.name} stands on {name}, and must be adjacent to it"
        elif away == 1:
            cause = f"a wall stands between {figure.name} and {name}"
        else:
            cause = f"{name} is {away} squares from {figure.name}, who must be adjacent to it"
        raise IllegalStep("S24", cause, [name])
    cp = pay(state, figure.character, DESTROY_COST, step.cp)
    start_acting(state, figure)
    state.spawns = tuple([point for point in state.spawns if point != square])
    if events is not None:
        events.append(SpawnDestroyed(figure.id, name, DESTROY_COST - cp, cp))
