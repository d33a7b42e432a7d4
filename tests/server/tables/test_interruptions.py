"""The Mastermind's chance to respawn before every step of the Heroes' turn (S23)."""

import pytest

from tests.server.support import wait_for

ONE_DOWN = {
    "pack": "reference",
    "options": {"respawn_at_any_time": True},
    "map": {"rows": ["G....W..", "........", "G......."]},
    "position": {
        "turn": "heroes",
        "figures": {"cap": "a1", "iron-man": "a3", "hydra-1": "b2"},
        "ap": {"hydra": 3, "iron-man": 4},
        "reinforcing": False,
    },
}


def table_with(server, order=None):
    table = server.table("strike-teams", **ONE_DOWN)
    orders = {"hydra": "never"} | ({"mastermind": order} if order else {})
    assert table.ask("PUT", "/orders", "mastermind", orders=orders).status_code == 200
    return table


def undo(table, seat="heroes"):
    return table.ask("POST", "/undo", seat, seq=table.get()["seq"]).status_code


@pytest.mark.parametrize(
    ("order", "asked"),
    [
        (None, [2, 4, 7]),
        ("always", [0, 1, 2, 3, 4, 5, 6, 7, 8]),
        ("never", []),
    ],
)
def test_she_is_asked_as_her_order_says(server, order, asked):
    """It matters after a defeat, when a free point is first at risk, and at the last hero."""
    table, found = table_with(server, order), []
    steps = ["activate cap", "move cap b1", "attack cap hydra-1", "end", "activate iron-man"]
    steps += [
        "move iron-man b3",
        "move iron-man c2",
        "use iron-man jet-boots e2",
        "move iron-man e1",
    ]
    for number, step in enumerate(steps):
        table.play("heroes", step)
        if table.get()["deciders"] == ["mastermind"]:
            found.append(number)
            table.play("mastermind", "pass")
    assert found == asked
    assert not [
        frame for frame in table.get("/frames") if frame["steps"] == ["pass"] and frame["events"]
    ]


@pytest.mark.parametrize("order", ["always", "never"])
def test_undo_goes_back_across_her_passes_also_after_a_restart(server, order):
    table = table_with(server, order)
    for step in ("activate cap", "move cap b1"):
        table.play("heroes", step)
        if order == "always":
            table.play("mastermind", "pass")
    if order == "always":
        server.stop()
        server.start()
    assert undo(table, "mastermind") == 422
    assert (undo(table), table.steps()) == (200, ["activate cap", "pass"])
    assert (undo(table), table.steps()) == (200, [])


def test_undo_stops_at_her_respawn_and_a_new_order_leaves_her_question_open(server):
    table = table_with(server, "always")
    table.play("heroes", "activate cap")
    table.ask("PUT", "/orders", "mastermind", orders={"mastermind": "ask"})
    table.play("mastermind", "respawn hydra-2 f1")
    assert undo(table) == 422


def test_a_bot_is_asked_every_time(server):
    table = server.table("strike-teams", {"heroes": "human", "mastermind": "random"}, **ONE_DOWN)
    table.play("heroes", "activate cap")
    wait_for(lambda: table.get()["deciders"] == ["heroes"])
    assert table.get("/frames")[-1]["by"] == "mastermind"
