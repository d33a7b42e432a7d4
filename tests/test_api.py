"""The public Python API and the command's start."""

import pickle
import subprocess
import sys
from fractions import Fraction
from xml.etree import ElementTree

import pytest

import fireteam
import fireteam.arena
import fireteam.strike_teams
from fireteam.engine.optional_packages import require_extra
from tests.support import GAMES, game_after


def test_every_public_name_is_there():
    assert {"new_game", "load", "IllegalStep", "simulate"} <= set(dir(fireteam))
    assert [getattr(fireteam, name).__name__ for name in fireteam.__all__] == fireteam.__all__


def test_help_imports_nothing_heavy():
    code = "import sys, fireteam.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pydantic", "numpy", "fastapi", "shapely", "tomlrt"} & set(loaded)


def test_a_missing_extra_names_the_command_that_installs_it():
    with pytest.raises(ImportError, match=r'pip install "\.\[rl\]"'):
        require_extra("rl", "no_such_module")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_shows_itself_in_a_notebook(name):
    game = game_after(name, 12)
    assert repr(game) == f"<Game {name}, 12 steps, waiting for {game.waiting}>"
    assert len(ElementTree.fromstring(game._repr_svg_())) > 20


def test_wrong_arguments_say_what_was_meant():
    with pytest.raises(fireteam.FireteamError, match="did you mean 'arena'"):
        fireteam.new_game("arenna", "standard")
    with pytest.raises(fireteam.BadFile, match="did you mean 'options'"):
        fireteam.new_game("arena", "standard", option={})
    with pytest.raises(fireteam.FireteamError, match="did you mean 'cap'"):
        fireteam.new_game("strike-teams", "standard").choices("capp")
    with pytest.raises(fireteam.IllegalStep, match="not NoneType"):
        fireteam.new_game("arena", "standard").play(None)


def test_a_seat_is_read_in_any_letter_case():
    game = fireteam.new_game("strike-teams", "standard")
    assert game.choices("Mastermind") == game.choices() != []


def test_damage_odds_are_the_exact_figures_of_the_rules():
    assert fireteam.DamageOdds(1).mean == Fraction(49, 12)
    assert fireteam.DamageOdds(1, critical_from=5, chain=True).mean == Fraction(21, 4)
    assert fireteam.DamageOdds(3, critical_from=7).at_least(6) == Fraction(103, 108)
    assert sum(fireteam.DamageOdds(4).totals().values()) == 1
    with pytest.raises(fireteam.FireteamError, match="from 1 to 20"):
        fireteam.DamageOdds(21)


@pytest.mark.parametrize("name", GAMES)
def test_what_queries_answer_can_be_sent_to_another_process(name):
    module = fireteam.arena if name == "arena" else fireteam.strike_teams
    queries = module.Queries(game_after(name, 12))
    records = [queries.map, queries.classes if name == "arena" else queries.characters]
    assert pickle.loads(pickle.dumps(records)) == records
