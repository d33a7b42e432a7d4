"""Which of the heroes' attacks might reach one of the Mastermind's figures, and defeat her."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import HEROES, Figure
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.solver.actors import UNAFFORDABLE, Actor
from fireteam.games.strike_teams.tactics.solver.context import Context
from fireteam.games.strike_teams.tactics.solver.setup_facts import AttackFacts, repeatable_reaction


class Exposure:
    """`worth` is what her defeat adds to the Heroes' lead, apart from the count of henchmen."""

    def __init__(
        self, context: Context, state: StrikeState, heroes: list[Actor], figure: Figure, worth: i64
    ) -> None:
        self._context: Final = context
        self._state: Final = state
        self._heroes: Final = heroes
        self.figure: Final = figure
        self.worth = worth
        self.health: Final[i64] = figure.character.health - state.wounds[figure.index]
        self.attacks: Final[list[AttackFacts]] = []
        self.reaction_points: i64 = 0
        """What the Mastermind is taken to keep for her reactions alone."""
        self.steps: Final = vec[i64]([UNAFFORDABLE] * len(heroes))
        """By hero: the fewest after which she could hit this figure."""
        self._damage: Final = vec[vec[i64]]([vec[i64]()] * (2 * len(heroes)))
        self._find_attacks(0)
        self.is_pushable: Final = any(attack.power.push for attack in self.attacks)
        if self.is_pushable:
            self._find_attacks(sum([hero.push for hero in heroes]))

    def _find_attacks(self, pushes: i64) -> None:
        """Those that reach her if she is first pushed that many squares."""
        context, square = self._context, self._state.square_of(self.figure)
        # No push can come before the first hit, so a hero who alone can push gets no nearer by it.
        pushers: i64 = 0
        for attack in self.attacks:
            pushers |= attack.user.bit if attack.power.push else 0
        self.attacks.clear()
        for index, hero in enumerate(self._heroes):
            context.budget.spend(1 + len(hero.attacks) // 2)
            for attack in hero.attacks:
                power, reach = attack.power, attack.reach + pushes
                if hero.may_come(square, reach, power.cost):
                    approach = context.approach(square, reach, pushes + power.radius == 0)
                    steps = i64(approach.steps[hero.square])
                    if hero.walk_cost(steps) + power.cost <= hero.points:
                        self.attacks.append(attack)
                        if pushers != hero.figure.bit:
                            self.steps[index] = min(self.steps[index], steps)

    def is_tough(self) -> bool:
        """Whether it takes more than two hits to defeat her."""
        index = self.figure.index
        return all(2 * attack.most(index, False) < self.health for attack in self.attacks)

    def may_fall(self) -> bool:
        """Whether the heroes might defeat her, if they did nothing else."""
        points = vec[i64]([-UNAFFORDABLE] * len(self._heroes))
        for index, hero in enumerate(self._heroes):
            if self.steps[index] < UNAFFORDABLE:
                points[index] = hero.ap - hero.walk_cost(self.steps[index])
        return len(self.attacks) > 0 and self.may_fall_to(points, self._state.command[HEROES])

    def may_fall_to(self, points: vec[i64], dial: i64) -> bool:
        """To attacks paid for with each hero's `points`, which may be negative, and the dial.

        Either she reacts to every hit, or each reaction that she can pay for stops some damage.
        """
        if self._most_damage(points, dial, True) >= self.health:
            return True
        index, reaction = self.figure.index, repeatable_reaction(self.figure.character)
        if reaction is None:
            return False
        stopped: i64 = 0
        if not self._state.respawned & self.figure.bit:
            if reaction.cost == 0:
                return False
            stopped = UNAFFORDABLE
            for attack in self.attacks:
                stopped = min(stopped, attack.most(index, False) - attack.most(index, True))
            stopped *= self.reaction_points // reaction.cost
        return self._most_damage(points, dial, False) - stopped >= self.health

    def _most_damage(self, points: vec[i64], dial: i64, reacts: bool) -> i64:
        """With the dial shared out among the heroes in the best way; or enough to defeat her."""
        together = vec[i64]([0] * (dial + 1))  # by the CP that they take
        for index in range(len(points)):
            own = points[index]
            if own + dial < 0:
                continue
            dealt = self._damage_by_points(index, reacts)
            if reacts and dealt[own + dial] >= self.health:
                return self.health
            self._context.budget.spend(1 + dial * dial // 40)
            for total in range(dial, i64(-1), -1):
                most = together[total]
                for share in range(max(i64(0), -own), total + 1):
                    most = max(most, together[total - share] + dealt[own + share])
                together[total] = most
        return together[dial]

    def _damage_by_points(self, index: int, reacts: bool) -> vec[i64]:
        """The most that one hero's attacks can do."""
        dealt, hero = self._damage[2 * index + int(reacts)], self._heroes[index]
        if len(dealt):
            return dealt
        dealt = self._damage[2 * index + int(reacts)] = vec[i64]([0] * (hero.points + 1))
        for attack in self.attacks:
            if attack.user is hero.figure:
                self._context.budget.spend(1)
                cost, most = attack.power.cost, attack.most(self.figure.index, reacts)
                # Going up through the table lets an attack build on itself; going down does not.
                for place in range(hero.points - cost + 1):
                    total = cost + place if attack.is_repeatable else hero.points - place
                    dealt[total] = max(dealt[total], dealt[total - cost] + most)
        return dealt
