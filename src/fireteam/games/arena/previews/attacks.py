"""Previews of attacks: lines, blockers and exact odds."""

from fireteam.engine.errors import IllegalStep
from fireteam.engine.steps import Step
from fireteam.games.arena.previews.messages import (
    AttackOption,
    AttackPreview,
    LostMove,
    Odds,
    PossibleAttacks,
    Shot,
    refusal_of,
)
from fireteam.games.arena.rules import odds, targets
from fireteam.games.arena.rules.attack import checked_targets
from fireteam.games.arena.rules.classes import OWN_ATTACK
from fireteam.games.arena.rules.healing import heal_targets
from fireteam.games.arena.rules.lengths import inches, line_in_inches
from fireteam.games.arena.rules.measuring import gap
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack
from fireteam.games.arena.rules.wording import WORDING


def odds_of(state: ArenaState, roll: DamageRoll, hit: float = 1.0) -> list[Odds]:
    """For each of the roll's victims."""
    attacker = state.units[roll.attacker]
    found: list[Odds] = []
    for victim in (state.units[index] for index in roll.victims):
        burn = odds.delayed_damage(state, roll, victim)
        found.append(
            {
                "attacker": attacker.id,
                "victim": victim.id,
                "cause": roll.cause,
                "dice": roll.dice,
                "critical_from": roll.critical_from,
                "hit": hit,
                "average": hit * odds.mean_damage(state, roll),
                "defeat": hit * odds.defeat_chance(state, roll, victim.health),
                "burn": burn,
                "defeat_with_burn": hit * odds.defeat_chance(state, roll, victim.health - burn),
            }
        )
    return found


def _attack_odds(state: ArenaState, unit: Unit, chosen: list[Unit], steady: bool) -> list[Odds]:
    rolls = targets.damage_rolls(state, unit, unit.x, unit.y, chosen, steady)
    hit = odds.hit_chance(unit, steady)
    return [each for roll in rolls for each in odds_of(state, roll, hit)]


def _shots(state: ArenaState, attacker: Unit, target: Unit, steady: bool) -> list[Shot]:
    if not targets.can_hit(state, attacker, attacker.x, attacker.y, target, target.x, target.y):
        return []
    return [
        {
            "line": line_in_inches(targets.line_between(state, attacker, target).line()),
            "is_lobbed": _is_lobbed(state, attacker, target),
            "odds": _attack_odds(state, attacker, [target], steady)[0],
        }
    ]


def _is_lobbed(state: ArenaState, attacker: Unit, target: Unit) -> bool:
    return targets.is_lob(state, attacker, attacker.x, attacker.y, target, target.x, target.y)


def possible_attacks(state: ArenaState, unit: Unit) -> PossibleAttacks:
    """The attacks that it could make and suffer now. Enemies attack steady if their class can."""
    enemies = state.team(1 - unit.side) if unit.on_table else []
    return {
        "shots": [shot for enemy in enemies for shot in _shots(state, unit, enemy, False)],
        "threats": [
            shot
            for enemy in enemies
            for shot in _shots(state, enemy, unit, enemy.kind.attacks[-1].steady)
        ],
    }


def could_attack_now(state: ArenaState, unit: Unit) -> bool:
    """Whether it has its attack left, and a target for it or an ally to heal instead."""
    return targets.may_attack(state, unit) and bool(
        targets.targets_from(state, unit, unit.x, unit.y)
        or heal_targets(state, unit, unit.x, unit.y)
    )


def attack_finished_by(state: ArenaState, unit: Unit) -> list[str]:
    """A4: the other unit, if any, that loses an attack it could make once this one acts."""
    if state.active in (NOBODY, unit.index):
        return []
    active = state.units[state.active]
    return [active.id] if could_attack_now(state, active) else []


def _attack_option(state: ArenaState, step: Attack) -> AttackOption:
    unit = state.unit(step.unit)
    refusal = step_refusal(state, step)
    chosen = [] if refusal else checked_targets(state, unit, step.targets)
    found = _attack_odds(state, unit, chosen, step.steady) if chosen else []
    # A28, A32: a lob and a backstab are named as such.
    is_special = found and not step.steady and found[0]["cause"] != unit.kind.attack.cause
    wording = WORDING[found[0]["cause"] if is_special else unit.kind.attack_type(step.steady).key]
    return {
        "step": str(step),
        "name": wording.button or wording.name,
        "steady": step.steady,
        "refusal": refusal_of(refusal),
        "odds": found,
    }


def step_refusal(state: ArenaState, step: Step) -> IllegalStep | None:
    """What the rules would say to the step, found by playing it on a copy."""
    try:
        state.copy().apply(step, None)
    except IllegalStep as refusal:
        return refusal
    return None


def attack_preview(
    state: ArenaState, step: Attack, lost_move: LostMove | None = None
) -> AttackPreview:
    unit = state.unit(step.unit)
    named = [state.unit(name) for name in dict.fromkeys(step.targets)]
    aimed_at = named or targets.targets_from(state, unit, unit.x, unit.y)
    aimed_at = [each for each in aimed_at if each.on_table and unit.on_table]
    sights = [targets.line_between(state, unit, each) for each in aimed_at]
    other_way = [not step.steady] if unit.kind.steady_attack.is_available else []
    steps = [Attack(unit.id, step.targets, steady) for steady in (step.steady, *other_way)]
    areas = unit.kind.by_timing[OWN_ATTACK]
    gaps = [gap(state, unit.x, unit.y, each.x, each.y) for each in aimed_at]
    is_lobbed = any(_is_lobbed(state, unit, each) for each in aimed_at)
    return {
        "kind": "attack",
        "unit": unit.id,
        "targets": [each.id for each in aimed_at],
        "gap": inches(gaps[0] if gaps else 0),
        "lines": [
            line_in_inches(sight.line()) for sight in sights if is_lobbed or sight.is_clear()
        ],
        "is_lobbed": is_lobbed,
        "uncloaks": unit.cloaked,
        "blocking_terrain": [n for sight in sights for n in sight.pieces()],
        "splash_range": max((inches(area.reach) for area in areas), default=None),
        "forfeits": attack_finished_by(state, unit),
        "lost_move": lost_move,
        "manners": [_attack_option(state, each) for each in steps],
    }
