"""The program that a worker process runs."""

import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable
from threading import Lock, Thread
from typing import NoReturn

from fireteam.bots.workers.process import HEARTBEAT, MARK, read_messages, write_message
from fireteam.kernel.errors import FireteamError

_NICENESS = 10
_HEARTBEAT_SECONDS = 0.25


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32" and os.environ[MARK] == "background":
        os.nice(_NICENESS)
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a bot prints goes to standard error, and what it reads is empty.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    writing, is_busy = Lock(), False

    def reply(kind: str, value: object) -> None:
        nonlocal is_busy
        message = pickle.dumps((kind, value))
        with writing:
            is_busy = kind == "progress"
            send(message)

    def send(message: bytes) -> None:
        try:
            write_message(outgoing, message)
        except OSError:
            _leave()

    def beat() -> None:
        """Nobody reads requests during a call, so only a write can find that the parent is gone."""
        while True:
            time.sleep(_HEARTBEAT_SECONDS)
            with writing:
                if is_busy:
                    send(pickle.dumps((HEARTBEAT, None)))

    def deliver(request: bytes | None) -> None:
        nonlocal is_busy
        if request is None:
            _leave()
        is_busy = True
        _answer(request, reply)

    Thread(target=beat, daemon=True).start()
    read_messages(incoming, deliver)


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
