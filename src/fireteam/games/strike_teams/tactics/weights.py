"""The weights that a script ranks its candidate steps by. Worth is in Objective Points.

`weights.toml` says what each of the tuned ones means.
"""

import tomllib
from collections.abc import Callable
from importlib.resources import files
from typing import Final

from fireteam.games.strike_teams.rules.config import HEROES

FILE: Final = "weights.toml"
TUNED_WEIGHTS: Final[dict[str, float]] = tomllib.loads(
    files("fireteam.games.strike_teams").joinpath("tactics", FILE).read_text(encoding="utf-8")
)
"""The veteran's, tuned by self-play with `benchmarks/strike_weights.py`."""


class Weights:
    """`weight` gives each of `TUNED_WEIGHTS` by name, as it is or varied."""

    def __init__(self, weight: Callable[[str], float]) -> None:
        self.henchman_scored = weight("henchman_scored")
        self.henchman_progress = weight("henchman_progress")
        self.henchman_removed = weight("henchman_removed")
        self.blocker_removed = weight("blocker_removed")
        self.henchman_wounds = weight("henchman_wounds")
        self.lost_activation = weight("lost_activation")
        self.wounds = weight("wounds")
        self.late_wounds = weight("late_wounds")
        self.futile_wounds = weight("futile_wounds")
        self.finishing_wounds = weight("finishing_wounds")
        self.enemy_reaction_cost = weight("enemy_reaction_cost")
        self.enemy_card_spent = weight("enemy_card_spent")
        self.wounds_prevented = weight("wounds_prevented")
        self.wounds_healed = weight("wounds_healed")
        self.income_given_up = weight("income_given_up")
        self.objectives_ahead = weight("objectives_ahead")
        self.objectives_ahead_unopposed = weight("objectives_ahead_unopposed")
        self.ap_lost_per_turn = weight("ap_lost_per_turn")
        self.nearer_objective = weight("nearer_objective")
        self.nearer_enemy = weight("nearer_enemy")
        self.control_square = weight("control_square")
        self.expected_wounds = weight("expected_wounds")
        self.expected_defeat = weight("expected_defeat")
        self.danger_with_retreat = weight("danger_with_retreat")
        self.expected_henchman_defeat = weight("expected_henchman_defeat")
        self.blocking_path = weight("blocking_path")
        self.slowing_path = weight("slowing_path")
        self.nearer_hero_goal = weight("nearer_hero_goal")
        self.second_path = weight("second_path")
        self.henchman_respawn = weight("henchman_respawn")
        self.hero_saved_point = weight("hero_saved_point")
        self.mastermind_saved_point = weight("mastermind_saved_point")
        self.saved_cp = weight("saved_cp")
        self.reaction_affordable = weight("reaction_affordable")
        self.first_group_reaction = weight("first_group_reaction")
        self.second_group_reaction = weight("second_group_reaction")
        self.cost_offset = weight("cost_offset")
        self.acting_henchman = weight("acting_henchman")
        self.square_noise = 0.03  # the size of the seeded noise in each square's worth
        self.enemy_noise = 0.0  # how far the seed may scale the worth of defeating each enemy
        self.skip_site = 0.0  # the chance that the seed keeps a hero from being given a site

    def saved_point(self, side: int) -> float:
        return self.hero_saved_point if side == HEROES else self.mastermind_saved_point

    def __reduce__(self) -> tuple[object, ...]:
        return veteran_weights, (), self.__getstate__()


def veteran_weights() -> Weights:
    return Weights(lambda name: TUNED_WEIGHTS[name])


def _rookie_weights() -> Weights:
    """A beginner: attacks what is near, spends everything, and ignores the enemy's next turn."""
    weights = veteran_weights()
    weights.expected_wounds = weights.expected_defeat = weights.expected_henchman_defeat = 0.0
    weights.late_wounds = weights.finishing_wounds = weights.wounds_healed = 0.0
    weights.blocking_path = weights.slowing_path = weights.blocker_removed = 0.0
    weights.hero_saved_point = weights.mastermind_saved_point = weights.saved_cp = 0.0
    weights.reaction_affordable = weights.first_group_reaction = weights.second_group_reaction = 0.0
    weights.objectives_ahead = weights.objectives_ahead_unopposed = 0.0
    weights.henchman_progress = weights.second_path = 0.0
    weights.futile_wounds = 1.0
    weights.square_noise = 0.2
    return weights


VETERAN: Final = veteran_weights()
ROOKIE: Final = _rookie_weights()
