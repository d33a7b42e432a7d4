"""Routes that start simulations, and serve their results."""

from typing import TypeVar

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response

from fireteam.server.api.context import context_of
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.workshop.drafts import in_worker
from fireteam.server.errors import RequestError
from fireteam.server.messages.workshop import JobResults, JobStatus, NewJob, SampleFile
from fireteam.server.tasks import workshop

T = TypeVar("T")
# A report shows text from a pack, so it may run no script and is not of this site's origin.
_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'; "
    "sandbox allow-downloads allow-top-navigation-by-user-activation"
)

router = APIRouter(prefix="/jobs", route_class=JsonRoute)


def _results(request: Request, job: str) -> JobResults:
    if (results := context_of(request).jobs.get(job).results) is None:
        raise RequestError(404, "That simulation has not finished.")
    return results


def _numbered(items: list[T], number: int) -> T:
    if not 0 <= number < len(items):
        raise RequestError(404, "That simulation has no such report or game.")
    return items[number]


@router.post("", status_code=202)
async def start_job(request: Request, body: NewJob) -> JobStatus:
    """Measure, compare or tune a pack. Ask for the job until it has ended."""
    await in_worker(request, workshop.check_job, body)
    bounds = context_of(request).workers.bounds("workshop", loading=True)
    return (await context_of(request).jobs.start(body, bounds)).report()


@router.get("/{job}")
async def job_progress(request: Request, job: str) -> JobStatus:
    return context_of(request).jobs.get(job).report()


@router.delete("/{job}")
async def cancel_job(request: Request, job: str) -> JobStatus:
    found = context_of(request).jobs.get(job)
    await found.stop()
    return found.report()


@router.get("/{job}/reports/{number}", response_class=HTMLResponse)
async def job_report(request: Request, job: str, number: int) -> Response:
    page = _numbered(_results(request, job).pages, number)
    return HTMLResponse(page, headers={"content-security-policy": _REPORT_POLICY})


@router.get("/{job}/rows", response_class=Response)
async def job_rows(request: Request, job: str) -> Response:
    """A line of CSV for each game, pair of games or trial."""
    saved_as = {"content-disposition": 'attachment; filename="rows.csv"'}
    return Response(_results(request, job).csv, media_type="text/csv", headers=saved_as)


@router.get("/{job}/samples/{number}")
async def job_sample(request: Request, job: str, number: int) -> SampleFile:
    return _numbered(_results(request, job).samples, number)
