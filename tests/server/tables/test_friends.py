"""Players' names, rematches, the list of games, and what the log says of a pass."""

import pytest

from tests.server.scenes import HEROES, corridor, field
from tests.server.support import Table, join, listed

AGAINST_BOT = {"red": "human", "blu": "rookie"}


def names_in(room):
    return {seat["seat"]: seat["name"] for seat in room["seats"]}


def rematch_of(table, seat, **body):
    reply = table.ask("POST", "/rematch", seat, **body)
    assert reply.status_code == 201, reply.text
    return Table(table.server, reply.json())


def test_a_name_is_shown_to_all_follows_its_player_and_goes_with_her_link(server):
    table = server.table("arena", **field())
    with table.socket() as spectator:
        spectator.next("welcome")
        assert table.ask("PUT", "/name", "red", name=" <b>Zoë</b> 👩‍🚀 ").status_code == 204
        spectator.next("room", lambda room: names_in(room)["red"] == "<b>Zoë</b> 👩‍🚀")
    assert table.ask("PUT", "/name", name="Nobody").status_code == 401
    table.ask("PUT", "/name", "red", name="سارة")
    table.ask("PUT", "/name", "blu", name="Ben")
    table.ask("PUT", "/seats/blu", "host", player="human", token=table.tokens["blu"])
    assert listed(table)["players"] == {"red": "سارة"}
    table.play("red", "resign red")
    rematch = rematch_of(table, "red", swap=True)
    assert names_in(join(rematch, "blu")["room"]) == {"red": None, "blu": "سارة"}
    rematch.ask("PUT", "/name", "blu", name="")
    assert listed(rematch)["players"] == {}


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("x" * 25, "at most 24 characters"),
        ("two\nlines", "control characters"),
        ("two\u2028lines", "control characters"),
        ("Ann\u202egnp", "direction of text"),
        ("\u2067Ann", "direction of text"),
        ("\u200b\u3164", "a letter, a digit or a symbol"),
    ],
)
def test_a_name_that_could_not_be_read_as_written_is_refused(server, name, told):
    reply = server.table("arena", **field()).ask("PUT", "/name", "red", name=name)
    assert (reply.status_code, told in reply.json()["message"]) == (422, True)


def test_the_room_says_that_a_rematch_swaps_sides_and_when_it_is_over_or_deleted(server):
    table = server.table("arena", **field())
    table.play("red", "resign red")
    with table.socket("blu") as page:
        assert page.next("welcome")["room"]["rematch_state"] is None
        rematch = rematch_of(table, "red", swap=True)
        assert page.next("room", lambda room: room["rematch_state"] == "open")["rematch_swapped"]
        assert "sides swapped" in page.next("chat")["text"]
        assert "sides are swapped" in join(rematch, "blu")["chat"][0]["text"]
        rematch.play("blu", "resign blu")
        page.next("room", lambda room: room["rematch_state"] == "over")
        rematch.ask("DELETE", seat="host")
        page.next("room", lambda room: room["rematch_state"] == "deleted")
    assert rematch_of(table, "blu").id == rematch_of(table, "red").id != rematch.id


def test_a_rematch_can_be_against_another_bot(server):
    table = server.table("arena", AGAINST_BOT, **field())
    table.play("red", "resign red")
    assert table.ask("POST", "/rematch", "red", opponent="nobody").status_code == 422
    same, other = rematch_of(table, "red"), rematch_of(table, "red", opponent="random")
    assert listed(same)["seats"] == AGAINST_BOT
    assert listed(other)["seats"] == {"red": "human", "blu": "random"}
    assert rematch_of(table, "red", opponent="random").id == other.id

    friends = server.table("arena", **field())
    friends.play("red", "resign red")
    assert "no bot to replace" in friends.ask("POST", "/rematch", "red", opponent="random").text


def upload(server, text, **query):
    return Table(server, server.http.post("/api/games/upload", content=text, params=query).json())


def test_a_downloaded_games_bots_get_their_seats_back_if_asked(server):
    seats = {"cap": "human", "iron-man": "random", "mastermind": "rookie"}
    file = server.table("strike-teams", seats, **corridor("heroes")).get("/file")
    again = upload(server, file, bots=True)
    assert (listed(again)["seats"], list(again.tickets["tokens"])) == (seats, ["cap"])
    resaved = "".join(f"  {line} \r\n" for line in file.splitlines())
    for encoding in ("utf-8-sig", "utf-16"):
        assert listed(upload(server, resaved.encode(encoding), bots=True))["seats"] == seats
    people = {"heroes": "human", "mastermind": "human"}
    assert listed(upload(server, file))["seats"] == people
    assert listed(upload(server, file.replace("seat cap", "seat x"), bots=True))["seats"] == people
    unknown = upload(server, file.replace("by rookie", "by mine.py:Bot"), bots=True)
    assert listed(unknown)["seats"] == {**seats, "mastermind": "human"}


def test_the_list_has_the_map_and_status_and_counts_only_games_played_from_the_start(server):
    catalog = {game["id"]: game for game in server.http.get("/api/catalog").json()["games"]}
    pack = next(pack for pack in catalog["strike-teams"]["packs"] if pack["id"] == "standard")
    last_map = list(pack["maps"])[-1]
    table = server.table("strike-teams", map=last_map)
    table.play(seat := table.get()["deciders"][0], table.get(seat=seat)["choices"][0])
    summary = listed(table)
    assert summary["map"] == pack["maps"][last_map]
    assert summary["mission"] == next(iter(pack["missions"].values()))
    assert summary["names"] == {side: pack["names"][side] for side in ("heroes", "mastermind")}
    assert summary["status"] == table.get("/frames")[-1]["view"]["status"]
    assert summary["counts_as_result"]

    fork = Table(server, table.ask("POST", "/fork", played=0, seats=summary["seats"]).json())
    uploaded = upload(server, fork.get("/file"))
    table.ask("PUT", "/seats/heroes", "host", player="human", token=table.tokens["heroes"])
    for other in table, fork, uploaded, server.table("arena", **field()):
        assert not listed(other)["counts_as_result"]
    fork.play("heroes", "resign heroes")
    assert listed(rematch_of(fork, "heroes"))["counts_as_result"]


def test_the_log_says_when_the_table_passed_but_hides_a_standing_order(server):
    def told_of_pass(wounds, order):
        scene = corridor(cap_ap=2)
        scene["position"]["wounds"] = {"cap": wounds}
        table = server.table("strike-teams", HEROES, **scene)
        table.ask("PUT", "/orders", "cap", orders={"cap": order})
        table.play("mastermind", "activate hydra", "use hydra-1 concussion-rocket cap")
        if table.steps()[-1] != "pass":
            table.play("cap", "pass")
        events = [event for frame in table.get("/frames") for event in frame["events"]]
        return next(event for event in events if event["kind"] == "passed")

    forced = told_of_pass(13, "ask")
    assert forced["text"] == "The table passed for Captain America, as no reaction could help."
    assert told_of_pass(13, "never") == forced
    assert told_of_pass(0, "never") == told_of_pass(0, "ask") != forced


def test_a_finished_games_course_has_a_chance_for_each_step(server):
    table = server.table("arena", **field())
    assert table.ask("GET", "/course").status_code == 409
    table.play("red", "end", "resign red")
    course = table.get("/course")
    assert (course["sides"], len(course["chances"])) == (["red", "blu"], 3)
    assert course["chances"][-1] == 0
