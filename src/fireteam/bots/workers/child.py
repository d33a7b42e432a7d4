"""The program that a worker process runs."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import NoReturn

from fireteam.bots.workers.process import MARK, read_messages, write_message
from fireteam.engine.errors import FireteamError

_NICENESS = 10


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32" and os.environ[MARK] == "background":
        os.nice(_NICENESS)
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a bot prints goes to standard error, and what it reads is empty.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    requests: SimpleQueue[bytes] = SimpleQueue()

    def deliver(request: bytes | None) -> None:
        if request is None:
            _leave()
        requests.put(request)

    def reply(kind: str, value: object) -> None:
        try:
            write_message(outgoing, pickle.dumps((kind, value)))
        except BrokenPipeError:
            _leave()

    Thread(target=read_messages, args=(incoming, deliver), daemon=True).start()
    while True:
        _answer(requests.get(), reply)


def _leave() -> NoReturn:
    """The parent has gone: stop in the middle of any call, with whatever it started."""
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def _answer(request: bytes, reply: Callable[[str, object], None]) -> None:
    try:
        function, arguments, reports = pickle.loads(request)
        keywords = {"progress": lambda *done: reply("progress", done)} if reports else {}
        reply("returned", function(*arguments, **keywords))
    except FireteamError as error:
        reply("raised", error)
    except Exception:
        reply("raised", RuntimeError(f"a worker failed:\n{traceback.format_exc()}"))


if __name__ == "__main__":
    main()
