"""OpenSpiel games, registered as `fireteam_strike_teams` and `fireteam_arena` when imported."""

from fireteam.learning.openspiel_game import SpielGame, SpielState

__all__ = ["SpielGame", "SpielState"]
