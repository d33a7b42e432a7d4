import pytest

from fireteam.games.strike_teams.ruleset import RULESET
from tests.games.strike_teams.support import (
    pack,
)

ENOUGH = "GGWWWWWW"


def warnings(rows, walls=(), **changes):
    values = pack(maps={"own": {"rows": rows, "walls": list(walls)}}, **changes).values
    return [fault for fault in RULESET.content.warnings(values) if fault.key.startswith("maps.own")]


@pytest.mark.parametrize(
    ("rows", "walls", "marked", "words"),
    [
        ([ENOUGH, "########", "W#######"], [], ("a3",), "beside this white point"),
        ([ENOUGH, "########", "X#######"], [], ("a3",), "control square"),
        ([ENOUGH, "########", "..######"], [], ("a3", "b3"), "this floor"),
        ([ENOUGH], ["a1-b1"], ("a1",), "cannot leave"),
        ([ENOUGH, "#......."], ["a1-a2"], ("a1", "a2"), "touches a solid square"),
        ([ENOUGH + "." * 40 + "W"], [], ("aw1",), "before Tutorial ends"),
    ],
)
def test_a_flaw_of_a_map_is_marked_on_it(rows, walls, marked, words):
    (found,) = warnings(rows, walls)
    assert (found.warning, found.highlight) == (True, marked)
    assert words in found.message


def test_an_objective_that_the_map_cannot_score_is_a_warning():
    stages = [{"name": "Hold", "objectives": [{"kind": "control"}]}]
    (found,) = warnings([ENOUGH], missions={"tutorial": {"stages": stages}})
    assert found.message == "Hold cannot be scored: the map has no control square; add an X"
