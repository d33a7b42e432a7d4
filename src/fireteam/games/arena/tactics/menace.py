"""What a unit could do in its next turn to whoever stands at a given point."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from fireteam.engine.dice import average
from fireteam.games.arena.paths.visibility import Visibility
from fireteam.games.arena.rules.config import CRITICAL, GameConfig, Member
from fireteam.games.arena.rules.odds import hit_chance
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.targets import critical_from
from fireteam.games.arena.tactics.stops import Mark, Stop


class Arms:
    """A unit's mean damage by each means, misses included."""

    def __init__(self, member: Member, config: GameConfig) -> None:
        unit, kind, options = Unit(member), member.kind, config.options
        chain = options.chain_criticals
        die = average(1, CRITICAL, chain)
        steady_die = average(1, critical_from(unit, True), chain)
        shot = hit_chance(unit, False) * kind.dice * die + kind.burn
        bat = kind.bat_dice * die
        self.shot: Final = shot
        self.steady: Final = hit_chance(unit, True) * kind.dice * steady_die + kind.burn
        self.close: Final = shot * kind.close_dice / kind.dice if kind.close_dice else shot
        self.bat: Final = max(bat - shot, 0.0) if options.bat_replaces_shotgun else bat
        extras = 0.5 * bat + 0.3 * (kind.splash_dice + kind.reaction_dice) * die
        # A gun that reaches further is fired in more turns.
        reach = min(kind.range + kind.stride, 2000) / 2000.0
        self.power: Final = (shot + extras) * (0.6 + 0.6 * reach)


@lru_cache(64)
def arms_of(config: GameConfig) -> list[Arms]:
    """By unit index."""
    return [Arms(member, config) for member in config.members]


class Menace(Mark):
    """A unit, with the damage that it could deal."""

    def __init__(self, survey: Visibility, unit: Unit, arms: Arms) -> None:
        super().__init__(survey, unit)
        self.arms: Final = arms
        self.touching: Final = 2 * survey.board.radius
        # Set by whoever fears it: the chance that its shot is spent on them and not another.
        self.attention = 1.0

    def stop(self) -> Stop:
        return Stop(self.x, self.y, self.spot)

    def damage_at(self, stop: Stop, after_moving: float) -> float:
        """Its mean damage there. A shot that it must move for counts `after_moving` times."""
        if not self.could_hit(stop):
            return 0.0
        kind, arms, away = self.unit.kind, self.arms, self.away(stop)
        close = float(kind.close_range + self.touching)
        shot = arms.close if away + kind.stride <= close else arms.shot
        if away <= kind.stride + kind.bat_reach + self.touching:
            shot += arms.bat
        if self.has_shot_at(stop):
            return shot if away <= close else max(shot, arms.steady)
        return after_moving * shot


def menaces_of(state: ArenaState, survey: Visibility, side: int) -> list[Menace]:
    arms = arms_of(state.config)
    return [Menace(survey, unit, arms[unit.index]) for unit in state.team(side)]
