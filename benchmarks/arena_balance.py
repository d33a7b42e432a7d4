"""Measure Arena between veterans, and print Markdown tables with 95% intervals.

    python benchmarks/arena_balance.py maps switches

maps: the first player's score on each map. switches: what each house rule changes.
"""

import argparse
from collections.abc import Iterator

from fireteam.cli.progress import progress_bar
from fireteam.files.packs import load_pack
from fireteam.games.arena.ruleset import RULESET
from fireteam.lab.simulation.results import Results
from fireteam.lab.simulation.simulate import simulate

SWITCHES = [
    {},
    {"bat_replaces_shotgun": True},
    {"flame_rolls_per_target": True},
    {"terrain_stops_splash": True},
    {"chain_criticals": True},
    {"quiet_turns": 10},
]


def played(games: int, **settings: object) -> Results:
    with progress_bar("games") as progress:
        return simulate("arena", games=games, check_games=0, progress=progress, **settings)


def maps(games: int) -> Iterator[list[str]]:
    yield ["Map", "Games", "First player's score", "Quiet-turn draws", "Turns a game"]
    for name in load_pack(RULESET, "standard").values.maps:
        results = played(games, map=name, first="alternate")
        draws = f"{results.draws / games:.1%}"
        yield [f"`{name}`", f"{games:,}", str(results.first_score), draws, f"{results.turns:.0f}"]


def switches(games: int) -> Iterator[list[str]]:
    classes = ["scout", "soldier", "pyro"]
    damage = [f"{name.title()}'s damage" for name in classes]
    yield ["Switch", "First player's score", "Draws", "Turns a game", *damage]
    for options in SWITCHES:
        results = played(games, options=options, details=True)
        names = [f"`{key} = {str(value).lower()}`" for key, value in options.items()]
        dealt = [
            f"{sum(results.units[f'{side}-{name}'].dealt for side in RULESET.sides) / 2:.1f}"
            for name in classes
        ]
        summary = [str(results.first_score), f"{results.draws / games:.1%}", f"{results.turns:.0f}"]
        yield [*(names or ["none"]), *summary, *dealt]


def main() -> None:
    tables = {table.__name__: table for table in (maps, switches)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="+", choices=tables)
    parser.add_argument("--games", type=int, default=2000, help="for each row")
    arguments = parser.parse_args()
    for name in arguments.tables:
        for number, row in enumerate(tables[name](arguments.games)):
            print(f"| {' | '.join(row)} |", flush=True)
            if number == 0:
                print("|---" * len(row) + "|")
        print()


if __name__ == "__main__":
    main()
