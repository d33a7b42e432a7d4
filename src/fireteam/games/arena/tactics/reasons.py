"""What a step achieves, in a plain sentence."""

from __future__ import annotations

from typing import Final

from fireteam.engine.steps import End, Step
from fireteam.games.arena.paths.visibility import survey_of
from fireteam.games.arena.rules.attack import checked_targets
from fireteam.games.arena.rules.interruptions import along
from fireteam.games.arena.rules.odds import defeat_chance, hit_chance, mean_loss
from fireteam.games.arena.rules.pending import AwaitingReaction, Volley
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack, Fire, Move, Place
from fireteam.games.arena.rules.targets import may_attack, reaction_volley, targets_from, volleys
from fireteam.games.arena.tactics.menace import menaces_of
from fireteam.games.arena.tactics.stops import Stop

_REGIONS: Final = [
    ["top left", "top", "top right"],
    ["left", "centre", "right"],
    ["bottom left", "bottom", "bottom right"],
]


def reason(state: ArenaState, step: Step) -> str:
    asked = state.pending()
    if isinstance(asked, AwaitingReaction):
        gunner, mover = state.units[asked.gunner], state.units[asked.mover]
        if not isinstance(step, Fire):
            return f"The {gunner.name} keeps its shot for a later mover."
        odds = _odds(state, [reaction_volley(gunner, mover)], 1.0)
        return f"The {gunner.name} fires at the {mover.name} as it moves: {odds}."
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
    verb = "flames" if unit.kind.flames else "shoots"
    if step.steady:
        verb = f"gives up its move to {'scope in on' if unit.kind.scope_dice else 'fire steady at'}"
    rolls = volleys(state, unit, unit.x, unit.y, targets, step.steady)
    odds = _odds(state, rolls, hit_chance(unit, step.steady))
    return f"The {unit.name} {verb} {_listed(targets)}: {odds}."


def _odds(state: ArenaState, rolls: list[Volley], hits: float) -> str:
    damage, removal, likeliest = 0.0, 0.0, ""
    for volley in rolls:
        for index in volley.victims:
            victim = state.units[index]
            damage += hits * mean_loss(state, volley, victim.health)
            chance = hits * defeat_chance(state, volley, victim.health)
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
    x, y = step.path[-1]
    verb = "rocket-jumps" if step.jump else "runs" if unit.kind.runs else "moves"
    gains = []
    halts = along(state, unit, step.path, step.jump)
    batted = [state.units[halt.enemy] for halt in halts if not halt.is_reaction]
    if batted:
        gains.append(f"bats {_listed(batted)} on the way")
    targets = targets_from(state, unit, x, y) if may_attack(state, unit) else []
    if targets:
        gains.append(f"has a shot at {_listed(targets)}")
    gains.append(_footing(state, unit, x, y))
    return f"The {unit.name} {verb} to {_region(state, x, y)}: it {_joined(gains)}."


def _footing(state: ArenaState, unit: Unit, x: int, y: int) -> str:
    """How the move changes who can reach it, or else how near it is."""
    survey = survey_of(state.board)
    here = Stop(unit.x, unit.y, survey.lattice.nearest(unit.x, unit.y))
    there = Stop(x, y, survey.lattice.nearest(x, y))
    enemies = menaces_of(state, survey, 1 - unit.side)
    before = [enemy.unit for enemy in enemies if enemy.damage_at(here, 1.0) > 0.0]
    after = [enemy.unit for enemy in enemies if enemy.damage_at(there, 1.0) > 0.0]
    escaped = [enemy for enemy in before if enemy not in after]
    if escaped:
        return f"should be safe from {_listed(escaped)}"
    if after:
        return f"risks an attack from {_listed(after)}"
    walks = [enemy.walk_from(there) for enemy in enemies]
    nearest = enemies[walks.index(min(walks))]
    if min(walks) < nearest.walk_from(here):
        return f"closes on the {nearest.unit.name} without coming under fire"
    return "should stay out of harm's way"


def _region(state: ArenaState, x: int, y: int) -> str:
    board = state.board
    return f"the {_REGIONS[3 * y // board.height][3 * x // board.width]} of the table"


def _listed(units: list[Unit]) -> str:
    return _joined([f"the {unit.name}" for unit in units])


def _joined(parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} and {parts[-1]}"
