"""Measure how fair an Arena pack is, and print Markdown tables with 95% intervals.

    python -m benchmarks.arena_balance classic maps classes plans switches

maps: the figures of `game_figures` on each map, and how its games end.
classes: what each class is worth, from games between random teams.
swap: the score of teams that have one class in place of another, which `--swap` names.
plans: how the simple plans fare against the bot, and against themselves.
switches: what each house rule changes.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np

from benchmarks.game_figures import Record, figures, played, print_table, score_text, share
from fireteam.cli.progress import progress_bar
from fireteam.engine.events import Json
from fireteam.engine.state import DRAW
from fireteam.files.packs import Pack, pack_from_data
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.state import arena_state
from fireteam.games.start_or_load import new_setup

PLANS_FILE = Path(__file__).parent / "simple_plans" / "arena.py"
WAITING_PLANS = ["Hide", "Ambush", "Patience"]
OTHER_PLANS = ["Charge", "TakeThePoint"]
SWITCHES = [
    "bat_replaces_shotgun",
    "flame_rolls_per_target",
    "terrain_stops_splash",
    "chain_criticals",
]

Row = dict[str, str]
Teams = Sequence[Sequence[str]]
"""The classes of RED, and those of BLU."""


@dataclass
class Study:
    pack: Pack
    bot: str
    games: int
    seed: int
    swap: Sequence[str] = ()

    def play(
        self,
        bots: Sequence[str] = (),
        teams: Callable[[Random], Teams] | None = None,
        options: Json | None = None,
    ) -> list[Record]:
        """An equal share of the games on each map with each side first, a share at a time.

        Bots keep their tables only for the last few set-ups, so that order is the quickest.
        """
        pack = _with_draft(self.pack) if teams else self.pack
        starts = [(name, first) for name in pack.values.maps for first in SIDES]
        records = []
        with progress_bar("games") as progress:
            for number in range(self.games):
                name, first = starts[number * len(starts) // self.games]
                seed = f"{self.seed}/{number}"
                position = _after_draft(teams(Random(f"{seed}/teams")), first) if teams else None
                keys = {"map": name, "first": first, "position": position, "options": options}
                records.append(
                    played(new_setup("arena", pack, **keys), bots or [self.bot] * 2, seed)
                )
                progress(number + 1, self.games)
        return records

    def classes(self) -> list[str]:
        return list(dict.fromkeys(self.pack.values.rosters.red))

    def random_team(self, rng: Random) -> list[str]:
        """One that can be drafted; with no draft, the roster with one class in another's place."""
        roster, draft = self.pack.values.rosters.red, self.pack.values.draft
        if draft:
            return rng.sample(roster, draft)
        return _swapped(roster, *rng.sample(self.classes(), 2))


def _with_draft(pack: Pack) -> Pack:
    """If it has none, the pack with a draft from two of each unit, so that teams can differ."""
    if pack.values.draft:
        return pack
    roster = pack.values.rosters.red
    changes = {"draft": len(roster), "rosters": dict.fromkeys(SIDES, 2 * roster)}
    return pack_from_data(pack.ruleset, pack.flattened() | changes | {"rulebook": []}, pack.name)


def _after_draft(teams: Teams, first: str) -> Json:
    picked = [
        f"{side}-{key}-2" if key in team[:place] else f"{side}-{key}"
        for side, team in zip(SIDES, teams, strict=True)
        for place, key in enumerate(team)
    ]
    return {"phase": "deploying", "turn": first, "picked": picked}


def _swapped(team: Sequence[str], old: str, new: str) -> list[str]:
    return [new if key == old else key for key in team]


def _ending(record: Record) -> str:
    state = arena_state(record.game.position)
    if not (state.team(0) and state.team(1)):
        return "elimination"
    captures = max(state.mode.captures(state, side) for side in range(2))
    return "the point" if 0 < state.mode.captures_to_win <= captures else "time"


def _endings(records: list[Record]) -> Row:
    endings = [_ending(each) for each in records]
    states = [arena_state(each.game.position) for each in records]
    both = share(all(state.mode.captures(state, side) for side in range(2)) for state in states)
    kinds = ("elimination", "the point", "time")
    row = {f"Ended by {kind}": share(each == kind for each in endings) for kind in kinds}
    return row | {"Both sides capture": both}


