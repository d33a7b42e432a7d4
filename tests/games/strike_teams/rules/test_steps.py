import pickle

import pytest

import fireteam
from fireteam.strike_teams import Activate, Attack, Destroy, Move, React, Respawn, Use
from tests.games.strike_teams.support import pack, refusal, scene


@pytest.mark.parametrize(
    ("step", "text", "fields"),
    [
        (Activate("cap", True), "activate cap rest", {"character": "cap", "rest": True}),
        (Move("cap", ["b1", "c2"]), "move cap b1 c2", {"path": ("b1", "c2"), "destination": "c2"}),
        (Move("cap", "b1", cp=0), "move cap b1 cp=0", {"figure": "cap", "cp": 0}),
        (Attack("cap", "c3"), "attack cap c3", {"target": "c3", "card": None, "cp": None}),
        (
            Use("iron-man", "jet-boots", destination="c6"),
            "use iron-man jet-boots c6",
            {"card": "jet-boots", "target": None, "destination": "c6"},
        ),
        (React("dodge", 1), "react dodge cp=1", {"card": "dodge", "cp": 1}),
        (Destroy("cap", "h6"), "destroy cap h6", {"square": "h6"}),
        (Respawn("hydra-2", "h6"), "respawn hydra-2 h6", {"figure": "hydra-2", "square": "h6"}),
    ],
)
def test_a_step_has_its_fields_and_is_the_same_as_its_text(step, text, fields):
    assert (str(step), step.kind) == (text, text.split()[0])
    for twin in scene("").parse(text), pickle.loads(pickle.dumps(step)):
        assert (type(twin), twin.arguments(), hash(twin)) == (
            type(step),
            step.arguments(),
            hash(step),
        )
        assert {name: getattr(twin, name) for name in fields} == fields


@pytest.mark.parametrize(
    "build",
    [
        lambda: Move("cap", []),
        lambda: Move("cap", ["b1", "nowhere"]),
        lambda: Move("cap", ["a1", "b1"] * 33),
        lambda: Use("cap", "", "hydra-1"),
        lambda: Destroy("cap", "1a"),
    ],
)
def test_a_step_that_could_not_be_written_down_is_refused(build):
    with pytest.raises(fireteam.IllegalStep):
        build()


def test_a_listed_step_keeps_its_meaning_in_a_game_that_numbers_its_figures_differently():
    listed = next(step for step in scene("", "activate iron-man").choices() if step.kind == "move")
    solo = pack(missions={"tutorial": {"characters": ["iron-man", "hydra"]}})
    position = {"turn": "heroes", "active": "iron-man", "figures": {"iron-man": "a6"}}
    rows = ["G......."] * 6
    game = fireteam.new_game(
        "strike-teams", solo, map={"rows": rows}, position={**position, "ap": {"iron-man": 1}}
    )
    game.play(listed)
    assert game.state()["figures"] == {"iron-man": listed.destination}


def test_a_destination_that_is_given_as_the_target_is_refused_as_that():
    game = scene("", "activate iron-man")
    assert "give c6 as the destination" in refusal(game, Use("iron-man", "jet-boots", "c6"))
