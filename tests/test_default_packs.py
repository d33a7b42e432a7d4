"""New games get each game's default pack, while files keep the pack that they always meant."""

import json

import pytest

import fireteam
from fireteam.engine.errors import FireteamError
from tests.support import run_fireteam

DEFAULTS = [("strike-teams", "quick-start"), ("arena", "classic")]
FEW = {"bots": "random", "games": 2, "workers": 1, "check_games": 0}


@pytest.mark.parametrize(("game", "pack"), DEFAULTS)
def test_a_new_game_has_the_default_pack_and_a_file_without_one_has_standard(game, pack):
    assert fireteam.new_game(game).setup.pack.name == pack
    assert fireteam.loads(fireteam.new_game(game).dumps()).setup.pack.name == pack
    assert fireteam.loads(f'game = "{game}"').setup.pack.name == "standard"


@pytest.mark.parametrize(("game", "pack"), DEFAULTS)
def test_the_lab_plays_the_default_pack_and_calls_its_own_options_no_house_rules(game, pack):
    printed = str(fireteam.simulate(game, **FEW))
    assert f"pack {pack}:" in printed
    assert "no house rules" in printed


def test_an_easier_reading_of_the_rulebook_is_reported_as_a_house_rule(tmp_path):
    pack = tmp_path / "easier.toml"
    pack.write_text('extends = "quick-start"\noptions.respawn_at_any_time = false')
    printed = str(fireteam.simulate("strike-teams", pack=pack, **FEW))
    assert "house rules respawn_at_any_time=false." in printed


def test_two_packs_are_compared_on_one_drawn_mission(tmp_path):
    pack = tmp_path / "changed.toml"
    pack.write_text('extends = "campaign"\ncards.hurl-shield.cost = 1')
    draw = {"seed": 3, "heroes": ["cap"], "scenarios": ["any"]}
    found = fireteam.compare("strike-teams", "campaign", pack, draw=draw, **FEW)
    assert 'draw seed=3 heroes=["cap"]' in str(found)
    with pytest.raises(FireteamError, match="no choice of 'draw'"):
        fireteam.simulate("arena", draw=draw, **FEW)


def test_teams_are_named_on_the_command_line():
    command = ["simulate", "arena", "--pack", "nine-classes", "--bots", "random", "--games", 1]
    command += ["--workers", 1, "--check-games", 0, "--json", "--teams"]
    team = ["spy", "medic", "heavy", "scout", "demoman"]
    done = run_fireteam(*command, f"{','.join(team)} / {', '.join(reversed(team))}")
    assert json.loads(done.stdout)["teams"] == {"red": team, "blu": team[::-1]}
    assert "a slash" in run_fireteam(*command, "spy,medic").stderr
