import datetime
import random

import pytest
from made_up_days import made_up_result

from tarse.daily.opener import find_openers
from tarse.daily.result import daily_of, from_record, to_record
from tarse.daily.store import LocalStore
from tarse.engine.position import opening_position
from tarse.engine.results import Cost
from tarse.engine.search import Search
from tarse.play.first_move import stored_verdict
from tarse.settings import Settings
from tarse.words.bundled import bundled_list
from tarse.words.word_set import WordSet, fingerprint


@pytest.fixture(scope="module")
def words():
    """A game so small that every round sees all of its candidates."""
    draw = random.Random(1)
    words = sorted(draw.sample(bundled_list("classic"), 30))
    return WordSet("small", words, words, [draw.randint(1, 50) for _ in words])


@pytest.mark.parametrize("seconds", [None, 1e6])
def test_with_time_both_openers_are_proven_and_the_next_best_have_exact_costs(words, seconds):
    normal, hard = find_openers(words, Search(threads=1), 5, seconds)
    expected = Search().best(opening_position(words), 5)
    assert (normal.proven, normal.costs[0]) == (True, expected.costs[0])
    assert [cost[1:] for cost in normal.costs] == [cost[1:] for cost in expected.costs]
    assert hard.proven
    assert hard.costs[0] == Search().best(opening_position(words, "hard")).costs[0]


def test_a_later_run_searches_only_for_what_is_not_proven(words):
    first = find_openers(words, Search(threads=1), 5, None)
    unproven = first.hard._replace(costs=first.hard.costs[1:], proven=False)
    search = Search(threads=1)
    assert find_openers(words, search, 5, 60, *first) == first
    assert search.nodes == 0
    assert find_openers(words, search, 5, 60, first.normal, unproven) == first


@pytest.mark.parametrize("seconds", [0, 2, 100])
def test_an_estimate_gives_each_opener_the_figures_of_its_own_play(words, seconds):
    opening = opening_position(words, "hard", 2)
    verdict = Search(threads=1).estimate(opening, 6, seconds)
    weight = sum(opening.weights)
    assert not verdict.proven
    assert len({cost.loss_probability for cost in verdict.costs}) > 1
    for cost in verdict.costs:
        assert not cost.exact
        assert cost.expected_guesses >= Search().cost(opening, cost.word).expected_guesses
        assert cost.expected_guesses * weight == pytest.approx(
            round(cost.expected_guesses * weight)
        )


def test_the_quick_opener_does_not_depend_on_how_many_are_asked_for(words):
    opening, search = opening_position(words), Search(threads=1)
    one, many = (search.estimate(opening, top, 3).costs for top in (1, 12))
    assert many[0] == one[0]
    assert len({cost.word for cost in many}) == 12
    assert list(many) == sorted(many, key=lambda cost: cost.expected_guesses)
    best = search.best(opening).costs[0].expected_guesses
    assert search.cost(opening, one[0].word).expected_guesses == best <= one[0].expected_guesses


def test_each_mode_reads_its_own_openers_back(words):
    def stored(day, mode):
        return stored_verdict(Settings(date=day, mode=mode), words)

    words = words.replace(name="nyt")
    hard = (Cost("plate", 3.5, 0.002, None, False),)
    result = made_up_result(forecast=fingerprint(words), hard_costs=hard)
    LocalStore().save_result(result)
    assert stored(result.day, "normal").costs == result.costs
    assert stored(result.day, "hard").costs == hard
    assert stored(result.day, "ultra") is None
    assert stored(result.day + datetime.timedelta(1), "hard") is None
    assert daily_of(result).hard == ("plate", 3.5, False)


def test_a_result_stored_without_hard_mode_opens():
    record = to_record(made_up_result())
    del record["hard_costs"], record["hard_proven"]
    assert from_record(record) == made_up_result()
    assert daily_of(from_record(record)).hard is None


@pytest.mark.parametrize("proven", [False, True])
def test_a_result_stored_without_its_time_is_gone_on_from_unless_it_was_proven(proven):
    record = to_record(made_up_result(proven=proven))
    del record["seconds"]
    assert (from_record(record).improvable(60), from_record(record).improvable(600)) == (
        not proven,
        True,
    )
