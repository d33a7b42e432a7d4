"""What to play now, and why."""

from time import monotonic

from fireteam.bots.coach.best_plans import best_plan, deadline_in
from fireteam.bots.coach.results import Advice, Hint
from fireteam.bots.coach.win_chances import plan_chance, roll_out_all, win_chance
from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.game import Game
from fireteam.engine.notation import normalized
from fireteam.engine.state import DICE

MAX_SECONDS = 60
"""For a hint with no limit of its own, as a node can be slow in a very large pack."""
_SEARCH_SHARE = 0.75


def hint(
    game: Game, seat: str | None = None, *, budget: int | None = None, seconds: float | None = None
) -> Hint:
    """Elite's step for whoever must decide, or for one hero, with the plan that it starts.

    `budget` is in nodes, so a position always gets the same hint unless `seconds` runs out first.
    """
    side = game.waiting
    if side is None:
        raise FireteamError("the game is over, so there is nothing to hint at; review it instead")
    if side == DICE:
        raise FireteamError("dice are due; roll them, and then ask for a hint")
    seat = side if seat is None else normalized(seat)
    if seat not in game.seats():
        raise FireteamError(unknown("seat", seat, game.seats()))
    if seat != side and seat not in game.position.deciders():
        raise FireteamError(f"{seat} has nothing to decide now; the game is waiting for {side}")
    if budget is None and seconds is None:
        seconds = MAX_SECONDS
    deadline = deadline_in(seconds)
    plan = best_plan(game, seat, budget, deadline_in(seconds and seconds * _SEARCH_SHARE))
    position = game.position.copy()
    advice: list[Advice] = []
    for step in plan.steps:
        if position.waiting() != side or (advice and monotonic() >= deadline):
            break
        advice.append(Advice(str(step), game.ruleset.tactics.reason(position, step)))
        position.apply(step, None)
    if rollouts := roll_out_all(game, [plan], budget, deadline, deadline):
        chance = plan_chance(plan, rollouts)
    else:
        first = win_chance(game.ruleset, game.position)
        chance = first if side == game.ruleset.sides[0] else 1 - first
    return Hint(side, advice[0].step, advice[0].reason, advice, chance)
