import json
import math
from random import Random

import pytest

import fireteam
from fireteam.files.dotted_keys import leaves
from fireteam.files.packs import load_pack
from fireteam.games import RULESETS
from fireteam.lab.matches.study_defaults import study_defaults
from fireteam.lab.statistics.estimates import score_of
from fireteam.lab.tuning.parameters import Parameter, least_overlay, parameters_of, with_values
from fireteam.lab.tuning.surrogate import SurrogateModel, change_of, share_constraint
from fireteam.lab.tuning.trials import worst_miss
from fireteam.lab.tuning.tune import tune
from tests.lab.support import FAIR_HEALTH, duel
from tests.support import run_fireteam


def test_tune_repairs_a_pack_that_was_skewed_on_purpose(tmp_path):
    out = tmp_path / "tuned.toml"
    done = run_fireteam(
        *("tune", "arena", "--pack", duel(tmp_path, 28), "--out", out, "--games", 60, "--json"),
        *("--vary", "classes.knight.health=4:28:8", "--tolerance", "15%", "--workers", 1),
        *("--fresh", "--report", tmp_path / "tuning.html"),
    )
    summary = json.loads(done.stdout)
    assert (done.returncode, summary["reached"]) == (0, True)
    assert summary["trials"][0]["score"] > 0.8
    assert summary["changes"] == {"classes.knight.health": [28, FAIR_HEALTH]}
    assert (
        summary["check"]["bots"] == [f"elite:{study_defaults(RULESETS['arena']).check_budget}"] * 2
    )
    assert load_pack(RULESETS["arena"], out).values.classes["knight"].health == FAIR_HEALTH
    assert "is met" in (tmp_path / "tuning.html").read_text(encoding="utf-8")


def test_a_target_out_of_reach_is_admitted_and_the_original_is_overwritten_only_by_force(tmp_path):
    pack = duel(tmp_path, 40)
    tuning = tune("arena", {"classes.knight.health": (39, 40)}, pack=pack, games=10, workers=1)
    assert not tuning.reached
    assert "was not met" in str(tuning)
    written = pack.read_text()
    with pytest.raises(fireteam.BadFile, match="force=True"):
        tuning.save(pack)
    assert pack.read_text() == written
    tuning.save(pack, force=True)
    assert load_pack(RULESETS["arena"], pack).data == tuning.pack.data


def test_the_model_finds_the_least_change_among_many_values():
    parameters = [Parameter(name, 10, tuple(range(21))) for name in "abcde"]
    model, rng = SurrogateModel(parameters, 0.45, 0.55), Random(0)

    def truth(point):
        a, b, c = (value - 10 for value in point[:3])
        return 1 / (1 + math.exp(-(1.6 + 0.4 * a - 0.1 * b + 0.05 * c)))

    scores, point, best = {}, (10,) * 5, None
    while point is not None and len(scores) < 20:
        scores[point] = (truth(point) + rng.gauss(0, 0.01), 2000)
        best = point if abs(scores[point][0] - 0.5) < 0.04 else best
        point = model.next_point(scores, set(scores), best and change_of(parameters, best))
    assert best == (6, 10, 10, 10, 10)


@pytest.mark.parametrize(
    ("key", "bounds", "fix"),
    [
        ("classes.scout.helth", (1, 9), "classes.scout.health"),
        ("classes.scout.health", (9, 1), "must be below"),
        ("classes.scout.health", (1.5, 9), "whole number"),
        ("classes.scout.health", (0, 9), "cannot be 0"),
        ("classes.scout.move", (1, 9, 0), "step above 0"),
        ("classes.scout.move", (1, math.nan), "give its range"),
    ],
)
def test_a_bad_range_is_refused_with_its_fix(key, bounds, fix):
    with pytest.raises(fireteam.FireteamError, match=fix):
        parameters_of(load_pack(RULESETS["arena"], "reference"), {key: bounds})


def test_a_value_inherited_from_a_changed_class_is_no_longer_the_rulebooks(tmp_path):
    path = tmp_path / "mini.toml"
    path.write_text(
        'extends = "reference"\nrulebook = ["classes.mini.range"]\n'
        'classes.mini = { extends = "heavy", name = "Mini" }\n'
    )
    pack = fireteam.new_game("arena", path).setup.pack
    assert with_values(pack, {"classes.heavy.dice": 2}).from_rulebook("classes.mini.range")
    assert not with_values(pack, {"classes.heavy.range": 3}).from_rulebook("classes.mini.range")


def test_a_tuned_value_that_stayed_is_written_if_it_would_inherit_a_change(tmp_path):
    mini = 'classes.mini = { extends = "heavy", name = "Mini" }'
    (tmp_path / "mine.toml").write_text(f'extends = "reference"\n{mini}')
    pack = load_pack(RULESETS["arena"], tmp_path / "mine.toml")
    values = {"classes.heavy.health": 25, "classes.mini.health": 30, "classes.scout.health": 13}
    written = least_overlay(pack, values, ["classes.heavy.health"])
    assert written == {"classes": {"heavy": {"health": 25}, "mini": {"health": 30}}}


def test_a_changed_value_is_no_longer_the_rulebooks():
    pack = with_values(load_pack(RULESETS["arena"], "reference"), {"classes.sniper.dice": 4})
    assert not pack.from_rulebook("classes.sniper.dice")
    assert pack.from_rulebook("classes.sniper.aim.dice")


def test_a_value_outside_any_table_can_be_varied():
    assert with_values(load_pack(RULESETS["arena"], "reference"), {"base": 1.1}).values.base == 1.1


def test_a_value_inside_a_list_changes_alone():
    pack = load_pack(RULESETS["strike-teams"], "clockwork")
    before = dict(leaves(pack.data))
    key = "missions.stop-the-clock.stages.2.objectives.0.heroes"
    after = with_values(pack, {key: before[key] + 1})
    assert dict(leaves(after.data)) == before | {key: before[key] + 1}
    assert list(after.data["missions"]) == list(pack.data["missions"])


def test_the_model_turns_away_from_values_that_stall():
    model = SurrogateModel([Parameter("range", 10, tuple(range(21)))], 0.45, 0.55)
    scores = {(10,): (0.8, 300), (8,): (0.5, 0), (6,): (0.5, 0)}
    unscored = {(10,): (0.0, 300), (8,): (1.0, 300), (6,): (1.0, 300)}
    assert model.next_point(scores, set(scores), None, [share_constraint(unscored, 0.1)]) > (10,)


def test_a_few_unfinished_games_can_only_take_a_score_further_from_its_target():
    assert worst_miss(score_of(100, 0, 100), 0, 0.5) == 0
    assert worst_miss(score_of(50, 0, 42, 8), 0.08, 0.5) == pytest.approx(0.08)
