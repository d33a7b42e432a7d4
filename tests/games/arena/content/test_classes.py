"""A class that extends another."""

import pytest
from jsonschema import Draft202012Validator

import fireteam
from fireteam.files.packs import load_pack
from fireteam.games.arena.ruleset import RULESET
from fireteam.lab.tuning.parameters import parameters_of, with_values
from fireteam.workshop.editing.schemas import editor_schema
from fireteam.workshop.editing.value_sources import sourced_values
from tests.games.arena.support import faults_of, pack_with

MINI = {"name": "Mini", "extends": "Heavy", "health": 20, "reaction": {"dice": 2}}
ROSTERS = {"red": ["mini"], "blu": ["scout"]}


def test_a_class_has_what_it_does_not_give_itself():
    micro = {"name": "Micro", "extends": "mini", "without": ["steady"], "jump": {}}
    classes = pack_with(classes={"micro": micro, "mini": MINI}).values.classes
    mini, micro = classes["mini"], classes["micro"]
    assert (mini.health, mini.range, mini.reaction.dice, mini.steady.critical_from) == (20, 7, 2, 5)
    assert (micro.name, micro.health, list(micro.abilities())) == (
        "Micro",
        20,
        ["jump", "reaction"],
    )
    assert classes["heavy"].reaction.dice == 1


def test_an_ability_merges_key_by_key_unless_it_is_dropped_first():
    parent = {"aim": {"needs": 9}}
    merged = {"name": "A", "extends": "sniper", "aim": {"dice": 4}}
    fresh = {**merged, "without": ["aim"]}
    classes = pack_with(classes={"sniper": parent, "a": merged, "b": fresh}).values.classes
    assert [(classes[key].aim.dice, classes[key].aim.needs) for key in "ab"] == [(4, 9), (4, 6)]


@pytest.mark.parametrize(
    ("classes", "key", "cause"),
    [
        ({"a": {"extends": "hevy"}}, "a.extends", "did you mean 'heavy'"),
        ({"a": {"extends": "a"}}, "a.extends", "a extends a; break the cycle"),
        (
            {"a": {"extends": "b"}, "b": {"extends": "a"}, "c": {"extends": "b"}},
            "b.extends",
            "b extends a extends b",
        ),
        ({"a": {"extends": "heavy", "without": ["bat"]}}, "a.without", "use reaction, steady"),
        ({"heavy": {"without": ["steady"]}}, "heavy.without", "needs `extends`"),
        ({"heavy": {"dice": 99}, "a": {"extends": "heavy"}}, "heavy.dice", "20"),
    ],
)
def test_a_fault_is_reported_once_where_it_is_written(classes, key, cause):
    named = {name: {"name": "Named", **table} for name, table in classes.items()}
    faults = faults_of(pack_with, classes=named)
    assert list(faults) == [f"classes.{key}"]
    assert cause in faults[f"classes.{key}"]


def test_the_longest_chain_of_classes_is_resolved():
    chain = {f"c{n}": {"name": "C", "extends": f"c{n + 1}"} for n in range(94)}
    assert pack_with(classes={**chain, "c94": MINI}).values.classes["c0"].dice == 4


@pytest.fixture
def later_pack(tmp_path):
    """A pack that changes the Heavy, over one that has a marked class which extends him."""
    (tmp_path / "first.toml").write_text(
        'extends = "reference"\nrulebook = ["classes.mini.dice", "classes.mini.range"]\n'
        'classes.mini = { name = "Mini", extends = "heavy" }\nrosters.red = ["mini"]\n'
        'rosters.blu = ["scout"]\n'
    )
    (tmp_path / "later.toml").write_text('extends = "first.toml"\nclasses.heavy.dice = 6\n')
    return load_pack(RULESET, tmp_path / "later.toml")


def test_a_change_in_a_later_pack_reaches_the_class_and_is_shown_and_printed(later_pack):
    shown = {each.key: each.value for each in sourced_values(later_pack, None, "classes.mini")}
    assert (shown["classes.mini.dice"], shown["classes.mini.extends"]) == (6, "heavy")
    entries = RULESET.workshop.cards(later_pack.values)[0].entries
    assert [entry.text for entry in entries if entry.label == "Damage"] == ["6d6"]


def test_a_mark_is_not_inherited_and_drops_when_the_inherited_value_changes(later_pack):
    assert later_pack.from_rulebook("classes.heavy.reaction.dice")
    assert not later_pack.from_rulebook("classes.mini.reaction.dice")
    assert later_pack.from_rulebook("classes.mini.range")
    assert not later_pack.from_rulebook("classes.mini.dice")


def test_a_saved_game_carries_the_class_whole_and_not_the_one_it_extends():
    pack = pack_with(classes={"mini": {**MINI, "without": ["steady"]}}, rosters=ROSTERS)
    game = fireteam.new_game("arena", pack)
    assert "heavy" not in game.dumps()
    assert fireteam.loads(game.dumps()).key() == game.key()


def test_tuning_can_vary_an_inherited_value_or_the_one_that_is_inherited():
    pack = pack_with(classes={"mini": MINI}, rosters=ROSTERS)
    ranges = {"classes.mini.dice": (3, 4), "classes.heavy.move": (2, 3, 1)}
    assert [each.current for each in parameters_of(pack, ranges)] == [4, 3]
    classes = with_values(pack, {"classes.mini.dice": 3, "classes.heavy.move": 2}).values.classes
    assert (classes["mini"].dice, classes["mini"].move, classes["heavy"].dice) == (3, 2, 4)


def test_an_editor_asks_for_the_numbers_only_of_a_class_that_extends_none():
    schema, whole = Draft202012Validator(editor_schema(RULESET)), pack_with().flattened()

    def is_valid(table):
        return schema.is_valid({**whole, "classes": {**whole["classes"], "mini": table}})

    assert is_valid({"name": "Mini", "extends": "heavy", "without": ["steady"]})
    assert not is_valid({"name": "Mini", "extends": "heavy", "without": ["health"]})
    assert not is_valid({"name": "Mini"})
