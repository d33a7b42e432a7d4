"""Run a long command behind one line of progress, and show its output only if it fails.

    python scripts/quietly.py "Compiling the engine" pip wheel .

The Makefile runs it before anything is installed, so it needs only the standard library.
"""

import subprocess
import sys
import time

# Where the output is a log and not a terminal, a line cannot be rewritten, so it gains a dot.
_SECONDS_A_DOT = 5


def run(label: str, command: list[str]) -> int:
    start, is_terminal = time.monotonic(), sys.stdout.isatty()
    print(f"{label}...", end="", flush=True)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        while process.returncode is None:
            try:
                output, _ = process.communicate(timeout=1 if is_terminal else _SECONDS_A_DOT)
            except subprocess.TimeoutExpired:
                counter = f"\r{label}... {time.monotonic() - start:.0f} s"
                print(counter if is_terminal else ".", end="", flush=True)
    outcome = "failed:" if process.returncode else f"done in {time.monotonic() - start:.0f} s"
    print(f"\r{label}... {outcome}" if is_terminal else f" {outcome}", flush=True)
    if process.returncode:
        sys.stderr.buffer.write(output)
    return process.returncode


if __name__ == "__main__":
    try:
        sys.exit(run(sys.argv[1], sys.argv[2:]))
    except KeyboardInterrupt:
        sys.exit("\nStopped.")
