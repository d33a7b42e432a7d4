"""From checked models to the objects that the rules read."""

from typing import Any

from fireteam.games.arena.content.models import ArenaPack, Class, Map, Options, Spot, hundredths
from fireteam.games.arena.rules.config import (
    ANY_RANGE,
    SIDES,
    Board,
    GameConfig,
    HouseRules,
    UnitClass,
)
from fireteam.games.arena.rules.geometry.plane import Path


def outline_of(spots: list[Spot]) -> Path:
    """The corners in hundredths, without any that repeats the one before it."""
    corners = [(hundredths(x), hundredths(y)) for x, y in spots]
    following = corners[1:] + corners[:1]
    return tuple(
        corner for corner, after in zip(corners, following, strict=True) if corner != after
    )


def board_of(pack: ArenaPack, table: Map) -> Board:
    spawns = [table.spawns.red, table.spawns.blu] if table.spawns else []
    return Board(
        hundredths(table.size[0]),
        hundredths(table.size[1]),
        hundredths(pack.base) // 2,
        [outline_of(spots) for spots in table.terrain],
        [outline_of(spots) for spots in spawns],
    )


def class_of(key: str, card: Class) -> UnitClass:
    traits: dict[str, Any] = {}
    if card.run:
        traits.update(run_factor=card.run.factor)
    if card.bat:
        traits.update(bat_reach=hundredths(card.bat.reach), bat_dice=card.bat.dice)
    if card.jump:
        traits.update(jumps=True, jump_cost=card.jump.cost)
    if card.splash:
        traits.update(splash_range=hundredths(card.splash.range), splash_dice=card.splash.dice)
    if card.flame:
        traits.update(flames=True, burn=card.flame.burn)
    if card.reaction:
        traits.update(reaction_dice=card.reaction.dice)
    if card.steady:
        traits.update(steady_critical=card.steady.critical_from)
    if aim := card.aim:
        traits.update(aim_dice=aim.dice, aim_needs=aim.needs, scope_dice=aim.scoped_dice)
    if card.close:
        traits.update(close_range=hundredths(card.close.range), close_dice=card.close.dice)
    return UnitClass(
        key=key,
        name=card.name,
        health=card.health,
        move=hundredths(card.move),
        reach=ANY_RANGE if card.range == "any" else hundredths(card.range),
        dice=card.dice,
        **traits,
    )


def fixtures_of(pack: ArenaPack, table: Map, options: Options, first: str = "red") -> GameConfig:
    kinds = {key: class_of(key, card) for key, card in pack.classes.items()}
    rosters = [[kinds[key] for key in keys] for keys in (pack.rosters.red, pack.rosters.blu)]
    house_rules = HouseRules(**options.model_dump())
    return GameConfig(board_of(pack, table), rosters, house_rules, SIDES.index(first))
