import json
import os

import pytest
from typer.testing import CliRunner

import fireteam
from fireteam.cli.main import app
from fireteam.lab.puzzles import grading
from tests.lab.puzzles.support import jump_game
from tests.support import run_fireteam


def run(*arguments):
    return CliRunner().invoke(app, ["puzzles", *arguments], catch_exceptions=False)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """It has `game.toml` and `other.toml`, each with a puzzle, and those in `mine.toml`."""
    monkeypatch.chdir(tmp_path)
    jump_game().save("game.toml")
    jump_game(health={"blu-heavy": 29}).save("other.toml")
    run("find", "game.toml", "other.toml", "--out", "mine.toml", "--no-grade", "--workers", "1")
    return tmp_path


def grades(file="mine.toml"):
    return [puzzle.grade for puzzle in fireteam.load_puzzles(file)]


def test_a_puzzle_is_got_played_in_the_terminal_and_judged(folder):
    def check(attempt, *options):
        return run("check", "arena-1", attempt, "--from", "mine.toml", *options)

    got = run("get", "arena-1", "--from", "mine.toml").stdout
    assert "fireteam play arena-1.toml --seats human,elite" in got
    unplayed = check("arena-1.toml", "--json")
    assert (unplayed.exit_code, json.loads(unplayed.stdout)["status"]) == (1, "unfinished")
    typed = "\n".join([*fireteam.load_puzzle("arena-1", "mine.toml").answer, ""])
    env = {**os.environ, "HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    seats = ["--seats", "human,human", "--real-dice"]
    shown = run_fireteam("play", "arena-1.toml", *seats, input=typed, env=env).stdout
    solved = check(shown.split('"')[-2])
    assert (solved.exit_code, solved.stdout) == (0, "Solved.\n")


def test_listing_and_showing_give_the_goal_and_only_the_answer_gives_the_steps():
    for command in ["list"], ["show", "arena-2"]:
        shown = run(*command, "--from", "mine.toml").stdout
        assert "Find the best chance to win this turn." in shown
        assert "jump red" not in shown
    answer = run("answer", "arena-2", "--from", "mine.toml").stdout
    assert "jump red-soldier" in answer
    assert "No plan does better" in answer
    assert len(json.loads(run("list", "arena", "--from", "mine.toml", "--json").stdout)) == 2
    assert run("list", "strike-teams", "--from", "mine.toml").stdout == ""


def test_grading_rewrites_a_file_unless_that_would_lose_an_edit(folder):
    run("grade", "mine.toml", "--workers", "1")
    assert None not in grades()
    path = folder / "mine.toml"
    path.write_text(edited := f"# My favourites\n{path.read_text()}")
    with pytest.raises(fireteam.BadFile, match="would lose its comments"):
        run("grade", "mine.toml")
    run("grade", "mine.toml", "--missing", "--out", "copy.toml")
    assert (path.read_text(), grades("copy.toml")) == (edited, grades())


def test_an_interruption_keeps_what_was_found_and_graded(monkeypatch):
    def graded(puzzle, usual=grading.graded):
        if puzzle.id == "arena-2":
            raise KeyboardInterrupt
        return usual(puzzle)

    monkeypatch.setattr(grading, "graded", graded)
    done = run("find", "game.toml", "other.toml", "--workers", "1")
    assert done.exit_code == 130
    assert "fireteam puzzles grade puzzles.toml --missing" in done.stdout
    assert [grade is None for grade in grades("puzzles.toml")] == [False, True]


def test_finding_nothing_writes_nothing(folder):
    fireteam.new_game("arena", "standard").save("new.toml")
    assert "Found no puzzle" in run("find", "new.toml").stdout
    assert not (folder / "puzzles.toml").exists()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("find game.toml --out mine.toml", "mine.toml: it exists already"),
        ("find game.toml --out game.toml", "this command reads it"),
        ("find game.toml --out nowhere/mine.toml", "there is no folder"),
        ("find game.toml --games 5", "--games is for games that bots play"),
        ("find arenna", "did you mean 'arena'"),
        ("find arena --count 0", "count must be from 1"),
        ("find arena --workers 0", "workers must be from 1"),
        ("get arena-1 --from mine.toml --out mine.toml", "this command reads it"),
        ("show arena-3 --from mine.toml", "unknown puzzle 'arena-3'"),
        ("check arena-1 other.toml --from mine.toml", "does not start from"),
        ("list mine.toml", "write --from mine.toml"),
        ("grade game.toml", r"no \[\[puzzles\]\]"),
    ],
)
def test_bad_input_is_refused_and_changes_no_file(folder, command, message):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(fireteam.FireteamError, match=message):
        run(*command.split())
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
