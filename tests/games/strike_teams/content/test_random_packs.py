from copy import deepcopy
from random import Random

from fireteam.files.dotted_keys import leaves
from fireteam.files.packs import load_pack, pack_from_data
from fireteam.files.setups import set_up
from fireteam.games.strike_teams.content.cards import EFFECT_MODELS
from fireteam.games.strike_teams.content.models import Options
from fireteam.games.strike_teams.content.objectives import OBJECTIVE_KINDS
from fireteam.games.strike_teams.content.random_packs.balance import estimated_lead
from fireteam.games.strike_teams.content.random_packs.packs import new_tables, random_pack
from fireteam.games.strike_teams.ruleset import RULESET

PACKS = [random_pack(Random(seed)) for seed in range(60)]


def test_a_seed_gives_the_same_pack_whatever_was_made_before():
    assert [random_pack(Random(seed)) for seed in range(10)] == PACKS[:10]


def test_every_pack_is_valid_and_its_whole_floor_can_be_walked_to():
    for data in PACKS:
        board = set_up(pack_from_data(RULESET, data, "random")).opening.config.board
        assert sorted(board.steps_from(board.green)) == board.floor()


def test_together_they_use_every_effect_objective_role_and_house_rule():
    pairs = [pair for data in PACKS for pair in leaves(data)]
    words = {word for key, value in pairs for word in [*key.split("."), str(value)]}
    wanted = {*EFFECT_MODELS, *OBJECTIVE_KINDS, *Options.model_fields, "villain"}
    assert wanted - words == set()


def test_some_are_built_in_rosters_and_most_are_new():
    roster = list(load_pack(RULESET, "standard").data["characters"])
    assert 10 <= sum(list(data["characters"]) == roster for data in PACKS) <= 30


def test_heroes_with_more_income_are_estimated_to_lead_by_more():
    tables = new_tables(Random(0))
    tables["missions"]["random"]["stages"] = [{"rounds": 2, "objectives": []}]
    richer = deepcopy(tables)
    richer["characters"]["hero-a"]["income"] += 2
    assert estimated_lead(richer) > estimated_lead(tables)
