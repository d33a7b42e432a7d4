"""Compare the coach's win chances with results, on games that training never saw.

    python benchmarks/calibration.py strike-teams --games 600

It plays that many games on `standard`, and as many on random packs, each with a pack of its own.
With --times it measures hints and reviews at their default budgets instead. With --mistakes it
reviews games between rookies, and has bots play on from both sides of each mistake.
"""

import argparse
import resource
import sys
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import fmean, median, stdev
from time import process_time

import numpy as np

import fireteam
from fireteam.bots.coach.analyst import is_decided
from fireteam.bots.coach.win_chances import WinChances
from fireteam.cli.progress import progress_bar
from fireteam.engine.game import Game, replay
from fireteam.engine.game_setup import GameSetup
from fireteam.engine.protocols.explanations import Line
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DICE, DRAW
from fireteam.games import RULESETS
from fireteam.games.start_or_load import new_setup
from fireteam.lab.random_packs import random_setup

BANDS = 5
HINTS_A_GAME = 5
PLAYOUTS = 10


def turns_of(game: Game, bot: str, rng: Random) -> Iterator[Game]:
    """Play the game out, and yield it at the start of each turn."""
    bots = {side: fireteam.bot_named(bot).seated(side, rng) for side in game.ruleset.sides}
    turn = 0
    while (waiting := game.waiting) is not None:
        if game.position.turns() != turn:
            turn = game.position.turns()
            yield game
        if waiting == DICE:
            game.roll(rng)
        else:
            game.play(bots[waiting].choose(game))


def played_out(game: Game, bot: str, rng: Random) -> Game:
    game = game.copy()
    for _ in turns_of(game, bot, rng):
        pass
    return game


def score_of(game: Game, side: str) -> float:
    return 0.5 if game.winner == DRAW else float(game.winner == side)


def predictions(
    ruleset: Ruleset, setup_for: Callable[[Random], GameSetup], games: int, bot: str
) -> np.ndarray:
    """A row for each turn: its game's number, the first side's chance, and that side's score."""
    chances, first, rows = WinChances(ruleset), ruleset.sides[0], []
    with progress_bar("games") as progress:
        for number in range(games):
            # Training's seeds all begin with another word.
            rng = Random(f"calibration {number}")
            game = Game(setup_for(rng))
            predicted = [chances.of(each.position, first) for each in turns_of(game, bot, rng)]
            rows += [(number, chance, score_of(game, first)) for chance in predicted]
            progress(number + 1, games)
    return np.array(rows)


def calibration(rows: np.ndarray) -> str:
    """A table of what was predicted against what happened, in Markdown."""
    games, chances, scores = rows[:, 0].astype(int), rows[:, 1], rows[:, 2]
    bands = np.minimum((chances * BANDS).astype(int), BANDS - 1)
    lines = ["| Predicted | Positions | Mean prediction | Actual score |", "|---|---|---|---|"]
    gap = 0.0
    for band in np.unique(bands):
        inside = bands == band
        predicted, actual = chances[inside].mean(), scores[inside].mean()
        # Positions of one game share its result, so the 95% interval counts games.
        by_game = np.bincount(games[inside], scores[inside] - actual)
        margin = 1.96 * np.sqrt((by_game**2).sum()) / inside.sum()
        gap += abs(predicted - actual) * inside.mean()
        lines.append(
            f"| {100 * band // BANDS} to {100 * (band + 1) // BANDS}% | {inside.sum():,} "
            f"| {predicted:.1%} | {actual:.1%} ± {margin * 100:.1f} |"
        )
    brier = ((chances - scores) ** 2).mean()
    summary = (
        f"Mean gap {gap * 100:.1f} percentage points. "
        f"Brier score {brier:.3f}, against {scores.var():.3f} for a constant guess."
    )
    return "\n".join([*lines, "", summary])


def seconds_for(call: Callable[[Game], object], game: Game) -> float:
    began = process_time()
    call(game)
    return process_time() - began


def times(ruleset: Ruleset, games: int, bot: str) -> str:
    """A row of processor seconds on `standard`: the median and the most, and the peak memory."""
    hints, reviews, turns = [], [], []
    for number in range(games):
        rng, game = Random(f"calibration {number}"), fireteam.new_game(ruleset.id, "standard")
        starts = [each.copy() for each in turns_of(game, bot, rng)]
        asked = rng.sample(starts, min(HINTS_A_GAME, len(starts)))
        hints += [seconds_for(fireteam.hint, each) for each in asked]
        reviews.append(seconds_for(fireteam.review, game))
        turns.append(len(starts))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak >> (20 if sys.platform == "darwin" else 10)
    return (
        "| Game | Turns | Hint | Slowest hint | Review | Slowest review | Peak memory |\n"
        "|---|---|---|---|---|---|---|\n"
        f"| {ruleset.title} | {median(turns):g} | {median(hints):.2f} s | {max(hints):.2f} s "
        f"| {median(reviews):.1f} s | {max(reviews):.1f} s | {megabytes} MB |"
    )


def mistakes(ruleset: Ruleset, games: int, bot: str) -> str:
    """A row of the mean cost that reviews state, and the mean gain when bots play on."""
    stated, found = [], []
    for number in range(games):
        rng = Random(f"calibration {number}")
        game = played_out(fireteam.new_game(ruleset.id, "standard"), "rookie", rng)
        steps = game.steps
        for mistake in fireteam.review(game).mistakes:
            before = [str(step) for step in steps[: mistake.at]]
            line = Line(replay(game.setup, before).position)
            while not is_decided(line):
                line.play(steps[mistake.at + len(line.steps)])
            scores = []
            for rest in map(str, line.steps), (each.step for each in mistake.better):
                start = replay(game.setup, [*before, *rest])
                ends = [played_out(start, bot, rng) for _ in range(PLAYOUTS)]
                scores.append(fmean(score_of(end, mistake.side) for end in ends))
            stated.append(100 * mistake.cost)
            found.append(100 * (scores[1] - scores[0]))
    if len(found) < 2:
        return "Too few mistakes were found; play more games."
    margin = 1.96 * stdev(found) / len(found) ** 0.5
    return (
        "| Game | Mistakes | Stated cost | Gain when bots play on |\n|---|---|---|---|\n"
        f"| {ruleset.title} | {len(found)} | {fmean(stated):.1f} "
        f"| {fmean(found):.1f} ± {margin:.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=RULESETS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--bot", default="veteran", help="who plays both sides")
    parser.add_argument("--times", action="store_true", help="time hints and reviews")
    parser.add_argument("--mistakes", action="store_true", help="check what mistakes cost")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    ruleset, games, bot = RULESETS[arguments.game], arguments.games, arguments.bot
    if arguments.times or arguments.mistakes:
        print((times if arguments.times else mistakes)(ruleset, games, bot))
        return
    standard = new_setup(ruleset.id, "standard")
    sources: dict[str, Callable[[Random], GameSetup]] = {
        "`standard`": lambda _: standard,
        "Random packs": partial(random_setup, ruleset),
    }
    for title, setup_for in sources.items():
        table = calibration(predictions(ruleset, setup_for, games, bot))
        print(f"{title}, {games} games:\n\n{table}\n", flush=True)


if __name__ == "__main__":
    main()
