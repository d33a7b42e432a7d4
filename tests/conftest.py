"""What holds for the whole suite."""

import gc
import os

import pytest
from hypothesis import HealthCheck, settings
from mypy_extensions import i64

# Interpreted, `i64(x)` only returns `int(x)`, but through a Python function that would take a
# quarter of the time of the engine's tests.
type(i64).__call__ = int

# The same examples on every run, and no limit that a busy machine could miss.
settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_collection_finish():
    """What has been imported stays for good, so garbage collection need not look at it again."""
    gc.freeze()


def _fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))
