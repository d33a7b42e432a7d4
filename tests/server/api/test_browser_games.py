"""What the server remembers for a browser that has nothing but its cookie."""

from contextlib import contextmanager

import httpx

from tests.server.scenes import field
from tests.server.support import PATIENCE, Server, Table

NEW_GAME = {"game": "arena", "seats": {"red": "human", "blu": "human"}, **field()}


@contextmanager
def browser_at(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as browser:
        browser.get("/")
        yield browser


def remembered(browser, table, **secrets):
    return browser.put(f"/api/browser/games/{table.id}", json=secrets).json()


def listed(browser):
    return [game["id"] for game in browser.get("/api/browser/games").json()["games"]]


def test_the_cookie_is_long_lived_hidden_from_scripts_and_renewed_by_each_page(server):
    with browser_at(server) as browser:
        cookie = browser.cookies["fireteam-browser"]
        for path in ("/", "/history", "/rules/arena", "/workshop", "/games/missing"):
            renewed = browser.get(path).headers["set-cookie"]
            assert renewed.startswith(f"fireteam-browser={cookie}; HttpOnly; Max-Age=34560000;")


def test_a_cookie_given_over_tls_is_secure(shared):
    reply = httpx.get(shared.url, headers={"Host": "games.invalid"}, trust_env=False)
    assert "Secure" in reply.headers["set-cookie"]


def test_seats_and_host_rights_outlive_a_restart_and_are_not_on_the_disk(tmp_path):
    with Server(tmp_path) as server, browser_at(server) as host, browser_at(server) as friend:
        table = Table(server, host.post("/api/games", json=NEW_GAME).json())
        remembered(host, table, token=table.tokens["red"])
        remembered(friend, table, token=table.tokens["blu"])
        server.kill()
        server.start()
        mine, theirs = remembered(host, table), remembered(friend, table)
        assert (mine["token"], mine["host"]) == (table.tokens["red"], table.tokens["host"])
        assert (theirs["tokens"], theirs["host"]) == ({"blu": table.tokens["blu"]}, None)
        assert listed(host) == listed(friend) == [table.id]
        secrets = [*table.tokens.values(), *host.cookies.values(), *friend.cookies.values()]
        on_disk = b"".join(path.read_bytes() for path in server.data.glob("fireteam.db*"))
        assert [secret for secret in secrets if secret.encode() in on_disk] == []


def test_the_cookie_alone_plays_no_step_and_a_stranger_learns_nothing(server):
    with browser_at(server) as host, browser_at(server) as stranger:
        table = Table(server, host.post("/api/games", json=NEW_GAME).json())
        assert host.post(f"{table.path}/steps", json={"seq": 0, "step": "end"}).status_code == 401
        assert listed(stranger) == []
        guessed = remembered(stranger, table, token="0" * 32, host=table.tokens["red"])
        assert (guessed["token"], guessed["tokens"], guessed["host"]) == (None, {}, None)


def test_a_host_is_shown_a_friends_link_only_until_it_is_opened(server):
    with browser_at(server) as host:
        table = Table(server, host.post("/api/games", json=NEW_GAME).json())
        assert remembered(host, table, token=table.tokens["red"])["tokens"].keys() == {"red", "blu"}
        with table.socket("blu") as blu, table.socket("red") as red:
            blu.next("welcome"), red.next("welcome")
        assert remembered(host, table)["tokens"] == {"red": table.tokens["red"]}


def test_a_cancelled_link_and_a_deleted_game_are_forgotten(server):
    table = server.table("arena", one_screen=True, **field())
    with browser_at(server) as browser:
        remembered(browser, table, token=table.tokens["red"])
        table.ask("PUT", "/seats/red", "host", player="human")
        assert remembered(browser, table)["token"] is None
        assert table.ask("DELETE", "", "host").status_code == 204
        assert listed(browser) == []


def test_without_a_cookie_nothing_is_kept_and_the_reply_says_so(server):
    table = server.table("arena", **field())
    with httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as script:
        reply = remembered(script, table, token=table.tokens["red"])
        assert (reply["token"], reply["kept"], listed(script)) == (table.tokens["red"], False, [])


def test_a_browsers_games_come_a_page_at_a_time(server):
    with browser_at(server) as browser:
        made = [browser.post("/api/games", json=NEW_GAME).json()["id"] for _ in range(101)]
        first = browser.get("/api/browser/games").json()
        second = browser.get("/api/browser/games", params={"skip": first["next"]}).json()
    assert [game["id"] for game in first["games"] + second["games"]] == made[::-1]
    assert second["next"] is None
