from dataclasses import replace

import pytest

import fireteam
from fireteam.lab.puzzles.puzzle_files import parse_puzzles, puzzles_text
from tests.games.arena.support import pack_with
from tests.lab.puzzles.support import jump_game, jump_puzzle


@pytest.fixture(scope="module")
def text():
    return puzzles_text([replace(jump_puzzle(), grade=3)])


def test_a_puzzle_is_read_back_whole(tmp_path):
    puzzle = replace(jump_puzzle(), grade=9, source='a "quoted" name.toml, after step 0')
    fireteam.save_puzzles([puzzle], path := tmp_path / "mine.toml")
    assert fireteam.load_puzzles(path) == [puzzle]
    assert fireteam.load_puzzle("Arena-1", path).game().key() == jump_game().key()


def test_a_built_in_pack_is_named_and_not_carried(text):
    assert 'pack = "reference"' in text
    assert "classes" not in text


@pytest.mark.parametrize("name", ["mine", "reference"])
def test_any_other_pack_is_carried_once_whatever_it_is_called(name):
    pack = pack_with(name=name, classes={"soldier": {"dice": 4}})
    games = [jump_game(pack=pack), jump_game(pack=pack, health={"blu-heavy": 29}), jump_game()]
    text = puzzles_text(fireteam.find_puzzles(games, workers=1))
    assert text.count("classes.soldier]") == 1
    read = [puzzle.game() for puzzle in parse_puzzles(text, "")]
    assert [game.key() for game in read] == [game.key() for game in games]
    assert read[0].setup.pack.name == name


def test_a_file_is_read_however_it_was_saved(text):
    typed = "# Mine\n" + text.replace("goal =", "Goal =").replace('"arena"', '"Arena"')
    raw = typed.replace("\n", "\r\n").encode("utf-16")
    assert parse_puzzles(raw, "") == parse_puzzles(text, "")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "needs a newer Fireteam"),
        ("[[puzzles]]", "[other]", r"no \[\[puzzles\]\]"),
        ("grade = 3", "grade = 10", "puzzle 1: grade: should be less than or equal to 9"),
        ("grade = 3", "grad = 3", "puzzle 1: grad: .*did you mean 'grade'"),
        ('goal = "', 'goal = ""  # ', "puzzle 1: goal: should have at least 1 character"),
        ("grade = 3", "steps = []", "unknown key 'steps'"),
        ('game = "arena"', 'game = "chess"', "unknown game"),
        ('chance = "', 'chance = "9', "proof.chance: should be a fraction from 0 to 1"),
        ('chance = "', 'chance = "1e999999999', "proof.chance: should be a fraction"),
        ('pack = "reference"', 'pack = "../mine.toml"', "puzzle arena-1: .*unknown built-in pack"),
        ("blu-heavy = [15.0", "blu-heavy = [10.5", "puzzle arena-1: position.units.blu-heavy"),
        ('remove = ["blu-heavy', 'remove = ["blu-spy', "puzzle arena-1: terms.remove"),
        ("answer = [", 'answer = ["end", "end", ', "puzzle arena-1: answer: does not solve"),
        ("answer = [", 'answer = ["fire", ', r"puzzle arena-1: answer, step 1 \('fire'\)"),
    ],
)
def test_a_fault_is_refused_with_its_file_and_place(text, old, new, message):
    def use(puzzles):
        puzzles[0].attempt()
        puzzles[0].explanation()

    assert old in text
    with pytest.raises(fireteam.BadFile, match=f"^mine.toml: .*{message}"):
        use(parse_puzzles(text.replace(old, new), "mine.toml"))


def test_one_id_twice_is_neither_written_nor_read(text, tmp_path):
    with pytest.raises(fireteam.FireteamError, match="one id"):
        fireteam.save_puzzles(parse_puzzles(text, "") * 2, tmp_path / "twice.toml")
    with pytest.raises(fireteam.BadFile, match="puzzle 2: id: 'arena-1' is given twice"):
        parse_puzzles(text + text.removeprefix("format = 1"), "mine.toml")
