"""When not to trust a simulation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fireteam.lab.estimates import differ
from fireteam.lab.playing import LONGEST_GAME
from fireteam.lab.tallies import FINGERPRINTED

if TYPE_CHECKING:
    from fireteam.lab.results import Results

_FEW_GAMES = 100
_DISTINCT_SHARE = 0.9
_STALLED_SHARE = 0.03
_DISAGREEMENT = 0.05


def cautions_about(results: Results) -> list[str]:
    checks = (_few, _repeated, _stalled, _cut_off, _fallbacks, _unequal, _disagreeing)
    return [caution for check in checks if (caution := check(results))]


def _few(results: Results) -> str | None:
    if results.games >= _FEW_GAMES:
        return None
    return (
        f"Few games: the score could be anywhere from {results.score.low:.0%} to "
        f"{results.score.high:.0%}. About 1,100 games pin it to within 3 points."
    )


def _repeated(results: Results) -> str | None:
    distinct, compared = len(results.tally.findings.fingerprints), min(results.games, FINGERPRINTED)
    if distinct >= _DISTINCT_SHARE * compared:
        return None
    return (
        f"Few distinct games: {distinct} among the first {compared}. The bots repeat "
        "themselves, so the figures rest on those few lines of play."
    )


def _stalled(results: Results) -> str | None:
    share = results.endings["stalled"] / results.games
    if share <= _STALLED_SHARE:
        return None
    return (
        f"Quiet-turn draws: {share:.0%} of the games were drawn because nobody was being hurt. "
        "They pull the scores toward 50%; watch one to see why the sides do not meet."
    )


def _cut_off(results: Results) -> str | None:
    if not (count := results.endings["cut off"]):
        return None
    return f"Unfinished games: {count:,} were cut off after {LONGEST_GAME:,} steps, as draws."


def _fallbacks(results: Results) -> str | None:
    if not (count := sum(results.fallbacks)):
        return None
    return (
        f"Bot fallbacks: {count:,} of the steps were picked at random for a bot that failed. "
        f"The first came from {results.tally.findings.faults[0].rstrip('.')}."
    )


def _unequal(results: Results) -> str | None:
    if not results.match.details or results.match.swap or len(set(results.bots)) == 1:
        return None
    return (
        "Unequal bots: each kept one side, so the sides' scores mix the bots' skill with the "
        "game's balance. Use one bot for both, or swap sides."
    )


def _disagreeing(results: Results) -> str | None:
    if (check := results.check) is None or check.bots == results.bots:
        return None
    side = results.sides[0]
    here, there = results.side_score(side), check.side_score(side)
    if abs(here.value - there.value) < _DISAGREEMENT or not differ(here, there):
        return None
    return (
        f"Bots of different strength disagree: the score of {results.names[side]} is "
        f"{here.value:.0%} here, but {there.value:.0%} when {check.bots[0]} plays both sides. "
        "The balance depends on skill, so people may find it different again."
    )
