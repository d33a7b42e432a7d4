"""Setting off an ability's effects, triggered cards and turrets (S29, S39, S40).

These push their hits on the pending stack, the first on top. `combat.py` lands them.
"""

from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import (
    NO_TARGET,
    Ability,
    EffectTiming,
    Target,
    Trigger,
)
from fireteam.games.strike_teams.rules.config import Character, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage_text, destroys
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, as_rule
from fireteam.games.strike_teams.rules.events import CardTriggered, ObjectHit
from fireteam.games.strike_teams.rules.payment import is_ready, spend
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.turrets import TurretEffect


def trigger(
    state: StrikeState, use: AbilityUse, timing: EffectTiming, events: list[Event] | None
) -> None:
    """S29: apply the ability's effects that have this timing, in order, and push their hits."""
    _push(state, _apply(state, use, timing, events))


def _apply(
    state: StrikeState, use: AbilityUse, timing: EffectTiming, events: list[Event] | None
) -> list[PendingHit]:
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
    return hits


def _push(state: StrikeState, hits: list[PendingHit]) -> None:
    for hit in reversed(hits):
        state.push(hit)


def _hit_object(state: StrikeState, hit: Hit, events: list[Event] | None) -> None:
    """S21: lesser damage is lost."""
    destroyed = destroys(state, hit)
    if destroyed:
        state.make_rubble(hit.square)
    if events is not None:
        material = state.config.board.objects[hit.square].material
        name = square_name(hit.square)
        events.append(ObjectHit(material.id, name, damage_text(hit), material.strength, destroyed))


def would_trigger(state: StrikeState, figure: Figure, card: Ability, cause: Target) -> bool:
    """S40: the card is ready, its holder can use cards, and every part can be carried out.

    `cause` is the attacker who wounded her, or else `NO_TARGET`.
    """
    if not state.is_on_map(figure) or (state.stunned | state.respawned) & figure.bit:
        return False
    found = [NO_TARGET]
    for effect in card.targeting_effects:
        found = as_rule(effect).targets(state, figure, state.square_of(figure), found)
    return is_ready(state, card) and (cause if card.needs_target else NO_TARGET) in found


def trigger_cards(
    state: StrikeState, figure: Figure, when: Trigger, cause: Target, events: list[Event] | None
) -> None:
    """S40: set off each of her cards that waits for this, in the order that she holds them."""
    _push(state, _card_hits(state, figure, when, cause, events))


def _card_hits(
    state: StrikeState, figure: Figure, when: Trigger, cause: Target, events: list[Event] | None
) -> list[PendingHit]:
    hits: list[PendingHit] = []
    for card in figure.character.triggered:
        if card.when is when and would_trigger(state, figure, card, cause):
            spend(state, card)
            if events is not None:
                events.append(CardTriggered(figure.id, card.id, card.name))
            target = cause if card.needs_target else NO_TARGET
            use = AbilityUse(figure, card, state.square_of(figure), target)
            hits += _apply(state, use, EffectTiming.ON_USE, events)
    return hits


def trigger_activation(
    state: StrikeState, character: Character, events: list[Event] | None
) -> None:
    """S39, S40: as her activation begins, her turrets attack, and then her cards are set off."""
    hits: list[PendingHit] = []
    for turret in state.turrets:
        if turret.owner.character is not character:
            continue
        use = AbilityUse(turret.owner, turret.ability, turret.square, NO_TARGET)
        for effect in turret.ability.effects:
            if isinstance(effect, TurretEffect):
                if events is not None:
                    effect.announce(state, use, events)
                for victim in effect.victims(state, use):
                    assert isinstance(victim, Figure)
                    hits.append(PendingHit(turret.owner, turret.ability, effect, victim))
    for figure in character.figures:
        hits += _card_hits(state, figure, Trigger.ACTIVATES, NO_TARGET, events)
    _push(state, hits)
