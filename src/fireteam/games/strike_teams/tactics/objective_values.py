"""What a stage's objectives are worth, and how much a hero can score with the points she has."""

from functools import lru_cache
from typing import Final

from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.config import HEROES, Figure, GameConfig, Stage
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.powers import PRIMARY_ATTACK_COST
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.tactics.distances import Distances

TABLE_START: Final = 8
"""A tour's table starts at a hero who is this many points short of arriving."""
TABLE_LENGTH: Final = 48
"""More points than the table covers change nothing."""
_MOST_TOURS: Final = 2000


class ObjectiveSite:
    """A white point or an object to destroy. `worth` is how far that moves the Heroes' lead."""

    def __init__(
        self, index: int, square: int, is_object: bool, worth: int, destroyers: int
    ) -> None:
        self.bit: Final = 1 << index
        self.square: Final = square
        self.is_object: Final = is_object
        self.cost: Final = PRIMARY_ATTACK_COST if is_object else DESTROY_COST
        self.worth: Final = float(worth)
        self.destroyers: Final = destroyers  # the figures who are able to destroy it


class Tour:
    """The best order in which to visit a set of sites, starting at `first`.

    `worth[TABLE_START + points]` is its expected score if a hero arrives with those points.
    """

    def __init__(self, first: ObjectiveSite, walks: bytes, worth: list[float]) -> None:
        self.first: Final = first
        self.walks: Final = walks
        self.worth: Final = worth


def _chance(spare: int, unopposed: bool) -> float:
    """The chance of destroying a site with that many points to spare, walking in an empty map."""
    if spare >= 0:
        return 0.9 - 0.4 / (1.0 + 0.4 * spare)
    return 0.0 if unopposed else max(0.0, 0.5 + 0.11 * spare)


def unobstructed_damage(figure: Figure, power: Ability, target: Figure | None) -> int:
    """What the power's attack, if it has one, deals with nothing in the way and no reaction."""
    return 0 if power.attack is None else int(damage(unobstructed_hit(figure, power, target)))


def unobstructed_hit(figure: Figure, power: Ability, target: Figure | None) -> Hit:
    attack = power.attack
    assert attack is not None
    return Hit(figure, power, NOWHERE, NOWHERE, target, attack.strength, attack.ignores)


def _can_break(figure: Figure, strength: int) -> bool:
    return any(
        unobstructed_damage(figure, power, None) >= strength for power in figure.character.powers
    )


class ObjectiveValues:
    """One stage's objectives, by how far each thing that they count moves the lead."""

    def __init__(self, config: GameConfig, stage: Stage, distances: Distances) -> None:
        self.distances: Final = distances
        self.sites: Final[list[ObjectiveSite]] = []
        self.control = 0.0  # for taking an empty control square, averaged over the sides
        self.control_squares: Final[dict[int, None]] = {}  # a set that keeps its order
        self.defeats: Final = [0.0] * len(config.figures)
        self._tours: Final[dict[int, list[Tour]]] = {}
        board = config.board
        swings: dict[int, int] = {}
        for objective in stage.objectives:
            swing = sum(objective.worth)
            if held := objective.squares_to_hold(board):
                self.control += swing / 2
                self.control_squares.update(dict.fromkeys(held))
            for figure in objective.figures_to_defeat(config):
                self.defeats[figure.index] += swing
            for square in objective.squares_to_destroy(board):
                swings[square] = swings.get(square, 0) + swing
        for square, swing in swings.items():
            strength = board.strengths[square]
            heroes = config.figures_by_side[HEROES]
            destroyers = sum([int(hero.bit) for hero in heroes if _can_break(hero, strength)])
            self.sites.append(
                ObjectiveSite(len(self.sites), square, strength > 0, swing, destroyers)
            )

    def tours(self, sites: int, unopposed: bool) -> list[Tour]:
        """A tour from each of a set of sites. `unopposed` means that the enemy has no turn left."""
        key = 2 * sites + int(unopposed)
        known = self._tours.get(key)
        if known is None:
            known = [self._tour(site, sites, unopposed) for site in self.sites if sites & site.bit]
            if len(self._tours) >= _MOST_TOURS:
                self._tours.clear()
            self._tours[key] = known
        return known

    def _tour(self, first: ObjectiveSite, sites: int, unopposed: bool) -> Tour:
        later = [0.0] * TABLE_LENGTH
        for tour in self.tours(sites & ~first.bit, unopposed):
            # She stands beside the first site, most likely on the side nearer to the next.
            used = first.cost + max(0, tour.walks[first.square] - 1)
            for index in range(used, TABLE_LENGTH):
                later[index] = max(later[index], tour.worth[index - used])
        worth = [
            first.worth * _chance(index - TABLE_START - first.cost, unopposed) + later[index]
            for index in range(TABLE_LENGTH)
        ]
        return Tour(first, self.distances.to_stand_beside(first.square), worth)


@lru_cache(maxsize=8)
def objective_values(config: GameConfig) -> list[ObjectiveValues]:
    """By stage."""
    distances = Distances(config.board)
    return [ObjectiveValues(config, stage, distances) for stage in config.stages]
