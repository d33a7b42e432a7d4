"""However a run is shared out, killed or interrupted, a seed gives the same results."""

import os
import signal
import socket

import pytest
from distributed import LocalCluster

import fireteam
from fireteam.lab.matches import executors
from fireteam.lab.matches.runner import Cancelled
from fireteam.lab.simulation.simulate import simulate
from tests.bots.support import children
from tests.lab.support import Midway, duel

GAMES = 80


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    pack = duel(tmp_path_factory.mktemp("pack"))

    def run(seed=5, **settings):
        bots = {"bots": "veteran,rookie", "check_with": "veteran", "swap": True}
        return simulate(
            "arena", games=GAMES, pack=pack, details=True, seed=seed, **bots, **settings
        )

    return run


def everything(results):
    return results.to_json(), results.tally, results.check.tally


@pytest.fixture(scope="module")
def expected(run):
    return everything(run(workers=1))


def test_two_workers_agree_with_one_though_both_are_killed(run, expected):
    before = children()

    def kill():
        workers = children() - before
        assert len(workers) == 2
        for pid in workers:
            os.kill(pid, signal.SIGKILL)

    midway = Midway(kill)
    assert everything(run(workers=2, progress=midway)) == expected
    assert midway.reached
    assert children() <= before


def test_a_cluster_agrees_though_a_worker_is_killed(run, expected, tmp_path):
    with LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        processes=True,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},  # Its health page: any free port.
        local_directory=str(tmp_path),
    ) as cluster:
        midway = Midway(lambda: os.kill(cluster.workers[0].pid, signal.SIGKILL))
        assert everything(run(cluster=cluster.scheduler_address, progress=midway)) == expected
    assert midway.reached


def test_a_scheduler_that_is_not_there_is_named(run, monkeypatch):
    monkeypatch.setattr(executors, "_CONNECT_SECONDS", 0.1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(fireteam.FireteamError, match="cannot reach the Dask scheduler"):
            run(cluster=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")


def interrupt(run, folder, **settings):
    midway = Midway()
    with pytest.raises(Cancelled):
        run(workers=1, resume=folder, progress=midway, cancelled=lambda: midway.reached, **settings)


def test_an_interrupted_run_goes_on_from_where_it_was(run, expected, tmp_path):
    interrupt(run, tmp_path)
    results = run(workers=1, resume=tmp_path)
    assert results.resumed > 0
    assert everything(results) == expected
    assert list(tmp_path.iterdir()) == []


def test_neither_another_runs_progress_nor_a_damaged_file_is_resumed(run, expected, tmp_path):
    interrupt(run, tmp_path)
    [checkpoint] = tmp_path.iterdir()
    checkpoint.write_bytes(checkpoint.read_bytes()[:-9])
    interrupt(run, tmp_path, seed=6)
    results = run(workers=1, resume=tmp_path)
    assert results.resumed == 0
    assert everything(results) == expected


def test_cancelling_stops_a_worker_in_the_middle_of_a_game():
    before = children()
    with pytest.raises(Cancelled):
        simulate(
            "arena", "elite:999999999", 1, background=True, cancelled=lambda: children() - before
        )
    assert children() <= before


def test_comparing_a_pack_with_itself_does_not_claim_to_have_resumed(tmp_path):
    same = ("strike-teams", "reference", "reference", "random", 2)
    assert fireteam.compare(*same, workers=1, resume=tmp_path).resumed == 0
