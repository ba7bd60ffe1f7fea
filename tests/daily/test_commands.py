"""`tarse history`, `daily` and `backtest`, and the first move that `daily` stores."""

import json
import subprocess
import sys

import pytest
from command_line import refusal, reply, tarse
from made_up_days import DAY, made_up_history, made_up_result

from tarse import load_history
from tarse.daily.page import daily_page
from tarse.daily.result import rating
from tarse.daily.store import LocalStore
from tarse.history.answers import history_csv
from tarse.rules.calendar import LAUNCH, ONE_DAY

QUICK = "--time-limit 0 --threads 1"
DAILY = f"daily --date {DAY} {QUICK}"


@pytest.fixture
def history_file(tmp_path):
    path = tmp_path / "history.csv"
    path.write_text(history_csv(made_up_history(DAY + 5 * ONE_DAY)))
    return path


def test_sync_then_list(feed):
    assert reply("history sync --date", LAUNCH + 2 * ONE_DAY)["added"] == 2
    assert reply("history list")["days"] == [
        {"date": "2021-06-19", "number": 0, "word": feed.answer(LAUNCH)},
        {"date": "2021-06-20", "number": 1, "word": feed.answer(LAUNCH + ONE_DAY)},
    ]


def test_a_failed_sync_exits_1(feed):
    feed.fault = "html"
    run = tarse("history sync --json --date", DAY)
    assert (run.status, run.json["error"]["code"]) == (1, "feed_unavailable")
    assert "30 left" in run.err


def test_list_hides_today_and_later_whatever_the_date(monkeypatch, history_file):
    monkeypatch.setattr("tarse.history.stored.local_day", lambda: DAY)
    reply("history import", history_file)
    for more in ("", "--date 2021-08-01"):
        assert reply("history list", more)["days"][-1]["date"] == str(DAY - ONE_DAY)


@pytest.mark.parametrize("form", ["", "--csv", "--json"])
def test_a_listing_imports_again(history_file, tmp_path, form):
    (tmp_path / "copy").write_text(tarse("history list --history", history_file, form).out)
    assert load_history(str(tmp_path / "copy")) == load_history(str(history_file))


def test_import_keeps_stored_answers_unless_told(history_file):
    LocalStore().add_days({DAY: "cigar"})
    run = tarse("history import --json", history_file)
    assert (run.json["added"], run.json["differing"]) == (34, [str(DAY)])
    assert "--replace" in run.err
    assert load_history()[DAY] == "cigar"
    assert reply("history import --replace", history_file)["replaced"] == 1
    assert load_history() == load_history(str(history_file))


def test_a_bad_file_imports_nothing(history_file, home):
    history_file.write_text(history_file.read_text() + "2021-08-30,73,steel\n")
    assert refusal("history import", history_file)["code"] == "bad_file"
    assert not home.exists()


def test_daily_says_when_it_has_no_feed_and_writes_the_page(tmp_path):
    run = tarse(DAILY, "--html", tmp_path / "site" / "new")
    assert "Using the stored history" in run.err
    assert "5.9490 bits (good)" in run.out
    assert "TARSE scores <strong>5.9490 bits" in (tmp_path / "site/new/index.html").read_text()
    again = reply(DAILY)
    assert (again["date"], again["number"], again["computed"]) == (str(DAY), 30, False)
    bits = pytest.approx(5.9490, abs=5e-5)
    assert again["entropy"] == {"word": "tarse", "bits": bits, "rating": "good", "pool": 2309}
    assert not again["optimal"]["proven"]


def test_suggest_opens_with_the_stored_result_of_the_same_forecast(history_file):
    reply(DAILY, "--history", history_file)
    stored = LocalStore().result(DAY)
    marked = stored.costs[0]._replace(word="xylyl")
    LocalStore().save_result(stored._replace(costs=(marked,), days_known=99))

    def opener(*more):
        return reply("suggest --top 1 --date", DAY, QUICK, *more)["suggestions"][0]["word"]

    assert opener("--history", history_file) == "xylyl"
    assert opener("--history", history_file, "--hard") != "xylyl"
    assert opener() != "xylyl"
    played = reply("backtest --history", history_file, "--from", DAY, "--to", DAY, QUICK)
    assert played["days"][0]["words"][0] != "xylyl"


def test_two_processes_at_once_compute_one_result(feed):
    LocalStore().add_days(made_up_history(DAY - 3 * ONE_DAY).days)
    command = [sys.executable, "-m", "tarse", *DAILY.split(), "--json"]
    jobs = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
    documents = [json.loads(job.communicate()[0]) for job in jobs]
    assert sorted(document.pop("computed") for document in documents) == [False, True]
    assert documents[0] == documents[1]
    assert load_history() == made_up_history(DAY)


def test_backtest_chooses_its_days_and_can_forget(history_file):
    backtest = ["backtest --opener tarse --strategy entropy --history", history_file]
    backtest += ["--from", DAY, "--to", DAY + ONE_DAY]
    full = reply(*backtest)
    assert [day["date"] for day in full["days"]] == [str(DAY), str(DAY + ONE_DAY)]
    assert full["total_guesses"] == sum(day["guesses"] for day in full["days"])
    assert f"{full['bits']:.3f} (standard error" in tarse(*backtest).out
    stale = tarse(*backtest, "--json --known-through", LAUNCH)
    assert "30 days behind" in stale.err
    assert stale.json["bits"] != full["bits"]
    assert "is after" in refusal(*backtest, "--from", DAY + 2 * ONE_DAY)["message"]
    assert "history sync" in refusal("backtest")["message"]


def test_ratings():
    assert list(map(rating, [4.5, 4.49, 3.5, 3.49])) == ["good", "average", "average", "bad"]


def test_the_page_keeps_stored_text_as_text():
    assert "<i" not in daily_page(made_up_result(entropy_word='"><i>')).lower()
