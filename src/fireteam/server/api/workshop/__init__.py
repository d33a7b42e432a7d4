"""The workshop in the browser. Only the server's owner may use it."""
