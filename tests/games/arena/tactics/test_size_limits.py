"""At the largest sizes, compiled 64-bit arithmetic must list what Python's integers list."""

import hashlib
import random

import pytest

import fireteam

SIGNATURES = {0.2: "b8fa8224ce7295ce", 4: "36fcd7b1cf412819"}


def largest_map(rng):
    """Slivers that reach the furthest coordinates allowed, and posts among them."""
    slivers = [[[-50, -50], [250, 60], [250, 61]], [[250, 250], [-50, 140], [-50, 139]]]
    spots = [(rng.randint(40, 160), rng.randint(0, 200)) for _ in range(20)]
    posts = [[[x, y], [x + 3, y + 1], [x + 1, y + 5]] for x, y in spots]
    spawns = {
        "red": [[0, 70], [30, 70], [30, 130], [0, 130]],
        "blu": [[170, 70], [200, 70], [200, 130], [170, 130]],
    }
    return {"size": [200, 200], "terrain": slivers + posts, "spawns": spawns}


def choices_signature(folder, base):
    pack = folder / "largest.toml"
    pack.write_text(
        f'game = "arena"\nextends = "reference"\nbase = {base}\n'
        "classes.scout = { move = 50, range = 200 }\n"
        "classes.soldier = { move = 50, range = 200 }\n"
        "maps.yard.spawns.red = [[0, 0], [5, 0], [5, 24], [0, 24]]\n"
        "maps.yard.spawns.blu = [[31, 0], [36, 0], [36, 24], [31, 24]]\n"
    )
    rng, digest = random.Random(0), hashlib.sha256()
    game = fireteam.new_game("arena", pack, map=largest_map(rng))
    for _ in range(30):
        if game.waiting == "dice":
            game.roll(rng)
        else:
            choices = game.choices()
            digest.update(str([str(step) for step in choices]).encode())
            game.play(rng.choice(choices))
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("base", SIGNATURES)
def test_choices_on_the_largest_map_have_not_changed(tmp_path, base):
    assert choices_signature(tmp_path, base) == SIGNATURES[base]
