import hashlib
import hmac
from collections import Counter
from dataclasses import replace

import pytest

from fireteam import BadFile
from fireteam.files.fair_dice import commitment, fair_roll, faults, stirred, verdict
from fireteam.files.game_files import parse_game_file
from fireteam.games import RULESETS

SECRET = "00112233445566778899aabbccddeeff"
ROLL = str(fair_roll(SECRET, stirred("", "abc"), 2, 8))


def file_with(roll=ROLL, **changes):
    dice = {"commitment": commitment(SECRET), "secret": SECRET, "entropy": {"1": "abc"}, **changes}
    empty = parse_game_file('game = "arena"', "mine.toml", RULESETS, None)
    return replace(empty, steps=["attack red-heavy blu-scout", roll], dice=dice)


def test_a_roll_is_what_the_manual_says_it_is():
    pool = hashlib.sha256(b":abc").hexdigest()
    draws = [hmac.new(SECRET.encode(), f"{pool}:2:{die}".encode(), "sha256") for die in range(8)]
    assert ROLL.split()[1:] == [str(int(draw.hexdigest(), 16) % 6 + 1) for draw in draws]


def test_every_pair_of_faces_is_as_likely():
    pairs = Counter(fair_roll(SECRET, "", step, 2).faces for step in range(7200))
    chi_squared = sum((count - 200) ** 2 / 200 for count in pairs.values())
    assert len(pairs) == 36
    assert chi_squared < 66.6  # The 99.9th percentile at 35 degrees of freedom.


def test_honest_dice_pass_however_they_are_typed():
    assert faults(file_with(f" {ROLL.upper()}.0")) == []
    assert verdict(file_with()).startswith("1 roll verified")


@pytest.mark.parametrize(
    "changes", [{"roll": "roll" + " 6" * 8}, {"secret": "ff"}, {"entropy": {"1": "abd"}}]
)
def test_a_changed_roll_secret_or_entropy_is_found(changes):
    assert len(faults(file_with(**changes))) == 1


def test_a_server_cannot_choose_a_roll_by_adding_entropy_to_it():
    chosen = str(fair_roll(SECRET, stirred(stirred("", "abc"), "1"), 2, 8))
    (fault,) = faults(file_with(chosen, entropy={"1": "abc", "2": "1"}))
    assert "step 2 is a roll" in fault


def test_rolls_that_cannot_be_checked_are_never_called_verified():
    assert verdict(file_with(secret=None)) == "The dice can be checked once the game is over."
    assert "1 more came with the game, unchecked" in verdict(file_with(given=2))


def test_a_malformed_table_names_its_file_and_key():
    with pytest.raises(BadFile, match=r"mine\.toml: dice\.secrt.*did you mean 'secret'"):
        faults(file_with(secrt="ff"))
