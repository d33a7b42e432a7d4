import os
import stat
from pathlib import Path

import pytest

import fireteam
from fireteam.cli.output_kinds import OutputKind
from fireteam.cli.outputs import bot_files, check_outputs, pack_files
from fireteam.engine.errors import BadFile
from tests.support import ROOT

PACK = 'game = "arena"\nextends = "reference"\n'


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    """Files of each kind, under names that say nothing."""
    from fireteam.workshop.printing.printout import print_and_play

    folder, game = tmp_path_factory.mktemp("ours"), "strike-teams"
    small = {"games": 2, "workers": 1}
    documents = [
        fireteam.simulate(game, "random,random", details=True, **small),
        fireteam.compare(game, "standard", "standard", "random,random", details=True, **small),
        fireteam.tournament(game, "random,rookie", **small),
        fireteam.tune(
            game,
            {"cards.hurl-shield.cost": (2, 3)},
            bots="random,random",
            check_with="rookie",
            trials=2,
            **small,
        ),
    ]
    started = fireteam.new_game("arena", "standard")
    contents = [(OutputKind.CSV, each.csv().encode()) for each in documents]
    contents += [(OutputKind.REPORT, each.html().encode()) for each in documents]
    contents += [(OutputKind.GAME, started.dumps().encode())]
    contents += [(OutputKind.PDF, print_and_play(started.setup.pack, "a4", ()).pdf)]
    for number, (_, content) in enumerate(contents):
        (folder / str(number)).write_bytes(content)
    return [(folder / str(number), kind) for number, (kind, _) in enumerate(contents)]


def replaced_by(path):
    """The kinds of output that may replace the file."""
    kinds = []
    for kind in OutputKind:
        try:
            check_outputs([(path, kind)])
            kinds.append(kind)
        except BadFile:
            check_outputs([(path, kind)], force=True)
    return kinds


def test_an_output_is_replaced_by_its_own_kind_and_no_other(ours):
    assert [replaced_by(path) for path, _ in ours] == [[kind] for _, kind in ours]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.toml", PACK),
        ("mine.csv", "game,winner,score\r\n1,Ann,3\r\n"),
        ("mine.html", "<!doctype html>\n<title>Balance report: my own</title>"),
        ("mine.pdf", "%PDF-1.4\n/Producer (ReportLab PDF Library)\n%%EOF\n"),
        ("game.toml", 'format = 1\ngame = "arena"\npack = "standard"\nsteps = [\n]\n'),
        ("case.toml", min((ROOT / "tests" / "cases").glob("*/*.toml")).read_text("utf-8")),
    ],
    ids=lambda value: value if len(value) < 10 else "",
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_hand_written_file_is_not_replaced(name, text, encoding):
    Path(name).write_bytes(text.encode(encoding))
    assert replaced_by(Path(name)) == []


@pytest.mark.parametrize(
    "note", ["# RED should have waited", "[expect]\nturn = 'red'", "[ EXPECT ]"]
)
def test_a_saved_game_that_a_person_has_added_to_is_not_replaced(note):
    Path("game.toml").write_text(
        f"{fireteam.new_game('strike-teams', 'standard').dumps()}\n{note}\n", "utf-8"
    )
    assert replaced_by(Path("game.toml")) == []


def test_an_annotated_pdf_is_not_replaced(ours):
    Path("print.pdf").write_bytes(ours[-1][0].read_bytes() + b"9 0 obj\nendobj\n%%EOF\n")
    assert replaced_by(Path("print.pdf")) == []


@pytest.mark.parametrize("name", ["base", "packs/../base", "symbolic", "hard", "bot.py"])
def test_an_input_is_refused_under_any_name(name):
    Path("packs").mkdir()
    Path("packs/mine.toml").write_text('extends = "../base"', encoding="utf-16")
    # Empty, so that nothing but being an input protects them.
    Path("base").touch()
    Path("bot.py").touch()
    Path("symbolic").symlink_to("base")
    Path("hard").hardlink_to("base")
    outputs = [(Path(name), OutputKind.CSV)]
    inputs = [*pack_files("standard", "packs/mine.toml"), *bot_files("rookie,bot.py:Mine", None)]
    check_outputs(outputs)
    check_outputs(outputs, inputs, force=True)
    with pytest.raises(BadFile, match="this command reads it"):
        check_outputs(outputs, inputs)


@pytest.mark.parametrize("other", ["out", "OUT", "here/out", "link"])
def test_two_outputs_cannot_share_a_name_even_by_force(other):
    Path("here").symlink_to(".")
    Path("link").symlink_to("out")
    with pytest.raises(BadFile, match="two outputs"):
        check_outputs([(Path("out"), OutputKind.CSV), (Path(other), OutputKind.REPORT)], force=True)


def test_a_folder_of_games_is_checked_file_by_file():
    folder = Path("games")
    with pytest.raises(BadFile, match="two outputs"):
        check_outputs([(folder, OutputKind.CSV)], games_in=(folder, 2))
    folder.mkdir()
    fireteam.new_game("arena", "standard").save(folder / "game-0001.toml")
    (folder / "game-0003.toml").write_text(PACK)
    check_outputs([(folder / "rows.csv", OutputKind.CSV)], games_in=(folder, 2))
    with pytest.raises(BadFile, match=r"game-0003\.toml: it exists already"):
        check_outputs([], games_in=(folder, 3))
    with pytest.raises(BadFile, match="two outputs"):
        check_outputs([(folder / "game-0002.toml", OutputKind.CSV)], games_in=(folder, 2))


@pytest.mark.parametrize(
    ("name", "cause"),
    [(".", "is a folder"), ("no/out", "there is no folder no"), ("x" * 300, "too long")],
)
def test_a_name_that_cannot_be_written_is_refused_with_the_cause(name, cause):
    with pytest.raises(BadFile, match=cause):
        check_outputs([(Path(name), OutputKind.CSV)], force=True)


def test_a_pipe_may_take_any_output_and_is_not_read():
    os.mkfifo("pipe")
    check_outputs(
        [(Path("pipe"), OutputKind.CSV), (Path("pipe"), OutputKind.REPORT)], pack_files("pipe")
    )
    assert stat.S_ISFIFO(Path("pipe").stat().st_mode)
