"""The games as PettingZoo, Gymnasium and OpenSpiel environments."""

from fireteam.engine.optional_packages import require_extra

require_extra("rl", "gymnasium", "pettingzoo")
