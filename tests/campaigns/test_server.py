"""Stored campaigns, through HTTP."""

import sqlite3
import tomllib
from contextlib import closing

import httpx
import pytest

from fireteam.server.storage.backups import back_up
from fireteam.server.storage.integrity import empty_database, find_damage
from tests.campaigns.support import StoredCampaign, idle_step, new_campaign, stand_still, store_pack
from tests.released.support import OWN, unpack
from tests.server.support import Server, Table, bearer, sql

FRIENDS = {"ann": "human", "bob": "human", "mastermind": "level-1"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A shared server on the data folder of the last release, which had no campaigns."""
    folder = tmp_path_factory.mktemp("campaigns")
    games = unpack(OWN[-1], folder)["games"]
    flags = ["--public-url", "https://games.invalid", "--limit", "requests=1000000"]
    made = Server(folder, *flags)
    assert sql(made, "PRAGMA user_version")[0][0] < 4
    store_pack(made.data)
    with made:
        made.released_games = games
        yield made
        assert "Traceback" not in made.log


def refusal(reply):
    return reply.status_code, reply.json()["message"]


def upload(server, text):
    return server.http.post("/api/campaigns/upload", content=text)


def test_a_kill_as_a_mission_ends_or_between_two_loses_nothing(server):
    campaign = new_campaign(server)
    stored_pack = store_pack(server.data)
    table = campaign.begin()
    assert stand_still(table)["score"] == {"heroes": 0, "mastermind": 4}
    server.kill()
    # Nothing has read the campaign since, and by the restart its pack and its game are gone.
    assert sql(server, "SELECT outcome IS NOT NULL FROM campaigns WHERE id = ?", campaign.id)[0][0]
    stored_pack.unlink()
    server.start()
    assert table.ask("POST", "/undo", "heroes", seq=table.get()["seq"]).status_code == 422
    assert table.ask("DELETE", seat="host").status_code == 204
    assert (campaign.levels(), campaign.get()["games"]) == ([(0, 0), (4, 1)], [None])

    assert campaign.put("heroes", "/scenario", scenario="chase").is_success
    assert campaign.put("heroes", "/loadouts/ann", cards=["hop", "character"]).is_success
    assert campaign.put("heroes", "/ready").json()["playing"] is None
    before = campaign.get()
    server.kill()
    server.start()
    store_pack(server.data)
    assert campaign.get() == {**before, "updated": campaign.get()["updated"]}
    assert campaign.put("mastermind", "/ready").json()["playing"]
    assert 'ann = ["hop", "character"]' in campaign.table().get("/file")
    assert stand_still(campaign.table())["winner"] == "heroes"
    stand_still(campaign.begin())
    standing = campaign.get()["standing"]
    assert (standing["results"], standing["winner"]) == (
        ["mastermind", "heroes", "heroes"],
        "heroes",
    )
    assert refusal(campaign.put("heroes", "/ready")) == (409, "This campaign is over.")

    for game in server.released_games:
        assert Table(server, {"host": None, **game}).get()["seq"] == game["seq"]
    assert find_damage(server.data / "fireteam.db") == []


def test_each_seat_chooses_only_its_own_and_the_mission_waits_for_everyone(server):
    campaign, other = new_campaign(server, FRIENDS), new_campaign(server)
    assert campaign.put(None, "/ready").status_code == 401
    campaign.tokens["stranger"] = other.tokens["heroes"]
    for seat, route in ("stranger", "/ready"), ("host", "/ready"), ("bob", "/loadouts/ann"):
        assert campaign.put(seat, route).status_code == 403
    assert campaign.put("ann", "/loadouts/boss", cards=[]).status_code == 403
    status, message = refusal(campaign.put("ann", "/loadouts/ann", cards=["soar"]))
    assert (status, "Soar needs level 1" in message) == (422, True)
    assert campaign.put("ann", "/ready", mission=2).status_code == 409

    assert campaign.put("ann", "/ready").json()["ready"] == ["ann"]
    assert campaign.put("ann", "/loadouts/ann", cards=["dash"]).json()["ready"] == []
    assert campaign.put("bob", "/ready").json()["playing"] is None
    game = campaign.put("ann", "/ready").json()["playing"]
    assert campaign.put("bob", "/ready").json()["playing"] == game is not None
    assert campaign.put("ann", "/loadouts/ann", cards=[]).status_code == 409

    secrets = [*campaign.tickets["tokens"].values(), campaign.tickets["host"]]
    public = [
        campaign.get("/file"),
        str(campaign.get()),
        str(sql(server, "SELECT * FROM campaigns")),
    ]
    assert not any(secret in text for secret in secrets for text in [*public, server.log])


def test_bot_heroes_choose_their_own_cards_and_scenario(server):
    campaign = new_campaign(server, {"heroes": "random", "mastermind": "human"})
    assert campaign.put("mastermind", "/loadouts/boss", cards=[]).is_success
    assert campaign.put("mastermind", "/loadouts/ann", cards=[]).status_code == 403
    assert stand_still(campaign.begin())["winner"] is not None
    stored = tomllib.loads(campaign.get("/file"))
    assert (len(stored["results"]), set(stored["loadouts"])) == (1, {"boss", "rat"})
    is_hers = stored["results"][0]["winner"] == "heroes"
    assert campaign.put("mastermind", "/scenario", scenario="chase").is_success == is_hers


def test_a_mission_cannot_be_escaped_or_counted_twice(server):
    campaign = new_campaign(server, one_screen=True)
    table = campaign.begin()
    assert "resign it" in refusal(table.ask("DELETE", seat="host"))[1]
    # The owner's deleting it leaves the mission to be begun again.
    assert server.http.delete(table.path, headers=server.owner).is_success
    assert (campaign.get()["playing"], campaign.get()["ready"]) == (None, [])
    table = campaign.begin()
    table.play("mastermind", "resign mastermind")
    assert campaign.levels() == [(4, 1), (0, 0)]
    assert campaign.put("heroes", "/loadouts/ann", cards=["soar"]).is_success
    rematch = Table(server, table.ask("POST", "/rematch", "heroes").json())
    assert campaign.get()["playing"] is None
    rematch.play("heroes", "resign heroes")
    assert campaign.get()["standing"]["results"] == ["heroes"]


def test_a_seat_that_is_handed_over_stays_so_for_the_campaign(server):
    campaign = new_campaign(server, FRIENDS)
    assert campaign.put("bob", "/loadouts/bob", cards=[]).is_success
    assert campaign.ask("PUT", "/seats/bob", "ann", player="level-1").status_code == 403
    assert (
        "abandoned-seconds"
        in refusal(campaign.ask("PUT", "/seats/bob", "host", player="level-1"))[1]
    )
    old = campaign.tickets["tokens"].pop("bob")
    assert campaign.ask("PUT", "/seats/bob", "host", player="level-1", token=old).is_success
    assert (campaign.as_seat(old), campaign.loadouts()["bob"]) == ([], ["character", "skip"])

    table, old = campaign.begin(), campaign.tokens["ann"]
    new = table.ask("PUT", "/seats/ann", "host", player="human", token=old).json()["tokens"]["ann"]
    assert (campaign.as_seat(old), campaign.as_seat(new)) == ([], ["ann"])


def test_a_file_moves_a_campaign_with_its_mission_in_play(server):
    campaign = new_campaign(server)
    campaign.begin().play("heroes", "resign heroes")
    campaign.begin().play("mastermind", "activate boss")
    text = campaign.get("/file")
    copy = StoredCampaign(server, upload(server, text.encode("utf-16")).json())
    assert (copy.get()["view"], copy.get("/file")) == (campaign.get()["view"], text)
    assert copy.table().get()["state"] == campaign.table().get()["state"]
    assert copy.as_seat(campaign.tokens["heroes"]) == []

    count = sql(server, "SELECT count(*) FROM campaigns")
    for old, new, cause in [
        ('mastermind = "human"', 'mastermind = "bot.py:Bot"', "seats.mastermind: "),
        ('"human"', '"rookie"', "a campaign needs a person"),
        ('"activate boss"', '"activate ann"', "step 1"),
    ]:
        status, message = refusal(upload(server, text.replace(old, new)))
        assert (status, cause in message) == (422, True), message
    assert sql(server, "SELECT count(*) FROM campaigns") == count


def test_a_browser_is_shown_its_own_campaigns_and_no_link_that_a_friend_has_opened(server):
    host, friend = (
        httpx.Client(base_url=server.url, cookies={"fireteam-browser": digit * 32}, trust_env=False)
        for digit in "12"
    )
    with host, friend:
        body = {"game": "strike-teams", "pack": "short", "heroes": ["ann", "bob"], "seats": FRIENDS}
        made = host.post("/api/campaigns", json=body).json()
        path, tokens = f"/api/browser/campaigns/{made['id']}", made["tokens"]
        assert host.put(path, json={"token": tokens["ann"]}).json()["tokens"] == tokens
        assert friend.get("/api/browser/campaigns").json() == []
        assert friend.put(path, json={"token": tokens["bob"]}).json()["host"] is None
        assert host.put(path).json()["tokens"] == {"ann": tokens["ann"]}
        [listed] = friend.get("/api/browser/campaigns").json()
        assert (listed["id"], listed["held"]) == (made["id"], ["bob"])

        path = f"/api/campaigns/{made['id']}"
        assert host.delete(path, headers=bearer(tokens["ann"])).status_code == 403
        assert host.delete(path, headers=bearer(made["host"])).status_code == 409
        assert host.delete(path, headers=server.owner).status_code == 204
        assert friend.get("/api/browser/campaigns").json() == []


def test_a_backup_has_every_sound_campaign_and_names_the_others(server, tmp_path):
    sound, damaged = new_campaign(server), new_campaign(server)
    sound.begin().play("heroes", "resign heroes")
    whole = back_up(server.data, tmp_path / "whole")
    assert (whole.campaigns, whole.damage) == (
        *sql(server, "SELECT count(*) FROM campaigns")[0],
        [],
    )
    query = "SELECT record, outcome FROM campaigns WHERE id = ?"
    with closing(sqlite3.connect(tmp_path / "whole" / "fireteam.db")) as db, db:
        db.execute("UPDATE campaigns SET outcome = '{}' WHERE id = ?", (damaged.id,))
    saved = back_up(tmp_path / "whole", tmp_path / "saved")
    assert saved.damage == [f"Campaign {damaged.id}: its seats or results are damaged."]
    assert (saved.games, saved.campaigns) == (whole.games, whole.campaigns - 1)
    with closing(sqlite3.connect(tmp_path / "saved" / "fireteam.db")) as db:
        assert db.execute(query, (sound.id,)).fetchall() == sql(server, query, sound.id)


def destroy_first_page(server, folder):
    """Of a copy of the server's database. Returns the page where each table starts."""
    back_up(server.data, folder / "data")
    with closing(sqlite3.connect(folder / "data" / "fireteam.db")) as db:
        starts = dict(db.execute("SELECT name, rootpage FROM sqlite_master"))
    with (folder / "data" / "fireteam.db").open("r+b") as stream:
        stream.write(bytes(4096))
    return starts


def test_an_upgraded_database_that_loses_its_first_page_keeps_its_campaigns(server, tmp_path):
    for _ in range(8):  # So that their table has several pages.
        campaign = new_campaign(server)
    campaign.begin()
    starts = destroy_first_page(server, tmp_path)
    with closing(empty_database(":memory:")) as new:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'campaigns'"
        assert new.execute(query).fetchone()[0] != starts["campaigns"]
    saved = back_up(tmp_path / "data", tmp_path / "saved")
    assert len(saved.damage) == 1, saved.damage
    with closing(sqlite3.connect(tmp_path / "saved" / "fireteam.db")) as db:
        for table in ("campaigns", "campaign_packs", "browser_campaigns", "browser_games", "games"):
            query = f"SELECT * FROM {table} ORDER BY 1, 2"
            assert db.execute(query).fetchall() == sql(server, query)

    with (tmp_path / "data" / "fireteam.db").open("r+b") as stream:
        stream.seek(4096 * (starts["campaigns"] - 1))
        stream.write(bytes(4096))
    damage = back_up(tmp_path / "data", tmp_path / "less").damage
    assert "The table of campaigns may be incomplete or out of date." in damage


def test_an_uploaded_mission_goes_on_from_its_own_set_up(server):
    campaign = new_campaign(server)
    table = campaign.begin()
    seat = table.get()["deciders"][0]
    table.play(seat, idle_step(table.get(seat=seat)["choices"]))
    # Another seed stands for a generator that has changed.
    reply = upload(server, campaign.get("/file").replace("seed = 1\n", "seed = 2\n", 1))
    copy = StoredCampaign(server, reply.json())
    first, second = (tomllib.loads(each.get("/file")) for each in (campaign, copy))
    assert second == {**first, "seed": 2}
    assert copy.table().get()["state"] == table.get()["state"]


def test_the_schema_fits_the_first_page_which_recovery_replaces():
    with closing(empty_database(":memory:")) as db:
        leaf_of_a_table = 13
        assert db.serialize()[100] == leaf_of_a_table


def test_open_campaigns_are_limited_as_open_games_are(tmp_path):
    store_pack(tmp_path / "data")
    with Server(tmp_path, "--limit", "open-games=1") as limited:
        text = new_campaign(limited).get("/file")
        status, message = refusal(upload(limited, text))
        assert (status, "limit open-games" in message) == (429, True)
