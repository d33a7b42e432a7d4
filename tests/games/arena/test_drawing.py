import subprocess
import sys

import fireteam
from tests.games.arena.support import WALL, pack_with, table


def test_the_text_board_puts_units_and_terrain_under_their_inches():
    lines = str(table([WALL], red_scout=(4, 5.5), blu_heavy=(20, 5.5))).splitlines()
    ruler, row = lines[0], next(line for line in lines if line.startswith("  5 |"))
    assert row.index("SC") + 1 == ruler.index("4")
    assert row.index("he") + 1 == ruler.index("20")
    assert row.count("#") == 2


def test_playing_and_printing_a_game_do_not_wait_for_shapely_to_load():
    code = "import sys, fireteam; str(fireteam.new_game('arena')); print('shapely' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_the_largest_table_and_rosters_fit_a_terminal():
    pack = pack_with(rosters={"red": ["scout"] * 10})
    position = {"units": {"red-scout-10": [199.5, 199.5], "blu-pyro": [0.5, 0.5]}}
    game = fireteam.new_game("arena", pack, map={"size": [200, 200]}, position=position)
    grid = [line for line in str(game).splitlines() if "|" in line]
    assert max(map(len, grid)) < 80
    assert "py" in grid[0]
    assert grid[-1].endswith("S10|")
