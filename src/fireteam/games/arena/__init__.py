"""Arena: free movement and dice, without a grid."""

from fireteam.kernel.ruleset import Ruleset

RULESET = Ruleset("arena", "Arena", ("red", "blu"), __name__, has_dice=True)
