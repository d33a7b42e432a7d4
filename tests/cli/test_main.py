import subprocess
import sys

import pytest

import fireteam
from tests.support import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_judging_a_file_imports_no_library_that_only_other_commands_need(tmp_path, game):
    fireteam.new_game(game, "standard").save(file := tmp_path / "game.toml")
    command = [sys.executable, "-X", "importtime", "-m", "fireteam", "judge", str(file)]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "fireteam.files.judging" in imported
    assert not imported & {"fastapi", "fpdf", "numpy", "rich", "shapely", "tomlrt"}
