"""All that bots keep about one set-up. No answer depends on what has been asked before."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.rules.config import GameConfig, RosterEntry
from fireteam.games.arena.rules.movement import is_worthwhile
from fireteam.games.arena.rules.state import Unit
from fireteam.games.arena.tactics.combat.point import PointTables
from fireteam.games.arena.tactics.combat.profiles import Dice, Profile
from fireteam.games.arena.tactics.combat.shots import Shots
from fireteam.games.arena.tactics.combat.stances import Stance, Stances
from fireteam.games.arena.tactics.combat.threats import Threats
from fireteam.games.arena.tactics.ground.spots import Ground

MOST_BYTES: Final = 24_000_000
"""A set-up's tables are made afresh when they have grown to about this."""
MOST_SETUPS: Final = 3
_RECENT_THREATS: Final = 16


class Tables:
    """`walkers`, `profiles` and `ranks` are by unit index. Units of one class share theirs.

    `largest_team` is the most units that a side can have on the table.
    """

    def __init__(self, config: GameConfig) -> None:
        dice, made = Dice(config), list[Profile]()
        walkers: dict[str, Profile] = {}
        profiles: dict[str, Profile] = {}
        for entry in config.roster:
            key = entry.kind.key
            if key not in walkers:
                walkers[key] = profiles[key] = _add_profiles(made, entry, config, dice, False)
                if is_worthwhile(Unit(entry), entry.kind.jump):
                    profiles[key] = _add_profiles(made, entry, config, dice, True)
        orders = sorted({profile.order() for profile in profiles.values()})
        self.dice: Final = dice
        self.walkers: Final = vec[Profile]([walkers[entry.kind.key] for entry in config.roster])
        self.profiles: Final = vec[Profile]([profiles[entry.kind.key] for entry in config.roster])
        self.ranks: Final = vec[i64]([orders.index(each.order()) for each in self.profiles])
        self.largest_team: Final[i64] = max(_most_units(config, 0), _most_units(config, 1))
        self.ground: Final = Ground(config.board)
        self.stances: Final = Stances(self.ground, len(made))
        self.shots: Final = Shots(self.stances)
        self.point: Final = PointTables(self.stances)
        self._threats: Final = vec[Threats | None]([None] * _RECENT_THREATS)

    def stance_at(self, unit: Unit, x: i64, y: i64) -> Stance:
        """With its jump, if it has the health for that."""
        can_jump = unit.health > unit.kind.jump.cost
        profile = self.profiles[unit.index] if can_jump else self.walkers[unit.index]
        if unit.cloaked or (unit.kind.can_cloak and not unit.on_table):
            profile = profile.cloaked
        return self.stances.of(profile, self.ground.spot_at(x, y))

    def threats_of(self, enemies: vec[Stance]) -> Threats:
        mixed: i64 = 0
        for enemy in enemies:
            mixed += enemy.hash
        place = mixed % 1009 % _RECENT_THREATS
        known = self._threats[place]
        if known is None or not _are_same(known.enemies, enemies):
            known = Threats(self.stances, enemies)
            self._threats[place] = known
        return known


def _add_profiles(
    made: list[Profile], entry: RosterEntry, config: GameConfig, dice: Dice, may_jump: bool
) -> Profile:
    """The class's profile, linked to those for cloaks. Every cloak counts as the weakest one."""
    own: list[Profile] = []
    for is_cloaked in [False, True] if entry.kind.can_cloak else [False]:
        profile = Profile(entry, config, dice, len(made), may_jump, is_cloaked)
        own.append(profile)
        made.append(profile)
        if config.has_cloaks and not profile.hits_many:
            limit = max([each.kind.cloak_range for each in config.roster])
            made.append(Profile(entry, config, dice, len(made), may_jump, is_cloaked, limit))
            profile.against_cloak = made[-1]
    for profile in own:
        profile.uncloaked, profile.cloaked = own[0], own[-1]
    return own[0]


def _most_units(config: GameConfig, side: i64) -> int:
    """A27, A31: those that it may pick, and those that they may build."""
    built = [entry.kind.is_built for entry in config.roster if entry.side == side]
    return min(len(built), config.draft + sum(built)) if config.draft else len(built)


def _are_same(some: vec[Stance], others: vec[Stance]) -> bool:
    same: i64 = 0
    while same < len(some) and same < len(others) and some[same] is others[same]:
        same += 1
    return same == len(some) and same == len(others)


_BY_DIGEST: Final[dict[bytes, Tables]] = {}


def tables_of(config: GameConfig) -> Tables:
    """Every game builds its own config, but those with the same values share their tables."""
    digest = config.digest()
    tables = _BY_DIGEST.get(digest)
    if tables is None or tables.ground.size > MOST_BYTES:
        _BY_DIGEST.pop(digest, None)
        for oldest in list(_BY_DIGEST)[: 1 - MOST_SETUPS]:
            _BY_DIGEST.pop(oldest, None)
        tables = _BY_DIGEST[digest] = Tables(config)
    return tables
