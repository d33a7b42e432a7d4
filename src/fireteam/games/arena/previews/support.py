"""A29 to A31: offers and previews of what a unit may do in place of its attack."""

from typing import Final, cast

from fireteam.engine import dice
from fireteam.engine.errors import IllegalStep
from fireteam.engine.wording import listed, tenths
from fireteam.games.arena.previews.attacks import attack_finished_by, step_refusal
from fireteam.games.arena.previews.messages import (
    Area,
    Support,
    SupportOffer,
    SupportPreview,
    refusal_of,
)
from fireteam.games.arena.previews.support_ground import building_ground, trap_ground
from fireteam.games.arena.previews.unused import move_finished_by
from fireteam.games.arena.previews.zones import outlines, zone_from
from fireteam.games.arena.rules.building import build_refusal, has_unit_to_build
from fireteam.games.arena.rules.classes import CRITICAL, HealType, TrapType
from fireteam.games.arena.rules.healing import heal_targets
from fireteam.games.arena.rules.health_packs import health_regained
from fireteam.games.arena.rules.lengths import inches, length_text, point_in_inches
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Build, Heal, LayTrap
from fireteam.games.arena.rules.targets import attacker_refusal, may_attack, targets_from
from fireteam.games.arena.rules.wording import WORDING, dice_text

_LABELS: Final = {"heal": "Heal", "traps": "Lay trap", "build": "Build"}


def could_set_something_down(state: ArenaState, unit: Unit) -> bool:
    """Whether it has its attack left, and a trap to lay or a unit to build instead."""
    return may_attack(state, unit) and (
        unit.kind.traps is not None or has_unit_to_build(state, unit)
    )


def support_offers(state: ArenaState, unit: Unit) -> list[SupportOffer]:
    """None for a unit that has no attack left to give up."""
    if attacker_refusal(state, unit, False):
        return []
    kind, offers = unit.kind, []
    if kind.heal is not None:
        offers.append(_heal_offer(state, unit, kind.heal))
    if kind.traps is not None:
        laid = sum(trap.owner == unit.index for trap in state.traps)
        detail, ground = f"{laid} of {kind.traps.most} laid", outlines(trap_ground(state, unit))
        offers.append(_offer("traps", detail, "Pick a spot in the yellow outline.", ground))
    if kind.build is not None:
        name = state.units[unit.entry.builds].kind.name
        advice = f"Pick a spot in the yellow outline for the {name}."
        offer = _offer("build", f"a {name}", advice, outlines(building_ground(state, unit)))
        if not has_unit_to_build(state, unit):
            offer["refusal"] = refusal_of(build_refusal(state, unit, unit.x, unit.y))
        offers.append(offer)
    return offers


def _offer(ability: Support, detail: str, advice: str, ground: Area) -> SupportOffer:
    return {
        "ability": ability,
        "label": _LABELS[ability],
        "detail": detail,
        "advice": advice,
        "refusal": None,
        "ground": ground,
        "allies": [],
    }


def _heal_offer(state: ArenaState, unit: Unit, way: HealType) -> SupportOffer:
    allies = heal_targets(state, unit, unit.x, unit.y)
    allies.sort(key=lambda ally: (-health_regained(ally, way.health), ally.health))
    offer = _offer("heal", f"+{way.health} health", "Pick a ringed ally to heal.", [])
    offer["allies"] = [ally.id for ally in allies]
    if not allies:
        message = f"no hurt ally is in sight within {length_text(way.range)} in"
        offer["refusal"] = refusal_of(IllegalStep(WORDING["heal"].rule, message))
    return offer


def support_preview(state: ArenaState, step: Heal | LayTrap | Build) -> SupportPreview:
    unit, refusal = state.unit(step.unit), step_refusal(state, step)
    ability: Support = (
        "heal" if isinstance(step, Heal) else "build" if isinstance(step, Build) else "traps"
    )
    preview: SupportPreview = {
        "kind": "support",
        "ability": ability,
        "unit": unit.id,
        "step": str(step),
        "refusal": refusal_of(refusal),
        "label": _LABELS[ability],
        "action": "",
        "outcome": "",
        "details": "",
        "rule": WORDING[ability].rule,
        "at": None,
        "target": None,
        "gain": 0,
        "radius": 0,
        "replaced": None,
        "zone": [],
        "forfeits": attack_finished_by(state, unit),
        "lost_move": move_finished_by(state, unit),
    }
    if refusal:
        return preview
    if isinstance(step, Heal):
        _add_healing(preview, unit, state.unit(step.target))
    elif isinstance(step, Build):
        _add_building(preview, state, step)
    else:
        _add_trap(preview, state, step)
    preview["details"] += f" It takes the place of the {unit.kind.name}'s attack."
    return preview


def _add_healing(preview: SupportPreview, unit: Unit, ally: Unit) -> None:
    most = cast(HealType, unit.kind.heal).health
    gain = health_regained(ally, most)
    preview["at"], preview["target"] = point_in_inches(ally.x, ally.y), ally.id
    preview["gain"] = gain
    preview["action"] = f"Heal the {ally.kind.name}"
    preview["outcome"] = f"+{gain} health, to {ally.health + gain} of {ally.kind.health}"
    preview["details"] = f"It restores up to {most} health, and never more than was lost."


def _add_building(preview: SupportPreview, state: ArenaState, step: Build) -> None:
    after = state.copy()
    after.apply(step, None)
    built = after.units[after.unit(step.unit).entry.builds]
    kind, covered = built.kind, targets_from(after, built, built.x, built.y)
    enemies = f"the {covered[0].kind.name}" if len(covered) == 1 else f"{len(covered)} enemies"
    preview["at"], preview["target"] = step.destination, built.id
    preview["zone"] = zone_from(state.board, step.x, step.y, kind, kind.attack.range)
    preview["action"] = f"Build the {kind.name}"
    preview["outcome"] = f"it covers {enemies if covered else 'the green ground'}"
    preview["details"] = (
        f"It has {kind.health} health, and attacks from your next turn, with "
        f"{dice_text(kind.attack.dice)}."
    )
    if covered:
        preview["details"] += f" It has a line to {listed(each.name for each in covered)}."


def _add_trap(preview: SupportPreview, state: ArenaState, step: LayTrap) -> None:
    after = state.copy()
    after.apply(step, None)
    traps = cast(TrapType, state.unit(step.unit).kind.traps)
    average = tenths(dice.average(traps.dice, CRITICAL, state.config.chain_criticals))
    gone = [trap.area for trap in state.traps if trap not in after.traps]
    preview["at"], preview["radius"] = step.destination, inches(traps.radius)
    preview["replaced"] = point_in_inches(gone[0].x, gone[0].y) if gone else None
    preview["action"] = "Move the oldest trap" if gone else "Lay a trap"
    preview["outcome"] = f"≈{average} damage to an enemy that stops on it"
    preview["details"] = (
        f"It goes off once, for {dice_text(traps.dice)}, on the first enemy that ends a move "
        "touching its circle. Passing through is safe, and the enemy can see it."
    )
