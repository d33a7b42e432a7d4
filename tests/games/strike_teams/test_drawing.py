from fireteam.drawing.picture import Label
from fireteam.games.strike_teams.drawing import DRAWING, short_labels
from tests.games.strike_teams.support import DUMMY, ROOMY, every_rule, pack, scene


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


def test_the_board_shows_markers_turrets_stun_and_a_full_card():
    turrets = [{"owner": "bo", "card": "tripod", "square": "a2"}]
    markers = [{"kind": "case", "carrier": "ada"}, {"kind": "case", "square": "b1"}]
    position = {"stunned": ["ada"], "wounds": {"ada": 1}, "turrets": turrets, "markers": markers}
    game = every_rule("", stage=2, **position)
    lines = str(game).splitlines()
    assert (lines[2][4:15], lines[4][4:15]) == ("ADA {$} {!}", "{T} {>}  . ")
    assert {"{$} case: b1", "{T} tripod of bo: a2", "{!} to destroy: c1, e3"} <= set(lines)
    assert "ada on a1, 7/8 health, stunned, has a case" in str(game)
    assert "jolt (2, full), heave (2)" in str(game)
    pieces = DRAWING.picture(game.position).pieces
    assert {"$", "T", ">", "!", "Z"} <= {each.text for each in pieces if isinstance(each, Label)}
