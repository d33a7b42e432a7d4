"""The program that a worker process runs."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import IO, NoReturn

from fireteam.bots.workers.protocol import SIZE_BYTES, WORKER_VARIABLE, kill_group, with_size
from fireteam.engine.errors import FireteamError

_NICENESS = 10


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        if "--new-group" in sys.argv:
            os.setpgrp()  # So that it can be killed together with whatever it starts.
        if os.environ[WORKER_VARIABLE] == "background":
            os.nice(_NICENESS)
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a bot prints goes to standard error, and what it reads is empty.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    requests: SimpleQueue[bytes] = SimpleQueue()

    def reply(kind: str, value: object) -> None:
        try:
            outgoing.write(with_size(pickle.dumps((kind, value))))
            outgoing.flush()
        except BrokenPipeError:
            _exit_with_children()

    Thread(target=_read_requests, args=(incoming, requests), daemon=True).start()
    while True:
        _answer(requests.get(), reply)


def _read_requests(pipe: IO[bytes], requests: SimpleQueue[bytes]) -> NoReturn:
    """It reads during a call too, and so notices at once when the parent has gone."""
    while len(head := pipe.read(SIZE_BYTES)) == SIZE_BYTES:
        size = int.from_bytes(head)
        if len(request := pipe.read(size)) < size:
            break
        requests.put(request)
    _exit_with_children()


def _exit_with_children() -> NoReturn:
    """Stop in the middle of any call, together with any process that it started."""
    kill_group(os.getpid())
    os._exit(0)


def _answer(request: bytes, reply: Callable[[str, object], None]) -> None:
    try:
        function, arguments, has_progress = pickle.loads(request)
        keywords = {"progress": lambda *done: reply("progress", done)} if has_progress else {}
        reply("returned", function(*arguments, **keywords))
    except FireteamError as error:
        reply("raised", error)
    except Exception:
        reply("raised", RuntimeError(f"a worker failed:\n{traceback.format_exc()}"))


if __name__ == "__main__":
    main()
