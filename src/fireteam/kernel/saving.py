"""Saving a file, so that a failure cannot leave it half written."""

import os
import secrets
from collections.abc import Iterable
from pathlib import Path

from fireteam.kernel.errors import refuse_file


def write_whole(path: str | os.PathLike[str], content: str | bytes | Iterable[bytes]) -> None:
    """Replace the file in one step, or raise `BadFile` and leave it as it was."""
    target = Path(path).resolve()
    scratch = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        try:
            with scratch.open("xb") as stream:
                raw = content.encode() if isinstance(content, str) else content
                stream.writelines([raw] if isinstance(raw, bytes) else raw)
                stream.flush()
                os.fsync(stream.fileno())
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise refuse_file(str(path), "", f"cannot be written: {cause}") from None
