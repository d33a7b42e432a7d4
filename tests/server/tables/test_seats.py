"""Seats, and what the people in them can do besides play steps."""

from tests.server.scenes import ATTACK_ON_CAP, HEROES, RUN_PAST_HEAVY, SHOT, STROLL, corridor, field
from tests.server.support import Table, wait_for


def seats_that_are(room, what):
    return [seat["seat"] for seat in room["seats"] if seat[what]]


def undo(table, seat):
    return table.ask("POST", "/undo", seat, seq=table.get()["seq"]).status_code


def test_each_hero_controls_her_own_activation(server):
    table = server.table("strike-teams", HEROES, **corridor("heroes"))
    assert table.get()["deciders"] == ["cap", "iron-man"]
    assert all("iron-man" not in step for step in table.get(seat="cap")["choices"])
    assert table.send("cap", "activate iron-man").status_code == 403
    table.play("iron-man", "activate iron-man")
    assert table.get(seat="cap")["choices"] == []
    assert table.send("cap", "end").status_code == 403
    table.play("iron-man", "end")
    table.play("cap", "activate cap")


def test_each_hero_controls_her_own_reactions(server):
    table = server.table("strike-teams", HEROES, **corridor())
    table.play("mastermind", *ATTACK_ON_CAP)
    assert table.send("iron-man", "pass").status_code == 403
    assert table.ask("PUT", "/orders", "iron-man", orders={"cap": "never"}).status_code == 403
    table.play("cap", "react shield-block")


def test_a_bot_waits_for_the_person_beside_it(server):
    table = server.table("strike-teams", {**HEROES, "cap": "veteran"}, **corridor("heroes"))
    with table.socket("iron-man") as page:
        assert seats_that_are(page.next("welcome")["room"], "thinking") == []
        table.play("iron-man", "activate iron-man", "end")
        page.next("room", lambda room: seats_that_are(room, "thinking") == ["cap"])
        assert page.next("update")["by"] == "cap"


def test_resigning_needs_every_person_on_the_team(server):
    table = server.table("strike-teams", HEROES, **corridor())
    with table.socket() as page:
        page.next("welcome")
        assert table.play("cap", "resign heroes", "resign heroes")["state"]["winner"] is None
        page.next("room", lambda room: seats_that_are(room, "resigning") == ["cap"])
    assert table.play("iron-man", "resign heroes")["state"]["winner"] == "mastermind"


def test_playing_on_takes_back_a_vote_to_resign(server):
    table = server.table("strike-teams", HEROES, **corridor("heroes"))
    table.play("cap", "resign heroes", "activate cap")
    assert table.play("iron-man", "resign heroes")["state"]["winner"] is None


def test_two_tabs_and_a_spectator_follow_the_game_and_its_chat(server):
    table = server.table("arena", **field())
    with table.socket("blu") as one, table.socket("blu") as two, table.socket() as spectator:
        pages = (one, two, spectator)
        assert [page.next("welcome")["seats"] for page in pages] == [["blu"], ["blu"], []]
        table.play("red", RUN_PAST_HEAVY)
        table.ask("POST", "/chat", "red", text=" <b>hi</b> ")
        for page in pages:
            assert page.next("update")["deciders"] == ["blu"]
            assert page.next("chat")["text"] == "<b>hi</b>"
    with table.socket("red") as page:
        assert [line["seat"] for line in page.next("welcome")["chat"]] == ["red"]
        with table.socket("blu"):
            page.next("room", lambda room: seats_that_are(room, "present") == ["red", "blu"])
        page.next("room", lambda room: seats_that_are(room, "present") == ["red"])


def test_a_standing_order_answers_within_the_opponents_command(server):
    table = server.table("arena", **field())
    table.ask("PUT", "/orders", "blu", orders={"blu-heavy": "never"})
    assert table.play("red", RUN_PAST_HEAVY)["state"]["waiting"] == "red"
    assert table.steps() == [RUN_PAST_HEAVY, "pass"]
    assert undo(table, "red") == 422


def test_a_new_order_answers_the_prompt_that_is_waiting(server):
    table = server.table("arena", **field())
    table.play("red", RUN_PAST_HEAVY)
    reply = table.ask("PUT", "/orders", "blu", orders={"blu-heavy": "always"})
    assert reply.json()["orders"] == {"blu-heavy": "always"}
    assert table.steps()[1] == "fire"


def test_undo_goes_back_to_the_last_roll_and_no_further(server):
    table = server.table("arena", **field())
    table.ask("PUT", "/orders", "blu", orders={"blu-heavy": "never"})
    after_roll, steps = table.play("red", SHOT), table.steps()
    assert undo(table, "red") == 422
    table.play("red", STROLL, "end")
    assert [undo(table, seat) for seat in ("blu", "red", "red", "red")] == [422, 200, 200, 422]
    assert (table.get()["state"], table.steps()) == (after_roll["state"], steps)
    assert table.get()["seq"] == after_roll["seq"] + 4


def test_undo_stops_at_an_opposing_decision_even_at_one_screen(server):
    table = server.table("arena", one_screen=True, **field())
    table.play("red", "end", "end")
    assert [undo(table, "red"), undo(table, "red")] == [200, 422]
    assert table.steps() == ["end"]


def test_a_finished_game_cannot_be_undone(server):
    table = server.table("arena", **field())
    table.play("red", "resign red")
    assert undo(table, "red") == 422


def test_a_rematch_gives_each_player_a_new_secret_of_their_own(server):
    table = server.table("arena", **field())
    assert table.ask("POST", "/rematch", "red").status_code == 409
    table.play("red", "end", "resign red")
    with table.socket("blu") as page:
        page.next("welcome")
        first = table.ask("POST", "/rematch", "red", swap=True).json()
        assert page.next("room", lambda room: room["rematch"])["rematch"] == first["id"]
    assert table.ask("POST", "/rematch", "red").json() == first
    rematch = Table(server, table.ask("POST", "/rematch", "blu").json())
    assert (rematch.id, rematch.tokens["host"], list(first["tokens"])) == (
        first["id"],
        None,
        ["blu"],
    )
    rematch.tokens["old"] = table.tokens["blu"]
    assert rematch.send("old", "end").status_code == 403
    assert rematch.play("red", "end")["seq"] == 1


def test_a_deleted_game_is_gone_for_everyone(shared):
    table = shared.table("arena", **field())
    assert table.ask("DELETE", "", "host").status_code == 409
    table.play("red", "resign red")
    with table.socket("blu") as page:
        page.next("welcome")
        assert table.ask("DELETE", "", "host").status_code == 204
        assert page.next("refused")["status"] == 404
    assert table.ask("GET").status_code == 404


def test_a_hint_is_a_legal_step_for_the_seat_whose_turn_it_is(server):
    table = server.table("strike-teams", **corridor())
    assert table.ask("POST", "/hint", "heroes").status_code == 409
    table.play("mastermind", table.ask("POST", "/hint", "mastermind").json()["step"])
    strict = server.table("strike-teams", hints=False, **corridor())
    assert strict.ask("POST", "/hint", "mastermind").status_code == 403


def test_a_game_is_reviewed_once_it_is_over(server):
    table = server.table("arena", **field())
    assert table.ask("POST", "/review").status_code == 409
    table.play("red", "resign red")
    review = wait_for(lambda: table.ask("POST", "/review").json()["review"])
    assert len(review["chances"]) == len(table.steps()) + 1
