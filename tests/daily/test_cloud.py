"""What only the cloud back end has: the bucket, leases, and the functions of deploy/gcp."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from emulators import listening
from made_up_days import DAY, made_up_history, made_up_result
from release.test_stored import STORED, assert_is_the_days_result

from tarse.calls.errors import StorageError
from tarse.daily.job import run_daily
from tarse.daily.result import daily_of
from tarse.history.answers import history_csv
from tarse.rules.calendar import ONE_DAY, latest_day, utc_day

cloud = pytest.importorskip("tarse.daily.gcp.store", reason="the gcp extra is not installed")

DEPLOY = Path(__file__).parents[2] / "deploy" / "gcp"
SAMPLES = Path(__file__).parent / "samples"
SCHEDULER = {"X-CloudScheduler": "true"}


@contextmanager
def function(name):
    command = [sys.executable, "-m", "functions_framework", f"--source={DEPLOY / 'main.py'}"]
    command += [f"--target={name}", "--host=127.0.0.1", "--port={port}"]
    with (
        listening(command, {**os.environ, "TARSE_DAILY_SECONDS": "0"}) as host,
        httpx.Client(base_url=f"http://{host}", timeout=None) as client,
    ):
        yield client


def test_the_job_plays_on_the_buckets_own_lists(cloud_store, bucket):
    bucket.blob("answers.txt").upload_from_string("CIGAR\r\nREBUT\r\nSISSY\r\nQQQQQ\r\n")
    cloud_store.add_days({DAY - ONE_DAY: "cigar"})
    assert run_daily(cloud_store, DAY, seconds=0, threads=1).result.pool == 3


def test_seeding_keeps_what_is_there(bucket, tmp_path):
    store = cloud.CloudStore.connect(bucket.name, bucket.name)
    with pytest.raises(StorageError, match="seed the bucket"):
        store.lists()
    bucket.blob("answers.txt").upload_from_string("cigar\n")
    bucket.blob("past-answers.csv").upload_from_string("2021-06-19,zonal\n")
    (tmp_path / "h.csv").write_text(history_csv(made_up_history(DAY)))
    seed = [sys.executable, DEPLOY / "seed.py", bucket.name, bucket.name, "--history", "h.csv"]
    assert b"30 past answers" in subprocess.check_output(seed, cwd=tmp_path)
    assert (store.lists().answers, len(store.lists().guesses)) == (("cigar",), 14_855)
    assert next(iter(store.history().days.values())) == "zonal"


def test_version_1_opens_and_a_newer_one_is_left_alone(cloud_store, bucket):
    text = (SAMPLES / "past-answers-1.csv").read_text()
    bucket.blob("past-answers.csv").upload_from_string(text)
    record = json.loads((SAMPLES / "result-1.json").read_text())
    cloud_store._results.document(str(DAY)).set(record)
    assert cloud_store.history() == made_up_history(DAY)
    assert cloud_store.result(DAY) == made_up_result()

    newer = text.replace("version 1", "version 2")
    bucket.blob("past-answers.csv").upload_from_string(newer)
    with pytest.raises(StorageError, match="version 2"):
        cloud_store.add_days({DAY: "cigar"})
    assert bucket.blob("past-answers.csv").download_as_text() == newer


def test_what_release_2_stored_opens(cloud_store, bucket):
    bucket.blob("past-answers.csv").upload_from_string((STORED / "past-answers.csv").read_bytes())
    cloud_store._results.document(str(DAY)).set(json.loads((STORED / "result.json").read_text()))
    assert cloud_store.history() == made_up_history(DAY)
    assert_is_the_days_result(daily_of(cloud_store.result(DAY)).to_dict())


def test_the_turn_of_a_job_that_died_lapses(cloud_store, bucket):
    dead = cloud.CloudStore.connect(bucket.name, bucket.name, lease=0.2).turn(DAY)
    dead.__enter__()
    with cloud_store.turn(DAY):
        dead.__exit__(None, None, None)  # had it only been slow, it must not free our turn
        assert len(cloud_store._database.collection("tarse-leases").get()) == 1


def test_compute_serves_only_the_scheduler_and_outlasts_the_feed(cloud_store, feed):
    today = utc_day()
    cloud_store.add_days(made_up_history(today - ONE_DAY).days)
    with function("compute") as compute:
        assert compute.get("/", headers=SCHEDULER).status_code == 405
        assert compute.post("/").status_code == 403
        assert not feed.requests
        feed.fault = "html"
        outage = compute.post("/", headers=SCHEDULER)
        assert (outage.status_code, outage.json()["error"]["code"]) == (503, "feed_unavailable")
        assert cloud_store.result(today + ONE_DAY).days_behind == 2
        feed.fault = None
        reply = compute.post("/", headers=SCHEDULER).json()
    assert [(day["computed"], day["days_behind"]) for day in reply["days"]] == [(True, 0)] * 2
    assert cloud_store.history()[today] == feed.answer(today)
    assert max(feed.requests) < latest_day()


def test_read_gives_the_page_or_json_and_computes_nothing(cloud_store):
    cloud_store.save_result(made_up_result())
    document = daily_of(made_up_result()).to_dict()
    with function("read") as read:
        assert "5.7500 bits" in read.get(f"/?date={DAY}").text
        assert read.get(f"/?date={DAY}&format=json").json() == document
        assert read.get(f"/?date={DAY}", headers={"Accept": "application/json"}).json() == document
        assert read.get("/").status_code == 404
        assert read.get("/?date=soon").json()["error"]["code"] == "bad_option"
        assert read.post("/").status_code == 405
    assert cloud_store.result(utc_day()) is None
