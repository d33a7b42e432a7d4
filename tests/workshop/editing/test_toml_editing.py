import copy

import pytest

from fireteam.games import RULESETS
from fireteam.workshop.editing.drafts import Draft

ARENA = RULESETS["arena"]


def with_new_first_map(text):
    draft = Draft(ARENA, text)
    contents = draft.contents()
    maps = {f"map-{len(contents['maps'])}": {"size": [9, 9]}, **contents["maps"]}
    edited = draft.with_contents({**contents, "maps": maps})
    assert list(edited.contents()["maps"].items()) == list(maps.items())
    return edited.text


def test_comments_stay_by_their_values_when_a_table_joins_dotted_keys():
    text = 'extends = "reference"\n# Measured twice\nmaps.yard.name = "Mine"  # for now\n'
    assert '# Measured twice\nname = "Mine" # for now\n' in with_new_first_map(text)


def test_commented_out_values_stay_above_every_table():
    top = 'extends = "reference"\n\n# base = 1\n'
    assert with_new_first_map(with_new_first_map(top)).startswith(f"{top}\n[maps.map-2]")


@pytest.mark.parametrize(
    "text",
    [
        '\ufeffextends = "reference"\r\nmaps = { yard = { name = "Y" } }  # note\r\n',
        'extends = "reference"\n[maps.yard.spawns]  # note\n[options]\n[maps.yard]\nname = "Y"',
    ],
    ids=["inline, from Windows", "a table in two places"],
)
def test_any_layout_is_edited_in_place(text):
    assert "  # note\n" in with_new_first_map(text)


def test_a_repeated_comment_is_kept_each_time():
    text = 'extends = "reference"\nclasses.scout.dice = 9  # guess\nclasses.pyro.dice = 9  # guess'
    draft = Draft(ARENA, text)
    contents = copy.deepcopy(draft.contents())
    contents["classes"]["scout"]["dice"] = 2
    assert draft.with_contents(contents).text.count("# guess") == 2


def test_an_entry_can_be_put_before_one_that_the_pack_changes():
    draft = Draft(ARENA, 'extends = "reference"\nclasses.scout.dice = 9')
    contents = draft.contents()
    classes = {"sniper": contents["classes"]["sniper"], **contents["classes"]}
    edited = draft.with_contents({**contents, "classes": classes})
    assert list(edited.contents()["classes"]) == list(classes)


def test_an_edit_leaves_the_authors_order_of_tables_and_removals_alone():
    text = """extends = "reference"
remove = ["classes.sniper.dice", "classes.scout.dice"]

[classes.sniper]  # too strong
health = 5

# Too weak
[classes.scout]
health = 7
"""
    draft = Draft(ARENA, text)
    contents = copy.deepcopy(draft.contents())
    contents["classes"]["scout"]["health"] = 8
    assert draft.with_contents(contents).text == text.replace("7", "8")


@pytest.mark.parametrize(
    "middle", [["heavy"], [], ["pyro", "heavy"]], ids=["changed", "deleted", "added"]
)
def test_the_other_items_of_a_list_keep_their_comments(middle):
    top = 'extends = "reference"\nrosters.red = [\n  # Fast\n  "scout",  # first\n'
    bottom = '  "sniper",  # last\n]\n'
    draft = Draft(ARENA, f'{top}  "pyro",\n{bottom}')
    contents = copy.deepcopy(draft.contents())
    contents["rosters"]["red"] = ["scout", *middle, "sniper"]
    lines = "".join(f'  "{name}",\n' for name in middle)
    assert draft.with_contents(contents).text == top + lines + bottom
