"""Missions drawn from a pack's tiles and scenario cards, as the tables of a plain pack."""

from random import Random

from fireteam.engine.events import Json
from fireteam.games.strike_teams.content.missions.building import map_and_mission
from fireteam.games.strike_teams.content.missions.draw import Draw, SideLevels, completed
from fireteam.games.strike_teams.content.missions.loadouts import top_level
from fireteam.games.strike_teams.content.models import StrikePack

# Lower seeds are left for measuring, so that no measured mission has been trained on.
_FIRST_SEED, _SEEDS = 2_000_000, 10**9
_MOST_HEAD_START = 4


def drawn_tables(rng: Random, pack: StrikePack) -> Json:
    """Its `maps` and `missions`. Half are cut to one or two stages, whose result comes sooner."""
    level, top = rng.randint(0, top_level(pack)), top_level(pack)
    other = max(0, min(top, level + rng.choice([0, 0, 0, 1, -1, 2, -2])))
    levels = SideLevels(heroes=level, mastermind=other)
    draw = Draw(seed=_FIRST_SEED + rng.randrange(_SEEDS), levels=levels)
    layout, mission = map_and_mission(pack, completed(pack, draw))
    table = mission.model_dump(exclude_defaults=True)
    count = min(len(mission.stages), rng.choice([1, 2, 3, 3]))
    first = rng.randint(0, len(mission.stages) - count)
    table["stages"] = table["stages"][first : first + count]
    if count < len(mission.stages) or rng.random() < 0.4:
        side = rng.choice(["heroes", "mastermind"])
        table["head_start"] = {side: rng.randint(0, min(_MOST_HEAD_START, count + 1))}
    return {
        "maps": {"random": layout.model_dump(exclude_defaults=True)},
        "missions": {"random": table},
    }
