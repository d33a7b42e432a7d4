"""Playing a batch of a match's games, in whichever process is asked to."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from random import Random
from time import perf_counter

import fireteam
from fireteam.bots.protocol import Bot
from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Event
from fireteam.engine.game import Game, replay
from fireteam.engine.state import DRAW
from fireteam.engine.steps import Resign, Step
from fireteam.lab.matches.game_loop import play_to_end
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.tallies import COMPARED_GAMES, Batch, GameRow, SampleCandidate, Totals
from fireteam.lab.matches.user_players import UserPlayer, load_user_bots
from fireteam.lab.statistics.endings import CUT_OFF, FORCED, RESIGNED, STALLED, UNSCORED

MAX_STEPS = 20_000
"""The steps after which a game that will not end is cut off."""

_BATCH_SECONDS = 0.2
_MAX_BATCH = 1000
_OBJECTS_A_COLLECTION = 50_000


def play_batch(match: Match, start: int, stop: int) -> Batch:
    if match.version != fireteam.__version__:
        raise FireteamError(
            f"a worker has Fireteam {fireteam.__version__}; install {match.version} everywhere"
        )
    load_user_bots(match)
    batch, began = Batch(start), perf_counter()
    with _rare_collections():
        for index in range(start, stop):
            _play_game(match, index, batch)
    batch.seconds = perf_counter() - began
    return batch


def next_batch_size(last: Batch) -> int:
    """Batches grow quickly, until each takes a fraction of a second."""
    games = len(last.rows)
    return int(min(games * _BATCH_SECONDS / max(last.seconds, 1e-6), 4 * games, _MAX_BATCH))


@contextmanager
def _rare_collections() -> Iterator[None]:
    """Collect garbage less often: games make no cycles, but allocate a great many objects."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _play_game(match: Match, index: int, batch: Batch) -> None:
    game, totals = Game(match.setup(index)), batch.totals
    seed = f"{match.seed}/{index}"
    bots: dict[str, Bot] = {}
    user_players = {}
    for place, side in enumerate(match.sides(index)):
        if (spec := match.bots[place]).user_code is None:
            # Against itself a bot measures the pack, and what a wide opening costs cancels out.
            rng = Random(f"{seed}/{place}")
            bots[side] = spec.seated(side, rng, opens_widely=match.is_mirror)
        else:
            player = UserPlayer(match, place, side, f"{seed}/{place}", totals)
            bots[side] = user_players[place] = player
    events: list[Event] | None = [] if match.details else None
    steps, opening_steps, last = play_to_end(game, bots, seed, events, MAX_STEPS)
    fallbacks = [0, 0]
    for place, player in user_players.items():
        fallbacks[place] = player.fallbacks
        player.release()
    winner, turns = game.winner or DRAW, game.position.turns()
    row = GameRow(winner, steps, turns, fallbacks[0], fallbacks[1], _unusual_ending(game, last))
    if events is not None:
        row = _with_facts(row, game, events, totals)
        _offer_as_sample(row, index, game, totals)
    batch.rows.append(row)
    if index < COMPARED_GAMES:
        written = list(map(str, game.steps))
        totals.fingerprints.add(_fingerprint(written))
        totals.openings[_fingerprint(written[:opening_steps])] += 1
    if match.keeps_steps:
        batch.game_steps.append(list(map(str, game.steps)))


def _unusual_ending(game: Game, last: Step | None) -> str:
    """The ending of a game that has stopped after `last`; empty for a win or draw by the rules."""
    if game.winner is None:
        return CUT_OFF
    if isinstance(last, Resign):
        before = replay(game.setup, [str(step) for step in game.steps[:-1]])
        return RESIGNED if before.choices() else FORCED
    return STALLED if game.position.is_stalled() else ""


def _fingerprint(steps: list[str]) -> str:
    return blake2b("\n".join(steps).encode(), digest_size=8).hexdigest()


def _with_facts(row: GameRow, game: Game, events: list[Event], totals: Totals) -> GameRow:
    """Add the game's events to the totals, and return the row with each side's damage."""
    counts, heat = totals.counts, totals.heat
    roster = game.position.roster()
    dealt: Counter[str] = Counter()
    used, fallen = set(), set()
    for event in events:
        for kind, unit, amount, at, name in event.facts():
            if kind == "used":
                counts[f"used {name}"] += 1
                used.add(name)
            elif unit in roster:
                counts[f"{kind} {unit}"] += amount
                if kind == "dealt":
                    dealt[roster[unit]] += amount
                elif kind == "fell":
                    fallen.add(unit)
                if at is not None and kind != "taken":
                    heat[f"{kind} {roster[unit]} {int(at[0])} {int(at[1])}"] += amount
    counts.update(f"seen {name}" for name in used)
    counts.update(f"fielded {unit}" for unit in roster)
    counts.update(f"survived {unit}" for unit in roster if unit not in fallen)
    first, second = game.ruleset.sides
    return row._replace(dealt_first=dealt[first], dealt_second=dealt[second])


def _offer_as_sample(row: GameRow, index: int, game: Game, totals: Totals) -> None:
    outcome = row.ending if row.ending in UNSCORED else row.winner
    ranks = {outcome: 0, "shortest": row.steps, "longest": -row.steps}
    if row.fallbacks_a or row.fallbacks_b:
        ranks["fallback"] = 0
    if wanted := [kind for kind, rank in ranks.items() if totals.is_better_sample(kind, rank)]:
        steps = [str(step) for step in game.steps]
        totals.samples.update({kind: SampleCandidate(ranks[kind], index, steps) for kind in wanted})
