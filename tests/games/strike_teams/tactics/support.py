"""Looking at what bots are offered and shown."""

from math import inf
from random import Random

from fireteam.engine.input_tables import MAX_ROWS, InputTable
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
        position = position.copy()
        for step in rng.choice(found).steps(position):
            position.apply(step, None)
