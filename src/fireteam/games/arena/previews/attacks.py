"""Previews of attacks: lines, blockers and exact odds."""

from fireteam.engine.errors import IllegalStep
from fireteam.engine.steps import Step
from fireteam.games.arena.previews.messages import (
    AttackPreview,
    Exchange,
    Manner,
    Odds,
    Shot,
    refusal_of,
)
from fireteam.games.arena.rules import odds, targets
from fireteam.games.arena.rules.attack import checked_targets
from fireteam.games.arena.rules.config import ABILITIES
from fireteam.games.arena.rules.events import segment
from fireteam.games.arena.rules.measuring import gap
from fireteam.games.arena.rules.pending import Volley
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack, inches


def odds_of(state: ArenaState, volley: Volley, hit: float = 1.0) -> list[Odds]:
    """For each of the volley's victims."""
    attacker = state.units[volley.attacker]
    found: list[Odds] = []
    for victim in (state.units[index] for index in volley.victims):
        burns = volley.cause == "flame" and targets.ignites(attacker, victim)
        burn = attacker.kind.burn if burns else 0
        found.append(
            {
                "attacker": attacker.id,
                "victim": victim.id,
                "cause": volley.cause,
                "dice": volley.dice,
                "critical_from": volley.critical_from,
                "hit": hit,
                "average": hit * odds.mean_damage(state, volley),
                "defeat": hit * odds.defeat_chance(state, volley, victim.health),
                "burn": burn,
                "defeat_with_burn": hit * odds.defeat_chance(state, volley, victim.health - burn),
            }
        )
    return found


def _attack_odds(state: ArenaState, unit: Unit, chosen: list[Unit], steady: bool) -> list[Odds]:
    volleys = targets.volleys(state, unit, unit.x, unit.y, chosen, steady)
    hit = odds.hit_chance(unit, steady)
    return [each for volley in volleys for each in odds_of(state, volley, hit)]


def _shots(state: ArenaState, attacker: Unit, target: Unit, steady: bool) -> list[Shot]:
    if not targets.can_hit(state, attacker, attacker.x, attacker.y, target, target.x, target.y):
        return []
    line = targets.line_between(state, attacker, target)
    return [
        {"line": segment(line.line()), "odds": _attack_odds(state, attacker, [target], steady)[0]}
    ]


def exchange(state: ArenaState, unit: Unit) -> Exchange:
    """A threat needs no move, so it counts as steady wherever it can be."""
    enemies = state.team(1 - unit.side) if unit.on_table else []
    return {
        "shots": [shot for enemy in enemies for shot in _shots(state, unit, enemy, False)],
        "threats": [
            shot for enemy in enemies for shot in _shots(state, enemy, unit, enemy.kind.steadies)
        ],
    }


def _manner(state: ArenaState, step: Attack) -> Manner:
    unit = state.unit(step.unit)
    refusal = step_refusal(state, step)
    chosen = [] if refusal else checked_targets(state, unit, step.targets)
    steady_name = ABILITIES["scope" if unit.kind.scope_dice else "steady"]
    return {
        "step": str(step),
        "name": steady_name if step.steady else "Flame" if unit.kind.flames else "Attack",
        "steady": step.steady,
        "refusal": refusal_of(refusal),
        "odds": _attack_odds(state, unit, chosen, step.steady) if chosen else [],
    }


def step_refusal(state: ArenaState, step: Step) -> IllegalStep | None:
    """What the rules would say to the step, found by playing it on a copy."""
    try:
        state.copy().apply(step, None)
    except IllegalStep as refusal:
        return refusal
    return None


def attack_preview(state: ArenaState, step: Attack) -> AttackPreview:
    unit = state.unit(step.unit)
    named = [state.unit(name) for name in dict.fromkeys(step.targets)]
    aimed_at = named or targets.targets_from(state, unit, unit.x, unit.y)
    aimed_at = [each for each in aimed_at if each.on_table and unit.on_table]
    sights = [targets.line_between(state, unit, each) for each in aimed_at]

    manners = [step.steady, not step.steady] if unit.kind.steadies else [step.steady]
    gaps = [gap(state, unit.x, unit.y, each.x, each.y) for each in aimed_at]
    return {
        "kind": "attack",
        "unit": unit.id,
        "targets": [each.id for each in aimed_at],
        "gap": inches(gaps[0] if gaps else 0),
        "lines": [segment(sight.line()) for sight in sights if sight.is_clear()],
        "blocking_terrain": [n for sight in sights for n in sight.pieces()],
        "splash_range": inches(unit.kind.splash_range) if unit.kind.splash_dice else None,
        "manners": [_manner(state, Attack(unit.id, step.targets, steady)) for steady in manners],
    }
