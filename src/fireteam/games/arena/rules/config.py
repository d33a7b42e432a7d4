"""What never changes during a game: the table, the rosters, the mode and the house rules."""

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from fireteam.engine.events import Json
from fireteam.engine.keys import config_digest
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.classes import ENEMY_MOVE, OWN_MOVE, Ability, UnitClass
from fireteam.games.arena.rules.geometry.plane import Path
from fireteam.games.arena.rules.mode import Mode
from fireteam.games.arena.rules.wording import WORDING

SIDES: Final = ("red", "blu")


def side_id(side: i64) -> str:
    return "blu" if side else "red"


class RosterEntry:
    """A1: who a unit is. `index` counts through RED's roster and then BLU's.

    `number` counts the units of its class on its side, from 1.
    """

    def __init__(self, index: i64, side: i64, kind: UnitClass, number: int) -> None:
        self.index: Final = index
        self.side: Final = side
        self.kind: Final = kind
        self.number: Final = number
        self.id: Final = f"{side_id(side)}-{kind.key}" + (f"-{number}" if number > 1 else "")
        self.name: Final = f"{side_id(side).upper()} {kind.name}" + (
            f" {number}" if number > 1 else ""
        )
        # A31: the indexes of the unit that it builds, and of the one that builds it; or -1.
        self.builds: i64 = -1
        self.builder: i64 = -1


def _roster(rosters: list[list[UnitClass]]) -> list[RosterEntry]:
    roster: list[RosterEntry] = []
    for side, kinds in enumerate(rosters):
        for place, kind in enumerate(kinds):
            roster.append(RosterEntry(len(roster), side, kind, kinds[: place + 1].count(kind)))
    for entry in roster:
        build = entry.kind.build
        if build is not None:
            built = next(
                each
                for each in roster
                if each.side == entry.side and each.kind.key == build.unit and each.builder < 0
            )
            entry.builds, built.builder = built.index, entry.index
    return roster


class Encounter:
    """A14, A19: an ability that triggers, once in a move, when the mover is near this enemy.

    The ability is the enemy's if it is a reaction, and otherwise the mover's. Units are indexes.
    """

    def __init__(self, ability: Ability, mover: RosterEntry, enemy: RosterEntry, bit: int) -> None:
        is_reaction = ability.timing == ENEMY_MOVE
        self.ability: Final = ability
        self.is_reaction: Final = is_reaction
        self.mover: Final = mover.index
        self.enemy: Final = enemy.index
        self.owner: Final = enemy.index if is_reaction else mover.index
        self.victim: Final = mover.index if is_reaction else enemy.index
        self.reach: Final = ability.reach_for(enemy.kind if is_reaction else mover.kind)
        # Its bit in `Moving.resolved`.
        self.bit: Final = bit


def _encounters(mover: RosterEntry, roster: list[RosterEntry]) -> list[Encounter]:
    """A19: on a tie reactions come first, and each kind is in the roster's order."""
    enemies = [entry for entry in roster if entry.side != mover.side]
    pairs = [(each, enemy) for enemy in enemies for each in enemy.kind.by_timing[ENEMY_MOVE]]
    pairs += [(each, enemy) for enemy in enemies for each in mover.kind.by_timing[OWN_MOVE]]
    return [Encounter(each, mover, enemy, 1 << n) for n, (each, enemy) in enumerate(pairs)]


class GameConfig:
    """Everything that the copies of a position share.

    Each of `rosters` ends with a class for each unit that builds one (A31). With a `draft`, that
    many of a side's units are picked to play (A27). `respawn_places` has each side's, in the order
    in which they are tried (A26). `values` gives the map, cards, mode and house rules as a pack has
    them, without titles.
    """

    def __init__(
        self,
        board: Board,
        rosters: list[list[UnitClass]],
        mode: Mode[Any],
        house_rules: Json,
        first: i64,
        draft: int,
        respawn_places: list[Path],
        values: Callable[[], Json],
    ) -> None:
        roster = _roster(rosters)
        used = {each.key for entry in roster for each in entry.kind.abilities if each.is_reported}
        abilities = {key: wording.name for key, wording in WORDING.items() if key in used}
        self.board: Final = board
        self.mode: Final = mode
        self.zero_counters: Final = (0,) * len(mode.counters)
        self.house_rules: Final = house_rules
        self.chain_criticals: Final[bool] = house_rules["chain_criticals"]
        self.health_pack: Final[int] = house_rules["health_pack"]
        self.health_pack_turns: Final[int] = house_rules["health_pack_turns"]
        self.no_pack_waits: Final = (0,) * len(board.health_packs)
        self.first: Final = first
        self.draft: Final = draft
        self.respawn_places: Final = respawn_places
        self.has_cloaks: Final = any(entry.kind.can_cloak for entry in roster)
        self.has_traps: Final = any(entry.kind.traps is not None for entry in roster)
        self.roster: Final = roster
        self.index_of: Final = {entry.id: entry.index for entry in roster}
        # By the mover's index.
        self.encounters: Final = [_encounters(entry, roster) for entry in roster]
        self.abilities: Final = abilities
        self.names: Final = {
            "red": "RED",
            "blu": "BLU",
            **{entry.id: entry.name for entry in roster},
            **abilities,
        }
        self.values: Final = values
        self._digest = b""

    def digest(self) -> bytes:
        if not self._digest:
            self._digest = config_digest(self.values())
        return self._digest
