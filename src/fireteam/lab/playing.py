"""Playing a batch of a match's games, in whichever process is asked to."""

import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from hashlib import blake2b
from random import Random
from time import perf_counter

import fireteam
from fireteam.bots.user_bots import OwnBot
from fireteam.bots.workers.host import Host, Player
from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Event
from fireteam.engine.game import Game, throw
from fireteam.engine.state import DICE, DRAW
from fireteam.engine.steps import Step
from fireteam.lab.endings import UNSCORED, unusual_ending
from fireteam.lab.matches import Match
from fireteam.lab.tallies import FINGERPRINTED, Batch, Candidate, Findings, Row

LONGEST_GAME = 20_000
"""The steps after which a game that will not end is cut off."""

_OBJECTS_A_COLLECTION = 50_000

# Each of the two bots has a process to itself, so that one's crash costs the other nothing.
_hosts = (Host(), Host())
_hosted: dict[Host, tuple[str, OwnBot]] = {}


class _Guest:
    """A user's bot for one game. Its fallback is `random`, so that failing never pays."""

    def __init__(self, host: Host, player: Player, findings: Findings) -> None:
        self.host, self.player, self.findings = host, player, findings
        self.steps = self.fallbacks = 0

    def choose(self, game: Game) -> Step:
        decision = self.host.decide(self.player, game)
        self.steps += 1
        if decision.fault is not None:
            self.fallbacks += 1
            self.findings.note_fault(f"{self.player.spec}: {decision.fault}")
        return decision.step


def play_batch(match: Match, start: int, stop: int) -> Batch:
    if match.version != fireteam.__version__:
        raise FireteamError(
            f"a worker has Fireteam {fireteam.__version__}; install {match.version} everywhere"
        )
    for host, bot in zip(_hosts, match.bots, strict=True):
        if bot.own is not None:
            # A process keeps the modules that it has imported, so another bot needs a new one,
            # and so does the same bot in a later run on a cluster.
            if _hosted.get(host) != (match.run, bot.own):
                host.worker.kill()
                _hosted[host] = match.run, bot.own
            host.check(bot)
    batch, began = Batch(start), perf_counter()
    with _rare_collections():
        for index in range(start, stop):
            _play_game(match, index, batch)
    batch.seconds = perf_counter() - began
    return batch


@contextmanager
def _rare_collections() -> Iterator[None]:
    """Games make no cycles, but one list of choices can trip the collector's usual threshold."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _play_game(match: Match, index: int, batch: Batch) -> None:
    game, findings = Game(match.setup(index)), batch.findings
    seed = f"{match.seed}/{index}"
    choosers: dict[str, Callable[[Game], Step | str]] = {}
    guests: dict[int, _Guest] = {}
    for place, (bot, side) in enumerate(zip(match.bots, match.sides(index), strict=True)):
        if bot.own is None:
            choosers[side] = bot.seated(side, Random(f"{seed}/{place}")).choose
        else:
            player = Player(bot, side, f"{seed}/{place}", match.deadline, fallback="random")
            guests[place] = _Guest(_hosts[place], player, findings)
            choosers[side] = guests[place].choose
    events: list[Event] | None = [] if match.details else None
    steps, last = _play_out(game, choosers, Random(seed), events)
    for place, guest in guests.items():
        findings.counts[f"steps {place}"] += guest.steps
        guest.host.release(guest.player.key)
    failed_a, failed_b = (guests[place].fallbacks if place in guests else 0 for place in (0, 1))
    ending = unusual_ending(game, last)
    row = Row(game.winner or DRAW, steps, game.position.turns(), failed_a, failed_b, ending)
    if events is not None:
        row = _with_facts(row, game, events, findings)
        _offer_as_sample(row, index, game, findings)
    batch.rows.append(row)
    if index < FINGERPRINTED:
        findings.fingerprints.add(_fingerprint(game.steps))
        findings.openings[_fingerprint(_opening(game))] += 1
    if match.keep:
        batch.kept.append([str(step) for step in game.steps])


def _play_out(
    game: Game,
    choosers: dict[str, Callable[[Game], Step | str]],
    dice: Random,
    events: list[Event] | None,
) -> tuple[int, Step | None]:
    """The hot loop. Returns how many steps were played, and the last of them."""
    last = None
    waiting, due, play = game.position.waiting, game.position.dice_due, game.play
    for played in range(LONGEST_GAME):
        side = waiting()
        if side is None:
            return played, last
        last = play(throw(due(), dice) if side == DICE else choosers[side](game), events)
    return LONGEST_GAME, last


def _opening(game: Game) -> Iterator[Step]:
    """The game's steps to the end of its first turn, with deployment and dice."""
    position = game.setup.opening.copy()
    for step in game.steps:
        if position.turns() > 1:
            return
        position.apply(step, None)
        yield step


def _fingerprint(steps: Iterable[Step]) -> str:
    return blake2b("\n".join(map(str, steps)).encode(), digest_size=8).hexdigest()


def _with_facts(row: Row, game: Game, events: list[Event], findings: Findings) -> Row:
    counts, heat = findings.counts, findings.heat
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
    counts.update(f"survived {unit}" for unit in roster if unit not in fallen)
    first, second = game.ruleset.sides
    return row._replace(dealt_first=dealt[first], dealt_second=dealt[second])


def _offer_as_sample(row: Row, index: int, game: Game, findings: Findings) -> None:
    outcome = row.ending if row.ending in UNSCORED else row.winner
    ranks = {outcome: 0, "shortest": row.steps, "longest": -row.steps}
    if row.fallbacks_a or row.fallbacks_b:
        ranks["fallback"] = 0
    if wanted := [kind for kind, rank in ranks.items() if findings.wants(kind, rank)]:
        steps = [str(step) for step in game.steps]
        findings.samples.update({kind: Candidate(ranks[kind], index, steps) for kind in wanted})
