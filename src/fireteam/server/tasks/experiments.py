"""Measuring, comparing or tuning a draft in the lab, and summing up the result for the page."""

from collections.abc import Iterable
from typing import Any

from fireteam.bots.spec import BotSpec, bot_named
from fireteam.bots.workers.protocol import Progress
from fireteam.engine.errors import FireteamError
from fireteam.files.dotted_keys import leaves
from fireteam.files.packs import Pack
from fireteam.lab.comparison.compare import compare
from fireteam.lab.matches.conditions import Conditions
from fireteam.lab.reports.base_result import BaseResult
from fireteam.lab.simulation.results import Results, SampleGame
from fireteam.lab.simulation.simulate import simulate
from fireteam.lab.statistics.endings import endings_text
from fireteam.lab.statistics.estimates import Estimate, rounded
from fireteam.lab.tuning.parameters import one_sided_overlay
from fireteam.lab.tuning.tune import tune
from fireteam.server.messages.workshop import JobResults, JobSummary, NewJob, SampleFile, Score

_REPORT = "Balance report"


def check_job(wanted: NewJob) -> tuple[Pack, Pack | None, list[BotSpec]]:
    """The draft's pack, the one that it extends, and the bots; or why the job cannot run."""
    draft = wanted.draft()
    pack, base = draft.pack(), draft.base()
    bots = [bot_named(name, files=False) for name in wanted.bots]
    if wanted.kind == "compare" and base is None:
        raise FireteamError("This pack extends no other, so there is nothing to compare it with.")
    return pack, base, bots


def run_job(wanted: NewJob, job: str, progress: Progress) -> JobResults:
    pack, base, bots = check_job(wanted)
    settings: dict[str, Any] = {
        "bots": bots,
        "check_games": None if wanted.check else 0,
        "map": wanted.map,
        "mission": wanted.mission,
        "background": True,
        "progress": progress,
    }
    if wanted.games is not None:
        settings["games"] = wanted.games
    if wanted.kind == "tune":
        return _tuned(wanted, pack, settings)
    if wanted.kind == "compare" and base is not None:
        return _compared(job, base, pack, settings)
    return _measured(job, simulate(pack.ruleset.id, pack=pack, details=True, **settings))


def _scores(estimates: Iterable[tuple[str, Estimate]]) -> list[Score]:
    """Rounded here, as the page would round a tie differently from the report under it."""
    return [
        {
            "label": label,
            "value": rounded(each.value),
            "low": rounded(each.low),
            "high": rounded(each.high),
        }
        for label, each in estimates
        if each.is_measured
    ]


def _non_default_cautions(pack: Pack, played: Conditions) -> list[str]:
    """Applying tuned numbers leaves the draft's default map and mission as they were."""
    return [
        f"These values were tuned for the {kind} {name}, which is not your pack's first. "
        "Choose it when you play."
        for kind, name in (("map", played.map), ("mission", played.mission))
        if name is not None and name != next(iter(pack.data[f"{kind}s"]))
    ]


def _job_results(
    finding: JobSummary, rows: BaseResult, pages: list[str], samples: list[SampleGame]
) -> JobResults:
    files = [
        SampleFile(name=f"{sample.title} (game {sample.number})", text=sample.file_text())
        for sample in samples
    ]
    return JobResults(finding, rows.csv(), pages, files)


def _report(job: str, results: Results) -> str:
    return results.html(lambda sample: f"/workshop?job={job}&sample={sample}")


def _measured(job: str, results: Results) -> JobResults:
    scores = [(results.names[side], results.side_score(side)) for side in results.sides]
    side, name = results.sides[0], results.names[results.sides[0]]
    if results.drawn_stalls:
        scores.append((f"{name}, with stalls as draws", results.rules_score(side)))
    if (check := results.check) is not None:
        scores.append((f"{name}, checked with {check.players}", check.rules_score(side)))
    finding: JobSummary = {
        "verdict": results.verdict,
        "caption": (
            f"Each side's score in {results.heading}, with {results.conditions}. "
            f"Endings: {endings_text(results.endings)}"
        ),
        "scores": _scores(scores),
        "cautions": results.cautions,
        "samples": [sample.title for sample in results.samples],
        "changes": {},
        "one_sided_edits": {},
        "reports": [_REPORT],
    }
    return _job_results(finding, results, [_report(job, results)], results.samples)


def _compared(job: str, base: Pack, pack: Pack, settings: dict[str, Any]) -> JobResults:
    comparison = compare(pack.ruleset.id, base, pack, details=True, **settings)
    comparison.labels = base.name, "your pack"
    before, after, side = comparison.before, comparison.after, comparison.side
    played = [(base.name, before), ("Your pack", after)]
    played += [
        (f"{label}, checked with {each.check.players}", each.check)
        for label, each in played
        if each.check is not None
    ]
    checked = ""
    if (check := comparison.check) is not None:
        checked = f", and {check.difference} in a check of {check.after.games:,} on each"
    stalls = ", with stalls as draws" if any(each.drawn_stalls for _, each in played) else ""
    finding: JobSummary = {
        "verdict": comparison.verdict,
        "caption": (
            f"The score of {after.names[side]} in {after.heading}, on each pack, "
            f"with {comparison.conditions}{stalls}. "
            f"The difference is {comparison.difference}{checked}. "
            f"Endings with {base.name}: {endings_text(before.endings)}. "
            f"With your pack: {endings_text(after.endings)}"
        ),
        "scores": _scores((label, each.rules_score(side)) for label, each in played),
        "cautions": comparison.cautions,
        "samples": [sample.title for sample in after.samples],
        "changes": {},
        "one_sided_edits": {},
        "reports": [_REPORT, "Comparison"],
    }
    return _job_results(
        finding, comparison, [_report(job, after), comparison.html()], after.samples
    )


def _tuned(wanted: NewJob, pack: Pack, settings: dict[str, Any]) -> JobResults:
    tuning = tune(
        pack.ruleset.id,
        wanted.vary,
        pack=pack,
        target=wanted.target,
        max_draws=wanted.max_draws,
        min_turns=wanted.min_turns,
        max_turns=wanted.max_turns,
        **settings,
    )
    fresh = tuning.confirmation
    proposed = tuning.changes if tuning.conclusive else {}
    one_sided = one_sided_overlay(pack, tuning.chosen.values) if proposed else {}
    finding: JobSummary = {
        "verdict": tuning.verdict,
        "caption": (
            f"The score of {fresh.names[tuning.side]}, with {fresh.conditions}. "
            f"Limits: {tuning.limits}. Endings on fresh seeds: {endings_text(fresh.endings)}"
        ),
        "scores": _scores((each.label, each.score) for each in tuning.measures),
        "cautions": [*_non_default_cautions(pack, fresh.conditions), *tuning.cautions],
        "samples": [],
        "changes": {key: after for key, (_, after) in proposed.items()},
        "one_sided_edits": dict(leaves(one_sided)),
        "reports": ["Tuning report"],
    }
    return _job_results(finding, tuning, [tuning.html()], [])
