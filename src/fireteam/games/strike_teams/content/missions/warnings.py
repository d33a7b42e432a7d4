"""Flaws of design in a pack's tiles, levels and balance."""

from collections.abc import Iterator

from fireteam.engine.errors import BadFile, Fault
from fireteam.games.strike_teams.content.field_types import MOST_HEROES
from fireteam.games.strike_teams.content.maps import board_of
from fireteam.games.strike_teams.content.mission_tables import Tile
from fireteam.games.strike_teams.content.missions.building import map_and_mission
from fireteam.games.strike_teams.content.missions.checks import as_map
from fireteam.games.strike_teams.content.missions.draw import Draw, completed, with_role
from fireteam.games.strike_teams.content.missions.loadouts import build_points, top_level
from fireteam.games.strike_teams.content.models import StrikePack
from fireteam.games.strike_teams.rules.squares import column_of, row_of, square_name

_TRIAL_SEEDS = 2


def mission_table_warnings(pack: StrikePack) -> Iterator[Fault]:
    for ident, tile in pack.tiles.items():
        yield from _tile_warnings(pack, tile, f"tiles.{ident}.rows")
    if pack.scenarios:
        yield from _unbuyable_cards(pack)
        yield from _failed_draws(pack)
    for table, known in (("characters", pack.characters), ("scenarios", pack.scenarios)):
        for ident in getattr(pack.balance, table):
            if ident not in known:
                yield Fault(f"balance.{table}.{ident}", f"is not among the {table}; remove it")


def _tile_warnings(pack: StrikePack, tile: Tile, key: str) -> Iterator[Fault]:
    board = board_of(as_map(tile), pack, pack.options.wall_corners_block)
    floor, last = board.floor(), len(tile.rows) - 1
    joined = max((board.steps_from((at,)) for at in floor), key=len, default={})
    if cut_off := [square_name(at) for at in floor if at not in joined]:
        message = "cut off from the rest of the tile; open a way, or make it solid"
        yield Fault(key, f"{', '.join(cut_off)}: {message}")
    # The bottom of an entrance is always the edge of the map.
    sides = {"top": (row_of, 0), "left": (column_of, 0), "right": (column_of, last)}
    sides |= {} if board.green else {"bottom": (row_of, last)}
    for side, (line_of, line) in sides.items():
        if not any(line_of(at) == line for at in floor):
            yield Fault(key, f"its {side} side is solid, so no door fits there; add some floor")
    if board.green and board.white:
        yield Fault(key, "white points this near to the green ones are never used; remove each W")


def _unbuyable_cards(pack: StrikePack) -> Iterator[Fault]:
    top = top_level(pack)
    for ident, card in pack.cards.items():
        if card.level > top:
            message = f"no loadout can hold this card, as the highest level is {top}; lower it"
            yield Fault(f"cards.{ident}.level", message)
        if card.build > (most := build_points(pack, top)):
            message = f"no loadout can hold this card, as the highest level gives {most}; lower it"
            yield Fault(f"cards.{ident}.build", message)


def _failed_draws(pack: StrikePack) -> Iterator[Fault]:
    for heroes in range(1, min(MOST_HEROES, len(with_role(pack, "hero"))) + 1):
        try:
            for seed in range(_TRIAL_SEEDS):
                map_and_mission(pack, completed(pack, Draw(seed=seed, heroes=heroes)))
        except BadFile as error:
            yield Fault("tiles", f"for a team of {heroes}, {error.faults[0].message}")
