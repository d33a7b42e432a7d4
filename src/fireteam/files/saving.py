"""Saving a file, so that neither a failure nor a power cut can leave it half written."""

import contextlib
import errno
import os
import stat
import sys
from collections.abc import Iterable
from pathlib import Path

from fireteam.engine.errors import refuse_file

if sys.platform == "darwin":
    import fcntl


def write_whole(path: str | os.PathLike[str], content: str | bytes | Iterable[bytes]) -> None:
    """Replace the file in one step, or raise `BadFile` and leave it as it was.

    A replaced file keeps its permissions, and a link to it stays a link. A pipe, or a device such
    as the terminal, is written to and not replaced.
    """
    try:
        raw = content.encode() if isinstance(content, str) else content
        _write(Path(path), [raw] if isinstance(raw, bytes) else raw)
    except (OSError, ValueError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).lower()
        raise refuse_file(str(path), "", f"cannot be written: {cause}") from None


def check_writable(path: Path) -> None:
    """Raise `BadFile` now if it is clear that saving there would fail after the work."""
    if "\0" in str(path):
        raise refuse_file(str(path), "", "a file's name cannot hold a null character")
    if path.is_dir():
        raise refuse_file(str(path), "", "is a folder; name a file")
    if is_stream(path):
        return
    folder = Path(os.path.realpath(path)).parent if path.is_symlink() else path.parent
    if not folder.is_dir():
        raise refuse_file(str(path), "", f"there is no folder {folder}; make it first")
    if not os.access(folder, os.W_OK):
        raise refuse_file(str(path), "", "its folder cannot be written to")
    if path.exists() and not path.is_file():
        raise refuse_file(str(path), "", "is not an ordinary file; choose another name")
    if path.exists() and not os.access(path, os.W_OK):
        raise refuse_file(str(path), "", "is read-only; choose another name")


def is_stream(path: Path) -> bool:
    """Whether it is a pipe, or a device such as the terminal, where writing replaces nothing."""
    return path.is_fifo() or path.is_char_device()


def sync_folder(folder: Path) -> None:
    """Put a folder's list of names on the disk. Windows and some network drives cannot."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def sync(descriptor: int) -> None:
    """Wait until what was written to an open file is on the disk."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        # There, fsync stops at the drive's cache. Not every file system can go further.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _write(path: Path, parts: Iterable[bytes]) -> None:
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old is None:
        _replace(path.resolve(), parts, None)
    elif is_stream(path):
        with path.open("wb") as stream:
            stream.writelines(parts)
    elif not stat.S_ISREG(old.st_mode):
        raise OSError("is a directory" if path.is_dir() else "it is not an ordinary file")
    elif not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    else:
        _replace(path.resolve(), parts, old)


def _replace(target: Path, parts: Iterable[bytes], old: os.stat_result | None) -> None:
    scratch = target.parent / f".{os.urandom(8).hex()}.part"
    # Nobody else may open the new text of a private file, even for a moment.
    mode = 0o666 if old is None else 0o600
    try:
        with open(scratch, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
            stream.writelines(parts)
            stream.flush()
            if old is not None:
                _copy_permissions(old, scratch)
            sync(stream.fileno())
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)
    sync_folder(target.parent)


def _copy_permissions(old: os.stat_result, new: Path) -> None:
    """As far as the user's rights and the file system allow."""
    if sys.platform != "win32":
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with contextlib.suppress(OSError):
                os.chown(new, owner, group)
    with contextlib.suppress(OSError):
        new.chmod(stat.S_IMODE(old.st_mode))
