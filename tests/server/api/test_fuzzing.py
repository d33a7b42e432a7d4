"""Schemathesis sends what the OpenAPI document allows, and what it does not."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from tests.server.scenes import corridor, field
from tests.server.support import PATIENCE, bearer


@pytest.mark.parametrize("mode", list(GenerationMode))
def test_schemathesis_finds_no_server_error(shared, mode):
    schema = schemathesis.openapi.from_url(f"{shared.url}/openapi.json", timeout=PATIENCE)
    for result in schema.get_all_operations():
        operation = result.ok()
        # Where any text will do, as in a path, there is nothing invalid to send.
        takes_json = any(body.media_type == "application/json" for body in operation.body)
        if takes_json or mode is GenerationMode.POSITIVE:
            fuzz(shared, operation, mode)


def fuzz(server, operation, mode):
    # Real games and secrets, or nearly every request would end at 404 or 403.
    scenes = {"arena": field(), "strike-teams": corridor()}
    tables = [
        (game, server.table(game, one_screen=True, hints=False, **scene))
        for game, scene in scenes.items()
    ]
    sent = []

    @given(operation.as_strategy(mode))
    @settings(max_examples=8, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    def send(case):
        game, table = tables[len(sent) % 2]
        seat = next(iter(table.tokens))
        if operation.path.startswith("/api/games/{id}"):
            case.path_parameters = {**case.path_parameters, "id": table.id, "seat": seat}
            case.query = {"after": -1} if isinstance(case.query.get("after"), int) else case.query
        if isinstance(case.body, dict) and len(sent) % 4 < 2:
            known = {"game": game, "seats": dict.fromkeys(table.tickets["tokens"], "human")}
            known |= {"seq": table.get()["seq"], "played": 0, "pack": "reference"}
            case.body = {key: known.get(key, value) for key, value in case.body.items()}
        is_hosts = operation.method.upper() == "DELETE" or "/seats/" in operation.path
        headers = {**server.owner, **bearer(table.tokens["host" if is_hosts else seat])}
        sent.append(case)
        case.call_and_validate(headers=headers, checks=[not_a_server_error], timeout=PATIENCE)

    send()
