"""Primary attacks and Action Cards (S7, S8, S15, S16, S29, S32)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fireteam.engine.errors import NOTATION, IllegalStep, quoted, unknown
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules import events as told
from fireteam.games.strike_teams.rules.combat import strike
from fireteam.games.strike_teams.rules.movement import check_on_map, flight_to, path_names
from fireteam.games.strike_teams.rules.payment import (
    budget,
    check_payment,
    check_ready,
    is_ready,
    pay_for,
)
from fireteam.games.strike_teams.rules.pending import Hit
from fireteam.games.strike_teams.rules.scenario import Figure, HealEffect, Power
from fireteam.games.strike_teams.rules.sight import (
    aim,
    blast,
    in_range,
    in_reach,
    in_sight,
    is_exposed,
)
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance, square_name, square_named
from fireteam.games.strike_teams.rules.steps import AP_FIRST, Use
from fireteam.games.strike_teams.rules.turn import check_can_act, return_rule, start_acting

if TYPE_CHECKING:
    from fireteam.games.strike_teams.rules.state import StrikeState

PRIMARY_ATTACK_COST: Final = 2


def power_named(figure: Figure, card: str) -> Power:
    """The figure's action card, or her primary attack for an empty name."""
    character = figure.character
    for power in character.powers:
        if power.id == card:
            return power
    if card in [reaction.id for reaction in character.reactions]:
        raise IllegalStep("S18", f"{card} is a reaction; answer an attack with: react {card}")
    if card in character.defense_cards or card in character.modifier_cards:
        raise IllegalStep("S7", f"{card} is continuous: it always works, and is never used")
    cards = [power.id for power in character.powers[1:]]
    raise IllegalStep("S7", unknown(f"card of {character.name}:", card, cards))


def has_attack_left(state: StrikeState, figure: Figure) -> bool:
    """S8, S15: a henchman attacks once a round; anyone else as often as she can pay."""
    return not (figure.character.is_group and state.attacked & figure.bit)


def is_available(state: StrikeState, figure: Figure, power: Power) -> bool:
    """Whether a figure that can act has the power ready, allowed and affordable."""
    if power.cost > budget(state, figure.character) or not is_ready(state, power):
        return False
    return not power.strikes or has_attack_left(state, figure)


def _check_allowed(state: StrikeState, figure: Figure, power: Power) -> None:
    check_can_act(state, figure)
    if power.strikes and not has_attack_left(state, figure):
        raise IllegalStep("S8", f"{figure.name} has already attacked this round", [figure.id])
    check_ready(state, power)


def check_available(state: StrikeState, figure: Figure, power: Power) -> None:
    _check_allowed(state, figure, power)
    check_payment(state, figure.character, power.cost, AP_FIRST)


def targets(state: StrikeState, figure: Figure, power: Power, origin: int) -> list[str]:
    """Every `Use.target` that is legal from `origin`; an empty name if the power takes none.

    Among very many objects it leaves out the far ones, as `Board.objects_in_view` does.
    """
    board, attack, heal = state.scenario.board, power.attack, power.heal
    found = []
    if attack is not None:
        for enemy in state.scenario.forces[1 - figure.side]:
            if is_exposed(state, enemy) and in_reach(board, attack, origin, state.at[enemy.index]):
                found.append(enemy.id)
        for square in board.objects_in_view(origin, attack.range):
            if in_range(attack, origin, square) and state.object_strength(square):
                found.append(square_name(square))
    elif heal is not None and power.targeted:
        for ally in state.scenario.forces[figure.side]:
            if ally is figure or _can_tend(state, heal, origin, ally):
                found.append(ally.id)
    elif power.area is None or blast(state, figure, power, origin, origin, None):
        found.append("")
    return found


def _can_tend(state: StrikeState, heal: HealEffect, origin: int, ally: Figure) -> bool:
    square = state.at[ally.index]
    return square != NOWHERE and in_sight(state.scenario.board, origin, square, heal.range)


def hits_of(state: StrikeState, figure: Figure, power: Power, origin: int, name: str) -> list[Hit]:
    """What the power would strike from `origin`, its target first; `IllegalStep` if it cannot."""
    attack = power.attack
    if attack is None:
        hits = blast(state, figure, power, origin, origin, None)
        if power.area is not None and not hits:
            raise IllegalStep("S30", f"no enemy is close enough for {power.name} to catch")
        return hits
    target = state.scenario.figure_by_id.get(name)
    square = _object_square(state, name) if target is None else _enemy_square(state, figure, target)
    if not in_reach(state.scenario.board, attack, origin, square):
        raise _out_of_reach(power, origin, square, name if target is None else target.name)
    first = aim(state, figure, power, origin, square, target)
    return [first, *blast(state, figure, power, origin, square, target)]


