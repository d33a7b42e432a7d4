"""The HTTP API. `server.messages` lists the routes."""
