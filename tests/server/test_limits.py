"""Limits and settings that need no server to show."""

import asyncio
from pathlib import Path

import pytest

from fireteam import FireteamError
from fireteam.server.errors import RequestError
from fireteam.server.security.rate_limit import RateLimit
from fireteam.server.settings import Limits, ServerSettings, parse_limits, parse_public_url
from fireteam.server.tables.bot_scheduler import BotScheduler
from fireteam.server.tables.subscribers import Subscriber


def test_an_address_that_asks_too_much_waits_while_others_do_not():
    rate_limit = RateLimit(Limits(requests=1))
    rate_limit.admit("greedy", 100_000)
    with pytest.raises(RequestError, match="limit requests"):
        rate_limit.admit("greedy")
    rate_limit.admit("modest")


def test_no_more_bots_are_seated_while_too_many_think():
    class Waiting:
        def bot_to_play(self):
            return "red"

    async def crowd():
        bots = BotScheduler(ServerSettings(Path(), limits=Limits(bot_jobs=1)))
        bots.check_capacity()
        bots.schedule(Waiting())
        with pytest.raises(RequestError, match="limit bot-jobs"):
            bots.check_capacity()
        bots.running.popitem()[1].cancel()

    asyncio.run(crowd())


def test_a_socket_that_never_reads_is_closed_instead_of_filling_memory():
    subscriber = Subscriber([])
    for _ in range(100_000):
        subscriber.send_text("update")
    assert subscriber.outbox.qsize() <= 500
    assert isinstance(subscriber.outbox.get_nowait(), RequestError)


@pytest.mark.parametrize(("flag", "told"), [("request=5", "'requests'"), ("sockets=0", "above 0")])
def test_a_bad_limit_gets_a_correction(flag, told):
    with pytest.raises(FireteamError, match=told):
        parse_limits([flag], shared=True)


def test_a_public_url_is_read_as_a_browser_would_send_it():
    assert parse_public_url(" HTTPS://Games.invalid:443/") == "https://games.invalid"
    assert parse_public_url("http://[::1]:81") == "http://[::1]:81"
    for url in (
        "games.invalid",
        "https://games.invalid/play",
        "https://games.invalid:x",
        "http://",
    ):
        with pytest.raises(FireteamError, match="with no path"):
            parse_public_url(url)
