import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from made_up_days import DAY, made_up_history, made_up_result

from tarse import History, daily_opener, import_history, load_history, sync_history
from tarse.calls.errors import StorageError
from tarse.daily.store import LocalStore
from tarse.rules.calendar import ONE_DAY

SAMPLE = Path(__file__).parent / "samples" / "tarse-1.sqlite"

# Enough rows that SQLite has spilt some into the file itself by the time of the kill.
KILLED_WRITER = """
import datetime, os, signal
from tarse.daily.store import LocalStore

class Days:
    def items(self):
        for count in range(200_000):
            yield datetime.date(2021, 6, 19) + datetime.timedelta(count), "wrong"
        os.kill(os.getpid(), signal.SIGKILL)

store = LocalStore()
with store.turn(datetime.date(2021, 7, 19)):
    store.add_days(Days())
"""


@pytest.fixture
def sample(home):
    home.mkdir()
    return Path(shutil.copy(SAMPLE, home / "tarse.sqlite"))


def change(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def test_reading_creates_nothing(home):
    assert load_history() == History()
    assert LocalStore().result(DAY) is None
    assert not home.exists()


def test_version_1_opens_in_a_read_only_folder(sample, home):
    sample.chmod(0o444)
    home.chmod(0o555)
    try:
        assert load_history() == made_up_history(DAY)
        assert LocalStore().result(DAY) == made_up_result()
    finally:
        home.chmod(0o755)
    assert list(home.iterdir()) == [sample]
    assert sample.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    "statement",
    ["PRAGMA user_version = 2", "UPDATE results SET record = json_set(record, '$.version', 2)"],
)
def test_a_newer_version_is_refused_and_left_alone(sample, statement):
    change(sample, statement)
    before = sample.read_bytes()
    with pytest.raises(StorageError, match=r"version 2.*upgrade tarse"):
        LocalStore().result(DAY)
    with pytest.raises(StorageError, match=r"version 2.*upgrade tarse"):
        LocalStore().save_result(made_up_result(days_known=99))
    assert sample.read_bytes() == before


def test_a_damaged_file_is_named_and_left_alone(sample):
    sample.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match=r"tarse\.sqlite: file is not a database"):
        LocalStore().add_days({DAY: "cigar"})
    assert sample.read_bytes() == b"not a database" * 100


def test_a_data_folder_that_cannot_be_made(home):
    home.write_text("a file is in the way")
    assert load_history() == History()
    with pytest.raises(StorageError, match="cannot use"):
        LocalStore().add_days({DAY: "cigar"})


def test_a_kill_in_mid_write_loses_nothing_and_frees_the_turn(sample):
    assert subprocess.run([sys.executable, "-c", KILLED_WRITER]).returncode == -signal.SIGKILL
    assert sample.read_bytes() != SAMPLE.read_bytes()
    with LocalStore().turn(DAY):
        assert load_history() == made_up_history(DAY)


def test_the_last_days_of_a_file_with_no_record_of_early_ones_are_checked_once(sample, feed):
    last = [DAY - ONE_DAY, DAY - 2 * ONE_DAY]
    feed.answers[last[1]] = "shine"
    for _ in range(2):
        sync_history(date=DAY)
    assert feed.requests == last
    assert load_history() == {**made_up_history(DAY), last[1]: "shine"}


@pytest.mark.parametrize("remedy", ["sync", "import"])
@pytest.mark.parametrize(
    "damage",
    [
        "word = 'ab'",
        "word = ''",
        "word = 12345",
        "word = x'fffe00'",
        "word = CAST(x'ff' AS TEXT)",
        "date = 'soon'",
        "date = '1999-01-01'",
        "date = x'00ff'",
    ],
)
def test_a_damaged_answer_is_named_with_remedies_that_work(sample, feed, damage, remedy):
    change(sample, f"UPDATE days SET {damage} WHERE date = '2021-07-01'")
    with pytest.raises(StorageError, match=f"the answer of .* is damaged.*tarse history {remedy}"):
        load_history()
    sync_history(date=DAY) if remedy == "sync" else import_history(made_up_history(DAY))
    assert load_history() == made_up_history(DAY)


def test_a_damaged_answer_is_not_dropped_by_a_sync_that_fails(sample):
    change(sample, "UPDATE days SET word = 'ab' WHERE date = '2021-07-01'")
    with pytest.raises(StorageError, match="2021-07-01"):
        daily_opener(DAY, fetch=True)


@pytest.mark.parametrize(
    "record",
    [
        "'{'",
        "'[]'",
        "json_remove(record, '$.costs')",
        "json_set(record, '$.costs', json('[]'))",
        "json_set(record, '$.bits', '5.75')",
        "json_set(record, '$.pool', null)",
        "json_set(record, '$.proven', 'no')",
        "json_set(record, '$.costs[0].expected_guesses', 'n/a')",
    ],
)
def test_a_damaged_result_counts_as_none_and_is_replaced(sample, record):
    whole = LocalStore().result(DAY)
    change(sample, f"UPDATE results SET record = {record}")
    assert LocalStore().result(DAY) is None
    LocalStore().save_result(whole)
    assert LocalStore().result(DAY) == whole is not None
