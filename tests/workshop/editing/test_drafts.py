import copy
import re
import tomllib

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fireteam.files.dotted_keys import leaves
from fireteam.files.packs import built_in_packs, built_in_path, load_pack
from fireteam.games import RULESETS
from fireteam.workshop.editing.drafts import Draft, new_draft
from fireteam.workshop.editing.schemas import editor_schema
from fireteam.workshop.editing.value_sources import as_comments, sourced_values

STRIKE, ARENA = RULESETS["strike-teams"], RULESETS["arena"]
BUILT_IN = [(ruleset, name) for ruleset in RULESETS.values() for name in built_in_packs(ruleset)]
each_pack = pytest.mark.parametrize(
    ("ruleset", "name"), BUILT_IN, ids=[f"{ruleset.id} {name}" for ruleset, name in BUILT_IN]
)
MINE = """\
# From my box
game = "strike-teams"
extends = "reference"

[cards.Hurl-Shield]
cost = 3  # checked twice
attack = { strength = 5 }  # smudged: "#5"?

[cards.jet-boots]
cost = 1  # house price
"""


def edited(draft, change):
    contents = copy.deepcopy(draft.contents())
    change(contents)
    return draft.with_contents(contents)


def test_a_change_touches_only_its_own_value():
    def change(contents):
        contents["cards"]["hurl-shield"]["attack"]["strength"] = 6

    assert edited(Draft(STRIKE, MINE), change).text == MINE.replace("= 5", "= 6")


def test_a_value_put_back_leaves_the_file_but_its_comment_stays():
    text = edited(Draft(STRIKE, MINE), lambda it: it["cards"]["jet-boots"].update(cost=2)).text
    assert "jet-boots" not in text
    assert "# house price" in text


def test_a_removed_card_is_named_in_remove():
    draft = edited(new_draft(STRIKE, "Mine", "reference"), lambda it: it["cards"].pop("jet-boots"))
    assert tomllib.loads(draft.text)["remove"] == ["cards.jet-boots"]
    assert "jet-boots" not in draft.pack().values.cards


def test_editing_the_second_map_does_not_make_it_the_default():
    order = list(load_pack(ARENA, "standard").data["maps"])
    draft = new_draft(ARENA, "Mine", "standard")
    draft = edited(draft, lambda contents: contents["maps"][order[1]].update(name="Mine"))
    assert list(draft.pack().values.maps) == order


def change_somewhere(table, draw, depth=0):
    name = draw(st.sampled_from([name for name in table if name not in ("name", "description")]))
    value = table[name]
    how = draw(st.sampled_from(["drop", "first", "copy", "set"])) if depth else None
    if (
        isinstance(value, dict)
        and set(value) - {"name", "description"}
        and (not how or draw(st.booleans()))
    ):
        change_somewhere(value, draw, depth + 1)
    elif how == "drop":
        del table[name]
    elif how == "first":
        table.update({other: table.pop(other) for other in list(table) if other != name})
    elif how == "copy":
        table[f"{name}-2"] = copy.deepcopy(value)
    elif not isinstance(value, dict):
        table[name] = draw(st.sampled_from([7, 1.5, True, 'a "b" # c', [1, 2], [{"x": 1}]]))


STARTS = [
    Draft(STRIKE, MINE),
    Draft(STRIKE, 'extends = "clockwork"\n# dotted\ncards.flare.cost = 1\noptions.x = true # end'),
    Draft(ARENA, built_in_path(ARENA, "reference").read_text(encoding="utf-8")),
    new_draft(ARENA, "Mine", "standard"),
]


@settings(max_examples=25)
@given(st.sampled_from(STARTS), st.data())
def test_after_any_changes_the_text_says_what_was_wanted_and_keeps_its_comments(draft, source):
    comments = re.findall(r"(?m)(?:^| )(# .*)", draft.text)
    for _ in range(3):
        wanted = copy.deepcopy(draft.contents())
        change_somewhere(wanted, source.draw)
        draft = draft.with_contents(wanted)
        contents = draft.contents()
        assert contents == wanted
        for table in {"characters", "cards", "classes", "maps"} & set(wanted):
            assert list(contents[table]) == list(wanted[table])
    assert all(comment in draft.text for comment in comments)


def test_each_value_is_the_rulebooks_ours_or_the_authors():
    draft = Draft(STRIKE, 'extends = "reference"\ncards.shield-block.cost = 2')
    sources = {
        value.key: value.source
        for value in sourced_values(draft.pack(), draft.built_in_base(), "cards")
    }
    assert sources["cards.shield-block.defend.armor"] == "rulebook"
    assert sources["cards.shield-block.cost"] == "yours"
    assert sources["cards.hurl-shield.cost"] == "ours"


@each_pack
def test_the_commented_lines_of_a_new_pack_are_its_values(ruleset, name):
    base = load_pack(ruleset, name)
    taken_up = re.sub(r"(?m)^# (?=\S+ = )", "", as_comments(base))
    expected = {key: value for key, value in base.data.items() if key != "maps"}
    assert dict(leaves(tomllib.loads(taken_up))) == dict(leaves(expected))


@each_pack
def test_the_schema_accepts_every_built_in_pack_as_written_and_whole(ruleset, name):
    validator = jsonschema.Draft202012Validator(editor_schema(ruleset))
    validator.validate(tomllib.loads(built_in_path(ruleset, name).read_text(encoding="utf-8")))
    validator.validate(load_pack(ruleset, name).flattened())


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        ('extends = "standard"\ncards.hurl-shield.attack.strength = 5', True),
        ("cards.hurl-shield.attack.strength = 5", False),
        ('extends = "standard"\ncards.hurl-shield.cost = 99', False),
        ('extends = "standard"\ncards.hurl-shield.price = 1', False),
        ('extends = "standard"\nmissions.tutorial.stages = [{ rounds = 2 }]', False),
        ('extends = "standard"\ngame = "arena"', False),
    ],
)
def test_the_schema_allows_a_part_only_of_a_pack_that_extends_another(text, is_valid):
    jsonschema.Draft202012Validator.check_schema(editor_schema(STRIKE))
    validator = jsonschema.Draft202012Validator(editor_schema(STRIKE))
    assert validator.is_valid(tomllib.loads(text)) == is_valid
