"""How a body is read and refused, by FastAPI's routes and by the fast path for steps alike."""

import pytest

from tests.server.scenes import field
from tests.server.support import bearer

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
"""What `curl -d` sends."""
# A query keeps a step off the fast path.
both_paths = pytest.mark.parametrize("route", ["/steps", "/steps?slow"])


@both_paths
def test_a_body_is_read_as_json_whatever_its_content_type(server, route):
    table = server.table("arena", **field())
    headers = {**FORM, **bearer(table.tokens["red"])}
    reply = server.http.post(table.path + route, content='{"seq":0,"step":"end"}', headers=headers)
    assert reply.json() == {"seq": 1, "state": table.get()["state"]}


@both_paths
@pytest.mark.parametrize(
    ("body", "told"),
    [
        (b"{", "not valid JSON"),
        (b"\xff", "not valid JSON"),
        (b'{"seq": NaN}', "not valid JSON"),
        (b'{"seq": 0, "step": "\\ud800"}', "not valid JSON"),
        (b"[" * 5000, "not valid JSON"),
        (b"[]", "should be a JSON object"),
        (b"null", "should be a JSON object"),
        (b"", "seq: is missing"),
        (b'{"seq": 0, "stepp": "end"}', "did you mean 'step'"),
        (b'{"seq": 0}', "either a step or a list"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_malformed_body_is_explained_once_the_token_has_been_checked(server, route, body, told):
    table = server.table("arena")
    path, token = table.path + route, bearer(table.tokens["red"])
    reply = server.http.post(path, content=body, headers=token)
    assert (reply.status_code, told in reply.json()["message"]) == (422, True)
    assert server.http.post(path, content=body).status_code == 401
    assert server.http.post(f"/api/games/0{route}", content=body).status_code == 404


@pytest.mark.parametrize(
    ("method", "route"),
    [
        ("POST", "drafts/check"),
        ("POST", "packs/arena"),
        ("POST", "jobs"),
        ("PUT", "draft-copies/a"),
    ],
)
def test_the_workshop_refuses_half_a_letter_like_any_other_route(server, method, route):
    body = b'{"game": "arena", "text": "\\ud800"}'
    reply = server.http.request(
        method, f"/api/workshop/{route}", content=body, headers=server.owner
    )
    assert (reply.status_code, "not valid JSON" in reply.json()["message"]) == (422, True)


def test_the_workshop_needs_no_content_type(server):
    body, headers = '{"game": "arena", "extends": "reference"}', {**FORM, **server.owner}
    reply = server.http.post("/api/workshop/drafts/new", content=body, headers=headers)
    assert 'extends = "reference"' in reply.json()["text"]


def test_the_openapi_document_has_each_routes_body_reply_and_secret(server):
    document = server.http.get("/openapi.json").json()
    play = document["paths"]["/api/games/{id}/steps"]["post"]
    parts = {"body": play["requestBody"], **play["responses"]}
    assert {
        key: part["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        for key, part in parts.items()
    } == {"body": "PlayRequest", "200": "CommandReply", "default": "Problem"}
    assert play["security"] == [{"seat": []}]
    assert document["paths"]["/api/games/{id}"]["delete"]["security"] == [{"host": []}]
    assert document["components"]["securitySchemes"].keys() == {"seat", "host"}
