"""The evaluator that asks a network."""

from typing import Final

from fireteam.bots.evaluation.network import OUTPUTS, Network
from fireteam.bots.search.values import Evaluator, Result
from fireteam.engine.input_tables import InputTable
from fireteam.engine.protocols.tactics import Tactics
from fireteam.engine.state import State

# With more rows than this at once, NumPy starts threads, which cost more time than they save.
_ROWS_AT_ONCE: Final = 300
_POSITIONS_AT_ONCE: Final = 48


class LearnedEvaluator(Evaluator):
    """It reuses its tables, so no two threads may share one."""

    def __init__(self, tactics: Tactics, network: Network) -> None:
        self._tactics: Final = tactics
        self._network: Final = network
        self._tables: Final = [
            InputTable(_ROWS_AT_ONCE if index else _POSITIONS_AT_ONCE, len(columns))
            for index, columns in enumerate(tactics.input_names().values())
        ]
        self._buffers: Final[list[object]] = [table.values for table in self._tables]

    def __reduce__(self) -> tuple[object, ...]:
        return LearnedEvaluator, (self._tactics, self._network)

    def values(self, positions: list[State], side: str) -> list[float]:
        return [result.value() for result in self.results(positions, side)]

    def results(self, positions: list[State], side: str) -> list[Result]:
        """How each of these unfinished positions, all of one game, is likely to end for `side`."""
        row_counts = self._tactics.row_counts(positions[0])
        at_once = min(_POSITIONS_AT_ONCE, _ROWS_AT_ONCE // max(row_counts))
        results: list[Result] = []
        for start in range(0, len(positions), at_once):
            for table in self._tables:
                table.written = 0
            views = [
                self._tactics.describe(position, self._tables)
                for position in positions[start : start + at_once]
            ]
            shapes = [
                (len(views) * row_counts[index], int(table.columns))
                for index, table in enumerate(self._tables)
            ]
            outputs = self._network.log_odds(self._buffers, shapes)
            for index, view in enumerate(views):
                at = index * OUTPUTS
                result = Result(
                    logistic(outputs[at]), logistic(outputs[at + 1]), logistic(outputs[at + 2])
                )
                results.append(result if view == side else result.for_opponent())
        return results


def logistic(log_odds: float) -> float:
    """The chance with these log-odds, to within 0.0002.

    It squares its way to the exponential, as `math.exp` does not round alike on every machine.
    """
    odds = 1.0 + abs(log_odds) / 4096.0
    for _ in range(12):
        odds *= odds
    chance_against = 1.0 / (1.0 + odds)
    return chance_against if log_odds < 0.0 else 1.0 - chance_against
