"""A plan without the detours that search leaves in it."""

from itertools import groupby

from fireteam.engine.errors import IllegalStep
from fireteam.engine.protocols.explanations import Line
from fireteam.games.strike_teams.rules.movement import cheapest_routes
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.state import as_strike
from fireteam.games.strike_teams.rules.steps import Move


def simplified(line: Line) -> Line:
    """With each run of one figure's moves as a single move, by the cheapest route."""
    simple = Line(line.start)
    try:
        for mover, run in groupby(line.steps, lambda step: isinstance(step, Move) and step.figure):
            steps = list(run)
            if mover and len(steps) > 1 and isinstance(steps[-1], Move):
                _move_directly(simple, steps[-1])
            else:
                for step in steps:
                    simple.play(step)
    except IllegalStep:
        # A later step needed AP that the moves had saved by paying with CP.
        return line
    return simple if simple.steps else line


def _move_directly(line: Line, last: Move) -> None:
    """Go to where the last move ends, unless the figure is there already."""
    state, goal = as_strike(line.end), last.route.square
    figure = state.config.figure_by_id[last.figure]
    if state.square_of(figure) != goal:
        routes = cheapest_routes(state, figure, budget(state, figure.character), goal)
        line.play(Move(figure.id, routes[-1]))
