"""No study replaces one of its inputs, or a file of another kind, unless it is forced to."""

import pytest

import fireteam
from tests.lab.support import duel, with_lines
from tests.support import run_fireteam

# So many games that a refusal which came after them would never come.
ENDLESS = "--games 10000000"
VARY = "--vary classes.knight.health=9:12"


@pytest.fixture
def folder(tmp_path):
    with_lines(duel(tmp_path), file="mine.toml")
    (tmp_path / "bot.py").write_text("class Bot:\n    def choose(self, game): return 'end'\n")
    (tmp_path / "notes.txt").write_text("Ideas for the next playtest\n")
    duel(tmp_path, file="game-0001.toml")
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def study(folder, line):
    return run_fireteam(*line.split(), "--fresh", "--workers", 1, cwd=folder, timeout=120)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"simulate arena {ENDLESS} --pack mine.toml --csv mine.toml", "reads it"),
        (f"simulate arena {ENDLESS} --check-with bot.py:Bot --report bot.py", "reads it"),
        (f"simulate arena {ENDLESS} --csv out --report out --force", "two outputs"),
        ("simulate arena --games 9999 --save .", "not a saved game"),
        (f"compare arena reference mine.toml {ENDLESS} --report duel.toml", "reads it"),
        (f"tournament arena {ENDLESS} --csv notes.txt", "not a CSV"),
        (f"tune arena --pack mine.toml {VARY} {ENDLESS} --out duel.toml", "reads it"),
    ],
)
def test_a_command_refuses_before_it_plays(folder, line, cause):
    before = contents(folder)
    done = study(folder, line)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert contents(folder) == before


def test_outputs_replace_their_own_kind_and_anything_by_force(folder):
    simulate = "simulate arena --pack mine.toml --games 2 --save games --csv rows --report page"
    assert study(folder, simulate).returncode == 0
    assert study(folder, f"{simulate} --seed 7").returncode == 0
    assert "seed 7" in (folder / "page").read_text("utf-8")
    tune = f"tune arena --pack mine.toml {VARY} --games 2 --trials 1 --csv rows --report page"
    assert "Wrote mine.toml" in study(folder, f"{tune} --out mine.toml --force").stderr
    assert fireteam.new_game("arena", folder / "mine.toml").setup.pack.name == "mine, tuned"


def test_from_python_nothing_replaces_an_input_unless_forced(folder, monkeypatch):
    monkeypatch.chdir(folder)
    before = contents(folder)
    with pytest.raises(fireteam.BadFile, match="this run reads it"):
        fireteam.simulate("arena", games=1, pack="game-0001.toml", save=".")
    results = fireteam.simulate("arena", games=1, pack="mine.toml", workers=1)
    for save, name in ((results.save_csv, "mine.toml"), (results.save_report, "duel.toml")):
        with pytest.raises(fireteam.BadFile, match="this run reads it"):
            save(name)
    assert contents(folder) == before
    results.save_csv("mine.toml", force=True)
    assert (folder / "mine.toml").read_text().startswith("game,")


def test_a_shorter_run_is_not_saved_among_the_games_of_a_longer_one(tmp_path):
    settings = {"pack": duel(tmp_path), "save": tmp_path / "games", "workers": 1}
    fireteam.simulate("arena", games=3, **settings)
    with pytest.raises(fireteam.BadFile, match=r"it holds game-0003\.toml"):
        fireteam.simulate("arena", games=2, seed=1, **settings)
    assert fireteam.simulate("arena", games=2, seed=1, force=True, **settings).games == 2
