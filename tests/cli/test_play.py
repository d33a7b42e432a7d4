import re

import pytest
from typer.testing import CliRunner

import fireteam
from fireteam.cli.main import app
from tests.support import GAMES


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("fireteam.cli.terminal.default_data", lambda: tmp_path / "data")

    def play(*arguments, typed):
        lines = "".join(f"{line}\n" for line in typed)
        result = CliRunner().invoke(app, ["play", *arguments, "--seed", "1"], input=lines)
        assert result.exit_code == 0, result.exception
        return result.stdout

    return play


def saved_by(said):
    return fireteam.load(re.findall(r'come back to it: fireteam \w+ "(.*)"', said)[-1])


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_can_be_played_against_a_bot(play, game):
    assert saved_by(play(game, typed=["auto"] * 3000)).winner is not None


def test_a_refusal_cites_a_rule_that_can_be_read(play):
    said = play("strike-teams", "--seats", "human,human", typed=["activate hydra rest", "rule s5"])
    assert "S5: " in said
    assert "  S5 Activation." in said
    assert "S6" not in said


def test_help_lists_the_steps_and_the_commands(play):
    said = play("arena", typed=["help"])
    assert all(word in said for word in ("place red-", "jump red-", "save FILE", "undo"))


def test_leaving_keeps_the_game_and_it_can_be_resumed(play):
    play("strike-teams", "--seats", "human,human", typed=["ACTIVATE  Hydra", "save night.toml"])
    said = play("night.toml", "--seats", "human,human", typed=["end"])
    assert [str(step) for step in saved_by(said).steps] == ["activate hydra", "end"]


def test_undo_takes_back_ones_own_steps_but_not_past_the_opponent(play):
    typed = ["activate hydra", "end", "activate cap", "end", "undo", "undo", "undo"]
    said = play("strike-teams", "--seats", "human,human", typed=typed)
    assert said.count("no step of yours to take back") == 1
    assert len(saved_by(said).steps) == 2


def test_real_dice_are_typed_in(play, tmp_path):
    position = {"turn": "red", "units": {"red-scout": [2, 2], "blu-heavy": [5, 2]}}
    fireteam.new_game("arena", "reference", map={"size": [9, 9]}, position=position).save("duel")
    said = play("duel", "--real-dice", typed=["attack red-scout blu-heavy", "hint", "roll 2 3"])
    assert "roll 2 dice first" in said
    assert saved_by(said).state()["health"]["blu-heavy"] == 25
