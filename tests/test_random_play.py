"""What every game must guarantee, checked all through seeded random play."""

import contextlib
import copy
import json
import os
import pickle
import random
import subprocess
import sys
from itertools import combinations, islice

import pytest

import fireteam
from tests.support import GAMES, PACKS, bot_step, game_after, maps_of, random_step, signed_state

BOARDS = [(game, pack, map_id) for game, pack in PACKS for map_id in maps_of(game, pack)]
LONGEST = 20_000


def moments(game, seed):
    """The game before each step of one play-out. Veterans' steps, mixed in, bring on a fight."""
    rng = random.Random(seed)
    for _ in range(LONGEST):
        if game.waiting is None:
            return
        yield game
        if game.waiting != "dice" and rng.random() < 0.5:
            game.play(bot_step(game, rng))
        else:
            random_step(game, rng)
    pytest.fail(f"no end after {LONGEST} steps")


def overlaps(game):
    state = game.state()
    if "figures" in state:
        return len(set(state["figures"].values())) < len(state["figures"])
    if game.waiting == "dice" or game.position.is_reaction():
        return False  # An interrupted mover is not at rest.
    centres = [(round(x * 100), round(y * 100)) for x, y in state["units"].values()]
    return any((a - c) ** 2 + (b - d) ** 2 < 100**2 for (a, b), (c, d) in combinations(centres, 2))


@pytest.mark.parametrize(("name", "pack", "map_id"), BOARDS)
def test_a_game_runs_to_its_end_with_no_dead_end_and_no_overlap(name, pack, map_id):
    game = fireteam.new_game(name, pack, map=map_id)
    for moment in moments(game, seed=1):
        assert moment.choices()
        assert moment.winner is None
        assert not overlaps(moment)
    assert game.winner in (*game.ruleset.sides, "draw")
    assert game.choices() == []
    with pytest.raises(fireteam.IllegalStep):
        game.play("end")


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_every_listed_choice_is_legal_as_text_and_leaves_other_copies_alone(name, pack):
    for number, game in enumerate(moments(fireteam.new_game(name, pack), seed=2)):
        if number % 5:
            continue
        before, choices = game.state(), game.choices()
        assert len(set(choices)) == len(choices)
        for step in choices:
            by_text, by_step = game.copy(), game.copy()
            assert {by_text.play(str(step))} == {by_step.play(step)}
            assert by_text.state() == by_step.state()
        assert (game.state(), game.choices()) == (before, choices)


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_a_refused_step_changes_nothing(name, pack):
    rng, seen, refusals = random.Random(3), ["end", "pass", "roll 1"], 0
    watched, control = fireteam.new_game(name, pack), fireteam.new_game(name, pack)
    while watched.waiting:
        seen.append(str(rng.choice(watched.choices())))
        for text in rng.choices(seen, k=3):
            with contextlib.suppress(fireteam.IllegalStep):
                watched.copy().play(text)
                continue
            events = []
            with pytest.raises(fireteam.IllegalStep) as refused:
                watched.play(text, events)
            assert refused.value.rule
            assert refused.value.message
            assert events == []
            refusals += 1
        assert (watched.state(), watched.choices()) == (control.state(), control.choices())
        control.play(random_step(watched, rng))
    assert refusals > 50


@pytest.mark.parametrize("name", GAMES)
def test_saving_and_loading_gives_the_same_game_at_every_kind_of_moment(name, tmp_path):
    kinds = set()
    for seed in range(20):
        for number, game in enumerate(moments(fireteam.new_game(name, "reference"), seed)):
            kind = (game.waiting, game.position.is_reaction(), str(game.choices()[0]).split()[0])
            if kind in kinds and number % 150:
                continue
            kinds.add(kind)
            game.save(tmp_path / "saved.toml")
            for twin in fireteam.load(tmp_path / "saved.toml"), pickle.loads(pickle.dumps(game)):
                assert (twin.state(), twin.choices()) == (game.state(), game.choices())
                assert twin.steps == game.steps
        if any(reacting for _, reacting, _ in kinds):
            return
    pytest.fail("no game reached a reaction")


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_events_change_no_play_and_each_tells_its_story(name, pack):
    silent = game_after(name, LONGEST, pack, seed=4)
    told, events = fireteam.new_game(name, pack), []
    for step in silent.steps:
        told.play(step, events)
    assert told.state() == silent.state()
    records = json.loads(json.dumps([event.to_json(told.position.names()) for event in events]))
    assert len(records) > 20
    assert all(record["kind"] and record["text"] for record in records)


@pytest.mark.parametrize("name", GAMES)
def test_either_side_may_resign_at_any_moment(name):
    for game in moments(fireteam.new_game(name, "standard"), seed=5):
        for side in game.ruleset.sides:
            twin = copy.deepcopy(game)
            twin.play(f"resign {side}")
            assert (twin.winner, twin.waiting) == (game.ruleset.other(side), None)


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_the_deciding_seats_share_out_the_choices(name, pack):
    for game in moments(fireteam.new_game(name, pack), seed=6):
        if game.waiting != "dice":
            shares = [game.choices(seat) for seat in game.position.deciders()]
            assert all(shares)
            assert sorted(str(step) for share in shares for step in share) == sorted(
                map(str, game.choices())
            )
            assert game.choices(game.ruleset.other(game.waiting)) == []


