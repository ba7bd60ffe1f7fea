"""A cancel flag ends every long call of the engine, on any thread."""

import math
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tarse.calls.cancel import cancelled_by
from tarse.calls.errors import CancelledError
from tarse.engine.boards.ranking import Effort, rank_boards
from tarse.engine.boards.together import Together
from tarse.engine.position import narrowed, opening_position
from tarse.engine.scoring import Measure
from tarse.engine.search import Search
from tarse.words.bundled import bundled_list, fixed_set
from tarse.words.word_set import WordSet


class SetAfter:
    """A flag that is set once the thread that asks has worked for so long."""

    def __init__(self, seconds):
        self.seconds, self.asked = seconds, []

    def is_set(self):
        self.asked.append(time.thread_time())
        return self.asked[-1] - self.asked[0] >= self.seconds


def cancel(call, seconds, on_main_thread=False):
    flag = SetAfter(seconds)

    def run():
        with pytest.raises(CancelledError), cancelled_by(flag):
            call()

    if on_main_thread:
        run()
    else:
        with ThreadPoolExecutor(1) as pool:
            pool.submit(run).result()


@pytest.fixture(scope="module")
def endless():
    words = bundled_list("guesses")
    return opening_position(WordSet("all", words, words))


@pytest.mark.parametrize(("threads", "on_main_thread"), [(1, True), (1, False), (2, False)])
def test_a_cancelled_search_stays_usable_and_its_table_sound(endless, threads, on_main_thread):
    search, classic = Search(threads=threads), opening_position(fixed_set("classic"))
    cancel(lambda: search.cost(endless, "qajaq"), 0.05, on_main_thread)
    cancel(lambda: [search.cost(classic, "adieu"), search.best(classic)], 0.01, on_main_thread)
    assert search.cost(classic, "adieu").total_guesses == 8346


@pytest.mark.parametrize("threads", [1, 2])
def test_one_long_scoring_call_is_cancelled(endless, threads):
    arrays = endless.candidate_ids, endless.weight_array, endless.legal_ids * 8
    cancel(lambda: endless.word_index.lexicon.scores(Measure.REMAINING, *arrays, threads), 0.03)


@pytest.mark.parametrize("boards", [2, 32])
def test_several_boards_are_cancelled(endless, boards):
    together = Together([narrowed(endless, list(range(at, 9600, 64))) for at in range(boards)])
    together.guesses_left = boards + 5
    cancel(lambda: rank_boards(together, 5, Effort(1e12, math.inf), None, 1), 0.3)
