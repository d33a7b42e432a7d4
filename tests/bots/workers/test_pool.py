import asyncio
import gc
import os
import time

import pytest

from fireteam import FireteamError, bot_named
from fireteam.bots.workers.pool import PoolBusy, WorkerPool
from fireteam.bots.workers.protocol import (
    Bounds,
    DeadlinePassed,
    OutOfMemory,
    ReplyTooLarge,
    WorkerLost,
)
from tests.bots.support import PATIENCE, children, eventually, is_gone

AMPLE = Bounds(PATIENCE, memory_megabytes=200, reply_megabytes=1)
HOARD = "import time; hoard = b'x' * 300_000_000; time.sleep(3600)"


def with_pool(size, scene):
    """Run the scene, and check that closing the pool ends every process."""

    async def run():
        pool = WorkerPool(size, gc.collect, background=True)
        try:
            return await scene(pool)
        finally:
            await pool.close()

    before = children()
    result = asyncio.run(run())
    assert children() <= before
    return result


async def call(pool, *call, key=None, bounds=AMPLE, affinity=0, timeout=PATIENCE):
    async with pool.worker(key, affinity=affinity, timeout=timeout) as worker:
        return await worker.call(bounds, *call)


@pytest.mark.parametrize(
    ("bounds", "task", "error"),
    [
        (AMPLE._replace(seconds=0.05), (time.sleep, 3600), DeadlinePassed),
        (AMPLE, (exec, HOARD), OutOfMemory),
        (AMPLE, (bytes, 2_000_000), ReplyTooLarge),
        (AMPLE, (os._exit, 1), WorkerLost),
    ],
)
def test_a_call_past_a_bound_is_killed_and_the_next_gets_a_new_process(bounds, task, error):
    async def scene(pool):
        first = await call(pool, os.getpid)
        with pytest.raises(error):
            await call(pool, *task, bounds=bounds)
        assert await call(pool, os.getpid) != first
        assert eventually(lambda: is_gone(first))

    with_pool(1, scene)


def test_a_refusal_is_raised_in_the_caller_and_the_worker_goes_on():
    async def scene(pool):
        first = await call(pool, os.getpid)
        with pytest.raises(FireteamError, match="did you mean 'veteran'"):
            await call(pool, bot_named, "vetran")
        assert await call(pool, bytes, 1_000_000) == bytes(1_000_000)
        assert await call(pool, os.getpid) == first

    with_pool(1, scene)


def test_a_stalled_call_holds_up_only_those_that_insist_on_its_worker():
    async def scene(pool):
        home = await call(pool, os.getpid, key="slow")
        stuck = asyncio.create_task(call(pool, time.sleep, 3600, key="slow"))
        await asyncio.sleep(0)
        assert await call(pool, os.getpid, key="other") != home
        with pytest.raises(PoolBusy):
            await call(pool, os.getpid, key="slow", affinity=PATIENCE, timeout=0.05)
        assert await call(pool, os.getpid, key="slow", affinity=0.01) != home
        assert not stuck.done()
        await pool.close()
        with pytest.raises(WorkerLost):
            await stuck

    with_pool(2, scene)


def test_more_callers_than_workers_are_served_in_turn():
    async def scene(pool):
        return await asyncio.gather(*(call(pool, abs, -n, key=n % 7) for n in range(200)))

    assert with_pool(2, scene) == list(range(200))


def test_idle_and_grown_workers_are_ended():
    async def scene(pool):
        pids = [await call(pool, os.getpid)]
        pool.end_idle(0, keep=1)
        pool.end_larger(AMPLE.memory_megabytes)
        pids.append(await call(pool, os.getpid))
        pool.end_larger(1)
        pids.append(await call(pool, os.getpid))
        await asyncio.sleep(0.01)
        pool.end_idle(0, keep=0)
        return [*pids, await call(pool, os.getpid)]

    first, kept, *replacements = with_pool(1, scene)
    assert (kept, len({first, *replacements})) == (first, 3)
