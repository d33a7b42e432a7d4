"""What reaches the terminal, from the command as a user runs it."""

import os
import re
import subprocess
import sys
import tomllib

import pytest

import fireteam
from tests.server.scenes import ATTACK_ON_CAP, corridor

CONTROLS = "\x1b[2J\x07\r\x9b\u202e"


@pytest.fixture
def run(tmp_path):
    def run(*arguments, encoding="utf-8", typed=b""):
        command = [sys.executable, "-m", "fireteam", *arguments]
        env = {**os.environ, "PYTHONIOENCODING": encoding, "XDG_DATA_HOME": str(tmp_path)}
        done = subprocess.run(command, input=typed, capture_output=True, cwd=tmp_path, env=env)
        assert b"Traceback" not in done.stderr
        return done.stdout.decode(encoding), done.stderr.decode(encoding)

    return run


def on_a_terminal(*arguments, typed=b"", **options):
    """All that the command writes to a pseudo-terminal."""
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "fireteam", *arguments]
    env = {**os.environ, "TERM": "xterm", "PYTHONIOENCODING": "utf-8"}
    done = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=theirs, stderr=theirs, env=env, **options
    )
    os.close(theirs)
    done.stdin.write(typed)
    done.stdin.close()
    shown = b""
    with os.fdopen(ours, "rb", buffering=0) as terminal:
        try:
            while part := terminal.read(4096):
                shown += part
        except OSError:  # How Linux says that the other end has closed.
            pass
    done.wait()
    return shown.decode()


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_game_is_played_whatever_the_terminals_encoding(run, tmp_path, encoding):
    fireteam.new_game("strike-teams", **corridor()).save(tmp_path / "game.toml")
    lines = [*ATTACK_ON_CAP, "react shield-block", "help", "rule s19", "save game.toml"]
    typed = b"\x81\xff\n" + "\n".join(lines).encode()
    arguments = ["play", "game.toml", "--seats", "human,human"]
    shown, _ = run(*arguments, encoding=encoding, typed=typed)
    assert re.search(r"\d.* - \d", shown[shown.index("Shield Block") :])
    assert len(fireteam.load(tmp_path / "game.toml").steps) == 3


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "utf-8"])
def test_a_printed_pack_has_the_same_values_in_any_encoding(run, tmp_path, encoding):
    name = "Café 城 🎲"
    text = f'game = "arena"\nextends = "standard"\nname = "{name}"'
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    shown, _ = run("pack", "show", "mine.toml", "--toml", encoding=encoding)
    assert tomllib.loads(shown.encode(encoding).decode("utf-8"))["name"] == name


@pytest.mark.parametrize(
    "arguments",
    [
        ["pack", "new", "arena", f"{CONTROLS}.toml"],
        ["judge", CONTROLS],
        ["backup", "copy", "--data", CONTROLS],
        ["hint", "game.toml", CONTROLS],
    ],
    ids=["a result", "a fault", "an error", "a usage error"],
)
def test_a_name_cannot_control_the_terminal(run, arguments):
    shown = "".join(run(*arguments))
    assert "202e" in shown
    assert shown.replace("\n", "").isprintable()


def test_a_pack_cannot_control_a_terminal_that_fireteam_itself_colours(tmp_path):
    (tmp_path / "mine.toml").write_text('game = "arena"\nextends = "\\u001b[2Jx.toml"')
    shown = on_a_terminal("pack", "check", "mine.toml", cwd=tmp_path)
    assert ("[2Jx.toml" in shown, "\x1b" in shown) == (True, False)
    typed = b"save no/\x1b[2J\n"
    shown = on_a_terminal("play", "arena", "--seats", "human,human", typed=typed, cwd=tmp_path)
    assert re.findall(r"\x1b\[\d*\w", shown[shown.index("red> ") :]) == ["\x1b[31m", "\x1b[0m"]


def test_the_progress_bar_still_moves_the_cursor(tmp_path):
    flags = ["--games", "2", "--bots", "random,random", "--workers", "1", "--fresh"]
    shown = on_a_terminal("simulate", "strike-teams", *flags, cwd=tmp_path)
    assert ("\x1b[2K" in shown, "x1b" in shown) == (True, False)
