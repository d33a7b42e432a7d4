"""A shared server: who may do what, what it keeps to itself, and its limits."""

import json
import re
import socket
import sqlite3
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tests.server.scenes import RUN_PAST_HEAVY, SHOT, field
from tests.server.support import PATIENCE, Server, bearer, wait_for

SEAT_ROUTES = {
    "POST /steps": {"seq": 0, "step": "end"},
    "POST /undo": {"seq": 0},
    "PUT /orders": {"orders": {"red-heavy": "never"}},
    "POST /chat": {"text": "hello"},
    "POST /hint": {},
    "POST /rematch": {},
    "PUT /name": {"name": "Ben"},
}
HOST_ROUTES = {"PUT /seats/{seat}": {"player": "human"}, "DELETE ": {}}
OPEN_ROUTES = {
    "GET ": {},
    "GET /file": {},
    "GET /dice": {},
    "GET /frames": {},
    "POST /preview": {"query": {}},
    "POST /line": {"played": 0},
    "POST /review": {},
    "GET /course": {},
    "GET /picture": {},
    "POST /puzzles": {},
    "POST /fork": {"played": 0, "seats": {"red": "human", "blu": "human"}},
}


def operations(server, prefix):
    paths = server.http.get("/openapi.json").json()["paths"]
    return {
        f"{method.upper()} {path.removeprefix(prefix)}"
        for path, methods in paths.items()
        for method in methods
        if path.startswith(prefix)
    }


def attempt(table, route, who):
    body = {**SEAT_ROUTES, **HOST_ROUTES, **OPEN_ROUTES}[route]
    return table.ask(*route.replace("{seat}", "red").split(" "), who, **body)


def test_every_route_is_tried_with_no_token_another_seats_and_another_games(shared):
    assert operations(shared, "/api/games/{id}") == {*SEAT_ROUTES, *HOST_ROUTES, *OPEN_ROUTES}
    table, other = shared.table("arena", **field()), shared.table("arena", **field())
    table.tokens |= {"other red": other.tokens["red"], "other host": other.tokens["host"]}
    strangers = [None, "other red", "other host"]
    before = table.get("/frames")
    for routes, wrong in [(SEAT_ROUTES, ["host"]), (HOST_ROUTES, ["red", "blu"])]:
        for route in routes:
            statuses = {attempt(table, route, who).status_code for who in strangers + wrong}
            assert statuses <= {401, 403}, route
    for route in OPEN_ROUTES:
        for who in [*strangers, "blu"]:
            assert attempt(table, route, who).status_code < 500
    with table.socket("other red") as page:
        assert page.next("refused")["status"] == 403
        assert len(page.heard) == 1
    assert table.get("/frames") == before

    as_blu = {route: attempt(table, route, "blu").status_code for route in SEAT_ROUTES}
    assert list(as_blu.values()) == [403, 422, 403, 204, 409, 409, 204]
    with table.socket("red") as page:
        welcome = page.next("welcome")
    assert (welcome["orders"], welcome["chat"][0]["seat"]) == ({"red-heavy": "ask"}, "blu")


def test_no_secret_reaches_another_seat_the_log_or_the_disk(shared):
    table = shared.table("arena", **field())
    with closing(sqlite3.connect(shared.data / "fireteam.db")) as db:
        (record,) = db.execute("SELECT record FROM games WHERE id = ?", [table.id]).fetchone()
    record, replies = json.loads(record), []
    with table.socket("red") as red, table.socket() as spectator, table.socket("blu") as blu:
        for page in (red, spectator, blu):
            page.next("welcome")
        table.ask("PUT", "/orders", "blu", orders={"blu-heavy": "to-survive"})
        table.ask("POST", "/chat", "blu", text="hello")
        replies += [table.send("red", step) for step in (SHOT, RUN_PAST_HEAVY, "nonsense")]
        replies += [attempt(table, route, "red") for route in {**OPEN_ROUTES, **HOST_ROUTES}]
        replies += [attempt(table, route, "red") for route in SEAT_ROUTES if "hint" not in route]
        replies += [
            shared.http.get(path) for path in (f"/api/games?ids={table.id}", "/api/catalog")
        ]
        replies.append(shared.http.get(f"/games/{table.id}"))
        with table.socket("red") as second_tab:
            outgoing = str([page.drain() for page in (red, spectator, second_tab)])
        assert "to-survive" in str(blu.drain())
    outgoing += str([(reply.headers, reply.text) for reply in replies]) + shared.log
    plain = [*table.tokens.values(), shared.owner["X-Owner-Key"]]
    stored = [record["dice_secret"], record["host_key"], *record["keys"].values(), "to-survive"]
    assert [secret for secret in plain + stored if secret in outgoing] == []
    assert table.id not in shared.log
    on_disk = b"".join(path.read_bytes() for path in shared.data.glob("fireteam.db*"))
    assert [secret for secret in plain if secret.encode() in on_disk] == []


def test_visitors_list_only_their_own_games(shared):
    mine, theirs = shared.create("arena"), shared.create("arena")

    def listed(query="", **options):
        return {game["id"] for game in shared.http.get(f"/api/games{query}", **options).json()}

    assert listed() == listed(headers={"X-Owner-Key": "guess"}) == set()
    assert listed(f"?ids={mine['id']},%25,' OR 1") == {mine["id"]}
    assert listed(headers=shared.owner) >= {mine["id"], theirs["id"]}


