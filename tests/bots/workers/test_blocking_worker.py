import asyncio
import os
import subprocess
import sys
import time

import pytest

from fireteam.bots.workers.blocking_worker import BlockingWorker
from fireteam.bots.workers.protocol import DeadlinePassed, WorkerLost
from tests.bots.support import PATIENCE, eventually, is_gone


@pytest.fixture
def worker():
    worker = BlockingWorker(background=True)
    yield worker
    worker.close()


def test_a_call_past_its_deadline_is_killed_and_the_next_gets_a_new_process(worker):
    first = worker.call(PATIENCE, os.getpid)
    with pytest.raises(DeadlinePassed):
        worker.call(0.05, time.sleep, 3600)
    assert is_gone(first)
    assert worker.call(PATIENCE, os.getpid) != first


def test_a_background_worker_gives_way_to_its_parent(worker):
    assert worker.call(PATIENCE, os.nice, 0) == min(19, os.nice(0) + 10)


def test_output_cannot_disturb_the_replies_or_reach_standard_output(worker, capfd):
    assert worker.call(PATIENCE, os.write, 1, b"chatter") == 7
    assert worker.call(PATIENCE, os.read, 0, 1) == b""
    assert capfd.readouterr() == ("", "chatter")


def test_it_can_be_called_while_an_event_loop_runs_as_in_a_notebook(worker):
    async def cell():
        return worker.call(PATIENCE, abs, -3)

    assert asyncio.run(cell()) == 3


def test_killing_it_ends_the_processes_that_it_started(worker):
    sleeper = "__import__('subprocess').Popen(['sleep', '3600']).pid"
    pid = worker.call(PATIENCE, eval, sleeper)
    worker.kill()
    assert eventually(lambda: is_gone(pid))


def test_an_answer_that_cannot_be_read_is_an_error_and_not_a_long_wait(worker):
    unreadable = "type('Odd', (), {'__reduce__': lambda self: (int, ('x',))})()"
    with pytest.raises(WorkerLost, match="could not be read"):
        worker.call(PATIENCE, eval, unreadable)
    assert worker.call(PATIENCE, abs, -3) == 3


def test_a_closed_worker_starts_nothing(worker):
    worker.close()
    with pytest.raises(WorkerLost):
        worker.call(PATIENCE, os.getpid)


def test_a_busy_worker_exits_when_its_parent_is_killed():
    script = (
        "from fireteam.bots.workers.blocking_worker import BlockingWorker\n"
        "BlockingWorker().call(3600, exec,"
        "'import os; print(os.getpid(), flush=True)\\nwhile True: pass')"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        pid = int(parent.stderr.readline())
        parent.kill()
    eventually(lambda: is_gone(pid))
