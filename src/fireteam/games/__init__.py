"""The games that Fireteam referees. Another is a new package, named here."""

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.notation import normalized
from fireteam.engine.ruleset import Ruleset
from fireteam.games.arena import ruleset as arena
from fireteam.games.strike_teams import ruleset as strike_teams

RULESETS: dict[str, Ruleset] = {each.id: each for each in (strike_teams.RULESET, arena.RULESET)}


def ruleset_named(game: str) -> Ruleset:
    name = normalized(game).replace("_", "-").replace(" ", "-")
    if name not in RULESETS:
        raise FireteamError(unknown("game", game, RULESETS))
    return RULESETS[name]
