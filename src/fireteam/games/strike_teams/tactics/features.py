"""Measures of a position, from which the Heroes' chance is fitted.

A lead means more as time runs out, so each measure has a weight for each of the last turns.
"""

from typing import Final

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND
from fireteam.games.strike_teams.rules.scoring import DEFEATS_PER_POINT, score_now
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.analysis import Analysis, best_worth
from fireteam.games.strike_teams.tactics.damage_values import defeats_wanted, spending_power
from fireteam.games.strike_teams.tactics.threats import expected_wounds, threats_to
from fireteam.games.strike_teams.tactics.weights import VETERAN

PHASES: Final = 8
"""Turns after this one are counted up to this; earlier turns share the last round's weights."""
MEASURES: Final = [
    "base",
    "lead",
    "sites-ahead",
    "sites-ahead-if-delayed",
    "henchmen-counted",
    "henchmen-wanted",
    "enemy-health",
    "mastermind-points",
    "heroes-points",
    "heroes-wounds",
    "heroes-danger",
    "heroes-down",
]
FEATURE_NAMES: Final = [f"{name}-{left}" for left in range(PHASES) for name in MEASURES]

# The points that a hero's plan loses if it meets more resistance than expected.
_DELAY: Final = 4


def features_of(state: StrikeState) -> list[float]:
    analysis = Analysis(state, VETERAN, 0)
    left = 2 * analysis.rounds + int(state.turn == MASTERMIND)
    phase = left if left < PHASES else PHASES - 2 + left % 2
    features = [0.0] * len(FEATURE_NAMES)
    for index, measure in enumerate(_measures(analysis)):
        features[phase * len(MEASURES) + index] = measure
    return features


def _measures(analysis: Analysis) -> list[float]:
    state = analysis.state
    heroes, mastermind = score_now(state)
    planned = delayed = wounds = danger = down = 0.0
    for plan in analysis.plans:
        hero = plan.hero
        planned += plan.worth
        points = plan.points + plan.to_come - _DELAY
        delayed += best_worth(analysis.tours(plan.sites), plan.origin, points)
        if not state.is_on_map(hero):
            down += 1.0
        elif analysis.rounds or state.turn == MASTERMIND:
            hurt = int(state.wounds[hero.index]) / hero.character.health
            coming = expected_wounds(threats_to(analysis, hero), plan.origin)
            wounds += hurt * hurt
            danger += max(0.0, min(1.0, hurt + coming / hero.character.health - 0.5))
    enemies = state.config.figures_by_side[MASTERMIND]
    health = 0.0
    for enemy in enemies:
        if state.is_on_map(enemy):
            health += 1.0 - int(state.wounds[enemy.index]) / enemy.character.health
    wanted = defeats_wanted(state)
    can_spend = spending_power(analysis, HEROES)
    saved: int = state.command[MASTERMIND]
    for character in state.config.characters_by_side[MASTERMIND]:
        saved += state.ap[character.index]
        saved += character.income if not state.activated & character.bit else 0
    # A later stage has objectives of its own, so this one's measures count for less.
    weight = (analysis.stage_rounds + 1) / (analysis.rounds + 1)
    return [
        1.0,
        weight * (heroes - mastermind),
        weight * planned,
        weight * delayed,
        (DEFEATS_PER_POINT - wanted) / DEFEATS_PER_POINT if wanted else 0.0,
        min(1.0, can_spend / (6.0 * wanted)) if wanted else 0.0,
        health / len(enemies),
        saved / 10.0,
        min(4.0, can_spend / (6.0 * len(analysis.plans))),
        wounds,
        danger,
        down,
    ]
