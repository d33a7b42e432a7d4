"""What the workshop shows of a study agrees with the study."""

from threading import Event
from types import SimpleNamespace

from fireteam.lab.estimates import score_of
from fireteam.server.workshop import experiments
from fireteam.server.workshop.messages import NewJob
from tests.lab.support import DUEL


def outcome_of(game, text, **asked):
    job = SimpleNamespace(id="job", report=lambda done, total: None, cancelled=Event())
    return experiments.prepared(NewJob(game=game, text=text, games=2, **asked))(job)


def test_compare_plays_and_names_one_map_when_the_draft_puts_another_first():
    text = 'extends = "standard"\n[maps.docks]\n'
    outcome = outcome_of("strike-teams", text, kind="compare", bots=("random", "random"))
    assert "with map docks, mission" in outcome.finding["caption"]
    assert outcome.document.before.steps == outcome.document.after.steps
    assert "the same values" not in outcome.pages[1]


def test_tuning_through_stalls_shows_no_score_and_proposes_nothing():
    text = DUEL.format(name="Duel", knight="Knight", health=12).replace("range = 20", "range = 1")
    vary = {"classes.knight.health": (13, 14)}
    finding = outcome_of("arena", text, kind="tune", vary=vary).finding
    assert finding["verdict"].endswith("100.0% of the games stalled.")
    assert (finding["scores"], finding["changes"]) == ([], {})


def test_a_score_is_sent_rounded_as_the_report_prints_it():
    score = score_of(77, 0, 3)
    [sent] = experiments._scores([("RED", score)])
    assert (sent["value"], str(score)[:5]) == (0.962, "96.2%")
