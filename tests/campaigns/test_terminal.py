"""`fireteam campaign`."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from fireteam.cli.main import app
from fireteam.files.campaign_files import parse_campaign_file
from fireteam.games import RULESETS
from tests.campaigns.support import SHORT

NEW = ["--new", "--pack", str(SHORT), "--heroes", "Ann", "--seed", "1"]
ROUND = ["activate boss", "end", "activate rat", "end", "activate ann", "end"]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, typed=()):
    lines = "".join(f"{line}\n" for line in typed)
    result = CliRunner().invoke(app, ["campaign", "mine.toml", *arguments], input=lines)
    return str(result.exception) if result.exit_code else result.stdout


def saved():
    return parse_campaign_file(Path("mine.toml").read_bytes(), "", RULESETS, None)


def test_a_campaign_is_played_over_three_evenings():
    typed = ["cards", "loadout ann soar", "loadout ann hop character", "play", *ROUND[:3], "quit"]
    said = run(*NEW, "--seats", "human,human", typed=typed)
    assert all(words in said for words in ("It is dark.", "+ hop: Hop", "Soar needs level 1"))
    assert (saved().steps, saved().campaign.progress["loadouts"]) == (
        ROUND[:3],
        {"ann": ["hop", "character"]},
    )
    said = run(typed=["loadout ann dash", "play", *ROUND[3:], "scenario chase"])
    assert all(words in said for words in ("the mission has begun", "The stairs are lost."))
    assert "The cellar is clear." in run(typed=["play", *ROUND] * 2)
    assert saved().campaign.standing()["results"] == ["mastermind", "heroes", "heroes"]


def test_a_file_is_never_started_twice_nor_trusted_to_name_code():
    assert "add --new" in run()
    assert "chooses its own cards" in run(*NEW, typed=["loadout boss lurk"])
    text = Path("mine.toml").read_text()
    assert ("already exists" in run(*NEW), Path("mine.toml").read_text()) == (True, text)
    Path("bot.py").write_text("open('ran', 'w')")
    Path("mine.toml").write_text(text.replace('"rookie"', '"bot.py:Bot"'))
    assert ("seats.mastermind" in run(typed=["play"]), Path("ran").exists()) == (True, False)
