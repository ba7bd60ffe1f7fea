"""Short runs of everything that threads share, sized for ThreadSanitizer."""

import random
import threading

import pytest

from tarse.calls.cancel import cancelled_by
from tarse.calls.errors import CancelledError
from tarse.engine.position import opening_position
from tarse.engine.scoring import Measure, scores
from tarse.engine.search import Search, Stopped
from tarse.words.bundled import fixed_set
from tarse.words.word_set import WordSet


def opening(mode="normal", weighted=False):
    answers = sorted(random.Random(0).sample(fixed_set("classic").answers, 700))
    weights = [1 + place**2 % 1000 for place in range(len(answers))] if weighted else None
    return opening_position(WordSet("some", fixed_set("classic").answers, answers, weights), mode)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(("mode", "megabytes"), [("normal", 32), ("hard", 0.01)])
def test_four_threads_find_what_one_does(mode, megabytes, weighted):
    position = opening(mode, weighted)
    one, four = Search(threads=1), Search(threads=4, memory=megabytes)
    assert four.plan(position, "crane") == one.plan(position, "crane")
    if mode == "normal":
        largest = max(position.split("pinch").values(), key=len)
        assert four.best(largest, 3) == one.best(largest, 3)


def test_four_threads_score_as_one_does():
    position = opening()
    assert scores(position, Measure.ENTROPY, threads=4) == scores(
        position, Measure.ENTROPY, None, 1
    )


def test_threads_wind_up_when_stopped_or_cancelled():
    position, flag = opening_position(fixed_set("extended"), "hard"), threading.Event()
    search = Search(threads=4)
    threading.Timer(0.1, flag.set).start()
    with pytest.raises(CancelledError), cancelled_by(flag):
        search.best(position)
    threading.Timer(0.1, search.stop).start()
    with pytest.raises(Stopped):
        search.cost_within(position, "qajaq", None)
