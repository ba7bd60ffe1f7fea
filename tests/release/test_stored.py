"""All that release 2 stored opens whole. That release wrote every file in `stored-2`.

The browser's storage and the cloud's are opened by the tests of those. The site's prepared replies
are left out, as only the build that made them reads them.
"""

import datetime
import json
import shutil
from pathlib import Path

import pytest
from command_line import reply
from made_up_days import DAY, made_up_history

import tarse
from release.programs import write_files
from tarse.daily.store import LocalStore
from tarse.site.worker import Worker

STORED = Path(__file__).with_name("stored-2")
NOW = datetime.datetime(2021, 7, 19, 3, tzinfo=datetime.UTC)
TOMORROW = DAY + datetime.timedelta(1)


@pytest.fixture
def data_folder(home):
    return shutil.copytree(STORED / "home", home)


def assert_is_the_days_result(daily):
    assert (daily["number"], daily["days_behind"]) == (30, 0)
    openers = {
        "entropy": {"word": "tarse", "bits": 5.9480118271554945, "rating": "good", "pool": 2279},
        "optimal": {"word": "tarse", "expected_guesses": 3.473038696782413, "proven": False},
        "hard": {"word": "soare", "expected_guesses": 4.065422243698756, "proven": False},
    }
    for kind, opener in openers.items():
        assert opener.items() <= daily[kind].items()


def test_the_database(data_folder):
    assert tarse.load_history() == made_up_history(TOMORROW + datetime.timedelta(1))
    assert LocalStore().early_days() == {DAY: NOW, TOMORROW: NOW}
    assert_is_the_days_result(tarse.Archive().daily(DAY).to_dict())


def test_the_preferences(data_folder):
    assert tarse.remembered_opener() == ("parse", "clint")


def test_the_checkpoint_is_gone_on_with(data_folder, tmp_path):
    (checkpoint,) = data_folder.glob("openers/*")
    before = checkpoint.read_text()
    write_files(tmp_path)
    solver = tarse.Solver(answers=tmp_path / "w.csv", guesses=tmp_path / "g.txt", time_limit=None)
    best = [(opener.word, opener.mean) for opener in solver.openers(top=2).openers]
    assert best == [("clamp", 2.225), ("match", 2.275)]
    assert list(data_folder.glob("openers/*")) == [checkpoint]
    assert checkpoint.read_text().startswith(before)


@pytest.mark.parametrize(
    ("name", "games", "mean"), [("tree.json", 7, 13 / 7), ("tree-weighted.json", 14, 2.225)]
)
def test_a_tree(name, games, mean):
    replay = reply("verify", STORED / name)
    assert (replay["valid"], replay["games"], replay["mean"]) == (True, games, pytest.approx(mean))


def test_the_book_keeps_its_entry_against_a_poorer_one(tmp_path):
    book = Path(shutil.copy(STORED / "book.json", tmp_path))
    stored = json.loads(book.read_text())["entries"]["classic hard"]["openers"]
    (entry,) = reply("book --words classic --hard --time-limit 0 --out", book)["entries"]
    assert (entry["written"], entry["openers"]) == (False, stored)


def test_the_journal():
    totals = reply("review --time-limit 0.1 --games", STORED / "journal.json")
    games = [(game["date"], game["outcome"], len(game["moves"])) for game in totals["games"]]
    assert games == [("2026-03-08", "won", 3), ("2026-03-09", "lost", 6)]


def test_the_sites_data():
    folder = STORED / "site-data"
    files = {
        path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*.json")
    }

    def ask(route, **request):
        call = {"route": route, "request": request, "now": NOW.isoformat(), "files": files}
        return json.loads(Worker(lambda: False).answer(json.dumps(call)))["document"]

    assert_is_the_days_result(ask("daily"))
    for day, answer in made_up_history(TOMORROW + datetime.timedelta(1)).items():
        assert ask("color", guesses=[answer], date=str(day))["patterns"] == ["GGGGG"]
