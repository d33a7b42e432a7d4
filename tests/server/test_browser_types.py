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
    wanted = {"ToBrowser", "FromBrowser", "Update", "Lesson", "Checked", "NewJob"}
    assert wanted <= definitions["server"].keys()


@pytest.mark.parametrize("name", GAMES)
def test_each_event_of_a_game_has_exactly_the_fields_of_its_type(definitions, name):
    defined = definitions[name]
    types = [defined[each["$ref"].rpartition("/")[2]] for each in defined["GameEvent"]["anyOf"]]
    fields = {each["properties"]["kind"]["const"]: set(each["required"]) for each in types}
    game, rng, seen = fireteam.new_game(name), random.Random(1), set()
    for _ in range(400):
        if not game.waiting:
            break
        events = game.roll(rng) if game.waiting == "dice" else game.play(rng.choice(game.choices()))
        for event in events:
            sent = event.to_json(game.position.names())
            assert sent.keys() == fields[sent["kind"]]
            seen.add(sent["kind"])
    assert len(seen) > 5
    assert "resigned" in fields
