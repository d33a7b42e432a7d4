"""Planning the check: a shorter match, in which a stronger bot plays both sides."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from fireteam.bots.levels import LEVELS, NAMED_LEVELS, SEARCHING_LEVELS, VETERAN, skill_of
from fireteam.bots.spec import MAX_BUDGET, BotSpec, bot_named, bot_spec
from fireteam.bots.workers.bot_process import check_bot
from fireteam.engine.errors import FireteamError
from fireteam.engine.ruleset import Ruleset
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.settings import BotSource, check_count
from fireteam.lab.matches.study_defaults import study_defaults

_WEAKER_THAN_VETERAN = ("random", *list(LEVELS)[: list(LEVELS).index(VETERAN)])
_BUDGET_FACTOR = 4
# However costly its games, a check has this many, or this share of a shorter run's.
_FEW_GAMES, _SHARE_OF_FEW = 20, 0.25
_MAX_GAMES = 500


@dataclass(frozen=True)
class Check:
    bot: BotSpec
    games: int

    def match_for(self, checked: Match) -> Match:
        """The same set-up with this bot, and with seeds of its own."""
        plain = replace(checked, swap=False, details=False, keeps_steps=False)
        return replace(plain, bots=(self.bot, self.bot), seed=f"{checked.seed}/check")


def planned_check(
    match: Match, games: int, check_with: BotSource | None, check_games: int | None
) -> Check | None:
    """The check on that many games of the match; None if `check_games` is 0."""
    ruleset = match.setup().ruleset
    if check_games is None:
        usual = study_defaults(ruleset).check_share * games
        check_games = ceil(min(max(usual, min(_SHARE_OF_FEW * games, _FEW_GAMES)), _MAX_GAMES))
    check_count("the games of the check", check_games, least=0)
    if not check_games:
        if check_with is not None:
            raise FireteamError("a check of 0 games needs no bot; name a bot or 0, but not both")
        return None
    bot = stronger_bot(ruleset, match.bots) if check_with is None else bot_spec(check_with)
    check_bot(bot)
    return Check(bot, check_games)


def stronger_bot(ruleset: Ruleset, bots: Sequence[BotSpec]) -> BotSpec:
    """A bot above all of these on the ladder, with the first file of weights that they name.

    A bot that is not on the ladder is taken to be as strong as `veteran`.
    """
    levels = [NAMED_LEVELS.get(bot.kind, bot.kind) for bot in bots]
    budgets = [study_defaults(ruleset).check_budget]
    for bot, level in zip(bots, levels, strict=True):
        if level in SEARCHING_LEVELS:
            budgets.append(_BUDGET_FACTOR * skill_of(ruleset, level, bot.budget).budget)
    are_weak = all(level in _WEAKER_THAN_VETERAN for level in levels)
    stronger = bot_named("veteran" if are_weak else f"elite:{min(max(budgets), MAX_BUDGET)}")
    if weights := next((bot.weights for bot in bots if bot.weights), None):
        return replace(stronger, name=f"{stronger}@{weights[1]}", weights=weights)
    return stronger
