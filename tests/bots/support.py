"""Watching processes."""

import time

import psutil

PATIENCE = 120


def eventually(condition):
    """The condition's first true value."""
    ends = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < ends, "it never happened"
        time.sleep(0.02)
    return found


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def children():
    return {child.pid for child in psutil.Process().children()}
