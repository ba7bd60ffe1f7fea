"""Time limits, interruptions, threads and the table, on real word sets."""

import _thread
import signal
import threading

import pytest

from tarse.calls.cancel import Deadline
from tarse.engine import fallback
from tarse.engine._search import NO_CUTOFF
from tarse.engine.position import opening_position
from tarse.engine.scoring import Measure, best_guesses
from tarse.engine.search import Search, Stopped
from tarse.words.bundled import bundled_list, fixed_set
from tarse.words.word_set import WordSet


@pytest.fixture(scope="module")
def classic():
    return opening_position(fixed_set("classic"))


@pytest.fixture(scope="module")
def endless():
    """A position that no machine solves while a test waits."""
    words = bundled_list("guesses")
    return opening_position(WordSet("all", words, words))


@pytest.mark.parametrize("seconds", [0, 0.2])
def test_cut_short_it_is_unproven_and_no_worse_than_entropy(classic, seconds):
    verdict = Search().best(classic, 3, seconds)
    entropy = Search().cost(classic, best_guesses(classic, Measure.ENTROPY, 1)[0], 0)
    totals = [cost.total_guesses for cost in verdict.costs]
    assert (len(totals), verdict.proven, verdict.winnable) == (3, False, True)
    assert totals == sorted(totals)
    assert 7883 <= totals[0] <= entropy.total_guesses


def test_worst_case_cut_short_is_played_out_under_the_real_limit(classic):
    cost = Search(objective="worst-case").best(classic, 1, 0).costs[0]
    by_average = Search().best(classic, 1, 0).costs[0]
    assert (cost.word, cost.loss_probability) == (by_average.word, 0)
    # Later advice may give up some of the mean for a shorter longest game.
    assert by_average.expected_guesses < cost.expected_guesses < 4


def test_a_plan_cut_short_still_plays_every_game(classic):
    plan = Search().plan(classic, "crane", 0)
    assert not plan.exact
    assert [guesses[-1] for guesses in plan.games.values()] == list(classic.candidates)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_signal_handler_ends_the_search_and_leaves_it_usable(endless, classic, threads):
    search = Search(threads=threads)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job has none
    try:
        threading.Timer(0.3, _thread.interrupt_main).start()
        with pytest.raises(KeyboardInterrupt):
            search.cost(endless, "qajaq")
    finally:
        signal.signal(signal.SIGINT, previous)
    assert search.cost(classic, "tarse").total_guesses == 7883


def test_another_thread_can_stop_the_search(endless):
    search = Search(threads=2)
    threading.Timer(0.2, search.stop).start()
    with pytest.raises(Stopped):
        search.cost_within(endless, "qajaq", None)


def test_searches_cut_short_leave_nothing_false_in_the_table(classic):
    search = Search(threads=2)
    for step in range(1, 12):
        search.cost(classic, "adieu", step / 1000)
    assert search.cost(classic, "adieu").total_guesses == 8346


@pytest.mark.parametrize(("mode", "opener"), [("normal", "crane"), ("hard", "salet")])
def test_threads_and_table_size_change_no_result(mode, opener):
    position = opening_position(fixed_set("classic"), mode)
    largest = max(position.split(opener).values(), key=len)
    searches = [Search(threads=1), Search(threads=2), Search(threads=5), Search(memory=0.01)]
    results = [(search.plan(position, opener), search.best(largest, 5)) for search in searches]
    assert all(result == results[0] for result in results)


def test_one_table_serves_different_games():
    search = Search()
    totals = [
        search.cost(opening_position(fixed_set(words), mode, limit), "salet").total_guesses
        for words, mode, limit in [
            ("original", "normal", 6),
            ("classic", "ultra", 6),
            ("classic", "hard", 6),
            ("original", "normal", 6),
        ]
    ]
    assert totals == [7920, 8101, 8097, 7920]


@pytest.mark.parametrize("weighted", [False, True])
def test_rules_alternate_on_one_table_as_on_fresh_ones(weighted):
    words = fixed_set("classic")
    weights = tuple(1 + place % 7 for place in range(len(words.answers))) if weighted else None
    opening = opening_position(WordSet("mixed", words.guesses, words.answers, weights), "hard", 4)
    parts = sorted(opening.split("salet").values(), key=len)[-12::4]
    rules = [{}, {"objective": "worst-case"}, {"loss_cost": 5}, {"loss_cost": 1000}]
    shared = Search(threads=2)
    for part in parts:
        fresh = [Search(**each).best(part, 3) for each in rules]
        assert [shared.with_rules(**each).best(part, 3) for each in rules * 2] == fresh * 2
    assert shared.nodes > 0


def test_a_long_list_cut_short_has_what_there_was_time_to_play_out(classic):
    assert 5 < len(Search(threads=1).best(classic, 14_855, 0).costs) < 1000


def test_play_after_a_time_out_improves_on_greedy_play_while_time_lasts():
    position = opening_position(fixed_set("extended"), "hard").split("crane")["BYYBY"]
    search = Search(threads=1)
    costing, guess = search._root(position).costing, position.candidate_ids[0]
    greedy, better = (
        fallback.play_out(costing, {}, [guess], 1, Deadline(seconds))[guess].cost
        for seconds in (0, None)
    )
    assert greedy > better == costing.engine.cost(costing.problem, guess, NO_CUTOFF, None)


def test_a_shortlist_from_a_sample_is_still_ranked_on_all_candidates(classic, monkeypatch):
    monkeypatch.setattr(fallback, "_EXACTLY_RANKED_PAIRS", 3_000_000)
    monkeypatch.setattr("tarse.engine.scoring.PAIRS_PER_SECOND", 20_000)
    shortlist = fallback.shortlist(Search()._root(classic).costing, 3, 1000)
    assert classic.word_index.spell(shortlist) == ("tarse", "tiare", "soare")


def test_an_opener_that_cannot_win_is_found_out_by_the_families_in_few_nodes():
    search = Search(threads=1)
    position = opening_position(fixed_set("extended"), "hard", 5)
    assert search.cost_within(position, "beaut", None) is None
    assert search.nodes < 100_000
