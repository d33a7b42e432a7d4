"""Limits and settings that need no server to show."""

import asyncio
from pathlib import Path

import pytest

from fireteam import FireteamError
from fireteam.server.refusals import Refusal
from fireteam.server.security.rate_limit import RateLimit
from fireteam.server.settings import Limits, Settings, limits_from, public_origin
from fireteam.server.tables.audience import Watcher
from fireteam.server.tables.bot_scheduler import BotScheduler


def test_an_address_that_asks_too_much_waits_while_others_do_not():
    allowance = RateLimit(Limits(requests=1))
    allowance.spend("greedy", 100_000)
    with pytest.raises(Refusal, match="limit requests"):
        allowance.spend("greedy")
    allowance.spend("modest")


def test_no_more_bots_are_seated_while_too_many_think():
    class Waiting:
        def bot_due(self):
            return "red"

    async def crowd():
        thinking = BotScheduler(Settings(Path(), limits=Limits(bot_jobs=1)), workers=None)
        thinking.check_room()
        thinking.wake(Waiting())
        with pytest.raises(Refusal, match="limit bot-jobs"):
            thinking.check_room()
        await thinking.close()

    asyncio.run(crowd())


def test_a_socket_that_never_reads_is_dismissed_instead_of_filling_memory():
    watcher = Watcher([])
    for _ in range(100_000):
        watcher.send_text("update")
    assert watcher.outbox.qsize() <= 500
    assert isinstance(watcher.outbox.get_nowait(), Refusal)


@pytest.mark.parametrize(("flag", "told"), [("request=5", "'requests'"), ("sockets=0", "above 0")])
def test_a_bad_limit_is_told_its_mend(flag, told):
    with pytest.raises(FireteamError, match=told):
        limits_from([flag], shared=True)


def test_a_public_url_is_read_as_a_browser_would_send_it():
    assert public_origin(" HTTPS://Games.invalid:443/") == "https://games.invalid"
    assert public_origin("http://[::1]:81") == "http://[::1]:81"
    for url in (
        "games.invalid",
        "https://games.invalid/play",
        "https://games.invalid:x",
        "http://",
    ):
        with pytest.raises(FireteamError, match="with no path"):
            public_origin(url)
