"""The deployment that the table proposes: the bots' own, staggered so that each figure shows."""

from fireteam.games.arena.rules.geometry.plane import Point, squared
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Place
from fireteam.games.arena.tactics.deployment import open_spawn_points, ready_deployment

# In radii of a base: how near another's base must be for a figure to hide much of that unit.
FIGURE_WIDTH = 1.8
FIGURE_HEIGHT = 3.6


def proposed_deployment(state: ArenaState) -> list[Place]:
    """A place for each unit that the deploying side has left."""
    ready = ready_deployment(state)
    if not ready:
        return []
    trial, offered = state.copy(), open_spawn_points(state)
    units = {unit.id: unit for unit in trial.undeployed(trial.turn)}
    wanted = {place.unit: (place.x, place.y) for place in ready}
    hidden: list[Unit] = []
    for name, (x, y) in wanted.items():
        unit = units[name]
        unit.x, unit.y, unit.on_table = x, y, _is_clear(trial, unit, (x, y))
        if not unit.on_table:
            hidden.append(unit)
    for unit in hidden:
        unit.on_table = True
    for unit in hidden:
        clear = [point for point in offered if _is_clear(trial, unit, point)]
        nearest = sorted((squared(x - unit.x, y - unit.y), x, y) for x, y in clear)
        if nearest:
            _, unit.x, unit.y = nearest[0]
    return [Place(name, units[name].x, units[name].y) for name in wanted]


def _is_clear(state: ArenaState, unit: Unit, point: Point) -> bool:
    """Whether the unit could stand there, neither hiding an ally nor hidden by one."""
    (x, y), radius = point, float(state.board.radius)
    return overlapped(state, unit, x, y) is None and not any(
        float(abs(ally.x - x)) < FIGURE_WIDTH * radius
        and float(abs(ally.y - y)) < FIGURE_HEIGHT * radius
        for ally in state.team(unit.side)
        if ally is not unit
    )
