"""One unit's best use of its turn: every stop weighed by harm done, harm risked and ground gained.

Tables give each stop a hopeful merit. The rules are asked about a stop only if it could be best.
"""

from __future__ import annotations

import math
from typing import Final

from fireteam.games.arena.routes.pivots import heading, whole
from fireteam.games.arena.routes.stops import Fan, Mark, Stop
from fireteam.games.arena.rules.geometry.plane import (
    INCH,
    Path,
    distance,
    passes_within,
    path_length,
)
from fireteam.games.arena.rules.interruptions import along, may_swing
from fireteam.games.arena.rules.movement import can_jump, crosses_terrain, path_refusal
from fireteam.games.arena.rules.notation import Move
from fireteam.games.arena.rules.state import Unit
from fireteam.games.arena.rules.targets import (
    attack_dice,
    bat_volley,
    can_steady,
    is_splashed,
    reaction_volley,
)
from fireteam.games.arena.tactics.menace import Menace
from fireteam.games.arena.tactics.outlook import NO_STRIKE, Outlook, Strike
from fireteam.kernel.steps import Step

SHOOTING_FIRST: Final = 1.03
"""A unit that shoots first sees the dice before it picks where to go."""


class _Prospect:
    """What one enemy offers: the worth of a shot with each number of dice, and of the bat."""

    def __init__(self, mark: Menace, bat: float) -> None:
        self.mark: Final = mark
        self.bat: Final = bat
        self.dice = 0
        self.strike = NO_STRIKE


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
            _Prospect(enemy, self._bat_worth(enemy.unit)) for enemy in outlook.enemies
        ]
        self.best: Step | None = None
        self.merit = -math.inf

    def run(self) -> Step | None:
        unit, outlook = self.unit, self.outlook
        walk = Fan(self.state, outlook.survey, unit, False, True)
        ground = self._ground(walk.here)
        staying = ground + self._net(walk.here, self.opening, unit.health, SHOOTING_FIRST)
        self._consider(self.opening.step(unit) if self.opening.targets else None, staying)
        if self.opening.targets and can_steady(unit) and self.tastes.is_crafty:
            steady = outlook.best_strike(unit, unit.x, unit.y, True)
            merit = ground + self._net(walk.here, steady, unit.health, SHOOTING_FIRST)
            self._consider(steady.step(unit), merit)
        self._search(walk)
        if can_jump(unit) and not crosses_terrain(unit, False) and self.tastes.is_crafty:
            self._search(Fan(self.state, outlook.survey, unit, True, True))
        return self.best

    def _consider(self, step: Step | None, merit: float) -> None:
        if merit > self.merit:
            self.best, self.merit = step, merit

    def _net(self, stop: Stop, strike: Strike, health: int, bonus: float) -> float:
        if self.caution == 0.0:
            return bonus * strike.worth
        danger = self.outlook.danger(self.unit, health, stop, strike)
        return bonus * strike.worth - self.caution * danger

    def _search(self, fan: Fan) -> None:
        unit = self.unit
        cost = unit.kind.jump_cost if fan.jump else 0
        toll = self.outlook.loss(unit, unit.health, float(cost), 0.0)
        marks: list[Mark] = list(self.outlook.enemies)
        fan.add_landmarks(marks)
        fan.add_ground(self.tastes.density)
        first = SHOOTING_FIRST * self.opening.worth
        for stop in fan.stops:
            shot = 0.0 if unit.attacked else self._hoped_shot(stop)
            stop.merit = max(first, shot) + self._hoped_bat(stop) + self._ground(stop) - toll
        for stop in sorted(fan.stops, key=_merit_of, reverse=True):
            if stop.merit <= self.merit:
                break
            self._weigh(fan, stop, unit.health - cost, toll)

    def _weigh(self, fan: Fan, stop: Stop, health: int, toll: float) -> None:
        unit, outlook = self.unit, self.outlook
        hoped = self._likeliest_removal()
        if stop.merit + self._net(stop, hoped, health, 0.0) <= self.merit:
            return
        if not fan.reaches(stop) or stop.move is None:
            return
        move = self._by_way_of_a_victim(stop.move)
        batted, shot_at = self._on_the_way(move)
        rest = self._ground(stop) - toll - shot_at
        bat_or_gun = self.state.options.bat_replaces_shotgun
        if self.opening.targets:
            merit = rest + self._net(stop, self.opening, health, SHOOTING_FIRST)
            self._consider(self.opening.step(unit), merit + (0.0 if bat_or_gun else batted))
        strike = NO_STRIKE
        if not (unit.attacked or (bat_or_gun and batted > 0.0)):
            strike = outlook.best_strike(unit, stop.x, stop.y, False)
        self._consider(move, rest + batted + self._net(stop, strike, health, 1.0))

    def _likeliest_removal(self) -> Strike:
        """Of the shots seen so far, the one that does most to make a stop safe."""
        best = self.opening
        for prospect in self.prospects:
            if prospect.strike.removal > best.removal:
                best = prospect.strike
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

    def _hoped_shot(self, stop: Stop) -> float:
        unit = self.unit
        reach = float(unit.kind.range + 2 * self.state.board.radius)
        worth = 0.0
        for prospect in self.prospects:
            enemy = prospect.mark
            if enemy.away(stop) <= reach and enemy.sees(stop):
                dice = attack_dice(self.state, unit, stop.x, stop.y, enemy.x, enemy.y)
                if dice != prospect.dice:
                    prospect.dice = dice
                    prospect.strike = self.outlook.strike(unit, stop.x, stop.y, [enemy.unit], False)
                gain = prospect.strike.worth
                worth = worth + gain if unit.kind.flames else max(worth, gain)
        return worth

    def _bat_worth(self, enemy: Unit) -> float:
        unit = self.unit
        away = distance(unit.x, unit.y, enemy.x, enemy.y)
        if may_swing(self.state, unit) and away <= unit.kind.stride + self.bat_reach:
            return self.outlook.blow(bat_volley(unit, enemy), enemy)[0]
        return 0.0

    def _hoped_bat(self, stop: Stop) -> float:
        unit = self.unit
        worth = 0.0
        for prospect in self.prospects:
            if prospect.bat > 0.0:
                enemy = prospect.mark
                there = distance(unit.x, unit.y, enemy.x, enemy.y)
                if there + enemy.away(stop) - 2 * self.bat_reach <= unit.kind.stride:
                    worth += prospect.bat
        return worth

    def _by_way_of_a_victim(self, move: Move) -> Move:
        """The move, bent to brush past as many enemies as its length allows."""
        unit = self.unit
        if len(move.path) > 1:
            return move
        path = move.path
        for prospect in self.prospects:
            if prospect.bat > 0.0:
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

    def _on_the_way(self, move: Move) -> tuple[float, float]:
        """The worth of its bat hits, and of the reactions that it would draw."""
        batted = shot_at = 0.0
        for halt in along(self.state, self.unit, move.path, move.jump):
            enemy = self.state.units[halt.enemy]
            if halt.is_reaction:
                shot_at += self.outlook.blow(reaction_volley(enemy, self.unit), self.unit)[0]
            else:
                batted += self.outlook.blow(bat_volley(self.unit, enemy), enemy)[0]
        return batted, shot_at * min(2.0 * self.caution, 1.0)


def _merit_of(stop: Stop) -> float:
    return stop.merit
