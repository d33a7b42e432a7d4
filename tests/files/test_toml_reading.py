"""Game files as people type and save them, and the limits on them."""

import codecs

import pytest

import fireteam
from fireteam.engine import limits

CLEAN = """\
format = 1
game = "arena"
pack = "reference"
steps = ["move red-scout 6,2 6,4", "end"]

[map]
size = [36, 24]

[position]
turn = "red"
units = { red-scout = [2, 2], blu-pyro = [30, 20] }
health = { red-scout = 4 }
"""

TYPED = {
    "a byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "capitals": CLEAN.upper(),
    "extra spaces": CLEAN.replace("move red-scout ", "  move   red-scout\\t"),
    "a space after a comma": CLEAN.replace("6,2 6,4", "6, 2 6 , 4"),
    "whole numbers with a point": CLEAN.replace("= 4 ", "= 4.0 ").replace("6,2", "6.0,2.00"),
    "format 1.0": CLEAN.replace("format = 1", "format = 1.0"),
    "a word processor's dashes": CLEAN.replace("move red-scout", "move red–scout"),
}


@pytest.mark.parametrize("variant", TYPED)
def test_a_file_reads_the_same_however_it_was_typed_or_saved(variant):
    state = fireteam.loads(TYPED[variant]).state()
    assert state == fireteam.loads(CLEAN).state()
    assert (list(state["units"]["red-scout"]), state["health"]["red-scout"]) == ([6, 4], 4)


FAULTY = {
    "game: unknown game 'arina'; did you mean 'arena'?": CLEAN.replace('"arena"', '"arina"'),
    "step: unknown key 'step'; did you mean 'steps'?": CLEAN.replace("steps =", "step ="),
    "position.helth: unknown key 'helth'; did you mean 'health'?": CLEAN.replace("health", "helth"),
    "did you mean 'reference'?": CLEAN.replace("reference", "referense"),
    "game: is missing": CLEAN.replace('game = "arena"', ""),
    "needs a newer Fireteam": CLEAN.replace("format = 1", "format = 2"),
    "format: should be the number 1, without quotes": CLEAN.replace("= 1\n", '= "1"\n'),
    "a number in it is far too large": CLEAN.replace("= 1\n", f"= {'1' * 5000}\n"),
    "line 2, column 8": CLEAN.replace('"arena"', "arena"),
    "use straight quotes": CLEAN.replace('"arena"', "“arena”"),
    "no-break spaces": CLEAN.replace("game = ", "game =\u00a0"),
    "delete the lines that start": f"```toml\n{CLEAN}```",
    "write a path with /": CLEAN.replace("reference", "packs\\mine.toml"),
    "position.steps: this table has no key 'steps'; move its line": CLEAN + "steps = []",
    "map.first: this table has no key": CLEAN.replace("[map]", '[map]\nfirst = "blu"'),
    "steps: should be a list": 'game = "arena"\nsteps = "end"',
    "this is a pack and not a game file": 'game = "arena"\nextends = "reference"',
    "format: this number is far too large": CLEAN.replace("= 1\n", f"= 0x{'f' * 5000}\n"),
    "red-scout: this number is far too large": CLEAN.replace("= 4 ", f"= 0x{'f' * 5000} "),
    "line 1: this is not UTF-8": b"# caf\xe9\n" + CLEAN.encode(),
    "'red-scout' is given twice": CLEAN.replace("= 4 ", "= 4, RED-SCOUT = 5 "),
    "step 1 ('move red-scout 26,2 6,4'): A": CLEAN.replace("6,2", "26,2"),
    "map.size.0: should be a finite number": CLEAN.replace("[36,", "[nan,"),
    "should be a number, not true or false": CLEAN.replace("= 4 ", "= true "),
    "larger than the limit of 16 MB": CLEAN + "#" * limits.GAME_FILE_BYTES,
    "the limit is 100,000 steps": CLEAN.replace('"end"', '"end",' * limits.STEPS),
    "limit of 32 levels": CLEAN + "deep = " + "[" * 40 + "]" * 40,
    "deeper than the limit": CLEAN + "deep = " + "[" * 100_000,
    "nests deeper": CLEAN + "a." * 500_000 + "a = 1",
}


@pytest.mark.parametrize("message", FAULTY)
def test_a_faulty_file_gets_its_name_and_the_cause(message):
    with pytest.raises(fireteam.BadFile) as refused:
        fireteam.loads(FAULTY[message], "mine.toml")
    assert str(refused.value).startswith("mine.toml: ")
    assert message in str(refused.value)


def test_a_file_that_is_not_there_says_so(tmp_path):
    with pytest.raises(fireteam.BadFile, match=r"gone\.toml: cannot be read: no such file"):
        fireteam.load(tmp_path / "gone.toml")


def test_text_without_a_folder_cannot_name_a_path(tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "reference"')
    with pytest.raises(fireteam.BadFile, match="unknown built-in pack"):
        fireteam.loads(CLEAN.replace("reference", (tmp_path / "mine.toml").as_posix()))
