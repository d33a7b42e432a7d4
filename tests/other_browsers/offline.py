"""Running a program where there is no network but loopback, on Linux.

Firefox and WebKit make requests of their own in the background, and no setting stops them all.
"""

import os
import shutil
import subprocess
import sys

from tests.support import ROOT

_PATH = os.environ["PATH"] + os.pathsep + "/usr/sbin"


def _in_namespace(*command):
    # With process ids of its own too, so that whatever the command leaves running ends with it.
    unshare = ["unshare", "--net", "--pid", "--mount-proc", "--kill-child"]
    if os.geteuid() != 0:
        unshare.append("--map-root-user")
    return subprocess.run(
        [*unshare, "sh", "-c", 'ip link set lo up && "$@"', "sh", *map(str, command)],
        cwd=ROOT,
        env={**os.environ, "PATH": _PATH},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


def obstacle(*programs):
    """Why these programs cannot be run offline here, or None."""
    for program in ("unshare", "ip", *programs):
        if not shutil.which(program, path=_PATH):
            return f"{program} is not installed"
    trial = _in_namespace("true")
    return f"no network namespace: {trial.stdout.strip()}" if trial.returncode else None


def run_module(name, *arguments):
    return _in_namespace(sys.executable, "-m", name, *arguments)


def assert_offline():
    # Some kernels put tunnels in every namespace, but these are down and have no route.
    interfaces = subprocess.check_output(["ip", "-brief", "link", "show", "up"], text=True)
    names = [line.split()[0] for line in interfaces.splitlines()]
    assert names == ["lo"], "start this through `offline.run_module`"
