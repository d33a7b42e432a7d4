import pytest

import fireteam
from fireteam.bots.spec import bot_named
from fireteam.bots.workers.bot_process import BotPlayer, BotProcess
from tests.bots.support import PATIENCE

BOTS = """
import os, sys, time

def playing(act):
    return type("Bot", (), {"choose": lambda self, game: act(game)})

Crashes = playing(lambda game: 1 / 0)
Quits = playing(lambda game: sys.exit(3))
Dies = playing(lambda game: os._exit(3))
Stalls = playing(lambda game: time.sleep(3600))
Mute = playing(lambda game: None)
Illegal = playing(lambda game: "activate cap")
Usurper = playing(lambda game: "resign heroes")
Bossy = playing(lambda game: "activate iron-man")
Meddler = playing(lambda game: game.play(game.choices()[0]))

class Unready:
    def start(self, seat, rng, budget): raise KeyError("weights")
    def choose(self, game): pass

class Counter:
    calls = 0
    def choose(self, game):
        self.calls += 1
        raise ValueError(f"call {self.calls} after {len(game.steps)} steps")

class Vandal:
    def choose(self, game):
        sys.modules["fireteam.bots.workers.hosted_bots"]._seated.clear()
        return game.choices()[0]

Five = 5
"""


@pytest.fixture(scope="module")
def host():
    host = BotProcess()
    yield host
    host.worker.close()


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    path = tmp_path_factory.mktemp("bots") / "mine.py"
    path.write_text(BOTS)

    def player(name, seat="mastermind", deadline=PATIENCE):
        return BotPlayer(bot_named(f"{path}:{name}"), seat, 0, deadline, fallback="random")

    return player


@pytest.fixture
def game():
    return fireteam.new_game("strike-teams", "reference")


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("Crashes", "ZeroDivisionError: division by zero (mine.py, line 7)"),
        ("Quits", "SystemExit"),
        ("Mute", "returned NoneType"),
        ("Illegal", "illegal: S"),
        ("Usurper", "not for mastermind to play"),
        ("Unready", "could not start: KeyError"),
    ],
)
def test_a_bot_that_fails_gets_a_legal_fallback_and_the_cause(host, player, game, name, fault):
    decision = host.decide(player(name), game)
    assert decision.step in game.choices()
    assert fault in decision.fault


def test_one_hero_cannot_play_for_another(host, player, game):
    game.play("activate hydra")
    game.play("end")
    decision = host.decide(player("Bossy", "cap"), game)
    assert decision.fault
    assert decision.step in game.choices("cap")


def test_a_bot_may_play_on_its_copy_of_the_game(host, player, game):
    meddler = player("Meddler")
    for _ in range(3):
        decision = host.decide(meddler, game)
        assert (decision.step, decision.fault) == (game.choices()[0], None)
        game.play(decision.step)


def test_a_bot_keeps_its_memory_until_a_step_is_taken_back(host, player, game):
    counter, earlier = player("Counter"), game.copy()
    host.decide(counter, game)
    game.play("activate hydra")
    assert "call 2 after 1 steps" in host.decide(counter, game).fault
    assert "call 1 after 0 steps" in host.decide(counter, earlier).fault


@pytest.mark.parametrize(("name", "fix"), [("Crashs", "'Crashes'"), ("Five", "must be a class")])
def test_a_wrong_class_is_told_before_any_game(host, player, name, fix):
    with pytest.raises(fireteam.FireteamError, match=fix):
        host.check(player(name).spec)


def test_a_file_that_does_not_compile_is_told_with_its_line(host, tmp_path):
    (tmp_path / "broken.py").write_text("\n\nclass (")
    with pytest.raises(fireteam.FireteamError, match=r"SyntaxError.*line 3"):
        host.check(bot_named(f"{tmp_path}/broken.py:Mine"))


def test_a_bot_that_breaks_its_process_gets_a_fallback_too(host, player, game):
    vandal = player("Vandal")
    host.decide(vandal, game)
    assert "KeyError" in host.decide(vandal, game).fault


def test_a_bot_that_stalls_is_killed(host, player, game):
    decision = host.decide(player("Stalls", deadline=0.05), game)
    assert decision.step in game.choices()
    assert "no answer" in decision.fault
    assert host.worker.pid is None


def test_a_bot_that_keeps_dying_sits_out_the_game(host, player, game):
    dying = player("Dies")
    faults = [host.decide(dying, game).fault for _ in range(3)]
    assert ["process ended" in fault for fault in faults] == [True, True, False]
    assert "sits out" in faults[2]
