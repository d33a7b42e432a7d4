"""A short campaign, and a stored one as a script sees it."""

import shutil
from pathlib import Path

from fireteam.files.packs import load_pack
from fireteam.games import RULESETS
from tests.server.support import Table, bearer, wait_for

SHORT = Path(__file__).with_name("short.toml")
RULESET = RULESETS["strike-teams"]
PACK = load_pack(RULESET, SHORT)
PEOPLE = {"heroes": "human", "mastermind": "human"}


def store_pack(data):
    """Make the pack one of a data folder's own. Returns its file."""
    folder = data / "packs" / "strike-teams"
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(SHORT, folder))


def idle_step(choices):
    """A step that changes nothing but whose turn it is."""
    return next(step for step in choices if step in ("end", "pass") or step.startswith("activate"))


def stand_still(table):
    """Play a game to its end without any person moving a figure. Returns its last state."""

    def due():
        position = table.get()
        seats = [seat for seat in position["deciders"] if seat in table.tokens]
        return (position["state"]["winner"] or seats) and (position["state"], seats)

    while not (found := wait_for(due))[0]["winner"]:
        seat = found[1][0]
        state = table.play(seat, idle_step(table.get(seat=seat)["choices"]))["state"]
        if state["winner"]:
            return state
    return found[0]


def new_campaign(server, seats=PEOPLE, **keys):
    body = {"game": "strike-teams", "pack": "short", "heroes": ["ann", "bob"], "seed": 1}
    reply = server.http.post("/api/campaigns", json={**body, "seats": seats, **keys})
    assert reply.status_code == 201, reply.text
    return StoredCampaign(server, reply.json())


class StoredCampaign(Table):
    def __init__(self, server, tickets):
        super().__init__(server, tickets)
        self.path = f"/api/campaigns/{self.id}"

    def put(self, seat, route, **body):
        """The reply to a command about the coming mission."""
        mission = len(self.get()["standing"]["results"]) + 1
        return self.ask("PUT", route, seat, **{"mission": mission, **body})

    def begin(self):
        """Everyone is ready. Returns the mission's table."""
        for seat in self.tickets["tokens"]:
            reply = self.put(seat, "/ready")
            assert reply.status_code == 200, reply.text
        return self.table()

    def table(self):
        return Table(self.server, {**self.tickets, "id": self.get()["playing"]})

    def loadouts(self):
        coming = self.get()["view"]["coming"]
        return {each["character"]["id"]: each["cards"] for each in coming["loadouts"]}

    def levels(self):
        return [(side["points"], side["level"]) for side in self.get()["view"]["sides"].values()]

    def as_seat(self, token):
        return self.server.http.get(self.path, headers=bearer(token)).json()["held"]
