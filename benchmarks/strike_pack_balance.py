"""Fit the factors by which Strike Teams' random packs are kept roughly even, and print them.

    python benchmarks/strike_pack_balance.py --packs 1200

`veteran`s play one game on each new pack, however lopsided. The factors belong in
`content/random_packs/balance.py`. Other factors make other packs, and so other trained weights.
"""

import argparse
from random import Random

import numpy as np

import fireteam
from fireteam.cli.progress import progress_bar
from fireteam.files.packs import pack_from_data
from fireteam.games.strike_teams.content.random_packs.balance import FACTORS, measures
from fireteam.games.strike_teams.content.random_packs.packs import new_tables
from fireteam.games.strike_teams.ruleset import RULESET
from fireteam.strike_teams import Queries


def heroes_lead(tables: dict, rng: Random) -> int:
    game = fireteam.new_game(RULESET.id, pack_from_data(RULESET, tables, "a random pack"))
    bots = {side: fireteam.bot_named("veteran").seated(side, rng) for side in RULESET.sides}
    while game.waiting:
        game.play(bots[game.waiting].choose(game))
    score = Queries(game).score
    return score["heroes"] - score["mastermind"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--packs", type=int, default=1200)
    count, rng = parser.parse_args().packs, Random(0)
    rows, leads = np.zeros((count, len(FACTORS))), np.zeros(count)
    with progress_bar("packs") as progress:
        for number in range(count):
            tables = new_tables(rng)
            found = measures(tables)
            rows[number], leads[number] = (
                [found[name] for name in FACTORS],
                heroes_lead(tables, rng),
            )
            progress(number + 1, count)
    # Packs that seem nearly even count most, as those are the ones to tell apart.
    weights = np.ones(count)
    for _ in range(3):
        factors = np.linalg.lstsq(rows * weights[:, None], leads * weights, rcond=None)[0]
        weights = 1 / (1 + np.abs(rows @ factors) / 4)
    for name, factor in zip(FACTORS, factors, strict=True):
        print(f'    "{name}": {factor:.2f},')
    print(f"Standard deviation {leads.std():.1f}, and {(leads - rows @ factors).std():.1f} left.")


if __name__ == "__main__":
    main()
