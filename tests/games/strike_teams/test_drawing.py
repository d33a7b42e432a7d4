from fireteam.games.strike_teams.drawing import DRAWING, short_labels
from tests.games.strike_teams.support import DUMMY, ROOMY, pack, scene


def test_the_text_board_shows_walls_objects_points_and_figures():
    game = scene("iron-man b2, hydra-3 d1", rows=["Gb#W", "G..W"], walls=["b2-c2", "d1-d2"])
    assert str(game).splitlines()[:6] == [
        "     a   b   c   d",
        "   +---------------+",
        " 1 |CAP [b] ###  H3|",
        "   |            ---|",
        " 2 |(G) IRO| .  (W)|",
        "   +---------------+",
    ]
    assert "H3  hydra-3 on d1 (on a white point), 3/3 health" in str(game)


def test_figures_with_like_names_get_different_tags():
    twins = pack(maps=ROOMY, characters={"captain": {**DUMMY, "role": "villain"}})
    labels = short_labels(scene("", pack=twins).position.config)
    assert len(set(labels)) == len(labels)


def test_every_example_of_the_notation_can_be_read():
    game = scene("")
    assert all(str(game.parse(example)) == example for example, _ in DRAWING.notation())
