"""What every route can reach, and who is asking."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from fireteam.server.catalog import Catalog
from fireteam.server.refusals import Refusal
from fireteam.server.security.owner import Owner
from fireteam.server.security.rate_limit import RateLimit
from fireteam.server.settings import Settings
from fireteam.server.tables.bot_scheduler import BotScheduler
from fireteam.server.tables.lobby import Lobby
from fireteam.server.workers import Workers


@dataclass(frozen=True)
class Context:
    settings: Settings
    owner: Owner
    lobby: Lobby
    thinking: BotScheduler
    workers: Workers
    catalog: Catalog
    allowance: RateLimit


def context_of(request: HTTPConnection) -> Context:
    context: Context = request.scope["state"]["context"]
    return context


def address_of(request: HTTPConnection) -> str:
    client = request.scope.get("client")
    return str(client[0]) if client else ""


def is_owner(request: HTTPConnection) -> bool:
    return context_of(request).owner.sent(request)


def require_owner(request: HTTPConnection) -> None:
    if not is_owner(request):
        raise Refusal(
            403,
            "Only this server's owner may do that. Open the owner's link, which the server prints"
            " when it starts; a script sends the key in owner.key as the header X-Owner-Key.",
        )
