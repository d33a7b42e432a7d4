from random import Random

import pytest

import fireteam
from fireteam.engine.input_tables import MAX_INPUT
from fireteam.files.packs import load_pack, pack_from_data
from fireteam.games.strike_teams.ruleset import RULESET
from fireteam.lab.random_packs import random_pack as plausible_pack
from tests.games.strike_teams.support import (
    DUMMY,
    EVERY_RULE,
    ROOMY,
    every_rule,
    pack,
    played,
    scene,
)
from tests.games.strike_teams.tactics.support import TACTICS, inputs, positions_of
from tests.random_packs import random_pack as extreme_pack


@pytest.mark.parametrize("seed", range(4))
def test_the_tables_are_filled_exactly_for_an_extreme_pack(seed):
    rng = Random(seed)
    extreme = pack_from_data(RULESET, extreme_pack("strike-teams", rng), "extreme")
    for position in positions_of(fireteam.new_game("strike-teams", extreme), rng, 15):
        key = position.key()
        assert list(map(len, inputs(position).values())) == TACTICS.row_counts(position)
        assert position.key() == key


def test_on_plausible_packs_every_input_varies_and_none_is_clipped():
    seen = {
        (table, name): set() for table, names in TACTICS.input_names().items() for name in names
    }
    stages = load_pack(RULESET, "clockwork").data["missions"]["stop-the-clock"]["stages"]
    control_last = {
        "extends": "clockwork",
        "missions": {"stop-the-clock": {"stages": stages[::-1]}},
    }
    packs = [pack_from_data(RULESET, control_last, "reversed")]
    packs += ["clockwork", EVERY_RULE]
    packs += [plausible_pack(RULESET, Random(seed)) for seed in range(8)]
    boss = pack(characters={"boss": {**DUMMY, "role": "villain"}}, maps=ROOMY)
    positions = [scene("", "respawn boss h6", turn="mastermind", pack=boss).position]
    positions.append(scene("", options={"respawn_between_activations": True}).position)
    positions.append(every_rule("ada b1", "activate ada", "move ada c2", stage=2).position)
    turret = {"owner": "guard-1", "card": "tripod", "square": "d2"}
    own = {"owner": "bo", "card": "tripod", "square": "c3"}
    positions.append(every_rule("ada c2, guard-1 e2", turrets=[turret, own]).position)
    for each in packs:
        positions += list(positions_of(fireteam.new_game("strike-teams", each), Random(0), 400))[
            ::3
        ]
    for position in positions:
        for table, rows in inputs(position).items():
            for row in rows:
                for name, value in row.items():
                    seen[table, name].add(value)
    assert [key for key, values in seen.items() if len(values) == 1] == []
    assert [key for key, values in seen.items() if max(map(abs, values)) >= MAX_INPUT] == []


def test_what_was_described_before_changes_nothing():
    positions = list(positions_of(fireteam.new_game("strike-teams", "standard"), Random(0), 60))
    forwards = list(map(inputs, positions))
    assert list(map(inputs, reversed(positions))) == forwards[::-1]


def test_renaming_and_reordering_figures_only_reorders_their_rows():
    data = load_pack(RULESET, "standard").data
    names = {"hydra": "mob", "iron-man": "ann", "cap": "zed"}
    changed = {
        **data,
        "characters": {new: data["characters"][old] for old, new in names.items()},
        "cards": {
            key: {**card, "owner": names[card["owner"]]} for key, card in data["cards"].items()
        },
    }
    renamed = pack_from_data(RULESET, changed, "renamed")
    names |= {f"hydra-{number}": f"mob-{7 - number}" for number in range(1, 7)}

    def translated(value):
        if isinstance(value, dict):
            return {translated(key): translated(each) for key, each in value.items()}
        return list(map(translated, value)) if isinstance(value, list) else names.get(value, value)

    def unordered(position):
        return [sorted(list(row.values()) for row in rows) for rows in inputs(position).values()]

    for seed in range(3):
        for position in positions_of(
            fireteam.new_game("strike-teams", "standard"), Random(seed), 50
        ):
            twin = fireteam.new_game(
                "strike-teams", renamed, position=translated(position.snapshot())
            )
            assert unordered(twin.position) == unordered(position)


def test_a_pending_hit_is_described_as_if_it_had_landed():
    game = scene("cap c3, hydra-1 e3", "activate hydra", turn="mastermind", ap={"cap": 1})
    waiting = inputs(played(game, "use hydra-1 concussion-rocket cap").position)
    assert waiting == inputs(played(game, "react shield-block").position)


@pytest.mark.parametrize(
    ("changes", "row", "name"),
    [
        ({"characters": {"iron-man": {"health": 16}}}, 1, "health-left"),
        ({"characters": {"cap": {"income": 7}}}, 0, "first-site-spare-ap"),
        ({"characters": {"iron-man": {"attack": {"range": 4}}}}, 1, "range"),
        ({"cards": {"hurl-shield": {"cost": 2}}}, 0, "card-damage-per-ap"),
        ({"cards": {"jet-boots": {"move": {"squares": 5}}}}, 1, "first-site-spare-ap"),
    ],
)
def test_a_better_card_shows_in_its_heros_row(changes, row, name):
    def value(chosen):
        return inputs(scene("hydra-1 e3", pack=chosen).position)["heroes"][row][name]

    assert value(pack(**changes)) > value("reference")
