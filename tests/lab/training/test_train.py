from random import Random

import pytest

import fireteam
from fireteam.bots.evaluation.network import weight_shapes
from fireteam.bots.evaluation.weights_file import built_in_network, parse_weights
from fireteam.bots.workers.cached_setup import CachedSetup
from fireteam.games import RULESETS
from fireteam.lab.random_packs import every_setup
from fireteam.lab.training.learner import loss
from fireteam.lab.training.self_play import Exploration, Task, play_task
from tests.support import GAMES, run_fireteam


def played(name, decisions, decay, setup=None):
    """Games by the built-in weights, on a pack that no run draws."""
    ruleset = RULESETS[name]
    exploration = Exploration(0.0, 0.0, 0.0, decay)
    network = built_in_network(ruleset)
    return play_task(
        Task(fireteam.__version__, ruleset, network, setup, "unseen", decisions, exploration)
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_few_seconds_of_training_lower_the_loss_on_unseen_games(name, tmp_path):
    ruleset = RULESETS[name]
    unseen = [
        played(name, 300, 1.0, CachedSetup(setup)) for setup in every_setup(ruleset, "standard")
    ]
    untrained = fireteam.train(name, tmp_path / "untrained.npz", 1, workers=1)
    fireteam.train(name, tmp_path / "trained.npz", 20_000, workers=1)
    trained = parse_weights(ruleset, (tmp_path / "trained.npz").read_bytes(), "trained.npz")
    before, after = (
        sum(loss(network.weights, each) for each in unseen)
        for network in (untrained.network, trained)
    )
    assert after < 0.8 * before


@pytest.mark.parametrize("name", GAMES)
def test_samples_have_a_row_of_each_table_and_a_target_between_0_and_1(name):
    samples = played(name, 100, 0.8)
    columns = [len(names) for names in RULESETS[name].tactics.input_names().values()]
    assert [table.shape[::2] for table in samples.tables] == [(len(samples), n) for n in columns]
    assert 0 <= samples.targets.min() < samples.targets.max() <= 1


def test_the_number_of_workers_changes_nothing(tmp_path):
    for workers in (1, 2):
        fireteam.train("strike-teams", tmp_path / f"{workers}.npz", 1500, workers=workers)
    assert (tmp_path / "1.npz").read_bytes() == (tmp_path / "2.npz").read_bytes()


def test_a_pack_starts_from_the_built_in_weights_and_changes_them(tmp_path):
    ruleset = RULESETS["strike-teams"]
    training = fireteam.train(ruleset.id, tmp_path / "own.npz", 1000, pack="clockwork", workers=1)
    game = fireteam.new_game(ruleset.id, "clockwork")
    built_in = built_in_network(ruleset, game.position).weights
    shapes = weight_shapes(ruleset.tactics.input_names())
    changes = [abs(training.network.weights[name] - built_in[name]).max() for name in shapes]
    assert 0 < max(changes) < 0.2
    assert training.record["pack"] == "clockwork"
    bot = fireteam.bot_named(f"veteran@{tmp_path}/own.npz").seated(game.waiting, Random(0))
    game.play(bot.choose(game))


def interrupted_run(tmp_path):
    """The call that makes it again, and how far it had come."""
    reached = []

    def stop_half_way(done, total):
        reached.append(done)
        if done > total / 2:
            raise KeyboardInterrupt

    def run(**more):
        out, folder = tmp_path / "out.npz", tmp_path / "runs"
        return fireteam.train("strike-teams", out, 2000, workers=1, resume=folder, **more)

    (tmp_path / "out.npz").write_bytes(b"older weights")
    with pytest.raises(KeyboardInterrupt):
        run(progress=stop_half_way)
    return run, reached[-1]


def test_an_interrupted_run_leaves_the_old_file_and_goes_on(tmp_path):
    run, reached = interrupted_run(tmp_path)
    assert (tmp_path / "out.npz").read_bytes() == b"older weights"
    assert run(seed=1).resumed == 0
    assert run().resumed == reached
    assert list((tmp_path / "runs").iterdir()) == []


def test_damaged_progress_is_named_and_not_used(tmp_path, caplog):
    run, _ = interrupted_run(tmp_path)
    [saved] = (tmp_path / "runs").iterdir()
    saved.write_bytes(saved.read_bytes()[:-100])
    assert run().resumed == 0
    assert f"{saved} is damaged" in caplog.text


def test_a_file_that_cannot_be_written_is_refused_before_any_game(tmp_path):
    reports = []
    with pytest.raises(fireteam.BadFile, match="there is no folder"):
        fireteam.train("arena", tmp_path / "absent/a.npz", 1, progress=lambda *r: reports.append(r))
    assert reports == []


def test_a_cluster_makes_the_same_weights(tmp_path):
    from distributed import LocalCluster

    with LocalCluster(n_workers=1, processes=False, protocol="tcp", dashboard_address=None) as dask:
        fireteam.train("strike-teams", tmp_path / "dask.npz", 600, cluster=dask.scheduler_address)
    fireteam.train("strike-teams", tmp_path / "local.npz", 600, workers=1)
    assert (tmp_path / "dask.npz").read_bytes() == (tmp_path / "local.npz").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--out", "kept.npz"], "kept.npz: it exists already; choose another name"),
        (["--out", "absent/new.npz"], "there is no folder absent"),
        (["--start", "kept.npz"], "kept.npz: is damaged"),
        (["--start", "absent.npz"], "absent.npz: cannot be read"),
        (["--positions", "0"], "positions must be from 1 to"),
        (["--pack", "absent"], "absent"),
    ],
)
def test_the_command_refuses_bad_input_before_it_trains(arguments, cause, tmp_path):
    (tmp_path / "kept.npz").write_bytes(b"hours of work")
    done = run_fireteam("train", "arena", *arguments, cwd=tmp_path)
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"hours of work"]
