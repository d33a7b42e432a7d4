"""Random valid packs, ordinary and extreme, are played, saved, previewed and coached.

Each seed runs in a child process whose caps are only a guard against hangs and runaway memory.
`FIRETEAM_PACK_SEEDS=100-200` runs other seeds, and `python -m tests.test_random_packs arena 7`
runs one and prints its slowest parts.
"""

import json
import os
import re
import resource
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from random import Random

import pytest
from pydantic import TypeAdapter

import fireteam
from fireteam.engine import limits
from fireteam.engine.compilation import is_compiled
from fireteam.files.packs import pack_from_data
from fireteam.files.toml_reading import parse_toml
from fireteam.files.toml_writing import pack_text
from fireteam.games import RULESETS
from tests.random_packs import random_pack
from tests.support import GAMES, ROOT

SECONDS = 60 if is_compiled() else 600
MEMORY = 512 * 1024 * 1024
REPLY = 8 * 1024 * 1024
LENGTHS = [40, 80, 400]
BOTS = ["random", "rookie", "veteran", "veteran"]
FIRST, LAST = map(int, os.environ.get("FIRETEAM_PACK_SEEDS", "1-15").split("-"))
FOUND_A_FAULT = [("arena", 68), ("arena", 210), ("arena", 224), ("strike-teams", 119)]
CASES = [*product(GAMES, range(FIRST, LAST + 1)), *FOUND_A_FAULT]
slowest = Counter()


@contextmanager
def timed(part):
    began = time.process_time()
    yield
    slowest[part] = max(slowest[part], round(time.process_time() - began, 2))


def new_game(name, rng):
    """A game of the first pack that is accepted. Only an Arena map is ever refused."""
    while True:
        text = pack_text(random_pack(name, rng))
        try:
            with timed("read"):
                pack = pack_from_data(RULESETS[name], parse_toml(text, "random"), "random")
                keys = {key: rng.choice(list(pack.data[f"{key}s"])) for key in chosen_keys(name)}
                return fireteam.new_game(name, pack, **keys)
        except fireteam.BadFile as refusal:
            faults = refusal.faults
        assert name == "arena", faults
        assert all(fault.key.startswith("maps.") for fault in faults), faults


def chosen_keys(name):
    return ["map"] if name == "arena" else ["map", "mission"]


def arena_queries(game, rng, ask):
    width, height = game.ruleset.previews.scene(game.position, game.setup.pack)["size"]
    points = [[rng.uniform(-1, width + 1), rng.uniform(-1, height + 1)] for _ in range(3)]
    roster = game.position.roster()
    unit = rng.choice([each for each in roster if roster[each] == game.waiting] or list(roster))
    ask(kind="unit", unit=unit)
    ask(kind="destinations", unit=unit)
    ask(kind="route", unit=unit, points=[[width / 2, height / 2]])
    ask(kind="route", unit=unit, points=points, jump=rng.random() < 0.5)
    ask(kind="advance", point=points[0])
    ask(kind="zones")
    ask(kind="deployment", places={unit: points[0]} if rng.random() < 0.5 else {})
    ask(kind="step", step=f"attack {unit} {rng.choice(list(roster))}")


def strike_queries(game, rng, ask):
    figure, cp = rng.choice(list(game.position.roster())), rng.choice([0, 99])
    menu = ask(kind="menu", figure=figure, begun=None, cp=cp)
    options = menu["options"]
    assert bool(options) == bool(game.waiting)
    ask(kind="range", subject=figure, card=None)
    if menu["intent"]:
        for square in ["a1", *list(game.state()["figures"].values())[-1:]]:
            ask(kind="point", intent=menu["intent"], square=square, cp=cp)
    for option in rng.sample(options, min(3, len(options))):
        square = rng.choice(option["marks"] or [{"square": "a1"}])["square"]
        ask(kind="point", intent=option["intent"], square=square, cp=cp)
        if option["needs_target"]:
            begun = {**option["intent"], "destination": square}
            ask(kind="menu", figure=begun["figure"], begun=begun, cp=cp)


