"""Measure how even and varied a Strike Teams pack's drawn missions are, or fit its `[balance]`.

    python -m benchmarks.missions figures veteran:1000 rookie:1000 elite:100
    python -m benchmarks.missions spread veteran:40 --missions 200
    python -m benchmarks.missions fit veteran:6000

`figures` plays one game on each mission, and `spread` plays that many on each. `fit` prints a new
`[balance]` table. It plays other seeds than they do, so they judge it on missions it never saw.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean, pvariance, variance

import numpy as np

from benchmarks.game_figures import Record, figures, played, print_table, score_text, share
from fireteam.cli.progress import progress_bar
from fireteam.files.packs import Pack
from fireteam.files.setups import set_up
from fireteam.games.start_or_load import new_setup
from fireteam.games.strike_teams.content.missions.draw import (
    CompletedDraw,
    Draw,
    SideLevels,
    completed,
)
from fireteam.games.strike_teams.content.missions.loadouts import top_level
from fireteam.games.strike_teams.content.missions.scaling import head_start

FIRST_FITTED_SEED = 1_000_000
TEAMS = range(4)
LEAST_GAMES_OF_A_LOADOUT = 50
LEVEL_LEAD_EVENED_OUT = 0.5
"""The part of a lead in levels that the head start makes up for. The rest is its reward."""

Played = tuple[CompletedDraw, Record]


def games_on(pack: Pack, draws: Sequence[Draw], bot: str, games: int = 1) -> Iterator[Played]:
    with progress_bar("missions") as progress:
        for done, draw in enumerate(draws, 1):
            whole = completed(pack.values, draw)
            setup = set_up(pack, {"draw": whole.model_dump(exclude_none=True)})
            for number in range(games):
                yield whole, played(setup, [bot, bot], f"{draw.seed}/{number}")
            progress(done, len(draws))


def best_loadout(games: list[Played]) -> str:
    """Of those with enough games: the one with which its side scores most."""
    scores = defaultdict(list)
    for draw, record in games:
        for character, cards in draw.loadouts.items():
            side = "heroes" if character in draw.heroes else "mastermind"
            scores[character, *cards[1:]].append(record.score(side))
    common = [each for each in scores if len(scores[each]) >= LEAST_GAMES_OF_A_LOADOUT]
    if not common:
        return "too few games"
    best = max(common, key=lambda each: mean(scores[each]))
    return f"`{best[0]}` with {', '.join(best[1:])}: {score_text(scores[best])}, of {len(common)}"


def figures_row(pack: Pack, bot: str, seeds: range) -> dict[str, str]:
    games = list(games_on(pack, [Draw(seed=seed) for seed in seeds], bot))
    found = figures([record for _, record in games])
    return {"Bots": f"`{bot}`", "Games": f"{len(games):,}", **found, "Best": best_loadout(games)}


def spread_row(pack: Pack, bot: str, seeds: range, games: int) -> dict[str, str]:
    results, records = defaultdict(list), []
    for draw, record in games_on(pack, [Draw(seed=seed) for seed in seeds], bot, games):
        results[draw.seed].append(record.score("heroes"))
        records.append(record)
    scores = [mean(each) for each in results.values()]
    by_chance = mean(variance(each) / games for each in results.values())
    return {
        "Bots": f"`{bot}`",
        "Missions": f"{len(scores):,}, {games} games each",
        **figures(records),
        "Heroes score": score_text(scores),  # A mission's games are not independent.
        "Won by either side": share(0 < each < 1 for each in scores),
        "From 30 to 70%": share(0.3 <= each <= 0.7 for each in scores),
        "Standard deviation, without chance": f"{max(0, pvariance(scores) - by_chance) ** 0.5:.1%}",
    }


def uneven_draw(pack: Pack, seed: int) -> Draw:
    """In a third of these, the sides' levels are drawn apart."""
    rng, levels = Random(seed), range(top_level(pack.values) + 1)
    apart = SideLevels(heroes=rng.choice(levels), mastermind=rng.choice(levels))
    return Draw(seed=seed, levels=apart if seed % 3 == 0 else None)


def lead_in_play(pack: Pack, draw: CompletedDraw, record: Record) -> int:
    """The Heroes' final lead, without the head start."""
    score: dict[str, int] = record.game.state()["score"]
    given = head_start(pack.values, draw)
    return score["heroes"] - given["heroes"] - score["mastermind"] + given["mastermind"]


def terms(draw: CompletedDraw) -> dict[str, int]:
    """How many times each key of `[balance]` counts in the mission."""
    return {
        "team": 1,
        "level": min(draw.levels.heroes, draw.levels.mastermind),
        "level_lead": draw.levels.heroes - draw.levels.mastermind,
        **{f"characters.{ident}": 1 for ident in draw.cast()},
        **{f"scenarios.{ident}": 1 for ident in draw.scenarios},
    }


def fitted(draws: Sequence[CompletedDraw], leads: Sequence[float]) -> dict[str, list[float]]:
    """Each key's points by team size: a part that all sizes share, and a smaller one of each."""
    keys = sorted({key for draw in draws for key in terms(draw)})
    rows = np.zeros((len(draws), 1 + len(TEAMS), len(keys)))
    for row, draw in zip(rows, draws, strict=True):
        for key, times in terms(draw).items():
            row[[0, len(draw.heroes)], keys.index(key)] = times
    inputs = rows.reshape(len(draws), -1)
    penalty = np.diag([0.1 if key == "team" else p for p in (20, 80, 80, 80, 80) for key in keys])
    weights = np.ones(len(draws))
    for _ in range(10):  # Routs count for less, as it is the median that decides half the games.
        weighted = inputs.T * weights
        factors = np.linalg.solve(weighted @ inputs + penalty, weighted @ np.array(leads))
        weights = 3 / np.maximum(3, np.abs(leads - inputs @ factors))
    shared, *own = factors.reshape(1 + len(TEAMS), -1)
    return {key: [shared[at] + own[team][at] for team in TEAMS] for at, key in enumerate(keys)}


def balance_table(pack: Pack, draws: Sequence[CompletedDraw], leads: Sequence[int]) -> str:
    to_win = 0.5 if pack.values.options.mastermind_wins_ties else 0.0
    points = fitted(draws, [lead - to_win for lead in leads])
    points["level_lead"] = [each * LEVEL_LEAD_EVENED_OUT for each in points["level_lead"]]
    in_order = sorted(points, key=lambda key: "." in key)
    lines = [f"{key} = {[round(10 * each) for each in points[key]]}" for key in in_order]
    return "\n".join(["[balance]", f"most = {pack.values.balance.most}", *lines])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=["figures", "spread", "fit"])
    parser.add_argument("matches", nargs="+", metavar="BOT:GAMES")
    parser.add_argument("--pack", default="campaign")
    parser.add_argument("--missions", type=int, default=200, help="for spread")
    given = parser.parse_args()
    pack = new_setup("strike-teams", given.pack).pack
    matches = [(bot, int(n)) for bot, _, n in (each.rpartition(":") for each in given.matches)]
    if given.task == "figures":
        print_table(figures_row(pack, bot, range(games)) for bot, games in matches)
    elif given.task == "spread":
        print_table(spread_row(pack, bot, range(given.missions), games) for bot, games in matches)
    else:
        bot, games = matches[0]
        draws = [uneven_draw(pack, FIRST_FITTED_SEED + number) for number in range(games)]
        leads = [lead_in_play(pack, *each) for each in games_on(pack, draws, bot)]
        print(balance_table(pack, [completed(pack.values, each) for each in draws], leads))


if __name__ == "__main__":
    main()