@pytest.mark.parametrize("name", GAMES)
def test_steps_and_refusals_can_be_pickled(name):
    for game in moments(fireteam.new_game(name, "standard"), seed=7):
        step = game.choices()[-1]
        assert pickle.loads(pickle.dumps(step)) == step
    with pytest.raises(fireteam.IllegalStep) as refused:
        fireteam.new_game(name, "standard").play("dance")
    assert str(pickle.loads(pickle.dumps(refused.value))) == str(refused.value)


@pytest.mark.parametrize(
    ("name", "side", "lead", "told"),
    [
        (
            "strike-teams",
            "heroes",
            "When the Heroes resigned: Heroes 0, Mastermind 6.",
            "Heroes resigned at Heroes 0, Mastermind 6.",
        ),
        ("arena", "blu", *["BLU resigned at RED 94 health, BLU 94."] * 2),
    ],
)
def test_a_resignation_is_told_with_who_resigned_and_at_what_standing(name, side, lead, told):
    game, events = fireteam.new_game(name, "reference"), []
    standing = game.ruleset.previews.view(game.position)["result"]
    game.play(f"resign {side}", events)
    view = game.ruleset.previews.view(game.copy().position)
    assert (view["result"][0], view["result"][-2:]) == (lead, standing[-2:])
    assert f"{side} resigned" in view["prompt"].lower()
    assert f"{side} resigned" in str(game).lower()
    assert [event.tell(game.position.names()) for event in events] == [told]


def all_about(game):
    """Everything that can be asked of a position."""
    position, ruleset = game.position, game.ruleset
    return {
        "state": game.state(),
        "key": game.key(),
        "choices": [str(step) for step in game.choices()],
        "outcomes": game.outcomes(),
        "deciders": position.deciders(),
        "turns": position.turns(),
        "view": ruleset.previews.view(position),
        "text": str(game),
        "snapshot": game.snapshot(),
    }


def successors(game, count):
    """The game after each of its first `count` choices."""
    for step in game.choices()[:count]:
        after = game.copy()
        after.play(step)
        yield after


def both_orders(game):
    """The game after its first and last choices, in each order that is legal."""
    choices = game.choices()
    for steps in (choices[:1] + choices[-1:], choices[-1:] + choices[:1]):
        after = game.copy()
        with contextlib.suppress(fireteam.IllegalStep):
            for step in steps:
                after.play(step)
            yield after


def events_of(game, step):
    events = []
    game.play(step, events)
    return [event.to_json(game.position.names()) for event in events]


@pytest.mark.parametrize(("name", "pack", "map_id"), BOARDS)
def test_a_snapshot_of_any_moment_continues_exactly_and_every_position_is_sound(name, pack, map_id):
    game = fireteam.new_game(name, pack, map=map_id)
    for _ in moments(game, seed=8):
        pass
    original, continued = fireteam.new_game(name, pack, map=map_id), []
    for step in [*game.steps, None]:
        assert original.position.broken_invariants() == []
        # Each snapshot is played on for two steps, as a part left out may show only later.
        continued = [fireteam.loads(original.snapshot()), *continued[:2]]
        assert continued[0].steps == []
        assert continued[0].position.broken_invariants() == []
        wanted = all_about(original)
        assert all(all_about(twin) == wanted for twin in continued)
        if step is not None:
            told = events_of(original, step)
            assert all(events_of(twin, step) == told for twin in continued)


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_equal_states_have_equal_keys_and_equal_keys_play_alike(name, pack):
    """A key may ignore what play no longer depends on, such as how a finished unit acted."""
    play_by_key, key_by_state, met_again = {}, {}, 0
    for game in islice(moments(fireteam.new_game(name, pack), seed=9), 0, None, 4):
        nearby = [each for near in successors(game, 5) for each in successors(near, 5)]
        for after in [*nearby, *both_orders(game)]:
            state, key, choices = after.state(), after.key(), after.choices()
            assert 0 <= key < 2**64
            assert key_by_state.setdefault(json.dumps(state, sort_keys=True), key) == key
            met_again += key in play_by_key
            play = signed_state(after), choices, [each.key() for each in successors(after, 2)]
            assert play_by_key.setdefault(key, play) == play
    assert met_again > 0
    assert len(play_by_key) > 100


@pytest.mark.parametrize("name", GAMES)
def test_a_key_is_the_same_in_a_process_that_hashes_text_differently(name, tmp_path):
    game = game_after(name, 30)
    game.save(tmp_path / "game.toml")
    code = "import fireteam; print(fireteam.load('game.toml').key())"
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
    assert int(printed) == game.key()
