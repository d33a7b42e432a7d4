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
MORE_PACKS = [random_pack(Random(seed)) for seed in range(60, 110)]


def test_a_seed_gives_the_same_pack_whatever_was_made_before():
    assert [random_pack(Random(seed)) for seed in range(10)] == PACKS[:10]


def test_every_pack_is_valid_and_its_whole_floor_can_be_walked_to():
    for data in PACKS:
        board = set_up(pack_from_data(RULESET, data, "random")).opening.config.board
        assert sorted(board.steps_from(board.green)) == board.floor()


def test_together_they_use_every_effect_objective_role_and_house_rule():
    pairs = [pair for data in PACKS + MORE_PACKS for pair in leaves(data)]
    words = {word for key, value in pairs for word in [*key.split("."), str(value)]}
    words |= {key for data in PACKS for card in data["cards"].values() for key in card}
    wanted = {*EFFECT_MODELS, *OBJECTIVE_KINDS, *Options.model_fields, "villain"}
    assert wanted - words == set()


def test_they_are_like_the_quick_start_or_drawn_missions_or_new():
    def count(name):
        roster = list(load_pack(RULESET, name).data["characters"])
        return sum(list(data["characters"]) == roster for data in PACKS)

    assert 15 <= count("quick-start") <= 32
    assert 15 <= count("campaign") <= 32
    assert sum("hero-a" in data["characters"] for data in PACKS) >= 5


def test_drawn_missions_have_every_size_of_team_and_every_length():
    drawn = [data["missions"]["random"] for data in PACKS if "kestrel" in data["characters"]]
    heroes = load_pack(RULESET, "campaign").data["characters"]
    roles = [[heroes[each]["role"] for each in mission["characters"]] for mission in drawn]
    assert {each.count("hero") for each in roles} == {1, 2, 3, 4}
    assert {len(mission["stages"]) for mission in drawn} == {1, 2, 3}


def test_heroes_with_more_income_are_estimated_to_lead_by_more():
    tables = new_tables(Random(0))
    tables["missions"]["random"]["stages"] = [{"rounds": 2, "objectives": []}]
    richer = deepcopy(tables)
    richer["characters"]["hero-a"]["income"] += 2
    assert estimated_lead(richer) > estimated_lead(tables)
