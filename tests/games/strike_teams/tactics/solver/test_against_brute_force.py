"""The solver gives the value that minimax over `choices()` gives, and steps that keep it."""

from collections import Counter
from contextlib import suppress
from math import inf
from random import Random

import pytest

from fireteam.games.strike_teams.tactics.solver.best_play import solve
from tests.games.strike_teams.tactics.solver.small_games import (
    HOUSE_RULES,
    TooLarge,
    brute_force,
    lead,
    small_game,
)

GAMES = 120
MOST_POSITIONS = 250
EFFECTS = ["move", "heal", "attack", "area", "push"]
OBJECTIVES = ["spawn-points", "control", "demolish", "defeat"]


def check(position, value, known):
    """Returns the solver's steps."""
    key, side = position.key(), position.waiting()
    solution = solve(position, 10**12, inf)
    assert position.key() == key
    assert (solution.end.waiting(), lead(solution.end)) == (None, value)
    after = position.copy()
    for step in solution.steps:
        assert after.waiting() == side
        after.apply(step, None)
    assert after.waiting() != side
    assert brute_force(after, known, inf) == value
    return solution.steps


def features(game, steps):
    """What the position and its solution have in them."""
    source = game.position.config.source
    yield from (rule for rule in HOUSE_RULES if getattr(source.options, rule))
    yield from (objective.kind for objective in source.mission.stages[0].objectives)
    for step in steps:
        yield step.kind
        if step.kind == "use":
            yield from (f"{key} card" for key in source.pack.cards[step.card].effects())


@pytest.mark.parametrize(("turn", "income"), [("heroes", 3), ("mastermind", 2)])
def test_every_position_of_random_play_in_a_small_game_is_solved_exactly(turn, income):
    seen = Counter()
    for seed in range(GAMES):
        rng, known = Random(f"{turn} {seed}"), {}
        game = small_game(rng, turn, income)
        while game.waiting:
            try:
                value = brute_force(game.position, known, len(known) + MOST_POSITIONS)
            except TooLarge:
                pass
            else:
                steps = check(game.position, value, known)
                if value != lead(game.position):
                    seen.update([game.state()["turn"], *features(game, steps)])
            game.play(rng.choice(game.choices()))
    wanted = [*HOUSE_RULES, *OBJECTIVES, *(f"{effect} card" for effect in EFFECTS)]
    assert [each for each in [*wanted, "react", "respawn", "destroy"] if not seen[each]] == []
    assert seen[turn] >= 50


@pytest.mark.parametrize(("turn", "income"), [("heroes", 3), ("mastermind", 1)])
def test_it_is_exact_when_henchmen_may_respawn_at_any_time(turn, income):
    respawns = 0
    for seed in range(GAMES // 2):
        rng, known = Random(f"any time {turn} {seed}"), {}
        game = small_game(rng, turn, income, at_any_time=True)
        while game.waiting:
            with suppress(TooLarge):
                value = brute_force(game.position, known, len(known) + MOST_POSITIONS)
                check(game.position, value, known)
                is_hers = game.waiting == "mastermind" and game.state()["turn"] == turn
                respawns += is_hers and any(step.kind == "respawn" for step in game.choices())
            game.play(rng.choice(game.choices()))
    assert respawns >= 3
