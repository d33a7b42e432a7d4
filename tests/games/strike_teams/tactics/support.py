"""Looking at what bots are offered and shown."""

from math import inf
from random import Random

from fireteam.engine.input_tables import MAX_ROWS, InputTable
from fireteam.engine.steps import PASS
from fireteam.games.strike_teams.ruleset import RULESET

TACTICS = RULESET.tactics


def candidates(game, seat=None, is_wide=False, deadline=inf):
    """By their steps, as in "move cap b1; end"."""
    position = game.position
    found = TACTICS.candidates(position, seat or game.waiting, is_wide, Random(0), deadline)
    return {"; ".join(map(str, each.steps(position))): each for each in found}


def inputs(position):
    """By table: its rows, each with its values by name."""
    names = TACTICS.input_names()
    tables = [InputTable(MAX_ROWS, len(columns)) for columns in names.values()]
    assert TACTICS.describe(position, tables) == "heroes"
    described = {}
    for (name, columns), table in zip(names.items(), tables, strict=True):
        values, width = list(table.values)[: table.written], len(columns)
        starts = range(0, len(values), width)
        described[name] = [
            dict(zip(columns, values[at : at + width], strict=True)) for at in starts
        ]
    return described


def positions_of(game, rng, most):
    """Up to so many positions of a game in which both sides play candidates at random."""
    position = game.position.copy()
    for _ in range(most):
        if not position.waiting():
            return
        yield position
        found = TACTICS.candidates(position, position.waiting(), False, rng, inf)
        position = after_steps(position, rng.choice(found).steps(position))


def after_steps(position, steps, seat=None):
    """A copy after the seat's steps, if the Mastermind passes whenever she is asked in between."""
    position = position.copy()
    for index, step in enumerate(steps):
        if index and TACTICS.is_interruption(position):
            position.apply(PASS, None)
        assert seat in (None, position.owner(step))
        position.apply(step, None)
    return position
