import pickle

import pytest

from tests.games.strike_teams.support import (
    refusal,
    scene,
)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  MOVE Cap  B1 c2 CP = 1.0", "move cap b1 c2 cp=1"),
        ("Use Iron-Man JET-BOOTS E6", "use iron-man jet-boots e6"),
        ("activate CAP Rest", "activate cap rest"),
        ("respawn hydra-2 H6 cp=0", "respawn hydra-2 h6 cp=0"),
    ],
)
def test_a_step_reads_the_same_however_it_is_typed_and_survives_pickling(typed, clean):
    step = scene("").parse(typed)
    assert str(step) == str(pickle.loads(pickle.dumps(step))) == clean


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("mvoe cap b1", "notation: unknown step 'mvoe'; did you mean 'move'?"),
        ("move cap", "notation: that step is written: move FIGURE SQUARE SQUARE…"),
        ("move cpa b1", "notation: unknown figure 'cpa'; did you mean 'cap'?"),
        ("move cap 1b", "notation: '1b' is not a square; write one like c3"),
        ("move hydra b1", "S8: hydra is a group; name one of its figures, such as hydra-1"),
        ("activate hydra-1", "S8: henchmen activate together: activate hydra"),
        (
            "activate cap sleep",
            "notation: that step is written: activate CHARACTER, or activate CHARACTER rest",
        ),
        ("use cap hurl-shield", "notation: Hurl Shield is written: use cap hurl-shield TARGET"),
        (
            "use iron-man iron-armor",
            "S7: iron-armor is continuous: it always works, and is never used",
        ),
        ("end cp=1", "S6: end costs nothing, so leave out cp=1"),
        ("roll 6", "notation: Strike Teams has no dice"),
    ],
)
def test_a_step_that_makes_no_sense_is_refused_with_the_mend(step, why):
    assert refusal(scene("", "activate cap"), step) == why
