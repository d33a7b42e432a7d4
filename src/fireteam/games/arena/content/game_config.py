"""From checked models to the objects that the rules read."""

from fireteam.engine.events import Json
from fireteam.games.arena.content.classes import NOT_INHERITED, Class
from fireteam.games.arena.content.default_point import default_point
from fireteam.games.arena.content.models import ArenaPack, ControlPoint, Map
from fireteam.games.arena.content.modes import mode_of
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.content.value_types import Point
from fireteam.games.arena.paths.spawn_capacity import ENOUGH_PLACES, free_places
from fireteam.games.arena.rules.board import Board, Circle
from fireteam.games.arena.rules.classes import ANY_RANGE, UnitClass
from fireteam.games.arena.rules.config import SIDES, GameConfig
from fireteam.games.arena.rules.geometry.plane import Path, squared
from fireteam.games.arena.rules.lengths import (
    bounds,
    hundredths,
    outline_in_hundredths,
    point_in_hundredths,
)


def board_of(pack: ArenaPack, table: Map, point: Circle | None = None) -> Board:
    spawns = [table.spawns.red, table.spawns.blu] if table.spawns else []
    return Board(
        hundredths(table.size[0]),
        hundredths(table.size[1]),
        hundredths(pack.base) // 2,
        [outline_in_hundredths(points) for points in table.terrain],
        [outline_in_hundredths(points) for points in spawns],
        point,
        tuple(map(point_in_hundredths, table.health_packs)),
    )


def point_of(pack: ArenaPack, table: Map) -> Circle:
    """A23: the map's own point, or else the one that it is given."""
    if table.point:
        return Circle(*point_in_hundredths(table.point.at), hundredths(table.point.radius))
    radius = ControlPoint.model_fields["radius"].default
    return Circle(*default_point(board_of(pack, table)), hundredths(radius))


def _respawn_places(board: Board, side: int) -> Path:
    """A26: places for bases all over the spawn area, nearest to the point first."""
    point = board.point
    if point is None or not board.spawns:
        return ()
    places = free_places(board, side, [], ENOUGH_PLACES)
    return tuple(sorted(places, key=lambda at: squared(at[0] - point.x, at[1] - point.y)))


def deployment_board(pack: ArenaPack, table: Map) -> Board:
    """The board with only the terrain that could be in a spawn area, which is quicker to build."""
    assert table.spawns is not None
    near: dict[int, list[Point]] = {}
    for spawn in table.spawns.red, table.spawns.blu:
        left, top, right, bottom = bounds(spawn)
        for number, points in enumerate(table.terrain):
            least_x, least_y, most_x, most_y = bounds(points)
            if least_x <= right and most_x >= left and least_y <= bottom and most_y >= top:
                near[number] = points
    return board_of(pack, table.model_copy(update={"terrain": list(near.values())}))


def class_of(key: str, card: Class, options: Options) -> UnitClass:
    abilities = [each for table in card.abilities().values() for each in table.records(options)]
    reach = ANY_RANGE if card.range == "any" else hundredths(card.range)
    move = hundredths(card.move)
    return UnitClass(key, card.name, card.health, move, reach, card.dice, abilities)


def config_of(pack: ArenaPack, table: Map, options: Options, first: str = "red") -> GameConfig:
    rosters = [pack.with_built(pack.rosters.red), pack.with_built(pack.rosters.blu)]
    cards = {key: pack.classes[key] for roster in rosters for key in roster}
    kinds = {key: class_of(key, card, options) for key, card in cards.items()}
    mode = mode_of(pack.mode, options)
    board = board_of(pack, table, point_of(pack, table) if mode.captures_to_win else None)
    unused = {"name", "description", *([] if board.point else ["point"])}
    unused |= set() if table.health_packs else {"health_packs"}

    def values_in_play() -> Json:
        return {
            "base": hundredths(pack.base),
            "rosters": rosters,
            "classes": {
                key: card.model_dump(mode="json", exclude=NOT_INHERITED, exclude_none=True)
                for key, card in cards.items()
            },
            "map": table.model_dump(mode="json", exclude=unused),
            "mode": pack.mode,
            "options": options.model_dump(
                exclude=options.unused(pack.mode, bool(table.health_packs))
            ),
            **({"draft": pack.draft} if pack.draft else {}),
        }

    return GameConfig(
        board,
        [[kinds[key] for key in roster] for roster in rosters],
        mode,
        options.model_dump(),
        SIDES.index(first),
        pack.draft,
        [_respawn_places(board, side) if mode.respawn_turns else () for side in range(2)],
        values_in_play,
    )
