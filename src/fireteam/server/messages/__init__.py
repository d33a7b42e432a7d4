"""What the server accepts and sends. The OpenAPI document and the page's types come from here."""

from fireteam.server.messages.replies import *  # noqa: F403
from fireteam.server.messages.requests import *  # noqa: F403
from fireteam.server.messages.websocket import *  # noqa: F403
