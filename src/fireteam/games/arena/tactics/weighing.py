"""One unit's best use of its turn: every stop weighed by harm done, harm risked and ground gained.

Tables give each stop a hopeful merit. The rules are asked about a stop only if it could be best.
"""

from __future__ import annotations

import math
from typing import Final

from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.steps import Step
from fireteam.games.arena.paths.pivots import heading, whole
from fireteam.games.arena.rules.geometry.plane import (
    INCH,
    Path,
    distance,
    passes_within,
    path_length,
)
from fireteam.games.arena.rules.interruptions import along, may_react, may_swing
from fireteam.games.arena.rules.movement import can_jump, crosses_terrain, path_refusal
from fireteam.games.arena.rules.state import Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.rules.targets import (
    attack_dice,
    bat_volley,
    can_steady,
    is_splashed,
    reaction_volley,
)
from fireteam.games.arena.tactics.menace import Menace
from fireteam.games.arena.tactics.outlook import NO_STRIKE, Outlook, Strike
from fireteam.games.arena.tactics.purposes import errands
from fireteam.games.arena.tactics.stops import Fan, Mark, Stop
from fireteam.games.arena.tactics.tastes import LISTED

SHOOTING_FIRST: Final = 1.03
"""A unit that shoots first sees the dice before it picks where to go."""
MOST_EXPOSURE: Final = 2000.0 * INCH
"""The length of paths, times the enemies who may react, that one unit's weighing examines."""


class _Prospect:
    """What one enemy offers: a hit with the bat, and a shot with the dice last asked about."""

    def __init__(self, mark: Menace, bat: Strike) -> None:
        self.mark: Final = mark
        self.bat: Final = bat
        self.dice = 0
        self.shot = NO_STRIKE


class _Passage:
    """What a move meets on its way: its bat hits, and what reactions would cost or stop."""

    def __init__(self) -> None:
        self.swings: Final[list[Strike]] = []
        self.cost = 0.0
        self.survival = 1.0


