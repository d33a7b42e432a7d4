import pytest

import fireteam
from fireteam.files.dotted_keys import value_at
from fireteam.files.packs import built_in_packs, load_pack
from fireteam.games.strike_teams.ruleset import RULESET


@pytest.mark.parametrize("name", built_in_packs(RULESET))
def test_a_built_in_pack_has_no_warnings_and_marks_only_values_that_it_has(name):
    built_in = load_pack(RULESET, name)
    assert RULESET.content.warnings(built_in.values) == []
    assert all(value_at(built_in.data, key) is not None for key in built_in.rulebook)


def test_the_warehouse_is_five_tiles_with_white_points_at_graded_distances():
    game = fireteam.new_game("strike-teams", "reference")
    board = game.position.config.board
    steps = board.steps_from(board.green)
    assert len(game.setup.pack.values.maps["warehouse"].tiles) == 5
    assert len(steps) == len(board.floor()) == 5 * 25
    assert (len(board.green), len(board.white)) == (2, 6)
    assert len({steps[point] for point in board.white}) >= 4
    assert set(game.state()["objects"].values()) == {"barrels", "crate"}


def test_the_original_pack_uses_every_effect_and_objective():
    values = load_pack(RULESET, "clockwork").values
    roles = [character.role for character in values.characters.values()]
    assert roles == ["hero"] * 4 + ["villain", "henchmen", "henchmen"]
    for effect in ("attack", "area", "push", "move", "heal", "defend", "modify"):
        assert any(getattr(card, effect) for card in values.cards.values())
    stages = next(iter(values.missions.values())).stages
    assert len(stages) == 3
    assert len({objective.kind for stage in stages for objective in stage.objectives}) == 4
