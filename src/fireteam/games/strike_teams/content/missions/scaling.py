"""Suiting the Mastermind's forces to the team, and evening out what difference is left (S44)."""

from fireteam.engine.events import Json
from fireteam.games.strike_teams.content.field_types import MOST_STAGES
from fireteam.games.strike_teams.content.missions.draw import CompletedDraw
from fireteam.games.strike_teams.content.models import StrikePack

_MOST_FIGURES, _MOST_INCOME, _MOST_HEALTH = 12, 12, 60


def forces(pack: StrikePack, draw: CompletedDraw) -> dict[str, Json]:
    """The mission's `forces` table (S42)."""
    scaling, team = pack.scaling, len(draw.heroes) - 1

    def scaled(value: int, percentages: tuple[int, ...], most: int) -> int:
        return min(most, max(1, (value * percentages[team] + 50) // 100))

    villain = pack.characters[draw.villain]
    found = {
        draw.villain: {
            "income": scaled(villain.income, scaling.villain_income, _MOST_INCOME),
            "health": scaled(villain.health, scaling.villain_health, _MOST_HEALTH),
        }
    }
    for ident in draw.henchmen:
        group = pack.characters[ident]
        found[ident] = {
            "figures": scaled(group.figures, scaling.henchman_figures, _MOST_FIGURES),
            "income": scaled(group.income, scaling.henchman_income, _MOST_INCOME),
        }
    return found


def expected_lead(pack: StrikePack, draw: CompletedDraw) -> int:
    """The Heroes', in tenths of a point. Loadouts are left out, so that a good one pays."""
    balance, team, levels = pack.balance, len(draw.heroes) - 1, draw.levels
    characters = [balance.characters[each] for each in draw.cast() if each in balance.characters]
    scenarios = [balance.scenarios[each] for each in draw.scenarios if each in balance.scenarios]
    in_three_stages = (
        sum(part[team] for part in (balance.team, *characters))
        + balance.level[team] * min(levels.heroes, levels.mastermind)
        + balance.level_lead[team] * (levels.heroes - levels.mastermind)
    )
    return in_three_stages * len(draw.scenarios) // MOST_STAGES + sum(s[team] for s in scenarios)


def head_start(pack: StrikePack, draw: CompletedDraw) -> dict[str, int]:
    """The mission's `head_start` table (S42): the expected lead, for the side that lacks it."""
    lead = (expected_lead(pack, draw) + 5) // 10
    points = min(abs(lead), pack.balance.most)
    return {"heroes": points if lead < 0 else 0, "mastermind": points if lead > 0 else 0}