def preview(game, rng):
    previews, before = game.ruleset.previews, game.state()
    queries = TypeAdapter(previews.shapes["query"])

    def ask(**query):
        with timed(f"preview {query['kind']}"):
            answer = previews.preview(game.position, queries.validate_python(query))
        assert len(json.dumps(answer, allow_nan=False)) < REPLY
        return answer

    (arena_queries if game.ruleset.id == "arena" else strike_queries)(game, rng, ask)
    with timed("choices"):
        choices = game.choices()
    assert bool(choices) == bool(game.waiting)
    assert len(choices) <= limits.CHOICES
    for step in rng.sample(choices, min(4, len(choices))):
        assert game.copy().play(str(step)) == step
        assert ask(kind="step", step=str(step)).get("refusal") is None
    assert game.state() == before


def save_and_load(game):
    with timed("save and load"):
        twin = fireteam.loads(game.dumps())
    assert (twin.state(), twin.steps, str(twin)) == (game.state(), game.steps, str(game))
    scenes = [each.ruleset.previews.scene(each.position, each.setup.pack) for each in (game, twin)]
    assert scenes[0] == scenes[1]
    assert twin.svg() == game.svg()


def continue_from_snapshot(game):
    assert game.position.broken_invariants() == []
    with timed("snapshot"):
        twin = fireteam.loads(game.snapshot())
    assert (twin.key(), twin.state(), twin.choices()) == (game.key(), game.state(), game.choices())


def hint(game):
    with timed("hint"):
        advice = fireteam.hint(game, budget=30, seconds=0.3)
    assert 0 <= advice.chance <= 1
    twin = game.copy()
    for each in advice.line:
        twin.play(each.step)


def play_one_step(game, rng):
    previews, events = game.ruleset.previews, []
    if game.waiting == "dice":
        assert sum(chance for _, chance in game.outcomes()) == pytest.approx(1)
        game.roll(rng, events)
    else:
        with timed("standing order"):
            orders = dict.fromkeys(previews.reactors(game.position), "to-survive")
            if (answer := previews.standing_answer(game.position, orders)) is not None:
                game.copy().play(answer)
        bot, seat = rng.choice(BOTS), rng.choice(game.position.deciders())
        with timed(bot):
            step = fireteam.bot_named(bot).seated(seat, rng).choose(game.copy())
        assert not str(step).startswith("resign"), "a bot found no room to deploy"
        game.play(str(step), events)
    with timed("view"):
        told = [event.to_json(game.position.names()) for event in events]
        json.dumps([previews.view(game.position), told], allow_nan=False)


def exercise(name, seed):
    rng = Random(f"{name} {seed}")
    game = new_game(name, rng)
    assert game.waiting in game.ruleset.sides
    with timed("warnings"):
        game.ruleset.content.warnings(game.setup.pack.values)
    length = rng.choice(LENGTHS)
    checked = {0, *rng.sample(range(40), 2), *rng.sample(range(length), 2)}
    for number in range(length):
        if game.waiting is None:
            break
        if number in checked:
            continue_from_snapshot(game)
            preview(game, rng)
            if game.waiting != "dice":
                hint(game)
        play_one_step(game, rng)
    save_and_load(game)
    if game.waiting:
        game.play(f"resign {rng.choice(game.ruleset.sides)}")
        save_and_load(game)
    continue_from_snapshot(game)
    preview(game, rng)
    with timed("review"):
        review = fireteam.review(game, budget=20, seconds=0.5)
    assert len(review.chances) == len(game.steps) + 1
    assert all(0 <= chance <= 1 for chance in review.chances)


@pytest.mark.parametrize(("name", "seed"), CASES)
def test_a_random_pack_is_played_saved_previewed_and_coached_within_the_caps(name, seed):
    command = [sys.executable, "-m", "tests.test_random_packs", name, str(seed)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr or "it passed the cap on processor time"


def peak_memory():
    """This program's, in bytes. On Linux, `ru_maxrss` would count the process that started it."""
    if sys.platform == "linux":
        return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (4 * MEMORY, 4 * MEMORY))
    exercise(sys.argv[1], int(sys.argv[2]))
    peak = peak_memory()
    print(f"{time.process_time():.1f} s, {peak >> 20} MB, slowest: {slowest.most_common(3)}")
    assert peak < MEMORY
