"""The workshop's messages, which are defined in `server.messages.workshop`."""

from fireteam.server.messages.workshop import *  # noqa: F403
