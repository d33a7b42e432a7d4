"""Measures of a position, from which the Heroes' chance is fitted.

A lead means more as time runs out, so each measure has a weight for each of the last turns.
"""

from typing import Final

from fireteam.games.strike_teams.rules.scenario import HEROES, MASTERMIND
from fireteam.games.strike_teams.rules.scoring import DEFEATS_PER_POINT, score_now
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.outlook import Outlook, best_worth
from fireteam.games.strike_teams.tactics.stakes import defeats_wanted, spending_power
from fireteam.games.strike_teams.tactics.tastes import veteran_tastes
from fireteam.games.strike_teams.tactics.threats import exposure, threats_to

PHASES: Final = 8
"""Turns after this one are counted up to this; earlier turns share the last round's weights."""
MEASURES: Final = [
    "base",
    "lead",
    "raids",
    "hampered-raids",
    "henchmen-counted",
    "henchmen-wanted",
    "enemy-health",
    "mastermind-points",
    "heroes-points",
    "heroes-wounds",
    "heroes-peril",
    "heroes-down",
]
FEATURE_NAMES: Final = [f"{name}-{left}" for left in range(PHASES) for name in MEASURES]

_TASTES: Final = veteran_tastes()
# The points that a raid loses if it meets more resistance than expected.
_HAMPERED: Final = 4


def features_of(state: StrikeState) -> list[float]:
    outlook = Outlook(state, _TASTES, 0)
    left = 2 * outlook.rounds + int(state.turn == MASTERMIND)
    phase = left if left < PHASES else PHASES - 2 + left % 2
    features = [0.0] * len(FEATURE_NAMES)
    for index, measure in enumerate(_measures(outlook)):
        features[phase * len(MEASURES) + index] = measure
    return features


def _measures(outlook: Outlook) -> list[float]:
    state = outlook.state
    heroes, mastermind = score_now(state)
    raids = hampered = wounds = peril = down = 0.0
    for raid in outlook.raids:
        hero = raid.hero
        raids += raid.worth
        points = raid.points + raid.to_come - _HAMPERED
        hampered += best_worth(outlook.tours(raid.sites), raid.origin, points)
        if state.at[hero.index] == NOWHERE:
            down += 1.0
        elif outlook.rounds or state.turn == MASTERMIND:
            hurt = state.wounds[hero.index] / hero.character.health
            coming = exposure(threats_to(outlook, hero), raid.origin)
            wounds += hurt * hurt
            peril += max(0.0, min(1.0, hurt + coming / hero.character.health - 0.5))
    enemies = state.scenario.forces[MASTERMIND]
    health = 0.0
    for enemy in enemies:
        if state.at[enemy.index] != NOWHERE:
            health += 1.0 - state.wounds[enemy.index] / enemy.character.health
    wanted = defeats_wanted(state)
    can_spend = spending_power(outlook, HEROES)
    saved = state.command[MASTERMIND]
    for character in state.scenario.teams[MASTERMIND]:
        saved += state.ap[character.index]
        saved += character.income if not state.activated & character.bit else 0
    # A later stage has objectives of its own, which dilute everything about this one.
    weight = (outlook.stage_rounds + 1) / (outlook.rounds + 1)
    return [
        1.0,
        weight * (heroes - mastermind),
        weight * raids,
        weight * hampered,
        (DEFEATS_PER_POINT - wanted) / DEFEATS_PER_POINT if wanted else 0.0,
        min(1.0, can_spend / (6.0 * wanted)) if wanted else 0.0,
        health / len(enemies),
        saved / 10.0,
        min(4.0, can_spend / (6.0 * len(outlook.raids))),
        wounds,
        peril,
        down,
    ]
