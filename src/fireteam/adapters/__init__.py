"""The games as PettingZoo, Gymnasium and OpenSpiel environments."""

from fireteam.engine.extras import require_extra

require_extra("rl", "gymnasium", "pettingzoo")
