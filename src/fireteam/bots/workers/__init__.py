"""Worker processes that can be killed, so that no bot can hang a table or a simulation."""
