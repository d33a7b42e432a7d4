"""Rating the candidates of one decision, by the values of their outcomes."""

from random import Random
from time import monotonic
from typing import Final

from fireteam.bots.search.values import Evaluator, final_result
from fireteam.engine.protocols.tactics import Candidate, Tactics
from fireteam.engine.state import State


class RatedCandidate:
    """A candidate, with the values of its outcomes for the side that would play it."""

    def __init__(self, candidate: Candidate, values: list[float], start: int) -> None:
        self.candidate: Final = candidate
        # Its own values begin at `start`, in a list that it shares with the other candidates.
        self._values: Final = values
        self._start: Final = start
        chances = candidate.chances
        value = 0.0 if chances else self.outcome_value(self._worst_outcome())
        for index, chance in enumerate(chances):
            value += chance * values[start + index]
        self.value: Final = value

    def outcome_value(self, index: int) -> float:
        return self._values[self._start + index]

    def outcome_at(self, quantile: float) -> int:
        """The index of the outcome for dice as good as `quantile`, or for the best reaction."""
        chances = self.candidate.chances
        for index, chance in enumerate(chances):
            quantile -= chance
            if quantile < 0.0:
                return index
        return len(chances) - 1 if chances else self._worst_outcome()

    def sure_outcome(self) -> State:
        """Where a candidate with no dice leads, if the other side reacts well."""
        return self.candidate.outcomes[self._worst_outcome()]

    def _worst_outcome(self) -> int:
        worst = 0
        for index in range(1, len(self.candidate.outcomes)):
            if self.outcome_value(index) < self.outcome_value(worst):
                worst = index
        return worst


class Rater:
    """What all parts of one search share. `nodes` counts the positions that it has valued.

    `greed` is the weight, from 0 to 1, that it gives to immediate gain instead of the evaluator.
    The `deadline` is a time of `monotonic`.
    """

    def __init__(
        self, tactics: Tactics, evaluator: Evaluator, greed: float, rng: Random, deadline: float
    ) -> None:
        self.tactics: Final = tactics
        self.evaluator: Final = evaluator
        self.greed: Final = greed
        self.rng: Final = rng
        self.deadline: Final = deadline
        self.nodes = 0

    def is_out_of_time(self) -> bool:
        return monotonic() >= self.deadline

    def values(self, positions: list[State], side: str) -> list[float]:
        """What each is worth to `side`, finished or not. The evaluator is asked once."""
        self.nodes += len(positions)
        unfinished = [position for position in positions if position.winner() is None]
        values = self.evaluator.values(unfinished, side) if unfinished else []
        if len(unfinished) < len(positions):
            for index, position in enumerate(positions):
                if position.winner() is not None:
                    values.insert(index, final_result(self.tactics, position, side).value())
        if self.greed != 0.0:
            for index, position in enumerate(positions):
                gain = self.tactics.immediate_gain(position, side)
                values[index] += self.greed * (gain - values[index])
        return values

    def rate(self, position: State, seat: str, is_wide: bool) -> list[RatedCandidate]:
        """The seat's candidates, in the game's order."""
        candidates = self.tactics.candidates(position, seat, is_wide, self.rng, self.deadline)
        outcomes = [outcome for candidate in candidates for outcome in candidate.outcomes]
        values = self.values(outcomes, position.waiting() or "")
        rated: list[RatedCandidate] = []
        start = 0
        for candidate in candidates:
            rated.append(RatedCandidate(candidate, values, start))
            start += len(candidate.outcomes)
        return rated


def best_of(rated: list[RatedCandidate]) -> RatedCandidate:
    """The first with the highest value."""
    best = rated[0]
    for each in rated:
        if each.value > best.value:
            best = each
    return best


def noisy_best_of(rated: list[RatedCandidate], noise: float, rng: Random) -> RatedCandidate:
    """The best, after up to `noise` is added to each value at random."""
    best = best_of(rated)
    lowest, highest = best.value - noise, -1.0
    for each in rated:
        if each.value > lowest and (value := each.value + noise * rng.random()) > highest:
            best, highest = each, value
    return best
