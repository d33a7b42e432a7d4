"""From checked models to the objects that the rules read."""

from fireteam.engine.events import Json
from fireteam.games.arena.content.classes import NOT_INHERITED, Class
from fireteam.games.arena.content.models import ArenaPack, Map
from fireteam.games.arena.content.modes import mode_of
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.content.value_types import Point
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.classes import ANY_RANGE, UnitClass
from fireteam.games.arena.rules.config import SIDES, GameConfig
from fireteam.games.arena.rules.lengths import bounds, hundredths, outline_in_hundredths


def board_of(pack: ArenaPack, table: Map) -> Board:
    spawns = [table.spawns.red, table.spawns.blu] if table.spawns else []
    return Board(
        hundredths(table.size[0]),
        hundredths(table.size[1]),
        hundredths(pack.base) // 2,
        [outline_in_hundredths(points) for points in table.terrain],
        [outline_in_hundredths(points) for points in spawns],
    )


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
    rosters = [pack.rosters.red, pack.rosters.blu]
    cards = {key: pack.classes[key] for roster in rosters for key in roster}
    kinds = {key: class_of(key, card, options) for key, card in cards.items()}

    def values_in_play() -> Json:
        return {
            "base": hundredths(pack.base),
            "rosters": rosters,
            "classes": {
                key: card.model_dump(mode="json", exclude=NOT_INHERITED, exclude_none=True)
                for key, card in cards.items()
            },
            "map": table.model_dump(mode="json", exclude={"name", "description"}),
            "mode": pack.mode,
            "options": options.model_dump(),
        }

    return GameConfig(
        board_of(pack, table),
        [[kinds[key] for key in roster] for roster in rosters],
        mode_of(pack.mode, options),
        options.model_dump(),
        SIDES.index(first),
        values_in_play,
    )
