"""Reasons not to trust a simulation: the sentences of a result's `cautions`."""

from collections import Counter
from collections.abc import Iterator

from fireteam.lab.matches.batches import MAX_STEPS
from fireteam.lab.simulation.summary import MatchSummary
from fireteam.lab.simulation.verdicts import are_far_apart
from fireteam.lab.statistics.endings import CUT_OFF, FORCED, RESIGNED, STALLED
from fireteam.lab.statistics.estimates import percent

_FEW_GAMES = 100
_SAME_OPENING_SHARE = 0.5
_NOTABLE_SHARE = 0.03

UNEQUAL_BOTS = (
    "Unequal bots: the sides' scores mix the bots' skill with the game's balance. "
    "To measure balance, use one bot for both sides."
)


def warnings_about(results: MatchSummary, check: MatchSummary | None = None) -> Iterator[str]:
    yield from warnings_about_endings(results.endings)
    if count := sum(results.fallbacks):
        shares = zip("AB", results.fallback_shares, strict=True)
        whose = " and ".join(f"{percent(share)} of bot {bot}'s" for bot, share in shares if share)
        yield (
            f"Bot fallbacks: {count:,} of the steps ({whose}) were picked at random for a bot that "
            f"failed. The first came from {results.tally.totals.faults[0].rstrip('.')}."
        )
    if results.games < _FEW_GAMES and results.conclusive:
        yield (
            f"Few games: the score could be anywhere from {percent(results.score.low)} to "
            f"{percent(results.score.high)}. About 1,100 games pin it to within 3 points."
        )
    variety = results.variety
    if variety.has_repeats:
        yield (
            f"Few distinct games: {variety.distinct_games} among the first {variety.compared}. The "
            "bots repeat themselves, so the intervals count the whole run as "
            f"{variety.independent_games(results.games):,} of its {results.games:,} games."
        )
    if variety.commonest_opening > max(1, _SAME_OPENING_SHARE * variety.compared):
        yield (
            f"Games that open alike: {variety.commonest_opening} of the first {variety.compared} "
            "have the same first turn, step for step. The figures describe that opening, and "
            "their intervals do not allow for players who open otherwise."
        )
    if results.match.details and not results.match.is_mirror:
        yield UNEQUAL_BOTS
    if check is not None:
        yield from _warnings_about_check(results, check)


def warnings_about_endings(endings: Counter[str]) -> Iterator[str]:
    games = endings.total()

    def of_all(ending: str) -> str:
        return f"{endings[ending]:,} of {games:,} games"

    left_out = "No score counts them, and each interval allows for either side winning them"
    if endings[STALLED] > _NOTABLE_SHARE * games:
        yield (
            f"Quiet-turn draws: {of_all(STALLED)} stalled because nobody was being hurt. "
            "They are draws by the rules (A5), but no sign of balance. Watch one to see why the "
            "sides do not meet."
        )
    if endings[CUT_OFF]:
        yield (
            f"Unfinished games: {of_all(CUT_OFF)} were cut off after {MAX_STEPS:,} steps. "
            f"{left_out}."
        )
    if endings[FORCED]:
        yield (
            f"Forced resignations: in {of_all(FORCED)} a side had no legal step, as when it has "
            f"no room left to deploy. {left_out}."
        )
    if endings[RESIGNED] > _NOTABLE_SHARE * games:
        yield f"Resignations: in {of_all(RESIGNED)} a bot chose to resign, which counts as a loss."


def _warnings_about_check(results: MatchSummary, check: MatchSummary) -> Iterator[str]:
    side = results.sides[0]
    if not check.conclusive:
        yield f"No second opinion: with {check.bots[0]} on both sides, {check.no_verdict_reason}."
    elif are_far_apart(results, check):
        here, there = (percent(each.rules_score(side).value) for each in (results, check))
        yield (
            f"Bots of different strength disagree: the score of {results.names[side]} is "
            f"{here} here, but {there} when {check.bots[0]} plays both sides. People may find it "
            "different again."
        )
