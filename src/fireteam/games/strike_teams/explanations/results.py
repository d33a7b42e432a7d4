"""What a hit or a card does, and what it costs, as phrases for the coach's reasons."""

from fireteam.engine.events import Event
from fireteam.engine.protocols.explanations import Line
from fireteam.games.strike_teams.explanations.facts import (
    events_in,
    health_text,
    object_text,
)
from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.config import Character, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage, defeats, destroys
from fireteam.games.strike_teams.rules.events import (
    Activated,
    Gained,
    Healed,
    ObjectThrown,
    Stunned,
    TurretSet,
    count,
    price,
)
from fireteam.games.strike_teams.rules.payment import least_cp
from fireteam.games.strike_teams.rules.state import StrikeState


def effect_text(state: StrikeState, event: Event) -> str:
    """What a card does besides its hits, or empty for any other event."""
    match event:
        case Healed():
            return f"heals {count(event.healed, 'wound')} on {state.names()[event.figure]}"
        case Stunned():
            return f"stuns {state.names()[event.figure]}"
        case Gained():
            return f"gains {price(event.ap, event.cp)}"
        case ObjectThrown():
            return f"uses up the {state.names()[event.material]} on {event.square}"
        case TurretSet():
            return f"leaves a turret on {event.square}"
    return ""


def price_of(state: StrikeState, character: Character, cost: int) -> str:
    """S6: with her AP paying first."""
    cp = least_cp(state.ap[character.index], cost)
    return price(cost - cp, cp)


def income_in(turn: Line, character: Character) -> int:
    return sum(each.income for each in events_in(turn, Activated) if each.character == character.id)


def leaving(state: StrikeState, figure: Figure, dealt: int) -> str:
    if defeats(state, figure, dealt):
        return f"which defeats {figure.name}"
    total = state.wounds[figure.index] + dealt
    return f"leaving {figure.name} with {health_text(figure, total)}"


def hit_text(state: StrikeState, hit: Hit) -> str:
    """What the hit does, and what the best reaction would make of it."""
    target = hit.target
    if target is None:
        verb = "destroys" if destroys(state, hit) else "is too weak for"
        return f"{verb} {object_text(state, hit.square)}"
    dealt, reactions = damage(hit), usable_reactions(state, target)
    best = min(reactions, key=lambda each: (damage(hit, each.defense), each.cost), default=None)
    least = dealt if best is None else damage(hit, best.defense)
    if defeats(state, target, least):
        return f"defeats {target.name}"
    if best and defeats(state, target, dealt):
        return f"defeats {target.name} unless the defender pays for a reaction"
    left = health_text(target, state.wounds[target.index] + dealt)
    after = f", or {least} after {best.name} for {best.cost} AP" if best and least < dealt else ""
    return f"deals {count(dealt, 'wound')} to {target.name} (leaving {left}){after}"