def maps(study: Study) -> Iterator[Row]:
    records = study.play()
    by_map = {
        f"`{name}`": [each for each in records if each.game.setup.keys["map"] == name]
        for name in study.pack.values.maps
    }
    for name, own in (by_map | {"all": records}).items():
        yield {"Map": name, "Games": f"{len(own):,}", **figures(own), **_endings(own)}


def fitted_worth(records: list[Record], keys: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """What a unit of each class adds to its side's score, compared with the average class, and
    the standard errors. RED's score is fitted, by least squares, to who starts and to how many
    more of each class it has than BLU.
    """
    rows = []
    for record in records:
        state = arena_state(record.game.position)
        red, blu = ([unit.kind.key for unit in state.fielded(side)] for side in range(2))
        starts = 1 if record.first == SIDES[0] else -1
        rows.append([*(red.count(key) - blu.count(key) for key in keys), starts])
    inputs, leads = np.array(rows, float), np.array([r.score(SIDES[0]) - 0.5 for r in records])
    # Teams are equal in size, so only differences are known. This inverse makes them sum to 0.
    inverse = np.linalg.pinv(inputs.T @ inputs, rcond=1e-9)
    worth = inverse @ inputs.T @ leads
    variance = np.sum((leads - inputs @ worth) ** 2) / (len(records) - len(keys))
    return worth[:-1], np.sqrt(variance * np.diag(inverse))[:-1]


def classes(study: Study) -> Iterator[Row]:
    records = study.play(teams=lambda rng: [study.random_team(rng) for _ in SIDES])
    worth, errors = fitted_worth(records, study.classes())
    for value, error, key in sorted(zip(worth, errors, study.classes(), strict=True), reverse=True):
        name = study.pack.values.classes[key].name
        yield {"Class": name, "Worth, in points": f"{100 * value:+.1f} ± {196 * error:.1f}"}


def swap(study: Study) -> Iterator[Row]:
    """RED has BLU's team, but for the swap. In a draft, the rest of that team is random."""
    old, new = study.swap
    roster, draft = study.pack.values.rosters.red, study.pack.values.draft

    def teams(rng: Random) -> Teams:
        others = [key for key in roster if key not in study.swap]
        team = [old, *rng.sample(others, draft - 1)] if draft else roster
        return _swapped(team, old, new), team

    scores = [each.score(SIDES[0]) for each in study.play(teams=teams)]
    yield {"Swap": f"`{old}` for `{new}`", "Games": f"{len(scores):,}", "Score": score_text(scores)}


def plans(study: Study) -> Iterator[Row]:
    """The plan is RED. Those that wait also meet themselves."""
    matches = [(plan, study.bot) for plan in WAITING_PLANS + OTHER_PLANS]
    for match in matches + [(plan, plan) for plan in WAITING_PLANS]:
        records = study.play([f"{PLANS_FILE}:{bot}" if bot != study.bot else bot for bot in match])
        yield {
            "Plan": f"`{match[0]}`",
            "Against": f"`{match[1]}`",
            "Score": score_text([each.score(SIDES[0]) for each in records]),
            "Draws": share(each.game.winner == DRAW for each in records),
            "Turns": f"{mean(each.game.position.turns() for each in records):.1f}",
        }


def switches(study: Study) -> Iterator[Row]:
    for switch in [None, *SWITCHES]:
        records = study.play(options={switch: True} if switch else None)
        found = figures(records) | _endings(records)
        shown = ("First player's score", "Turns", "Ended by elimination")
        yield {"Switch": f"`{switch}`" if switch else "none", **{key: found[key] for key in shown}}


def main() -> None:
    tables = {table.__name__: table for table in (maps, classes, swap, plans, switches)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pack")
    parser.add_argument("tables", nargs="+", choices=tables)
    parser.add_argument("--bot", default="veteran")
    parser.add_argument("--games", type=int, default=1000, help="for each table, or each match")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--swap", nargs=2, default=(), metavar=("OLD", "NEW"), help="two classes")
    given = parser.parse_args()
    pack = new_setup("arena", given.pack).pack
    study = Study(pack, given.bot, given.games, given.seed, given.swap)
    if "swap" in given.tables and len(set(given.swap) & set(study.classes())) != 2:
        parser.error(f"swap needs --swap with two of: {', '.join(study.classes())}")
    for name in given.tables:
        print_table(tables[name](study))
        print()


if __name__ == "__main__":
    main()
