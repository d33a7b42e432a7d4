"""The schemas from which the pages' types are generated describe what the server sends."""

import random

import pytest

import fireteam
from scripts.browser_types import schemas
from tests.support import GAMES


@pytest.fixture(scope="module")
def definitions():
    return {name: schema["$defs"] for name, schema in schemas().items()}


def test_the_tables_the_lessons_and_the_workshops_messages_are_all_defined(definitions):
    wanted = {"ToBrowser", "FromBrowser", "Update", "Lesson", "CheckResult", "NewJob"}
    assert wanted <= definitions["server"].keys()


@pytest.mark.parametrize("name", GAMES)
def test_each_event_of_a_game_has_exactly_the_fields_of_its_type(definitions, name):
    defined = definitions[name]
    types = [defined[each["$ref"].rpartition("/")[2]] for each in defined["GameEvent"]["anyOf"]]
    fields = {each["properties"]["kind"]["const"]: set(each["required"]) for each in types}
    game, rng, events = fireteam.new_game(name, "standard"), random.Random(1), []
    while game.waiting and len(events) < 400:
        if game.waiting == "dice":
            game.roll(rng, events)
        else:
            game.play(rng.choice(game.choices()), events)
    for event in events:
        assert event.to_json(game.position.names()).keys() == fields[event.kind]
    assert len({event.kind for event in events}) > 5
    assert "resigned" in fields
