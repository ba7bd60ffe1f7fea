import json
import shutil

import pytest
from command_line import reply, tarse
from tree_games import SAMPLES, UNLIMITED, medium

from tarse.analysis.openers import bookmaker, examiners, ranking
from tarse.analysis.openers.choice import choose_opener
from tarse.play import book
from tarse.play.game import Game
from tarse.rules.modes import MODES
from tarse.settings import Settings
from tarse.words.bundled import FIXED_SETS, fixed_set
from tarse.words.word_set import WordSet

CLASSIC = Settings("classic")


@pytest.fixture
def sample_book(monkeypatch):
    monkeypatch.setattr(book, "BOOK_PATH", SAMPLES / "book-1.json")


@pytest.fixture
def make_book(tmp_path, monkeypatch):
    """Runs `tarse book` with a small game standing in for every word set."""
    monkeypatch.setattr(bookmaker, "fixed_set", lambda name: medium())

    def make(*arguments):
        run = tarse("book", "--out", tmp_path / "book.json", *arguments, "--json")
        return run.json["entries"] if run.status == 0 else run.json

    return make


@pytest.mark.parametrize("words", FIXED_SETS)
@pytest.mark.parametrize("mode", MODES)
def test_the_bundled_book_has_every_fixed_game(words, mode):
    verdict = book.book_verdict(Settings(words, mode=mode), fixed_set(words))
    totals = [cost.total_guesses for cost in verdict.costs]
    assert totals == sorted(totals)
    assert len(totals) >= 5


def test_the_bundled_book_has_proven_tarse_for_classic():
    verdict = book.book_verdict(CLASSIC, fixed_set("classic"))
    assert (verdict.costs[0].word, verdict.costs[0].total_guesses) == ("tarse", 7883)
    assert verdict.proven


def test_a_book_of_version_1_opens(sample_book):
    verdict = book.book_verdict(CLASSIC, fixed_set("classic"))
    assert verdict.costs[0] == ("tarse", 7883 / 2309, 0.0, 7883, True)
    assert choose_opener(Game(CLASSIC)) == ("tarse", True)


@pytest.mark.parametrize(
    "change",
    [
        {"book": False},
        {"mode": "hard"},
        {"max_guesses": 5},
        {"objective": "worst-case"},
        {"answers": "mine.txt"},
        {"guesses": "mine.txt"},
        {"boards": 2},
        {"words": "known"},
    ],
)
def test_an_entry_is_for_its_own_settings_only(sample_book, change):
    assert book.book_verdict(CLASSIC._replace(**change), fixed_set("classic")) is None


def test_an_entry_is_for_its_own_lists_only(sample_book):
    classic = fixed_set("classic")
    for changed in (
        WordSet("classic", classic.guesses, classic.answers[1:]),
        WordSet("classic", classic.guesses[1:], classic.answers),
        WordSet("classic", classic.guesses, classic.answers, [2] * len(classic.answers)),
    ):
        assert book.book_verdict(CLASSIC, changed) is None


def test_openers_takes_from_the_book_only_what_it_proves(sample_book):
    def proven(*arguments):
        command = ["openers", "--words", "classic", "--time-limit", "0", *arguments]
        return reply(*command)["proven"]

    assert proven("--top", "1")
    assert not proven("--top", "2")
    assert not proven("--top", "1", "--no-book")


def test_the_command_merges_what_it_proves(make_book, tmp_path):
    shutil.copy(SAMPLES / "book-1.json", tmp_path / "book.json")
    (entry,) = make_book("--words", "original", "--hard", "--time-limit", "none")
    game = Game(UNLIMITED._replace(mode="hard"), word_set=medium())
    best = {cost.word: cost.total_guesses for cost in game.search.best(game.opening, 20).costs}
    assert list(entry["openers"].items()) == list(best.items())

    entries = book.read_book(tmp_path / "book.json")
    assert list(entries) == ["classic normal", "original hard"]
    assert (entries["original hard"].proven, entries["original hard"].openers) == (20, best)


def test_a_finished_checkpoint_is_a_proof_that_is_not_run_again(make_book, monkeypatch):
    (best,) = ranking.rank_openers(UNLIMITED, medium(), ranking.Request(1)).openers
    monkeypatch.setattr(examiners.OpenerExaminer, "examine", None)
    (entry,) = make_book("--words", "classic", "--mode", "normal", "--prove", "--time-limit", "0")
    assert entry["proven"]
    assert next(iter(entry["openers"])) == best.word


def test_a_poorer_run_never_replaces_an_entry(make_book, home, tmp_path):
    game = ["--words", "classic", "--mode", "normal"]
    make_book(*game, "--time-limit", "none")
    before = (tmp_path / "book.json").read_text()
    shutil.rmtree(home)
    (entry,) = make_book(*game, "--prove", "--time-limit", "0")
    assert (entry["written"], entry["proven"]) == (False, True)
    assert (tmp_path / "book.json").read_text() == before


@pytest.mark.parametrize(
    ("text", "message"), [(json.dumps({"version": 2}), "version 2"), ("notes", "not an opening")]
)
def test_a_file_that_cannot_be_merged_into_is_left_alone(make_book, tmp_path, text, message):
    (tmp_path / "book.json").write_text(text)
    assert message in make_book()["error"]["message"]
    assert (tmp_path / "book.json").read_text() == text
