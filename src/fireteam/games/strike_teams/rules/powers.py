"""Using a power: the primary attack, a Run, a March or an action card (S7, S8, S15, S35)."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.errors import NOTATION, IllegalStep, unknown
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import (
    NO_TARGET,
    Ability,
    AbilityTiming,
    EffectTiming,
    Target,
)
from fireteam.games.strike_teams.rules.combat import resolve_hits
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, as_rule
from fireteam.games.strike_teams.rules.events import Attacked, CardUsed, Ran
from fireteam.games.strike_teams.rules.payment import (
    ability_cost,
    budget,
    check_payment,
    check_ready,
    is_ready,
    pay,
    spend,
)
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import PowerStep
from fireteam.games.strike_teams.rules.triggers import trigger
from fireteam.games.strike_teams.rules.turn import check_can_act, check_not_stunned, start_acting

PRIMARY_ATTACK_COST: Final = 2
_UNTARGETED: Final = [NO_TARGET]


def power_named(figure: Figure, card: str | None) -> Ability:
    """The figure's action card, or her primary attack if no card is named."""
    character = figure.character
    ability = character.abilities.get(card or "")
    if ability is None:
        cards = [power.id for power in character.powers[1:]]
        raise IllegalStep("S7", unknown(f"card of {character.name}:", card or "", cards))
    if ability.timing is AbilityTiming.REACTION:
        raise IllegalStep("S18", f"{card} is a reaction; answer an attack with: react {card}")
    if ability.timing is AbilityTiming.CONTINUOUS:
        raise IllegalStep("S7", f"{card} is continuous: it always works, and is never used")
    if ability.timing is AbilityTiming.TRIGGERED:
        raise IllegalStep("S40", f"{card} is triggered: it works by itself, and is never used")
    return ability


def has_attack_left(state: StrikeState, figure: Figure) -> bool:
    """S8, S15: a henchman attacks once a round; anyone else as often as she can pay."""
    return not figure.character.is_group or state.attacked & figure.bit == 0


def has_run_left(state: StrikeState, figure: Figure, power: Ability) -> bool:
    """S35: one Run or March in a round, and a March only before any other action."""
    return not (state.ran & figure.bit or (power.is_march and state.acting is figure))


def is_available(state: StrikeState, figure: Figure, power: Ability) -> bool:
    """Whether a figure that can act has the power ready, allowed and affordable."""
    if ability_cost(state, figure, power) > budget(state, figure.character):
        return False
    if not is_ready(state, power) or (state.is_stunned(figure) and not power.is_primary):
        return False
    if power.is_run:
        return has_run_left(state, figure, power)
    return not power.counts_as_attack or has_attack_left(state, figure)


def _check_allowed(state: StrikeState, figure: Figure, power: Ability) -> None:
    check_can_act(state, figure)
    if power.counts_as_attack and not has_attack_left(state, figure):
        raise IllegalStep("S8", f"{figure.name} has already attacked this round", [figure.id])
    if not power.is_primary:
        check_not_stunned(state, figure)
    if power.is_run and not has_run_left(state, figure, power):
        cause = f"{figure.name} has already acted, and a March is the only action of a round"
        if state.ran & figure.bit:
            cause = f"{figure.name} has already run, and has one Run or March in a round"
        raise IllegalStep("S35", cause, [figure.id])
    check_ready(state, power)


def check_available(state: StrikeState, figure: Figure, power: Ability) -> None:
    _check_allowed(state, figure, power)
    check_payment(state, figure.character, ability_cost(state, figure, power), None)


def targets(state: StrikeState, figure: Figure, power: Ability, origin: i64) -> list[Target]:
    """Each legal target from `origin`; `NO_TARGET` if the power needs none. Do not change it."""
    found = _UNTARGETED
    for effect in power.targeting_effects:
        found = as_rule(effect).targets(state, figure, origin, found)
    return found


def enemies_in_reach(state: StrikeState, figure: Figure, origin: i64) -> list[Figure]:
    """Those whom her available attacks reach from `origin` without moving, once for each attack."""
    return [
        target
        for power in figure.character.powers
        if power.attack is not None and power.move is None and is_available(state, figure, power)
        for target in targets(state, figure, power, origin)
        if isinstance(target, Figure)
    ]


def usage_error(figure: Figure, power: Ability) -> IllegalStep:
    """The refusal for a power that is given the wrong words."""
    words = ["use", figure.id, power.id] if power.id else ["attack", figure.id]
    words += ["SQUARE"] if power.move is not None else []
    words += ["TARGET"] if power.needs_target else []
    return IllegalStep(NOTATION, f"{power.name} is written: {' '.join(words)}")


def use_of(state: StrikeState, figure: Figure, step: PowerStep) -> AbilityUse:
    """What the step asks for, legal or not. The power's effects refuse an unknown target."""
    power, destination = power_named(figure, step.card), step.destination_number
    name = step.target or ""
    if power.move is not None and not power.needs_target and name and destination == NOWHERE:
        raise IllegalStep(NOTATION, f"{power.name} has no target; give {name} as the destination")
    if (power.move is None) != (destination == NOWHERE) or power.needs_target != bool(name):
        raise usage_error(figure, power)
    origin = state.square_of(figure) if destination == NOWHERE else destination
    return AbilityUse(figure, power, origin, state.config.target_by_id.get(name) or Target(name))


def use_power(
    state: StrikeState, figure: Figure, step: PowerStep, events: list[Event] | None
) -> None:
    """S29: a power can be used only if every one of its effects can be carried out."""
    use = use_of(state, figure, step)
    power = use.ability
    _check_allowed(state, figure, power)
    for effect in power.effects:
        as_rule(effect).check(state, use)
    cost = ability_cost(state, figure, power)
    cp = pay(state, figure.character, cost, step.cp)

    spend(state, power)
    start_acting(state, figure)
    if power.counts_as_attack:
        state.attacked |= figure.bit
    if power.is_run:
        state.ran |= figure.bit
    if power.is_march:
        state.finished |= figure.bit
        state.acting = None
    if events is not None:
        used = (figure.id, power.name, use.target.id, cost - cp, cp)
        kind = Ran if power.is_run else CardUsed
        events.append(Attacked(*used) if power.is_primary else kind(*used, power.id))
    trigger(state, use, EffectTiming.ON_USE, events)
    resolve_hits(state, events)
