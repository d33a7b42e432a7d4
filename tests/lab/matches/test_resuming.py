"""Old and new games never mix, and the person is told when saved progress is not used."""

import json
import os

import pytest

import fireteam
from fireteam.lab.matches import executors
from tests.lab.support import Midway, duel
from tests.support import run_fireteam

BOT = """
import habits

class Bot:
    def choose(self, game):
        return f"resign {game.waiting}" if habits.RESIGNS else game.choices()[0]
"""
UNUSED = "Saved progress was not used"


def bot_in(folder, resigns):
    """A bot that takes its behaviour from a module beside it."""
    folder.mkdir(exist_ok=True)
    (folder / "bot.py").write_text(BOT)
    (folder / "habits.py").write_text(f"RESIGNS = {resigns}\n")
    return f"{folder / 'bot.py'}:Bot"


def interrupt(run, after=0, **settings):
    midway = Midway(after=after)
    with pytest.raises(fireteam.Cancelled):
        run(progress=midway, cancelled=lambda: midway.reached, **settings)


@pytest.fixture
def run(tmp_path):
    pack = duel(tmp_path)
    usual = {"games": 8, "pack": pack, "workers": 1, "resume": tmp_path / "runs", "deadline": 120.0}
    return lambda **settings: fireteam.simulate("arena", **usual | settings)


@pytest.mark.parametrize("asked", [False, True])
def test_the_command_resumes_a_users_bot_only_when_asked(run, tmp_path, asked):
    bots = f"{bot_in(tmp_path / 'bot', resigns=True)},veteran"
    interrupt(run, bots=bots, resume=tmp_path / "fireteam" / "runs")
    bot_in(tmp_path / "bot", resigns=asked)
    done = run_fireteam(
        *("simulate", "arena", "--pack", tmp_path / "duel.toml", "--bots", bots, "--games", 8),
        *("--workers", 1, "--deadline", 120, "--json", *["--resume"] * asked),
        env=os.environ | {"XDG_CACHE_HOME": str(tmp_path)},
    )
    assert ("Resumed" in done.stderr, UNUSED in done.stderr) == (asked, not asked)
    assert json.loads(done.stdout)["endings"]["resigned"] == (8 if asked else 0)


def test_starting_again_drops_the_progress_of_later_matches_too(run, tmp_path):
    settings = {
        "bots": "veteran",
        "check_with": bot_in(tmp_path / "bot", resigns=True),
        "check_games": 8,
    }
    interrupt(run, after=8, **settings)
    bot_in(tmp_path / "bot", resigns=False)
    interrupt(run, resume_own_bots=False, **settings)
    results = run(**settings)
    assert 0 < results.resumed < 8
    assert results.check.endings["resigned"] == 0


def test_a_changed_pack_starts_again_and_says_so(run, tmp_path, caplog):
    interrupt(run)
    duel(tmp_path, health=13)
    assert run().resumed == 0
    assert f"{UNUSED}, as a pack, a bot or Fireteam has changed" in caplog.text
    assert list((tmp_path / "runs").iterdir()) == []


def test_saved_games_that_another_run_replaced_are_played_again(run, tmp_path, caplog):
    folder = tmp_path / "games"
    interrupt(run, save=folder)
    run(save=folder, seed=1)
    results = run(save=folder)
    assert results.resumed == 0
    assert "the games that it saved" in caplog.text
    saved = [len(fireteam.load(path).steps) for path in sorted(folder.iterdir())]
    assert saved == [row["steps"] for row in results.rows()]


def test_a_run_that_saves_its_games_resumes(run, tmp_path):
    interrupt(run, save=tmp_path / "games")
    assert run(save=tmp_path / "games").resumed > 0


def test_two_bots_whose_modules_share_a_name_keep_their_own(tmp_path):
    quitter, fighter = bot_in(tmp_path / "old", True), bot_in(tmp_path / "new", False)
    outcome = fireteam.tournament(
        "arena", [quitter, fighter, "veteran"], 2, pack=duel(tmp_path), workers=1, deadline=120
    )
    assert [match.endings["resigned"] for match in outcome.matches] == [2, 2, 0]


def test_a_worker_that_outlives_a_run_loads_the_bots_modules_again(run, tmp_path, monkeypatch):
    class Lasting(executors.LocalExecutor):
        def close(self):
            """A cluster's workers stay up between runs."""

    executor = Lasting(1, background=False)
    monkeypatch.setattr("fireteam.lab.matches.runner.LocalExecutor", lambda *_: executor)
    try:
        for resigns in (True, False):
            results = run(bots=[bot_in(tmp_path / "bot", resigns), "veteran"], games=1)
            assert (results.steps == 1) == resigns
    finally:
        super(Lasting, executor).close()
