import os
import re
import signal
import subprocess
import sys
import tomllib
from subprocess import PIPE

import pytest
from typer.testing import CliRunner

import fireteam
from fireteam.cli.game_saver import GameSaver, save_as_new
from fireteam.cli.main import app
from tests.support import GAMES


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("fireteam.cli.terminal.default_data_folder", lambda: tmp_path / "data")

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


def test_a_hint_is_in_words_and_can_be_followed_only_where_it_was_given(play):
    position = {"turn": "red", "units": {"red-heavy": [2, 2], "blu-scout": [6, 2]}}
    game = fireteam.new_game("arena", "reference", map={"size": [9, 9]}, position=position)
    game.save("duel")
    said = play("duel", "--real-dice", typed=["follow", "hint", "follow", "follow"])
    found = fireteam.hint(game)
    assert str(found) in said
    assert found.step not in said.partition("Type follow")[0]
    assert said.count("there is no hint for this position yet") == 2
    assert [str(step) for step in saved_by(said).steps] == [each.step for each in found.line]


FRIENDS = ("--seats", "human,human")
QUESTION = 'game = "strike-teams"  # Is this legal?\nsteps = []\n[expect]\nround = 1\n'


@pytest.mark.parametrize("resumed", ["strike-teams", "mine.toml"])
def test_save_replaces_a_hand_written_file_only_by_force(play, tmp_path, resumed):
    mine = tmp_path / "mine.toml"
    mine.write_text(QUESTION)
    said = play(resumed, *FRIENDS, typed=["activate hydra", "save ./mine.toml"])
    assert ("--force" in said, mine.read_text()) == (True, QUESTION)
    assert len(saved_by(said).steps) == 1
    play(resumed, *FRIENDS, typed=["activate hydra", 'save "mine.toml" --force'])
    assert len(fireteam.load(mine).steps) == 1


def test_save_replaces_an_earlier_save(play):
    play("arena", *FRIENDS, typed=["save night.toml"])
    play("strike-teams", *FRIENDS, typed=["save night.toml", "activate hydra", "save night.toml"])
    assert len(fireteam.load("night.toml").steps) == 1


@pytest.mark.parametrize(
    "steps",
    [
        '[\n    "activate hydra",  # why not "rest"?]\n]',
        "['activate hydra' # bold\n]  # so far",
        '["""activate hydra"""]',
    ],
)
def test_a_resumed_game_gains_its_new_steps_and_loses_nothing(play, tmp_path, steps):
    text = fireteam.new_game("strike-teams", "standard").dumps().replace("[\n]", steps, 1)
    text = f"# steps = [Tuesday]\n{text}\n[expect]\nround = 1\n\n[dice]\nreal = true\n"
    night = tmp_path / "night.toml"
    night.write_text(text, encoding="utf-16")
    typed = ["end", "activate cap", "save night.toml", "undo", "activate iron-man"]
    play("night.toml", *FRIENDS, typed=[*typed, "save night.toml"])
    saved, played = night.read_text("utf-8"), ["activate hydra", "end", "activate iron-man"]
    assert tomllib.loads(saved) == {**tomllib.loads(text), "steps": played}
    assert re.findall(r"# .*", saved) == re.findall(r"# .*", text)


def test_a_resumed_snapshot_gains_its_first_steps(play, tmp_path):
    game = fireteam.new_game("strike-teams", "standard")
    game.play("activate hydra")
    (tmp_path / "puzzle.toml").write_text(f"# A puzzle\n{game.snapshot()}", encoding="utf-8")
    play("puzzle.toml", *FRIENDS, typed=["end", "save puzzle.toml"])
    game.play("end")
    assert fireteam.load("puzzle.toml").key() == game.key()
    assert (tmp_path / "puzzle.toml").read_text("utf-8").startswith("# A puzzle\n")


def test_a_saved_game_larger_than_any_pack_can_be_resumed_and_saved(play, tmp_path):
    padding = f"#{' ' * 5_000_000}\n"
    (file := tmp_path / "long.toml").write_text(
        fireteam.new_game("strike-teams", "standard").dumps() + padding
    )
    play("long.toml", "--seats", "human,human", typed=["activate hydra", "save long.toml"])
    assert [str(step) for step in fireteam.load(file).steps] == ["activate hydra"]


def test_a_resumed_file_that_has_changed_meanwhile_is_kept(tmp_path):
    game, night = fireteam.new_game("arena", "standard"), tmp_path / "night.toml"
    game.save(night)
    saver = GameSaver([], night)
    night.write_text(text := f"# A note.\n{game.dumps()}")
    with pytest.raises(fireteam.BadFile, match="has changed"):
        saver.save(game, night, force=False)
    assert night.read_text() == text


def test_automatic_saves_never_share_a_name(tmp_path):
    game = fireteam.new_game("arena", "standard")
    assert len({save_as_new(game, tmp_path) for _ in range(3)}) == 3


def test_leaving_saves_in_this_folder_if_the_data_folder_cannot_be_written(play, tmp_path):
    (tmp_path / "data").touch()
    assert len(saved_by(play("strike-teams", *FRIENDS, typed=["activate hydra"])).steps) == 1


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_closing_the_window_keeps_the_game(tmp_path, name):
    command = [sys.executable, "-m", "fireteam", "play", "strike-teams", *FRIENDS]
    env = {**os.environ, "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=env) as process:
        process.stdin.write("activate hydra\nrule s5\n")
        process.stdin.flush()
        next(line for line in process.stdout if "S5 Activation" in line)
        process.send_signal(getattr(signal, name))
        assert len(saved_by(process.stdout.read()).steps) == 1
