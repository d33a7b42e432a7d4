"""Helpers for tests of any part."""

import random
import subprocess
import sys
from pathlib import Path

import fireteam
from fireteam.files.packs import built_in_packs, load_pack
from fireteam.games import RULESETS

ROOT = Path(__file__).parent.parent
GAMES = list(RULESETS)
PACKS = [(game, pack) for game, ruleset in RULESETS.items() for pack in built_in_packs(ruleset)]
# The keys of `state()` that a signature covers. Adding a key to `state()` changes no play.
SIGNED_KEYS = {
    "strike-teams": "stage round waiting ap command figures wounds objects spawns score winner",
    "arena": "turn waiting dice units health burning winner",
}


def signed_state(game):
    state = game.state()
    return {key: state[key] for key in SIGNED_KEYS[game.ruleset.id].split()}


def maps_of(game, pack):
    return list(load_pack(RULESETS[game], pack).data["maps"])


def run_fireteam(*arguments, **options):
    """The command, as a user runs it."""
    command = [sys.executable, "-m", "fireteam", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def random_step(game, rng):
    return game.roll(rng) if game.waiting == "dice" else game.play(rng.choice(game.choices()))


def bot_step(game, rng, name="veteran"):
    """What that bot would play now, for whichever side must decide."""
    return fireteam.bot_named(name).seated(game.waiting, rng).choose(game)


def game_after(name, steps, pack="reference", seed=0):
    """A game after that many random steps, or fewer if it ends."""
    game, rng = fireteam.new_game(name, pack), random.Random(seed)
    while game.waiting and len(game.steps) < steps:
        random_step(game, rng)
    return game
