"""What a stage rewards, and how much of it a hero can collect with the points that she has."""

from functools import lru_cache
from typing import Final

from fireteam.games.strike_teams.rules.pending import Hit
from fireteam.games.strike_teams.rules.powers import PRIMARY_ATTACK_COST
from fireteam.games.strike_teams.rules.scenario import HEROES, Figure, Power, Scenario, Stage
from fireteam.games.strike_teams.rules.sight import damage
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.tactics.atlas import Atlas

SHORT: Final = 8
"""A tour's table starts this many points short of arriving."""
PLENTY: Final = 48
"""Its length: more points than that change nothing."""
_MOST_TOURS: Final = 2000


class Site:
    """A white point or an object that the Heroes score by destroying. `worth` is the swing."""

    def __init__(self, index: int, square: int, is_object: bool, worth: int, raiders: int) -> None:
        self.bit: Final = 1 << index
        self.square: Final = square
        self.is_object: Final = is_object
        self.cost: Final = PRIMARY_ATTACK_COST if is_object else DESTROY_COST
        self.worth: Final = float(worth)
        self.raiders: Final = raiders  # the figures who are able to destroy it


class Tour:
    """The best round of some sites that starts at `first`.

    `worth[SHORT + points]` is what it promises to a hero who arrives there with those points.
    """

    def __init__(self, first: Site, walks: bytes, worth: list[float]) -> None:
        self.first: Final = first
        self.walks: Final = walks
        self.worth: Final = worth


def _promise(spare: int, unopposed: bool) -> float:
    """The chance of destroying a site with that many points to spare, walking in an empty map."""
    if spare >= 0:
        return 0.9 - 0.4 / (1.0 + 0.4 * spare)
    return 0.0 if unopposed else max(0.0, 0.5 + 0.11 * spare)


def clear_damage(figure: Figure, power: Power, target: Figure | None) -> int:
    """What the power's attack, if it has one, deals with nothing in the way and no reaction."""
    return 0 if power.attack is None else damage(clear_hit(figure, power, target))


def clear_hit(figure: Figure, power: Power, target: Figure | None) -> Hit:
    attack = power.attack
    assert attack is not None
    return Hit(figure, power, NOWHERE, NOWHERE, target, attack.strength, attack.ignores, 0, 0)


def _can_break(figure: Figure, strength: int) -> bool:
    return any(clear_damage(figure, power, None) >= strength for power in figure.character.powers)


class Prizes:
    """One stage's objectives, as swings in the score."""

    def __init__(self, scenario: Scenario, stage: Stage, atlas: Atlas) -> None:
        self.atlas: Final = atlas
        self.sites: Final[list[Site]] = []
        self.control = 0.0  # for taking an empty control square, averaged over the sides
        self.bounties: Final = [0.0] * len(scenario.characters)
        self._tours: Final[dict[int, list[Tour]]] = {}
        board = scenario.board
        swings: dict[int, int] = {}
        for objective in stage.objectives:
            swing = sum(objective.worth)
            squares: list[int] = []
            if objective.kind == "control":
                self.control += swing / 2
            elif objective.kind == "defeat":
                self.bounties[scenario.character_by_id[objective.target].index] += swing
            elif objective.kind == "demolish":
                squares = [at for at, kind in board.objects.items() if kind.id == objective.target]
            else:
                squares = list(board.white)
            for square in squares:
                swings[square] = swings.get(square, 0) + swing
        for square, swing in swings.items():
            strength = board.strengths[square]
            heroes = scenario.forces[HEROES]
            raiders = sum([hero.bit for hero in heroes if _can_break(hero, strength)])
            self.sites.append(Site(len(self.sites), square, strength > 0, swing, raiders))

    def tours(self, sites: int, unopposed: bool) -> list[Tour]:
        """A tour from each of a set of sites. `unopposed` means that the enemy moves no more."""
        key = 2 * sites + int(unopposed)
        known = self._tours.get(key)
        if known is None:
            known = [self._tour(site, sites, unopposed) for site in self.sites if sites & site.bit]
            if len(self._tours) >= _MOST_TOURS:
                self._tours.clear()
            self._tours[key] = known
        return known

    def _tour(self, first: Site, sites: int, unopposed: bool) -> Tour:
        later = [0.0] * PLENTY
        for tour in self.tours(sites & ~first.bit, unopposed):
            # She stands beside the first site, most likely on the side nearer to the next.
            used = first.cost + max(0, tour.walks[first.square] - 1)
            for index in range(used, PLENTY):
                later[index] = max(later[index], tour.worth[index - used])
        worth = [
            first.worth * _promise(index - SHORT - first.cost, unopposed) + later[index]
            for index in range(PLENTY)
        ]
        return Tour(first, self.atlas.to_stand_beside(first.square), worth)


@lru_cache(maxsize=8)
def prizes_of(scenario: Scenario) -> list[Prizes]:
    """By stage."""
    atlas = Atlas(scenario.board)
    return [Prizes(scenario, stage, atlas) for stage in scenario.stages]
