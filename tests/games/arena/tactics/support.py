"""Playing and describing Arena positions as bots do."""

from functools import cache
from math import inf
from random import Random

import fireteam
from fireteam.bots.evaluation.learned import LearnedEvaluator
from fireteam.bots.evaluation.weights_file import built_in_network
from fireteam.engine.input_tables import InputTable
from fireteam.games.arena.ruleset import RULESET
from tests.games.arena.support import box, pack_with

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


_ADDED_CLASSES = {
    "demoman": {"lob": {"dice": 1}, "traps": {"reach": 4, "radius": 1, "dice": 3, "most": 2}},
    "engineer": {"build": {"unit": "sentry", "reach": 1}},
    "sentry": {"move": 0, "reaction": {"dice": 1}},
    "medic": {"heal": {"range": 3, "health": 9}},
    "spy": {"cloak": {"range": 2}, "backstab": {"reach": 0.5, "dice": 6}},
}


@cache
def nine_classes(mode="control-point", draft=0):
    """The reference classes and four more, which differ only in their abilities."""
    card = {"health": 16, "move": 4, "range": 6, "dice": 3}
    classes = {key: {"name": key.title(), **card, **own} for key, own in _ADDED_CLASSES.items()}
    roster = ["scout", "soldier", "pyro", "heavy", "sniper", "demoman", "engineer", "medic", "spy"]
    options = {"point_opens": 1, "captures_to_win": 3, "turn_limit": 30, "respawn_turns": 2}
    options |= {"health_pack": 8, "health_pack_turns": 6}
    rosters = {"red": roster, "blu": roster}
    return pack_with(mode=mode, draft=draft, classes=classes, rosters=rosters, options=options)


def point_table(terrain=(), mode="control-point", packs=(), position=None, **units):
    """RED to play, with the open point at 12,9. A base is on it within 2 in of that."""
    board = {"size": [24, 18], "terrain": list(terrain), "health_packs": list(packs)}
    board["point"] = {"at": [12, 9], "radius": 1.5}
    board["spawns"] = {"red": box(0, 5, 3, 13), "blu": box(21, 5, 24, 13)}
    places = {name.replace("_", "-"): at for name, at in units.items()}
    position = {"phase": "playing", "turn_number": 5, "units": places, **(position or {})}
    return fireteam.new_game("arena", nine_classes(mode), map=board, position=position)