def test_the_workshop_needs_the_owners_key(shared):
    changes = [route for route in operations(shared, "/api/workshop") if "GET" not in route]
    assert changes
    for route in changes:
        method, path = re.sub(r"{\w+}", "arena", route).split()
        assert shared.http.request(method, f"/api/workshop{path}").status_code == 403


def test_the_owners_key_becomes_a_cookie_that_scripts_cannot_read(shared):
    assert shared.http.post("/api/owner", json={"key": "guess"}).status_code == 403
    reply = shared.http.post("/api/owner", json={"key": shared.owner["X-Owner-Key"]})
    try:
        assert "HttpOnly" in reply.headers["set-cookie"]
        assert shared.http.get("/api/catalog").json()["owner"]
    finally:
        shared.http.cookies.clear()


def test_on_a_private_server_too_the_owner_needs_the_key(server):
    table = server.table("arena")
    assert not server.http.get("/api/catalog").json()["owner"]
    assert server.http.get("/api/games").json() == []
    assert server.http.get("/api/workshop/packs").status_code == 403
    assert table.ask("DELETE").status_code == 403
    assert server.http.get("/api/catalog", headers=server.owner).json()["owner"]
    assert f"as its owner: {server.url}/#owner=" in server.log


def test_a_shared_server_gives_out_its_public_address(shared):
    assert "The link to give out: https://games.invalid" in shared.log
    assert shared.create("arena")["watch"].startswith("https://games.invalid/games/")
    proxied = {"Host": "games.invalid", "Origin": "https://games.invalid"}
    assert shared.http.get("/api/health", headers=proxied).status_code == 200


@pytest.mark.parametrize("host", ["other.invalid", "localhost.invalid", "x@localhost", "[", ""])
def test_an_unknown_host_is_refused(server, shared, host):
    for each in (server, shared):
        assert each.http.get("/api/health", headers={"Host": host}).status_code == 400


@pytest.mark.parametrize("origin", ["https://other.invalid", "null", "http://127.0.0.1:1"])
def test_other_sites_pages_are_refused(server, origin):
    table = server.table("arena", **field())
    headers = {"Origin": origin, **bearer(table.tokens["red"])}
    reply = server.http.post(f"{table.path}/steps", json={"seq": 0, "step": "end"}, headers=headers)
    assert reply.status_code == 403
    with pytest.raises(InvalidStatus, match="403"), table.socket("red", origin=origin):
        pass


@pytest.mark.parametrize("path", ["/", "/api/health", "/nowhere", "/static/%2e%2e/__init__.py"])
def test_every_reply_has_a_strict_policy(server, path):
    reply = server.http.get(path)
    assert reply.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in reply.headers["content-security-policy"]
    assert "import" not in reply.text or path == "/"


def test_oversized_requests_are_refused_by_name(server):
    large = b" " * (64 * 1024 + 1)
    for path, content, limit in [
        ("/api/games", large, "64 KB"),
        ("/api/games", iter([large[:40_000]] * 2), "64 KB"),
        ("/api/games/upload", large * 256, "16 MB"),
    ]:
        reply = server.http.post(path, content=content)
        assert (reply.status_code, limit in reply.text) == (413, True)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as endless:
        endless.sendall(b"GET / HTTP/1.1\r\nhost: localhost\r\nx: " + b"x" * (64 * 1024 - 35))
        assert endless.recv(100).startswith(b"HTTP/1.1 431")


def test_a_socket_takes_only_small_known_messages(server):
    table = server.table("arena")
    with table.socket() as page:
        page.socket.send("{")
        assert page.next("refused")["status"] == 422

    def ping(size):
        with table.socket() as page:
            page.socket.send('{"type": "ping"}'.ljust(size))
            page.next("pong")

    ping(64 * 1024)
    with pytest.raises(ConnectionClosedError):
        ping(64 * 1024 + 1)


def test_each_limit_names_itself_and_idle_games_are_unloaded(tmp_path):
    limits = ["open-games=2", "sockets=1", "connections=20", "idle-seconds=1", "requests=100"]
    with Server(tmp_path, *(f"--limit={limit}" for limit in limits)) as server:
        table, idle = server.table("arena", **field()), server.table("arena", **field())
        idle.play("red", "end")
        seats = {"red": "human", "blu": "human"}
        reply = server.http.post("/api/games", json={"game": "arena", "seats": seats})
        assert (reply.status_code, "limit open-games" in reply.text) == (429, True)
        with table.socket("red") as page:
            page.next("welcome")
            with table.socket("blu") as second:
                assert "limit sockets" in second.next("refused")["message"]
            wait_for(lambda: server.http.get("/api/health").json()["games"] == 1)
            table.play("red", "end")
            assert page.next("update")["steps"] == ["end"]
        assert idle.ask("POST", "/undo", "red", seq=1).status_code == 200
        large = b" " * 4_000_000
        wait_for(
            lambda: "limit requests" in server.http.post("/api/games/upload", content=large).text
        )
        with ExitStack() as stack:
            for _ in range(21):
                last = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            last.sendall(b"GET / HTTP/1.1\r\nhost: localhost\r\n\r\n")
            assert b"limit connections" in last.recv(1000)
