"""What the workshop shows of a study agrees with the study."""

from decimal import ROUND_HALF_UP, Decimal

import fireteam
from fireteam.lab.matches.tallies import GameRow, Tally
from fireteam.lab.simulation.results import Results
from fireteam.server.messages.workshop import NewJob
from fireteam.server.tasks import experiments
from tests.lab.support import DUEL


def results_of(game, text, **asked):
    request = NewJob(game=game, text=text, games=2, **asked)
    return experiments.run_job(request, "job", lambda played, total: None)


def test_compare_plays_and_names_one_map_when_the_draft_puts_another_first(monkeypatch):
    comparisons = []

    def compare(*arguments, **keywords):
        comparisons.append(fireteam.compare(*arguments, **keywords))
        return comparisons[-1]

    monkeypatch.setattr(experiments, "compare", compare)
    text = 'extends = "standard"\n[maps.docks]\n'
    results = results_of("strike-teams", text, kind="compare", bots=("random", "random"))
    assert "with map docks, mission" in results.finding["caption"]
    (comparison,) = comparisons
    assert comparison.before.steps == comparison.after.steps
    assert "the same values" not in results.pages[1]


def test_tuning_through_stalls_shows_no_score_and_proposes_nothing():
    text = DUEL.format(name="Duel", knight="Knight", health=12).replace("range = 20", "range = 1")
    vary = {"classes.knight.health": (13, 14)}
    finding = results_of("arena", text, kind="tune", vary=vary).finding
    assert finding["verdict"].endswith("100.0% of the games stalled.")
    assert (finding["scores"], finding["changes"]) == ([], {})


def test_the_page_and_the_report_round_a_tie_alike():
    match = fireteam.simulate("strike-teams", "random", 1, workers=1).match
    rows = [GameRow("heroes", 9, 3)] * 77 + [GameRow("mastermind", 9, 3)] * 3
    results = experiments._measured("job", Results(match, Tally(uncompressed=rows)))
    # As JavaScript's toFixed rounds it.
    shown = Decimal(100 * results.finding["scores"][0]["value"]).quantize(
        Decimal("0.1"), ROUND_HALF_UP
    )
    assert f"<strong>{shown}%</strong>" in results.pages[0]
    assert shown == Decimal("96.2")
