"""`make play` keeps pip's output out of sight, unless it is needed."""

import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parent.parent / "scripts" / "quietly.py"


def quietly(code):
    command = [sys.executable, SCRIPT, "Working", sys.executable, "-c", code]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_command_that_succeeds_takes_one_line():
    done = quietly("print('noise\\n' * 100_000)")
    assert (done.returncode, done.stderr, done.stdout.count("\n")) == (0, "", 1)
    assert done.stdout.startswith("Working...")


def test_a_command_that_fails_shows_its_output_and_keeps_its_status():
    done = quietly("print('the cause'); raise SystemExit(3)")
    assert (done.returncode, done.stderr) == (3, "the cause\n")
