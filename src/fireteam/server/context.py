"""What every route can reach, and who is asking."""

import hmac
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from fireteam.server.allowance import Allowance
from fireteam.server.lobby import Lobby
from fireteam.server.refusals import Refusal
from fireteam.server.settings import Settings
from fireteam.server.thinking import Thinking

OWNER_COOKIE = "fireteam-owner"


@dataclass(frozen=True)
class Context:
    settings: Settings
    owner_key: str
    lobby: Lobby
    thinking: Thinking
    allowance: Allowance

    def is_owner_key(self, key: str) -> bool:
        return hmac.compare_digest(key.encode(), self.owner_key.encode())


def context_of(request: HTTPConnection) -> Context:
    context: Context = request.scope["state"]["context"]
    return context


def address_of(request: HTTPConnection) -> str:
    client = request.scope.get("client")
    return str(client[0]) if client else ""


def is_owner(request: HTTPConnection) -> bool:
    """On a private server, whoever is at its machine; otherwise, whoever has the key."""
    context, headers = context_of(request), request.headers
    proxied = "x-forwarded-for" in headers or "forwarded" in headers
    if not context.settings.shared and not proxied:
        return True
    return context.is_owner_key(headers.get("x-owner-key") or request.cookies.get(OWNER_COOKIE, ""))


def require_owner(request: HTTPConnection) -> None:
    if not is_owner(request):
        raise Refusal(403, "Only this server's owner may do that: open the owner's link first.")