def _enemy_square(state: StrikeState, figure: Figure, target: Figure) -> int:
    if target.side == figure.side:
        raise IllegalStep("S16", f"{target.name} is not an enemy of {figure.name}", [target.id])
    if state.at[target.index] == NOWHERE:
        raise IllegalStep("S20", f"{target.name} is defeated, and not on the map")
    if not is_exposed(state, target):
        cause = f"{target.name} has just respawned, and cannot be attacked this turn"
        raise IllegalStep(return_rule(target), cause, [target.id])
    return state.at[target.index]


def _object_square(state: StrikeState, name: str) -> int:
    square = square_named(name)
    if square == NOWHERE:
        raise IllegalStep("S16", unknown("target", name, state.scenario.figure_by_id))
    check_on_map(state.scenario.board, square, "S21")
    if not state.object_strength(square):
        other = state.figure_at(square)
        hint = "" if other is None else f"; to attack {other.name}, name {other.id}"
        found = "only rubble" if square in state.rubble else "no object"
        raise IllegalStep("S21", f"there is {found} on {name}{hint}", [name])
    return square


def _out_of_reach(power: Power, origin: int, square: int, target: str) -> IllegalStep:
    attack = power.attack
    assert attack is not None
    squares = [square_name(origin), square_name(square)]
    away = distance(origin, square)
    if away > attack.range:
        limit = f"reaches {attack.range}" if attack.ranged else "hits only adjacent squares"
        cause = f"{target} is {away} squares away, and {power.name} {limit}"
    elif away == 0 or (away == 1 and attack.ranged):
        limit = "at least 2 squares away" if attack.ranged else "in an adjacent square"
        cause = f"{target} is too close: {power.name} needs a target {limit}"
    else:
        rule = "S10" if attack.ranged else "S11"
        return IllegalStep(rule, f"a wall blocks the line from {' to '.join(squares)}", squares)
    return IllegalStep("S16", cause, squares)


def patient_of(
    state: StrikeState, figure: Figure, heal: HealEffect, origin: int, name: str
) -> Figure:
    """S32: who is healed: the user, or a named ally in range along an unblocked line."""
    if heal.range == 0 or name == figure.id:
        return figure
    ally = state.scenario.figure_by_id.get(name)
    if ally is None or ally.side != figure.side:
        raise IllegalStep("S32", f"{quoted(name)} is no ally of {figure.name}")
    if not _can_tend(state, heal, origin, ally):
        cause = f"{ally.name} is not within {heal.range} squares along an unblocked line"
        raise IllegalStep("S32", cause, [ally.id])
    return ally


def healing(state: StrikeState, heal: HealEffect, patient: Figure) -> int:
    return min(heal.wounds, state.wounds[patient.index])


def usage(figure: Figure, power: Power) -> IllegalStep:
    """The refusal for a power that is given the wrong words."""
    words = ["use", figure.id, power.id] if power.id else ["attack", figure.id]
    words += ["SQUARE"] if power.move is not None else []
    words += ["TARGET"] if power.targeted else []
    return IllegalStep(NOTATION, f"{power.name} is written: {' '.join(words)}")


def use(state: StrikeState, figure: Figure, step: Use, events: list[Event] | None) -> None:
    """S29: a power moves, then heals, then attacks."""
    power = power_named(figure, step.card)
    move, heal = power.move, power.heal
    if (move is None) != (step.destination == NOWHERE) or power.targeted != bool(step.target):
        raise usage(figure, power)
    _check_allowed(state, figure, power)
    start = state.at[figure.index]
    flight = None if move is None else flight_to(state, figure, move, step.destination)
    origin = start if flight is None else flight.square
    patient = figure if heal is None else patient_of(state, figure, heal, origin, step.target)
    hits = hits_of(state, figure, power, origin, step.target)
    cp = pay_for(state, figure.character, power, step.cp)

    start_acting(state, figure)
    state.at[figure.index] = origin
    if events is not None:
        used = (figure.id, power.name, step.target, power.cost - cp, cp)
        events.append(told.CardUsed(*used, power.id) if power.id else told.Attacked(*used))
        if flight is not None:
            events.append(told.Flew(figure.id, path_names(start, flight.squares())))
    if heal is not None:
        healed = healing(state, heal, patient)
        state.wounds[patient.index] -= healed
        if events is not None:
            events.append(told.Healed(patient.id, healed, state.wounds[patient.index]))
    if hits:
        state.attacked |= figure.bit
        if events is not None and power.area is not None:
            centre = origin if power.attack is None else hits[0].square
            events.append(told.Blasted(square_name(centre), power.area.radius))
        strike(state, hits, events)
