"""The archives of what each release stored, which `make.py` wrote."""

import json
import tarfile
from pathlib import Path

OWN = sorted(Path(__file__).parent.glob("*.tar.gz"))


def unpack(archive, folder):
    """Returns what is expected of its contents."""
    with tarfile.open(archive) as tar:
        tar.extractall(folder, filter="data")
    return json.loads((folder / "expected.json").read_text())
