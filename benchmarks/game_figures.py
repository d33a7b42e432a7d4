"""Measure whether a pack makes a good game: its balance, draws, pace and variety.

    python -m benchmarks.game_figures strike-teams quick-start veteran:1000 rookie:1000 elite:100
    python -m benchmarks.game_figures arena classic veteran:1000 --map MAP

Each BOT:GAMES is one row, in which that bot plays both sides and opens freely, as in the lab. The
games take the pack's maps in turn, and in Arena each side starts half of them.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import mean, stdev

import fireteam
from fireteam.cli.progress import progress_bar
from fireteam.engine.events import Event
from fireteam.engine.game import Game
from fireteam.engine.state import DICE, DRAW
from fireteam.files.setups import Setup
from fireteam.games.start_or_load import new_setup

IDLE_STEPS = ("activate", "end", "pass", "respawn")


@dataclass
class Record:
    """One game. Turns count from 1, and both sides' are counted."""

    game: Game
    first: str
    steps_by_turn: dict[int, list[str]] = field(default_factory=dict)
    turns_with_dice: set[int] = field(default_factory=set)
    first_defeat: dict[str, int] = field(default_factory=dict)
    """By side: the turn in which it first lost a piece."""
    used: set[str] = field(default_factory=set)

    def score(self, side: str) -> float:
        return 0.5 if self.game.winner == DRAW else float(self.game.winner == side)

    def acts_in(self, turn: int) -> bool:
        return any(not step.startswith(IDLE_STEPS) for step in self.steps_by_turn.get(turn, []))


def played(setup: Setup, bots: Sequence[str], seed: str) -> Record:
    """A game between the bots, which are named in the order of the game's sides."""
    game, dice = Game(setup), Random(seed)
    players = {
        side: fireteam.bot_named(bot).seated(side, Random(f"{seed}/{side}"), opens_widely=True)
        for side, bot in zip(game.ruleset.sides, bots, strict=True)
    }
    record, roster = Record(game, game.waiting or ""), game.position.roster()
    while side := game.waiting:
        turn = game.position.turns()
        events: list[Event] = []
        if side == DICE:
            game.roll(dice, events)
            record.turns_with_dice.add(turn)
        else:
            step = game.play(players[side].choose(game), events)
            record.steps_by_turn.setdefault(turn, []).append(str(step))
        for kind, unit, _, _, name in (fact for event in events for fact in event.facts()):
            if kind == "used":
                record.used.add(name)
            elif kind == "fell":
                record.first_defeat.setdefault(roster[unit], turn)
    return record


def share(flags: Iterable[bool]) -> str:
    return f"{mean(map(float, flags)):.1%}"


def score_text(scores: list[float]) -> str:
    """With half the width of its 95% interval."""
    return f"{mean(scores):.1%} ± {196 * stdev(scores) / len(scores) ** 0.5:.1f}"


def commonest_opening(records: list[Record]) -> str:
    """The share of games with the most common first turn of either side."""
    counts = Counter(
        (turn, *each.steps_by_turn.get(turn, [])) for each in records for turn in (1, 2)
    )
    return f"{max(counts.values()) / len(records):.1%}"


def least_used(records: list[Record]) -> str:
    """The card or ability that is used in the least share of the games that have it."""
    held = Counter(name for each in records for name in each.game.position.abilities())
    used = Counter(name for each in records for name in each.used)
    name = min(held, key=lambda name: used[name] / held[name])
    return f"`{name}`, {used[name] / held[name]:.0%}"


def figures(records: list[Record]) -> dict[str, str]:
    ruleset = records[0].game.ruleset
    side = ruleset.sides[0]
    found = {f"{side.title()} score": score_text([each.score(side) for each in records])}
    if ruleset.has_dice:
        turns = [each.game.position.turns() for each in records]
        rolls = [each.turns_with_dice for each in records]
        found |= {
            "First player's score": score_text([each.score(each.first) for each in records]),
            "Turns": f"{mean(turns):.1f}",
            "A roll by turn 4": share(min(each, default=5) <= 4 for each in rolls),
            "Turns with dice": f"{sum(map(len, rolls)) / sum(turns):.0%}",
        }
    else:
        found |= {
            "A hero falls in turn 1": share(each.first_defeat.get(side) == 1 for each in records),
            "A hero acts in round 1": share(each.acts_in(2) for each in records),
        }
    return found | {
        "Draws": share(each.game.winner == DRAW for each in records),
        "Commonest opening": commonest_opening(records),
        "Least used": least_used(records),
    }


def print_table(rows: Iterable[dict[str, str]]) -> None:
    """In Markdown, each row as soon as it is known."""
    for number, row in enumerate(rows):
        if number == 0:
            print(f"| {' | '.join(row)} |\n{'|---' * len(row)}|")
        print(f"| {' | '.join(row.values())} |", flush=True)


def row_of(setups: Sequence[Setup], match: str, seed: int) -> dict[str, str]:
    bot, _, games = match.rpartition(":")
    records = []
    with progress_bar("games") as progress:
        for number in range(int(games)):
            records.append(played(setups[number % len(setups)], [bot, bot], f"{seed}/{number}"))
            progress(number + 1, int(games))
    return {"Bots": f"`{bot}`", "Games": f"{len(records):,}", **figures(records)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("pack")
    parser.add_argument("matches", nargs="+", metavar="BOT:GAMES")
    parser.add_argument("--map", action="append", help="only this one; repeat it for more")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    pack = new_setup(given.game, given.pack).pack
    firsts = pack.ruleset.sides if "first" in pack.ruleset.content.setup_keys else [None]
    maps = given.map or pack.values.maps
    setups = [new_setup(given.game, pack, map=map_, first=each) for map_ in maps for each in firsts]
    print_table(row_of(setups, match, given.seed) for match in given.matches)


if __name__ == "__main__":
    main()
