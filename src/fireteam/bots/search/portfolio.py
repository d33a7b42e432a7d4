"""Portfolio search: draft many lines, race them, vary the best, and race again.

The race is sequential halving: the better half of the field goes on to more trials.
"""

from typing import Final

from fireteam.bots.search.lines import NO_LINE, Line
from fireteam.bots.search.trials import Trials

# A generation spends this share of its nodes on new lines and their first trial.
DRAFTING: Final = 0.6
FINALISTS: Final = 3
# A generation stops drafting after this many drafts in a row that were not new.
REPEATS: Final = 30
# More trials than this seldom change the order of two lines.
MOST_TRIALS: Final = 48
# A reaction weighs no more steps than this, though a large pack may allow thousands.
MOST_ANSWERS: Final = 200
# What a line must gain on the one in hand to replace it, so that ties change nothing.
MARGIN: Final = 1e-6


class Portfolio:
    """One search. It stops at `budget` nodes or at the deadline of its trials."""

    def __init__(self, trials: Trials, budget: int) -> None:
        self.trials: Final = trials
        self.budget: Final = budget
        self.seen: Final[set[str]] = set()
        self.favourite = NO_LINE

    def best_answer(self) -> Line:
        """The best single step, from those that are legal: for a reaction."""
        trials = self.trials
        usual = trials.tactics.veteran(trials.rng).choose(trials.root, trials.seat)
        field: list[Line] = []
        for step in [usual, *trials.options(trials.root)]:
            if field and (trials.is_late() or len(field) == MOST_ANSWERS):
                break
            line = Line()
            line.add(step, len(trials.root.standing()))
            self._enter(line, field)
        return self._race(field, self.budget)[0]

    def best_line(self, held: Line) -> Line:
        """The best line for the rest of the turn. `held` is what is left of an earlier plan."""
        trials = self.trials
        veteran = trials.tactics.veteran(trials.rng)
        field: list[Line] = []
        self._enter(trials.draft(held, veteran, False), field)
        generations = self._generations()
        for generation in range(generations):
            limit = self.budget * (generation + 1) // generations
            self._fill(field, generation > 0, trials.nodes + int((limit - trials.nodes) * DRAFTING))
            field = self._race(field, limit)[:FINALISTS]
            self.favourite = field[0]
        return field[0]

    def _generations(self) -> int:
        """As many as leave each a field worth racing, judging by the cost of the first line."""
        lines = self.budget // max(1, self.trials.nodes)
        return 1 if lines < 16 else 2 if lines < 100 else 3 if lines < 400 else 4

    def _spent(self, limit: int) -> bool:
        return self.trials.nodes >= limit or self.trials.is_late()

    def _enter(self, line: Line, field: list[Line]) -> bool:
        """Add the line to the field with its first trial, if it is new.

        Only the first line enters without one, when the deadline leaves no time for it.
        """
        text = line.text()
        if text in self.seen:
            return False
        self.seen.add(text)
        if not field:
            self.favourite = line
        if self.trials.run(line) or not field:
            field.append(line)
        return True

    def _fill(self, field: list[Line], varying: bool, limit: int) -> None:
        parents = field.copy()
        repeats = 0
        while repeats < REPEATS and not self._spent(limit):
            line = self._variation(parents) if varying or repeats > 2 else self._fresh()
            repeats = 0 if self._enter(line, field) else repeats + 1

    def _fresh(self) -> Line:
        trials = self.trials
        return trials.draft(NO_LINE, trials.tactics.explorer(trials.rng), False)

    def _variation(self, parents: list[Line]) -> Line:
        """The start of a good line, finished another way."""
        trials = self.trials
        rng = trials.rng
        parent = parents[min(rng.randrange(len(parents)), rng.randrange(len(parents)))]
        opening = parent.part(0, rng.randrange(len(parent.steps)))
        if rng.random() < 0.35:
            return trials.draft(opening, trials.tactics.veteran(rng), True)
        return trials.draft(opening, trials.tactics.explorer(rng), False)

    def _race(self, field: list[Line], limit: int) -> list[Line]:
        """The field, best first, after halving it until the nodes reach `limit`."""
        trials = self.trials
        count = 1
        racing = self._ranked(field, count)
        dropped: list[Line] = []
        while len(racing) > 1 and not self._spent(limit):
            keep = max(2, (len(racing) + 1) // 2)
            dropped = racing[keep:] + dropped
            racing = racing[:keep]
            share = trials.nodes + (limit - trials.nodes) // (keep - 1).bit_length()
            before = count
            while count < MOST_TRIALS and (count == before or not self._spent(share)):
                count += 1
                for line in racing:
                    if len(line.results) < count:
                        trials.run(line)
            racing = self._ranked(racing, count)
            if keep == 2:
                break
        return racing + dropped

    def _ranked(self, lines: list[Line], count: int) -> list[Line]:
        """Best first, on the trials that they have all had."""
        if len(lines) == 1:
            return lines
        count = min(count, min([len(line.results) for line in lines]))
        scores = [line.mean(count) + (MARGIN if line is self.favourite else 0.0) for line in lines]
        order = sorted([(-score, index) for index, score in enumerate(scores)])
        return [lines[index] for _, index in order]
