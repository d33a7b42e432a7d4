"""The defaults of a study that differ from game to game."""

import tomllib
from dataclasses import dataclass
from functools import cache

from fireteam.engine.ruleset import Ruleset


@dataclass(frozen=True)
class StudyDefaults:
    """A game's `lab.toml`."""

    compared_games: int
    """The most games that a comparison plays on each pack."""
    check_budget: int
    """The budget of the `elite` that checks `veteran`."""
    check_share: float
    """The games of a check, as a share of those that it checks."""
    max_draws: float
    """The share of draws that tuning accepts, unless the pack had more to begin with."""


@cache
def study_defaults(ruleset: Ruleset) -> StudyDefaults:
    return StudyDefaults(**tomllib.loads((ruleset.folder / "lab.toml").read_text(encoding="utf-8")))
