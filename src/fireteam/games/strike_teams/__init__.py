"""Strike Teams: squares, action points and reactions, without dice."""

from fireteam.kernel.ruleset import Ruleset

RULESET = Ruleset("strike-teams", "Strike Teams", ("heroes", "mastermind"), __name__)
