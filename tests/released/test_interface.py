"""The names, commands, options and routes of each earlier release still exist."""

import inspect

import pytest
import typer.main

import fireteam
from fireteam.cli.main import app
from tests.released.support import OWN, unpack
from tests.server.support import Server

# What the manual shows on each kind of object. Add to these, and never take away.
RESULT = "cautions rows to_json csv html save_csv save_report"
ATTRIBUTES = {
    "game": "waiting winner choices play roll outcomes state steps copy svg save dumps",
    "hint": "side step reason line chance",
    "review": "sides chances mistakes luck summary",
    "simulate": f"{RESULT} score side_score first_score wins draws turns verdict units abilities"
    " samples check",
    "compare": f"{RESULT} difference differs changes verdict before after",
    "tune": f"{RESULT} reached changes score trials pack save",
    "tournament": f"{RESULT} standings score matches",
}


@pytest.fixture(params=OWN, ids=lambda path: path.name)
def released(request, tmp_path):
    return unpack(request.param, tmp_path / "released")


def test_commands_keep_their_arguments_and_options(released):
    for name, spellings in released["commands"].items():
        command = typer.main.get_command(app)
        for word in name.split():
            command = command.commands[word]
        now = [spelling for each in command.params for spelling in each.opts]
        options = {spelling for spelling in spellings if spelling.startswith("-")}
        assert options <= set(now), name
        assert sum(not each.startswith("-") for each in now) == len(spellings) - len(options), name


def test_routes_keep_their_methods(released, tmp_path):
    with Server(tmp_path) as server:
        paths = server.http.get("/openapi.json").json()["paths"]
    now = {f"{method} {path}" for path, methods in paths.items() for method in methods}
    assert set(released["routes"]) - now == set()


def test_functions_keep_their_parameters_in_order(released):
    for name, parameters in released["python"].items():
        found = getattr(fireteam, name)
        if parameters:
            now = inspect.signature(found).parameters
            assert [each for each in now if each in parameters] == parameters, name


def test_objects_keep_their_attributes():
    game = fireteam.new_game("strike-teams", "standard")
    game.play("activate hydra")
    settings = {"seed": 1, "deadline": 5, "workers": 1, "cluster": None, "resume": None}
    settings |= {"map": None, "mission": None, "options": None, "first": None}
    settings |= {"progress": lambda *_: None, "cancelled": lambda: False, "background": False}
    name, few = "strike-teams", {"bots": "random,rookie", "games": 2, **settings}
    objects = {
        "game": game,
        "hint": fireteam.hint(game, budget=10),
        "review": fireteam.review(game, budget=10),
        "simulate": fireteam.simulate(name, details=True, **few),
        "compare": fireteam.compare(name, "standard", "reference", **few),
        "tune": fireteam.tune(name, {"cards.hurl-shield.cost": (2, 3)}, trials=2, **few),
        "tournament": fireteam.tournament(name, **few),
    }
    for kind, names in ATTRIBUTES.items():
        assert [each for each in names.split() if not hasattr(objects[kind], each)] == [], kind