class Weighing:
    """For a unit that may still move. `run` gives its next step, or None to leave it be."""

    def __init__(self, outlook: Outlook, unit: Unit, opening: Strike) -> None:
        state, tastes = outlook.state, outlook.tastes
        calm = 1.0 - outlook.impatience
        nerve = tastes.nerve_whim * (2.0 * tastes.whim(unit.index, state.turns_begun, 2) - 1.0)
        joiners = outlook.share_attention(unit)
        self.outlook: Final = outlook
        self.state: Final = state
        self.tastes: Final = tastes
        self.unit: Final = unit
        self.opening: Final = opening
        self.caution: Final = (
            outlook.caution * calm * math.exp(nerve) / (1.0 + tastes.support * joiners)
        )
        self.pace: Final = (tastes.pace + 0.5 * outlook.impatience) / INCH
        self.standoff: Final = tastes.standoff * INCH * calm
        self.bat_reach: Final = unit.kind.bat_reach + 2 * state.board.radius
        self.prospects: Final = [
            _Prospect(enemy, self._swing_in_reach(enemy.unit)) for enemy in outlook.enemies
        ]
        self.best: Step | None = None
        self.merit = -math.inf
        self.gunners: Final = len([each for each in state.team(1 - unit.side) if may_react(each)])
        self.exposure = 0.0

    def run(self) -> Step | None:
        unit, outlook = self.unit, self.outlook
        walk = Fan(self.state, outlook.survey, unit, False, True)
        ground = self._ground(walk.here)
        staying = ground + self._net(walk.here, [self.opening], unit.health, SHOOTING_FIRST)
        self._consider(self.opening.step(unit) if self.opening.targets else None, staying)
        if self.opening.targets and can_steady(unit) and self.tastes.is_crafty:
            steady = outlook.best_strike(unit, True)
            merit = ground + self._net(walk.here, [steady], unit.health, SHOOTING_FIRST)
            self._consider(steady.step(unit), merit)
        self._search(walk)
        if can_jump(unit) and not crosses_terrain(unit, False) and self.tastes.is_crafty:
            self._search(Fan(self.state, outlook.survey, unit, True, True))
        return self.best

    def _consider(self, step: Step | None, merit: float) -> None:
        if merit > self.merit:
            self.best, self.merit = step, merit

    def _net(self, stop: Stop, blows: list[Strike], health: int, share: float) -> float:
        """That share of the blows' worth, less the danger that they leave."""
        worth = 0.0
        for blow in blows:
            worth += share * blow.worth
        if self.caution == 0.0:
            return worth
        return worth - self.caution * self.outlook.danger(self.unit, health, stop, blows)

    def _search(self, fan: Fan) -> None:
        unit = self.unit
        cost = unit.kind.jump_cost if fan.jump else 0
        toll = self.outlook.loss(unit, unit.health, float(cost), 0.0)
        self._add_stops(fan)
        for stop in fan.stops:
            check_time(self.outlook.deadline)
            stop.merit = self._ground(stop) - toll
            for blow in self._hopes(stop):
                stop.merit += SHOOTING_FIRST * blow.worth
        for stop in sorted(fan.stops, key=_merit_of, reverse=True):
            if stop.merit <= self.merit or self.exposure > MOST_EXPOSURE:
                break
            check_time(self.outlook.deadline)
            self._weigh(fan, stop, unit.health - cost, toll)

    def _add_stops(self, fan: Fan) -> None:
        if self.tastes.density == LISTED:
            for errand in errands(self.state, self.unit, False):
                if errand.move.jump == fan.jump:
                    fan.add_offset(float(errand.x - self.unit.x), float(errand.y - self.unit.y))
        else:
            marks: list[Mark] = list(self.outlook.enemies)
            fan.add_landmarks(marks)
            fan.add_ground(self.tastes.density)

    def _weigh(self, fan: Fan, stop: Stop, health: int, toll: float) -> None:
        unit = self.unit
        if stop.merit + self._net(stop, self._hopes(stop), health, 0.0) <= self.merit:
            return
        if not fan.reaches(stop) or stop.move is None:
            return
        move = self._by_way_of_a_victim(stop.move)
        passage = self._passage(move)
        rest = self._ground(stop) - toll - passage.cost
        bat_or_gun = self.state.options.bat_replaces_shotgun
        if self.opening.targets:
            blows = [self.opening] + ([] if bat_or_gun else passage.swings)
            merit = rest + self._net(stop, blows, health, SHOOTING_FIRST)
            self._consider(self.opening.step(unit), merit - _overkill(blows))
        blows = passage.swings
        if not (unit.attacked or (bat_or_gun and blows)):
            blows = [self._shot_after(stop, blows), *blows]
        merit = rest + self._net(stop, blows, health, passage.survival)
        self._consider(move, merit - _overkill(blows))

    def _shot_after(self, stop: Stop, swings: list[Strike]) -> Strike:
        """The best shot from there, at an enemy that the bat is likely to have left standing."""
        best, most = NO_STRIKE, 0.0
        for shot in self.outlook.strikes(self.unit, stop.x, stop.y, False):
            worth = shot.worth - _overkill([shot, *swings])
            if worth > most:
                best, most = shot, worth
        return best

    def _ground(self, stop: Stop) -> float:
        """The merit of standing there, apart from shots given and taken."""
        tastes, unit = self.tastes, self.unit
        walk = math.inf if self.prospects else 0.0
        crowding = 0.0
        for prospect in self.prospects:
            enemy = prospect.mark
            if enemy.away(stop) < walk:
                walk = min(walk, enemy.walk_from(stop))
            if enemy.unit.kind.splash_dice and enemy.away(stop) < 1.3 * enemy.range:
                for ally in self.outlook.allies:
                    is_settled = ally.unit is not unit and (ally.unit.moved or ally.unit.finished)
                    if is_settled and is_splashed(
                        self.state, enemy.unit, ally.unit, stop.x, stop.y
                    ):
                        crowding += tastes.spacing
        whim = tastes.stop_whim * tastes.whim(stop.x, stop.y, self.state.turns_begun)
        apart = distance(stop.x, stop.y, self.outlook.middle[0], self.outlook.middle[1])
        return (
            whim
            - crowding
            - tastes.huddle * apart / INCH
            - self.pace * max(walk - self.standoff, 0.0)
        )

    def _hopes(self, stop: Stop) -> list[Strike]:
        """The blows that the tables promise on the way to a stop and from it."""
        unit = self.unit
        reach = float(unit.kind.range + 2 * self.state.board.radius)
        shots: list[Strike] = []
        best = self.opening
        for prospect in self.prospects:
            enemy = prospect.mark
            away = enemy.away(stop)
            if prospect.bat.targets:
                detour = distance(unit.x, unit.y, enemy.x, enemy.y) + away - 2 * self.bat_reach
                if detour <= unit.kind.stride:
                    shots.append(prospect.bat)
            if not unit.attacked and away <= reach and enemy.sees(stop):
                dice = attack_dice(self.state, unit, stop.x, stop.y, enemy.x, enemy.y)
                if dice != prospect.dice:
                    prospect.dice = dice
                    prospect.shot = self.outlook.strike(unit, stop.x, stop.y, [enemy.unit], False)
                if unit.kind.flames:
                    shots.append(prospect.shot)
                elif prospect.shot.worth > best.worth:
                    best = prospect.shot
        if best.targets:
            shots.append(best)
        return shots

    def _swing_in_reach(self, enemy: Unit) -> Strike:
        unit = self.unit
        away = distance(unit.x, unit.y, enemy.x, enemy.y)
        if may_swing(self.state, unit) and away <= unit.kind.stride + self.bat_reach:
            return self._swing(enemy)
        return NO_STRIKE

    def _swing(self, enemy: Unit) -> Strike:
        swing = Strike([enemy], False)
        worth, removal = self.outlook.blow(bat_volley(self.unit, enemy), enemy)
        swing.worth, swing.removals[enemy.index] = worth, removal
        return swing

    def _by_way_of_a_victim(self, move: Move) -> Move:
        """The move, bent to brush past as many enemies as its length allows."""
        unit = self.unit
        if len(move.path) > 1 or self.tastes.density == LISTED:
            return move
        path = move.path
        for prospect in self.prospects:
            if prospect.bat.targets:
                path = self._brushing(path, prospect.mark, move.jump)
        return move if len(path) == 1 else Move(unit.id, path, move.jump)

    def _brushing(self, path: Path, enemy: Mark, jump: bool) -> Path:
        corners = ((self.unit.x, self.unit.y), *path)
        for index in range(len(path)):
            (ax, ay), (bx, by) = corners[index], corners[index + 1]
            if passes_within(ax, ay, bx, by, enemy.x, enemy.y, self.bat_reach):
                return path
        for index in range(len(path)):
            (ax, ay), (bx, by) = corners[index], corners[index + 1]
            back = heading(float(ax - enemy.x), float(ay - enemy.y))
            on = heading(float(bx - enemy.x), float(by - enemy.y))
            dx, dy = heading(back[0] + on[0], back[1] + on[1])
            reach = self.bat_reach - 1.0
            bent = (*path[:index], (enemy.x + whole(dx * reach), enemy.y + whole(dy * reach)))
            bent += path[index:]
            is_short = path_length(self.unit.x, self.unit.y, bent) <= self.unit.kind.stride
            if is_short and path_refusal(self.state, self.unit, bent, jump) is None:
                return bent
        return path

    def _passage(self, move: Move) -> _Passage:
        passage = _Passage()
        self.exposure += self.gunners * path_length(self.unit.x, self.unit.y, move.path)
        for halt in along(self.state, self.unit, move.path, move.jump):
            enemy = self.state.units[halt.enemy]
            if halt.is_reaction:
                loss, removal = self.outlook.blow(reaction_volley(enemy, self.unit), self.unit)
                passage.cost += loss * min(2.0 * self.caution, 1.0)
                passage.survival *= 1.0 - removal
            else:
                passage.swings.append(self._swing(enemy))
        return passage


def _overkill(blows: list[Strike]) -> float:
    """The worth counted twice when the first blow's target may also fall to a later one."""
    wasted = 0.0
    if blows and blows[0].targets:
        shot, target = blows[0], blows[0].targets[0]
        for swing in blows[1:]:
            if swing.targets[0] is target:
                wasted += swing.worth * shot.removals[target.index]
    return wasted


def _merit_of(stop: Stop) -> float:
    return stop.merit
