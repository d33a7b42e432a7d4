"""What a step achieves, in a plain sentence."""

from __future__ import annotations

from typing import Final

from fireteam.engine.steps import End, Step
from fireteam.games.arena.paths.roadmap import Site
from fireteam.games.arena.rules.attack import checked_targets
from fireteam.games.arena.rules.interruptions import encounter_roll, interruptions_along
from fireteam.games.arena.rules.odds import defeat_chance, hit_chance, mean_loss
from fireteam.games.arena.rules.pending import AwaitingReaction, DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack, Fire, Move, Place
from fireteam.games.arena.rules.targets import damage_rolls, may_attack, targets_from
from fireteam.games.arena.rules.wording import listed
from fireteam.games.arena.tactics.scoring.threat import threats_of
from fireteam.games.arena.tactics.tables.unit_lookups import locator_of

_REGIONS: Final = [
    ["top left", "top", "top right"],
    ["left", "centre", "right"],
    ["bottom left", "bottom", "bottom right"],
]


def reason(state: ArenaState, step: Step) -> str:
    asked = state.pending()
    if isinstance(asked, AwaitingReaction):
        reactor, mover = state.units[asked.reactor], state.units[asked.mover]
        if not isinstance(step, Fire):
            return f"The {reactor.name} keeps its shot for a later mover."
        odds = _odds(state, [encounter_roll(state, asked.encounter)], 1.0)
        return f"The {reactor.name} fires at the {mover.name} as it moves: {odds}."
    if isinstance(step, Attack):
        return _attack(state, step)
    if isinstance(step, Move):
        return _move(state, step)
    if isinstance(step, Place):
        where = _region(state, step.x, step.y)
        return f"The {state.unit(step.unit).name} deploys in its spawn area, at {where}."
    if isinstance(step, End):
        return "The turn ends, and the units that have not moved hold their ground."
    return "The dice decide." if state.dice_due() else "The game is given up."


def _attack(state: ArenaState, step: Attack) -> str:
    unit = state.unit(step.unit)
    targets = checked_targets(state, unit, step.targets)
    verb = unit.kind.attack_type(step.steady).verb
    rolls = damage_rolls(state, unit, unit.x, unit.y, targets, step.steady)
    odds = _odds(state, rolls, hit_chance(unit, step.steady))
    return f"The {unit.name} {verb} {_unit_names(targets)}: {odds}."


def _odds(state: ArenaState, rolls: list[DamageRoll], hits: float) -> str:
    damage, removal, likeliest = 0.0, 0.0, ""
    for roll in rolls:
        for index in roll.victims:
            victim = state.units[index]
            damage += hits * mean_loss(state, roll, victim.health)
            chance = hits * defeat_chance(state, roll, victim.health)
            if chance > removal:
                removal, likeliest = chance, victim.name
    words = f"{damage:.1f} damage on average"
    if removal < 0.05:
        return words
    if removal > 1.0 - 1e-12:
        return f"{words}, and it is certain to remove the {likeliest}"
    return f"{words}, and {min(round(100 * removal), 99)} chances in 100 to remove the {likeliest}"


def _move(state: ArenaState, step: Move) -> str:
    unit = state.unit(step.unit)
    x, y = step.corners[-1]
    verb = unit.kind.move_type(step.jump).verb
    victims: dict[str, list[Unit]] = {}
    for each in interruptions_along(state, unit, step.corners, step.jump):
        if not each.is_reaction:
            victims.setdefault(each.verb, []).append(state.units[each.enemy])
    gains = [f"{hits} {_unit_names(units)} on the way" for hits, units in victims.items()]
    targets = targets_from(state, unit, x, y) if may_attack(state, unit) else []
    if targets:
        gains.append(f"has a shot at {_unit_names(targets)}")
    gains.append(_safety(state, unit, x, y))
    return f"The {unit.name} {verb} to {_region(state, x, y)}: it {listed(gains)}."


def _safety(state: ArenaState, unit: Unit, x: int, y: int) -> str:
    """How the move changes who can reach it, or else how near it is."""
    locator = locator_of(state.config)
    here, there = locator.locate(unit).site, Site(x, y, locator.tables.roadmap.node_at(x, y))
    enemies = threats_of(state, locator, 1 - unit.side)
    before = [enemy.unit for enemy in enemies if enemy.damage_at(here, 1.0) > 0.0]
    after = [enemy.unit for enemy in enemies if enemy.damage_at(there, 1.0) > 0.0]
    escaped = [enemy for enemy in before if enemy not in after]
    if escaped:
        return f"should be safe from {_unit_names(escaped)}"
    if after:
        return f"risks an attack from {_unit_names(after)}"
    walks = [enemy.at.walk_from_site(there) for enemy in enemies]
    nearest = enemies[walks.index(min(walks))]
    if min(walks) < nearest.at.walk_from_site(here):
        return f"closes on the {nearest.unit.name} without coming under fire"
    return "should stay out of harm's way"


def _region(state: ArenaState, x: int, y: int) -> str:
    board = state.board
    return f"the {_REGIONS[3 * y // board.height][3 * x // board.width]} of the table"


def _unit_names(units: list[Unit]) -> str:
    return listed([f"the {unit.name}" for unit in units])
