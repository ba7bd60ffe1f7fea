"""The two HTTP functions. `deploy/gcp/main.py` hands them their requests."""

import logging
import os
from contextlib import suppress
from functools import cache

from flask import Request, Response, jsonify

from tarse.calls import options
from tarse.calls.errors import InputError, StorageError, TarseError
from tarse.daily.gcp.store import CloudStore
from tarse.daily.job import run_daily
from tarse.daily.page import daily_page
from tarse.daily.result import DAILY_SECONDS, daily_of
from tarse.history.feed import Feed
from tarse.history.sync import sync
from tarse.rules.calendar import ONE_DAY, parse_day, utc_day

# With two searches and a wait for a lapsing lease, this fits the function's time-out of 540 s.
_SYNC_SECONDS = 180.0

log = logging.getLogger("tarse")


def compute(request: Request) -> Response:
    """Update the past answers, then store the results of today and tomorrow (UTC).

    IAM is what keeps strangers out; the header check only stops a stray call. If the feed fails,
    the results are stored all the same, and the 503 makes Cloud Scheduler try again.
    """
    if request.method != "POST":
        return _refusal(405, "method_not_allowed", "use POST", Allow="POST")
    if request.headers.get("X-CloudScheduler") != "true":
        return _refusal(403, "forbidden", "only Cloud Scheduler may start the daily job")
    today = utc_day()
    try:
        seconds = _time_limit()
        with Feed() as feed:
            problem = sync(_store(), feed, today, seconds=_SYNC_SECONDS).problem
        runs = [run_daily(_store(), day, seconds=seconds) for day in (today, today + ONE_DAY)]
    except TarseError as error:
        log.error("The daily job failed: %s", error)
        return _refusal(500, error.code, str(error))
    if problem:
        return _refusal(503, "feed_unavailable", f"{problem}; the stored history was used")
    return jsonify(days=[daily_of(*run).to_dict() for run in runs])


def read(request: Request) -> Response:
    """The stored result of `?date=`, or of today (UTC): the page, or JSON with `?format=json`."""
    if request.method not in ("GET", "HEAD"):
        return _refusal(405, "method_not_allowed", "use GET", Allow="GET, HEAD")
    try:
        day = parse_day(request.args["date"]) if request.args.get("date") else utc_day()
    except InputError as error:
        return _refusal(400, error.code, str(error))
    try:
        result = _store().result(day)
    except TarseError as error:
        log.error("Cannot read the result of %s: %s", day, error)
        return _refusal(503, error.code, "the results cannot be read just now")
    if result is None:
        return _refusal(404, "not_found", f"no result is stored for {day}")
    accepted = request.accept_mimetypes.best_match(["text/html", "application/json"])
    if request.args.get("format") == "json" or accepted == "application/json":
        response = jsonify(daily_of(result).to_dict())
    else:
        response = Response(daily_page(result), mimetype="text/html")
    response.headers.update(
        {
            "Cache-Control": "public, max-age=300",
            "Vary": "Accept",
            "Access-Control-Allow-Origin": "*",
        }
    )
    return response


def _time_limit() -> float:
    given: str | float = os.environ.get("TARSE_DAILY_SECONDS") or DAILY_SECONDS
    with suppress(ValueError):
        given = float(given)
    return options.seconds("TARSE_DAILY_SECONDS", given)


@cache
def _store() -> CloudStore:
    try:
        project, bucket = os.environ["GOOGLE_CLOUD_PROJECT"], os.environ["TARSE_BUCKET"]
    except KeyError as error:
        raise StorageError(f"the function lacks the environment variable {error}") from None
    return CloudStore.connect(project, bucket)


def _refusal(status: int, code: str, message: str, **headers: str) -> Response:
    response = jsonify(error={"code": code, "message": message})
    response.status_code = status
    response.headers.update(headers)
    return response
