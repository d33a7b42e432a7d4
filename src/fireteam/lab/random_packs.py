"""The set-ups that training plays on: of random packs, or all those of one pack."""

from itertools import product
from random import Random

from fireteam.engine.ruleset import Ruleset
from fireteam.files.packs import Pack, pack_from_data
from fireteam.files.setups import Setup, set_up
from fireteam.games.start_or_load import PackSource, new_setup

_DRAWN_MISSIONS = 100


def random_pack(ruleset: Ruleset, rng: Random) -> Pack:
    """A pack such as a designer might make, with one map."""
    return pack_from_data(ruleset, ruleset.content.random_pack(rng), "a random pack")


def random_setup(ruleset: Ruleset, rng: Random) -> Setup:
    return set_up(random_pack(ruleset, rng))


def every_setup(ruleset: Ruleset, source: PackSource) -> list[Setup]:
    """One for each of the pack's maps, with each mission and each side going first.

    A pack that missions are drawn from adds some of those.
    """
    pack = new_setup(ruleset.id, source).pack
    choices = {
        "map": list(pack.values.maps),
        "mission": list(pack.data.get("missions", ())),
        "first": list(ruleset.sides),
    }
    keys = [key for key in choices if key in ruleset.content.setup_keys]
    fixed = [
        dict(zip(keys, chosen, strict=True)) for chosen in product(*(choices[key] for key in keys))
    ]
    draws = _DRAWN_MISSIONS if ruleset.content.draw_choices(pack.values) else 0
    drawn = [{"draw": {"seed": seed}} for seed in range(draws)]
    return [set_up(pack, each) for each in (*fixed, *drawn)]
