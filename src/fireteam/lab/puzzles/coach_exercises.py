"""A costly decision from a game, to be made again. The coach judges it, by its estimates."""

from functools import cached_property
from statistics import fmean

from fireteam.bots.coach.analyst import Analyst, deadline_in, elite_budget, is_decided
from fireteam.bots.coach.results import Mistake
from fireteam.bots.coach.turn_player import SearchLimits, TurnPlayer
from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.engine.protocols.explanations import Line, Variation
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.steps import Step
from fireteam.engine.wording import percent
from fireteam.lab.puzzles.exercises import NOTHING_TO_HINT, Brief, Verdict, line_of

# An attempt may fall short of the coach's plan by the larger of these: a share of what the
# mistake cost, or an amount of win chance. A mistake costs at least 0.05.
_TOLERATED_SHARE = 1 / 3
_TOLERATED_CHANCE = 0.03
# These weigh an attempt as the review weighed the two plans that it is compared with.
_BUDGET_SHARE = 0.125
_REACTION_SHARE = 0.1
_REPLY_SHARE = 0.5
_SAMPLES = 4


def review_budget(ruleset: Ruleset) -> int:
    """The nodes for one turn."""
    return int(elite_budget(ruleset) * _BUDGET_SHARE)


class CoachExercise:
    """`later` is the game's own steps from `start` on. No call takes much over `seconds`."""

    def __init__(self, start: Game, mistake: Mistake, later: list[Step], seconds: float) -> None:
        self.start = start
        self.mistake = mistake
        self._seconds = seconds
        self._played = Line(start.position.copy())
        while not is_decided(self._played):
            self._played.play(later[len(self._played.steps)])
        share = _REACTION_SHARE if start.position.is_reaction() else 1
        self._budget = max(1, int(review_budget(start.ruleset) * share))

    def brief(self) -> Brief:
        mistake, is_reaction = self.mistake, self.start.position.is_reaction()
        aim = "Find a better reaction" if is_reaction else "Find a better turn"
        goal = (
            f"{aim}. In the game, yours left a win chance of {mistake.chance_played:.0%}, "
            f"and the coach's leaves {mistake.chance_better:.0%}."
        )
        return Brief(goal if is_reaction else f"{goal} It is judged when you end it.", aim, [])

    @cached_property
    def _better(self) -> Line:
        return line_of(self.start, [advice.step for advice in self.mistake.better])

    def answer(self) -> Line:
        return self._better

    def reason(self, index: int) -> str:
        return self.mistake.better[index].reason

    def respond(self, line: Line) -> Verdict:
        analyst, side = self._analyst(), self.mistake.side
        limits = SearchLimits(0, 0, analyst.deadline, analyst.deadline)
        others = TurnPlayer(analyst.ruleset, analyst.chances.evaluator, side, limits, 0)
        while not is_decided(line) and line.end.waiting() != side:
            line.play(
                self._known_after(line, self._better, self._played) or others.step_in(line.end)
            )
        return self._verdict(analyst, line) if is_decided(line) else Verdict("unfinished")

    def hint(self, line: Line) -> Line:
        if is_decided(line):
            line = line.part(0, self._steps_in_common(line))
        if line.end.waiting() != self.mistake.side:
            raise FireteamError(NOTHING_TO_HINT)
        step = self._known_after(line, self._better)
        if step is None:
            step = self._analyst().best_line(line.end, self.mistake.side, self._budget, 0).steps[0]
        return Line(line.start, [*line.steps, step])

    def _analyst(self) -> Analyst:
        return Analyst(self.start.ruleset, deadline_in(self._seconds))

    @staticmethod
    def _known_after(line: Line, *known: Line) -> Step | None:
        """The next step of the first known line that this one has followed so far."""
        count = len(line.steps)
        following = (each.steps[count:] for each in known if each.steps[:count] == line.steps)
        return next((steps[0] for steps in following if steps), None)

    def _steps_in_common(self, line: Line) -> int:
        """With the coach's plan, up to one of the player's decisions."""
        pairs = zip(line.steps, self._better.steps, strict=False)
        count = next((n for n, (own, best) in enumerate(pairs) if own != best), 0)
        return count if line.positions[count].waiting() == self.mistake.side else 0

    def _verdict(self, analyst: Analyst, line: Line) -> Verdict:
        mistake = self.mistake
        if line.steps == self._better.steps:
            return Verdict("solved", f"That is the coach's plan. {mistake.gains}")
        own = self._variation(analyst, line)
        chance = self.chance_of(analyst, own)
        compared = f"{percent(chance)} to win, and the coach's {mistake.chance_better:.0%}."
        tolerance = max(_TOLERATED_CHANCE, mistake.cost * _TOLERATED_SHARE)
        if chance >= mistake.chance_better - tolerance:
            return Verdict("solved", f"Your plan has {compared}")
        better = self._variation(analyst, self._better)
        reasons = [each.allowed for each in analyst.ruleset.explanations.differences(own, better)]
        text = " ".join([f"Your plan has {compared}", *reasons[:1]])
        return Verdict("failed", text, self._steps_in_common(line))

    def _variation(self, analyst: Analyst, plan: Line) -> Variation:
        return analyst.variation(plan, self.mistake.side, int(self._budget * _REPLY_SHARE))

    def chance_of(self, analyst: Analyst, variation: Variation) -> float:
        """The plan's win chance without the luck of its rolls; or `OutOfTime`."""
        chances = [fmean(analyst.chances_along(variation, int(self._budget * _REPLY_SHARE)))]
        for sample in range(1, _SAMPLES + 1) if analyst.ruleset.has_dice else ():
            other_dice = analyst.variation(variation.plan, variation.side, 0, sample)
            chances.append(fmean(analyst.chances_along(other_dice, 0)))
        check_time(analyst.deadline)
        return min(1.0, max(0.0, fmean(chances)))
