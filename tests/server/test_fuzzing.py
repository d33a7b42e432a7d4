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
        fuzz(shared, result.ok(), mode)


def fuzz(server, operation, mode):
    # Real games and secrets, or nearly every request would end at 404 or 403.
    tables = [
        server.table("arena", one_screen=True, hints=False, **field()),
        server.table("strike-teams", one_screen=True, hints=False, **corridor()),
    ]
    sent = []

    @given(operation.as_strategy(mode))
    @settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    def send(case):
        table = tables[len(sent) % 2]
        seat = next(iter(table.tokens))
        if operation.path.startswith("/api/games/{id}"):
            case.path_parameters = {**case.path_parameters, "id": table.id, "seat": seat}
            case.query = {"after": -1} if isinstance(case.query.get("after"), int) else case.query
        is_hosts = operation.method.upper() == "DELETE" or "/seats/" in operation.path
        headers = {**server.owner, **bearer(table.tokens["host" if is_hosts else seat])}
        sent.append(case)
        case.call_and_validate(headers=headers, checks=[not_a_server_error], timeout=PATIENCE)

    send()
