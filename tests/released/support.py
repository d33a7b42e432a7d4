"""The archives of what each release stored, which `make.py` wrote."""

import json
import tarfile
from pathlib import Path

OWN = sorted(Path(__file__).parent.glob("*.tar.gz"))


def unpack(archive, folder):
    """Returns what is expected of its contents."""
    with tarfile.open(archive) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)  # New in Python 3.11.4.
        tar.extractall(folder)
    return json.loads((folder / "expected.json").read_text())
