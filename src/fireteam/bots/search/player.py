"""Playing by search: when to think, for how long, and how long to keep a plan."""

from itertools import pairwise
from random import Random
from time import monotonic
from typing import Final, NamedTuple

from fireteam.bots.search.lookahead import ranked_plans
from fireteam.bots.search.rating import RatedCandidate, Rater, noisy_best_of
from fireteam.bots.search.values import Evaluator
from fireteam.engine.errors import FireteamError
from fireteam.engine.protocols.tactics import Skip, Tactics, apply_planned
from fireteam.engine.state import State
from fireteam.engine.steps import PASS, Step

# A search takes this share of what is left of the turn's budget.
SEARCH_SHARE: Final = 0.6
# A reaction takes this share of a whole turn's budget, and no search gets less.
REACTION_SHARE: Final = 0.06
# The solver may use this share of a search's nodes before plans are looked for instead.
SOLVER_SHARE: Final = 0.5
OPENING_TURNS: Final = 2


class Opening(NamedTuple):
    """How freely to play each side's first turn.

    Anything within `noise` of the best value may be played. A search keeps finding the same few
    openings, so each decision has the chance `unsearched` of being made without one.
    """

    noise: float
    unsearched: float


class Skill(NamedTuple):
    """How well to play.

    `budget` is the nodes for a turn. With 0, each decision looks only at its own outcomes.
    `greed` is the weight given to immediate gain, which is blind to the reply. `attention` is the
    chance of noticing each candidate that is not obvious.
    """

    budget: int
    greed: float
    attention: float


class Player:
    """Chooses one seat's steps. It may be handed any position at any time.

    Its budget is in nodes, so a seed repeats a game. `seconds` also limits each decision, at the
    cost of that repeatability when the limit is reached.
    """

    def __init__(
        self,
        tactics: Tactics,
        evaluator: Evaluator,
        skill: Skill,
        rng: Random,
        seconds: float,
        opening: Opening,
    ) -> None:
        self._tactics: Final = tactics
        self._evaluator: Final = evaluator
        self._skill: Final = skill
        self._rng: Final = rng
        self._seconds: Final = seconds
        self._opening: Final = opening
        # What it means to do, by the key of the position that it expects to do it in.
        self._steps: Final[dict[int, Step]] = {}
        self._turn = -1
        self._nodes_this_turn = 0
        self._skipped_this_turn: list[str] = []

    def choose(self, position: State, seat: str) -> Step:
        deciders = position.deciders()
        if not deciders:
            raise FireteamError("there is nothing to decide: the game is over, or dice are due")
        if seat not in deciders:
            seat = position.waiting() or ""
        if position.turns() != self._turn:
            self._turn, self._nodes_this_turn, self._skipped_this_turn = position.turns(), 0, []
        position = position.copy()
        for figure in self._skipped_this_turn:
            position.skip(figure)
        while isinstance(step := self._next_step(position, seat), Skip):
            self._skipped_this_turn.append(step.figure)
            position.skip(step.figure)
        return step

    def _next_step(self, position: State, seat: str) -> Step:
        if self._steps:
            step = self._steps.pop(position.key(), None)
            if step is not None and _may_play(position, seat, step):
                return step
            self._steps.clear()
        deadline = monotonic() + self._seconds
        rater = Rater(self._tactics, self._evaluator, self._skill.greed, self._rng, deadline)
        steps = self._search(rater, position, seat) if self._is_searched(position) else []
        steps = steps or self._best_noticed(rater, position, seat)
        self._steps.update(later_steps(self._tactics, position, steps))
        return steps[0]

    def _best_noticed(self, rater: Rater, position: State, seat: str) -> list[Step]:
        """The steps of the best candidate that it notices."""
        rated = rater.rate(position, seat, False)
        attention = self._skill.attention
        if attention < 1.0:
            rated = [
                each
                for each in rated
                if each.candidate.is_obvious or self._rng.random() < attention
            ]
        return possible_choice(position, rated, self._noise_in(position), self._rng)[1]

    def _is_searched(self, position: State) -> bool:
        # Set-up pays off too far ahead for a look at the reply to help.
        if self._skill.budget == 0 or position.turns() == 0:
            return False
        unsearched = self._opening.unsearched if position.turns() <= OPENING_TURNS else 0.0
        return unsearched == 0.0 or self._rng.random() >= unsearched

    def _noise_in(self, position: State) -> float:
        return self._opening.noise if position.turns() <= OPENING_TURNS else 0.0

    def _search(self, rater: Rater, position: State, seat: str) -> list[Step]:
        """The first steps of the best plan, whose other candidates it remembers."""
        budget = int(self._skill.budget * REACTION_SHARE)
        if not position.is_reaction():
            budget = max(budget, int((self._skill.budget - self._nodes_this_turn) * SEARCH_SHARE))
        solution = self._tactics.solve(position, int(budget * SOLVER_SHARE), rater.deadline)
        self._nodes_this_turn += solution.nodes
        if solution.end is not None and _may_play(position, seat, solution.steps[0]):
            return solution.steps
        # The other side waits before each of its steps, and a rollout would never interrupt later.
        if self._tactics.is_interruption(position):
            return []
        ranked = ranked_plans(rater, position, seat, budget - solution.nodes)
        self._nodes_this_turn += rater.nodes
        lowest = ranked[0].value - self._noise_in(position) / 2
        close = [each for each in ranked[:3] if each.value >= lowest]
        for rollout in [close[int(self._rng.random() * len(close))], *ranked]:
            decisions = rollout.plan.decisions()
            if steps := decisions[0][1].steps(position):
                for before, candidate in decisions[1:]:
                    if following := candidate.steps(before):
                        self._steps[before.key()] = following[0]
                        self._steps.update(later_steps(self._tactics, before, following))
                return steps
        return []


def later_steps(tactics: Tactics, position: State, steps: list[Step]) -> dict[int, Step]:
    """All but the first, up to any roll or reaction, by the key of the position for each."""
    side = position.waiting()
    later: dict[int, Step] = {}
    for step, following in pairwise(steps):
        position = position.copy()
        apply_planned(position, step)
        if position.waiting() != side and tactics.is_interruption(position):
            position.apply(PASS, None)
        if position.waiting() != side:
            break
        later[position.key()] = following
    return later


def possible_choice(
    position: State, rated: list[RatedCandidate], noise: float, rng: Random
) -> tuple[RatedCandidate, list[Step]]:
    """The best by `noisy_best_of`, and its steps. Any found impossible is taken out of `rated`."""
    while True:
        chosen = noisy_best_of(rated, noise, rng)
        if steps := chosen.candidate.steps(position):
            return chosen, steps
        rated.remove(chosen)


def _may_play(position: State, seat: str, step: Step) -> bool:
    return seat == position.waiting() or position.owner(step) == seat
