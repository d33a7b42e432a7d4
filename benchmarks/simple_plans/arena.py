"""Simple plans that a person might try, as bots to play against `veteran`.

    fireteam simulate arena --bots benchmarks/simple_plans/arena.py:Patience,veteran --swap

Each drafts, deploys and breaks ties at random.
"""

from math import dist
from random import Random

from fireteam import Game, Step
from fireteam.arena import Attack, End, Fire, Move, Pass, Queries


class _Plan:
    """It makes its best attack if it has one, and else the move that `move_value` likes best."""

    attacks = True

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        self.seat, self.rng = seat, rng

    def choose(self, game: Game) -> Step:
        self.queries, choices = Queries(game), game.choices()
        units = self.queries.units.items()
        self.enemies = {name: unit for name, unit in units if unit.at and unit.side != self.seat}
        self.rng.shuffle(choices)
        if Fire() in choices:
            return Fire() if self.attacks else Pass()
        if End() not in choices:
            return choices[0]
        attacks = [step for step in choices if isinstance(step, Attack) and self.attacks]
        if attacks:
            return max(attacks, key=self.attack_value)
        return self.best_move([step for step in choices if isinstance(step, Move)]) or End()

    def attack_value(self, step: Attack) -> float:
        odds = self.queries.attack_odds(step.unit, step.targets, steady=step.steady)
        return float(sum(each.mean * (1 + each.defeat) for each in odds))

    def best_move(self, moves: list[Move]) -> Move | None:
        """That of the first unit that has one better than staying."""
        for unit in dict.fromkeys(move.unit for move in moves):
            walks = [move for move in moves if move.unit == unit and not move.jump]
            values = [self.move_value(unit, move.destination) for move in walks]
            if walks and max(values) > self.move_value(unit, self.queries.unit(unit).at):
                return walks[values.index(max(values))]
        return None

    def move_value(self, unit: str, point: tuple[float, float]) -> tuple[float, ...]:
        raise NotImplementedError

    def has_shot(self, unit: str, point: tuple[float, float]) -> bool:
        return self.queries.unit(unit).may_attack and bool(self.queries.targets(unit, origin=point))

    def nearness(self, unit: str, point: tuple[float, float]) -> float:
        return -min(self.queries.distance(unit, enemy, point) for enemy in self.enemies)


class Rush(_Plan):
    """Runs at the enemy, and never attacks."""

    attacks = False

    def move_value(self, unit: str, point: tuple[float, float]) -> tuple[float, ...]:
        return (self.nearness(unit, point),)


class Charge(_Plan):
    """Moves to a shot if it can, and else at the enemy."""

    def move_value(self, unit: str, point: tuple[float, float]) -> tuple[float, ...]:
        return self.has_shot(unit, point), self.nearness(unit, point)


class Ambush(_Plan):
    """Moves only to take a shot, and otherwise waits where it is."""

    def move_value(self, unit: str, point: tuple[float, float]) -> tuple[float, ...]:
        return (self.has_shot(unit, point),)


class Patience(_Plan):
    """Moves to a shot if it can, and else as near as seems safe, however long the lull."""

    def move_value(self, unit: str, point: tuple[float, float]) -> tuple[float, ...]:
        return self.has_shot(unit, point), -self.danger(unit, point), self.nearness(unit, point)

    def danger(self, unit: str, point: tuple[float, float]) -> float:
        """The dice of the enemies that are within a move and a shot; half, for one out of sight."""
        dice = 0.0
        for name, enemy in self.enemies.items():
            card = enemy.card
            if self.queries.distance(unit, name, point) <= card.move_distance + card.range:
                dice += card.dice * (1 if self.queries.has_sight(unit, name, point) else 0.5)
        return dice


class Hide(_Plan):
    """Stays where it deployed, and shoots only at what comes into range."""

    def move_value(self, unit: str, point: tuple[float, float]) -> tuple[float, ...]:
        return ()


class TakeThePoint(Charge):
    """Runs every unit onto the point and shoots from there. With no point, it is `Charge`."""

    def move_value(self, unit: str, point: tuple[float, float]) -> tuple[float, ...]:
        goal = self.queries.point
        if goal is None:
            return super().move_value(unit, point)
        if dist(point, goal.at) <= goal.radius + self.queries.map.base / 2:
            return True, self.has_shot(unit, point), 0.0
        # The centre may be terrain, so it heads for the nearest part of the rim.
        part = goal.radius / dist(point, goal.at)
        x, y = (round(c + part * (p - c), 2) for c, p in zip(goal.at, point, strict=True))
        return False, False, -self.walk(unit, point, (x, y))

    def walk(self, unit: str, start: tuple[float, float], end: tuple[float, float]) -> float:
        """Round the terrain if the way is free, and otherwise in a straight line."""
        path = self.queries.shortest_path(unit, end, start)
        return dist(start, end) if path is None else path.length
