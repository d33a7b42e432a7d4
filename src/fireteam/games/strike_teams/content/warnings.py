"""Flaws of design in a playable pack."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from fireteam.engine.errors import Fault
from fireteam.games.strike_teams.content.cast import Source, scenario_of
from fireteam.games.strike_teams.content.checks import spawn_faults
from fireteam.games.strike_teams.content.maps import board_of, square_pair
from fireteam.games.strike_teams.content.models import Map, Mission, StrikePack
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.scenario import HEROES
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.squares import square_name

_NAMED = 6


def pack_warnings(values: StrikePack) -> list[Fault]:
    found: list[Fault] = []
    casts = [_means(values, ident) for ident in values.missions]
    for ident, plan in values.maps.items():
        key = f"maps.{ident}"
        board = board_of(plan, values, values.options.wall_corners_block)
        steps = board.steps_from(board.green)
        found += _layout(board, plan, steps, key)
        for mission, means in zip(values.missions.values(), casts, strict=True):
            found += spawn_faults(values, mission, plan, key)
            found += _objectives(board, mission, key)
            found += _distant_points(board, steps, mission, means, key)
    return [replace(fault, warning=True) for fault in dict.fromkeys(found)]


def _marked(key: str, squares: Iterable[int], message: str) -> Iterator[Fault]:
    """A fault if there are any squares, which it lists before the message."""
    if names := tuple(map(square_name, squares)):
        more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
        yield Fault(key, f"{', '.join(names[:_NAMED])}{more}: {message}", highlight=names)


def _layout(board: Board, plan: Map, steps: dict[int, int], key: str) -> Iterator[Fault]:
    rows = f"{key}.rows"
    cut_off = [square for square in board.floor() if square not in steps]
    white = [each for each in board.white if not any(n in steps for n in board.neighbours(each))]
    fix = "open a way from a green point"
    yield from _marked(rows, white, f"no hero can reach a square beside this white point; {fix}")
    control = [square for square in board.control if square not in steps]
    yield from _marked(rows, control, f"no hero can reach this control square; {fix}")
    rest = sorted(set(cut_off) - set(white) - set(control))
    yield from _marked(rows, rest, f"no hero can reach this floor; {fix}, or make it solid")
    boxed = [point for point in board.green if not board.neighbours(point)]
    yield from _marked(rows, boxed, "a hero cannot leave this green point; remove a wall")
    seen = set()
    idle = []
    for wall in plan.walls:
        pair = frozenset(square_pair(wall))
        if pair in seen or pair & board.solid:
            idle += sorted(pair)
        seen.add(pair)
    message = "a wall here is listed twice or touches a solid square; remove it"
    yield from _marked(f"{key}.walls", dict.fromkeys(idle), message)


def _objectives(board: Board, mission: Mission, key: str) -> Iterator[Fault]:
    kinds = {material.id for material in board.objects.values()}
    for stage in mission.stages:
        for objective in stage.objectives:
            if objective.kind == "control" and not board.control:
                lack = "control square; add an X"
            elif objective.kind == "demolish" and objective.target not in kinds:
                lack = f"{objective.target} to demolish; add one"
            else:
                continue
            yield Fault(f"{key}.rows", f"{stage.name} cannot be scored: the map has no {lack}")


def _means(pack: StrikePack, mission: str) -> int:
    """More squares than any hero could cover in the whole mission."""
    any_map = next(iter(pack.maps.values()))
    scenario = scenario_of(Source(pack, any_map, mission, pack.options))
    a_round = max(
        hero.income + 1 + sum(max(0, p.move.squares - p.cost) for p in hero.powers if p.move)
        for hero in scenario.teams[HEROES]
    )
    return a_round * sum(stage.rounds for stage in scenario.stages)


def _distant_points(
    board: Board, steps: dict[int, int], mission: Mission, means: int, key: str
) -> Iterator[Fault]:
    distant = [point for point in board.white if steps.get(point, 0) - 1 + DESTROY_COST > means]
    message = f"no hero can destroy this white point before {mission.name} ends; move it nearer"
    yield from _marked(f"{key}.rows", distant, message)
