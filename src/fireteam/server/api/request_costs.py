"""What costly requests count as in their sender's rate limit."""

from contextlib import AbstractAsyncContextManager

from fastapi import Depends, Request

from fireteam.server.api.context import address_of, context_of
from fireteam.server.tables.table import Table
from fireteam.server.workers import TaskKind

COSTLY = 20
"""The requests that a new game, a hint, a line of chat or a try at the owner's key counts as."""
_STEPS_PER_REQUEST = 200
_BYTES_PER_REQUEST = 10_000


def charge(request: Request, requests: float) -> None:
    context_of(request).rate_limit.admit(address_of(request), requests)


def charge_for_replay(request: Request, table: Table, more: float = 0) -> None:
    """Charge for reading all of a game's steps, and for `more` requests."""
    charge(request, more + table.latest.kept / _STEPS_PER_REQUEST)


def charge_for_upload(request: Request, source: bytes) -> None:
    charge(request, COSTLY + len(source) / _BYTES_PER_REQUEST)


async def _charge_costly(request: Request) -> None:
    charge(request, COSTLY)


CHARGE_COSTLY = Depends(_charge_costly)
"""A route's dependency. It runs before the body is validated, so an invalid one costs as much."""


def task_slot(request: Request, kind: TaskKind, table: Table) -> AbstractAsyncContextManager[None]:
    """`WorkerPools.task_slot`, for the request's sender and this table."""
    return context_of(request).workers.task_slot(kind, address_of(request), light=table.is_light)
