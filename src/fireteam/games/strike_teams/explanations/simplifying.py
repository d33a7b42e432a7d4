"""A plan without the detours that search leaves in it."""

from itertools import groupby

from fireteam.engine.errors import IllegalStep
from fireteam.engine.protocols.explanations import Line
from fireteam.engine.steps import Pass, Step
from fireteam.games.strike_teams.rules.movement import cheapest_routes
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.state import as_strike
from fireteam.games.strike_teams.rules.steps import Move


def simplified(line: Line) -> Line:
    """With each run of one figure's moves as a single move, by the cheapest route."""
    simple = Line(line.start)
    try:
        for mover, run in groupby(
            _steps(line), lambda step: isinstance(step, Move) and step.figure
        ):
            steps = list(run)
            if mover and len(steps) > 1 and isinstance(steps[-1], Move):
                _move_directly(simple, steps[-1])
            else:
                for step in steps:
                    simple.play(step)
    except IllegalStep:
        # A later step needed AP that the moves had saved by paying with CP.
        return line
    return simple if simple.steps and _markers(simple) == _markers(line) else line


def _steps(line: Line) -> list[Step]:
    """Without the Mastermind's passes between two moves of one figure (S23)."""
    movers = [None, *(each.figure if isinstance(each, Move) else None for each in line.steps), None]
    return [
        step
        for step, before, after in zip(line.steps, movers, movers[2:], strict=False)
        if not (isinstance(step, Pass) and before and before == after)
    ]


def _markers(line: Line) -> object:
    """A stop on the way is no detour if it picks up a case or removes a turret."""
    end = as_strike(line.end)
    return [(each.square, each.carrier) for each in end.markers], len(end.turrets)


def _move_directly(line: Line, last: Move) -> None:
    """Go to where the last move ends, unless the figure is there already."""
    state, goal = as_strike(line.end), last.route.square
    figure = state.config.figure_by_id[last.figure]
    if state.square_of(figure) != goal:
        routes = cheapest_routes(state, figure, budget(state, figure.character), goal)
        line.play(Move(figure.id, routes[-1]))
