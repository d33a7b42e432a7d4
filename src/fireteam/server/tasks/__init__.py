"""The functions that worker processes run: everything that applies rules or reads a pack.

Keeping them out of the server's own process means that one table's request cannot delay another's.
The one exception is `WorkerPools.run_short_command`. Tasks never write the database, and import no
web framework.
"""
