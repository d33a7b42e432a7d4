"""Varying an Arena class for one side gives that side a class of its own."""

import tomllib

import pytest

import fireteam
from fireteam.files.packs import load_pack
from fireteam.games import RULESETS
from fireteam.lab.tuning.parameters import least_overlay, parameters_of, with_tables, with_values
from tests.lab.support import duel, with_lines
from tests.support import run_fireteam

REFERENCE = load_pack(RULESETS["arena"], "reference")


def test_the_written_pack_has_the_new_class_and_roster(tmp_path):
    twins, out = with_lines(duel(tmp_path), 'rosters.blu = ["knight"]'), tmp_path / "out.toml"
    run_fireteam(
        *("tune", "arena", "--pack", twins, "--vary", "BLU:classes.knight.health=16:17"),
        *("--out", out, "--games", 2, "--trials", 1, "--workers", 1, "--fresh"),
    )
    written = tomllib.loads(out.read_text())
    assert written["classes"] == {
        "blu-knight": {"name": "Knight", "extends": "knight", "health": 16}
    }
    assert written["rosters"] == {"blu": ["blu-knight"]}
    classes = fireteam.new_game("arena", out).setup.pack.values.classes
    assert (classes["knight"].health, classes["blu-knight"].health) == (12, 16)


def test_each_side_and_class_gets_its_own_copy_which_inherits_the_rest():
    values = {
        "red:classes.sniper.aim.needs": 4,
        "red:classes.sniper.health": 20,
        "red:classes.scout.dice": 3,
        "blu:classes.sniper.health": 9,
        "classes.sniper.move": 6,
    }
    pack = with_values(REFERENCE, values).values
    assert pack.rosters.red == ["red-scout", "soldier", "pyro", "heavy", "red-sniper"]
    red, blu = (pack.classes[roster[-1]] for roster in (pack.rosters.red, pack.rosters.blu))
    assert (red.health, red.move, red.aim.needs, red.aim.dice) == (20, 6, 4, 2)
    assert (blu.health, blu.move, blu.aim.needs) == (9, 6, 6)


def test_a_class_is_copied_only_if_the_sides_then_differ():
    key, own = "classes.scout.health", "red:classes.scout.health"
    assert least_overlay(REFERENCE, {own: 13}, []) == {}
    assert "rosters" not in least_overlay(REFERENCE, {own: 15, key: 15}, [own, key])
    assert (
        least_overlay(REFERENCE, {own: 13, key: 15}, [key])["classes"]["red-scout"]["health"] == 13
    )


def test_a_sides_own_class_changes_in_place_and_an_id_in_use_is_not_taken():
    once = with_values(REFERENCE, {"red:classes.scout.health": 15})
    again = {"red:classes.red-scout.health": 16}
    assert least_overlay(once, again, again) == {"classes": {"red-scout": {"health": 16}}}
    both = with_tables(once, {"rosters": {"red": ["scout", "red-scout", "scout"]}})
    roster = with_values(both, {"red:classes.scout.dice": 1}).values.rosters.red
    assert roster == ["red2-scout", "red-scout", "red2-scout"]


@pytest.mark.parametrize(
    ("game", "key", "fix"),
    [
        ("arena", "blue:classes.scout.health", "did you mean 'blu'"),
        ("arena", "red:options.quiet_turns", "only a class"),
        ("arena", "red:classes.pyro.health", "unknown class in red's roster 'pyro'; use scout"),
        ("strike-teams", "heroes:characters.cap.health", "leave out 'heroes:'"),
    ],
)
def test_what_cannot_change_for_one_side_is_refused(game, key, fix):
    pack = load_pack(RULESETS[game], "reference")
    if game == "arena":
        pack = with_tables(pack, {"rosters": {"red": ["scout"]}})
    with pytest.raises(fireteam.FireteamError, match=fix):
        parameters_of(pack, {key: (10, 20)})
