"""The routes under `/api/workshop`, which only the server's owner may use."""
