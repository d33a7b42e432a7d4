"""Flaws of design in a playable pack."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from fireteam.engine.errors import Fault
from fireteam.games.strike_teams.content.checks import spawn_faults
from fireteam.games.strike_teams.content.game_config import ConfigSource, config_of
from fireteam.games.strike_teams.content.maps import board_of, square_pair
from fireteam.games.strike_teams.content.mission_checks import placement_faults
from fireteam.games.strike_teams.content.missions.warnings import mission_table_warnings
from fireteam.games.strike_teams.content.models import Map, Mission, StrikePack
from fireteam.games.strike_teams.content.objectives import OBJECTIVE_KINDS, objective_rule
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.config import HEROES
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.squares import square_name

_MOST_NAMED = 6


def pack_warnings(values: StrikePack) -> list[Fault]:
    found: list[Fault] = []
    walks = [_longest_walk(values, ident) for ident in values.missions]
    for ident, layout in values.maps.items():
        key = f"maps.{ident}"
        board = board_of(layout, values, values.options.wall_corners_block)
        steps = board.steps_from(board.green)
        found += _layout(board, layout, steps, key)
        for mission, walk in zip(values.missions.values(), walks, strict=True):
            found += spawn_faults(values, mission, layout, key)
            found += placement_faults(values, mission, layout, key)
            found += _objectives(values, board, mission, key)
            found += _distant_points(board, steps, mission, walk, key)
    found += mission_table_warnings(values)
    return [replace(fault, warning=True) for fault in dict.fromkeys(found)]


def _warning(key: str, squares: Iterable[int], message: str) -> Iterator[Fault]:
    """A fault if there are any squares, which it lists before the message."""
    if names := tuple(map(square_name, squares)):
        more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        yield Fault(key, f"{', '.join(names[:_MOST_NAMED])}{more}: {message}", highlight=names)


def _layout(board: Board, layout: Map, steps: dict[int, int], key: str) -> Iterator[Fault]:
    rows = f"{key}.rows"
    cut_off = [square for square in board.floor() if square not in steps]
    white = [each for each in board.white if not any(n in steps for n in board.neighbours(each))]
    fix = "open a way from a green point"
    yield from _warning(rows, white, f"no hero can reach a square beside this white point; {fix}")
    control = [square for square in board.control if square not in steps]
    yield from _warning(rows, control, f"no hero can reach this control square; {fix}")
    rest = sorted(set(cut_off) - set(white) - set(control))
    yield from _warning(rows, rest, f"no hero can reach this floor; {fix}, or make it solid")
    walled_in = [point for point in board.green if not board.neighbours(point)]
    yield from _warning(rows, walled_in, "a hero cannot leave this green point; remove a wall")
    seen = set()
    needless = []
    for wall in layout.walls:
        pair = frozenset(square_pair(wall))
        if pair in seen or pair & board.solid:
            needless += sorted(pair)
        seen.add(pair)
    message = "a wall here is listed twice or touches a solid square; remove it"
    yield from _warning(f"{key}.walls", dict.fromkeys(needless), message)


def _objectives(pack: StrikePack, board: Board, mission: Mission, key: str) -> Iterator[Fault]:
    for stage in mission.stages:
        for objective in stage.objectives:
            rule, needs = objective_rule(pack, objective), OBJECTIVE_KINDS[objective.kind].needs
            if needs and not (rule.squares_to_destroy(board) or rule.squares_to_hold(board)):
                lack = needs.format(target=objective.target)
                yield Fault(f"{key}.rows", f"{stage.name} cannot be scored: the map has no {lack}")


def _longest_walk(pack: StrikePack, mission: str) -> int:
    """More squares than any hero could cover in the whole mission."""
    any_map = next(iter(pack.maps.values()))
    config = config_of(ConfigSource(pack, any_map, mission, pack.options))
    a_round = max(
        hero.income + 1 + sum(max(0, p.move.squares - p.cost) for p in hero.powers if p.move)
        for hero in config.characters_by_side[HEROES]
    )
    return a_round * sum(stage.rounds for stage in config.stages)


def _distant_points(
    board: Board, steps: dict[int, int], mission: Mission, longest_walk: int, key: str
) -> Iterator[Fault]:
    distant = [at for at in board.white if steps.get(at, 0) - 1 + DESTROY_COST > longest_walk]
    message = f"no hero can destroy this white point before {mission.name} ends; move it nearer"
    yield from _warning(f"{key}.rows", distant, message)
