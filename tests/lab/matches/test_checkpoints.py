import tracemalloc
from random import Random

import pytest

import fireteam
from fireteam.lab.matches.checkpoints import Checkpoints
from fireteam.lab.matches.tallies import Batch, GameRow, Tally


@pytest.fixture
def reopen(tmp_path):
    """Opens the checkpoint of one match, as a new try at its run would."""
    match = fireteam.simulate("strike-teams", "random", 1, workers=1).match

    def reopen():
        checkpoints = Checkpoints(tmp_path, [match], "request")
        return checkpoints, checkpoints.open(match, 10**7, None)

    return reopen


def tally_of(games):
    rng, tally = Random(0), Tally()
    tally.add(Batch(0, [GameRow("heroes", rng.randrange(10_000), 8) for _ in range(games)]))
    return tally


def test_a_long_run_is_written_without_a_second_copy_of_its_rows(reopen):
    checkpoints, _ = reopen()
    tally = tally_of(2010)
    checkpoints.write(tally)
    tally.compressed *= 1000
    tracemalloc.start()
    checkpoints.write(tally)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < sum(map(len, tally.compressed)) / 10
    assert reopen()[1] == tally


@pytest.mark.parametrize("kept", [0, 100, "first line", -1])
def test_a_file_that_was_cut_short_is_not_resumed(reopen, tmp_path, caplog, kept):
    reopen()[0].write(tally_of(4010))
    [path] = tmp_path.iterdir()
    whole = path.read_bytes()
    path.write_bytes(whole[: whole.index(b"\n") + 1 if kept == "first line" else kept])
    assert len(reopen()[1]) == 0
    assert "its file is damaged" in caplog.text
