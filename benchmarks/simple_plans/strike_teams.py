"""Simple plans that a person might try on `standard`, as bots to play against `veteran`.

    fireteam simulate strike-teams --pack standard \\
        --bots benchmarks/simple_plans/strike_teams.py:Rush,veteran
    fireteam simulate strike-teams --pack standard \\
        --bots veteran,benchmarks/simple_plans/strike_teams.py:Gunfire

`Rush` and `Brawl` play the Heroes, and the others the Mastermind. Each breaks ties at random.
"""

from collections.abc import Iterator
from random import Random

import fireteam
from fireteam import Game, Step
from fireteam.strike_teams import (
    Activate,
    Attack,
    AttackOdds,
    Destroy,
    End,
    Pass,
    Queries,
    React,
    Respawn,
    Use,
)

DESTROY_COST = 3
SPARING_ROUNDS = 2
FAR = 99


class _Plan:
    """It reacts when that is cheap or saves a figure, always takes income, and then does `act`."""

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        self.seat, self.rng = seat, rng

    def choose(self, game: Game) -> Step:
        queries = Queries(game)
        choices = [step for step in game.choices(self.seat) if not getattr(step, "cp", None)]
        self.rng.shuffle(choices)
        if Pass() in choices:
            return self.answer(queries)
        if End() in choices:
            return self.act(game, queries, choices) or End()
        return next(step for step in choices if not (isinstance(step, Activate) and step.rest))

    def answer(self, queries: Queries) -> Step:
        odds = queries.pending_attack()
        if odds is None or not odds.reactions:
            return Pass()
        card = min(odds.reactions, key=odds.reactions.get)
        cost = queries.characters[queries.figure(odds.target).character].cards[card].cost
        taken = odds.reactions[card]
        is_cheap = odds.damage - taken >= 2 * cost
        return React(card) if taken < odds.needed and (is_cheap or is_lethal(odds)) else Pass()

    def act(self, game: Game, queries: Queries, choices: list[Step]) -> Step | None:
        raise NotImplementedError


def is_lethal(odds: AttackOdds) -> bool:
    return odds.damage >= odds.needed


def odds_of(queries: Queries, step: Step) -> AttackOdds | None:
    """Of an attack on a figure; None for any other step."""
    if not isinstance(step, Attack | Use) or step.target not in queries.figures:
        return None
    return queries.attack_odds(step.figure, step.target, step.card)


class Rush(_Plan):
    """Heroes who never attack. Each runs or flies to the nearest white point, and destroys it."""

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        super().start(seat, rng, budget)
        self.goals = {}

    def act(self, game: Game, queries: Queries, choices: list[Step]) -> Step | None:
        for step in choices:
            if isinstance(step, Destroy):
                return step
        hero, points = game.state()["active"], game.state()["spawns"]
        if not points:
            return None
        others = [goal for each, goal in self.goals.items() if each != hero]
        free = [point for point in points if point not in others] or points
        here = queries.figure(hero).square
        walks = {point: self.walk(queries, hero, here, point) for point in free}
        goal = self.goals[hero] = min(free, key=lambda point: (walks[point], self.rng.random()))
        cost, square = walks[goal]
        for step in choices:
            if isinstance(step, Use) and step.destination and not step.target:
                price = queries.characters[hero].cards[step.card].cost
                if (total := price + self.walk(queries, hero, step.destination, goal)[0]) < cost:
                    cost, square = total, step
        if isinstance(square, Use):
            return square
        return self.advance(game, queries, hero, square, cost) if 0 < cost < FAR else None

    def walk(self, queries: Queries, hero: str, origin: str, point: str) -> tuple[int, str]:
        """The AP from `origin` to beside the point, and the square where that walk ends."""
        costs = {**queries.reachable(hero, FAR, origin=origin), origin: 0}
        return min((costs.get(square, FAR), square) for square in queries.neighbours(point))

    def advance(
        self, game: Game, queries: Queries, hero: str, square: str, cost: int
    ) -> Step | None:
        """As far along the path as her AP go. She spends CP only to destroy a point at once."""
        points = queries.figure(hero).points
        points = points if cost + DESTROY_COST <= points else game.state()["ap"][hero]
        within = queries.reachable(hero, points)
        stops = [each for each in queries.cheapest_path(hero, square).squares if each in within]
        return queries.cheapest_path(hero, stops[-1]).step() if stops else None


class Brawl(Rush):
    """Heroes who attack whoever is in reach, the nearest to defeat first, and otherwise rush."""

    def act(self, game: Game, queries: Queries, choices: list[Step]) -> Step | None:
        hits = {step: odds for step in choices if (odds := odds_of(queries, step)) and odds.damage}
        if hits and not any(isinstance(step, Destroy) for step in choices):
            return min(hits, key=lambda step: hits[step].needed - hits[step].damage)
        return super().act(game, queries, choices)


class Gunfire(_Plan):
    """A Mastermind who spends all on the hero nearest to defeat, and respawns with what is left."""

    def act(self, game: Game, queries: Queries, choices: list[Step]) -> Step | None:
        movers = dict.fromkeys(step.figure for step in choices if step.kind == "move")
        shots = [shot for figure in movers for shot in self.shots(game, queries, figure)]
        if shots:
            return max(shots, key=lambda shot: shot[0])[1]
        return next((step for step in choices if isinstance(step, Respawn)), None)

    def shots(self, game: Game, queries: Queries, figure: str) -> Iterator[tuple[float, Step]]:
        """The merit and first step of each attack that the henchman can walk to and pay for."""
        state, found = game.state(), queries.figure(figure)
        if figure in state["attacked"]:
            return
        character = queries.characters[found.character]
        cards = [character.cards[card] for card in found.ready]
        heroes = [each for each in queries.figures.values() if each.side != found.side]
        for square, walk in {found.square: 0, **queries.reachable(figure)}.items():
            for power in [character.attack, *cards]:
                if not power.strength or walk + power.cost > found.points:
                    continue
                for hero in heroes:
                    odds = queries.attack_odds(figure, hero.id, power.id, origin=square)
                    if odds and odds.damage and self.may_fire(state, odds):
                        attack = (
                            Use(figure, power.id, hero.id) if power.id else Attack(figure, hero.id)
                        )
                        first = queries.cheapest_path(figure, square).step() if walk else attack
                        yield odds.damage / (walk + power.cost) / (odds.needed + 4), first

    def may_fire(self, state: dict, odds: AttackOdds) -> bool:
        return True


class LateGunfire(Gunfire):
    """`Gunfire`, but it defeats no hero before round 3, since she would come back healed."""

    def may_fire(self, state: dict, odds: AttackOdds) -> bool:
        return state["round"] > SPARING_ROUNDS or not is_lethal(odds)


class SparingVeteran:
    """`veteran` itself, but before round 3 it ends its turn instead of defeating a hero."""

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        self.veteran = fireteam.bot_named("veteran").seated(seat, rng)

    def choose(self, game: Game) -> Step:
        step = self.veteran.choose(game)
        odds = odds_of(Queries(game), step)
        is_early = game.state()["round"] <= SPARING_ROUNDS
        return End() if odds and is_early and is_lethal(odds) else step
