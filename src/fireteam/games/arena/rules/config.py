"""What never changes during a game: the table, the classes and the house rules."""

from typing import Final

from fireteam.games.arena.rules.geometry.plane import INCH, Path
from fireteam.games.arena.rules.geometry.terrain import Terrain

SIDES: Final = ("red", "blu")
ANY_RANGE: Final = 300 * INCH
"""Longer than the diagonal of the largest table."""
CRITICAL: Final = 6


def side_id(side: int) -> str:
    return "blu" if side else "red"


class Board:
    """A6: the table, and the radius of every base on it. Spawn areas are by side, if it has any."""

    def __init__(
        self, width: int, height: int, radius: int, terrain: list[Path], spawns: list[Path]
    ) -> None:
        self.width: Final = width
        self.height: Final = height
        self.radius: Final = radius
        self.terrain: Final = Terrain(terrain)
        self.spawns: Final = [Terrain([corners]) for corners in spawns]

    def has_room_for(self, x: int, y: int) -> bool:
        """A6: whether a base there is wholly on the table."""
        radius = self.radius
        return radius <= x <= self.width - radius and radius <= y <= self.height - radius

    def is_on_terrain(self, x: int, y: int) -> bool:
        """A6: touching terrain is not being on it."""
        return self.terrain.under(x, y, self.radius) is not None


class UnitClass:
    """A class's card. A trait that it lacks has 0 dice, or is False."""

    def __init__(
        self,
        *,
        key: str,
        name: str,
        health: int,
        move: int,
        reach: int,
        dice: int,
        run_factor: int = 0,
        bat_reach: int = 0,
        bat_dice: int = 0,
        jumps: bool = False,
        jump_cost: int = 0,
        splash_range: int = 0,
        splash_dice: int = 0,
        flames: bool = False,
        burn: int = 0,
        reaction_dice: int = 0,
        steady_critical: int = CRITICAL,
        aim_dice: int = 0,
        aim_needs: int = 0,
        scope_dice: int = 0,
        close_range: int = 0,
        close_dice: int = 0,
    ) -> None:
        self.key: Final = key
        self.name: Final = name
        self.health: Final = health
        self.move: Final = move
        self.range: Final = reach
        self.has_any_range: Final = reach == ANY_RANGE
        self.dice: Final = dice
        self.runs: Final = run_factor > 0
        # A9, A13: the longest path that it may take.
        self.stride: Final = move * max(run_factor, 1)
        self.bat_reach: Final = bat_reach
        self.bat_dice: Final = bat_dice
        self.jumps: Final = jumps
        self.jump_cost: Final = jump_cost
        self.splash_range: Final = splash_range
        self.splash_dice: Final = splash_dice
        self.flames: Final = flames
        self.burn: Final = burn
        self.reaction_dice: Final = reaction_dice
        self.steady_critical: Final = steady_critical
        self.aim_dice: Final = aim_dice
        self.aim_needs: Final = aim_needs
        self.scope_dice: Final = scope_dice
        self.close_range: Final = close_range
        self.close_dice: Final = close_dice
        # A20, A22: whether `steady` means anything for it.
        self.steadies: Final = steady_critical < CRITICAL or scope_dice > 0

    def abilities(self) -> list[str]:
        """Its keys in `ABILITIES`."""
        has = {
            "run": self.runs,
            "bat": self.bat_dice > 0,
            "jump": self.jumps,
            "splash": self.splash_dice > 0,
            "flame": self.flames,
            "reaction": self.reaction_dice > 0,
            "steady": self.steady_critical < CRITICAL,
            "aim": self.aim_dice > 0,
            "scope": self.scope_dice > 0,
        }
        return [ability for ability in has if has[ability]]


ABILITIES: Final = {
    "run": "Run",
    "bat": "BOINK!",
    "jump": "Rocket Jump",
    "splash": "Splash",
    "flame": "Flamethrower",
    "reaction": "Reaction fire",
    "steady": "Steady fire",
    "aim": "Aimed shot",
    "scope": "Scope In",
}


class HouseRules:
    """The pack's `[options]`, in a form that compiled code reads quickly."""

    def __init__(
        self,
        *,
        chain_criticals: bool,
        quiet_turns: int,
        bat_replaces_shotgun: bool,
        flame_rolls_per_target: bool,
        terrain_stops_splash: bool,
    ) -> None:
        self.chain_criticals: Final = chain_criticals
        self.quiet_turns: Final = quiet_turns
        self.bat_replaces_shotgun: Final = bat_replaces_shotgun
        self.flame_rolls_per_target: Final = flame_rolls_per_target
        self.terrain_stops_splash: Final = terrain_stops_splash


class Member:
    """A1: one place in a roster. `index` counts through RED's roster and then BLU's."""

    def __init__(self, index: int, side: int, kind: UnitClass, repeat: int) -> None:
        self.index: Final = index
        self.side: Final = side
        self.kind: Final = kind
        self.id: Final = f"{side_id(side)}-{kind.key}" + (f"-{repeat}" if repeat > 1 else "")
        self.name: Final = f"{side_id(side).upper()} {kind.name}" + (
            f" {repeat}" if repeat > 1 else ""
        )


class GameConfig:
    """Everything that the copies of a position share."""

    def __init__(
        self, board: Board, rosters: list[list[UnitClass]], options: HouseRules, first: int
    ) -> None:
        members: list[Member] = []
        for side, kinds in enumerate(rosters):
            for place, kind in enumerate(kinds):
                members.append(Member(len(members), side, kind, kinds[: place + 1].count(kind)))
        used = {ability for member in members for ability in member.kind.abilities()}
        abilities = {key: name for key, name in ABILITIES.items() if key in used}
        self.board: Final = board
        self.options: Final = options
        self.first: Final = first
        self.members: Final = members
        self.index_of: Final = {member.id: member.index for member in members}
        self.abilities: Final = abilities
        self.names: Final = {
            "red": "RED",
            "blu": "BLU",
            **{member.id: member.name for member in members},
            **abilities,
        }
