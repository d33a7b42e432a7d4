import os
import stat

import pytest

from fireteam.engine.errors import BadFile
from fireteam.files.saving import write_whole


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_a_replaced_file_keeps_its_mode_and_its_link(tmp_path, mode):
    file, link = tmp_path / "file", tmp_path / "link"
    file.write_text("old")
    file.chmod(mode)
    link.symlink_to(file)
    write_whole(link, "new")
    assert (file.read_text(), stat.S_IMODE(file.stat().st_mode)) == ("new", mode)
    assert link.is_symlink()


def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, [b"a", b"b"])
        assert (reader.read(), pipe.is_fifo()) == (b"ab", True)


def test_a_failure_leaves_the_old_file_and_nothing_else(tmp_path):
    def parts():
        yield b"half"
        raise OSError(28, "No space left on device")

    (file := tmp_path / "file").write_text("old")
    with pytest.raises(BadFile, match="no space left"):
        write_whole(file, parts())
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("file", "old")]


def test_the_text_is_synced_before_it_takes_the_name_and_the_folder_after(tmp_path, monkeypatch):
    file, synced = tmp_path / "file", []

    def note(descriptor):
        synced.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), file.exists()))

    monkeypatch.setattr(os, "fsync", note)
    write_whole(file, "new")
    assert synced == [(False, False), (True, True)]
