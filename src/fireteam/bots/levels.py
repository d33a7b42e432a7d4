"""The ladder of built-in bots: one player, at eight levels of skill."""

import tomllib
from functools import cache

from fireteam.bots.search.player import Skill
from fireteam.engine.ruleset import Ruleset

LEVELS = {
    "level-1": "Charges in, and forgets its cards and abilities.",
    "level-2": "Takes the nearest shot, and seldom thinks of your reply.",
    "level-3": "Sees some danger, and misses many chances.",
    "level-4": "Plays sensibly, but can be tempted.",
    "level-5": "Overlooks a good move now and then.",
    "level-6": "Judges each move well, at once.",
    "level-7": "Plans its whole turn.",
    "level-8": "Plans its whole turn, and looks several turns ahead.",
}
"""How each plays, weakest first."""
NAMED_LEVELS = {"rookie": "level-2", "veteran": "level-6", "elite": "level-8"}
NAME_OF_LEVEL = {level: name for name, level in NAMED_LEVELS.items()}
VETERAN, ELITE = NAMED_LEVELS["veteran"], NAMED_LEVELS["elite"]
SEARCHING_LEVELS = ("level-7", "level-8")
"""Those that take a budget. The others answer at once."""


def skill_of(ruleset: Ruleset, level: str, budget: int | None = None) -> Skill:
    """The level's skill in this game, with its own budget unless another is given."""
    table = _levels_of(ruleset)[level]
    nodes = int(table["budget"]) if budget is None else budget
    return Skill(nodes, float(table["greed"]), float(table["attention"]))


@cache
def _levels_of(ruleset: Ruleset) -> dict[str, dict[str, float]]:
    return tomllib.loads((ruleset.folder / "levels.toml").read_text(encoding="utf-8"))
