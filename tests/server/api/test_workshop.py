import base64
import json

import pytest

from tests.server.support import Server, wait_for
from tests.workshop.support import vtt

GAME = "strike-teams"
PACKS, JOBS = f"/api/workshop/packs/{GAME}", "/api/workshop/jobs"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("workshop")) as running:
        running.http.headers.update(running.owner)
        yield running


def text_of(name, *lines):
    return "\n".join([f'name = "{name}"', 'extends = "reference"', *lines, ""])


def start(server, *lines, **keys):
    body = {"game": GAME, "text": text_of("Mine", *lines), "kind": "measure", **keys}
    return server.http.post(JOBS, json={"bots": ["random", "random"], "games": 4, **body})


def ended(server, started):
    path = f"{JOBS}/{started.json()['id']}"
    wait_for(lambda: server.http.get(path).json()["status"] != "running")
    return server.http.get(path).json()


def test_a_stored_pack_is_offered_for_new_games(server):
    text = text_of("Standard", "characters.cap.health = 9")
    stored = server.http.post(PACKS, json={"text": text}).json()
    assert stored["id"] == "standard-2"
    assert (server.data / "packs" / GAME / "standard-2.toml").read_text() == text
    assert "health = 9" in server.table(GAME, pack=stored["id"]).get("/file")


def test_a_faulty_or_stale_save_leaves_the_stored_pack_whole(server):
    first = server.http.post(PACKS, json={"text": text_of("Shared")}).json()
    path, newer = f"{PACKS}/{first['id']}", text_of("Shared", "# from another tab")
    second = server.http.put(path, json={"text": newer, "version": first["version"]}).json()
    stale = server.http.put(path, json={"text": text_of("Late"), "version": first["version"]})
    bad = text_of("Shared", "cards.jet-boots.cost = -1", "characters.cap.health = 0")
    faulty = server.http.put(path, json={"text": bad, "version": second["version"]})
    assert (stale.status_code, faulty.status_code) == (409, 422)
    assert len(faulty.json()["faults"]) == 2
    assert server.http.get(path).json()["text"] == newer


def test_a_stored_pack_that_was_spoiled_outside_can_still_be_opened(server):
    stored = server.http.post(PACKS, json={"text": text_of("Spoiled")}).json()
    (server.data / "packs" / GAME / "spoiled.toml").write_text("[oops")
    (game, _) = server.http.get("/api/workshop/packs").json()["games"]
    assert "spoiled" in [pack["id"] for pack in game["packs"]]
    assert server.http.get(f"{PACKS}/{stored['id']}").json()["text"] == "[oops"


def test_a_request_names_no_file(server, tmp_path):
    (tmp_path / "base.toml").write_text('extends = "reference"')
    text = f"extends = '{tmp_path / 'base.toml'}'"
    checked = server.http.post("/api/workshop/drafts/check", json={"game": GAME, "text": text})
    assert "unknown built-in pack" in checked.json()["errors"][0]["message"]
    assert server.http.post(PACKS, json={"text": text}).status_code == 422
    assert "command line" in start(server, bots=["bots/mine.py:Bot", "random"]).text


def test_every_route_needs_the_owners_key(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = [(verb, path) for path in paths if "/workshop" in path for verb in paths[path]]
    keyless = {"X-Owner-Key": ""}
    assert len(routes) > 10
    for verb, path in routes:
        named = path.format(game=GAME, pack="mine", job="j", number=0, key="k")
        assert server.http.request(verb, named, headers=keyless).status_code == 403, path
    assert server.http.get("/api/workshop/packs", headers=server.owner).status_code == 200


def test_a_draft_with_values_that_json_lacks_gets_its_errors(server):
    text = text_of("Odd", "cards.jet-boots.cost = nan", "characters.cap.health = 1979-05-27")
    checked = server.http.post("/api/workshop/drafts/check", json={"game": GAME, "text": text})
    assert len(checked.json()["errors"]) == 2


def test_a_report_shows_a_packs_words_as_text_and_may_run_no_script(server):
    job = ended(server, start(server, 'characters.cap.name = "<script>alert(1)</script>"'))
    report = server.http.get(f"{JOBS}/{job['id']}/reports/0")
    assert "&lt;script&gt;alert(1)" in report.text
    assert "<script>alert" not in report.text
    assert "default-src 'none'" in report.headers["content-security-policy"]
    assert len(server.http.get(f"{JOBS}/{job['id']}/rows").text.splitlines()) == 5
    assert server.http.get(f"{JOBS}/{job['id']}/samples/99").status_code == 404


def test_only_two_jobs_run_at_once_and_cancelling_makes_room(server):
    long = [start(server, games=100_000).json()["id"] for _ in range(2)]
    assert start(server).status_code == 429
    assert [server.http.delete(f"{JOBS}/{job}").json()["status"] for job in long] == [
        "cancelled"
    ] * 2
    refused = ended(server, start(server, kind="tune", vary={"cards.jet-boots.cost": [1, 99]}))
    assert (refused["status"], "narrow its range" in refused["trouble"]) == ("failed", True)


def test_tuning_proposes_values_within_their_ranges(server):
    vary = {"characters.cap.health": [15, 16]}
    finding = ended(server, start(server, kind="tune", games=1, vary=vary))["finding"]
    assert finding["changes"] in ({"characters.cap.health": 15}, {"characters.cap.health": 16})


def test_a_map_is_imported_and_a_draft_printed(server):
    query = {"game": GAME, "name": "mill.uvtt"}
    body = json.dumps(vtt([(2, 0), (2, 1)], image="A" * 5_000_000))
    imported = server.http.post("/api/workshop/import", params=query, content=body).json()
    assert (imported["id"], imported["table"]["walls"]) == ("mill", ["b1-c1"])
    source = {"game": GAME, "text": text_of("Mine")}
    printed = server.http.post("/api/workshop/drafts/print", json=source).json()
    assert base64.b64decode(printed["pdf"]).startswith(b"%PDF")
