"""What a unit gains by standing in a new place, apart from an attack in this turn."""

from math import ceil, hypot

from fireteam.engine.wording import tenths
from fireteam.games.arena.explanations.facts import gap_between, names_of, threats_to
from fireteam.games.arena.rules.classes import OWN_MOVE
from fireteam.games.arena.rules.lengths import inches, length_text
from fireteam.games.arena.rules.measuring import sight_through_units
from fireteam.games.arena.rules.state import ArenaState, Unit


def _reach_of(unit: Unit) -> int:
    """The widest gap from which it could move and then attack, if nothing were in the way."""
    kind = unit.kind
    ways = [way for way in (kind.walk, kind.jump) if way.is_available]
    reaches = [kind.attack.range, *(ability.reach for ability in kind.by_timing[OWN_MOVE])]
    return max(way.distance for way in ways) + max(reaches)


def _in_reach_of(state: ArenaState, unit: Unit) -> set[str]:
    enemies = state.team(1 - unit.side)
    return {each.id for each in enemies if gap_between(state, unit, each) <= _reach_of(each)}


def _is_hidden(state: ArenaState, unit: Unit, enemy: Unit) -> bool:
    """By terrain alone, where they stand in this position. A28: nothing hides it from a lob."""
    if enemy.kind.attack.unseen_dice:
        return False
    unit, enemy = state.units[unit.index], state.units[enemy.index]
    return not sight_through_units(state, unit.x, unit.y, enemy.x, enemy.y).is_clear()


def _cover(state: ArenaState, unit: Unit) -> list[str]:
    """The enemies that have it in range, but from which terrain hides it."""
    hidden = [
        enemy
        for enemy in state.team(1 - unit.side)
        if gap_between(state, unit, enemy) <= enemy.kind.attack.range
        and _is_hidden(state, unit, enemy)
    ]
    return [f"Terrain hides {unit.name} from {names_of(hidden)}."] if hidden else []


def protection(worse: ArenaState, better: ArenaState, unit: Unit, enemy: Unit) -> str:
    """What the better position does to keep the unit from that enemy, to follow "It"."""
    if not better.units[enemy.index].on_table:
        return f"removes {enemy.name} first, with typical rolls"
    if enemy.id not in _in_reach_of(better, unit):
        return f"keeps {unit.name} beyond a move and an attack by {enemy.name}"
    if _is_hidden(better, unit, enemy) and not _is_hidden(worse, unit, enemy):
        return f"puts terrain between {unit.name} and {enemy.name}"
    was, now = (length_text(gap_between(state, unit, enemy)) for state in (worse, better))
    if _is_hidden(better, unit, enemy):
        return f"keeps {unit.name} behind terrain, {now} in from {enemy.name}"
    if float(now) > float(was):
        return f"leaves {unit.name} {now} in from {enemy.name} instead of {was}"
    return f"spares {unit.name}"


def change_of_distance(before: ArenaState, after: ArenaState, unit: Unit) -> str:
    """The first that applies: out of an enemy's reach, nearer to one, or nearer to an ally."""
    enemies = after.team(1 - unit.side)
    escaped = _in_reach_of(before, unit) - _in_reach_of(after, unit)
    if escaped:
        names = names_of(enemy for enemy in enemies if enemy.id in escaped)
        return f"That takes {unit.name} beyond a move and an attack by {names}."
    enemy = min(enemies, key=lambda each: gap_between(after, unit, each))
    was, now = gap_between(before, unit, enemy), gap_between(after, unit, enemy)
    if now < was:
        # Far from the enemy, it goes without saying.
        is_notable = _reach_of(enemy) < now <= 2 * _reach_of(enemy)
        safe = ", still beyond its move and attack" if is_notable else ""
        return f"That closes on {enemy.name}, {_gaps(was, now)}{safe}."
    allies = [each for each in after.team(unit.side) if each.id != unit.id]
    ally = min(allies, key=lambda each: gap_between(after, unit, each), default=None)
    if ally and (gap := gap_between(after, unit, ally)) < gap_between(before, unit, ally):
        return f"That closes up to {ally.name}, {_gaps(gap_between(before, unit, ally), gap)}."
    return f"That keeps {unit.name} back from {enemy.name}, {_gaps(was, now)}."


def _gaps(was: int, now: int) -> str:
    change = f" instead of {length_text(was)}" if inches(abs(now - was)) >= 0.5 else ""
    return f"{length_text(now)} in away{change}"


def deployment(state: ArenaState, unit: Unit) -> list[str]:
    """For a unit that has just been placed."""
    enemies = state.team(1 - unit.side)
    if not enemies:
        away = hypot(2 * unit.x - state.board.width, 2 * unit.y - state.board.height) / 2
        moves = ceil(away / max(1, int(unit.kind.walk.distance)))
        return [
            f"There {unit.name} is {tenths(inches(round(away)))} in from the centre of the table, "
            f"which takes it at least {moves} move{'' if moves == 1 else 's'}."
        ]
    enemy = min(enemies, key=lambda each: gap_between(state, unit, each))
    gap = length_text(gap_between(state, unit, enemy))
    return [f"There {unit.name} is {gap} in from {enemy.name}.", *exposure(state, unit)]


def exposure(state: ArenaState, unit: Unit) -> list[str]:
    """Whom it is open to, or else what hides it."""
    threats = threats_to(state, unit)
    return [f"{unit.name} will be open to {names_of(threats)}."] if threats else _cover(state, unit)
