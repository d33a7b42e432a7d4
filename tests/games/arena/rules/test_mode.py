"""A mode that the rules have never heard of supplies the score and the end of the game."""

from random import Random

import pytest

import fireteam
from fireteam.arena import Queries
from fireteam.games.arena.content import game_config
from fireteam.games.arena.rules.events import Won
from fireteam.games.arena.rules.mode import Mode
from tests.games.arena.support import everything_about, play, table
from tests.games.arena.tactics.support import value_of
from tests.support import bot_step


class HoldTheTop(Mode):
    """A side scores for ending its turn with a unit within 3 in of the top edge. Two points win."""

    def __init__(self):
        super().__init__("top", "A5", 0, ["red", "blu"])

    def score_turn(self, state, events):
        points = list(state.counters)
        points[state.turn] += any(unit.y <= 300 for unit in state.team(state.turn))
        state.counters = tuple(points)

    def result(self, state):
        return {0: "red", 1: "blu"}[state.counters.index(2)] if 2 in state.counters else None

    def final_event(self, state, result):
        return Won(result)

    def score_text(self, state):
        return "{} to {}".format(*state.counters)

    def standings(self, state):
        return [f"The score is {self.score_text(state)}."]

    def lead(self, state):
        return (state.counters[0] - state.counters[1]) / 2

    def ground_value(self, state, side, x, y):
        return 100.0 if y <= 300 else 0.0

    def observe(self, state, side):
        return [state.counters[side] / 2]


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setattr(game_config, "mode_of", lambda *_: HoldTheTop())
    return table(red_scout=(2, 9), blu_heavy=(30, 20))


def test_the_mode_scores_and_ends_the_game(game):
    assert play(game, "move red-scout 2,3", "end")["counters"] == {"red": 1, "blu": 0}
    assert Queries(game).mode.counters == {"red": 1, "blu": 0}
    assert game.ruleset.previews.view(game.position)["result"] == ["The score is 1 to 0."]
    assert everything_about(fireteam.loads(game.snapshot())) == everything_about(game)
    events = []
    game.copy().play("resign blu", events)
    assert events[0].standing == "1 to 0"
    assert play(game, "end", "end")["winner"] == "red"
    assert fireteam.loads(game.snapshot()).winner == "red"


def test_bots_and_environments_ask_the_mode(game):
    codec = game.ruleset.encoding.codec(game.position)
    play(game, "end", "end")  # A bot varies its first turn on purpose.
    moves = [bot_step(game, Random(seed)) for seed in range(10)]
    assert all(move.destination[1] <= 3 for move in moves)
    game.play(moves[0])
    play(game, "end")
    level = game.copy()
    level.position.counters = (0, 0)
    assert value_of(game, "red") > value_of(level, "red")
    assert codec.observe(game.position, "red")[-1] == 0.5
    assert game.key() != level.key()
