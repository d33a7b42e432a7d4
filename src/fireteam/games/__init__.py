"""The games that Fireteam referees. Another is a new package, named here."""

from fireteam.games import arena, strike_teams
from fireteam.kernel.errors import FireteamError, unknown
from fireteam.kernel.notation import folded
from fireteam.kernel.ruleset import Ruleset

RULESETS = {ruleset.id: ruleset for ruleset in (strike_teams.RULESET, arena.RULESET)}


def ruleset_named(game: str) -> Ruleset:
    name = folded(game).replace("_", "-").replace(" ", "-")
    if name not in RULESETS:
        raise FireteamError(unknown("game", game, RULESETS))
    return RULESETS[name]
