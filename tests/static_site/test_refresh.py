import datetime
import json
import shutil
from pathlib import Path

import pytest
from feed_server import FeedServer
from made_up_days import made_up_history

from tarse import BadFileError, History, Solver, StorageError, TarseError
from tarse.daily.store import LocalStore
from tarse.forecast.word_sets import daily_set, provide_weights
from tarse.site import start
from tarse.site.__main__ import main
from tarse.site.data import INDEX, parse_index
from tarse.site.refresh import BUILD, library_digest, refresh
from tarse.site.worker import Worker

NOW = datetime.datetime(2026, 3, 10, 3, tzinfo=datetime.UTC)
TODAY, DAY = NOW.date(), datetime.timedelta(1)
ANSWERS = {TODAY - DAY: "guano", TODAY: "snafu", TODAY + DAY: "balsa"}
SECONDS = 0.2


@pytest.fixture(scope="module")
def refreshed(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (site / BUILD).write_text(json.dumps({"library": library_digest()}))
    with pytest.MonkeyPatch.context() as patch, FeedServer(ANSWERS) as feed:
        feed.use(patch)
        patch.setenv("TARSE_HOME", str(tmp_path_factory.mktemp("home")))
        LocalStore().add_days(made_up_history(TODAY - 3 * DAY))
        assert refresh(site, SECONDS, NOW)[1:] == (0, ())
    return site


@pytest.fixture
def site(refreshed, tmp_path):
    return shutil.copytree(refreshed, tmp_path / "site")


def index_of(site):
    return parse_index((site / "data" / INDEX).read_text())


def ask(site, route, request, now=NOW, online=True, cancelled=False, **engine):
    """The worker's reply, and the days whose answers it fetched."""
    worker, files = (
        Worker(lambda: cancelled, **engine),
        {INDEX: (site / "data" / INDEX).read_text()},
    )
    while True:
        call = {"route": route, "request": request, "now": now.isoformat(), "files": files}
        if "wants" not in (reply := json.loads(worker.answer(json.dumps(call)))):
            return reply, [day for day, name in index_of(site).answers.items() if name in files]
        files[reply["wants"]] = (site / "data" / reply["wants"]).read_text() if online else None


def test_the_answer_of_a_day_that_is_still_on_is_in_a_file_of_its_own(refreshed):
    index = index_of(refreshed)
    assert index.history == made_up_history(TODAY - DAY)
    assert list(index.answers) == list(index.results) == list(index.replies) == list(ANSWERS)
    for day, name in index.answers.items():
        assert json.loads((refreshed / "data" / name).read_text())["answer"] == ANSWERS[day]
        assert ANSWERS[day] not in (refreshed / "data" / INDEX).read_text()


@pytest.mark.parametrize(
    ("route", "request_", "days"),
    [
        ("game", {}, 1),
        ("suggest", {"moves": [{"word": "snafu", "pattern": "GGGBB"}]}, 1),
        ("color", {"guesses": ["snack"]}, 2),
        ("review", {"guesses": ["snack", "snafu"], "words": "unused"}, 2),
        ("place", {"guesses": ["snack", "snafu"], "date": None, "today": str(TODAY)}, 2),
        ("journal", {"text": f"{TODAY} snack snafu", "date": None, "today": str(TODAY)}, 2),
        ("find", {"shape": "balsa", "words": "known"}, 3),
    ],
)
def test_a_request_fetches_only_the_answers_that_it_needs(refreshed, route, request_, days):
    reply, fetched = ask(refreshed, route, {"date": str(TODAY), **request_})
    assert reply["status"] == 200
    assert fetched == list(ANSWERS)[:days]


def test_offline_a_game_is_placed_unchecked_and_a_journal_is_totalled(refreshed):
    won = {"moves": [{"word": "snafu", "pattern": "GGGGG"}], "played_on": str(TODAY)}
    placing = ask(refreshed, "place", won | {"today": str(TODAY)}, online=False)[0]["document"]
    assert (placing["date"], placing["certainty"]) == (str(TODAY), "unchecked")
    journal = {"text": f"{TODAY} snack snafu", "today": str(TODAY)}
    assert ask(refreshed, "journal", journal, online=False)[0]["document"]["wins"] == 1


def test_prepared_replies_are_what_the_engine_says(refreshed, home):
    first, second, adieu, *_ = (
        json.loads((refreshed / "data" / name).read_text())["replies"]
        for name in index_of(refreshed).replies[TODAY]
    )
    for prepared in (each for each in first if each["route"] != "suggest"):
        reply, _ = ask(refreshed, prepared["route"], prepared["request"])
        assert reply["document"] == prepared["document"]
    opener = index_of(refreshed).results[TODAY].costs[0]
    best = ask(refreshed, "suggest", first[1]["request"])[0]["document"]["suggestions"][0]
    assert (best["word"], best["expected_guesses"]) == (opener.word, opener.expected_guesses)
    likeliest = first[2]["document"]["parts"][0]
    assert second[0]["request"]["moves"] == [{"word": opener.word, "pattern": likeliest["pattern"]}]
    assert second[0]["document"]["remaining"] == likeliest["count"]
    after = adieu[0]["request"] | {"opener": ["adieu"], "time_limit": 0}
    assert after["moves"][0]["word"] == "adieu"
    assert (
        ask(refreshed, "suggest", after)[0]["document"]["remaining"]
        == adieu[0]["document"]["remaining"]
    )
    quordle = next(it for it in index_of(refreshed).other_offers if it["request"] == {"boards": 4})
    offer = ask(refreshed, "game", {"boards": 4})[0]["document"]
    assert quordle["document"] == offer | {"history": None}
    assert not home.exists()


@pytest.mark.parametrize("unfit", [None, "library", "history"])
def test_shipped_weights_stand_in_for_the_same_forecast_alone(site, unfit):
    file = site / "data" / index_of(site).weights[TODAY]
    shipped = json.loads(file.read_text())
    forecast = Solver(history=History({**made_up_history(TODAY), **ANSWERS}), date=TODAY).word_set
    assert tuple(shipped["weights"]) == forecast.weights
    flat = {
        "weights": [1] * len(forecast.weights),
        "known": shipped["known"] + (unfit == "history"),
    }
    file.write_text(json.dumps(shipped | flat))
    library = "another" if unfit == "library" else library_digest()
    try:
        daily_set.cache_clear()
        found = ask(site, "find", {"shape": "_atch", "date": str(TODAY)}, library=library)[0]
    finally:
        provide_weights(History(), TODAY, ())
        daily_set.cache_clear()
    chances = {each["probability"] for each in found["document"]["candidates"]}
    assert (len(chances) == 1) == (unfit is None)


def test_a_worker_keeps_the_files_that_it_was_sent_but_no_failure(refreshed):
    worker, name = Worker(lambda: False), index_of(refreshed).answers[TODAY]

    def color(files):
        request = {"guesses": ["snafu"], "date": str(TODAY)}
        call = {"route": "color", "request": request, "now": NOW.isoformat(), "files": files}
        return json.loads(worker.answer(json.dumps(call)))

    index, answer = ((refreshed / "data" / each).read_text() for each in (INDEX, name))
    yesterday = {index_of(refreshed).answers[TODAY - DAY]: None}
    assert color({INDEX: index, name: None, **yesterday})["status"] != 200
    assert color(yesterday) == {"wants": name}
    assert color({name: answer, **yesterday})["status"] == color(yesterday)["status"] == 200


def test_an_engine_that_gets_a_known_position_wrong_claims_no_proof(refreshed, monkeypatch):
    start.warm_up()
    assert start.computes_rightly()
    monkeypatch.setattr(start, "_KNOWN", [("halve:BYBBG", 61, 160)])
    assert not start.computes_rightly()
    request = {"words": "classic", "moves": [{"word": "salet", "pattern": "BBYYY"}]}
    for sound in (True, False):
        advice = ask(refreshed, "suggest", request, sound=sound)[0]["document"]
        assert advice["proven"] is advice["suggestions"][0]["exact"] is sound


def test_it_says_why_it_is_behind(refreshed):
    offline = ask(refreshed, "game", {"date": str(TODAY)}, online=False)[0]["document"]["history"]
    assert (offline["days_behind"], "connection" in offline["message"]) == (1, True)
    later = {"date": str(TODAY + 5 * DAY)}, NOW + 5 * DAY
    stale = ask(refreshed, "game", *later)[0]["document"]["history"]
    assert (stale["days_behind"], "refreshed on 2026-03-10" in stale["message"]) == (3, True)
    assert ask(refreshed, "daily", *later)[0]["status"] == 404


@pytest.mark.parametrize(
    ("route", "request_", "how", "code"),
    [
        (
            "color",
            {"guesses": ["crane"], "date": str(TODAY + DAY)},
            {"now": NOW - DAY},
            "bad_option",
        ),
        ("color", {"guesses": ["crane"]}, {"online": False}, "feed_unavailable"),
        ("suggest", {"date": "soon"}, {}, "bad_option"),
        ("no_such_route", {}, {}, TarseError.code),
        ("suggest", {}, {"cancelled": True}, "cancelled"),
    ],
)
def test_failures_are_the_apis_documents(refreshed, route, request_, how, code):
    assert ask(refreshed, route, request_, **how)[0]["document"]["error"]["code"] == code


def test_a_refresh_with_no_feed_and_no_data_folder_loses_nothing(site):
    before = index_of(site)
    after, behind, _ = refresh(site, SECONDS, NOW + 3 * DAY)
    assert after.history == {**before.history, **ANSWERS}
    assert (after.answers, behind) == ({}, 1)
    assert before.results.items() < after.results.items()
    assert all((site / "data" / name).exists() for name in before.files() | after.files())

    assert refresh(site, SECONDS, NOW + 3 * DAY).data.replies == after.replies
    files = {path.relative_to(site / "data").as_posix() for path in site.glob("data/*/*")}
    assert files == after.files()


def test_a_site_of_another_version_is_left_alone(site):
    (site / BUILD).write_text('{"library": "other"}')
    with pytest.raises(BadFileError, match="another version of tarse"):
        refresh(site, SECONDS, NOW)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "damaged"),
        ('{"version": NaN}', "NaN"),
        ('{"version": 1}', "lacks"),
        ('{"version": 2}', "upgrade"),
    ],
)
def test_an_index_that_cannot_be_read_is_kept(site, text, cause):
    (site / "data" / INDEX).write_text(text)
    with pytest.raises(StorageError, match=cause):
        refresh(site, SECONDS, NOW)
    assert (site / "data" / INDEX).read_text() == text


