from random import Random

from fireteam.games.arena.content.classes import Class
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.paths.roadmap import NO_LIMIT, NO_NODE, Roadmap
from fireteam.games.arena.ruleset import RULESET
from fireteam.games.arena.tactics.deployment import spawn_points
from fireteam.lab.random_packs import random_pack, random_setup


def test_a_seed_repeats_a_pack():
    make = RULESET.content.random_pack
    assert make(Random(1)) == make(Random(1)) != make(Random(2))


def test_packs_are_valid_and_use_every_ability_and_house_rule():
    packs = [random_pack(RULESET, Random(seed)).values for seed in range(40)]
    cards = [card for pack in packs for card in pack.classes.values()]
    used = {key for card in cards for key, value in card if value is not None}
    assert used == set(Class.model_fields) - {"extends", "without"}
    for rule in Options.model_fields:
        assert len({getattr(pack.options, rule) for pack in packs}) > 1


def test_a_walk_leads_from_one_spawn_area_to_the_other():
    for seed in range(8):
        board = random_setup(RULESET, Random(seed)).opening.board
        roadmap = Roadmap(board)
        red, blu = [roadmap.node_at(*spawn_points(board, side)[0]) for side in (0, 1)]
        assert roadmap.paths_from(red, NO_LIMIT).previous(blu) != NO_NODE
