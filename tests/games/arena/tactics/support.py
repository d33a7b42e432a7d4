"""Playing and describing Arena positions as bots do."""

from math import inf
from random import Random

import fireteam
from fireteam.bots.evaluation.learned import LearnedEvaluator
from fireteam.bots.evaluation.weights_file import built_in_network
from fireteam.engine.input_tables import InputTable
from fireteam.games.arena.ruleset import RULESET

TACTICS = RULESET.tactics


def candidates_of(game, is_wide=False, deadline=inf):
    return TACTICS.candidates(game.position, game.waiting, is_wide, Random(0), deadline)


def inputs_of(position):
    """By table, its rows, each a dict by column. Every table must be filled exactly."""
    names = TACTICS.input_names()
    counts = TACTICS.row_counts(position)
    tables = [InputTable(n, len(each)) for n, each in zip(counts, names.values(), strict=True)]
    TACTICS.describe(position, tables)
    rows = {}
    for (name, columns), count, table in zip(names.items(), counts, tables, strict=True):
        assert table.written == len(table.values)
        values = iter(list(table.values))
        rows[name] = [{column: next(values) for column in columns} for _ in range(count)]
    return rows


def value_of(game, side):
    return LearnedEvaluator(TACTICS, built_in_network(RULESET)).values([game.position], side)[0]


def play_turn(game, bot, rng):
    """Play out the turn with that bot, firing every reaction, and return the bot's steps."""
    side, turn, steps = game.waiting, game.position.turns(), []
    while game.waiting and game.position.turns() == turn:
        if game.waiting == "dice":
            game.roll(rng)
        elif game.position.is_reaction():
            game.play("fire")
        elif game.waiting == side:
            steps.append(str(game.play(bot.choose(game))))
        else:
            break
    return steps


def turn_of(game, name="veteran", seed=0):
    rng = Random(seed)
    return play_turn(game, fireteam.bot_named(name).seated(game.waiting, rng), rng)