def test_version_1_opens(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "samples/site-1", tmp_path / "data")
    reply, _ = ask(tmp_path, "color", {"guesses": ["salet"], "date": "2026-03-10"})
    assert reply["document"] == {"patterns": ["BBYYY"]}
    assert ask(tmp_path, "daily", {})[0]["document"]["optimal"]["word"] == "tarse"


def test_the_command(tmp_path, capsys):
    assert main([str(tmp_path)]) == 2
    assert "is not a site" in capsys.readouterr().err
    (tmp_path / BUILD).write_text(json.dumps({"library": library_digest()}))
    assert main([str(tmp_path), "--time-limit", str(SECONDS)]) == 0
    assert "days behind" in capsys.readouterr().out
    now = datetime.datetime.now(datetime.UTC)
    message = ask(tmp_path, "game", {}, now)[0]["document"]["history"]["message"]
    assert ("puzzle feed" in message, "refreshed" in message) == (True, False)


def test_today_has_the_spare_time_and_a_longer_refresh_goes_on_from_the_sites_results(site):
    before = index_of(site).results
    assert [result.seconds / SECONDS for result in before.values()] == [1, 2, 1]
    assert refresh(site, SECONDS, NOW).data.results == before  # with an empty data folder
    for day, after in refresh(site, 1.5 * SECONDS, NOW).data.results.items():
        assert after.seconds > before[day].seconds
        assert after.hard_costs[0].expected_guesses <= before[day].hard_costs[0].expected_guesses
